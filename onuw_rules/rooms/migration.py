"""Rooms as earlier schema versions stored them."""

import json
from typing import Any

from onuw_rules.rooms.round import DAY, DUSK_SECONDS, TALLY, VOTE, VOTE_SECONDS


def migrated(room: dict[str, Any]) -> dict[str, Any]:
    """The room as it is stored today. A row is rewritten when its room next changes."""
    return _from_version_2(_from_version_1(room))


def _from_version_2(room: dict[str, Any]) -> dict[str, Any]:
    """Nobody waited, and nothing was kept of earlier games or picks."""
    deck = room["settings"]["deck"]
    picks = {"own-deck": deck if isinstance(deck, list) else [], "picked-options": {}}
    added: dict[str, Any] = {
        "waiting": [],
        "absent-host": None,
        "last-game": None,
        "called-off": False,
    }
    return {**added, **room, "settings": {**picks, **room["settings"]}}


def _from_version_1(room: dict[str, Any]) -> dict[str, Any]:
    """A round had a pacing of its own, and no `Host`."""
    old, settings = room["round"], room["settings"]
    if not old or "hosted" in old:
        return room
    players, is_day = json.loads(old["game"])["players"], old["stage"] in (DAY, VOTE, TALLY)
    # The id of a dream ends with its player's seat.
    dreams = {id_: words for id_, words in old["pointed"].items() if id_.startswith("dream.")}
    hosted = {  # Format 1 of a host's save.
        "format": 1,
        "id": room["code"],
        "pace": [DUSK_SECONDS, settings["call"], settings["discussion"], VOTE_SECONDS],
        "game": old["game"],
        "opening": old["opening"],
        "stage": DAY if is_day else old["stage"],
        "ends": 0 if old["stage"] == TALLY else old["ends"],
        "length": old["length"],
        "call": old["call"],
        "turn": old["turn"],
        "pointed": {id_: words for id_, words in old["pointed"].items() if id_ not in dreams},
        "held": old["votes"] if is_day else {},
        "timed-out": [],
    }
    round_ = {
        "hosted": json.dumps(hosted),
        "part-of-day": old["stage"] if is_day else DAY,
        "done": old["done"],
        "dreamt": {players[int(id_.rpartition(".")[2])]: words for id_, words in dreams.items()},
        "claims": old["claims"],
        "bots-spoke": old["bots-spoke"],
    }
    return {**room, "round": round_}
