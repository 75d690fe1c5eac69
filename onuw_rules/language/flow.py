"""Following a night's steps as any game might take them, to find those that cannot work."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb, prod
from typing import NamedTuple

from onuw_rules.errors import MAX_FAULTS, RulesError, Where
from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.language.syntax import CARD, COPIED, CROWDS, FIXED, PICKED
from onuw_rules.spelling import CENTRE_PLACE, DIRECTIONS, PASS, unknown
from onuw_rules.text.quoting import quoted

MAX_OPTIONS = 10_000
# Every step carries all the names so far, here and in play.
MAX_STEPS_TIMES_NAMES = 4_000_000

# The parts of the table that a target can lie in, as seen from the actor's seat.
Zones = frozenset[str]
_NEIGHBOURS = frozenset({"left", "right"})
_OTHERS = _NEIGHBOURS | {"far"}
_PLAYERS = _OTHERS | {"own"}
_CENTRE = frozenset({"centre"})
_ZONES: dict[str, Zones] = {
    "self": frozenset({"own"}),
    "left-neighbour": frozenset({"left"}),
    "right-neighbour": frozenset({"right"}),
    "neighbour": _NEIGHBOURS,
    "neighbours": _NEIGHBOURS,
    "other-player": _OTHERS,
    "others": _OTHERS,
    "any-player": _PLAYERS,
    "players": _PLAYERS,
    "centre": _CENTRE,
    "centre-cards": _CENTRE,
    "face-up": _PLAYERS | _CENTRE,
    COPIED: _PLAYERS | _CENTRE,
}


class Known(NamedTuple):
    """The one card at a target, each card of a `group`, or only whether any is `among` these."""

    target: str
    group: bool = False
    among: frozenset[str] = frozenset()


class Scope(NamedTuple):
    """The names bound so far, and what is surely still known of the cards at each target."""

    names: dict[str, Zones]
    seen: frozenset[Known] = frozenset()

    def either(self, other: "Scope") -> "Scope":
        # A name that one path never bound skips its test there, so it does no harm.
        lonely = self.names.keys() ^ other.names.keys()
        seen = self.seen & other.seen | {k for k in self.seen | other.seen if k.target in lonely}
        both = {name: zones | other.names.get(name, zones) for name, zones in self.names.items()}
        return Scope(other.names | both, seen)


class Flow:
    def __init__(self, book: Rulebook, excused: set[str]) -> None:
        self.excused = excused
        self.faults: list[RulesError] = []
        brought = {place for role in book.roles.values() for place in role.brings}
        dealt = {f"centre-{n + 1}" for n in range(max(3, book.ruleset.centre))}
        self.zones = _ZONES | dict.fromkeys(sorted(dealt | brought), _CENTRE)
        far = max(book.ruleset.players) - 3
        self.sizes = {"own": 1, "left": 1, "right": 1, "far": far, "centre": len(dealt | brought)}

    def check(self, hosts: Sequence[Waker]) -> None:
        """Follow a role's steps after those of the roles that it wakes with."""
        nights = [steps for host in hosts for steps in _nights(host)]
        whole = tuple(step for steps in nights for step in steps)
        size, names = sum(1 for _ in syntax.walk(whole)), len(syntax.names_bound(whole))
        if size * names > MAX_STEPS_TIMES_NAMES:
            message = (
                f"This night has {size:,} steps and {names:,} names, whose product may be "
                f"{MAX_STEPS_TIMES_NAMES:,} at most. Shorten it, or use a name again."
            )
            self.fault("too-many-names", message, hosts[-1].where)
            return
        scope = Scope({})
        for steps in nights:
            scope = self.steps(steps, Scope(scope.names))

    def fault(self, kind: str, message: str, where: Where) -> None:
        self.faults.append(RulesError(kind, message, where))

    def steps(self, steps: syntax.Steps, scope: Scope) -> Scope:
        for step in steps:
            if step.label:
                message = "'label' is for a branch of 'one-of'. Remove it."
                self.fault("stray-label", message, step.where)
            scope = self.step(step, scope)
        return scope

    def step(self, step: syntax.Step, scope: Scope) -> Scope:
        match step:
            case syntax.Action():
                return self.action(step, scope)
            case syntax.Meet():
                return self.bind(step.name, _PLAYERS, scope, step.where)
            case syntax.May():
                return scope.either(self.steps(step.steps, scope))
            case syntax.Do():
                return self.steps(step.steps, scope)
            case syntax.OneOf():
                self.branches(step)
                after, *others = (self.step(branch, scope) for branch in step.steps)
                for other in others:
                    after = after.either(other)
                return after
            case syntax.If():
                self.condition(step.condition, scope)
                return self.steps(step.then, scope).either(self.steps(step.else_, scope))
            case syntax.Become(to_match=""):
                if len(step.roles) > 1:
                    message = "Name one role, or add 'to-match' to say which."
                    self.fault("which-role", message, step.where)
            case syntax.Become():
                self.require_seen(step.to_match, scope, step.where)
        return scope

    def zones_of(self, target: str, scope: Scope, where: Where, picks: bool = True) -> Zones:
        """Where a target can lie. Nowhere, after noting the fault, if it is no target."""
        if target in PICKED and not picks:
            message = f"Nothing is picked here. Name {quoted(target)} with 'as' in an earlier step."
            self.fault("picks-nothing", message, where)
        elif zones := scope.names.get(target) or self.zones.get(target):
            return zones
        elif target not in self.excused and len(self.faults) <= MAX_FAULTS:
            fault = unknown("target", target, [*scope.names, *PICKED, *FIXED, *CROWDS], where)
            if not fault.data["suggestion"]:
                fault.message += f" If it is a name, bind it first with 'as: {target}'."
            self.faults.append(fault)
        return frozenset()

    def bind(self, name: str, zones: Zones, scope: Scope, where: Where) -> Scope:
        if name in self.zones or name in syntax.AT_THE_VOTE:
            self.fault("reserved-word", f"{quoted(name)} is a target. Choose another name.", where)
        elif name:
            seen = frozenset(known for known in scope.seen if known.target != name)
            return Scope({**scope.names, name: zones or _PLAYERS}, seen)
        return scope

    def action(self, step: syntax.Action, scope: Scope) -> Scope:
        zones = [self.zones_of(target, scope, step.where) for target in step.targets]
        for target in step.except_:
            self.zones_of(target, scope, step.where, picks=False)
        if all(zones) and (problem := self.impossible(step, zones)):
            self.fault("never-legal", problem, step.where)
        self.limit_options(step)
        seen = scope.seen
        if isinstance(step, syntax.Swap | syntax.Rotate) and step.what == CARD:
            moved = {at for at in {each.target for each in seen} if self.may_move(step, at, scope)}
            seen = frozenset(each for each in seen if each.target not in moved)
        named = [t for t in step.targets if t in PICKED] or step.targets
        several = len(step.targets if isinstance(step, syntax.View) else named) > 1
        if step.name and several and not isinstance(step, syntax.Pick | syntax.Learn):
            message = "'as' names a single place. Give each place a step of its own."
            self.fault("names-several", message, step.where)
        where = frozenset().union(*(zones[step.targets.index(target)] for target in named))
        fresh = step.name not in scope.names
        scope = self.bind(step.name, where, Scope(scope.names, seen), step.where)
        if isinstance(step, syntax.Copy) and step.acts == "at-once":
            return Scope(scope.names)  # The copied steps may move any card.
        told = _knowledge(step, named, fresh)
        real = (each for each in told if each.target in scope.names or each.target in self.zones)
        return Scope(scope.names, scope.seen.union(real))

    def may_move(self, step: syntax.Action, seen: str, scope: Scope) -> bool:
        def zones(target: str) -> Zones:
            return scope.names.get(target) or self.zones.get(target, _CENTRE)

        for target in step.targets:
            if zones(target) & zones(seen):
                spared = target in PICKED and seen in step.except_
                apart = target != seen and all(map(CENTRE_PLACE.fullmatch, (target, seen)))
                if not spared and not apart:
                    return True
        return False

    def impossible(self, step: syntax.Action, zones: list[Zones]) -> str:
        """Why no table can give the step a legal choice, and the fix."""
        picks = [target for target in step.targets if target in PICKED]
        fixed = [target for target in step.targets if target not in PICKED]
        if len(set(fixed)) < len(fixed):
            return "A step's places must differ, so this is never legal. Change one target."
        if self.too_crowded(zones):
            return "The table never has this many different places. Use fewer targets."
        if step.except_ and not picks:
            return "'except' narrows a pick, and this step picks nothing. Remove it."
        excepted = [self.zones[word] for word in step.except_ if word in _ZONES.keys() - _UNSURE]
        if any(self.zones[pick] <= frozenset().union(*excepted) for pick in picks):
            return "'except' leaves nothing to pick. Remove some of it."
        if step.what != CARD and not isinstance(step, syntax.Pick) and _CENTRE in zones:
            return "Only a player can be tapped or hold a token. Use a player as the target."
        if isinstance(step, syntax.Swap | syntax.Copy) and set(fixed) & (CROWDS.keys() - _UNSURE):
            return "This step takes single places, not groups. Use a target such as 'other-player'."
        if isinstance(step, syntax.Rotate) and (picks or (len(fixed) == 1 and fixed[0] in FIXED)):
            return "'rotate' moves a fixed group of cards. Use one such as 'others'."
        if isinstance(step, syntax.Learn) and bool(step.among) == (step.question == "same-team"):
            return "'how-many' and 'whether' need 'is', and 'same-team' takes none. Mend that."
        return ""

    def too_crowded(self, targets: list[Zones]) -> bool:
        """Hall's condition: no part of the table may be all there is for more targets than fit."""
        parts = {frozenset[str]()}
        for zones in set(targets):
            parts |= {part | zones for part in parts}
        return any(
            sum(zones <= part for zones in targets) > max(1, sum(map(self.sizes.__getitem__, part)))
            for part in parts
        )

    def limit_options(self, step: syntax.Step) -> None:
        total = 0
        for _, picks, _ in _spellings(step):
            sizes = {pick: sum(self.sizes[zone] for zone in self.zones[pick]) for pick in picks}
            total += prod(comb(sizes[pick], times) for pick, times in Counter(picks).items())
        if total > MAX_OPTIONS:
            message = f"This prompt could have over {MAX_OPTIONS:,} options. Split it into steps."
            self.fault("too-many-options", message, step.where)

    def branches(self, step: syntax.OneOf) -> None:
        self.limit_options(step)
        earlier: set[tuple[tuple[str, ...], tuple[bool, ...]]] = set()
        for labels, picks, where in _spellings(step):
            # Any two picks of a player may fall on a neighbour, so only the centre tells apart.
            spelling = (labels, tuple(self.zones[pick] == _CENTRE for pick in picks))
            if any(label == PASS or CENTRE_PLACE.fullmatch(label) for label in labels):
                self.fault("reserved-word", "This label is a choice already. Change it.", where)
            elif not labels and not picks:
                self.fault("needs-label", "This branch picks nothing. Give it a 'label'.", where)
            elif spelling in earlier:
                message = "This branch is spelled like an earlier one. Give each its own 'label'."
                self.fault("spelled-alike", message, where)
            earlier.add(spelling)

    def condition(self, condition: syntax.Condition, scope: Scope) -> None:
        for test in syntax.tests(condition):
            if isinstance(test, syntax.CardIs):
                self.require_seen(test.target, scope, test.where)
            elif isinstance(test, syntax.Headcount):
                for term in test.group:
                    if self.zones_of(term.word, scope, test.where, picks=False) and test.among:
                        self.require_known(term.word, test, scope)

    def require_known(self, name: str, test: syntax.Headcount, scope: Scope) -> None:
        among = frozenset(term.word for term in test.among)
        if scope.seen.isdisjoint({Known(name, True), Known(name, True, among)}):
            message = (
                f"The role does not know this of {quoted(name)}, or may have moved a card since. "
                "Test a new name from the 'as' of a 'view', or of a 'learn' with the same 'is'."
            )
            self.fault("unseen-card", message, test.where)

    def require_seen(self, target: str, scope: Scope, where: Where) -> None:
        if self.zones_of(target, scope, where, picks=False) and Known(target) not in scope.seen:
            message = (
                f"The role has not seen the card at {quoted(target)}, or may have moved it since. "
                "View it first, and test it before any swap."
            )
            self.fault("unseen-card", message, where)


