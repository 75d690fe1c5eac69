"""The end of a game, when nothing is secret."""

from collections.abc import Iterator
from typing import Any

from onuw_rules import Game, Host
from onuw_rules.rooms.screens import lateness
from onuw_rules.rooms.screens.frame import Frame, frame
from onuw_rules.text import message, say

INDENT = "  "  # In a story, it comes before each line, and between a place and its card.


def reveal(hosted: Host) -> Frame:
    return frame("reveal", _ending(hosted))


def last_game(saved: str) -> Frame:
    return frame("last-game", _ending(Host.from_json(saved)))


def _ending(hosted: Host) -> dict[str, Any]:
    game, outcome = hosted.game, hosted.game.outcome
    assert outcome
    story, late_votes = game.story(), lateness.late_votes(hosted)
    chapters = [*_chapters(game, story)]
    if late := [*lateness.late_choices(hosted), *late_votes.values()]:
        chapters.insert(0, {"title": say(message("rooms.time-outs")), "lines": late})
    return {
        **game.report(),
        "outcome": outcome.to_dict(),
        "players": game.players,
        "dealt": game.dealt,
        "cast": _cast(game, [*game.dealt.values(), *outcome.roles.values()]),
        "explanation": [*late_votes.values(), *outcome.explanation],
        "timed-out": list(late_votes),
        "story": story,
        "chapters": chapters,
        "picture": game.to_svg(),
    }


def _cast(game: Game, roles: list[str]) -> list[dict[str, str]]:
    """It is read after the room has gone on to rules that may lack these roles."""
    known = {**game.rules.roles, **game.roles}
    cast = (known[role] for role in dict.fromkeys(roles) if role in known)
    return [{"id": role.id, "name": role.name, "team": role.team} for role in cast]


def _chapters(game: Game, story: str) -> Iterator[dict[str, Any]]:
    """The story without its columns, which no phone is wide enough for."""
    places = sorted(map(game.word_name, game.dealt), key=len, reverse=True)

    def flowing(line: str) -> str:
        for place in places:
            if line.startswith(place + INDENT):
                card = line.removeprefix(place).strip()
                return say(message("rooms.place-and-card", place=place, card=card))
        return line

    for chapter in story.split("\n\n"):
        title, *lines = chapter.split("\n")
        yield {"title": title, "lines": [flowing(line.removeprefix(INDENT)) for line in lines]}
