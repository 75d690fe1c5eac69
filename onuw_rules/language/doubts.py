"""Steps that do other than their words suggest. Their sentences and their warnings say so."""

from collections.abc import Iterator

from onuw_rules.engine.instruction import Instruction, Instructions
from onuw_rules.engine.instructions.choices import Fork, Offer
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.instructions.lots import Roll
from onuw_rules.engine.instructions.pointing import Point, Spread
from onuw_rules.engine.targets import ONESELF, PICKED, WHO, Fate, Group, Term
from onuw_rules.language.conditions import Condition
from onuw_rules.language.steps import VoteDeed, VoteStep, VoteSteps

Given = dict[str, bool]  # Each name so far, and whether it is given whatever the player chose.


def single_places(instruction: Instruction) -> list[str]:
    """The words that must each stand for just one place, or it is skipped."""
    if isinstance(instruction, Point):
        is_single = instruction.spread is Spread.SINGLES
        singles = (target for target in instruction.targets if is_single and target not in PICKED)
        return [*singles, *instruction.models]
    return [known.target for known, _ in instruction.effects().premises if not known.group]


def skippable(instructions: Instructions) -> dict[Instruction, list[str]]:
    """Those that need names which only some of the ways to them give, each with those names."""
    found: dict[Instruction, list[str]] = {}
    _follow(instructions, {}, found)
    return found


def _follow(instructions: Instructions, given: Given, found: dict[Instruction, list[str]]) -> Given:
    for each in instructions:
        effects = each.effects()
        needed = [premise.known.target for premise in effects.premises]
        if isinstance(each, Point):
            needed = [*each.targets, *each.models]
        if doubtful := [name for name in dict.fromkeys(needed) if not given.get(name, True)]:
            found[each] = doubtful
        if ways := ways_of(each):
            within = given | dict.fromkeys(doubtful, True)  # Or else it was skipped.
            ends = [
                _follow(way, within | dict.fromkeys(_vouched_for(each, index), True), found)
                for index, way in enumerate(ways)
            ]
            given = _on_every_way(ends) | dict.fromkeys(doubtful, False)
        else:
            given = _follow(each.inner(), given | dict.fromkeys(effects.binds, not doubtful), found)
    return given


def _on_every_way(ends: list[Given]) -> Given:
    """A name is sure only if every way gives it."""
    names = {name for end in ends for name in end}
    return {name: all(end.get(name) for end in ends) for name in names}


def _vouched_for(instruction: Instruction, way: int) -> tuple[str, ...]:
    """The names that must have been given, for one of an instruction's ways to be taken."""
    if isinstance(instruction, Branch) and isinstance(instruction.test, Condition):
        return instruction.test.vouches_for(holds=way == 0)
    return ()


def ways_of(instruction: Instruction) -> list[Instructions]:
    """The lists of instructions of which it takes just one."""
    match instruction:
        case Offer():
            return [instruction.inner(), ()]
        case Branch():
            return [instruction.then, instruction.otherwise]
        case Fork() | Roll():
            return [(way,) for way in instruction.inner()]
    return []


def multiplying(steps: VoteSteps, weighed: set[Group] | None = None) -> Iterator[VoteStep]:
    """The steps that weigh votes which an earlier step may have weighed already."""
    weighed = set() if weighed is None else weighed
    for step in steps:
        for group in step.effects().weighs:
            if group in weighed:
                yield step
            weighed.add(group)
        before = set(weighed)
        for _, branch in step.branches():
            on_this_way = set(before)
            yield from multiplying(branch, on_this_way)
            weighed |= on_this_way


_RESULTS = {Term(Fate.WINS, WHO), Term(Fate.LOSES, WHO)}
_NEARLY_ALL = {Term("others"), Term("players"), *_RESULTS}


def circling(steps: VoteSteps, asks_who_wins: bool = False) -> Iterator[VoteStep]:
    """The steps that depend on which other players win, and change that for nearly everyone."""
    for step in steps:
        terms = set(step.effects().terms)
        only_of_oneself = terms - _RESULTS == set(ONESELF)
        asks = asks_who_wins or (bool(terms & _RESULTS) and not only_of_oneself)
        if isinstance(step, VoteDeed) and asks and not _NEARLY_ALL.isdisjoint(step.group):
            yield step
        yield from circling(step.inner(), asks)
