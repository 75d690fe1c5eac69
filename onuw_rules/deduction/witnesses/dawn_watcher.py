"""A claim about the tokens and face-up cards that everyone sees at dawn, as a witness."""

from collections.abc import Hashable

from onuw_rules.deduction.witnesses.hints import Hint, one_by_one
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.facts import Entry, Fact, Noticed
from onuw_rules.engine.pieces import FamilyId, RoleId
from onuw_rules.engine.places import Place, Seat, Seats, set_of
from onuw_rules.game.claims import Claim
from onuw_rules.game.seating import Seating


class DawnWatcher(Witness):
    """Its state is whether dawn has borne it out. A part that is None is not spoken of."""

    start = False

    def __init__(self, seating: Seating, seat: Seat, claim: Claim) -> None:
        super().__init__(seating.plan, seat)
        self.tokens: dict[FamilyId, Seats] | None = None
        self.face_up: dict[Place, RoleId] | None = None
        if claim.tokens is not None:
            self.tokens = {
                family: set_of(map(seating.seat, holders))
                for family, holders in claim.tokens
                if holders
            }
        if claim.face_up is not None:
            self.face_up = {seating.places.index(place): role for place, role in claim.face_up}

    def heeds(self, kind: type[Fact]) -> bool:
        return kind is Noticed

    def state_after(self, state: Hashable, entry: Entry) -> Hashable | None:
        occasion, fact = entry
        assert isinstance(fact, Noticed)
        if occasion.seat is not None:  # A glance in somebody's turn, and so not yet dawn.
            return state
        tokens_fit = self.tokens in (None, dict(fact.tokens))
        cards_fit = self.face_up in (None, dict(fact.face_up))
        return True if tokens_fit and cards_fit else None

    def is_satisfied(self, state: Hashable) -> bool:
        return bool(state) or not (self.tokens or self.face_up)

    def hints(self) -> list[Hint]:
        tokens, face_up = self.tokens or {}, self.face_up or {}
        sight = Noticed(tuple(tokens.items()), tuple(face_up.items()))
        return [Hint(len(self.plan.slots), self.seat, fact) for fact in one_by_one(sight)]
