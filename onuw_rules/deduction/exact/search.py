"""The tree of all nights that fit the witnesses."""

from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.deals import Deals, Row
from onuw_rules.deduction.exact.mixtures import Chain, Mixture, origins
from onuw_rules.deduction.exact.runs import Scene
from onuw_rules.deduction.exact.scenes import ProgressNumber, Scenes
from onuw_rules.deduction.exact.symmetry import subsets
from onuw_rules.deduction.roles import RoleSet, role_set
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.witness import Progress
from onuw_rules.engine.places import NOBODY, Card, Seat, Seats, has, members, only, set_of
from onuw_rules.engine.plan import Slot, Takers, Turn
from onuw_rules.engine.table import Layout, Traces


class Nights(NamedTuple):
    """Some nights so far. Their weight is `chance` times that of the deals that fit `cards`."""

    chance: float
    cards: tuple[RoleSet, ...]  # The roles that each card may be.
    chain: Chain
    traces: Traces
    alike: Seats  # Those that are still interchangeable.


class Node(NamedTuple):
    nights: Nights
    slot: int
    waking: Seats | None  # Who is yet to be woken in the slot, once that is decided.
    turns: tuple[Turn, ...]  # Those that are known of already.
    progress: tuple[ProgressNumber, ...]  # Each witness's.
    # The turns that moved nothing, each after so many that did. They let a night be played again.
    still: tuple[tuple[int, Mixture], ...]

    def with_card(self, card: Card, roles: RoleSet) -> "Node":
        cards = self.nights.cards
        nights = self.nights._replace(cards=(*cards[:card], roles, *cards[card + 1 :]))
        return self._replace(nights=nights)


class Branch(NamedTuple):
    """The weight is exact at a leaf. Above, it is the most that the leaves can weigh."""

    weight: float
    node: Node
    rows: list[Row]


