"""Splitting a leaf of the search until it is plain who is what at dawn.

A leaf leaves open which card lies where. That is enough to add up odds place by place, but not
for a supposition or a change of side, which goes by several places at once.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from onuw_rules.deduction.exact.mixtures import origins
from onuw_rules.deduction.exact.search import Branch, Nights, Search
from onuw_rules.deduction.roles import RoleSet
from onuw_rules.deduction.sides import is_as_supposed, may_change_sides, sides
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import NOBODY, Card, Place, members, only
from onuw_rules.engine.table import Table
from onuw_rules.engine.targets import DEALT
from onuw_rules.files.givens import Trait

CardsAt = dict[Place, Card]


def fitting_leaves(search: Search) -> Iterator[Branch]:
    """The leaves of a search, cut down to the nights that are as supposed."""
    plan, supposed = search.plan, search.evidence.supposed
    if not supposed:
        yield from search.leaves()
        return
    splitter = Splitter(search)
    asks_of_ends = any(each.trait is not Trait.DEALT for each in supposed)
    for leaf in search.leaves():
        with_sides = asks_of_ends and may_change_sides(plan, leaf.node.nights.traces)
        for part, table in splitter.split(leaf, with_sides):
            ends = sides(plan, table)
            if all(is_as_supposed(plan, table, ends, each) for each in supposed):
                yield part


class Splitter:
    def __init__(self, search: Search) -> None:
        self.search, self.plan, self.supposed = search, search.plan, search.evidence.supposed
        at_dawn = self.plan.vote.at_dawn
        terms = at_dawn.terms if at_dawn else ()

        # The roles and tags that a change of side or a supposition asks about.
        self.words = {term.word for term in terms}
        self.words.update(at_dawn.evil.values() if at_dawn else ())
        for supposition in self.supposed:
            self.words |= supposition.words

        # Whether a change of side may go by a card that no player ends with.
        beyond_the_seats = {*self.plan.unseated, *self.plan.kept, "centre", "centre-cards"}
        self.reads_every_place = any(
            term.relation == DEALT or term.word in beyond_the_seats for term in terms
        )

        kinds: dict[Hashable, RoleSet] = defaultdict(int)
        for index, role in enumerate(self.plan.printed):
            kinds[self._kind(role)] |= only(index)
        self.kinds = list(kinds.values())  # Sets of roles that nothing here tells apart.

    def split(self, leaf: Branch, with_sides: bool) -> Iterator[tuple[Branch, Table]]:
        """Its parts, each with a table that stands for all of its nights.

        The parts settle all that is supposed and, `with_sides`, each player's side too.
        """
        plan = self.plan
        dealt_to: list[Place] = []  # Those whose first card matters.
        ending_at: list[Place] = []  # Those whose last card does.
        for supposition in self.supposed:
            if supposition.trait is Trait.DEALT:
                dealt_to += supposition.places
            else:
                ending_at += supposition.places
        if with_sides:
            ending_at += plan.layout if self.reads_every_place else range(plan.seats)

        places = list(dict.fromkeys(ending_at))
        for nights, cards_at in self._by_origin(leaf.node.nights, places, {}):
            # It does not matter where the other cards lie, nor which role of its kind a card is.
            others = (card for card in plan.layout if card not in cards_at.values())
            layout = tuple(cards_at[at] if at in cards_at else next(others) for at in plan.layout)
            cards = list(dict.fromkeys((*cards_at.values(), *dealt_to)))
            for part in self._by_kind(leaf, nights, cards):
                roles = (plan.printed[members(may_be)[0]] for may_be in part.node.nights.cards)
                yield part, Table(tuple(roles), layout, nights.traces)

    def _kind(self, role: RoleId) -> Hashable:
        """All that can matter of a role. One that may change sides is a kind by itself."""
        rules, piece = self.plan.vote.at_dawn, self.plan.roles[role]
        has_powers = rules and role in rules.role_powers
        return role if has_powers else (piece.team, piece.words & self.words)

    def _by_origin(
        self, nights: Nights, places: Sequence[Place], cards_at: CardsAt
    ) -> Iterator[tuple[Nights, CardsAt]]:
        """Each way in which the cards may have come to some places."""
        if not places:
            yield nights, cards_at
            return
        for odds, card, chain, _ in origins(nights.chain, places[0], NOBODY):
            traced = nights._replace(chance=nights.chance * odds, chain=chain)
            yield from self._by_origin(traced, places[1:], cards_at | {places[0]: card})

    def _by_kind(self, leaf: Branch, nights: Nights, cards: Sequence[Card]) -> list[Branch]:
        """Each way in which some cards may be of one kind each."""
        parts = self.search.weighed([leaf.node._replace(nights=nights)])
        for card in cards:
            may_be = nights.cards[card]
            ways = [kind & may_be for kind in self.kinds if kind & may_be]
            if len(ways) > 1:
                nodes = [part.node.with_card(card, way) for part in parts for way in ways]
                parts = self.search.weighed(nodes)
        return parts
