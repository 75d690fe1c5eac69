"""`roll`: have chance take one of several branches, at night or at the vote."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from onuw_rules.engine.chance import Audience, Chances
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.choices import Way
from onuw_rules.engine.instructions.control import Block
from onuw_rules.engine.instructions.lots import Roll
from onuw_rules.engine.instructions.onlookers import Unwitnessed
from onuw_rules.engine.powers import Question, Test
from onuw_rules.engine.vote import Ballot
from onuw_rules.errors import RulesError
from onuw_rules.language.conditions import NightCondition
from onuw_rules.language.grammar import KNOWN_TO, LABEL, NIGHT_STEPS, VOTE_STEPS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import (
    Clause,
    NightStep,
    NightSteps,
    Step,
    VoteDeed,
    VoteStep,
    VoteSteps,
    compiled,
    kept,
)
from onuw_rules.language.vocabulary import NIGHT_CONDITION, NIGHT_STEP, VOTE_STEP
from onuw_rules.language.wording.lists import listed
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.nodes import Items
from onuw_rules.reading.shapes import ID, ById, Either, Key, Made, Many, whole_number
from onuw_rules.spelling import unknown
from onuw_rules.text import Message, Phrase, message

MOST_BRANCHES = 20
HEAVIEST = 1000  # The greatest weight that a branch may have.


class Rolling(Step):
    """What the two kinds of roll share."""

    outcomes: Mapping[str, tuple[Step, ...]]
    weights: Mapping[str, int] = {}

    @property
    def chances(self) -> Chances:
        weights = (self.weights.get(label, 1) for label in self.outcomes)
        return Chances(tuple((label,) for label in self.outcomes), tuple(weights))

    def faults(self) -> Iterator[RulesError]:
        if not 2 <= len(self.outcomes) <= MOST_BRANCHES:
            problem = message("words.roll.branches", most=MOST_BRANCHES)
            yield RulesError("wrong-length", problem, self.where)
        elif not any(self.chances.weights):
            yield RulesError("never-legal", message("words.roll.weightless"), self.where)
        for label in self.weights:
            if label not in self.outcomes:
                yield unknown("branch", label, self.outcomes, self.where)

    def listing(self, told: list[Phrase], may_vary: bool = False) -> Message:
        """`told` has what each branch does. One that is never drawn is left out.

        Where the branches that can be drawn `may_vary`, so do their odds.
        """
        odds = "words.roll.weight" if may_vary else "words.roll.odds"
        weights = self.chances.weights
        are_even = len(set(weights) - {0}) == 1
        items = (
            each if are_even else message(odds, it=each, number=weight, all=sum(weights))
            for each, weight in zip(told, weights, strict=True)
            if weight
        )
        return listed("words.roll.one-of-these", items)


class RollAtNight(Rolling, NightStep):
    stands_alone = True

    outcomes: Mapping[str, NightSteps]
    only_if: Mapping[str, NightCondition] = {}
    known_to: str = Audience.YOU

    def compile(self) -> Instruction:
        whole = Unwitnessed if self.known_to == Audience.NOBODY else Block
        ways = (
            Way(label, whole(instructions=compiled(steps)), self.where)
            for label, steps in self.outcomes.items()
        )
        return Roll(
            ways=tuple(ways),
            weights=self.chances.weights,
            audience=Audience(self.known_to),
            tests=tuple(self.only_if.items()),
        )

    def inner(self) -> NightSteps:
        return tuple(step for steps in self.outcomes.values() for step in steps)

    def faults(self) -> Iterator[RulesError]:
        yield from super().faults()
        for label in self.only_if:
            if label not in self.outcomes:
                yield unknown("branch", label, self.outcomes, self.where)

    def describe(self, wording: NightWording) -> Clause:
        return wording.aside(self.sentences(wording))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        told = wording.each_branch(self.outcomes.values())
        for index, label in enumerate(self.outcomes):
            if label in self.only_if:
                condition = self.only_if[label].describe(wording, True)
                told[index] = message("words.roll.only-if", it=told[index], condition=condition)
        if self.known_to == Audience.EVERYONE:  # The label is all that the others hear.
            told = [*map(wording.labelled, self.outcomes, told)]
        listing = self.listing(told, may_vary=bool(self.only_if))
        if self.known_to == Audience.YOU:
            return [listing]
        return [listing, message(f"words.roll.known-to.{self.known_to}").in_form(wording.doer_form)]

    def simplified(self, pruner: Pruner) -> NightSteps:
        left = {label: pruner.steps(steps) for label, steps in self.outcomes.items()}
        return (self.but(outcomes=left),)


class _CameUp(NamedTuple):
    """The roll is made when one of its steps is first due, and stands from then on."""

    roll: "RollAtTheVote"
    outcome: int

    def holds(self, ballot: Ballot, /) -> bool:
        key = (ballot.you, ballot.source, self.roll.identity)
        if key not in ballot.settled:
            question = Question(
                ballot.you, ballot.source, self.roll, self.roll.chances, by_chance=True
            )
            ballot.settled[key] = ballot.decide(question)
        return ballot.settled[key] == self.outcome


class RollAtTheVote(Rolling, VoteStep):
    outcomes: Mapping[str, VoteSteps]
    part_of: "RollAtTheVote | None" = None  # The step in the file, if this is what is left of it.

    @property
    def identity(self) -> "RollAtTheVote":
        return self.part_of or self

    def branches(self) -> tuple[tuple[Test, VoteSteps], ...]:
        each = enumerate(self.outcomes.values())
        return tuple((_CameUp(self, index), steps) for index, steps in each)

    def effects(self) -> Effects:
        return Effects(by_chance=True, rolls=tuple(self.outcomes))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        nothing = message("words.roll.nothing")
        told = [wording.branch(steps) if steps else nothing for steps in self.outcomes.values()]
        return [self.listing(told), message("words.roll.at-the-vote")]

    @property
    def speaks_of_votes(self) -> bool:
        return any(step.speaks_of_votes for step in self.inner())

    def keeping(self, wanted: Callable[[VoteDeed], bool]) -> VoteSteps:
        return self._with(lambda steps: kept(steps, wanted))

    def simplified(self, pruner: Pruner) -> VoteSteps:
        return self._with(pruner.steps)

    def _with(self, change: Callable[[VoteSteps], VoteSteps]) -> VoteSteps:
        left = {label: change(steps) for label, steps in self.outcomes.items()}
        return (self.but(outcomes=left, part_of=self.identity),) if any(left.values()) else ()


_LABELS = Made(Many(ID), lambda labels, _: dict.fromkeys(labels, ()))
_ONLY_IF = Key(ById(NIGHT_CONDITION), "By label, what must hold. Where it fails, the weight is 0.")


def _keys(steps: Many) -> dict[str, Key]:
    return {
        "roll": Key(
            Either(ById(steps._replace(least=0)), Items, _LABELS),
            "Chance takes one of these branches. Each is a label and its steps, if it has any. If "
            "none has, a list of labels will do.",
            field="outcomes",
        ),
        "weights": Key(
            ById(whole_number(0, HEAVIEST)),
            "By label, how likely a branch is; by default, 1. Only a game file can ask for a 0.",
        ),
    }


NIGHT_STEP.define(
    RollAtNight,
    {**_keys(NIGHT_STEPS), "only-if": _ONLY_IF, **KNOWN_TO, **LABEL},
    example="""
night:
  - roll:
      clear: {view: other-player}
      cloudy: {view: centre}
      foggy: []
    weights: {cloudy: 2}
    only-if: {foggy: {in-deck: $role}}
""",
)
VOTE_STEP.define(
    RollAtTheVote,
    _keys(VOTE_STEPS),
    example="""
vote:
  - roll:
      heads: {vote-counts: 2}
      tails: {vote-counts: 0}
    weights: {heads: 3}
""",
)
