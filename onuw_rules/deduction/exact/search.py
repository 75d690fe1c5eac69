"""The tree of all nights that fit the witnesses.

Each slot forks twice: first by who was dealt a role that wakes in it, and then by how each of their
turns goes.
"""

from collections.abc import Hashable, Iterator
from operator import itemgetter
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.deals import Deals, Row
from onuw_rules.deduction.exact.mixtures import Chain, Mixture, origins
from onuw_rules.deduction.exact.runs import Scene
from onuw_rules.deduction.exact.scenes import Exit, ProgressNumber, Scenes
from onuw_rules.deduction.exact.symmetry import subsets
from onuw_rules.deduction.roles import RoleSet, before_the_deal, role_set
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.witness import Progress
from onuw_rules.engine.places import NOBODY, Card, Cards, Seat, Seats, has, members, only, set_of
from onuw_rules.engine.plan import Slot, Takers, Turn
from onuw_rules.engine.table import Layout, Traces


class Nights(NamedTuple):
    """Some nights so far. Their weight is `chance` times that of the deals that fit `cards`."""

    chance: float
    cards: tuple[RoleSet, ...]  # The roles that each card may be.
    chain: Chain
    traces: Traces
    alike: Seats  # The seats that nothing has told apart yet.


class Node(NamedTuple):
    """Some nights, and how far they have come."""

    nights: Nights
    slot: int
    waking: Seats | None  # Who is yet to be woken in the slot, once that is decided.
    turns: tuple[Turn, ...]  # Those that are known of already.
    progress: tuple[ProgressNumber, ...]  # Each witness's.
    # The turns that moved no card, each with the length of the chain at the time. They are kept
    # only so that a night can be played again.
    motionless: tuple[tuple[int, Mixture], ...]

    def with_card(self, card: Card, roles: RoleSet) -> "Node":
        cards = self.nights.cards
        nights = self.nights._replace(cards=(*cards[:card], roles, *cards[card + 1 :]))
        return self._replace(nights=nights)


class Branch(NamedTuple):
    """The weight is exact at a leaf. Above, it is the most that the leaves can weigh."""

    weight: float
    node: Node
    rows: list[Row]  # For each card, the roles that it may be, weighted by its witnesses.


