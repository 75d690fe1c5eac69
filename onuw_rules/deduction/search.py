"""The tree of all nights that fit the witnesses, and two ways to walk it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from attrs import evolve

from onuw_rules.deduction.budget import Budget, OverBudget
from onuw_rules.deduction.deals import Deals
from onuw_rules.deduction.edges import Edge, edges
from onuw_rules.deduction.mixtures import Chain, origins
from onuw_rules.deduction.runs import Repertoire, Run, Scene, role_bits, some_runs
from onuw_rules.deduction.symmetry import orbits, subsets
from onuw_rules.deduction.witnesses import Progress, Witness
from onuw_rules.dsl import syntax
from onuw_rules.dsl.model import Role
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.schedule import JOINT, Slot
from onuw_rules.engine.table import Traces, members

_QUIET = syntax.View | syntax.Meet | syntax.Learn | syntax.Pick | syntax.Block | syntax.If
_MOST_HELD = 60_000
_SAMPLED_RUNS = 1000


class Node(NamedTuple):
    """Some nights, as far as `slot`. Their weight is `chance` times that of the deals that fit."""

    chance: float
    slot: int
    cast: int | None  # Who wakes in the slot, once that is decided.
    cards: tuple[int, ...]  # The roles that each card may be, as bits.
    chain: Chain
    still: Chain  # The slots that moved nothing, kept so that a night can be played again.
    traces: Traces
    copiers: tuple[Turn, ...]
    progress: tuple[Progress, ...]
    fresh: int


class Branch(NamedTuple):
    weight: float
    node: Node
    rows: list[int]


_repertoire = lru_cache(maxsize=2)(Repertoire)


class Search:
    """With `whole`, it goes on to dawn after the last thing that the witnesses speak of."""

    def __init__(
        self, plan: Plan, witnesses: Sequence[Witness], budget: Budget, whole: bool, fresh: int = 0
    ) -> None:
        self.plan, self.witnesses, self.budget, self.fresh = plan, witnesses, budget, fresh
        self.repertoire = _repertoire(plan)
        self.random: Random | None = None  # Set while it samples.
        self.deals = Deals(plan)
        self.deals.budget = budget
        places = len(plan.layout)
        self.unknown = tuple(range(places, 2 * places))
        self.by_seat: dict[int, list[int]] = {}
        for index, witness in enumerate(witnesses):
            self.by_seat.setdefault(witness.seat, []).append(index)
        heard = [
            last for w in witnesses for role in self.dealable(w) for last in w.last_slots(role)
        ]
        self.end = max(len(plan.slots) * whole, max(heard, default=-1) + 1)
        self.wakers = [self.wakers_of(slot) for slot in plan.slots]
        self._edges: dict[Any, list[tuple[Edge, int, int]]] = {}
        self._rows: dict[Any, tuple[int, float]] = {}
        self._runs: dict[Scene, tuple[list[Run], int]] = {}
        self._held = 0

    def dealable(self, witness: Witness) -> Iterator[Role]:
        weights = witness.weights(Progress(witness.start), 0)
        return (role for role, weight in zip(self.plan.roles, weights, strict=True) if weight)

    def wakers_of(self, slot: Slot) -> list[int] | None:
        """By seat, the roles whose waking in the slot matters. None for a token's slot."""
        plan = self.plan
        if not isinstance(slot.part.owner, Role):
            return None
        roles = frozenset(role for role in plan.deck if slot.part in plan.parts(role))
        if _leaves_a_trace(plan, slot):
            return [role_bits(plan, roles)] * plan.seats
        watched = [0] * plan.seats
        for witness in self.witnesses:
            watched[witness.seat] |= role_bits(
                plan, frozenset(r for r in roles if witness.watches(r, slot))
            )
        return watched

    def root(self) -> list[Branch]:
        plan = self.plan
        shuffled = role_bits(plan, frozenset(plan.deck))
        cards = [shuffled] * len(plan.deck) + [1 << plan.roles.index(r) for r in plan.brought]
        everything = self.deals.total(tuple(sorted(cards)))
        for witness in self.witnesses:
            cards[witness.seat] &= role_bits(plan, frozenset(self.dealable(witness)))
        progress = tuple(Progress(witness.start) for witness in self.witnesses)
        start = Node(
            1 / everything, 0, None, tuple(cards), (), (), plan.traces, (), progress, self.fresh
        )
        return self.weighed([start])

    def leaves(self) -> Iterator[Branch]:
        """Every night that fits."""
        stack = self.root()
        while stack:
            branch = stack.pop()
            if branch.node.slot >= self.end:
                yield branch
            else:
                stack += self.children(branch.node)

    def some_leaves(self, walkers: int, random: Random) -> Iterator[Branch]:
        """A sample that weighs, on average, what `leaves` does.

        Walkers go down in proportion to weight. A branch that is due less than one gets one by
        lot, and then stands for those that got none.
        """
        self.random = random
        self.forget()  # Runs that were drawn by lot must not serve two samples.
        stack = [(branch, float(walkers), 1.0) for branch in self.root()]
        while stack:
            branch, quota, boost = stack.pop()
            if branch.node.slot >= self.end:
                yield branch._replace(weight=branch.weight * boost)
                continue
            children = self.children(branch.node)
            total, lot = sum(child.weight for child in children), random.random()
            random.shuffle(children)
            for child in children:
                due = quota * child.weight / total
                if due >= 1:
                    stack.append((child, due, boost))
                elif (lot := lot + due) >= 1:
                    lot -= 1
                    stack.append((child, 1.0, boost / due))

    def children(self, node: Node) -> list[Branch]:
        return self.weighed(self.casts(node) if node.cast is None else self.outcomes(node))

    def weighed(self, nodes: list[Node]) -> list[Branch]:
        self.budget.spend(len(nodes))
        branches = []
        for node in nodes:
            weight, slot, _, cards, *_, progress, _ = node
            rows = list(cards)
            for seat, indices in self.by_seat.items():
                key = (
                    seat,
                    cards[seat],
                    slot,
                    progress[indices[0]],
                    progress[indices[-1]],
                    progress[indices[len(indices) // 2]],
                )
                if key not in self._rows:
                    self._rows[key] = self.row(node, seat)
                rows[seat], factor = self._rows[key]
                weight *= factor
            if weight := weight and weight * self.deals.total(tuple(sorted(rows))):
                branches.append(Branch(weight, node, rows))
        return branches

    def row(self, node: Node, seat: int) -> tuple[int, float]:
        weights = self.deals.weights(node.cards[seat])
        for index in self.by_seat[seat]:
            factors = self.witnesses[index].weights(node.progress[index], node.slot)
            weights = tuple(map(float.__mul__, weights, factors))
        return self.deals.row(weights)

    def casts(self, node: Node) -> list[Node]:
        """Decide who was dealt a role that wakes in the slot."""
        wakers = self.wakers[node.slot] if node.slot < len(self.wakers) else None
        if wakers is None:
            return self.outcomes(node._replace(cast=self.plan.everyone))
        may = must = roles = 0
        for seat, waking in enumerate(wakers):
            if node.cards[seat] & waking:
                may |= 1 << seat
                must |= (not node.cards[seat] & ~waking) << seat
                roles |= waking
        most = sum(self.deals.copies[role] for role in members(roles)) - must.bit_count()
        called = any(turn.slot.index == node.slot for turn in node.copiers)
        nodes = []
        for cast, times in subsets(may & ~must, node.fresh, most):
            cast |= must
            cards = list(node.cards)
            for seat in members(may):
                cards[seat] &= wakers[seat] if cast >> seat & 1 else ~wakers[seat]
            slot, waking = (node.slot, cast) if cast or called else (node.slot + 1, None)
            nodes.append(
                Node(
                    node.chance * times, slot, waking, tuple(cards), *node[4:-1], node.fresh & ~cast
                )
            )
        return nodes

    def outcomes(self, node: Node) -> list[Node]:
        """Run the slot, and trace back each card that it needs something of."""
        places, nodes = len(self.unknown), []
        for chance, layout, located in self.layouts(node):
            scene = Scene(node.slot, node.cast or 0, node.copiers, node.traces, layout)
            for edge, times, fresh in self.edges(scene, node):
                mixture = edge.mixture
                ways = [(chance * times * mixture.chance, node.cards, located, edge.traces, fresh)]
                for card, roles in edge.needs:
                    ways = [
                        way for each in ways for way in self.narrowed(card, roles, places, *each)
                    ]
                progress = list(node.progress)
                for index, after in edge.heard:
                    progress[index] = after
                moved, still = (
                    ((mixture,), node.still) if mixture.moves else ((), (*node.still, mixture))
                )
                nodes += [
                    Node(
                        odds,
                        node.slot + 1,
                        None,
                        cards,
                        chain + moved,
                        still,
                        traces,
                        edge.copiers,
                        tuple(progress),
                        left,
                    )
                    for odds, cards, chain, traces, left in ways
                ]
        return nodes

    def narrowed(
        self,
        card: int,
        roles: int,
        places: int,
        chance: float,
        cards: tuple[int, ...],
        chain: Chain,
        traces: Traces,
        fresh: int,
    ) -> Iterator[tuple[float, tuple[int, ...], Chain, Traces, int]]:
        found = (
            [(1.0, card, chain, fresh)]
            if card < places
            else self.origins(chain, card - places, fresh)
        )
        for odds, origin, traced, left in found:
            if may_be := cards[origin] & roles:
                after = traces
                if card >= places and traces.face_up >> card & 1:
                    after = evolve(traces, face_up=traces.face_up ^ 1 << card | 1 << origin)
                yield (
                    chance * odds,
                    (*cards[:origin], may_be, *cards[origin + 1 :]),
                    traced,
                    after,
                    left,
                )

    def origins(self, chain: Chain, place: int, fresh: int) -> list[tuple[float, int, Chain, int]]:
        return list(origins(chain, place, fresh & ~(1 << place)))

    def layouts(self, node: Node) -> list[tuple[float, tuple[int, ...], Chain]]:
        """The interpreter must know where a card lies if it is face up, or may be copied."""
        wanted = node.traces.face_up
        if node.slot < len(self.wakers) and getattr(
            self.plan.slots[node.slot].part.owner, "copies", False
        ):
            wanted |= sum(1 << card for card, _ in node.traces.became)
        ways = [(node.chance, self.unknown, node.chain)]
        for card in members(wanted):
            ways = [
                (chance * odds, (*layout[:place], card, *layout[place + 1 :]), traced)
                for chance, layout, chain in ways
                for place in range(len(layout))
                for odds, origin, traced, _ in self.origins(chain, place, 0)
                if origin == card
            ]
        return ways

    def edges(self, scene: Scene, node: Node) -> list[tuple[Edge, int, int]]:
        if self._held > _MOST_HELD:
            self.forget()
        if scene not in self._runs:
            found = self.repertoire.runs(scene)
            if found is None:
                if self.random is None:
                    raise OverBudget
                found = list(some_runs(self.plan, scene, _SAMPLED_RUNS, self.random))
            present = 0
            for fact in (fact for run in found for fact in run.facts):
                present |= fact.witnesses
            self._runs[scene] = (found, present)
        found, present = self._runs[scene]
        heard = tuple(
            (i, node.progress[i]) for seat in members(present) for i in self.by_seat.get(seat, ())
        )
        key = (scene, heard, node.fresh)
        if key not in self._edges:
            # Charged whether the runs were remembered or not, so that no answer depends on that.
            self.budget.spend(2 * len(found))
            self._held += len(found)
            self._edges[key] = orbits(
                edges(self.plan, found, self.witnesses, heard, node.slot + 1), node.fresh
            )
        return self._edges[key]

    def forget(self) -> None:
        self._runs, self._edges, self._held = {}, {}, 0


def _leaves_a_trace(plan: Plan, slot: Slot) -> bool:
    """Whether the slot can matter to anyone but the player who takes it."""
    steps = list(syntax.walk(slot.part.steps))
    noted = any(term.relation == "viewed-or-moved" for term in plan.watched)
    return (
        slot.part.by == JOINT
        or bool(syntax.names_bound(slot.part.steps) & plan.kept)
        or any(not isinstance(s, _QUIET) or (noted and isinstance(s, syntax.View)) for s in steps)
    )
