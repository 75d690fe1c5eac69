"""A player's whole view, as a witness. Unlike a claim, it is certain."""

from collections.abc import Hashable
from typing import NamedTuple

from onuw_rules.deduction.witnesses.hints import Hint, one_by_one
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.facts import Chose, Entry, Fact, Occasion
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.places import Places, Seat, only, set_of
from onuw_rules.engine.witnessing import as_known_to, is_a_glance
from onuw_rules.game.view import View


class _Unseen(NamedTuple):
    """What the night has yet to bear out."""

    left: tuple[int, ...]  # The entries of the view that are still to come, by their indices.
    last_sight: Fact | None  # A view leaves out a glance that shows nothing new.


_ANY_CHOICE = Chose(())  # Stands for the answer to a prompt that is still waiting.


class Viewer(Witness):
    """The night must give its player the entries of the view, and no others."""

    speaks_of_the_day = True

    def __init__(self, view: View) -> None:
        seating, seat = view._seating, view._seat
        super().__init__(seating.plan, seat, (view.dealt,))
        self.entries = list(view._night)
        for _, fact in self.entries:
            self.mentions |= _places_in(fact, seating.places)
        self.has_a_power = bool(view.prompt and view.prompt.kind == "day")
        if (prompt := view.prompt) and prompt._asker:
            call = self.plan.calls if prompt.call is None else prompt.call
            asked = Occasion(0, seat, prompt._asker.owner.as_owner, call, only(seat))
            self.entries.append(Entry(asked, _ANY_CHOICE))
        # In the night, whatever comes after the view's last call is still unknown.
        calls = (occasion.call for occasion, _ in self.entries)
        self.horizon = max(calls, default=-1) if view.phase == "night" else None
        self.start = _Unseen(tuple(range(len(self.entries))), None)

    def heeds(self, kind: type[Fact]) -> bool:
        return True

    def state_after(self, state: Hashable, entry: Entry) -> _Unseen | None:
        assert isinstance(state, _Unseen)
        left, last_sight = state
        occasion, fact = as_known_to(entry, self.seat)
        if is_a_glance(entry):
            if fact == last_sight:
                return state
            last_sight = fact
        # In a simultaneous night, one doer's entries keep their order, but may pass another's.
        expected = next(
            (i for i in left if _doer(self.entries[i].occasion) == _doer(occasion)), None
        )
        if expected is None:
            is_beyond = self.horizon is not None and occasion.call >= self.horizon
            is_unused = self.has_a_power and self.plan.is_by_day(entry.occasion)
            return state if is_beyond or is_unused else None
        # The search takes the day's slots before dawn.
        may_overtake = self.plan.simultaneous or self.plan.is_by_day(entry.occasion)
        is_out_of_turn = expected != left[0] and not may_overtake
        if is_out_of_turn or not self._is_the_same(self.entries[expected], occasion, fact):
            return None
        return _Unseen(tuple(index for index in left if index != expected), last_sight)

    def is_satisfied(self, state: Hashable) -> bool:
        return isinstance(state, _Unseen) and not state.left

    def hints(self) -> list[Hint]:
        hints = []
        for occasion, fact in self.entries:
            slot = occasion.slot
            if occasion.seat != self.seat:  # Then they know only the call.
                called = (s.index for s in self.plan.slots if s.resolved_in >= occasion.call)
                slot = next(called, len(self.plan.slots))
            hints += [Hint(slot, self.seat, each, True) for each in one_by_one(fact)]
        return hints

    def _is_the_same(self, wanted: Entry, occasion: Occasion, fact: Fact) -> bool:
        if not self.plan.simultaneous and wanted.occasion.call != occasion.call:
            return False
        return type(fact) is Chose if wanted.fact is _ANY_CHOICE else fact == wanted.fact


def _doer(occasion: Occasion) -> tuple[Seat | None, Owner | None]:
    return occasion.seat, occasion.owner


def _places_in(fact: Fact, names: tuple[str, ...]) -> Places:
    """Those that a fact names."""
    values = fact.data(names).values()
    words = (word for value in values for word in (value if isinstance(value, list) else [value]))
    return set_of(names.index(word) for word in words if word in names)
