"""Holding what somebody says against the facts of a night, as they come.

A witness is a small machine. Its state is what is still to be accounted for, or None once the
night has contradicted it.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from onuw_rules.deduction.deals import Weights
from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.slots import (
    is_open_to_all,
    kinds_seen_by_others,
    may_tell_own_role,
)
from onuw_rules.engine.facts import Entry, Fact, Noticed, Occasion, Words
from onuw_rules.engine.instruction import Menu, Move
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.pieces import RoleId, TeamId
from onuw_rules.engine.places import NOBODY, Places, Seat, has, only
from onuw_rules.engine.plan import Plan, Slot


class Progress(NamedTuple):
    state: Hashable | None
    has_reason: bool | None = None  # None until they learn of a role other than the one dealt.


class LastSlots(NamedTuple):
    """The last slot that can bear on what a witness says, and on their reason to lie, or -1."""

    for_the_claim: int
    for_the_reason: int


class Doubt(NamedTuple):
    """What a night weighs, for a witness who may be telling a story."""

    trust: TeamId | None  # The team whose members have no reason to lie, unless nobody has one.
    bluff: float  # The chance that they tell a story even so.
    story: float  # The weight of a story, which is the chance of the claim in a fresh game.
    truth: float  # The weight of the truth, from somebody with no reason to lie.
    spares_liars: bool = False  # Whether to skip a night that cannot change the weight.


class Witness(ABC):
    """Somebody's word on what they were dealt, and on some kinds of fact."""

    start: Hashable
    speaks_of_the_day = False

    def __init__(
        self, plan: Plan, seat: Seat, dealt: tuple[RoleId, ...] = (), doubt: Doubt | None = None
    ) -> None:
        self.plan, self.seat, self.doubt = plan, seat, doubt
        self.dealt = dealt  # The cards of which they say that they were dealt one, if they say.
        self.trust = doubt.trust if doubt else None
        self.must_hold = not (doubt and doubt.story)
        self._fitting: dict[tuple[Progress, Occasion, Menu], Sequence[Move]] = {}
        self.mentions: Places = only(seat)  # The places that it tells apart from the rest.
        self._last_slots: dict[RoleId, LastSlots] = {}
        self._weights: dict[tuple[Progress, int], Weights] = {}

    @abstractmethod
    def heeds(self, kind: type[Fact]) -> bool:
        """Whether it speaks of facts of this kind."""

    @abstractmethod
    def state_after(self, state: Hashable, entry: Entry) -> Hashable | None:
        """The state after a fact that it heeds."""

    @abstractmethod
    def is_satisfied(self, state: Hashable) -> bool:
        """Whether all that it says has been accounted for."""

    def hints(self) -> list[Hint]:
        """What probably happened if it holds, as far as that is plain from its words."""
        return []

    def spoken_of(self, progress: Progress) -> Words:
        """The words that a choice of its own is likely to have, for all that `state_after` allows any."""
        return ()

    def hear(self, progress: Progress, entry: Entry) -> Progress:
        state, has_reason = progress
        if not self.speaks_of_the_day and self.plan.is_by_day(entry.occasion):
            return progress
        if state is not None and self.heeds(type(entry.fact)):
            state = self.state_after(state, entry)
        if self.trust and (role := entry.fact.own_role(self.seat)):
            has_reason = self.plan.roles[role].team != self.trust
        return Progress(state, has_reason)

    def weights(self, progress: Progress, done: int) -> Weights:
        """By role dealt, the most that the night can weigh, once `done` slots are over."""
        if (progress, done) not in self._weights:
            by_role = (self._weight(role, progress, done) for role in self.plan.printed)
            self._weights[progress, done] = tuple(by_role)
        return self._weights[progress, done]

    def holds(self, role: RoleId, progress: Progress) -> bool:
        """Whether all that it says is true of a whole night, on which it was dealt a role."""
        state = progress.state
        return state is not None and self.fits_the_card(role) and self.is_satisfied(state)

    def at_nightfall(self, role: RoleId) -> Progress:
        """Where it stands at nightfall, once it is known what was dealt."""
        return Progress(self.start if self.fits_the_card(role) else None)

    def fitting(self, progress: Progress, occasion: Occasion, menu: Menu) -> Sequence[Move]:
        """The moves of a choice of its own that do not contradict it."""
        key = (progress, occasion, menu)
        if key not in self._fitting:
            after = (self.hear(progress, Entry(occasion, move.chose)) for move in menu.moves)
            pairs = zip(menu.moves, after, strict=True)
            self._fitting[key] = [move for move, each in pairs if each.state is not None]
        return self._fitting[key]

    def misses(self, log: Sequence[Entry]) -> float:
        """Roughly how many things would have to change, in a night that it rules out."""
        facts = [fact for occasion, fact in log if has(occasion.witnesses, self.seat)]
        met = claimed = NOBODY
        missing = 0.0
        for fact in facts:
            met |= fact.found if type(fact) is Met else NOBODY
        for _, _, fact, _ in self._hints if self.must_hold else ():
            if type(fact) is Met:
                claimed |= fact.found
            elif isinstance(fact, Saw | SawToken):
                missing += fact not in facts
        if self.must_hold and self.heeds(Met):
            missing += ((met ^ claimed) & ~only(self.seat)).bit_count()
        return missing + 0.5 if missing else 1.0

    @cached_property
    def likely_weights(self) -> Weights:
        """By role dealt, a guess at the weight of the night. Most players stay on their side."""
        most = self.weights(Progress(self.start), 0)
        staying = (self._weight(role, Progress(self.start), 0, True) for role in self.plan.printed)
        return tuple(0.2 * each + 0.8 * usual for each, usual in zip(most, staying, strict=True))

    def dealable(self) -> list[RoleId]:
        """The roles that the player may have been dealt."""
        weights = self.weights(Progress(self.start), 0)
        return [role for role, weight in zip(self.plan.printed, weights, strict=True) if weight]

    def watches(self, role: RoleId, slot: Slot) -> bool:
        """Whether the slot bears on what they say, or on their reason to lie, if dealt the role."""
        for_the_claim, for_the_reason = self.last_slots(role)
        speaks = self.fits_the_card(role) and not self.is_spared(role)
        return slot.index <= for_the_reason or (speaks and slot.index <= for_the_claim)

    def is_spared(self, role: RoleId) -> bool:
        return self.plan.roles[role].dealt_as in self.spared_cards

    @cached_property
    def spared_cards(self) -> list[RoleId]:
        """Those that they may own up to, and that give a reason to lie whatever then happens."""
        if not (self.doubt and self.doubt.spares_liars):
            return []
        roles, start = self.plan.roles, Progress(self.start)
        fitting = list(filter(self.fits_the_card, self.plan.printed))
        unsettled = {
            roles[role].dealt_as
            for role in fitting
            if self.last_slots(role).for_the_reason >= 0 or not self.has_reason_to_lie(role, start)
        }
        return sorted({roles[role].dealt_as for role in fitting} - unsettled)

    def last_slots(self, role: RoleId) -> LastSlots:
        if role not in self._last_slots:
            plan = self.plan
            own = plan.reachable(role) | set(filter(is_open_to_all, plan.slots))
            for_the_claim = max((slot.index for slot in own if self._speaks_of(slot)), default=-1)
            for_the_reason = max(
                (s.index for s in own if self.trust and may_tell_own_role(s)), default=-1
            )
            last = LastSlots(
                len(plan.slots) if self._sees_others() else for_the_claim, for_the_reason
            )
            self._last_slots[role] = last
        return self._last_slots[role]

    @cached_property
    def _hints(self) -> list[Hint]:
        return self.hints()

    def fits_the_card(self, role: RoleId) -> bool:
        return not self.dealt or self.plan.roles[role].dealt_as in self.dealt

    def _weight(self, role: RoleId, progress: Progress, done: int, stays: bool = False) -> float:
        last = self.last_slots(role)
        may_hold = (
            last.for_the_claim >= done and progress.state is not None and self.fits_the_card(role)
        )
        holds = float(may_hold or self.holds(role, progress))
        if not self.doubt:
            return holds
        _, bluff, story, truth, _ = self.doubt
        without_reason = truth * holds + bluff * story
        if last.for_the_reason >= done and not stays:
            return max(without_reason, story)
        return story if self.has_reason_to_lie(role, progress) else without_reason

    def has_reason_to_lie(self, dealt: RoleId, progress: Progress) -> bool:
        """It goes by what the player was told."""
        roles = self.plan.roles
        if progress.has_reason is not None:
            return progress.has_reason
        return self.trust is not None and roles[roles[dealt].dealt_as].team != self.trust

    def _speaks_of(self, slot: Slot) -> bool:
        """Whether their own turn in the slot may hold a fact that they heed."""
        # Any turn opens with a look at the table, and a copier may go on to do anything.
        effects = slot.effects
        return bool(effects.copies) or self.heeds(Noticed) or any(map(self.heeds, effects.tells))

    def _sees_others(self) -> bool:
        """Whether it speaks of something that others do and this player witnesses."""
        plan = self.plan
        if self.heeds(Noticed) and (plan.has_sights or plan.families):
            return True
        return any(self.heeds(kind) for kind in kinds_seen_by_others(plan))
