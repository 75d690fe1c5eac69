"""Adding up the leaves of a search into the odds of each card at each place."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import compress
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

# What tokens make of their holders. None if sides may change, and teams are added up apart.
MadeRoles = tuple[tuple[Seat, RoleId], ...] | None
Grid = list[list[float]]  # By card or place, then by role.
_MAX_WAITING = 4000
_ROUNDING = 1e-13


def tally(search: Search, confessions: Mapping[Seat, Search]) -> Odds:
    """A liar who is spared counts as lying, but for the nights that their confession has."""
    sums, total = _Sums(search), 0.0
    waiting: dict[tuple[Chain, Traces], list[float]] = {}
    for leaf in fitting_leaves(search):
        weight, node, rows = leaf
        total += weight
        by_row = search.deals.odds(tuple(sorted(rows)))
        sums.note_lies(leaf, by_row)
        if may_change_sides(search.plan, node.nights.traces):
            sums.note_teams(leaf)
        cells = [weight * p for row in rows for p in by_row[row]]
        key = (node.nights.chain, node.nights.traces)
        waiting[key] = list(map(add, waiting[key], cells)) if key in waiting else cells
        if len(waiting) > _MAX_WAITING:
            sums.take(waiting)
            waiting = {}
    sums.take(waiting)
    for seat, true in confessions.items():
        sums.note("lying", seat, "", -sum(leaf.weight for leaf in fitting_leaves(true)))
    odds = {cell: weight / total for cell, weight in sums.spread().items()}
    is_noise = {cell for cell, p in odds.items() if cell[0] == "lying" and p < _ROUNDING}
    return Odds({cell: p for cell, p in odds.items() if cell not in is_noise}, 0.0)


class _Sums:
    def __init__(self, search: Search) -> None:
        self.plan, self.alike = search.plan, members(search.alike)
        self.cells: Cells = {}
        self.search, self.splitter = search, Splitter(search)
        self.doubted = [(i, each) for i, each in enumerate(search.witnesses) if not each.must_hold]
        self._is_false = cache(self._false_by_role)

    def note_lies(self, leaf: Branch, by_row: Mapping[Row, Weights]) -> None:
        for index, witness in self.doubted:
            is_false = self._is_false(index, leaf.node.progress[index])
            odds = sum(compress(by_row[leaf.rows[witness.seat]], is_false))
            self.note("lying", witness.seat, "", leaf.weight * odds)

    def note_teams(self, leaf: Branch) -> None:
        for part, table in self.splitter.split(leaf, with_sides=True):
            self.search.budget.spend(2)
            for seat, team in enumerate(sides(self.plan, table).teams[: self.plan.seats]):
                self.note("teams", seat, team, part.weight)

    def _false_by_role(self, index: int, progress: ProgressNumber) -> list[bool]:
        witness, heard = self.search.witnesses[index], self.search.scenes.progress[progress]
        return [witness.is_spared(r) or not witness.holds(r, heard) for r in self.plan.printed]

    def take(self, waiting: dict[tuple[Chain, Traces], list[float]]) -> None:
        """Move the cards through each chain, adding grids as soon as what is left is the same."""
        printed = self.plan.printed
        became = dict.fromkeys(
            role for _, traces in waiting for _, role in traces.became + traces.overlaid
        )
        # Columns for the cards as printed, for those still as printed, and for what others became.
        columns = (*printed, *printed, *became) if became else printed
        dealt = [0.0] * (len(printed) * len(self.plan.layout))
        by_length: dict[int, dict[tuple[Chain, MadeRoles], Grid]] = {}
        for (chain, traces), cells in waiting.items():
            dealt = list(map(add, dealt, cells))
            grid = [cells[at : at + len(printed)] for at in range(0, len(cells), len(printed))]
            if became:
                turned = dict(traces.became + traces.overlaid)
                grid = [_widened(row, turned.get(card), became) for card, row in enumerate(grid)]
            _add(
                by_length.setdefault(len(chain), {}), (chain, _made_roles(self.plan, traces)), grid
            )
        for length in range(max(by_length, default=0), 0, -1):
            for (chain, made), grid in by_length.pop(length, {}).items():
                _add(
                    by_length.setdefault(length - 1, {}), (chain[1:], made), _moved(grid, chain[0])
                )
        for index, weight in enumerate(dealt):
            self.note("dealt", index // len(printed), printed[index % len(printed)], weight)
        for (_, made), grid in by_length.get(0, {}).items():
            for place, row in enumerate(grid):
                for column, (role, weight) in enumerate(zip(columns, row, strict=True)):
                    if column < len(printed):
                        self.note("final", place, role, weight)
                    is_as_it_counts = not became or column >= len(printed)
                    if is_as_it_counts and made is not None and place < self.plan.seats:
                        team = self.plan.roles[dict(made).get(place, role)].team
                        self.note("teams", place, team, weight)

    def note(self, part: Aspect, place: Place, what: str, weight: float) -> None:
        if weight:
            key = (part, place, what)
            self.cells[key] = self.cells.get(key, 0.0) + weight

    def spread(self) -> Cells:
        """One fresh seat stood for them all, so they share alike."""
        cells: Cells = {}
        for (part, place, role), weight in self.cells.items():
            sharers = self.alike if place in self.alike else (place,)
            for seat in sharers:
                cells[part, seat, role] = cells.get((part, seat, role), 0.0) + weight / len(sharers)
        return cells


def _made_roles(plan: Plan, traces: Traces) -> MadeRoles:
    if may_change_sides(plan, traces):
        return None
    made = {each.seat: each.role for each in made_roles(plan, traces.holders())}
    return tuple(sorted(made.items()))


def _widened(row: list[float], role: RoleId | None, became: Iterable[RoleId]) -> list[float]:
    unchanged = [0.0] * len(row) if role else row
    return [*row, *unchanged, *(sum(row) if each == role else 0.0 for each in became)]


def _add(
    grids: dict[tuple[Chain, MadeRoles], Grid], key: tuple[Chain, MadeRoles], grid: Grid
) -> None:
    if key in grids:
        grid = [list(map(add, one, other)) for one, other in zip(grids[key], grid, strict=True)]
    grids[key] = grid


def _moved(grid: Grid, mixture: Mixture) -> Grid:
    moved = []
    for (source, share), *others in mixture.flows:
        row = [share * weight for weight in grid[source]] if others else grid[source]
        for source, share in others:
            row = [sum_ + share * weight for sum_, weight in zip(row, grid[source], strict=True)]
        moved.append(row)
    return moved
