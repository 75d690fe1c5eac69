"""The tree of all nights that fit the witnesses."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from attrs import evolve

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.deals import Deals
from onuw_rules.deduction.mixtures import Chain, origins
from onuw_rules.deduction.runs import Scene, role_bits
from onuw_rules.deduction.stage import Stage
from onuw_rules.deduction.symmetry import subsets
from onuw_rules.deduction.witnesses import Progress, Witness
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.schedule import JOINT, Slot
from onuw_rules.engine.table import Traces, members
from onuw_rules.language import syntax
from onuw_rules.language.model import Role

_QUIET = syntax.View | syntax.Meet | syntax.Learn | syntax.Pick | syntax.Block | syntax.If


class Nights(NamedTuple):
    """Some nights so far. Their weight is `chance` times that of the deals that fit `cards`."""

    chance: float
    cards: tuple[int, ...]  # The roles that each card may be, as bits.
    chain: Chain
    traces: Traces
    fresh: int  # The seats that are still interchangeable.


class Node(NamedTuple):
    nights: Nights
    slot: int
    cast: int | None  # Who is yet to be woken in the slot, once that is decided.
    turns: tuple[Turn, ...]  # Those that are known of already.
    progress: tuple[int, ...]  # Each witness's, by its number on the `Stage`.
    still: Chain  # The turns that moved nothing, kept so that a night can be played again.


class Branch(NamedTuple):
    """The weight is exact at a leaf. Above, it is a guess, and is 0 only if no leaf fits."""

    weight: float
    node: Node
    rows: list[int]


class Search:
    """With `whole`, it goes on to dawn after the last thing that the witnesses speak of."""

    def __init__(
        self, plan: Plan, witnesses: Sequence[Witness], budget: Budget, whole: bool, fresh: int
    ) -> None:
        self.plan, self.witnesses, self.budget, self.fresh = plan, witnesses, budget, fresh
        self.stage = Stage(plan, witnesses, budget)
        self.deals = Deals(plan, budget)
        self.places = len(plan.layout)
        heard = (last for w in witnesses for role in _dealable(w) for last in w.last_slots(role))
        self.end = max(len(plan.slots) * whole, max(heard, default=-1) + 1)
        self.wakers = [*map(self._wakers, plan.slots), None]
        self._speakers = [(seat, itemgetter(*at)) for seat, at in self.stage.by_seat.items()]
        self._rows: dict[Any, tuple[int, float]] = {}

    def root(self) -> list[Branch]:
        plan = self.plan
        cards = [role_bits(plan, plan.deck)] * len(plan.deck)
        cards += [role_bits(plan, [role]) for role in plan.brought]
        chance = 1 / self.deals.total(tuple(sorted(cards)))
        for witness in self.witnesses:
            cards[witness.seat] &= role_bits(plan, [*_dealable(witness)])
        nights = Nights(chance, tuple(cards), (), plan.traces, self.fresh)
        progress = tuple(self.stage.number(Progress(each.start)) for each in self.witnesses)
        return self._weighed([Node(nights, 0, None, (), progress, ())])

    def leaves(self) -> Iterator[Branch]:
        stack = self.root()
        while stack:
            branch = stack.pop()
            node = branch.node
            if node.slot >= self.end:
                yield branch
            else:
                stack += self._weighed(
                    self._casts(node) if node.cast is None else self._outcomes(node)
                )

    def _wakers(self, slot: Slot) -> list[int] | None:
        """By seat, the roles whose waking in the slot matters. None for a token's slot."""
        plan = self.plan
        if not isinstance(slot.part.owner, Role):
            return None
        roles = [role for role in plan.roles if slot.part in plan.parts(role)]
        if _leaves_a_trace(plan, slot):
            return [role_bits(plan, roles)] * plan.seats
        watched = [0] * plan.seats
        for witness in self.witnesses:
            watched[witness.seat] |= role_bits(plan, [r for r in roles if witness.watches(r, slot)])
        return watched

    def _weighed(self, nodes: list[Node]) -> list[Branch]:
        self.budget.spend(len(nodes))
        branches, known = [], self._rows
        for node in nodes:
            weight, rows = node.nights.chance, list(node.nights.cards)
            for seat, progress_of in self._speakers:
                key = (seat, rows[seat], node.slot, progress_of(node.progress))
                if key not in known:
                    known[key] = self._row(node, seat)
                rows[seat], factor = known[key]
                weight *= factor
            if weight := weight and weight * self.deals.total(tuple(sorted(rows))):
                branches.append(Branch(weight, node, rows))
        return branches

    def _row(self, node: Node, seat: int) -> tuple[int, float]:
        weights = self.deals.weights(node.nights.cards[seat])
        for index in self.stage.by_seat[seat]:
            progress = self.stage.progress[node.progress[index]]
            factors = self.witnesses[index].weights(progress, node.slot)
            weights = tuple(map(float.__mul__, weights, factors))
        return self.deals.row(weights)

    def _casts(self, node: Node) -> list[Node]:
        """Decide who was dealt a role that wakes in the slot."""
        (chance, before, chain, traces, fresh), slot, _, *rest = node
        wakers = self.wakers[slot]
        if wakers is None:
            return self._outcomes(node._replace(cast=self.plan.everyone))
        may = must = roles = 0
        for seat, waking in enumerate(wakers):
            if before[seat] & waking:
                may |= 1 << seat
                must |= (not before[seat] & ~waking) << seat
                roles |= waking
        most = sum(self.deals.copies[role] for role in members(roles)) - must.bit_count()
        called = bool(node.turns) and node.turns[0].slot.index == slot
        nodes = []
        for cast, times in subsets(may & ~must, fresh, most):
            cast |= must
            cards = list(before)
            for seat in members(may):
                cards[seat] &= wakers[seat] if cast >> seat & 1 else ~wakers[seat]
            nights = Nights(chance * times, tuple(cards), chain, traces, fresh & ~cast)
            moment = (slot, cast) if cast or called else (slot + 1, None)
            nodes.append(Node(nights, *moment, *rest))
        return nodes

    def _outcomes(self, node: Node) -> list[Node]:
        """Take a turn every way, and trace back each card that it needs something of."""
        nodes = []
        for layout, (chance, cards, chain, traces, fresh) in self._layouts(node):
            scene = Scene(node.slot, node.cast or 0, node.turns, traces, layout)
            for edge, times, left, heard in self.stage.edges(scene, node.progress, fresh):
                mixture = edge.mixture
                ways = [Nights(chance * times * mixture.chance, cards, chain, edge.traces, left)]
                for card, roles in edge.needs:
                    ways = [way for each in ways for way in self._narrowed(each, card, roles)]
                progress = list(node.progress)
                for index, number in heard:
                    progress[index] = number
                if mixture.moves:
                    ways = [way._replace(chain=(*way.chain, mixture)) for way in ways]
                still = node.still if mixture.moves else (*node.still, mixture)
                moment = (edge.done, 0 if edge.done == node.slot else None, edge.turns)
                nodes += [Node(way, *moment, tuple(progress), still) for way in ways]
        return nodes

    def _narrowed(self, nights: Nights, card: int, roles: int) -> Iterator[Nights]:
        """The nights on which a card, numbered as in a run, is one of the roles."""
        chance, cards, chain, traces, fresh = nights
        place = card - self.places
        own = [(1.0, card, chain, fresh)]
        for odds, origin, traced, left in origins(chain, place, fresh) if place >= 0 else own:
            if may_be := cards[origin] & roles:
                after = traces
                if place >= 0 and traces.face_up >> card & 1:
                    after = evolve(traces, face_up=traces.face_up ^ 1 << card | 1 << origin)
                narrower = (*cards[:origin], may_be, *cards[origin + 1 :])
                yield Nights(chance * odds, narrower, traced, after, left)

    def _layouts(self, node: Node) -> list[tuple[tuple[int, ...], Nights]]:
        """The interpreter must know where a card lies if it is face up, or may be copied."""
        traces, slots = node.nights.traces, self.plan.slots
        wanted = traces.face_up
        owner = slots[node.slot].part.owner if node.slot < len(slots) else None
        if isinstance(owner, Role) and owner.copies:
            wanted |= sum(1 << card for card, _ in traces.became)
        ways = [(tuple(range(self.places, 2 * self.places)), node.nights)]
        for card in members(wanted):
            ways = [
                (
                    (*layout[:place], card, *layout[place + 1 :]),
                    nights._replace(chance=nights.chance * odds, chain=traced),
                )
                for layout, nights in ways
                for place in range(self.places)
                for odds, origin, traced, _ in origins(nights.chain, place, 0)
                if origin == card
            ]
        return ways


def _dealable(witness: Witness) -> Iterator[Role]:
    weights = witness.weights(Progress(witness.start), 0)
    return (role for role, w in zip(witness.seating.plan.roles, weights, strict=True) if w)


def _leaves_a_trace(plan: Plan, slot: Slot) -> bool:
    """Whether the slot can matter to anyone but the player who takes it."""
    steps = list(syntax.walk(slot.part.steps))
    noted = any(term.relation == "viewed-or-moved" for term in plan.watched)
    return (
        slot.part.by == JOINT
        or bool(syntax.names_bound(slot.part.steps) & plan.kept)
        or any(not isinstance(s, _QUIET) or (noted and isinstance(s, syntax.View)) for s in steps)
    )
