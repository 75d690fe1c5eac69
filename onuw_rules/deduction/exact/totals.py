"""Adding up the leaves of a search into the odds of each card at each place.

A leaf gives the odds of each role on each card as dealt. Its chain of mixtures then carries those
odds to where the cards finish. Leaves with the same chain are added first, and carried together.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, product
from operator import add

from onuw_rules.deduction.deals import Row, Weights
from onuw_rules.deduction.exact.mixtures import Chain, Mixture
from onuw_rules.deduction.exact.scenes import ProgressNumber
from onuw_rules.deduction.exact.search import Branch, Search
from onuw_rules.deduction.exact.splits import Splitter, fitting_leaves
from onuw_rules.deduction.odds import Aspect, Cells, Odds
from onuw_rules.deduction.sides import may_change_sides, sides
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Place, Seat, members
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.setup import made_roles
from onuw_rules.engine.table import Traces

Grid = list[list[float]]  # Weights by card or place, and then by role.
FlatGrid = list[float]  # One row after another, which is quicker to add.
Pending = dict[tuple[Chain, Traces], FlatGrid]  # The cards as dealt, yet to be carried to dawn.
# What tokens make of their holders. None if sides may change, and teams are added up apart.
MadeRoles = tuple[tuple[Seat, RoleId], ...] | None
Grids = dict[tuple[Chain, MadeRoles], Grid]  # Each is yet to go through its chain.

_MOST_PENDING = 4000
_ROUNDING = 1e-13


def exact_odds(search: Search, confessions: Mapping[Seat, Search]) -> Odds:
    """Add up all the leaves.

    A liar whose turns were skipped is counted as lying. `confessions` has, for each such speaker,
    the nights on which their claim is true even so, and those are taken off again.
    """
    sums, total = _Sums(search), 0.0
    for leaf in fitting_leaves(search):
        total += leaf.weight
        sums.add_leaf(leaf)
    sums.carry_pending()
    for seat, confession in confessions.items():
        truthful = sum(leaf.weight for leaf in fitting_leaves(confession))
        sums.note("lying", seat, "", -truthful)
    cells: Cells = {}
    for (aspect, place, what), weight in sums.shared_out().items():
        odds = weight / total
        if aspect != "lying" or odds >= _ROUNDING:  # The subtraction may leave a crumb.
            cells[aspect, place, what] = odds
    return Odds(cells, 0.0)


class _Sums:
    """The weight of the nights so far that count towards each figure."""

    def __init__(self, search: Search) -> None:
        self.search, self.plan, self.splitter = search, search.plan, Splitter(search)
        self.cells: Cells = {}
        self.pending: Pending = {}
        self.doubted = [
            (index, witness)
            for index, witness in enumerate(search.witnesses)
            if not witness.must_hold
        ]
        self._is_false = cache(self._false_by_role)

    def note(self, aspect: Aspect, place: Place, what: str, weight: float) -> None:
        if weight:
            cell = (aspect, place, what)
            self.cells[cell] = self.cells.get(cell, 0.0) + weight

    def add_leaf(self, leaf: Branch) -> None:
        weight, node, rows = leaf
        odds_by_row = self.search.deals.odds(tuple(sorted(rows)))
        self._note_lies(leaf, odds_by_row)
        if may_change_sides(self.plan, node.nights.traces):
            self._note_changed_teams(leaf)
        dealt = [weight * odds for row in rows for odds in odds_by_row[row]]
        pending, key = self.pending, (node.nights.chain, node.nights.traces)
        pending[key] = list(map(add, pending[key], dealt)) if key in pending else dealt
        if len(pending) > _MOST_PENDING:
            self.carry_pending()

    def carry_pending(self) -> None:
        """Note where the pending cards began, carry them to dawn, and note where they end."""
        pending, self.pending = self.pending, {}
        self._note_dealt(pending.values())
        new_roles = _new_roles(traces for _, traces in pending)
        roles = len(self.plan.printed)
        by_length: dict[int, Grids] = defaultdict(dict)
        for (chain, traces), flat in pending.items():
            grid = [flat[start : start + roles] for start in range(0, len(flat), roles)]
            if new_roles:
                grid = _with_what_cards_count_as(grid, traces, new_roles)
            _add(by_length[len(chain)], chain, _made_roles(self.plan, traces), grid)
        # The longest chains go first, so that grids are added once what is left of them is alike.
        for length in range(max(by_length, default=0), 0, -1):
            for (chain, made), grid in by_length.pop(length, {}).items():
                _add(by_length[length - 1], chain[1:], made, _moved(grid, chain[0]))
        for (_, made), grid in by_length[0].items():
            self._note_dawn(grid, made, new_roles)

    def shared_out(self) -> Cells:
        """One of the alike seats stood for them all, so they share their weights evenly."""
        alike = members(self.search.alike)
        cells: Cells = {}
        for (aspect, place, what), weight in self.cells.items():
            sharers = alike if place in alike else (place,)
            for sharer in sharers:
                cell = (aspect, sharer, what)
                cells[cell] = cells.get(cell, 0.0) + weight / len(sharers)
        return cells

    def _note_lies(self, leaf: Branch, odds_by_row: Mapping[Row, Weights]) -> None:
        for index, witness in self.doubted:
            is_false = self._is_false(index, leaf.node.progress[index])
            odds = sum(compress(odds_by_row[leaf.rows[witness.seat]], is_false))
            self.note("lying", witness.seat, "", leaf.weight * odds)

    def _false_by_role(self, index: int, number: ProgressNumber) -> list[bool]:
        """By role dealt, whether a witness who ends the night with some progress is lying."""
        witness, progress = self.search.witnesses[index], self.search.scenes.progress[number]
        return [
            witness.is_skipped(role) or not witness.holds(role, progress)
            for role in self.plan.printed
        ]

    def _note_changed_teams(self, leaf: Branch) -> None:
        for part, table in self.splitter.split(leaf, with_sides=True):
            self.search.budget.spend(2)
            for seat, team in enumerate(sides(self.plan, table).teams[: self.plan.seats]):
                self.note("teams", seat, team, part.weight)

    def _note_dealt(self, grids: Iterable[FlatGrid]) -> None:
        cells = list(product(self.plan.layout, self.plan.printed))
        total = [0.0] * len(cells)
        for grid in grids:
            total = list(map(add, total, grid))
        for (place, role), weight in zip(cells, total, strict=True):
            self.note("dealt", place, role, weight)

    def _note_dawn(self, grid: Grid, made: MadeRoles, new_roles: Sequence[RoleId]) -> None:
        """A final card goes by what is printed on it, and a team by what the card counts as."""
        plan, printed = self.plan, self.plan.printed
        for place, row in enumerate(grid):
            as_printed = row[: len(printed)]
            for role, weight in zip(printed, as_printed, strict=True):
                self.note("final", place, role, weight)
            if made is None or place >= plan.seats:
                continue
            as_it_counts = row[len(printed) :] if new_roles else as_printed
            by_a_token = dict(made).get(place)
            for role, weight in zip((*printed, *new_roles), as_it_counts, strict=True):
                self.note("teams", place, plan.roles[by_a_token or role].team, weight)


def _made_roles(plan: Plan, traces: Traces) -> MadeRoles:
    if may_change_sides(plan, traces):
        return None
    made = {each.seat: each.role for each in made_roles(plan, traces.holders())}
    return tuple(sorted(made.items()))


def _new_roles(nights: Iterable[Traces]) -> list[RoleId]:
    """Those that some card has come to count as, on any of the nights."""
    roles = (role for traces in nights for _, role in traces.became + traces.overlaid)
    return list(dict.fromkeys(roles))


def _with_what_cards_count_as(grid: Grid, traces: Traces, new_roles: Sequence[RoleId]) -> Grid:
    """Lengthen each row by what its card counts as: a printed role, or one of the new roles."""
    changed = dict(traces.became + traces.overlaid)
    longer = []
    for card, row in enumerate(grid):
        became = changed.get(card)
        if_unchanged = [0.0] * len(row) if became else row
        if_changed = [sum(row) if role == became else 0.0 for role in new_roles]
        longer.append(row + if_unchanged + if_changed)
    return longer


def _add(grids: Grids, chain: Chain, made: MadeRoles, grid: Grid) -> None:
    key = (chain, made)
    if key in grids:
        grid = [list(map(add, one, other)) for one, other in zip(grids[key], grid, strict=True)]
    grids[key] = grid


def _moved(grid: Grid, mixture: Mixture) -> Grid:
    """Each place's row is a blend of the rows of the places that its card may have come from."""
    moved = []
    for (source, share), *others in mixture.flows:
        row = [share * weight for weight in grid[source]] if others else grid[source]
        for source, share in others:
            row = [sum_ + share * weight for sum_, weight in zip(row, grid[source], strict=True)]
        moved.append(row)
    return moved
