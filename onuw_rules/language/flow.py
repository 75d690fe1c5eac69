"""Following a night's instructions as any game might take them, to find those that cannot work."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from onuw_rules.engine.chance import Audience
from onuw_rules.engine.effects import Effects, Known, Mention, Premise, mentions
from onuw_rules.engine.instruction import Instruction, Instructions, effects_of
from onuw_rules.engine.instructions.choices import Fork, Offer
from onuw_rules.engine.instructions.control import Block, Branch
from onuw_rules.engine.instructions.lots import DrawnPoint, Roll
from onuw_rules.engine.instructions.onlookers import Unwitnessed
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.instructions.seeking import place_words
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.targets import CROWDS, FACE_UP, PICKED, Group, Term
from onuw_rules.errors import MAX_FAULTS, RulesError, Where
from onuw_rules.language.grammar import AT_THE_VOTE, TARGETS
from onuw_rules.language.model import Rulebook, Waker
from onuw_rules.language.steps import walk
from onuw_rules.language.zones import CENTRE, PLAYERS, Zones, Zoning
from onuw_rules.spelling import CENTRE_PLACE, unknown
from onuw_rules.text import Message, message

# Every step carries all the names so far, here and in play.
MAX_STEPS_TIMES_NAMES = 4_000_000

RANDOM = "random"  # No word of the language has it, but authors try it.
_SEVERAL = {*CROWDS, FACE_UP}


class Scope(NamedTuple):
    """The names bound so far, and what is surely still known of the cards at each target."""

    names: dict[str, Zones]
    seen: frozenset[Known] = frozenset()
    secret: frozenset[str] = frozenset()  # The names whose places the player has not been told.

    def either(self, other: "Scope") -> "Scope":
        """What is sure after two paths meet."""
        # A name that one path never bound skips its test there, so it does no harm.
        on_one_path = self.names.keys() ^ other.names.keys()
        harmless = {known for known in self.seen | other.seen if known.target in on_one_path}
        seen = (self.seen & other.seen) | harmless
        both = {name: zones | other.names.get(name, zones) for name, zones in self.names.items()}
        return Scope(other.names | both, seen, self.secret | other.secret)

    def forgetting(self) -> "Scope":
        return self._replace(seen=frozenset())


class Flow:
    """Names that are `excused` were bound by a step that could not be read."""

    def __init__(self, book: Rulebook, excused: set[str]) -> None:
        self.zoning, self.excused = Zoning(book), excused
        self.faults: list[RulesError] = []

    def check(self, hosts: Sequence[Waker]) -> None:
        """Follow a role's steps after those of the roles that it wakes with."""
        own = hosts[-1]
        size = sum(1 for host in hosts for _ in walk(host.night + host.jointly))
        names = len({name for host in hosts for name in host.night_effects.binds})
        if size * names > MAX_STEPS_TIMES_NAMES:
            too_many = message(
                "checks.too-many-names", steps=size, names=names, most=MAX_STEPS_TIMES_NAMES
            )
            self._fault("too-many-names", too_many, own.where)
            return
        scope = Scope({})
        for host in hosts:
            for routine in (host.night_routine, host.joint_routine):
                scope = self._follow_all(routine.instructions, scope.forgetting())
        for routine in (own.opening_routine, own.closing_routine, own.day_routine):
            self._follow_all(routine.instructions, Scope({}))

    def _fault(self, kind: str, fault: Message, where: Where) -> None:
        self.faults.append(RulesError(kind, fault, where))

    def _follow_all(self, instructions: Instructions, scope: Scope) -> Scope:
        for instruction in instructions:
            scope = self._follow(instruction, scope)
        return scope

    def _follow(self, instruction: Instruction, scope: Scope) -> Scope:
        match instruction:
            case Point():
                return self._point(instruction, scope)
            case Block():
                return self._follow_all(instruction.instructions, scope)
            case Unwitnessed():
                return self._unwitnessed(instruction, scope)
            case Roll():
                self._needs(instruction.effects(), scope)
                ends = [self._follow(way, scope) for way in instruction.inner()]
                return reduce(Scope.either, ends or [scope])
            case Offer():
                self._keep_secrets(instruction.names, scope, instruction.origin.where)
                return scope.either(self._follow(instruction.offered, scope))
            case Fork():
                self._keep_secrets(instruction.names, scope, instruction.origin.where)
                self.faults += self.zoning.size_faults(instruction)
                self.faults += self.zoning.spelling_faults(instruction)
                ways = (self._follow(way.instruction, scope) for way in instruction.ways)
                return reduce(Scope.either, ways)
            case Branch():
                self._needs(instruction.effects(), scope)
                then = self._follow_all(instruction.then, scope)
                return then.either(self._follow_all(instruction.otherwise, scope))
        return self._plain(instruction.effects(), scope)

    def _plain(self, effects: Effects, scope: Scope) -> Scope:
        """An instruction that neither points nor holds others is known by its effects alone."""
        where = next((mention.where for mention in effects.mentions), Where("", 0))
        # A search mentions roles and tokens too, but only its places need to have been named.
        mentioned = _places_in(effects.seeks, where) if effects.seeks else effects.mentions
        mentioned += _places_in(effects.senses, where)
        self._needs(effects._replace(mentions=mentioned), scope)
        for name in effects.binds:
            scope = self._bind(name, PLAYERS, scope, where)
        return scope.forgetting() if effects.acts_at_once else scope

    def _unwitnessed(self, hidden: Unwitnessed, scope: Scope) -> Scope:
        """Whatever it names is a secret, and the player can only know less after it."""
        after = self._follow_all(hidden.instructions, scope)
        secret = after.secret.union(effects_of(hidden.instructions).binds)
        return Scope(after.names, after.seen & scope.seen, secret)

    def _keep_secrets(self, words: Iterable[str], scope: Scope, where: Where) -> None:
        for word in sorted(scope.secret.intersection(words)):
            self._fault("secret-name", message("checks.secret-name", name=word), where)

    def _needs(self, effects: Effects, scope: Scope) -> None:
        """Every word must mean something by now, and a player may ask only what they know."""
        for term, where in effects.mentions:
            self._keep_secrets([term.word], scope, where)
        meant = {
            term.word
            for term, where in effects.mentions
            if self._zones_of(term.word, scope, where, picks=False)
        }
        for premise in effects.premises:
            if premise.known.target in meant:
                self._require(premise, scope)

    def _require(self, premise: Premise, scope: Scope) -> None:
        known, where = premise
        # Whoever has seen each card of a group also knows whether any is of some kind.
        if scope.seen.isdisjoint({known, Known(known.target, known.group)}):
            unseen = "checks.unknown-of-group" if known.group else "checks.unseen-card"
            self._fault("unseen-card", message(unseen, target=known.target), where)

    def _zones_of(self, target: str, scope: Scope, where: Where, picks: bool = True) -> Zones:
        """Where a target can lie. Nowhere, after noting the fault, if it is no target."""
        if target in PICKED and not picks:
            self._fault("picks-nothing", message("checks.picks-nothing", target=target), where)
        elif zones := scope.names.get(target) or self.zoning.zones.get(target):
            return zones
        elif target not in self.excused and len(self.faults) <= MAX_FAULTS:
            fault = unknown("target", target, [*scope.names, *TARGETS], where)
            if RANDOM in target:
                fault._reword(message("checks.random-target", target=target))
            elif not fault.data["suggestion"]:
                fault._reword(message("checks.bind-first", fault=fault._phrase, name=target))
            self.faults.append(fault)
        return frozenset()

    def _bind(self, name: str, zones: Zones, scope: Scope, where: Where) -> Scope:
        if name in self.zoning.zones or name in AT_THE_VOTE:
            self._fault("reserved-word", message("checks.reserved-name", name=name), where)
            return scope
        seen = frozenset(known for known in scope.seen if known.target != name)
        return Scope({**scope.names, name: zones or PLAYERS}, seen, scope.secret - {name})

    def _point(self, point: Point, scope: Scope) -> Scope:
        zones = [self._zones_of(target, scope, point.origin.where) for target in point.targets]
        self._check_point(point, zones, scope)
        is_fresh = point.name not in scope.names
        if point.name:
            scope = self._name_the_places(point, zones, scope)
        return self._act_there(point, zones, scope, is_fresh)

    def _check_point(self, point: Point, zones: list[Zones], scope: Scope) -> None:
        where = point.origin.where
        for narrowing in point.opening_words()[len(point.targets) :]:
            self._zones_of(narrowing, scope, where, picks=False)
        if point.picks or not point.there.hides_places:
            self._keep_secrets(_exposed(point), scope, where)
        if all(zones) and (reason := self.zoning.never_legal(point, zones)):
            self._fault("never-legal", message(reason), where)
        self.faults += self.zoning.size_faults(point)
        self._check_hearers(mentions(map(Term, point.seen_by), where), scope)
        for premise in point.there.premises:
            if self._zones_of(premise.known.target, scope, where, picks=False):
                self._require(premise, scope)

    def _name_the_places(self, point: Point, zones: list[Zones], scope: Scope) -> Scope:
        is_secret = _is_drawn_in_secret(point) or not scope.secret.isdisjoint(_exposed(point))
        words = point.targets if point.there.binds else point.picks or point.targets
        named = frozenset().union(*(zones[point.targets.index(each)] for each in words))
        scope = self._bind(point.name, named, scope, point.origin.where)
        return scope._replace(secret=scope.secret | {point.name}) if is_secret else scope

    def _act_there(self, point: Point, zones: list[Zones], scope: Scope, is_fresh: bool) -> Scope:
        """Forget the cards that its actions may move, and note those that they show."""
        seen = scope.seen
        for action in point.actions:
            effects = action.effects()
            if effects.proclaims:
                self._check_hearers(effects.mentions, scope)
            if effects.rouses:  # Those who are woken know none of the names, nor any card.
                self._follow_all(action.inner(), Scope({}))
            if CARD in effects.moves or effects.disguises:
                targets = {known.target for known in seen}
                moved = {each for each in targets if self._may_move(point, zones, each, scope)}
                seen = frozenset(known for known in seen if known.target not in moved)
            if effects.acts_at_once or effects.rouses:
                return scope.forgetting()  # The steps that it takes may move any card.
            learnt = () if _is_drawn_in_secret(point) else _knowledge(point, effects, is_fresh)
            seen = seen.union(each for each in learnt if self._is_a_place(each.target, scope))
        return scope._replace(seen=seen)

    def _is_a_place(self, word: str, scope: Scope) -> bool:
        return word in scope.names or word in self.zoning.zones

    def _check_hearers(self, hearers: Iterable[Mention], scope: Scope) -> None:
        """They may be a secret, since the player is not told who heard."""
        for term, where in hearers:
            if self._zones_of(term.word, scope, where, picks=False) == CENTRE:
                self._fault("never-legal", message("checks.needs-a-player"), where)

    def _may_move(self, point: Point, zones: list[Zones], seen: str, scope: Scope) -> bool:
        """Whether the card that was seen at a target may be among those pointed at."""
        lies_in = scope.names.get(seen) or self.zoning.zones.get(seen, CENTRE)
        for target, reaches in zip(point.targets, zones, strict=True):
            spared = target in PICKED and seen in point.except_
            apart = target != seen and all(map(CENTRE_PLACE.fullmatch, (target, seen)))
            if (reaches or CENTRE) & lies_in and not spared and not apart:
                return True
        return False


def _places_in(groups: Iterable[Group], where: Where) -> tuple[Mention, ...]:
    return mentions((Term(word) for group in groups for word in place_words(group)), where)


def _exposed(point: Point) -> tuple[str, ...]:
    """The words whose places a player would learn. Chance tells just the one that it drew."""
    return point.targets if isinstance(point, DrawnPoint) else point.names


def _is_drawn_in_secret(point: Point) -> bool:
    return isinstance(point, DrawnPoint) and point.audience is Audience.NOBODY


def _knowledge(point: Point, effects: Effects, is_fresh: bool) -> Iterator[Known]:
    """What an action tells of cards. Were it skipped, only a new name would show that."""
    name, named = point.name, point.picks or point.targets
    if CARD in effects.looks_at or effects.turns_up:
        yield from (Known(t) for t in point.targets if t not in PICKED and t not in _SEVERAL)
        if name and named[0] not in _SEVERAL:
            yield Known(name)
        if name and is_fresh:
            yield Known(name, group=True)
    if name and is_fresh and len(named) == len(point.targets):
        yield from (Known(name, group=True, among=among) for among in effects.detects)
