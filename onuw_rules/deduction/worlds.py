"""Drawing whole nights from the leaves of a search, and playing them as games."""

from collections.abc import Callable, Iterable
from itertools import islice
from operator import attrgetter
from random import Random
from typing import NamedTuple

from attrs import evolve

from onuw_rules.deduction.runs import Run
from onuw_rules.deduction.search import Branch, Search
from onuw_rules.engine.menu import Words
from onuw_rules.engine.table import Table
from onuw_rules.game.game import Game, start
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating
from onuw_rules.language.model import Token


class World(NamedTuple):
    """The table as the search left it, and the runs that led there."""

    table: Table
    runs: list[Run]


def choose(leaves: Iterable[Branch], number: int, random: Random) -> list[Branch]:
    """Independent draws by weight, from a stream too long to keep."""
    leaves, total = iter(leaves), 0.0
    chosen: list[Branch] = []
    while batch := list(islice(leaves, 5000)):
        weights = [leaf.weight for leaf in batch]
        total += (weight := sum(weights))
        drawn = random.choices(batch, weights, k=number)
        pairs = zip(chosen or drawn, drawn, strict=True)
        chosen = [new if random.random() * total < weight else old for old, new in pairs]
    return chosen


def world(search: Search, leaf: Branch, random: Random) -> World:
    plan, node = search.plan, leaf.node
    dealt = tuple(plan.roles[role] for role in search.deals.draw(leaf.rows, random))
    runs = [mixture.draw(random) for mixture in node.nights.chain + node.still]
    layout = plan.layout
    for run in runs:
        layout = tuple(layout[source] for source in run.shuffle)
    return World(Table(dealt, layout, node.nights.traces), runs)


def played(
    seating: Seating, world: World, random: Random, go_on: Callable[[Game], Prompt | None]
) -> Game:
    """Play the world's night while `go_on` gives a prompt. What it leaves open goes by lot."""
    plan = seating.plan
    chosen: dict[tuple[int, int], list[Words]] = {}
    tops: dict[str, list[Token]] = {pile: [] for pile in plan.piles}
    for fact in sorted(
        (f for run in world.runs for f in run.facts), key=attrgetter("slot", "seat")
    ):
        if fact.kind == "chose":
            chosen.setdefault((fact.slot, fact.seat), []).append(fact.details[0])
        elif fact.kind == "drew":
            tops[fact.details[2]].append(fact.details[1])
    left = zip(tops.values(), world.table.traces.piles, strict=True)
    piles = tuple((*top, *random.sample(rest, len(rest))) for top, rest in left)
    game = start(seating, world.table.dealt, evolve(plan.traces, piles=piles))
    while game.phase == "night" and (prompt := go_on(game)):
        turn = next(
            t for t in game._night.turns if t.seat == prompt._seat and t.menu and not t.move
        )
        made = chosen.get(turn.order)
        game = game.act(
            prompt.player, seating.spelled(made.pop(0)) if made else random.choice(prompt.options)
        )
    return game