class Search:
    """One of the `alike` seats stands for them all. Give none to tell every seat apart."""

    def __init__(self, evidence: Evidence, budget: Budget, alike: Seats) -> None:
        plan, witnesses = evidence.plan, evidence.witnesses
        self.evidence, self.plan, self.witnesses = evidence, plan, witnesses
        self.budget, self.alike = budget, alike
        self.scenes = Scenes(plan, witnesses, budget)
        self.deals = Deals(plan, budget)
        self.places = len(plan.layout)
        self.waking_roles = [*map(evidence.waking_roles, plan.slots), None]  # The last is dawn.
        # Each seat that has witnesses, with what picks their progress out of a node's.
        self._witnessed_seats = [(seat, itemgetter(*at)) for seat, at in evidence.by_seat.items()]
        self._rows: dict[Hashable, tuple[Row, float]] = {}

    def _root(self) -> list[Branch]:
        plan = self.plan
        cards = before_the_deal(plan)
        chance = 1 / self.deals.total(tuple(sorted(cards)))
        for witness in self.witnesses:
            cards[witness.seat] &= role_set(plan, witness.possible_roles())
        nights = Nights(chance, tuple(cards), (), plan.traces, self.alike)
        progress = tuple(self.scenes.number(Progress(each.start)) for each in self.witnesses)
        return self.weighed([Node(nights, 0, None, (), progress, ())])

    def leaves(self) -> Iterator[Branch]:
        """Go through the tree, depth first. It raises `OverBudget` if that would take too long."""
        # To judge the pace, each branch's share of the tree is split evenly among those below it.
        stack = [(branch, 1.0) for branch in self._root()]
        share_done = 0.0
        while stack:
            branch, share = stack.pop()
            node, below = branch.node, []
            if node.slot >= self.evidence.end:
                yield branch
            elif node.waking is None:
                below = self.weighed(self._wakings(node))
            else:
                below = self.weighed(self._outcomes(node))
            if below:
                stack += [(each, share / len(below)) for each in below]
            else:
                share_done += share
                self.budget.keep_pace(share_done)

    def weighed(self, nodes: list[Node]) -> list[Branch]:
        """Weigh some nodes. Returns a branch for each that some deal fits."""
        self.budget.spend(len(nodes))
        branches, known = [], self._rows
        for node in nodes:
            weight, rows = node.nights.chance, list(node.nights.cards)
            for seat, progress_of in self._witnessed_seats:
                key = (seat, rows[seat], node.slot, progress_of(node.progress))
                if key not in known:
                    known[key] = self._row(node, seat)
                rows[seat], factor = known[key]
                weight *= factor
            if weight:
                weight *= self.deals.total(tuple(sorted(rows)))
            if weight:
                branches.append(Branch(weight, node, rows))
        return branches

    def _row(self, node: Node, seat: Seat) -> tuple[Row, float]:
        """The row of the card that was dealt to a seat, and a factor to multiply it by."""
        weights = self.deals.weights(node.nights.cards[seat])
        for index in self.evidence.by_seat[seat]:
            progress = self.scenes.progress[node.progress[index]]
            factors = self.witnesses[index].weights(progress, node.slot)
            weights = tuple(map(float.__mul__, weights, factors))
        return self.deals.row(weights)

    def _wakings(self, node: Node) -> list[Node]:
        """Decide, every way, who was dealt a role that wakes in the slot."""
        nights, slot, _, turns, progress, motionless = node
        chance, before, chain, traces, alike = nights
        waking_roles = self.waking_roles[slot]
        if waking_roles is None:
            return self._outcomes(node._replace(waking=self.evidence.takers_of(slot)))

        may_wake = must_wake = NOBODY
        roles: RoleSet = 0
        for seat, its_roles in enumerate(waking_roles):
            if before[seat] & its_roles:
                may_wake |= only(seat)
                roles |= its_roles
                if not before[seat] & ~its_roles:
                    must_wake |= only(seat)
        undecided = may_wake & ~must_wake
        spare = sum(self.deals.copies[role] for role in members(roles)) - must_wake.bit_count()

        has_copiers = bool(turns) and turns[0].slot == slot
        nodes = []
        for others, times in subsets(undecided, alike, spare):
            waking, cards = must_wake | others, list(before)
            for seat in members(undecided):
                cards[seat] &= waking_roles[seat] if has(waking, seat) else ~waking_roles[seat]
            after = Nights(chance * times, tuple(cards), chain, traces, alike & ~waking)
            if waking or has_copiers:
                nodes.append(Node(after, slot, waking, turns, progress, motionless))
            else:
                nodes.append(Node(after, slot + 1, None, turns, progress, motionless))
        return nodes

    def _outcomes(self, node: Node) -> list[Node]:
        """Take the next turn every way that the witnesses allow."""
        nodes = []
        for layout, nights in self._layouts(node):
            scene = Scene(node.slot, node.waking or NOBODY, node.turns, nights.traces, layout)
            for way_out in self.scenes.exits(scene, node.progress, nights.alike):
                nodes += self._after(node, nights, way_out)
        return nodes

    def _after(self, node: Node, nights: Nights, way_out: Exit) -> list[Node]:
        """Leave a scene by one exit, and trace back each card that it needs something of."""
        (ending, mixture), times, alike, new_progress = way_out
        chance = nights.chance * times * mixture.chance
        ways = [Nights(chance, nights.cards, nights.chain, ending.traces, alike)]
        for card, roles in ending.needs:
            ways = [way for each in ways for way in self._narrowed(each, card, roles)]
        if not ways:
            return []

        progress = list(node.progress)
        for index, number in new_progress:
            progress[index] = number
        motionless = node.motionless
        if mixture.moves_cards:
            ways = [way._replace(chain=(*way.chain, mixture)) for way in ways]
        else:
            motionless += ((len(nights.chain), mixture),)
        # If the slot goes on, all who wake in it have their turns already.
        waking = NOBODY if ending.slots_done == node.slot else None
        return [
            Node(way, ending.slots_done, waking, ending.turns, tuple(progress), motionless)
            for way in ways
        ]

    def _narrowed(self, nights: Nights, card: Card, roles: RoleSet) -> Iterator[Nights]:
        """The nights on which a card, numbered as in a run, is one of the roles."""
        chance, cards, chain, traces, alike = nights
        needs_tracing = card >= self.places
        as_it_is = [(1.0, card, chain, alike)]
        ways = origins(chain, card - self.places, alike) if needs_tracing else as_it_is
        for odds, origin, traced, still_alike in ways:
            if may_be := cards[origin] & roles:
                after = traces
                if needs_tracing and traces.speaks_of_cards:
                    after = traces.renumbered(card, origin)
                narrower = (*cards[:origin], may_be, *cards[origin + 1 :])
                yield Nights(chance * odds, narrower, traced, after, still_alike)

    def _layouts(self, node: Node) -> list[tuple[Layout, Nights]]:
        """The layouts to start a run from, each with the nights that have it."""
        all_unknown = tuple(range(self.places, 2 * self.places))
        ways = [(all_unknown, node.nights)]
        for card in members(self._cards_to_find(node)):
            ways = [way for layout, nights in ways for way in self._placed(card, layout, nights)]
        return ways

    def _cards_to_find(self, node: Node) -> Cards:
        """The cards whose whereabouts a run has to know. Any other is known only by its place."""
        traces, slots = node.nights.traces, self.plan.slots
        cards = traces.face_up | set_of(card for card, _ in traces.disguised)
        if node.slot < len(slots) and _heeds_changes(slots[node.slot]):
            cards |= set_of(card for card, _ in traces.became + traces.overlaid)
            if _changes_the_card_dealt(slots[node.slot]):
                # They may come upon it later in the same turn. A card has its first seat's number.
                under_way = set_of(turn.seat for turn in node.turns if turn.slot == node.slot)
                cards |= (node.waking or NOBODY) | under_way
        return cards

    def _placed(
        self, card: Card, layout: Layout, nights: Nights
    ) -> Iterator[tuple[Layout, Nights]]:
        """Put a card into the layout at each place to which it may have come."""
        for place in range(self.places):
            for odds, origin, traced, _ in origins(nights.chain, place, NOBODY):
                if origin == card:
                    placed = (*layout[:place], card, *layout[place + 1 :])
                    yield placed, nights._replace(chance=nights.chance * odds, chain=traced)


def _heeds_changes(slot: Slot) -> bool:
    """Whether the slot may go by what a card has become."""
    return bool(slot.effects.copies) or slot.effects.sees_through or slot.takers is Takers.BY_DAY


def _changes_the_card_dealt(slot: Slot) -> bool:
    """Whether its players may change the card that they were dealt, wherever it has gone."""
    return slot.effects.alters_the_player and slot.takers is not Takers.BY_DAY
