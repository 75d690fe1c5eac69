"""`all`, `any` and `not`, at night and at the vote."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar

from onuw_rules.engine.effects import Effects, combined
from onuw_rules.language.conditions import Condition, Scene, Settled
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import NIGHT_CONDITION, VOTE_CONDITION, Vocabulary
from onuw_rules.language.wording.lists import has_brackets, listed
from onuw_rules.reading.shapes import Key, Many
from onuw_rules.text import Phrase, message

W = TypeVar("W", bound="Joiner")


class Joiner(Protocol):
    def join(self, parts: Sequence[Phrase], either: bool) -> Phrase: ...


class Junction(Condition[Scene, W]):
    """All of the parts hold or, with `either`, any of them."""

    parts: tuple[Condition[Scene, W], ...]
    either: bool = False

    def holds(self, scene: Scene, /) -> bool:
        for part in self.parts:
            if part.holds(scene) == self.either:
                return self.either
        return not self.either

    def effects(self) -> Effects:
        return combined(part.effects() for part in self.parts)

    def describe(self, wording: W, holds: bool, /) -> Phrase:
        either = self.either == holds  # That not all hold is that one or another fails.
        said, set_apart, would_nest = [], [], False
        for part, wanted in _flattened(self, holds, either):
            phrase = part.describe(wording, wanted)
            said.append(phrase)
            if isinstance(part, Junction):
                would_nest |= has_brackets(phrase)
                phrase = message("words.all.brackets", inside=phrase)
            set_apart.append(phrase)
        if would_nest:
            return listed("words.any.list" if either else "words.all.list", said)
        return wording.join(set_apart, either)

    def vouches_for(self, holds: bool) -> tuple[str, ...]:
        if holds == self.either:  # One part is enough for that, and it could be any.
            return ()
        return tuple(name for part in self.parts for name in part.vouches_for(holds))

    def without(self, is_obvious: Callable[[Condition[Scene, W]], bool]) -> Condition[Scene, W]:
        left = tuple(part for part in self.parts if not is_obvious(part))
        if self.either or not left:
            return self
        return self.but(parts=left) if len(left) > 1 else left[0]

    def simple_parts(self) -> Iterator[Condition[Scene, W]]:
        for part in self.parts:
            yield from part.simple_parts()

    def grounds(self, scene: Scene) -> Iterator[tuple[Condition[Scene, W], bool]]:
        holds = self.holds(scene)
        for part in self.parts:
            if part.holds(scene) == holds:
                yield from part.grounds(scene)

    def simplified(self, pruner: Pruner) -> Condition[Scene, W]:
        still_open = []
        for part in (each.simplified(pruner) for each in self.parts):
            if not isinstance(part, Settled):
                still_open.append(part)
            elif part.answer == self.either:
                return part
        if len(still_open) > 1:
            return self.but(parts=tuple(still_open))
        return still_open[0] if still_open else Settled(where=self.where, answer=not self.either)


class Not(Condition[Scene, W]):
    part: Condition[Scene, W]

    def holds(self, scene: Scene, /) -> bool:
        return not self.part.holds(scene)

    def effects(self) -> Effects:
        return self.part.effects()

    def describe(self, wording: W, holds: bool, /) -> Phrase:
        return self.part.describe(wording, not holds)

    def vouches_for(self, holds: bool) -> tuple[str, ...]:
        return self.part.vouches_for(not holds)

    def simple_parts(self) -> Iterator[Condition[Scene, W]]:
        return self.part.simple_parts()

    def grounds(self, scene: Scene) -> Iterator[tuple[Condition[Scene, W], bool]]:
        return self.part.grounds(scene)

    def simplified(self, pruner: Pruner) -> Condition[Scene, W]:
        part = self.part.simplified(pruner)
        if isinstance(part, Settled):
            return Settled(where=self.where, answer=not part.answer)
        return self.but(part=part)


def _flattened(
    condition: Condition[Scene, W], holds: bool, either: bool
) -> Iterator[tuple[Condition[Scene, W], bool]]:
    """The parts that one "and", or one "or", can join, each with whether it is to hold."""
    if isinstance(condition, Not):
        yield from _flattened(condition.part, not holds, either)
    elif isinstance(condition, Junction) and (condition.either == holds) == either:
        for part in condition.parts:
            yield from _flattened(part, holds, either)
    else:
        yield condition, holds


def _define(conditions: Vocabulary, all_example: str, any_example: str, not_example: str) -> None:
    parts = Many(conditions)
    every = {"all": Key(parts, "All of these hold.", field="parts")}
    some = {"any": Key(parts, "At least one of these holds.", field="parts")}
    conditions.define(Junction, every, all_example)
    conditions.define(Junction, some, any_example, either=True)
    conditions.define(
        Not, {"not": Key(conditions, "This does not hold.", field="part")}, not_example
    )


_define(
    NIGHT_CONDITION,
    all_example="""
night:
  - view: [self, left-neighbour]
  - if: {all: [{card: self, is: $tag}, {card: left-neighbour, is: $tag}]}
    then: {tap: left-neighbour}
""",
    any_example="""
night:
  - view: self
  - if: {any: [{card: self, is: $tag}, {somebody: face-up}]}
    then: self-swap-with-centre
""",
    not_example="""
night:
  - view: self
  - if: {not: {card: self, is: $tag}}
    then: {reveal: self}
""",
)
_define(
    VOTE_CONDITION,
    all_example="wins: {all: [{dead: $tag}, {dead: $lone_role}]}",
    any_example="wins: {any: [{dead: self}, {alive: players}]}",
    not_example="wins: {not: {dead: voted-for}}",
)
