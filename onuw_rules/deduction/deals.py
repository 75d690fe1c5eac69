"""Counting the deals that fit a weight for each role on each card.

Picture a table with a row for each card and a column for each copy of a role. A deal gives each row
a column of its own, and weighs the product of the entries that it picks. The sum over all deals is
known as the table's permanent. It is quick to find here because most columns are alike.
"""

from collections import Counter
from math import factorial, prod
from random import Random

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.roles import RoleIndex, every_role
from onuw_rules.engine.places import has, members, only, set_of
from onuw_rules.engine.plan import Plan

Weights = tuple[float, ...]  # By role, in the order of `Plan.printed`.
# One card's weights, known by a number. If they are all 0 or 1, it is the `RoleSet` of the 1s. Any
# others are given a number above that of `every_role`.
Row = int
Columns = tuple[tuple[Weights, int], ...]  # A role's weight on each card, and its number of copies.

_MAX_REMEMBERED = 150_000


class Deals:
    """The deals of one deck. It remembers what it has counted, for the length of one search."""

    def __init__(self, plan: Plan, budget: Budget) -> None:
        copies = Counter((*plan.deck, *plan.brought))
        self.copies = [copies[role] for role in plan.printed]
        self.every_role = every_role(plan)
        self.budget = budget
        self._weights: dict[Row, Weights] = {}
        self._rows: dict[Weights, Row] = {}
        self._totals: dict[tuple[Row, ...], float] = {}
        self._odds: dict[tuple[Row, ...], dict[Row, Weights]] = {}
        self._ways: dict[Columns, float] = {(): 1.0}

    def row(self, weights: Weights) -> tuple[Row, float]:
        """The row for some weights, and a factor to multiply it by.

        If all the roles that are possible weigh alike, their weight is the factor. The row is then
        a plain set, whose counts are far more often known already.
        """
        if len(set(weights) - {0.0}) < 2:
            return set_of(role for role, weight in enumerate(weights) if weight), max(weights)
        row = self._rows.setdefault(weights, self.every_role + 1 + len(self._rows))
        self._weights[row] = weights
        return row, 1.0

    def weights(self, row: Row) -> Weights:
        if row not in self._weights:
            self._weights[row] = tuple(float(has(row, role)) for role in range(len(self.copies)))
        return self._weights[row]

    def total(self, rows: tuple[Row, ...]) -> float:
        """The weight of all deals, for rows in sorted order. Copies of a role count as distinct."""
        total = self._totals.get(rows)
        if total is None:
            if len(self._totals) + len(self._ways) > _MAX_REMEMBERED:
                self._totals, self._odds, self._ways = {}, {}, {(): 1.0}
            ways, open_rows, left = self._settle(rows)
            total = ways * self._count(self._columns(open_rows), left) if ways else 0
            self._totals[rows] = total
        return total

    def odds(self, rows: tuple[Row, ...]) -> dict[Row, Weights]:
        """For each of the sorted rows, the odds of each role on a card that has it."""
        odds = self._odds.get(rows)
        if odds is None:
            _, open_rows, left = self._settle(rows)
            odds = {row: self.weights(row) for row in rows}
            for row in set(open_rows):
                rest = open_rows[:]
                rest.remove(row)
                shares = self._shares(row, rest, left)
                whole = sum(shares)
                odds[row] = tuple(share / whole for share in shares)
            self._odds[rows] = odds
        return odds

    def draw(self, rows: list[Row], random: Random) -> list[RoleIndex]:
        """One deal, with the right odds: a role for each row."""
        rows = rows[:]
        # Cards with the commonest row are alike once the rest are dealt, and need only a shuffle.
        commonest = max(rows, key=rows.count)
        shuffled = [card for card, row in enumerate(rows) if row == commonest]
        one_by_one = [card for card, row in enumerate(rows) if row != commonest]
        roles, left = [0] * len(rows), self.copies[:]
        for card in one_by_one:
            if rows[card] > self.every_role or rows[card].bit_count() > 1:
                odds = self.odds(tuple(sorted(rows)))[rows[card]]
                rows[card] = only(random.choices(range(len(odds)), odds)[0])
            (roles[card],) = members(rows[card])
            left[roles[card]] -= 1
        undealt = [role for role, copies in enumerate(left) for _ in range(copies)]
        random.shuffle(undealt)
        for card, role in zip(shuffled, undealt, strict=True):
            roles[card] = role
        return roles

    def _settle(self, rows: tuple[Row, ...]) -> tuple[float, list[Row], list[int]]:
        """Deal the cards that can be only one role.

        Returns the number of ways to do that, the other rows, and the copies left of each role.
        """
        ways, open_rows, left = 1, [], self.copies[:]
        for row in rows:
            if row > self.every_role or row.bit_count() > 1:
                open_rows.append(row)
                continue
            role = row.bit_length() - 1  # The set's one member.
            if not row or not left[role]:
                return 0, [], left
            ways *= left[role]
            left[role] -= 1
        return ways, open_rows, left

    def _shares(self, row: Row, rest: list[Row], left: list[int]) -> list[float]:
        """By role, the weight of the deals that put it on the card with this row."""
        shares = []
        columns = self._columns(rest)
        counted: dict[Weights, float] = {}  # Roles with the same column leave the same count.
        for role, weight in enumerate(self.weights(row)):
            if not weight or not left[role]:
                shares.append(0.0)
                continue
            column = columns[role]
            if column not in counted:
                fewer = left[:]
                fewer[role] -= 1
                counted[column] = self._count(columns, fewer)
            shares.append(weight * left[role] * counted[column])
        return shares

    def _columns(self, rows: list[Row]) -> list[Weights]:
        """By role, its weight in each of the rows."""
        # Weighted and narrow rows go first, since they leave the fewest ways to go on.
        order = sorted(rows, key=lambda row: (0 if row > self.every_role else row.bit_count(), row))
        return list(zip(*map(self.weights, order), strict=True)) or [()] * len(self.copies)

    def _count(self, columns: list[Weights], left: list[int]) -> float:
        """The weight of all deals of the copies that are left. Columns that are alike merge."""
        merged: dict[Weights, int] = {}
        for column, copies in zip(columns, left, strict=True):
            if copies:
                merged[column] = merged.get(column, 0) + copies
        return self._permanent(tuple(sorted(merged.items())))

    def _permanent(self, columns: Columns) -> float:
        """Deal the first card every way. Roles that the rest cannot tell apart then merge."""
        ways = self._ways.get(columns)
        if ways is not None:
            return ways
        self.budget.spend()
        ways = 0.0
        if len(columns) == 1:
            ((weights, copies),) = columns
            ways = factorial(copies) * prod(weights)
        # There is no deal at all if some role has more copies than there are cards to take them.
        elif all(len(weights) - weights.count(0.0) >= copies for weights, copies in columns):
            # Both are by the tail of a column, which is its weights on the later cards.
            copies_of: dict[Weights, int] = {}
            on_the_first_card: dict[Weights, float] = {}
            for weights, copies in columns:
                tail = weights[1:]
                copies_of[tail] = copies_of.get(tail, 0) + copies
                if weights[0]:
                    on_the_first_card[tail] = on_the_first_card.get(tail, 0.0) + weights[0] * copies
            tails = sorted(copies_of.items())
            for dealt, weight in on_the_first_card.items():
                less_one_copy = [
                    (tail, copies - 1 if tail == dealt else copies)
                    for tail, copies in tails
                    if copies > 1 or tail != dealt
                ]
                ways += weight * self._permanent(tuple(less_one_copy))
        self._ways[columns] = ways
        return ways
