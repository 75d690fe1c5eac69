"""What a night is probably like, if some witnesses are right. A wrong hunch only costs time.

Their deeds are read backwards. A look calls for some card or token to lie at a place, a move
before it carries that call to where the thing came from, and a gift answers it.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from onuw_rules.deduction.witnesses.hints import ANY_TOKEN, Hint
from onuw_rules.engine.facts import Fact, Word
from onuw_rules.engine.instructions.gifts import Gave
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import AboutACard, Moved, SawToken
from onuw_rules.engine.pieces import CARD, Owner, RoleId, TokenId, What
from onuw_rules.engine.places import Card, Place, Seat, has, members, only
from onuw_rules.engine.plan import Plan, Slot
from onuw_rules.engine.targets import HANDLED, HOLDING

# How much likelier a night is to fit, for some turn that it takes.
_AS_SEEN, _AS_MET = 20.0, 80.0
_IF_A_COPIER_MAY_STAND_IN = 3.0
_IF_THEY_PASSED = 0.15
_NOT_AS_TOLD, _NOT_AS_HEARD = 0.07, 0.0001

Expected = dict[Place, str]  # The role or the token that ought to lie at some places.
Wanted = dict[What, Expected]


class Labels(NamedTuple):
    """The labels that may have been drawn for a role, and how much less likely any other is."""

    likely: Collection[Word | None] = ()
    otherwise: float = 1.0


class Hunches:
    def __init__(self, plan: Plan, hints: Iterable[Hint]) -> None:
        """Within a slot, the hints must be in their order."""
        self.plan = plan
        self.hints = sorted(hints, key=lambda hint: hint.slot)
        self.known_movers = {hint.seat for hint in self.hints if isinstance(hint.fact, Moved)}
        self._meetings = [hint for hint in self.hints if isinstance(hint.fact, Met)]
        self.labels = self._labels()
        # What ought to lie where at nightfall, and then by slot, when that is over.
        self.at_nightfall, *self.after = self._wanted()
        self.givers = self._givers()

    def was_idle(self, seat: Seat, slot: Slot) -> bool:
        """Whether a later look for those who had done what the slot does has missed the player."""
        for later, seeker, met, _ in self._meetings:
            assert isinstance(met, Met)
            if later > slot.index and not has(met.found | only(seeker), seat):
                handled = (term.word for term in met.group if term.relation == HANDLED)
                if any(what in slot.effects.handles for what in handled):
                    return True
        return False

    def leans_of_the_deal(self) -> list[dict[RoleId, float]]:
        """For each card of the deck, how much likelier some roles are on it."""
        plan = self.plan
        leans: list[dict[RoleId, float]] = [{} for _ in plan.layout]

        def lean(card: Card, roles: Iterable[RoleId], factor: float) -> None:
            leans[card] |= {role: leans[card].get(role, 1.0) * factor for role in roles}

        for card, face in self.at_nightfall.get(CARD, {}).items():
            lean(card, [role for role in plan.printed if plan.roles[role].face == face], _AS_SEEN)
        for slot, seat, fact, _ in self.hints:
            if isinstance(fact, Met):
                sought, if_found, if_unfound = self._sought(fact, slot)
                for other in members(plan.everyone & ~only(seat)):
                    lean(other, sought, if_found if has(fact.found, other) else if_unfound)
        for seat in range(plan.seats):
            lean(seat, self.givers, _IF_A_COPIER_MAY_STAND_IN if plan.copying else _AS_SEEN)
        return leans[: len(plan.deck)]

    def _sought(self, met: Met, slot: int) -> tuple[set[RoleId], float, float]:
        """The roles that would be found, and their lean at a seat that is found, and at another."""
        plan = self.plan
        named = (plan.called.get(term.word, ()) for term in met.group if not term.relation)
        handled = {term.word for term in met.group if term.relation == HANDLED}
        if not handled:
            return set().union(*named), _AS_MET, 1 / _AS_MET
        handlers = {
            role
            for role in plan.printed
            for own in plan.slots_of[role]
            if own.index < slot and not handled.isdisjoint(own.effects.handles)
        }
        return handlers.union(*named), _AS_SEEN, _IF_THEY_PASSED

    def _labels(self) -> dict[Owner | None, Labels]:
        """What was announced is read last, and so overrides what a claim suggests."""
        labels: dict[Owner | None, Labels] = {}
        for _, _, fact, is_sure in sorted(self.hints, key=lambda hint: hint.is_sure):
            if isinstance(fact, Instructed) and is_sure:
                labels[fact.source] = Labels(fact.words, _NOT_AS_HEARD)
            elif isinstance(fact, Replied) and fact.source in labels:
                likely, otherwise = labels[fact.source]
                labels[fact.source] = Labels((*likely, fact.reply.word), otherwise)
            elif isinstance(fact, Instructed):
                others = labels.get(fact.source, Labels()).likely
                labels[fact.source] = Labels({*others, *fact.words}, _NOT_AS_TOLD)
        return labels

    def _givers(self) -> list[RoleId]:
        """The roles that give a token which ought to be there, and which no witness gave."""
        plan, owed = self.plan, set[TokenId]()
        for family, row in zip(plan.families, plan.traces.tokens, strict=True):
            for seat, token in self.at_nightfall.get(family.id, {}).items():
                kin = (each for each, piece in plan.tokens.items() if piece.family == family.id)
                owed.update(kin if token == ANY_TOKEN else {token} - {row[seat]})

        def gives(role: RoleId) -> bool:
            effects = [slot.effects for slot in plan.slots_of[role]]
            drawn = (token for each in effects for pile in each.draws for token in plan.piles[pile])
            return not owed.isdisjoint([*drawn, *(t for each in effects for t in each.gives)])

        return list(filter(gives, plan.printed)) if owed else []

    def _wanted(self) -> list[Wanted]:
        """Read the hints backwards. Returns what is wanted at nightfall, and after each slot."""
        by_slot: list[Wanted] = []
        wanted: Wanted = {}
        left = self.hints[:]
        for slot in reversed(range(-1, len(self.plan.slots))):
            while left and left[-1].slot > slot:
                wanted = self._before(left.pop().fact, wanted)
            by_slot.append(wanted)
        return by_slot[::-1]

    def _before(self, fact: Fact, wanted: Wanted) -> Wanted:
        """What ought to lie where before a fact, given what ought to after it."""
        if isinstance(fact, AboutACard) and fact.place in self.plan.layout:
            return _also_wanting(wanted, CARD, {fact.place: fact.role})
        if isinstance(fact, SawToken) and fact.place < self.plan.seats:
            token = fact.token or wanted.get(fact.family, {}).get(fact.place, ANY_TOKEN)
            return _also_wanting(wanted, fact.family, {fact.place: token})
        if isinstance(fact, Met) and [term.relation for term in fact.group] == [HOLDING]:
            token = fact.group[0].word
            if piece := self.plan.tokens.get(token):
                return _also_wanting(
                    wanted, piece.family, dict.fromkeys(members(fact.found), token)
                )
        if isinstance(fact, Gave) and fact.token and fact.family in wanted:
            others = {at: it for at, it in wanted[fact.family].items() if at != fact.place}
            return wanted | {fact.family: others}
        if isinstance(fact, Moved) and fact.what in wanted:
            came_from = dict(zip(fact.places, (fact.places[-1], *fact.places), strict=False))
            moved = {came_from.get(at, at): it for at, it in wanted[fact.what].items()}
            return wanted | {fact.what: moved}
        return wanted


def _also_wanting(wanted: Wanted, what: What, expected: Expected) -> Wanted:
    return wanted | {what: wanted.get(what, {}) | expected}
