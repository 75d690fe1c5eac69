"""What words compile to, and the things for which an instruction turns to the loop."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Chances
from onuw_rules.engine.code import Code
from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.facts import Chose, Words
from onuw_rules.engine.pieces import Acting, PileId, RoleId
from onuw_rules.engine.places import NOBODY, Place, Places, Seats
from onuw_rules.engine.reach import Reach
from onuw_rules.errors import Where


class Instruction(Code):
    """One thing that a player does. It is the same for every deck."""

    @abstractmethod
    def effects(self) -> Effects:
        """All that `run` may do, not counting the `inner` instructions."""

    @abstractmethod
    def run(self, actor: Actor) -> "Next":
        """Do it, and give what comes next. That is `DONE`, unless there is more to do or to ask."""

    @property
    def ignores_seat_order(self) -> bool:
        """Whether it goes alike however the players are seated. Deduction is then much quicker."""
        return False

    def inner(self) -> "Instructions":
        """The instructions that it holds."""
        return ()

    def is_timeless(self) -> bool:
        """Whether it goes alike however early it is run, and leaves the table as it was."""
        return False

    def openings(self, reach: Reach, labels: Words, after: "Instructions") -> Iterator["Move"]:
        """The moves that start it, when it is offered under some labels with more to follow."""
        yield Move(Chose(labels), (self, *after))

    def opening_words(self) -> tuple[str, ...]:
        """The targets and names on which its `openings` depend."""
        return ()


Instructions = tuple[Instruction, ...]
DONE: Instructions = ()


class Origin(Protocol):
    """The step that an instruction came from, by which a prompt is worded and a fault is placed."""

    @property
    def where(self) -> Where: ...


class Move(NamedTuple):
    """One answer: what is said, the instructions that follow, and the places that they act on."""

    chose: Chose
    then: Instructions = ()
    places: tuple[Place, ...] = ()
    name: str = ""  # One that it gives to the `named` places.
    named: Places = NOBODY

    def begin(self, actor: Actor) -> Instructions:
        """Point at its places, and return the instructions to run there."""
        actor.here = self.places
        if self.name:
            actor.bind(self.name, self.named)
        return self.then


@frozen(eq=False, repr=False)
class Menu:
    """The moves of a choice. It `asks`, unless it has no move or one that needs no words."""

    moves: tuple[Move, ...]
    asks: bool
    asked_by: Instruction
    origin: Origin
    reach: Reach


@frozen(eq=False, repr=False)
class Lot:
    """A question for chance. A draw from a `pile` has a move for each token, the top one first."""

    moves: tuple[Move, ...]
    chances: Chances
    pile: PileId | None = None
    is_secret: bool = False  # Not even what follows tells the player how it fell.


@frozen(repr=False)
class TakenUp:
    """A role that the player has taken up, and whose turns are to become theirs."""

    role: RoleId
    acting: Acting


@frozen(repr=False)
class Rousing:
    """Some players, each of whom is to run some instructions before the turn goes on."""

    seats: Seats
    instructions: Instructions


Next = Instructions | Menu | Lot | TakenUp | Rousing


class Routine(NamedTuple):
    """Some steps, compiled, with all that they may do."""

    instructions: Instructions
    effects: Effects


def walk(instructions: Iterable[Instruction]) -> Iterator[Instruction]:
    """Every instruction, however deep, in the order written."""
    for instruction in instructions:
        yield instruction
        yield from walk(instruction.inner())


def effects_of(instructions: Iterable[Instruction]) -> Effects:
    """All that the instructions, and those in them, may do."""
    return combined(each.effects() for each in walk(instructions))
