"""Holding what somebody says against the facts of a night, as they come.

A witness never changes. It is given its state and a fact, and returns its next state. The state is
what the night has yet to bear out, or None once the night has contradicted it.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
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
from onuw_rules.engine.places import NOBODY, Places, Seat, Seats, has, only
from onuw_rules.engine.plan import Plan, Slot

_STAYING, _CHANGING_SIDES = 0.8, 0.2  # Rough shares of players.


class Progress(NamedTuple):
    """Where a witness stands, part of the way through a night."""

    state: Hashable | None
    has_reason: bool | None = None  # To lie. None until they learn of a role that they now hold.


class LastSlots(NamedTuple):
    """The last slot that can bear on what a witness says, and on their reason to lie, or -1."""

    for_the_claim: int
    for_the_reason: int


class Doubt(NamedTuple):
    """What a night weighs, for a witness who may be telling a story."""

    trust: TeamId | None  # Whoever is not on this team has a reason to lie. If None, nobody has.
    bluff: float  # The chance that somebody with no reason tells a story even so.
    story_weight: float  # The chance that a story is this one, which is that of a fresh game.
    truth_weight: float  # The chance that somebody with no reason tells the truth.
    skips_liars: bool = False  # Whether to skip a liar's turns, which cannot change the weight.


class Witness(ABC):
    """Somebody's word on what they were dealt, and on some kinds of fact."""

    start: Hashable  # The state at nightfall.
    speaks_of_the_day = False

    def __init__(
        self,
        plan: Plan,
        seat: Seat,
        claimed_cards: tuple[RoleId, ...] = (),
        doubt: Doubt | None = None,
    ) -> None:
        self.plan, self.seat, self.doubt = plan, seat, doubt
        self.claimed_cards = claimed_cards  # They say that they were dealt one of these, if any.
        self.trust = doubt.trust if doubt else None
        self.must_hold = not (doubt and doubt.story_weight)  # Else a night may belie it, and count.
        self.mentions: Places = only(seat)  # The places that it tells apart from the rest.
        self._fitting_moves: dict[tuple[Progress, Occasion, Menu], Sequence[Move]] = {}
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

    def likely_words(self, progress: Progress) -> Words:
        """The words that its player's next choice probably has, though others may fit too."""
        return ()

    def hear(self, progress: Progress, entry: Entry) -> Progress:
        """Take in one fact that its player witnessed."""
        state, has_reason = progress
        if not self.speaks_of_the_day and self.plan.is_by_day(entry.occasion):
            return progress
        if state is not None and self.heeds(type(entry.fact)):
            state = self.state_after(state, entry)
        if self.trust and (role := entry.fact.own_role(self.seat)):
            has_reason = self.plan.roles[role].team != self.trust
        return Progress(state, has_reason)

    def weights(self, progress: Progress, slots_done: int) -> Weights:
        """By role dealt, the most that the night can weigh, once `slots_done` slots are over."""
        if (progress, slots_done) not in self._weights:
            by_role = (self._weight(role, progress, slots_done) for role in self.plan.printed)
            self._weights[progress, slots_done] = tuple(by_role)
        return self._weights[progress, slots_done]

    def holds(self, role: RoleId, progress: Progress) -> bool:
        """Whether all that it says is true of a whole night, on which it was dealt a role."""
        state = progress.state
        return state is not None and self.fits_the_card(role) and self.is_satisfied(state)

    def at_nightfall(self, role: RoleId) -> Progress:
        """Where it stands at nightfall, once it is known what was dealt."""
        return Progress(self.start if self.fits_the_card(role) else None)

    def fitting_moves(self, progress: Progress, occasion: Occasion, menu: Menu) -> Sequence[Move]:
        """The moves of a choice of its own that do not contradict it."""
        key = (progress, occasion, menu)
        if key not in self._fitting_moves:
            self._fitting_moves[key] = [
                move
                for move in menu.moves
                if self.hear(progress, Entry(occasion, move.chose)).state is not None
            ]
        return self._fitting_moves[key]

    def misses(self, log: Sequence[Entry]) -> float:
        """Roughly how many things would have to change, in a night that it rules out."""
        if not self.must_hold:
            return 1.0
        facts = [fact for occasion, fact in log if has(occasion.witnesses, self.seat)]
        hinted = self._hinted
        looks = (fact for fact in hinted if isinstance(fact, Saw | SawToken))
        missing = sum(hinted[look] for look in looks if look not in facts)
        if self.heeds(Met):
            wrongly_met = (_everyone_met(facts) ^ _everyone_met(hinted)) & ~only(self.seat)
            missing += wrongly_met.bit_count()
        # Something else may be wrong too. If nothing is missing, then something else surely is.
        return missing + 0.5 if missing else 1.0

    @cached_property
    def likely_weights(self) -> Weights:
        """By role dealt, a guess at the weight of the night. Most players stay on their side."""
        start = Progress(self.start)
        at_most = self.weights(start, 0)
        if_staying = (self._weight(role, start, 0, stays=True) for role in self.plan.printed)
        return tuple(
            _CHANGING_SIDES * most + _STAYING * usual
            for most, usual in zip(at_most, if_staying, strict=True)
        )

    def possible_roles(self) -> list[RoleId]:
        """The roles that the player may have been dealt."""
        weights = self.weights(Progress(self.start), 0)
        return [role for role, weight in zip(self.plan.printed, weights, strict=True) if weight]

    def watches(self, role: RoleId, slot: Slot) -> bool:
        """Whether the slot bears on what they say, or on their reason to lie, if dealt the role."""
        last = self.last_slots(role)
        if slot.index <= last.for_the_reason:
            return True
        may_be_true = self.fits_the_card(role) and not self.is_skipped(role)
        return may_be_true and slot.index <= last.for_the_claim

    def is_skipped(self, role: RoleId) -> bool:
        return self.plan.roles[role].dealt_as in self.skipped_cards

    @cached_property
    def skipped_cards(self) -> list[RoleId]:
        """The cards that fit the claim, but give a reason to lie whatever then happens.

        With one of them, the night weighs the same whether the claim is true or not.
        """
        if not (self.doubt and self.doubt.skips_liars):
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
        """For a player who was dealt the role."""
        if role not in self._last_slots:
            plan = self.plan
            awake_in = plan.reachable(role) | set(filter(is_open_to_all, plan.slots))
            for_the_claim = _last(filter(self._speaks_of, awake_in))
            if self._sees_others():
                for_the_claim = len(plan.slots)  # That is dawn.
            for_the_reason = _last(filter(may_tell_own_role, awake_in)) if self.trust else -1
            self._last_slots[role] = LastSlots(for_the_claim, for_the_reason)
        return self._last_slots[role]

    def fits_the_card(self, role: RoleId) -> bool:
        return not self.claimed_cards or self.plan.roles[role].dealt_as in self.claimed_cards

    def has_reason_to_lie(self, dealt: RoleId, progress: Progress) -> bool:
        """It goes by the last role that the player knew themselves to hold."""
        roles = self.plan.roles
        if progress.has_reason is not None:
            return progress.has_reason
        return self.trust is not None and roles[roles[dealt].dealt_as].team != self.trust

    @cached_property
    def _hinted(self) -> Counter[Fact]:
        return Counter(hint.fact for hint in self.hints())

    def _weight(
        self, role: RoleId, progress: Progress, slots_done: int, stays: bool = False
    ) -> float:
        """With `stays`, the player is taken to learn of no further change of role."""
        last = self.last_slots(role)
        is_unrefuted = progress.state is not None and self.fits_the_card(role)
        may_yet_hold = is_unrefuted and last.for_the_claim >= slots_done
        holds = float(may_yet_hold or self.holds(role, progress))
        doubt = self.doubt
        if not doubt:
            return holds
        with_reason = doubt.story_weight
        without_reason = doubt.truth_weight * holds + doubt.bluff * doubt.story_weight
        if last.for_the_reason >= slots_done and not stays:  # It may still go either way.
            return max(without_reason, with_reason)
        return with_reason if self.has_reason_to_lie(role, progress) else without_reason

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


def _last(slots: Iterable[Slot]) -> int:
    return max((slot.index for slot in slots), default=-1)


def _everyone_met(facts: Iterable[Fact]) -> Seats:
    met = NOBODY
    for fact in facts:
        if type(fact) is Met:
            met |= fact.found
    return met
