"""An answer that a time-out gave is never told as if its player had."""

from collections.abc import Iterator

from onuw_rules import Event, Game, Host
from onuw_rules.text import message, say


def told_to_its_player(game: Game, event: Event) -> str:
    return say(message("hosting.timed-out", choice=_answer(game, event)))


def late_votes(hosted: Host) -> dict[str, str]:
    """By player, a sentence."""
    return {
        player: say(message("rooms.late-vote", player=player, choice=choice))
        for player, choice in _late_answers(hosted, "voted")
    }


def late_choices(hosted: Host) -> list[str]:
    return [
        say(message("hosting.timed-out-in-public", player=player, choice=choice))
        for player, choice in _late_answers(hosted, "chose")
    ]


def _late_answers(hosted: Host, kind: str) -> Iterator[tuple[str, str]]:
    """For each event of this kind that a time-out made, its player and its answer in words."""
    for player in hosted.game.players:
        for index in hosted.timed_out(player):
            event = hosted.view(player).events[index]
            if event.kind == kind:
                yield player, _answer(hosted.game, event)


def _answer(game: Game, event: Event) -> str:
    if event.kind == "voted":
        return event.data["for"] or say(message("rooms.no-vote"))
    assert event.kind == "chose"
    return " ".join(map(game.word_name, event.data["choice"]))
