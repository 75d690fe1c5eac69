"""Dealing by lot, card after card, with a lean towards some roles on some cards."""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

from onuw_rules.deduction.deals import Weights
from onuw_rules.deduction.roles import RoleIndex
from onuw_rules.deduction.sampled.leanings import Cues, Lottery
from onuw_rules.engine.places import Card
from onuw_rules.engine.plan import Plan

_BALANCING_PASSES = 6
_MOST_LEAN = 20  # A role that no later card needs gets a lean of so much, and no more.
_UNSETTLED: RoleIndex = -1


class _Option(NamedTuple):
    role: RoleIndex
    lean: float
    cues: Cues


class Dealer:
    def __init__(self, plan: Plan, rows: Sequence[Weights]) -> None:
        """`rows` has the likely weight of each role on each card. Only 0 rules one out."""
        self.copies = [plan.deck.count(role) for role in plan.printed]
        self.all_deals = factorial(len(plan.deck))
        # Cards that can be only one role need no lot.
        self.settled = [_UNSETTLED] * len(rows)
        self.ways = 1.0  # To deal those.
        unsettled: dict[Card, Weights] = {}
        for card, row in enumerate(rows):
            possible = [role for role, weight in enumerate(row) if weight]
            if len(possible) == 1:
                self.settled[card] = role = possible[0]
                self.ways *= self.copies[role]
                self.copies[role] = max(0, self.copies[role] - 1)
            else:
                unsettled[card] = row
        self.options = self._options(unsettled)

    def deal(self, lottery: Lottery) -> tuple[list[RoleIndex], float]:
        """A role for each card, and the deal's chance in a fair game, which is 0 at a dead end."""
        roles, left, ways = self.settled[:], self.copies[:], self.ways
        for card, options in self.options.items():
            possible = [option for option in options if left[option.role]]
            if not possible:
                return roles, 0.0
            index = 0
            if len(possible) > 1:
                leans = [left[role] * lean for role, lean, _ in possible]
                index = lottery.draw([option.cues for option in possible], leans)
            roles[card] = role = possible[index].role
            ways *= left[role]
            left[role] -= 1
        return roles, ways / self.all_deals

    def _options(self, rows: dict[Card, Weights]) -> dict[Card, list[_Option]]:
        """The choosiest cards go first, and each leans away from roles that later ones need."""
        roles = [role for role, copies in enumerate(self.copies) if copies]
        weights = {card: [row[role] for role in roles] for card, row in rows.items()}
        shares = _balanced(weights, [self.copies[role] for role in roles])
        order = sorted(shares, key=lambda card: -sum(share**2 for share in shares[card]))
        needed = [0.0] * len(roles)  # By the cards that are dealt later.
        options: dict[Card, list[_Option]] = {}
        for card in reversed(order):
            options[card] = [
                _Option(role, share / (later + share / _MOST_LEAN), ((card, role),))
                for role, share, later in zip(roles, shares[card], needed, strict=True)
                if share
            ]
            needed = [later + share for later, share in zip(needed, shares[card], strict=True)]
        return {card: options[card] for card in order}


def _balanced(weights: dict[Card, list[float]], copies: list[int]) -> dict[Card, list[float]]:
    """Roughly the odds of each role on each card.

    Each role's weights are scaled to add up to its copies, and each card's to 1, turn about.
    """
    shares = dict(weights)
    for _ in range(_BALANCING_PASSES):
        dealt = [sum(column) or 1.0 for column in zip(*shares.values(), strict=True)]
        for card, row in shares.items():
            row = [share * due / got for share, due, got in zip(row, copies, dealt, strict=True)]
            total = sum(row) or 1.0
            shares[card] = [share / total for share in row]
    return shares
