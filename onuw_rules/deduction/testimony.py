"""The witnesses that hold for certain: what everyone saw or heard, and a whole view."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from onuw_rules.deduction.hunches import ANY_TOKEN, Step
from onuw_rules.deduction.witnesses import Witness
from onuw_rules.engine.facts import Chose, Entry, Fact, Noticed, Occasion, spelled
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.instructions.news import Announced
from onuw_rules.engine.instructions.things import Revealed, SawToken
from onuw_rules.engine.pieces import FamilyId, Owner, RoleId
from onuw_rules.engine.places import Place, Places, Seat, Seats, members, only, set_of
from onuw_rules.engine.table import Reply
from onuw_rules.engine.witnessing import as_known_to, is_a_glance
from onuw_rules.files.givens import Heard
from onuw_rules.game.announcements import instruction_in
from onuw_rules.game.claims import Claim
from onuw_rules.game.seating import Seating
from onuw_rules.game.view import View


class Listener(Witness):
    """What everyone heard, and so the first seat did. Its state is the words that are to come."""

    start: Heard

    def __init__(self, seating: Seating, heard: Heard) -> None:
        super().__init__(seating.plan, 0)
        self.places, self.start = seating.places, tuple(each for each in heard if each[1])
        slots = [slot for slot in self.plan.slots if slot.owner.id in dict(heard)]
        told = {kind for slot in slots for kind in slot.effects.tells}
        self.owners = {slot.owner.id: slot.owner for slot in slots}
        self.kinds = told & {Instructed, Replied}
        if any(_may_hold_news(seating, self.owners[id_], words) for id_, words in self.start):
            self.kinds |= told & {Announced}  # Then every turn of the night may matter.
        said = {word for _, words in heard for word in words}
        self.mentions |= set_of(place for place, name in enumerate(self.places) if name in said)

    def heeds(self, kind: type[Fact]) -> bool:
        return kind in self.kinds

    def told(self, state: Hashable, entry: Entry) -> Heard | None:
        assert isinstance(state, tuple)
        fact, to_come = entry.fact, dict(state)
        assert isinstance(fact, Instructed | Replied | Announced)
        if fact.source.id not in to_come:
            return state
        said, heard = to_come[fact.source.id], self._words_of(fact)
        for word in said[: len(heard)]:
            if word not in (heard if isinstance(fact, Announced) else heard[:1]):
                return None
            heard.remove(word)
            to_come[fact.source.id] = to_come[fact.source.id][1:]
        return tuple((owner, words) for owner, words in to_come.items() if words)

    def satisfied(self, state: Hashable) -> bool:
        return not state

    def steps(self) -> list[Step]:
        facts: list[Fact] = []
        for id_, words in self.start:
            owner = self.owners[id_]
            named = (self.places.index(word) for word in words if word in self.places)
            facts += [Instructed(owner, words), *(Replied(owner, Reply(at)) for at in named)]
        return [Step(0, 0, fact, is_sure=True) for fact in facts]

    def _words_of(self, fact: Instructed | Replied | Announced) -> list[str]:
        if isinstance(fact, Announced):
            return [] if fact.to else spelled(fact.finding.words(fact.question), self.places)
        return spelled(fact.words if isinstance(fact, Instructed) else fact.reply[:1], self.places)


def _may_hold_news(seating: Seating, owner: Owner, words: Sequence[str]) -> bool:
    """Whether some words go on past the instruction, and past a reply that is sure to come."""
    waker = seating.book.waker(owner)
    _, later = instruction_in(waker, words)
    return len(later) > waker.closing_routine.effects.replies


class Onlooker(Witness):
    """A claim about what everyone sees at dawn. Its state is whether that has been seen."""

    start = False

    def __init__(self, seating: Seating, seat: Seat, claim: Claim) -> None:
        super().__init__(seating.plan, seat)
        self.tokens: dict[FamilyId, Seats] | None = None
        self.face_up: dict[Place, RoleId] | None = None
        if claim.tokens is not None:
            self.tokens = {f: set_of(map(seating.seat, on)) for f, on in claim.tokens if on}
        if claim.face_up is not None:
            self.face_up = {seating.places.index(place): role for place, role in claim.face_up}

    def heeds(self, kind: type[Fact]) -> bool:
        return kind is Noticed

    def told(self, state: Hashable, entry: Entry) -> Hashable | None:
        occasion, fact = entry
        assert isinstance(fact, Noticed)
        if occasion.seat is not None:
            return state
        fits = self.tokens in (None, dict(fact.tokens)) and self.face_up in (
            None,
            dict(fact.face_up),
        )
        return True if fits else None

    def satisfied(self, state: Hashable) -> bool:
        return bool(state) or not (self.tokens or self.face_up)

    def steps(self) -> list[Step]:
        sight = Noticed((*(self.tokens or {}).items(),), (*(self.face_up or {}).items(),))
        return [Step(len(self.plan.slots), self.seat, fact) for fact in _spelled_out(sight)]


def _spelled_out(fact: Fact) -> list[Fact]:
    """A look round the table as a look at each thing that is in sight."""
    if not isinstance(fact, Noticed):
        return [fact]
    held = (SawToken(seat, family, ANY_TOKEN) for family, on in fact.tokens for seat in members(on))
    return [*held, *(Revealed(place, role) for place, role in fact.face_up)]


class _Unseen(NamedTuple):
    left: tuple[int, ...]  # The entries of the view that are still to come, by their indices.
    last_sight: Fact | None


_ANY_CHOICE = Chose(())


class Viewer(Witness):
    """A whole view, which is certain."""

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

    def told(self, state: Hashable, entry: Entry) -> _Unseen | None:
        assert isinstance(state, _Unseen)
        left, last_sight = state
        occasion, fact = as_known_to(entry, self.seat)
        if is_a_glance(entry):
            if fact == last_sight:
                return state
            last_sight = fact
        # Asked at once, one actor's entries keep their order, but may pass another's.
        own = next((i for i in left if _actor(self.entries[i].occasion) == _actor(occasion)), None)
        if own is None:
            is_beyond = self.horizon is not None and occasion.call >= self.horizon
            is_unused = self.has_a_power and self.plan.is_by_day(entry.occasion)
            return state if is_beyond or is_unused else None
        # The search takes the day's slots before dawn.
        may_overtake = self.plan.simultaneous or self.plan.is_by_day(entry.occasion)
        is_out_of_turn = own != left[0] and not may_overtake
        if is_out_of_turn or not self._is_the_same(self.entries[own], occasion, fact):
            return None
        return _Unseen(tuple(index for index in left if index != own), last_sight)

    def satisfied(self, state: Hashable) -> bool:
        return isinstance(state, _Unseen) and not state.left

    def steps(self) -> list[Step]:
        steps = []
        for occasion, fact in self.entries:
            slot = occasion.slot
            if occasion.seat != self.seat:  # Then they know only the call.
                called = (s.index for s in self.plan.slots if s.resolved_in >= occasion.call)
                slot = next(called, len(self.plan.slots))
            steps += [Step(slot, self.seat, each, True) for each in _spelled_out(fact)]
        return steps

    def _is_the_same(self, wanted: Entry, occasion: Occasion, fact: Fact) -> bool:
        if not self.plan.simultaneous and wanted.occasion.call != occasion.call:
            return False
        return type(fact) is Chose if wanted.fact is _ANY_CHOICE else fact == wanted.fact


def _actor(occasion: Occasion) -> tuple[Seat | None, Owner | None]:
    return occasion.seat, occasion.owner


def _places_in(fact: Fact, names: tuple[str, ...]) -> Places:
    values = fact.data(names).values()
    words = (word for value in values for word in (value if isinstance(value, list) else [value]))
    return set_of(names.index(word) for word in words if word in names)
