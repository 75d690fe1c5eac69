"""`if`: take one list of steps or another, at night or at the vote."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.powers import Test
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.conditions import Condition, NightCondition, Scene, Settled, VoteCondition
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS, VOTE_STEPS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import (
    Clause,
    NightStep,
    NightSteps,
    S,
    VoteDeed,
    VoteStep,
    VoteSteps,
    compiled,
    kept,
    walk,
)
from onuw_rules.language.vocabulary import NIGHT_CONDITION, NIGHT_STEP, VOTE_CONDITION, VOTE_STEP
from onuw_rules.language.wording.lists import conditional
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.language.words.logic import Not, W
from onuw_rules.reading.shapes import Key, Shape
from onuw_rules.text import Message, Phrase, message


class If(NightStep):
    stands_alone = True
    takes_a_lead = False
    lead_after = "words.if.either-way"

    condition: NightCondition
    then: NightSteps
    else_: NightSteps = ()

    def compile(self) -> Instruction:
        return Branch(test=self.condition, then=compiled(self.then), otherwise=compiled(self.else_))

    def inner(self) -> NightSteps:
        return self.then + self.else_

    def describe(self, wording: NightWording) -> Clause:
        if not wording.addresses_the_player:
            return Clause("verbs.go", message("words.if.on"))
        return wording.aside(self.sentences(wording))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        condition = self.condition.describe(wording, True)
        # "It" is the card last spoken of, which the condition may have changed.
        asked_about = (known.target for known, _ in self.condition.effects().premises)
        if not all(map(wording.is_fresh, asked_about)):
            wording.last = None
        before = wording.last

        wording.tested = self._card_tested()
        then = wording.as_one(wording.tell(self.then))
        after_then = wording.last
        wording.last, wording.tested = None, ""

        failing = self.condition.describe(wording, False) if _holds_an_if(self.then) else None
        wording.last = None if failing else before
        otherwise = wording.as_one(wording.tell(self.else_)) if self.else_ else None
        # "That card" is clear afterwards only if it is the same one on both paths.
        if after_then is not wording.last:
            wording.last = None

        told = _branching(condition, then, otherwise, failing, _starts_with_an_if(self.else_))
        return [wording.provided(self, wording.as_one(told))] if wording.provisos(self) else told

    def simplified(self, pruner: Pruner) -> NightSteps:
        then, else_ = pruner.steps(self.then), pruner.steps(self.else_)
        return _what_is_left(self, self.condition.simplified(pruner), then, else_)

    def _card_tested(self) -> str:
        only, *others = self.condition.simple_parts()
        cards = [known.target for known, _ in only.effects().premises if not known.group]
        return cards[0] if cards and not others else ""


class _Decided(NamedTuple):
    """A condition keeps its first answer, so that one of its steps cannot undo it for the rest."""

    condition: VoteCondition
    wanted: bool

    def holds(self, ballot: Ballot, /) -> bool:
        key = (ballot.you, ballot.source, self.condition)
        answer = ballot.settled.get(key)
        if answer is None:
            answer = self.condition.holds(ballot)
            if ballot.moment in _CHANGES_OF_SIDE:
                ballot.settled[key] = answer
        return answer == self.wanted


_CHANGES_OF_SIDE = (Moment.ROLES, Moment.TEAMS, Moment.SITUATIONS, Moment.AFTER_THE_DEATHS)


class IfAtTheVote(VoteStep):
    condition: VoteCondition
    then: VoteSteps
    else_: VoteSteps = ()

    def branches(self) -> tuple[tuple[Test, VoteSteps], ...]:
        holds, fails = _Decided(self.condition, True), _Decided(self.condition, False)
        return (holds, self.then), (fails, self.else_)

    def effects(self) -> Effects:
        return self.condition.effects()

    def describe(self, wording: VoteWording) -> list[Phrase]:
        return _branching(
            self.condition.describe(wording, True),
            wording.branch(self.then),
            wording.branch(self.else_) if self.else_ else None,
            failing=self.condition.describe(wording, False) if _holds_an_if(self.then) else None,
            goes_on=_starts_with_an_if(self.else_),
        )

    @property
    def speaks_of_votes(self) -> bool:
        return super().speaks_of_votes or any(step.speaks_of_votes for step in self.then)

    def keeping(self, wanted: Callable[[VoteDeed], bool]) -> VoteSteps:
        then, else_ = (kept(steps, wanted) for steps in (self.then, self.else_))
        return _what_is_left(self, self.condition, then, else_)

    def simplified(self, pruner: Pruner) -> VoteSteps:
        if self._asks_too_soon() and not pruner.before_any_death:
            # What comes before the count is taken, and told, as if nobody died.
            early = pruner._replace(before_any_death=True).steps(self.keeping(_precedes_deaths))
            return early + pruner.steps(self.keeping(lambda deed: not _precedes_deaths(deed)))
        then, else_ = pruner.steps(self.then), pruner.steps(self.else_)
        return _what_is_left(self, self.condition.simplified(pruner), then, else_)

    def warnings(self) -> Iterator[Message]:
        if self._asks_too_soon():
            yield message("words.if.nobody-is-dead-yet", line=self.where.line)

    def _asks_too_soon(self) -> bool:
        of_deaths = any(part.asks_of_deaths() for part in self.condition.simple_parts())
        return of_deaths and bool(self.keeping(_precedes_deaths))


def _precedes_deaths(deed: VoteDeed) -> bool:
    return deed.moments[-1] < Moment.KILLS


def _starts_with_an_if(steps: tuple[S, ...]) -> bool:
    return any(isinstance(step, If | IfAtTheVote) for step in steps[:1])


def _holds_an_if(steps: tuple[S, ...]) -> bool:
    return any(isinstance(step, If | IfAtTheVote) for step in walk(steps))


def _branching(
    condition: Phrase, then: Phrase, otherwise: Phrase | None, failing: Phrase | None, goes_on: bool
) -> list[Phrase]:
    """After an inner "if", "otherwise" could be either's, so the `failing` condition is said."""
    told: list[Phrase] = [conditional(condition, then)]
    if otherwise and failing:
        told.append(conditional(failing, otherwise))
    elif otherwise:
        lead = "vote.otherwise-if" if goes_on else "vote.otherwise"
        told.append(message(lead, sentence=otherwise))
    return told


def _what_is_left(
    step: S, condition: Condition[Scene, W], then: tuple[S, ...], else_: tuple[S, ...]
) -> tuple[S, ...]:
    """The step with its simplified parts, or only the branch that is sure to be taken."""
    if isinstance(condition, Settled):
        return then if condition.answer else else_
    if not then:
        condition, then, else_ = Not(where=step.where, part=condition), else_, ()
    return (step.but(condition=condition, then=then, else_=else_),) if then else ()


def _keys(steps: Shape, condition: Shape) -> dict[str, Key]:
    return {
        "if": Key(condition, "Take one list of steps or another.", field="condition"),
        "then": Key(steps, "The steps to take if the condition holds.", required=True),
        "else": Key(steps, "The steps to take if it does not."),
    }


NIGHT_STEP.define(
    If,
    {**_keys(NIGHT_STEPS, NIGHT_CONDITION), **LABEL},
    example="""
night:
  - view: self
  - if: {card: self, is: $tag}
    then:
      - self-swap-with-centre
    else:
      - view: centre
""",
)
VOTE_STEP.define(
    IfAtTheVote,
    _keys(VOTE_STEPS, VOTE_CONDITION),
    example="""
vote:
  - if: {somebody: voters}
    then: {vote-counts: 2}
    else: {vote-counts: 0}
""",
)
