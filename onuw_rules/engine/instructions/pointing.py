"""Pointing at places. Which of them are legal follows from what will be done there."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import Chose, Noticed, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Move, effects_of
from onuw_rules.engine.instructions.choices import Choice
from onuw_rules.engine.pieces import CARD, FamilyId
from onuw_rules.engine.places import NOBODY, Place, Places, members, set_of
from onuw_rules.engine.reach import Reach
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.targets import PICKED, Term

Selection = tuple[tuple[Place, ...], tuple[Place, ...]]  # The places picked, and all acted on.


class Spread(Enum):
    """How the targets make up the places that are acted on."""

    GROUPS = auto()  # Each target stands for one place or more, and no two overlap.
    SINGLES = auto()  # Each stands for exactly one.
    RING = auto()  # Together they stand for two or more, whatever each does.
    RING_BACKWARDS = auto()


class Barrier(NamedTuple):
    """Places that cannot be pointed at. `kind` says why, and is the kind of the refusal."""

    kind: str
    places: Places
    family: FamilyId | None = None


class Point(Choice):
    """Point at some targets, and run `actions` with those places as `actor.here`."""

    targets: tuple[str, ...]
    actions: Instructions
    except_: tuple[str, ...] = ()  # Places that may not be picked.
    name: str = ""  # For the places that are picked or, if none is, for them all.
    spread: Spread = Spread.GROUPS

    def derive(self) -> None:
        super().derive()
        self.picks = [target for target in self.targets if target in PICKED]
        self.is_ring = self.spread in (Spread.RING, Spread.RING_BACKWARDS)
        self.there = there = effects_of(self.actions)  # What is done at the places.
        # Only a player can be alerted or hold a token.
        with_tokens = there.gives or there.draws or set(there.handles) - {CARD}
        self.needs_players = bool(there.alerts or with_tokens)

    @property
    def ignores_seat_order(self) -> bool:
        is_a_pair = self.spread is Spread.SINGLES and len(self.targets) == 2
        return is_a_pair or not self.there.moves

    def effects(self) -> Effects:
        return Effects(
            tells=(Chose,) if self.picks else (),
            binds=(self.name,) if self.name else (),
            mentions=mentions(map(Term, self.opening_words()), self.origin.where),
        )

    def inner(self) -> Instructions:
        return self.actions

    def opening_words(self) -> tuple[str, ...]:
        return self.targets + self.except_

    def openings(self, reach: Reach, labels: Words, after: Instructions) -> Iterator[Move]:
        if not set(self.there.draws).isdisjoint(reach.empty_piles):
            return
        looks_again = reach.setup.has_sights and self.there.alters_the_table
        then = (*self.actions, _NOTICE, *after) if looks_again else self.actions + after
        barred = NOBODY
        for barrier in self.barriers(reach):
            barred |= barrier.places
        spans = self._spans(reach, barred)
        if self.is_ring:
            yield from self._rings(spans, labels, then)
            return
        barred |= self.excepted(reach)
        for picked, move in _every_move(self, spans, labels, then):
            if not picked & barred:
                yield move

    def excepted(self, reach: Reach) -> Places:
        """The places that the step itself does not let the player pick."""
        places = NOBODY
        for word in self.except_:
            places |= reach.places(word) or NOBODY
        return places

    def barriers(self, reach: Reach) -> Iterator[Barrier]:
        """Every reason why some places cannot be acted on, the most telling first."""
        setup, there = reach.setup, self.there
        if self.needs_players:
            yield Barrier("not-a-player", ~setup.everyone)
        for family, holders in zip(setup.families, reach.in_sight, strict=True):
            if not family.in_sight:
                continue
            given = _families_given(self, setup)
            if holders and not given.union(there.handles).isdisjoint(family.locks):
                yield Barrier("locked", holders, family.id)
            if family.id in given:
                yield Barrier("taken", holders, family.id)
            elif family.id in there.looks_at:
                yield Barrier("nothing-there", ~holders, family.id)

    def _spans(self, reach: Reach, barred: Places) -> tuple[Places, ...]:
        """The places of each target. One that is not picked goes round those that are barred."""
        spans = []
        for target in self.targets:
            places = reach.places(target) or NOBODY
            spans.append(places if target in PICKED else places & ~barred)
        return tuple(spans)

    def _rings(self, spans: Sequence[Places], labels: Words, then: Instructions) -> Iterator[Move]:
        ring = tuple(dict.fromkeys(place for span in spans for place in members(span)))
        if len(ring) > 1:
            yield Move(Chose(labels), then, ring if self.spread is Spread.RING else ring[::-1])


def _families_given(point: Point, setup: Setup) -> set[FamilyId]:
    given = {setup.tokens[token].family for token in point.there.gives}
    return given.union(setup.pile_families[pile] for pile in point.there.draws)


@lru_cache(maxsize=1024)
def _every_move(
    point: Point, spans: tuple[Places, ...], labels: Words, then: Instructions
) -> tuple[tuple[Places, Move], ...]:
    """Each move, with the places that it picks, as if any place could be picked."""
    alike, moves = _alike(point.picks), []
    for picked, places in _selections(point, dict(zip(point.targets, spans, strict=True))):
        named = set_of(picked or places) if point.name else NOBODY
        move = Move(Chose(labels + picked, alike), then, places, point.name, named)
        moves.append((set_of(picked), move))
    return tuple(moves)


def _selections(point: Point, spans: Mapping[str, Places]) -> Iterator[Selection]:
    """Each way to fill the targets in which no place comes twice."""
    sizes = [spans[target].bit_count() for target in point.targets if target not in PICKED]
    if 0 in sizes or (point.spread is Spread.SINGLES and max(sizes, default=1) > 1):
        return
    counts = Counter(point.picks)
    for chosen in product(*(combinations(members(spans[pick]), n) for pick, n in counts.items())):
        unused = dict(zip(counts, map(iter, chosen), strict=True))
        picked: list[Place] = []
        places: list[Place] = []
        for target in point.targets:
            if target in unused:
                picked.append(next(unused[target]))
                places.append(picked[-1])
            else:
                places += members(spans[target])
        if len(set(places)) == len(places):
            yield tuple(picked), tuple(places)


def _alike(picks: Sequence[str]) -> tuple[tuple[int, ...], ...]:
    """Picks of one kind may be said in any order."""
    positions: dict[str, list[int]] = {}
    for from_end, pick in enumerate(picks, -len(picks)):
        positions.setdefault(pick, []).append(from_end)
    return tuple(tuple(each) for each in positions.values() if len(each) > 1)


class Notice(Instruction):
    """Look at the table again, after changing it."""

    def effects(self) -> Effects:
        return Effects(tells=(Noticed,))

    def run(self, actor: Actor) -> Instructions:
        actor.notice()
        return DONE


_NOTICE = Notice()
