"""When each step of a vote is taken: at its verb's moment, or once what it asks about is known."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onuw_rules.engine.effects import NO_EFFECTS, Effects, combined
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.powers import Power, Test
from onuw_rules.engine.targets import VOTED_FOR, VOTED_FOR_BY, VOTERS, VOTERS_FOR, WHO, Fate
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.steps import VoteDeed, VoteSteps, kept, walk

_SIDES = {Moment.ROLES, Moment.TEAMS}
_BEARING_ON_SIDES = {Moment.POWERS, *_SIDES}  # Whoever has lost their powers changes nobody's side.
_OF_VOTES = (VOTERS, VOTED_FOR, VOTERS_FOR, VOTED_FOR_BY)
_KNOWN_FROM = {
    Fate.HAS_MOST_VOTES: Moment.THE_COUNT,
    Fate.IS_VOTED_OUT: Moment.THE_COUNT,
    Fate.DIES: Moment.KILLS,
    Fate.LIVES: Moment.KILLS,
    Fate.MEETS_GOAL: Moment.WINS,
    Fate.WINS: Moment.WINS,
    Fate.LOSES: Moment.WINS,
}


class Timed(NamedTuple):
    """A deed with the tests that govern it. It has no `moment` if it asks too early."""

    deed: VoteDeed
    tests: tuple[Test, ...]
    awaits: Moment
    moment: Moment | None


class _HasPicked(NamedTuple):
    """A step that uses a name waits for the pick that gives it."""

    name: str

    def holds(self, ballot: Ballot, /) -> bool:
        return ballot.picks_are_over or (ballot.you, self.name) in ballot.picked


def awaited(effects: Effects, names: Mapping[str, Moment] = {}) -> Moment:
    """The first moment by which all that some rule speaks of is known."""
    moments = [Moment.DRAWS, *effects.awaits]
    for word, relation, _ in effects.terms:
        if relation == WHO:
            moments.append(_KNOWN_FROM[Fate(word)])
        elif not relation and word in names:
            moments.append(names[word])
    return max(moments)


def timed(steps: VoteSteps) -> Iterator[Timed]:
    """Each deed among some steps, in the order written."""
    names: dict[str, Moment] = {}  # The moment from which each pick's name is known.
    for deed, tests, asked in _deeds(steps):
        effects = combined((asked, deed.effects()))
        awaits = awaited(effects, names)
        moment = next((each for each in deed.moments if each >= awaits), None)
        if moment in (Moment.KILLS, Moment.PICKS):
            late = (term.word for term in effects.terms if names.get(term.word) is Moment.KILLS)
            tests = (*map(_HasPicked, dict.fromkeys(late)), *tests)
        for name in deed.effects().binds:
            names[name] = Moment.POWERS if moment is Moment.DRAWS else Moment.KILLS
        yield Timed(deed, tests + deed.tests(), awaits, moment)


def powers(steps: VoteSteps) -> tuple[Power, ...]:
    return tuple(
        Power(moment, deed.group, deed.apply, tests)
        for deed, tests, _, moment in timed(steps)
        if moment
    )


def foregone(steps: VoteSteps) -> VoteSteps:
    """Only what bears on roles and teams, and is settled before anybody votes or draws."""
    chosen = {name for step in walk(steps) for name in step.effects().binds}

    def is_foregone(deed: VoteDeed, asked: Effects) -> bool:
        effects = combined((asked, deed.effects()))
        said = {part for term in effects.terms for part in (term.word, term.relation)}
        is_open = effects.by_chance or not said.isdisjoint((*_OF_VOTES, *chosen))
        is_settled = awaited(effects) <= Moment.SITUATIONS and not is_open
        return deed.moments[0] in _BEARING_ON_SIDES and is_settled

    wanted = [deed for deed, _, asked in _deeds(steps) if is_foregone(deed, asked)]
    return kept(steps, wanted.__contains__)


def side_changes(steps: VoteSteps) -> set[Moment]:
    """`ROLES` if the steps may change the player's role, and `TEAMS` if just their team."""
    firsts = {deed.moments[0] for deed, _, _ in _deeds(steps)}
    return firsts & _SIDES


def _deeds(
    steps: VoteSteps, tests: tuple[Test, ...] = (), asked: Effects = NO_EFFECTS
) -> Iterator[tuple[VoteDeed, tuple[Test, ...], Effects]]:
    """Each deed, with the tests of the steps that hold it, and all that those speak of."""
    for step in steps:
        if isinstance(step, VoteDeed):
            yield step, tests, asked
        for test, inner in step.branches():
            yield from _deeds(inner, (*tests, test), combined((asked, step.effects())))
