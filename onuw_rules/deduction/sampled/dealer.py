"""Dealing by lot, card after card, with a lean towards some roles on some cards."""

from collections.abc import Sequence
from math import factorial
from typing import NamedTuple

from onuw_rules.deduction.deals import Weights
from onuw_rules.deduction.roles import RoleIndex
from onuw_rules.deduction.sampled.leanings import Cues, Lottery
from onuw_rules.engine.places import Card
from onuw_rules.engine.plan import Plan

_BALANCING = 6


class _Option(NamedTuple):
    role: RoleIndex
    lean: float
    cues: Cues


class Dealer:
    def __init__(self, plan: Plan, rows: Sequence[Weights]) -> None:
        """`rows` has the likely weight of each role on each card. Only 0 rules one out."""
        self.copies = [plan.deck.count(role) for role in plan.printed]
        self.deals = factorial(len(plan.deck))
        # Cards that can be only one role need no lot.
        self.settled: list[RoleIndex] = [-1] * len(rows)
        self.ways = 1.0
        for card, row in enumerate(rows):
            if len(roles := [role for role, weight in enumerate(row) if weight]) == 1:
                self.settled[card] = roles[0]
                self.ways *= self.copies[roles[0]]
                self.copies[roles[0]] = max(0, self.copies[roles[0]] - 1)
        self.options = self._options({c: r for c, r in enumerate(rows) if self.settled[c] < 0})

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
        return roles, ways / self.deals

    def _options(self, rows: dict[Card, Weights]) -> dict[Card, list[_Option]]:
        """The choosiest cards go first, and each leans away from roles that later ones need."""
        roles = [role for role, copies in enumerate(self.copies) if copies]
        copies = [self.copies[role] for role in roles]
        shares = {card: [row[role] for role in roles] for card, row in rows.items()}
        for _ in range(_BALANCING):  # Towards the odds of each role on each card.
            dealt = [sum(column) or 1.0 for column in zip(*shares.values(), strict=True)]
            for card, row in shares.items():
                row = [share * n / sum_ for share, n, sum_ in zip(row, copies, dealt, strict=True)]
                total = sum(row) or 1.0
                shares[card] = [share / total for share in row]
        order = sorted(shares, key=lambda card: -sum(share**2 for share in shares[card]))
        needed = [0.0] * len(roles)
        options: dict[Card, list[_Option]] = {}
        for card in reversed(order):
            options[card] = [
                _Option(role, share / (later + share / 20), ((card, role),))
                for role, share, later in zip(roles, shares[card], needed, strict=True)
                if share
            ]
            needed = [later + share for later, share in zip(needed, shares[card], strict=True)]
        return {card: options[card] for card in order}
