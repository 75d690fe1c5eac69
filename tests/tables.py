"""Hypothesis strategies for tables: rules, a deck from any of the boxes, and a source of luck."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from house_strategies import STRANGER, sound_roles
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from tabletop import BOX, house_rules, names

from onuw_rules import Game, Rules

# Roles that each do something awkward, and `all-at-once`, which is the box made simultaneous.
HOUSE = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted((Path(__file__).parent / "engine" / "house").glob("*.yaml"))
}
AWKWARD = house_rules(HOUSE)
COPIERS = [id_ for id_, role in BOX._book.roles.items() if role.copies]


class Table(NamedTuple):
    rules: Rules
    deck: tuple[str, ...]
    seed: int

    @property
    def players(self):
        return names(len(self.deck) - 3)

    def deal(self):
        """A game, and the luck to play it with."""
        return Game.deal(self.players, self.deck, self.seed, self.rules), Random(self.seed)

    def arrange(self, cards, piles=None):
        deal = dict(zip(self.players, cards, strict=False))
        return Game.arrange(deal, cards[len(deal) :], self.rules, piles=piles)


@st.composite
def tables(draw, rulesets=("box", "all-at-once"), most=7):
    seed = draw(st.integers(0, 2**32))
    rng = Random(seed)  # Hypothesis would favour the first few roles of a list.
    rules, deck = AWKWARD, []
    if rng.random() < 0.2:
        rules, deck = house_rules(HOUSE | {STRANGER: draw(sound_roles())}), [STRANGER] * 2
    options = {option: rng.random() < 0.5 for option in BOX.options}
    rules = rules.variant(rng.choice(rulesets), options)
    deck += [copier for copier in COPIERS if rng.random() < 0.3]
    pool = rng.sample(sorted((rules if rng.random() < 0.5 else BOX)._book.roles), 10)
    size = 3 + rng.randint(3, most)
    return Table(rules, tuple(deck + rng.choices(pool, k=size - len(deck))), seed)


def for_tables(examples=60, **kinds):
    """Run a test on many tables. Each grows from one seed, so shrinking would gain nothing."""
    quick = settings(max_examples=examples, phases=[Phase.generate])
    return lambda test: quick(given(tables(**kinds))(test))
