"""An answer that a time-out gave is never told as if its player had."""

from collections.abc import Iterator

from onuw_rules import Event, Game, Host
from onuw_rules.text import message, say


def told_to_its_player(game: Game, event: Event) -> str:
    return say(message("hosting.timed-out", choice=_answer(game, event)))


def late_votes(hosted: Host) -> dict[str, str]:
    """By player, a sentence."""
    return {
        player: say(message("rooms.late-vote", player=player, choice=_answer(hosted.game, event)))
        for player, event in _late(hosted)
        if event.kind == "voted"
    }


def late_choices(hosted: Host) -> list[str]:
    return [
        say(
            message(
                "hosting.timed-out-in-public", player=player, choice=_answer(hosted.game, event)
            )
        )
        for player, event in _late(hosted)
        if event.kind == "chose"
    ]


def _late(hosted: Host) -> Iterator[tuple[str, Event]]:
    for player in hosted.game.players:
        for index in hosted.timed_out(player):
            yield player, hosted.view(player).events[index]


def _answer(game: Game, event: Event) -> str:
    if event.kind == "voted":
        return event.data["for"] or say(message("rooms.no-vote"))
    assert event.kind == "chose"
    return " ".join(map(game.word_name, event.data["choice"]))
