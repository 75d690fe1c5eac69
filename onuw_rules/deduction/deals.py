"""Counting the deals that fit a weight for each role on each card."""

from collections import Counter
from collections.abc import Iterable
from math import factorial, prod
from random import Random

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.roles import RoleIndex, every_role
from onuw_rules.engine.places import has, only, set_of
from onuw_rules.engine.plan import Plan

Weights = tuple[float, ...]  # By role, in the order of `Plan.printed`.
Row = int  # A card's weights, known by a number. That of a plain `RoleSet` is the set itself.
Columns = tuple[tuple[Weights, int], ...]  # Each role's weight on each card, and its copies.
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
        """The row and a factor. Pulling the factor out lets far more counts be shared."""
        top = max(weights)
        if len(set(weights) - {0.0}) < 2:
            return set_of(role for role, weight in enumerate(weights) if weight), top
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
            ways, open_rows, left = self._settle(rows, self.copies)
            total = self._totals[rows] = ways and ways * self._count(open_rows, left)
        return total

    def odds(self, rows: tuple[Row, ...]) -> dict[Row, Weights]:
        """For each of the sorted rows, the odds of each role on a card that has it."""
        odds = self._odds.get(rows)
        if odds is None:
            _, open_rows, left = self._settle(rows, self.copies)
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
        rows, cards = rows[:], range(len(rows))
        # Cards with the commonest row are alike once the rest are dealt, and need only a shuffle.
        usual = max(rows, key=rows.count)
        rest = [card for card in cards if rows[card] == usual]
        for card in (card for card in cards if card not in rest):
            if rows[card] > self.every_role or rows[card].bit_count() > 1:
                odds = self.odds(tuple(sorted(rows)))[rows[card]]
                rows[card] = only(random.choices(range(len(odds)), odds)[0])
        roles = [row.bit_length() - 1 for row in rows]
        taken = [roles[card] for card in cards if card not in rest]
        left = [r for r, copies in enumerate(self.copies) for _ in range(copies - taken.count(r))]
        random.shuffle(left)
        for card, role in zip(rest, left, strict=True):
            roles[card] = role
        return roles

    def _settle(
        self, rows: tuple[Row, ...], copies: list[int]
    ) -> tuple[float, list[Row], list[int]]:
        """Deal the cards that can be only one role. Gives the ways, and what is left."""
        ways, open_rows, left = 1, [], copies[:]
        for row in rows:
            if row > self.every_role or row.bit_count() > 1:
                open_rows.append(row)
            elif row and left[role := row.bit_length() - 1]:
                ways *= left[role]
                left[role] -= 1
            else:
                return 0, [], left
        return ways, open_rows, left

    def _shares(self, row: Row, rest: list[Row], left: list[int]) -> list[float]:
        shares, counted = [], {}
        columns = self._columns(rest)
        for role, weight in enumerate(self.weights(row)):
            if not weight or not left[role]:
                shares.append(0.0)
                continue
            if (column := columns[role]) not in counted:
                fewer = [copies - (each == role) for each, copies in enumerate(left)]
                counted[column] = self._permanent(_merged(zip(columns, fewer, strict=True)))
            shares.append(weight * left[role] * counted[column])
        return shares

    def _columns(self, rows: list[Row]) -> list[Weights]:
        # Weighted and narrow rows go first, since they leave the fewest ways to go on.
        order = sorted(rows, key=lambda row: (0 if row > self.every_role else row.bit_count(), row))
        return list(zip(*map(self.weights, order), strict=True)) or [()] * len(self.copies)

    def _count(self, rows: list[Row], left: list[int]) -> float:
        return self._permanent(_merged(zip(self._columns(rows), left, strict=True)))

    def _permanent(self, columns: Columns) -> float:
        """Deal the first card every way. Roles that the rest cannot tell apart then merge."""
        ways = self._ways.get(columns)
        if ways is not None:
            return ways
        self.budget.spend()
        ways = 0.0
        if len(columns) == 1:
            ways = factorial(columns[0][1]) * prod(columns[0][0])
        elif all(len(weights) - weights.count(0.0) >= copies for weights, copies in columns):
            rest: dict[Weights, int] = {}
            first: dict[Weights, float] = {}
            for weights, copies in columns:
                tail = weights[1:]
                rest[tail] = rest.get(tail, 0) + copies
                if weights[0]:
                    first[tail] = first.get(tail, 0.0) + weights[0] * copies
            after = sorted(rest.items())
            for tail, weight in first.items():
                fewer = [(t, n - (t == tail)) for t, n in after if n > 1 or t != tail]
                ways += weight * self._permanent(tuple(fewer))
        self._ways[columns] = ways
        return ways


def _merged(columns: Iterable[tuple[Weights, int]]) -> Columns:
    merged: dict[Weights, int] = {}
    for weights, copies in columns:
        if copies:
            merged[weights] = merged.get(weights, 0) + copies
    return tuple(sorted(merged.items()))
