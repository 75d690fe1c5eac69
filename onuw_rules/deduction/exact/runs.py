"""Every way in which one turn of the night can go, found by running the loop with no deal.

A run does not know what earlier turns have moved. So with N places, it calls the card that lay at
place P when the turn began N + P, and the search traces that card back later if it has to. A number
below N is a card as in play, known by the place that it was dealt to.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from attrs import define, frozen

from onuw_rules.deduction.roles import RoleSet, every_role, role_set
from onuw_rules.engine.actor import CardFact
from onuw_rules.engine.facts import Data, Entry, Fact, Noticed, PlaceNames
from onuw_rules.engine.instruction import Lot
from onuw_rules.engine.night import IN_ORDER, Night, Runner
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Card, Cards, Place, Seats, members, only
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.table import Layout, Table, Traces
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.text import Message

_FEW_RUNS = 128


class Scene(NamedTuple):
    """The table at the start of a turn, as far as a run depends on it."""

    slot: int  # The one after the last is dawn.
    waking: Seats  # Those whose turns in the slot are to join `turns`.
    turns: tuple[Turn, ...]
    traces: Traces
    layout: Layout


class Run(NamedTuple):
    """One way in which a scene can go."""

    chance: float
    needs: dict[Card, RoleSet]  # The roles that each card must be among.
    shuffle: tuple[Place, ...]  # For each place, the place that its card came from.
    traces: Traces
    turns: tuple[Turn, ...]  # Those left.
    log: tuple[Entry, ...]


@frozen(eq=False)
class Unread(Fact):
    """Stands in for a fact that shows some cards. `read` makes it, from what they look like."""

    cards: tuple[Card, ...]
    read: Callable[[Sequence[RoleId]], Fact]

    kind = "unread"

    def data(self, names: PlaceNames) -> Data:
        raise TypeError("A card that has not been read cannot be told.")

    def describe(self, viewpoint: Viewpoint) -> Message:
        raise TypeError("A card that has not been read cannot be told.")


def runs(plan: Plan, scene: Scene, most: int) -> Sequence[Run] | None:
    """Every run of a scene, or None if there are more than `most`."""
    found = first_few_runs(plan, scene)
    if len(found) > _FEW_RUNS:
        found = tuple(islice(_every_run(plan, scene), most + 1))
    return found if len(found) <= most else None


@lru_cache(maxsize=512)  # The searches for one question come back to the same scenes.
def first_few_runs(plan: Plan, scene: Scene) -> tuple[Run, ...]:
    return tuple(islice(_every_run(plan, scene), _FEW_RUNS + 1))


@define
class _Decision:
    """A fork in a run: a choice, a lot, or whether a card is among some roles."""

    taken: int
    ways: int


def _every_run(plan: Plan, scene: Scene) -> Iterator[Run]:
    turns = scene.turns
    if scene.waking and scene.slot < len(plan.slots):
        joining = map(plan.slots[scene.slot].turn, members(scene.waking))
        turns = tuple(sorted(dict.fromkeys((*turns, *joining)), key=IN_ORDER))
    night = Night(Table((), scene.layout, scene.traces), turns)
    decisions: list[_Decision] = []
    while True:
        yield _BlindRunner(plan, night, scene.slot, decisions).play()
        # Like an odometer: the last decision that has another way to go takes it.
        while decisions and decisions[-1].taken + 1 == decisions[-1].ways:
            decisions.pop()
        if not decisions:
            return
        decisions[-1].taken += 1


@lru_cache(maxsize=1024)
def _in_the_deck(plan: Plan, roles: frozenset[RoleId]) -> tuple[RoleSet, int]:
    """The roles as a set, and how many cards have them."""
    return role_set(plan, roles), sum(role in roles for role in (*plan.deck, *plan.brought))


class _BlindRunner(Runner):
    """It answers every question, and decides what each card is, by following `decisions`."""

    def __init__(self, plan: Plan, night: Night, slot: int, decisions: list[_Decision]) -> None:
        super().__init__(plan, night)
        self.slot, self.decisions, self.decided = slot, decisions, 0
        self.needs: dict[Card, RoleSet] = {}

    def play(self) -> Run:
        before, chance = self.layout, 1.0
        while (turn := self.run()) and turn.question:
            moves = turn.question.moves
            if isinstance(turn.question, Lot):
                chances = turn.question.chances
                possible = [index for index, weight in enumerate(chances.weights) if weight]
                index = possible[self.decide(len(possible))]
                chance *= chances.odds(index)
            else:
                index = self.decide(len(moves))
                chance /= len(moves)
            self.answer(turn, moves[index])
        if self.slot == len(self.plan.slots):
            self.dawn()
        shuffle = tuple(map(before.index, self.layout))
        return Run(chance, self.needs, shuffle, self.traces, (*self.turns,), (*self.log,))

    def stops_before(self, turn: Turn) -> bool:
        # Stopping once something is decided keeps two players' choices from multiplying.
        return turn.slot != self.slot or (self.decided > 0 and turn.seat != self.seat)

    def decide(self, ways: int) -> int:
        """Which way to go at the next fork. At one that no run has come to yet, it is the first."""
        if self.decided == len(self.decisions):
            self.decisions.append(_Decision(0, ways))
        self.decided += 1
        return self.decisions[self.decided - 1].taken

    def among(self, roles: frozenset[RoleId], cards: Cards) -> Cards:
        """Decide which of the cards are among the roles, and note what each then has to be."""
        asked, copies = _in_the_deck(self.plan, roles)
        anything = every_role(self.plan)
        found = 0
        for card in members(cards):
            may_be = self.needs.get(card, anything)
            if not may_be & asked:
                continue
            must_be = not may_be & ~asked
            has_a_copy_left = found.bit_count() < copies
            if must_be or (has_a_copy_left and self.decide(2)):
                found |= only(card)
                self.needs[card] = may_be & asked
            else:
                self.needs[card] = may_be & ~asked
        return found

    def printed_on(self, card: Card) -> RoleId:
        return next(
            role for role in self.plan.printed if self.among(frozenset((role,)), only(card))
        )

    def convert(self, place: Place, role: RoleId, keeps_vote: bool = False) -> None:
        self._trace_back(place)
        super().convert(place, role, keeps_vote)

    def disguise(self, place: Place, role: RoleId) -> None:
        self._trace_back(place)
        super().disguise(place, role)

    def _trace_back(self, place: Place) -> None:
        """Have the search find out which card lies here. It traces only those in `needs`."""
        self.needs.setdefault(self.layout[place], every_role(self.plan))

    def show(self, place: Place, fact: CardFact) -> None:
        self.seen |= only(place)
        self._record_faces([place], lambda faces: fact(place, faces[place]))

    def notice(self) -> None:
        tokens, places = self.tokens_in_sight(), self.traces.face_up_places(self.layout)
        if places or tokens:
            self._record_faces(places, lambda faces: Noticed(tokens, (*sorted(faces.items()),)))

    def _record_faces(
        self, places: list[Place], fact: Callable[[dict[Place, RoleId]], Fact]
    ) -> None:
        """Record a fact that shows some cards. Unless a face is known, it is left `Unread`."""
        known = {place: role for place in places if (role := self.unusual_face(place))}
        unread = [place for place in places if place not in known]

        def read(faces: Sequence[RoleId]) -> Fact:
            return fact(known | dict(zip(unread, faces, strict=True)))

        cards = tuple(self.layout[place] for place in unread)
        self.record(Unread(cards, read) if cards else fact(known))
