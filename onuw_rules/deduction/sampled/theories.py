"""Theories of who tells the truth. A night's weight is the sum of its weights under them all.

Under one theory every truthful choice is known, and with it where a card that was seen came from.
So guesses that are made theory by theory seldom miss, and no theory is passed over by chance.
"""

from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import product
from operator import mul
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.deals import Deals, Row
from onuw_rules.deduction.roles import RoleSet, before_the_deal, role_set
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.places import NOBODY, Seat, Seats, only
from onuw_rules.engine.plan import Plan


class Suspect(NamedTuple):
    """A speaker who may be lying, as a witness of each kind."""

    truthful: Witness
    storytelling: Witness  # It leaves out the chance of the story.


class Theory(NamedTuple):
    promise: float  # A guess at its weight from the cards alone, over the chances of all stories.
    storytellers: Seats


class _Stance(NamedTuple):
    """What a theory may say of one suspect, and what that makes of their card."""

    storyteller: Seats  # Their seat, or nobody if they tell the truth.
    row: Row
    factor: float


class _Draft(NamedTuple):
    """A theory of some of the suspects. Its promise is `factor` times the weight of its deals."""

    theory: Theory
    rows: tuple[Row, ...]
    factor: float


def theories(
    plan: Plan, suspects: Mapping[Seat, Suspect], certain: Sequence[Witness], most: int
) -> tuple[list[Theory], float]:
    """The most promising that the deck allows, in order, and the share of promise left out."""
    deals = Deals(plan, Budget())
    cards = before_the_deal(plan)
    every_deal = deals.total(tuple(sorted(cards)))
    for witness in certain:
        cards[witness.seat] &= role_set(plan, witness.possible_roles())
    drafts, kept_share = [_Draft(Theory(1.0, NOBODY), tuple(cards), 1 / every_deal)], 1.0
    for seat, suspect in suspects.items():
        stances = _stances(plan, deals, seat, suspect, cards[seat])
        longer = []
        for draft, stance in product(drafts, stances):
            rows = (*draft.rows[:seat], stance.row, *draft.rows[seat + 1 :])
            factor = draft.factor * stance.factor
            if promise := factor * deals.total(tuple(sorted(rows))):
                theory = Theory(promise, draft.theory.storytellers | stance.storyteller)
                longer.append(_Draft(theory, rows, factor))
        drafts = nlargest(most, longer)
        if len(drafts) < len(longer):
            kept_share *= _promise(drafts) / _promise(longer)
    return [draft.theory for draft in drafts], 1 - kept_share


def _stances(
    plan: Plan, deals: Deals, seat: Seat, suspect: Suspect, may_be: RoleSet
) -> list[_Stance]:
    """The suspect tells a story, or, if the deck has the card that they claim, the truth."""
    likely = tuple(map(mul, deals.weights(may_be), suspect.storytelling.likely_weights))
    stances = [_Stance(only(seat), *deals.row(likely))]
    claimed = suspect.truthful.possible_roles()
    if copies := sum(role in claimed for role in plan.deck):
        # The chance of a story has that of its card in it already.
        stances.append(_Stance(NOBODY, may_be & role_set(plan, claimed), len(plan.deck) / copies))
    return stances


def _promise(drafts: list[_Draft]) -> float:
    return sum(draft.theory.promise for draft in drafts)
