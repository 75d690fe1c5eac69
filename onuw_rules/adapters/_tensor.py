"""An `Outlook` as numbers from 0 to 1, in a shape that the rules and the deck fix."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from onuw_rules import Game, RulesError
from onuw_rules.adapters._position import Outlook
from onuw_rules.engine.facts import Data, Entry, Fact, Noticed
from onuw_rules.engine.instructions.news import WATCHING, Heard
from onuw_rules.engine.instructions.sensing import QUESTIONS
from onuw_rules.engine.plan import Plan
from onuw_rules.game.events import kinds_in
from onuw_rules.language.later_ids import first_release
from onuw_rules.language.model import Role, Token
from onuw_rules.text import message

__all__ = ["MAX_ENTRIES", "Layout"]

# The night is a log, with an entry a row. A house role may say any amount, so a long log goes
# round again at half the weight: each lap has its own bit of a float32, and nothing is lost.
ROWS = 16
MAX_ENTRIES = ROWS * 23

_PHASES = ("night", "day", "over")
# Every deck has these, so that trained models keep fitting. Any other kind is added by its deck.
_USUAL_KINDS = (
    *("chose", "saw", "saw-token", "revealed", "shown", "noticed", "met", "learnt", "picked"),
    *("swapped", "rotated", "gave", "tapped", "copied", "became", "slept"),
    *("asked", "said"),  # Not events: the open prompt, and the words of its answer so far.
)
_UNWITNESSED = {"drew", "undone"}

# The columns for each key of an event's data. One with none follows from the step being taken.
COLUMNS = {
    **dict.fromkeys(("place", "places", "players", "for"), "word"),
    **{key: key for key in ("role", "token", "side", "answer", "label", "source", "about", "team")},
    "roles": "role",
    "words": "label",
    **dict.fromkeys(("family", "group", "is", "question", "to", "what", "percent", "seconds")),
}

Tensor = NDArray[np.float32]
Column = tuple[str, object]  # A group of columns, and the value that one of them stands for.
Row = tuple[int, ...]  # The columns that are set.


class Layout:
    """Where each thing that a player may know goes in the tensor."""

    def __init__(self, game: Game) -> None:
        seats, roles = len(game.players), _roles(game)
        self.places = tuple(game.dealt)
        columns = [(group, value) for group, values in _groups(game).items() for value in values]
        self._columns = {column: index for index, column in enumerate(columns)}
        self._roles = {role: index for index, role in enumerate(roles)}
        self._shapes = {
            "player": (seats,),
            "dealt": (len(roles),),
            "phase": (len(_PHASES),),
            "night": (ROWS, len(columns)),
            "votes": (seats, seats + 1),  # The last column is for a pass.
            "dead": (seats,),
            "winners": (seats,),
        }
        self._starts: dict[str, int] = {}
        self.size = 0
        for name, shape in self._shapes.items():
            self._starts[name] = self.size
            self.size += math.prod(shape)

    def blank(self) -> Tensor:
        return np.zeros(self.size, np.float32)

    def pieces(self, tensor: Tensor) -> dict[str, Tensor]:
        """The tensor's named parts, which share its memory."""
        return {
            name: tensor[self._starts[name] :][: math.prod(shape)].reshape(shape)
            for name, shape in self._shapes.items()
        }

    def encode(self, outlook: Outlook) -> Tensor:
        tensor, view, starts = self.blank(), outlook.view, self._starts
        # Few cells are set, and this sets one far quicker than the array itself does.
        cells = cast("memoryview[float]", tensor.data)
        cells[starts["player"] + view._seat] = 1
        cells[starts["dealt"] + self._roles[view.dealt]] = 1
        cells[starts["phase"] + _PHASES.index(view.phase)] = 1

        for index, row in enumerate(self._log(outlook)):
            lap, line = divmod(index, ROWS)
            start, weight = starts["night"] + line * len(self._columns), 0.5 ** (lap + 1)
            for column in row:
                cells[start + column] += weight

        (seats,) = self._shapes["player"]
        for voter, target in view._votes:
            column = seats if target is None else target
            cells[starts["votes"] + voter * (seats + 1) + column] = 1
        if view.outcome:
            for player in view.outcome.dead:
                cells[starts["dead"] + self.places.index(player)] = 1
            for player in view.outcome.winners:
                cells[starts["winners"] + self.places.index(player)] = 1
        return tensor

    def row(self, columns: Iterable[Column]) -> Row:
        return tuple({self._columns[column] for column in columns if column[1] is not None})

    def _log(self, outlook: Outlook) -> list[Row]:
        """The rows of all that the player has witnessed, and then of their open prompt."""
        view = outlook.view
        rows = [row for entry in _without_repeats(view._night) for row in _rows_of(self, entry)]
        for seat, _, _, fact in view._answers:
            rows += _rows(self, fact, None, seat)
        if view.prompt:
            rows += _rows_of_prompt(self, view.prompt.call, outlook.said)
            if view.prompt.kind == "day":  # No call says whose power it is.
                rows.append(self.row([("kind", "asked"), ("role", view.prompt.role)]))
        if len(rows) > MAX_ENTRIES:
            problem = message("adapters.night-too-long", most=MAX_ENTRIES, role=view.dealt)
            raise RulesError("night-too-long", problem, role=view.dealt)
        return rows


