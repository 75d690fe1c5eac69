"""An `Outlook` as numbers from 0 to 1, in a shape that the rules and the deck fix."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onuw_rules import Event, Game, Rules, RulesError
from onuw_rules.adapters._position import Outlook

__all__ = ["MAX_ENTRIES", "Layout"]

# The night is a log, with an entry a row. A house role may say any amount, so a long log goes
# round again at half the weight: each lap has its own bit of a float32, and nothing is lost.
ROWS = 16
MAX_ENTRIES = ROWS * 23

_PHASES = ("night", "day", "over")
_KINDS = (
    *("chose", "saw", "saw-token", "revealed", "shown", "noticed", "met", "learnt", "picked"),
    *("swapped", "rotated", "gave", "tapped", "copied", "became", "slept"),
    *("asked", "said"),  # Not events: the open prompt, and the words of its answer so far.
)
# The keys of an event's data that hold news. The others follow from the step being taken.
_COLUMNS = {
    "place": "word",
    "places": "word",
    "players": "word",
    "role": "role",
    "token": "token",
    "side": "side",
    "answer": "answer",
}

Tensor = NDArray[np.float32]
Entry = list[tuple[str, Any]]  # The columns that are set in one row.


class Layout:
    """Where each thing that a player may know goes in the tensor."""

    def __init__(self, game: Game) -> None:
        rules, seats = game.rules, len(game.players)
        # A card may look like, or become, a role that the ruleset does not deal.
        self._roles = sorted({*Rules.load().roles, *rules.roles})
        groups: dict[str, Iterable[Any]] = {
            "kind": _KINDS,
            "call": range(len(game.calls) + 1),
            "by": game.players,
            "word": game.words,
            "role": self._roles,
            "token": sorted(rules.tokens),
            "family": sorted({token.family for token in rules.tokens.values()}),
            "side": ("left", "right"),
            "answer": range(len(game.dealt) + 1),
        }
        columns = [(group, value) for group, values in groups.items() for value in values]
        self._columns = {column: index for index, column in enumerate(columns)}
        self._shapes = {
            "player": (seats,),
            "dealt": (len(self._roles),),
            "phase": (len(_PHASES),),
            "night": (ROWS, len(columns)),
            "votes": (seats, seats + 1),  # The last column is for a pass.
            "dead": (seats,),
            "winners": (seats,),
        }
        self.size = sum(map(math.prod, self._shapes.values()))

    def blank(self) -> Tensor:
        return np.zeros(self.size, np.float32)

    def pieces(self, tensor: Tensor) -> dict[str, Tensor]:
        """The tensor's named parts, which share its memory."""
        pieces, start = {}, 0
        for name, shape in self._shapes.items():
            pieces[name] = tensor[start : (start := start + math.prod(shape))].reshape(shape)
        return pieces

    def encode(self, outlook: Outlook) -> Tensor:
        tensor, view = self.blank(), outlook.view
        pieces, seats = self.pieces(tensor), (*view.players, None)
        pieces["player"][seats.index(view.player)] = 1
        pieces["dealt"][self._roles.index(view.dealt)] = 1
        pieces["phase"][_PHASES.index(view.phase)] = 1
        for index, entry in enumerate(_log(outlook)):
            if index == MAX_ENTRIES:
                message = f"A tensor holds {MAX_ENTRIES} entries of a night. Shorten {view.dealt}."
                raise RulesError("night-too-long", message, role=view.dealt)
            lap, row = divmod(index, ROWS)
            columns = [self._columns[column] for column in entry if column[1] is not None]
            pieces["night"][row, columns] += 0.5 ** (lap + 1)
        for event in view.events:
            if event.kind == "voted":
                pieces["votes"][seats.index(event.player), seats.index(event.data["for"])] = 1
        if view.outcome:
            pieces["dead"][:] = [player in view.outcome.dead for player in view.players]
            pieces["winners"][:] = [player in view.outcome.winners for player in view.players]
        return tensor


def _log(outlook: Outlook) -> Iterator[Entry]:
    for event in outlook.view.events:
        if event.kind != "voted":
            heading: Entry = [("kind", event.kind), ("call", event.call), ("by", event.player)]
            yield from (heading + entry for entry in _entries(event))
    if prompt := outlook.view.prompt:
        yield [("kind", "asked"), ("call", prompt.call)]
        yield from ([("kind", "said"), ("word", word)] for word in outlook.said)


def _entries(event: Event) -> Iterator[Entry]:
    """One entry, unless order or pairing matters within the event."""
    data = event.data
    if event.kind == "chose":
        yield from ([("word", word)] for word in data["choice"])
    elif event.kind == "noticed":
        for family, players in data["tokens"].items():
            yield [("family", family), *(("word", player) for player in players)]
        yield from ([("word", place), ("role", role)] for place, role in data["face-up"].items())
    else:
        yield [
            (_COLUMNS[key], each)
            for key, value in data.items()
            if key in _COLUMNS
            for each in (value if isinstance(value, list) else [value])
        ]
