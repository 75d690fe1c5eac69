"""Drawing whole nights from the leaves of a search or from guesses, and playing them as games."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from onuw_rules.deduction.exact.search import Branch, Search
from onuw_rules.deduction.sampled.guesses import Guess
from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Chose, Entry, Words
from onuw_rules.engine.instructions.gifts import Drew
from onuw_rules.engine.pieces import PileId, TokenId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.table import Table
from onuw_rules.game.game import Game, start
from onuw_rules.game.luck import NO_LUCK, Luck, drawer_of
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating

_LEAST_KEPT = 500  # Guesses.
_BATCH = 5000  # Leaves.


class World(NamedTuple):
    """The table as the search left it, and what happened on the way there."""

    table: Table
    log: Sequence[Entry]


class Reservoir:
    """Weighted guesses to draw from. It keeps no more than it needs for so many draws."""

    def __init__(self, draws: int, random: Random) -> None:
        self.most, self.random = max(_LEAST_KEPT, 2 * draws), random
        self.worlds: list[World] = []
        self.running_weights: list[float] = []

    def add(self, guess: Guess, weight: float) -> None:
        total = weight + (self.running_weights[-1] if self.worlds else 0.0)
        self.worlds.append(World(guess.table, guess.log))
        self.running_weights.append(total)
        if len(self.worlds) > 2 * self.most:  # Fewer, of equal weight, then stand for them all.
            self.worlds = [self.draw() for _ in range(self.most)]
            self.running_weights = [total * (n + 1) / self.most for n in range(self.most)]

    def draw(self) -> World:
        return self.random.choices(self.worlds, cum_weights=self.running_weights)[0]


def draw_leaves(leaves: Iterable[Branch], number: int, random: Random) -> list[Branch]:
    """Independent draws by weight, from a stream too long to keep."""
    leaves, total = iter(leaves), 0.0
    chosen: list[Branch] = []
    while batch := list(islice(leaves, _BATCH)):
        weights = [leaf.weight for leaf in batch]
        weight = sum(weights)
        total += weight
        drawn = random.choices(batch, weights, k=number)
        # Each draw so far gives way to one from this batch, by the batch's share of the weight.
        pairs = zip(chosen or drawn, drawn, strict=True)
        chosen = [new if random.random() * total < weight else old for old, new in pairs]
    return chosen


def world_in(search: Search, leaf: Branch, random: Random) -> World:
    """Draw one of the nights that a leaf stands for."""
    plan, node = search.plan, leaf.node
    dealt = tuple(plan.printed[role] for role in search.deals.draw(leaf.rows, random))
    mixtures = list(node.nights.chain)
    for moves_before, mixture in reversed(node.motionless):
        mixtures.insert(moves_before, mixture)
    runs = [mixture.draw(random) for mixture in mixtures]
    layout = plan.layout
    for run in runs:
        layout = tuple(layout[source] for source in run.shuffle)
    log = [entry for run in runs for entry in run.log]
    return World(Table(dealt, layout, node.nights.traces), log)


def played(
    seating: Seating, world: World, random: Random, go_on: Callable[[Game], Prompt | None]
) -> Game:
    """Play the world's night while `go_on` gives a prompt. What it leaves open goes by lot."""
    plan = seating.plan
    chosen: dict[tuple[int, Seat | None], list[Words]] = {}  # By slot and seat.
    tops: dict[PileId, list[TokenId]] = {pile: [] for pile in plan.piles}
    luck = fresh_luck(plan, random)
    for occasion, fact in world.log:
        if isinstance(fact, Chose):
            chosen.setdefault((occasion.slot, occasion.seat), []).append(fact.words)
        elif isinstance(fact, Rolled):
            luck = luck.with_more(drawer_of(occasion), seating.spelled(fact.words))
        elif isinstance(fact, Drew):
            tops[fact.pile].append(fact.token)
    left = zip(tops.values(), world.table.traces.piles, strict=True)
    piles = [(*top, *random.sample(rest, len(rest))) for top, rest in left]
    game = start(seating, plan.laid_out(world.table.dealt[: len(plan.deck)], piles), luck)
    while prompt := go_on(game):
        made = chosen.get((game._night.waiting(prompt._seat).slot, prompt._seat))
        choice = seating.spelled(made.pop(0)) if made else random.choice(prompt.options)
        game = game.act(prompt.player, choice)
    return game


def fresh_luck(plan: Plan, random: Random) -> Luck:
    return Luck(str(random.getrandbits(64))) if plan.by_chance else NO_LUCK


def next_at_night(game: Game) -> Prompt | None:
    return game.prompts[0] if game.phase == "night" else None
