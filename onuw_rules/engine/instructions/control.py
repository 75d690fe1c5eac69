"""Instructions that hold others, and ask nothing."""

from collections.abc import Iterator
from typing import Protocol

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.facts import Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Move
from onuw_rules.engine.reach import Reach


class Block(Instruction):
    """Several instructions as one. It starts as its first one does."""

    ignores_seat_order = True

    instructions: Instructions

    def effects(self) -> Effects:
        return NO_EFFECTS

    def inner(self) -> Instructions:
        return self.instructions

    def run(self, actor: Actor) -> Instructions:
        return self.instructions

    def openings(self, reach: Reach, labels: Words, after: Instructions) -> Iterator[Move]:
        return self.instructions[0].openings(reach, labels, self.instructions[1:] + after)

    def opening_words(self) -> tuple[str, ...]:
        return self.instructions[0].opening_words() if self.instructions else ()


class Test(Protocol):
    """A condition of the night."""

    def effects(self) -> Effects: ...

    def holds(self, actor: Actor, /) -> bool: ...


class Branch(Instruction):
    """One list of instructions or another. Both are skipped if the test cannot be put."""

    ignores_seat_order = True

    test: Test
    then: Instructions
    otherwise: Instructions

    def derive(self) -> None:
        effects = self.test.effects()
        # The words that the test is about, and those whose one card must have been seen.
        self.subjects = tuple(term.word for term in effects.terms)
        self.cards = tuple(known.target for known, _ in effects.premises if not known.group)

    def effects(self) -> Effects:
        return self.test.effects()

    def inner(self) -> Instructions:
        return self.then + self.otherwise

    def is_timeless(self) -> bool:
        return True

    def run(self, actor: Actor) -> Instructions:
        for subject in self.subjects:
            if actor.places(subject) is None:
                return DONE
        for card in self.cards:
            if actor.seen_place(card) is None:
                return DONE
        return self.then if self.test.holds(actor) else self.otherwise

    def openings(self, reach: Reach, labels: Words, after: Instructions) -> Iterator[Move]:
        if None not in map(reach.places, self.subjects):
            yield from Instruction.openings(self, reach, labels, after)

    def opening_words(self) -> tuple[str, ...]:
        return self.subjects
