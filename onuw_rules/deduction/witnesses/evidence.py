"""All that a night is held to, and so which parts of the night can matter."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from onuw_rules.deduction.deals import Weights
from onuw_rules.deduction.roles import RoleSet, role_set
from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.slots import can_tell_a_role
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.facts import Fact, Noticed
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.instructions.news import Heard
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import Owner, RoleId
from onuw_rules.engine.places import NARRATOR, Seat, Seats, has, only, set_of
from onuw_rules.engine.plan import Plan, Slot, Takers, Turn
from onuw_rules.engine.targets import VISITED, VISITED_BY
from onuw_rules.files.givens import Supposition


class Evidence:
    """Some witnesses, and what is supposed.

    A night stops after the last thing that they speak of, unless it is to go on `to_dawn`.
    `leniency` is as in `Effort`.
    """

    def __init__(
        self,
        plan: Plan,
        witnesses: Sequence[Witness],
        to_dawn: bool,
        supposed: Sequence[Supposition] = (),
        leniency: float = 0.0,
    ) -> None:
        self.plan, self.witnesses, self.to_dawn, self.supposed = plan, witnesses, to_dawn, supposed
        self.leniency = leniency
        self.by_seat: dict[Seat, list[int]] = {}  # The indices of the witnesses.
        for index, witness in enumerate(witnesses):
            self.by_seat.setdefault(witness.seat, []).append(index)
        self.end = self._slots_to_take()
        self.heeds_sights, self.heeds_news = self._heeds(Noticed), self._heeds(Heard)
        self.heeds_visits = self.heeds_news or _asks_of_visits(plan)
        self._heeds_the_narrator = self._heeds(Instructed) or self._heeds(Replied)
        self._listening: dict[tuple[Seats, type[Fact]], list[tuple[int, Witness]]] = {}

    def hints(self) -> list[Hint]:
        return [hint for witness in self.witnesses for hint in witness.hints()]

    def listening(self, seats: Seats, kind: type[Fact]) -> list[tuple[int, Witness]]:
        """The witnesses at some seats on whom a kind of fact may bear, each with its index."""
        if (seats, kind) not in self._listening:
            tells_a_role = can_tell_a_role(kind)
            self._listening[seats, kind] = [
                (index, each)
                for index, each in enumerate(self.witnesses)
                if has(seats, each.seat) and (tells_a_role or each.heeds(kind))
            ]
        return self._listening[seats, kind]

    def likely_weights(self) -> list[Weights]:
        """For each card of the deck, a guess at what each role on it would make a night weigh."""
        deck = self.plan.deck
        rows = [tuple(float(role in deck) for role in self.plan.printed)] * len(deck)
        for witness in self.witnesses:
            rows[witness.seat] = tuple(map(mul, rows[witness.seat], witness.likely_weights))
        return rows

    def first_turns(self, seat: Seat, role: RoleId) -> list[Turn]:
        """Those that matter, of the turns that a player has for being dealt a role."""
        own = [self.witnesses[index] for index in self.by_seat.get(seat, ())]

        def matters(slot: Slot) -> bool:
            return self.leaves_a_trace(slot) or any(each.watches(role, slot) for each in own)

        turns = self.plan.first_turns[seat][role]
        return [t for t in turns if t.slot < self.end and matters(self.plan.slots[t.slot])]

    def narrator_turns(self, turns: Sequence[Turn]) -> list[Turn]:
        """Those that matter, on a night on which the players have these."""
        plan = self.plan
        if self._heeds_the_narrator or not plan.narrator_turns:
            return list(plan.narrator_turns)
        owners = _always_narrated(plan) | {turn.occasion.owner for turn in turns}
        return [turn for turn in plan.narrator_turns if turn.occasion.owner in owners]

    def waking_roles(self, slot: Slot) -> list[RoleSet] | None:
        """By seat, the roles whose waking in the slot matters. None if no card says who."""
        plan = self.plan
        if slot.is_for_any_holder or slot.takers.is_the_narrator:
            return None
        roles = [role for role in plan.printed if slot in plan.slots_of[role]]
        if self.leaves_a_trace(slot):
            return [role_set(plan, roles)] * plan.seats
        watched = [0] * plan.seats
        for witness in self.witnesses:
            watched[witness.seat] |= role_set(plan, [r for r in roles if witness.watches(r, slot)])
        return watched

    def takers_of(self, index: int) -> Seats:
        """Who has a turn in a slot that no dealt card leads to, or at dawn."""
        plan = self.plan
        if plan.night_slots <= index < len(plan.slots):  # A power by day shows only to its user.
            return set_of(each.seat for each in self.witnesses if each.speaks_of_the_day)
        is_narrated = index < len(plan.slots) and plan.slots[index].takers.is_the_narrator
        return only(NARRATOR) if is_narrated else plan.everyone

    def leaves_a_trace(self, slot: Slot) -> bool:
        """Whether the slot can matter to anyone but the player who takes it."""
        plan, effects = self.plan, slot.effects
        return (
            effects.alters_the_table
            or effects.alters_the_player
            or effects.alerts
            or effects.involves_others
            or effects.proclaims
            or effects.replies
            or effects.by_chance
            or (plan.watches_waking and self.heeds_news)
            or (plan.watches_visits and self.heeds_visits and _points_anywhere(slot))
            or bool((plan.watched_things or plan.watched_cards) and effects.looks_at)
            or not plan.kept.isdisjoint(effects.binds)
            or slot.takers is Takers.GROUP
        )

    def _slots_to_take(self) -> int:
        """Dawn counts as one more slot."""
        end = len(self.plan.slots) if self.to_dawn or self.supposed else 0
        for witness in self.witnesses:
            for role in witness.possible_roles():
                end = max(end, max(witness.last_slots(role)) + 1)
        return end

    def _heeds(self, kind: type[Fact]) -> bool:
        return any(witness.heeds(kind) for witness in self.witnesses)


@lru_cache(maxsize=1024)
def _points_anywhere(slot: Slot) -> bool:
    return any(isinstance(each, Point) for each in walk(slot.instructions))


@lru_cache(maxsize=32)
def _asks_of_visits(plan: Plan) -> bool:
    terms = (*plan.effects.terms, *plan.vote.terms)
    return any(term.relation in (VISITED, VISITED_BY) for term in terms)


@lru_cache(maxsize=32)
def _always_narrated(plan: Plan) -> frozenset[Owner]:
    """The roles and tokens whose instructions may matter though no player is dealt them."""
    narrated = [plan.slots[turn.slot] for turn in plan.narrator_turns]
    heeded = {heed.owner for heed in plan.effects.heeds}
    anyone_may_take_a_role = bool(
        plan.copying or (plan.vote.at_dawn and plan.vote.at_dawn.role_powers)
    )
    return frozenset(
        slot.owner
        for slot in narrated
        if anyone_may_take_a_role
        or slot.owner.id in heeded
        or slot.effects.alters_the_table
        or slot.effects.involves_others
        or slot.effects.alerts
        or slot.effects.handles
    )