_UNSURE = {"face-up", COPIED}  # These may stand for one place, or none.


def _nights(waker: Waker) -> tuple[syntax.Steps, ...]:
    return (waker.night, waker.jointly) if isinstance(waker, Role) else (waker.night,)


def _knowledge(step: syntax.Action, named: Sequence[str], fresh: bool) -> Iterator[Known]:
    """What a step tells of cards. Were it skipped, only a `fresh` name would show that."""
    if isinstance(step, syntax.View | syntax.Copy | syntax.Reveal) and step.what == CARD:
        yield from (Known(t) for t in step.targets if t not in PICKED and t not in CROWDS)
        if step.name and named[0] not in CROWDS:
            yield Known(step.name)
        if step.name and fresh:
            yield Known(step.name, True)
    whole = step.name and fresh and len(named) == len(step.targets)
    if isinstance(step, syntax.Learn) and step.among and whole:
        yield Known(step.name, True, frozenset(step.among))


def _spellings(step: syntax.Step) -> Iterator[tuple[tuple[str, ...], tuple[str, ...], Where]]:
    """The labels and the picks with which a player may start this step."""
    label = (step.label,) if step.label else ()
    if isinstance(step, syntax.OneOf | syntax.Do):
        for inner in step.steps if isinstance(step, syntax.OneOf) else step.steps[:1]:
            for labels, picks, where in _spellings(inner):
                yield label + labels, picks, where
    elif isinstance(step, syntax.Rotate):
        yield from (((*label, direction), (), step.where) for direction in DIRECTIONS)
    else:
        targets = step.targets if isinstance(step, syntax.Action) else ()
        yield label, tuple(target for target in targets if target in PICKED), step.where
