"""What every step is, at night and at the vote."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self, TypeVar

from onuw_rules.engine.code import Code
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.instruction import Instruction, Instructions
from onuw_rules.engine.instructions.choices import Fork
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.powers import Test, Use
from onuw_rules.engine.targets import ONESELF, VOTED_FOR, VOTERS, Group
from onuw_rules.engine.vote import Ballot
from onuw_rules.errors import RulesError, Where
from onuw_rules.text import Message, Phrase, message

if TYPE_CHECKING:  # A step is handed these. It never makes one.
    from onuw_rules.language.pruning import Pruner
    from onuw_rules.language.wording.night import NightWording
    from onuw_rules.language.wording.places import Description, Names
    from onuw_rules.language.wording.vote import VoteWording


class Step(Code):
    where: Where

    def inner(self) -> "tuple[Step, ...]":
        """The steps that it holds."""
        return ()

    def faults(self) -> Iterator[RulesError]:
        """What is wrong with it, beyond all that the checker finds from its instructions."""
        return iter(())

    def warnings(self) -> Iterator[Message]:
        """What is legal, but is seldom what its author meant."""
        return iter(())


class Clause(NamedTuple):
    """What a step does, as `look at` and `a centre card`. `verb` is the id of a message."""

    verb: str
    object: Phrase
    has_pause: bool = False  # Then it cannot share its verb with the next clause.
    tails: tuple[Message, ...] = ()  # Each takes the clause so far as its `deed`, and adds to it.
    closing: Message | None = None  # A tail that comes after all that narrows the step.

    def message(self) -> Message:
        deed = message(self.verb, object=self.object)
        for tail in self.tails:
            deed = tail.with_(deed=deed)
        return deed

    def followed_by(self, tail: Message) -> "Clause":
        return self._replace(has_pause=True, tails=(*self.tails, tail))


class NightStep(Step):
    label: str = ""

    may_be_passed: ClassVar[bool] = False

    # How it is told among other steps.
    stands_alone: ClassVar[bool] = False  # It shares its sentence with no other.
    takes_a_lead: ClassVar[bool] = True  # After another step, its sentence starts with "then".
    lead_after: ClassVar[str] = ""  # The id of what starts the next sentence, if not "then".

    @cached_property
    def instruction(self) -> Instruction:
        return self.compile()

    @abstractmethod
    def compile(self) -> Instruction:
        """What the engine runs. All else that is known of the step is read from this."""

    @abstractmethod
    def describe(self, wording: "NightWording") -> Clause:
        """What it does, for rules, prompts, refusals and the script."""

    @property
    def picks(self) -> bool:
        """Whether it has the player choose a place, a direction or a branch."""
        instruction = self.instruction
        points = isinstance(instruction, Point) and bool(instruction.asked_picks)
        return points or isinstance(instruction, Fork)

    def inner(self) -> "NightSteps":
        return ()

    def offered(self) -> "NightSteps":
        """The steps that it only wraps, as `may` does. A choice at it is then the first of them."""
        return ()

    def unlabelled(self) -> "NightSteps":
        """Those of its inner steps that may not have a `label`."""
        return self.inner()

    def sentences(self, wording: "NightWording") -> list[Phrase]:
        """The step as a rule, if one sentence about its clause will not do."""
        return [wording.sentence(self)]

    def prompt(self, wording: "NightWording") -> list[Phrase]:
        """What the player is told when the step asks them."""
        return [wording.clause(step).message() for step in self.simplified(wording.pruner)]

    def named(self, names: "Names") -> "tuple[str, Description] | None":
        """The name that its `as` gives, and what to call that. Players never hear the name."""
        return None

    def simplified(self, pruner: "Pruner") -> "NightSteps":
        """What is left of it, once all that is known of the table is put in."""
        return (self,)

    def for_the_deck(self, pruner: "Pruner") -> Self | None:
        """The step without what a narrator need not read out, or None if that is all of it."""
        return self


class VoteStep(Step):
    """A `VoteDeed`, or a step that holds others."""

    @abstractmethod
    def effects(self) -> Effects:
        """The groups that it speaks of, and the roles and teams that it leads to."""

    @abstractmethod
    def describe(self, wording: "VoteWording") -> list[Phrase]:
        """What it does, as sentences."""

    @property
    def speaks_of_votes(self) -> bool:
        """Whether its sentence makes plain that it is about the vote."""
        return any(term.word in (VOTERS, VOTED_FOR) for term in self.effects().terms)

    def branches(self) -> "tuple[tuple[Test, VoteSteps], ...]":
        """The lists of steps that it holds, each with the test on which it is taken."""
        return ()

    def inner(self) -> "VoteSteps":
        return tuple(step for _, steps in self.branches() for step in steps)

    def simplified(self, pruner: "Pruner") -> "VoteSteps":
        """What is left of it, once all that is known of the table is put in."""
        return (self,)

    def keeping(self, wanted: "Callable[[VoteDeed], bool]") -> "VoteSteps":
        """The step with only some of the deeds in it."""
        return (self,) if isinstance(self, VoteDeed) and wanted(self) else ()


class VoteDeed(VoteStep):
    """A step that does something to each player of a group."""

    group: Group = ONESELF

    @property
    @abstractmethod
    def moments(self) -> tuple[Moment, ...]:
        """It is taken at the first of these by which all that it depends on is known."""

    @abstractmethod
    def apply(self, ballot: Ballot, use: Use) -> None:
        """Do it to one player. Groups are then as they look from the player who does it."""

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group, self.where))

    def tests(self) -> tuple[Test, ...]:
        """What else must hold for it to be due."""
        return ()


NightSteps = tuple[NightStep, ...]
VoteSteps = tuple[VoteStep, ...]
S = TypeVar("S", NightStep, VoteStep)


def walk(steps: Iterable[S]) -> Iterator[S]:
    """Every step, however deep, in the order written."""
    for step in steps:
        yield step
        yield from walk(step.inner())


def compiled(steps: NightSteps) -> Instructions:
    return tuple(step.instruction for step in steps)


def kept(steps: VoteSteps, wanted: Callable[[VoteDeed], bool]) -> VoteSteps:
    """The steps with only some of the deeds in them."""
    return tuple(each for step in steps for each in step.keeping(wanted))
