"""Every way in which one turn of the night can go, found by running the interpreter blind.

In a run, a number below the number of places is a card as in play. A higher one stands for
whichever card lay at a place when the turn began.
"""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from onuw_rules.engine.menu import Menu, Move
from onuw_rules.engine.night import Runner
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.table import Fact, Traces, members
from onuw_rules.language.model import Role, Token

_MOST_REMEMBERED = 30_000


class Scene(NamedTuple):
    """All that a run depends on. The slot after the last is dawn."""

    slot: int
    cast: int  # The seats whose turns in the slot are to join `turns`.
    turns: tuple[Turn, ...]
    traces: Traces
    layout: tuple[int, ...]


class Run(NamedTuple):
    chance: float
    needs: dict[int, int]  # The roles that each card must be among, as bits.
    shuffle: tuple[int, ...]  # For each place, the place that its card came from.
    traces: Traces
    turns: tuple[Turn, ...]  # Those left.
    facts: tuple[Fact, ...]  # A "chose" has its `Move` for its last detail.


def role_bits(plan: Plan, roles: Container[Role]) -> int:
    return sum(1 << index for index, role in enumerate(plan.roles) if role in roles)


@lru_cache(maxsize=1024)
def _in_the_deck(plan: Plan, roles: frozenset[Role]) -> tuple[int, int]:
    """The roles as bits, and how many cards have them."""
    return role_bits(plan, roles), sum(role in roles for role in (*plan.deck, *plan.brought))


def runs(plan: Plan, scene: Scene) -> Iterator[Run]:
    decisions: list[list[int]] = []
    while True:
        yield _Blind(plan, scene, decisions).play(scene)
        # Like an odometer: the last decision that has another way to go takes it.
        while decisions and decisions[-1][0] + 1 == decisions[-1][1]:
            decisions.pop()
        if not decisions:
            return
        decisions[-1][0] += 1


class _Blind(Runner):
    """Follows `decisions`, each a way taken and the number of ways, and adds to them."""

    def __init__(self, plan: Plan, scene: Scene, decisions: list[list[int]]) -> None:
        super().__init__(plan, (), scene.layout, scene.traces, [*scene.turns])
        self.decisions, self.decided = decisions, 0
        self.chance = 1.0
        self.needs: dict[int, int] = {}
        self.choose = self.pick

    def play(self, scene: Scene) -> Run:
        plan = self.plan
        if scene.slot == len(plan.slots):
            self.dawn()
        else:
            slot = plan.slots[scene.slot]
            self.call = slot.call
            self.turns += [t for seat in members(scene.cast) for t in plan.turns([slot.part], seat)]
            self.turns[:] = sorted(dict.fromkeys(self.turns), key=attrgetter("order"))
            # Stopping once something is decided keeps two players' choices from multiplying.
            while (
                self.turns
                and self.turns[0].slot is slot
                and (not self.decided or self.turns[0].seat == self.seat)
            ):
                self.take(self.turns.pop(0), None)
        shuffle = tuple(map(scene.layout.index, self.layout))
        return Run(self.chance, self.needs, shuffle, self.traces, (*self.turns,), (*self.log,))

    def decide(self, ways: int) -> int:
        if self.decided == len(self.decisions):
            self.decisions.append([0, ways])
        self.decided += 1
        return self.decisions[self.decided - 1][0]

    def pick(self, menu: Menu) -> Move:
        self.chance /= len(menu.moves)
        move = menu.moves[self.decide(len(menu.moves))]
        self.record("chose", move.words, move)
        return move

    def draw(self, pile: tuple[Token, ...]) -> int:
        self.chance /= len(pile)
        return self.decide(len(pile))

    def among(self, roles: frozenset[Role], cards: int) -> int:
        plan = self.plan
        (asked, copies), every = _in_the_deck(plan, roles), (1 << len(plan.roles)) - 1
        found = 0
        for card in members(cards):
            may_be = self.needs.get(card, every)
            spare = found.bit_count() < copies
            if may_be & asked and (not may_be & ~asked or (spare and self.decide(2))):
                found |= 1 << card
                self.needs[card] = may_be & asked
            elif may_be & asked:
                self.needs[card] = may_be & ~asked
        return found


class Repertoire:
    """The runs of a plan's scenes, which all searches share."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.size = plan, 0
        self.known: dict[Scene, list[Run]] = {}

    def runs(self, scene: Scene, most: int) -> list[Run] | None:
        """None if there are more than so many."""
        found = self.known.get(scene)
        if found is None:
            found = list(islice(runs(self.plan, scene), most + 1))
            if len(found) <= most:
                if self.size > _MOST_REMEMBERED:
                    self.known, self.size = {}, 0
                self.known[scene] = found
                self.size += len(found)
        return found if len(found) <= most else None
