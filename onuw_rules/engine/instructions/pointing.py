"""Pointing at places. Which of them are legal follows from what will be done there."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import combinations, product, repeat
from typing import NamedTuple

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects, combined, mentions
from onuw_rules.engine.facts import Chose, Noticed, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Move
from onuw_rules.engine.instructions.choices import Choice
from onuw_rules.engine.instructions.mirages import Mislead
from onuw_rules.engine.instructions.onlookers import Overseen
from onuw_rules.engine.pieces import CARD, FamilyId
from onuw_rules.engine.places import NARRATOR, NOBODY, Place, Places, members, set_of
from onuw_rules.engine.reach import Reach
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.targets import PICKED, Term

Selection = tuple[tuple[Place, ...], tuple[Place, ...]]  # The places picked, and all acted on.


class Spread(Enum):
    """How the targets make up the places that are acted on."""

    GROUPS = auto()  # Each target stands for one place or more, and no two overlap.
    SINGLES = auto()  # Each stands for exactly one.
    PAIR = auto()  # The one target stands for exactly two.
    RING = auto()  # Together they stand for two or more, whatever each does.
    RING_BACKWARDS = auto()


class Barrier(NamedTuple):
    """Places that cannot be pointed at. `kind` says why, and is the kind of the refusal."""

    kind: str
    places: Places
    family: FamilyId | None = None


class Limit(NamedTuple):
    """What narrows one pick: the places that it must be `among`, and those that it must not."""

    among: tuple[str, ...] = ()
    except_: tuple[str, ...] = ()

    def allowed(self, reach: Reach) -> Places:
        among = reach.all_places(self.among) if self.among else ~NOBODY
        return among & ~reach.all_places(self.except_)


NO_LIMIT = Limit()
Aim = tuple[str, Limit]  # A target, and what narrows it.


class Point(Choice):
    """Point at some targets, and run `actions` with those places as `actor.here`."""

    targets: tuple[str, ...]
    actions: Instructions
    except_: tuple[str, ...] = ()  # Places that may not be picked or, with no pick, pointed at.
    limits: tuple[Limit, ...] = ()  # One for each target, or none.
    name: str = ""  # For the places that are picked or, if none is, for them all.
    spread: Spread = Spread.GROUPS
    seen_by: tuple[str, ...] = ()  # Players who witness the actions.
    shown_to: tuple[str, ...] = ()  # The roles and tags of more who do.

    def derive(self) -> None:
        self.aims = [*zip(self.targets, self.limits or repeat(NO_LIMIT), strict=False)]
        self.picked_aims = [(target, limit) for target, limit in self.aims if target in PICKED]
        self.picks = [target for target, _ in self.picked_aims]
        self.is_ring = self.spread in (Spread.RING, Spread.RING_BACKWARDS)
        # What is done at the places, and not what the players there go on to do.
        self.there = there = combined(action.effects() for action in self.actions)
        self.models = tuple(known.target for known, _ in there.premises)  # Cards that it imitates.
        self.shows_cards = CARD in there.reads and not (there.turns_up or there.proclaims)
        self.is_overseen = bool(self.seen_by or self.shown_to)
        overseen = Overseen(instructions=self.actions, by=self.seen_by, kinds=self.shown_to)
        self._staged_actions = (overseen,) if self.is_overseen else self.actions
        # Only a player can be alerted or hold a token.
        with_tokens = there.gives or there.draws or set(there.handles) - {CARD}
        on_players = there.alerts or there.lulls or there.rouses or there.watches
        self.needs_players = bool(on_players or with_tokens)
        super().derive()

    @property
    def asked_picks(self) -> list[str]:
        """Those that the player makes."""
        return self.picks

    @property
    def ignores_seat_order(self) -> bool:
        is_a_pair = self.spread is Spread.SINGLES and len(self.targets) == 2
        return is_a_pair or not self.there.moves

    def effects(self) -> Effects:
        return Effects(
            tells=(Chose,) if self.picks else (),
            binds=(self.name,) if self.name else (),
            mentions=mentions(map(Term, self.opening_words() + self.seen_by), self.origin.where),
            has_onlookers=self.is_overseen,
        )

    def inner(self) -> Instructions:
        return self.actions

    def opening_words(self) -> tuple[str, ...]:
        narrowing = (word for limit in self.limits for word in limit.among + limit.except_)
        return (*self.targets, *self.except_, *narrowing, *self.models)

    def openings(self, reach: Reach, labels: Words, after: Instructions) -> Iterator[Move]:
        if not set(self.there.draws).isdisjoint(reach.empty_piles):
            return
        if any((reach.places(model) or NOBODY).bit_count() != 1 for model in self.models):
            return
        then = self._done_there(reach.setup) + after
        barred = NOBODY
        for barrier in self.barriers(reach):
            barred |= barrier.places
        if not self.picks:
            barred |= self.excepted(reach)
        # News of a whole group would be false, if it left out those who are barred.
        spans = self._spans(reach, NOBODY if self.there.proclaims else barred)
        if self.is_ring:
            yield from self._rings(spans, labels, then)
            return
        barred |= self.excepted(reach)
        for picked, move in _every_move(self, spans, labels, then):
            if not picked & barred:
                yield move

    def excepted(self, reach: Reach) -> Places:
        """The places that the step itself does not let the player pick."""
        return reach.all_places(self.except_)

    def barriers(self, reach: Reach) -> Iterator[Barrier]:
        """Every reason why some places cannot be acted on, the most telling first."""
        setup, there = reach.setup, self.there
        if self.needs_players:
            yield Barrier("not-a-player", ~setup.everyone)
        for family, holders in zip(setup.families, reach.in_sight, strict=True):
            if not family.in_sight:
                continue
            given = _families_given(self, setup)
            sees_under = reach.seat == NARRATOR and not there.turns_up
            is_hidden = not sees_under and not set(there.reads).isdisjoint(family.hides)
            is_fixed = not given.union(there.changes).isdisjoint(family.fixes)
            if holders and (is_hidden or is_fixed):
                yield Barrier("locked", holders, family.id)
            if family.id in given:
                yield Barrier("taken", holders, family.id)
            elif family.id in there.looks_at:
                yield Barrier("nothing-there", ~holders, family.id)

    def _done_there(self, setup: Setup) -> Instructions:
        """The actions, with whatever the deck calls for before and after them."""
        done = self._staged_actions
        if setup.may_addle and self.shows_cards:
            done = (_MISLEAD, *done)
        if setup.watches_visits:
            done = (_VISIT, *done)
        if setup.has_sights and self.there.alters_the_table:
            done = (*done, _NOTICE)
        return done

    def _spans(self, reach: Reach, barred: Places) -> tuple[Places, ...]:
        """The places of each target. One that is not picked goes round those that are barred."""
        spans = []
        for target, limit in self.aims:
            places = reach.places(target) or NOBODY
            if limit is not NO_LIMIT:
                places &= limit.allowed(reach)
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
    alike = _alike(point.picked_aims)
    moves = []
    for picked, places in _selections(point, dict(zip(point.aims, spans, strict=True))):
        named = set_of(picked or places) if point.name else NOBODY
        move = Move(Chose(labels + picked, alike), then, places, point.name, named)
        moves.append((set_of(picked), move))
    return tuple(moves)


def _selections(point: Point, spans: Mapping[Aim, Places]) -> Iterator[Selection]:
    """Each way to fill the targets in which no place comes twice."""
    counts = Counter(point.picked_aims)
    sizes = [spans[aim].bit_count() for aim in point.aims if aim not in counts]
    if 0 in sizes or (point.spread is Spread.SINGLES and max(sizes, default=1) > 1):
        return
    if point.spread is Spread.PAIR and sizes != [2]:
        return
    by_aim = [combinations(members(spans[aim]), count) for aim, count in counts.items()]
    for chosen in product(*by_aim):
        unused = dict(zip(counts, map(iter, chosen), strict=True))
        picked: list[Place] = []
        places: list[Place] = []
        for aim in point.aims:
            if aim in unused:
                picked.append(next(unused[aim]))
                places.append(picked[-1])
            else:
                places += members(spans[aim])
        if len(set(places)) == len(places):
            yield tuple(picked), tuple(places)


def _alike(picks: Sequence[Aim]) -> tuple[tuple[int, ...], ...]:
    """As `Chose.alike`. Picks that have the same aim may be said in any order."""
    positions: dict[Aim, list[int]] = {}
    for from_end, pick in enumerate(picks, -len(picks)):
        positions.setdefault(pick, []).append(from_end)
    return tuple(tuple(each) for each in positions.values() if len(each) > 1)


class _Notice(Instruction):
    """Look at the table again, after changing it."""

    def effects(self) -> Effects:
        return Effects(tells=(Noticed,))

    def run(self, actor: Actor) -> Instructions:
        actor.notice()
        return DONE


class _Visit(Instruction):
    """Note where the player points, for a role that will ask."""

    def effects(self) -> Effects:
        return NO_EFFECTS

    def run(self, actor: Actor) -> Instructions:
        actor.note_visits()
        return DONE


_MISLEAD, _NOTICE, _VISIT = Mislead(), _Notice(), _Visit()