class Search:
    """The `alike` seats are those that nothing tells apart."""

    def __init__(self, evidence: Evidence, budget: Budget, alike: Seats) -> None:
        plan, witnesses = evidence.plan, evidence.witnesses
        self.evidence, self.plan, self.witnesses = evidence, plan, witnesses
        self.budget, self.alike = budget, alike
        self.scenes = Scenes(plan, witnesses, budget)
        self.deals = Deals(plan, budget)
        self.places = len(plan.layout)
        self.wakers = [*map(evidence.wakers, plan.slots), None]
        self._speakers = [(seat, itemgetter(*at)) for seat, at in evidence.by_seat.items()]
        self._rows: dict[Hashable, tuple[Row, float]] = {}

    def root(self) -> list[Branch]:
        plan = self.plan
        cards = [role_set(plan, plan.deck)] * len(plan.deck)
        cards += [role_set(plan, [role]) for role in plan.brought]
        chance = 1 / self.deals.total(tuple(sorted(cards)))
        for witness in self.witnesses:
            cards[witness.seat] &= role_set(plan, witness.dealable())
        nights = Nights(chance, tuple(cards), (), plan.traces, self.alike)
        progress = tuple(self.scenes.number(Progress(each.start)) for each in self.witnesses)
        return self.weighed([Node(nights, 0, None, (), progress, ())])

    def leaves(self) -> Iterator[Branch]:
        # Each branch comes with its share of the whole tree, as if all its kin were alike.
        stack, done = [(branch, 1.0) for branch in self.root()], 0.0
        while stack:
            branch, share = stack.pop()
            node, below = branch.node, []
            if node.slot >= self.evidence.end:
                yield branch
            else:
                below = self.weighed(
                    self._wakings(node) if node.waking is None else self._outcomes(node)
                )
            if below:
                stack += [(each, share / len(below)) for each in below]
            else:
                self.budget.keep_pace(done := done + share)

    def weighed(self, nodes: list[Node]) -> list[Branch]:
        """Those that some deal fits."""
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

    def _row(self, node: Node, seat: Seat) -> tuple[Row, float]:
        weights = self.deals.weights(node.nights.cards[seat])
        for index in self.evidence.by_seat[seat]:
            progress = self.scenes.progress[node.progress[index]]
            factors = self.witnesses[index].weights(progress, node.slot)
            weights = tuple(map(float.__mul__, weights, factors))
        return self.deals.row(weights)

    def _wakings(self, node: Node) -> list[Node]:
        """Decide who was dealt a role that wakes in the slot."""
        (chance, before, chain, traces, alike), slot, _, turns, progress, still = node
        wakers = self.wakers[slot]
        if wakers is None:
            return self._outcomes(node._replace(waking=self.evidence.takers_of(slot)))
        may = must = NOBODY
        roles: RoleSet = 0
        for seat, waking in enumerate(wakers):
            if before[seat] & waking:
                may |= only(seat)
                roles |= waking
                if not before[seat] & ~waking:
                    must |= only(seat)
        most = sum(self.deals.copies[role] for role in members(roles)) - must.bit_count()
        has_copiers = bool(turns) and turns[0].slot == slot
        nodes = []
        for others, times in subsets(may & ~must, alike, most):
            waking, cards = must | others, list(before)
            for seat in members(may & ~must):
                cards[seat] &= wakers[seat] if has(waking, seat) else ~wakers[seat]
            nights = Nights(chance * times, tuple(cards), chain, traces, alike & ~waking)
            if waking or has_copiers:
                nodes.append(Node(nights, slot, waking, turns, progress, still))
            else:
                nodes.append(Node(nights, slot + 1, None, turns, progress, still))
        return nodes

    def _outcomes(self, node: Node) -> list[Node]:
        """Take a turn every way, and trace back each card that it needs something of."""
        nodes = []
        for layout, (chance, cards, chain, traces, alike) in self._layouts(node):
            scene = Scene(node.slot, node.waking or NOBODY, node.turns, traces, layout)
            for (ending, mixture), times, left, heard in self.scenes.exits(
                scene, node.progress, alike
            ):
                ways = [Nights(chance * times * mixture.chance, cards, chain, ending.traces, left)]
                for card, roles in ending.needs:
                    ways = [way for each in ways for way in self._narrowed(each, card, roles)]
                progress = list(node.progress)
                for index, number in heard:
                    progress[index] = number
                if mixture.moves:
                    ways = [way._replace(chain=(*way.chain, mixture)) for way in ways]
                still = node.still if mixture.moves else (*node.still, (len(chain), mixture))
                waking = NOBODY if ending.done == node.slot else None
                nodes += [
                    Node(way, ending.done, waking, ending.turns, tuple(progress), still)
                    for way in ways
                ]
        return nodes

    def _narrowed(self, nights: Nights, card: Card, roles: RoleSet) -> Iterator[Nights]:
        """The nights on which a card, numbered as in a run, is one of the roles."""
        chance, cards, chain, traces, alike = nights
        place = card - self.places
        own = [(1.0, card, chain, alike)]
        for odds, origin, traced, left in origins(chain, place, alike) if place >= 0 else own:
            if may_be := cards[origin] & roles:
                after = traces
                if place >= 0 and traces.speaks_of_cards:
                    after = traces.renumbered(card, origin)
                narrower = (*cards[:origin], may_be, *cards[origin + 1 :])
                yield Nights(chance * odds, narrower, traced, after, left)

    def _layouts(self, node: Node) -> list[tuple[Layout, Nights]]:
        """The loop must know where a card lies if it is face up, disguised or changed."""
        traces, slots = node.nights.traces, self.plan.slots
        wanted = traces.face_up | set_of(card for card, _ in traces.disguised)
        if node.slot < len(slots) and _heeds_changes(slots[node.slot]):
            wanted |= set_of(card for card, _ in traces.became + traces.overlaid)
        ways = [(tuple(range(self.places, 2 * self.places)), node.nights)]
        for card in members(wanted):
            ways = [
                (
                    (*layout[:place], card, *layout[place + 1 :]),
                    nights._replace(chance=nights.chance * odds, chain=traced),
                )
                for layout, nights in ways
                for place in range(self.places)
                for odds, origin, traced, _ in origins(nights.chain, place, NOBODY)
                if origin == card
            ]
        return ways


def _heeds_changes(slot: Slot) -> bool:
    """Whether the slot may go by what a card has become."""
    return bool(slot.effects.copies) or slot.effects.sees_through or slot.takers is Takers.BY_DAY
