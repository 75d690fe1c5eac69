"""Claims that no night fits, whatever the others say: why not, and how to write what was meant."""

from typing import NamedTuple

from attrs import evolve

from onuw_rules.deduction.inquiry import ClaimsBySeat
from onuw_rules.deduction.possibilities import Possibilities
from onuw_rules.deduction.sampled.stories import outline
from onuw_rules.engine.places import Seat
from onuw_rules.game.claims import OF_THE_NIGHT, Claim, cards_claimed, claim_of, without
from onuw_rules.game.records import Narrated
from onuw_rules.game.seating import Seating
from onuw_rules.language.wording.rules import rule_of
from onuw_rules.spelling import CENTRE_PLACE
from onuw_rules.text import Message, Phrase, any_of, message


class Advice(NamedTuple):
    fault: Message
    fix: Message | None

    @property
    def whole(self) -> Message:
        if not self.fix:
            return self.fault
        return message("deduction.and-the-fix", fault=self.fault, fix=self.fix)


def unfounded_claims(possibilities: Possibilities, claims: ClaimsBySeat) -> dict[Seat, bool | None]:
    """For each claim that no night was found to fit, False if none does and None if one may."""
    inquiry = possibilities.inquiry
    seating, announced = inquiry.question.seating, inquiry.question.announced
    found: dict[Seat, bool | None] = {}
    for seat, claim in claims.items():
        if seat in inquiry.exact_chances:
            is_possible: bool | None = inquiry.exact_chances[seat] > 0
        else:
            is_borne_out = outline(seating, seat, claim, announced).example is not None
            is_possible = is_borne_out or possibilities.could_be_true(seat, claim)
        if not is_possible:
            found[seat] = is_possible
    return found


def advice(possibilities: Possibilities, seat: Seat, is_sure: bool) -> Advice:
    question = possibilities.inquiry.question
    fault = "deduction.cannot-be-true" if is_sure else "deduction.not-borne-out"
    fix = _fix(question.seating, seat, question.claims[seat], question.announced)
    return Advice(message(fault, player=question.seating.shown[seat]), fix)


def _fix(seating: Seating, seat: Seat, claim: Claim, announced: Narrated) -> Message | None:
    """The smallest change that lets some night fit."""
    plan, cards = seating.plan, [seating.book.roles[card] for card in cards_claimed(claim)]
    role: Phrase = any_of(each.noun for each in cards) if cards else message("deduction.anyone")
    if cards and not any(plan.roles[each].dealt_as in cards_claimed(claim) for each in plan.deck):
        return message("deduction.not-in-the-deck", role=role)
    example = outline(seating, seat, evolve(claim, partial=True), announced).example
    if example is not None and not claim.partial:
        whole = claim_of(seating, seat, "", example)
        return message("deduction.add-partial", role=role, does=_what_is_left_out(claim, whole))
    for key in reversed(OF_THE_NIGHT):
        less = without(claim, key)
        if less != claim and outline(seating, seat, less, announced).example is not None:
            rules = [rule_of(seating.book, card, seating.printed) for card in cards]
            rule = message("deduction.the-rule", rule=rules[0]) if len(rules) == 1 else ""
            return message("deduction.mend-the-part", key=key, role=role, rule=rule)
    return None


def _what_is_left_out(claim: Claim, whole: Claim) -> Message:
    """`whole` is all that the speaker would have to tell, of a night that fits their claim."""

    def has_more(name: str) -> bool:
        said = getattr(claim, name)
        return said is not None and len(getattr(whole, name) or ()) > len(said)

    if has_more("saw"):
        places = [place for place, _ in whole.saw or ()]
        is_of_the_centre = all(map(CENTRE_PLACE.fullmatch, places))
        sees = "deduction.sees-centre-cards" if is_of_the_centre else "deduction.sees-cards"
        return message(sees, number=len(places))
    if has_more("chose"):
        return message("deduction.chooses-more", example=f"chose: [{', '.join(whole.chose or ())}]")
    key = next((key for key, name in OF_THE_NIGHT.items() if has_more(name)), None)
    return message("deduction.has-more", key=key) if key else message("deduction.in-another-order")
