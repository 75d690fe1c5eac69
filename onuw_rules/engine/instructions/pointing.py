"""Pointing at places. Which of them are legal follows from what will be done there."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations, product
from typing import NamedTuple

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import Chose, Noticed, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Move, effects_of
from onuw_rules.engine.instructions.choices import Choice
from onuw_rules.engine.pieces import CARD, FamilyId
from onuw_rules.engine.places import Place, Places, members, set_of
from onuw_rules.engine.reach import Reach
from onuw_rules.engine.targets import PICKED, Term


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
        self.there = effects_of(self.actions)  # What is done at the places.

    @property
    def picks(self) -> list[str]:
        return [target for target in self.targets if target in PICKED]

    @property
    def is_ring(self) -> bool:
        return self.spread in (Spread.RING, Spread.RING_BACKWARDS)

    @property
    def ignores_seat_order(self) -> bool:
        is_a_pair = self.spread is Spread.SINGLES and len(self.targets) == 2
        return is_a_pair or not self.there.moves

    @property
    def needs_players(self) -> bool:
        """Only a player can be alerted or hold a token."""
        there = self.there
        return bool(there.alerts or there.gives or there.draws or set(there.handles) - {CARD})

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
        then = (*self.actions, *([_NOTICE] if looks_again else []), *after)
        if self.is_ring:
            yield from self._rings(reach, labels, then)
            return
        alike = self._alike()
        for picked, places in self._selections(reach):
            named = set_of(picked or places) if self.name else 0
            yield Move(Chose(labels + picked, alike), then, places, self.name, named)

    def barriers(self, reach: Reach, target: str) -> Iterator[Barrier]:
        """Every reason why one of a target's places cannot be used, the most telling first."""
        setup, there = reach.setup, self.there
        if target in PICKED:
            for word in self.except_:
                yield Barrier("excepted", reach.places(word) or 0)
        if self.needs_players:
            yield Barrier("not-a-player", ~setup.everyone)
        given = {setup.tokens[token].family for token in there.gives}
        given |= {setup.pile_families[pile] for pile in there.draws}
        for family, holders in zip(setup.families, reach.in_sight, strict=True):
            if not given.union(there.handles).isdisjoint(family.locks):
                yield Barrier("locked", holders, family.id)
            if family.in_sight and family.id in given:
                yield Barrier("taken", holders, family.id)
            elif family.in_sight and family.id in there.looks_at:
                yield Barrier("nothing-there", ~holders, family.id)

    def usable(self, reach: Reach, target: str) -> tuple[Place, ...]:
        places = reach.places(target) or 0
        for barrier in self.barriers(reach, target):
            places &= ~barrier.places
        return members(places)

    def _rings(self, reach: Reach, labels: Words, then: Instructions) -> Iterator[Move]:
        places = (place for target in self.targets for place in self.usable(reach, target))
        ring = tuple(dict.fromkeys(places))
        if len(ring) > 1:
            yield Move(Chose(labels), then, ring if self.spread is Spread.RING else ring[::-1])

    def _selections(self, reach: Reach) -> Iterator[tuple[tuple[Place, ...], tuple[Place, ...]]]:
        """Each legal way to fill the targets: the places that are picked, and all the places."""
        picks = self.picks
        usable = {target: self.usable(reach, target) for target in dict.fromkeys(self.targets)}
        sizes = [len(usable[target]) for target in self.targets if target not in PICKED]
        if 0 in sizes or (self.spread is Spread.SINGLES and max(sizes, default=1) > 1):
            return
        kinds = list(dict.fromkeys(picks))
        for chosen in product(*(combinations(usable[kind], picks.count(kind)) for kind in kinds)):
            unused = dict(zip(kinds, map(iter, chosen), strict=True))
            picked: list[Place] = []
            places: list[Place] = []
            for target in self.targets:
                if target in unused:
                    picked.append(next(unused[target]))
                    places.append(picked[-1])
                else:
                    places += usable[target]
            if len(set(places)) == len(places):
                yield tuple(picked), tuple(places)

    def _alike(self) -> tuple[tuple[int, ...], ...]:
        """Picks of one kind may be said in any order."""
        positions: dict[str, list[int]] = {}
        for from_end, pick in enumerate(self.picks, -len(self.picks)):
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
