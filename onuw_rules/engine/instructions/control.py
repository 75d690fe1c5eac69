"""Instructions that hold others, and ask nothing."""

from collections.abc import Iterator
from typing import Protocol

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.facts import Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Move, Next
from onuw_rules.engine.reach import Reach
from onuw_rules.engine.setup import Revision, Setup


class Block(Instruction):
    """Several instructions as one. It starts as its first one does."""

    ignores_seat_order = True

    instructions: Instructions

    def effects(self) -> Effects:
        return NO_EFFECTS

    def inner(self) -> Instructions:
        return self.instructions

    def run(self, actor: Actor) -> Next:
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
        self.words = tuple(term.word for term in effects.terms)
        asked = [premise.known for premise in effects.premises]
        self.subjects = tuple(known.target for known in asked)  # It asks about the cards there.
        self.cards = tuple(known.target for known in asked if not known.group)  # One card each.

    def effects(self) -> Effects:
        return self.test.effects()

    def inner(self) -> Instructions:
        return self.then + self.otherwise

    def is_timeless(self) -> bool:
        return True

    def run(self, actor: Actor) -> Instructions:
        for subject in self._needed(actor.setup):
            if actor.places(subject) is None:
                return DONE
        for card in self.cards:
            if actor.seen_place(card) is None:
                return DONE
        return self.then if self.test.holds(actor) else self.otherwise

    def openings(self, reach: Reach, labels: Words, after: Instructions) -> Iterator[Move]:
        if None not in map(reach.places, self._needed(reach.setup)):
            yield from Instruction.openings(self, reach, labels, after)

    def opening_words(self) -> tuple[str, ...]:
        return self.words

    def _needed(self, setup: Setup) -> tuple[str, ...]:
        """The names without which the test cannot be put. Any other then stands for nobody."""
        return self.subjects if setup.revision > Revision.SECOND else self.words
