"""Nights played by lot, for when there are too many to search.

The deal and the choices lean towards what the witnesses say, and each night's weight undoes the
lean. So the guesses weigh, on average, what all the leaves of the search do.
"""

from collections.abc import Iterator
from math import prod
from random import Random

from onuw_rules.deduction.mixtures import Mixture
from onuw_rules.deduction.runs import Run
from onuw_rules.deduction.search import Branch, Nights, Search
from onuw_rules.deduction.witnesses import Progress
from onuw_rules.engine.dusk import dusk_of
from onuw_rules.engine.menu import Menu, Move
from onuw_rules.engine.night import Runner
from onuw_rules.engine.table import Fact
from onuw_rules.language.model import Token


def cost(search: Search) -> int:
    """The steps that a guess is worth."""
    return 2 * search.places


def guesses(search: Search, number: int, random: Random) -> Iterator[Branch]:
    """Those of so many guesses that fit."""
    leanings: dict[object, list[Move]] = {}
    if not (root := search.root()):
        return
    deals, (_, node, rows) = search.deals, root[0]
    leans = [[*deals.weights(row)] for row in rows]
    for card, role in {hunch for witness in search.witnesses for hunch in witness.hunches()}:
        leans[card][role] *= search.places
    rows = [deals.row(tuple(lean))[0] for lean in leans]
    total = node.nights.chance * deals.total(tuple(sorted(rows)))
    for _ in range(number):
        search.budget.spend(cost(search))
        roles = deals.draw(rows, random)
        night = _Guess(search, roles, random, leanings)
        lean = prod(deals.weights(row)[role] for row, role in zip(rows, roles, strict=True))
        if chance := night.play():
            run = Run(1.0, {}, night.layout, night.traces, (), (*night.log,))
            cards = [1 << role for role in roles]
            nights = Nights(1.0, (*cards,), (Mixture([run]),), night.traces, 0)
            yield Branch(total * chance / lean / number, node._replace(nights=nights), cards)


class _Guess(Runner):
    def __init__(
        self, search: Search, roles: list[int], random: Random, leanings: dict[object, list[Move]]
    ) -> None:
        plan = search.plan
        dealt = tuple(plan.roles[role] for role in roles)
        super().__init__(plan, dealt, plan.layout, plan.traces, dusk_of(plan).first_turns(dealt))
        self.search, self.roles, self.random, self.leanings = search, roles, random, leanings
        self.progress = [Progress(witness.start) for witness in search.witnesses]
        self.chance, self.heard = 1.0, 0
        self.choose = self.pick

    def play(self) -> float:
        """The weight that the witnesses give the night, over the lean of its choices."""
        end = self.search.end
        while self.turns and self.turns[0].slot.index < end:
            turn = self.turns.pop(0)
            self.call = turn.slot.call
            self.slot, self.seat = turn.slot, turn.seat
            self.owner, self.company = turn.owner, turn.company
            self.take(turn, turn.menu and self.pick(turn.menu))
            if not self.hear():
                return 0.0
        if end > len(self.plan.slots):
            self.dawn()
            self.hear()
        return self.chance * prod(self.weight(index, end) for index in range(len(self.progress)))

    def weight(self, index: int, done: int) -> float:
        witness = self.search.witnesses[index]
        return witness.weights(self.progress[index], done)[self.roles[witness.seat]]

    def hear(self) -> bool:
        """Tell the witnesses what is new. Can the night still fit?"""
        fits = True
        for fact in self.log[self.heard :]:
            for index, witness in enumerate(self.search.witnesses):
                if fact.witnesses >> witness.seat & 1:
                    self.progress[index] = witness.step(self.progress[index], fact, self.dealt)
                    fits = fits and bool(self.weight(index, 0))
        self.heard = len(self.log)
        return fits

    def draw(self, pile: tuple[Token, ...]) -> int:
        return self.random.randrange(len(pile))

    def pick(self, menu: Menu) -> Move:
        """Take what the player says that they took: always or, if they may lie, half the time."""
        moves, said, trusted = menu.moves, [], 0.0
        if indices := self.search.stage.by_seat.get(self.seat):
            self.hear()
            witness, progress = self.search.witnesses[indices[0]], self.progress[indices[0]]
            key = (indices[0], progress, menu, self.slot)
            if key not in self.leanings:
                self.leanings[key] = [
                    move
                    for move in moves
                    if witness.step(progress, self.chose(move), self.dealt).state is not None
                ]
            may_lie = witness.weights(progress._replace(state=None), 0)[self.roles[self.seat]]
            if said := self.leanings[key]:
                trusted = 0.5 if may_lie else 1.0
        move = self.random.choice(said if self.random.random() < trusted else moves)
        if trusted:
            self.chance /= 1 - trusted + trusted * (move in said) * len(moves) / len(said)
        self.log.append(self.chose(move))
        return move

    def chose(self, move: Move) -> Fact:
        who = (self.call, self.slot.index, self.seat, self.owner, self.company)
        return Fact("chose", *who, (move.words, move))
