"""A deck, compiled: all that follows from it and the rules. Its games share it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Occasion
from onuw_rules.engine.instruction import Instructions, Lot, Menu, Move, TakenUp
from onuw_rules.engine.pieces import Owner, RoleId
from onuw_rules.engine.places import NARRATOR, NOBODY, Places, Seat, only
from onuw_rules.engine.powers import Decide, VoteRules, Votes, skip
from onuw_rules.engine.reach import Names
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.table import Table
from onuw_rules.engine.vote import Ballot


class Takers(StrEnum):
    """Who takes a slot. At one wake, they come in this order."""

    OPENING = auto()  # The narrator, who draws the instruction.
    HOLDERS = auto()  # Each who holds the owner, in turn.
    GROUP = auto()  # The first of them, for them all.
    COPIERS = auto()  # Each who copied it, in turn.
    CLOSING = auto()  # The narrator again.
    BY_DAY = auto()  # Each who holds the owner's card at dawn. These slots come after all others.

    @property
    def is_the_narrator(self) -> bool:
        return self in (Takers.OPENING, Takers.CLOSING)


class Turn(NamedTuple):
    """What one player has left to do in one slot."""

    slot: int
    seat: Seat
    occasion: Occasion
    todo: Instructions
    awake: bool = False  # Whether it is settled that they take it, and have opened their eyes.
    names: Names = ()  # As in `Actor`.
    seen: Places = NOBODY  # As in `Actor`.
    question: Menu | Lot | None = None  # What it is waiting for.
    move: Move | None = None  # An answer that is known ahead of its slot.


@frozen(eq=False, kw_only=True, repr=False)
class Slot:
    """One owner's instructions, and their place in the night."""

    index: int
    owner: Owner
    takers: Takers
    instructions: Instructions
    effects: Effects
    most_prompts: int  # For one player.
    at_dawn: bool  # Then even sleepers take it.
    asked_in: int  # The call in which its first prompt opens.
    resolved_in: int  # The call in which it touches the table.
    calls: tuple[int, ...]  # Those that must give it time. What nobody is asked needs none.

    @property
    def is_for_any_holder(self) -> bool:
        """Whether it is taken for what a player holds by then, whatever they were dealt."""
        return self.owner.kind != "role" or self.takers is Takers.BY_DAY

    def turn(self, seat: Seat, acting: "Slot | None" = None) -> Turn:
        """A player's turn in the slot. A copier may be `acting` another slot's instructions."""
        if seat == NARRATOR:
            unseen = Occasion(self.index, None, self.owner, self.resolved_in, NOBODY)
            return Turn(self.index, seat, unseen, self.instructions, awake=True)
        source = acting or self
        occasion = Occasion(self.index, seat, source.owner, self.resolved_in, only(seat))
        return Turn(self.index, seat, occasion, source.instructions)


class Copying(NamedTuple):
    """The slots whose instructions a copier runs on the spot, and those that they take later."""

    at_once: tuple[Slot, ...]
    later: tuple[Slot, ...]


@frozen(eq=False, kw_only=True, repr=False)
class Plan(Setup):
    """A table's setup, with the slots of its night and the rules of its vote."""

    slots: tuple[Slot, ...]
    calls: int  # How many the night has.
    simultaneous: bool
    slots_of: Mapping[RoleId, tuple[Slot, ...]]  # Those taken by whoever is dealt each role.
    copying: Mapping[tuple[int, TakenUp], Copying]  # By the slot in which the copy is made.
    first_turns: tuple[Mapping[RoleId, tuple[Turn, ...]], ...]  # By seat, and then by role dealt.
    narrator_turns: tuple[Turn, ...]
    vote: VoteRules
    effects: Effects  # All that the night may do, with what is announced at dawn.
    by_chance: bool  # Whether anything but a pile may be drawn, at night or at the vote.

    def ballot(self, table: Table, votes: Votes | None = None, decide: Decide = skip) -> Ballot:
        """Settle a vote. Without `votes`, it is as if nobody had voted."""
        return Ballot(self, self.vote, table, votes or (None,) * self.seats, decide)

    def copyings_in(self, slot: Slot) -> dict[TakenUp, Copying]:
        """For each role that may be taken up in a slot, what the copier goes on to do."""
        return {taken: each for (index, taken), each in self.copying.items() if index == slot.index}

    def acted_at_once(self, slot: Slot) -> list[Slot]:
        """The slots whose instructions a copier may run in the middle of this one."""
        return [acted for copying in self.copyings_in(slot).values() for acted in copying.at_once]

    def reachable(self, role: RoleId) -> set[Slot]:
        """The slots of roles in which a player who is dealt this one may have a turn."""
        return self.following(self.slots_of[role])

    def following(self, slots: Iterable[Slot]) -> set[Slot]:
        """Some slots, and those to which copying in them may lead."""
        found = set(slots)
        # Copying leads only to later slots, so one pass in their order finds them all.
        for (index, _), copying in self.copying.items():
            if self.slots[index] in found:
                found.update(copying.later)
        return found