def _without_repeats(entries: Iterable[Entry]) -> Iterator[Entry]:
    """What lies in sight at dawn has rows only if it is news, so trained models keep fitting."""
    last_sight = None
    for entry in entries:
        if type(entry.fact) is Noticed:
            if entry.fact == last_sight:
                continue
            last_sight = entry.fact
        yield entry


@lru_cache(maxsize=4096)  # An agent observes the same entries again at each of its turns.
def _rows_of(layout: Layout, entry: Entry) -> tuple[Row, ...]:
    return _rows(layout, entry.fact, entry.occasion.call, entry.occasion.seat)


def _rows(layout: Layout, fact: Fact, call: int | None, seat: int | None) -> tuple[Row, ...]:
    data = fact.data(layout.places)
    if "to" in data:  # News has no doer, so that column marks what was told in private.
        seat = layout.places.index(data["to"])
    heading = [("kind", fact.kind), ("call", call), ("by", seat)]
    return tuple(layout.row([*heading, *news]) for news in _news(data))


@lru_cache(maxsize=1024)
def _rows_of_prompt(layout: Layout, call: int | None, said: tuple[str, ...]) -> tuple[Row, ...]:
    words = (layout.row([("kind", "said"), ("word", word)]) for word in said)
    return (layout.row([("kind", "asked"), ("call", call)]), *words)


def _news(data: Data) -> Iterator[Sequence[Column]]:
    """One row's worth, unless order or pairing matters within the event."""
    if "choice" in data:
        yield from ([("word", word)] for word in data["choice"])
    elif len(data.get("words", ())) > 1:
        for word in data["words"]:
            yield from _news({**data, "words": [word]})
    elif "roles" in data and len(data["roles"]) > 1:
        for role in data["roles"]:
            yield from _news({**data, "roles": [role]})
    elif "tokens" in data or "face-up" in data:
        for family, players in data.get("tokens", {}).items():
            yield [("family", family), *(("word", player) for player in players)]
        for place, role in data.get("face-up", {}).items():
            yield [("word", place), ("role", role)]
    else:
        columns = [
            (group, each)
            for key, value in data.items()
            if (group := COLUMNS[key])
            for each in (value if isinstance(value, list) else [value])
        ]
        # One who is told at dawn took no step from which the question would follow.
        if "source" in data and "question" in data:
            columns.append(("question", data["question"]))
        yield columns


def _groups(game: Game) -> dict[str, Iterable[object]]:
    """Each group of a row's columns, with the value that each of its columns stands for."""
    plan, tokens = game._seating.plan, _tokens(game)
    unusual_kinds = kinds_in(plan).difference(_USUAL_KINDS, _UNWITNESSED)
    teams = {role.team for role in plan.roles.values()}
    return {
        "kind": (*_USUAL_KINDS, *sorted(unusual_kinds)),
        "call": range(len(game.calls) + 1),
        "by": range(len(game.players)),
        "word": (*game.words, *plan.aside),
        "role": _roles(game),
        "token": tokens,
        "family": sorted({game.rules._book.tokens[token].family for token in tokens}),
        "side": ("left", "right"),
        "answer": range(len(game.dealt) + 1),
        # Each of these is empty unless the deck has a role that needs it.
        "label": sorted({*plan.effects.rolls, *plan.effects.says, *plan.vote.labels}),
        "source": _sources(plan),
        "question": _questions(plan),
        "team": sorted(teams) if plan.effects.replies else (),
        "about": game.players if plan.effects.watches else (),
    }


def _roles(game: Game) -> list[str]:
    known = game.rules._book.roles.values()
    return _in_lasting_order(known, first_release().roles, game._seating.plan.roles)


def _tokens(game: Game) -> list[str]:
    known = game.rules._book.tokens.values()
    return _in_lasting_order(known, first_release().tokens, game._seating.plan.tokens)


def _in_lasting_order(
    known: Iterable[Role | Token], first: Container[str], needed: Iterable[str]
) -> list[str]:
    """The ids of the first release and of the house, then any later ones that the deck needs.

    Trained models so keep fitting, however many boxes are added.
    """
    usual = {each.id for each in known if each.id in first or not each.box}
    return [*sorted(usual), *sorted(set(needed) - usual)]


def _questions(plan: Plan) -> list[str]:
    if Heard not in plan.effects.tells:
        return []
    return sorted([*QUESTIONS, *WATCHING] if plan.effects.watches else QUESTIONS)


def _sources(plan: Plan) -> list[str]:
    """The roles and tokens in whose name a player may be told something, or woken."""
    owners = [
        slot.owner
        for slot in plan.slots
        if Heard in slot.effects.tells
        or slot.effects.says
        or slot.effects.rouses
        or slot.takers.is_the_narrator
    ]
    return sorted(
        {owner.id for owner in owners} | {each.source.id for each in plan.traces.announcements}
    )
