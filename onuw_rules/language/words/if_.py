"""`if`: take one list of steps or another, at night or at the vote."""

from collections.abc import Iterator

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.vote import Moment, Power
from onuw_rules.language.conditions import Condition, NightCondition, Scene, Settled, VoteCondition
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS, VOTE_STEPS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import (
    Clause,
    NightStep,
    NightSteps,
    S,
    VoteStep,
    VoteSteps,
    compiled,
)
from onuw_rules.language.vocabulary import NIGHT_CONDITION, NIGHT_STEP, VOTE_CONDITION, VOTE_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.language.words.logic import Not, W
from onuw_rules.reading.shapes import Key, Shape
from onuw_rules.text import Message, Phrase, Series, all_of, message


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
        branches = Series("series.semicolons", tuple(self.sentences(wording)))
        return Clause("verbs.go", message("words.if.on-to", branches=branches), has_pause=True)

    def sentences(self, wording: NightWording) -> list[Phrase]:
        before, condition = wording.last, self.condition.describe(wording, True)
        wording.tested = self._card_tested()
        then = wording.as_one(wording.tell(self.then))
        told: list[Phrase] = [message("words.if.if", condition=condition, then=then)]
        after_then, wording.last, wording.tested = wording.last, before, ""
        if self.else_:
            otherwise = _otherwise(nested=isinstance(self.else_[0], If))
            told.append(otherwise.with_(sentence=wording.as_one(wording.tell(self.else_))))
        # "That card" is clear afterwards only if it is the same one on both paths.
        if after_then is not wording.last:
            wording.last = None
        return told

    def simplified(self, pruner: Pruner) -> NightSteps:
        then, else_ = pruner.steps(self.then), pruner.steps(self.else_)
        return _what_is_left(self, self.condition.simplified(pruner), then, else_)

    def _card_tested(self) -> str:
        only, *others = self.condition.simple_parts()
        cards = [known.target for known, _ in only.effects().premises if not known.group]
        return cards[0] if cards and not others else ""


class IfAtTheVote(VoteStep):
    condition: VoteCondition
    then: VoteSteps
    else_: VoteSteps = ()

    def powers(self) -> tuple[Power, ...]:
        failing = Not(where=self.where, part=self.condition)
        return tuple(
            power._replace(conditions=(condition, *power.conditions))
            for condition, steps in ((self.condition, self.then), (failing, self.else_))
            for step in steps
            for power in step.powers()
        )

    def effects(self) -> Effects:
        return self.condition.effects()

    def inner(self) -> VoteSteps:
        return self.then + self.else_

    def describe(self, wording: VoteWording) -> list[Phrase]:
        condition, then = self.condition.describe(wording, True), _as_one(wording, self.then)
        told: list[Phrase] = [message("words.if.if", condition=condition, then=then)]
        if self.else_:
            otherwise = _otherwise(nested=isinstance(self.else_[0], IfAtTheVote))
            told.append(otherwise.with_(sentence=_as_one(wording, self.else_)))
        return told

    @property
    def speaks_of_votes(self) -> bool:
        return super().speaks_of_votes or any(step.speaks_of_votes for step in self.then)

    def simplified(self, pruner: Pruner) -> VoteSteps:
        then, else_ = pruner.steps(self.then), pruner.steps(self.else_)
        return _what_is_left(self, self.condition.simplified(pruner), then, else_)

    def warnings(self) -> Iterator[Message]:
        too_early = any(power.moment < Moment.KILLS for power in self.powers())
        if too_early and any(part.asks_of_deaths() for part in self.condition.simple_parts()):
            yield message("words.if.nobody-is-dead-yet", line=self.where.line)


def _what_is_left(
    step: S, condition: Condition[Scene, W], then: tuple[S, ...], else_: tuple[S, ...]
) -> tuple[S, ...]:
    """The step with its simplified parts, or only the branch that is sure to be taken."""
    if isinstance(condition, Settled):
        return then if condition.answer else else_
    if not then:
        condition, then, else_ = Not(where=step.where, part=condition), else_, ()
    return (step.but(condition=condition, then=then, else_=else_),) if then else ()


def _otherwise(nested: bool) -> Message:
    return message("vote.otherwise-if" if nested else "vote.otherwise")


def _as_one(wording: VoteWording, steps: VoteSteps) -> Series:
    told: list[Phrase] = []
    for step in steps:
        sentences = Series("series.semicolons", tuple(step.describe(wording)))
        needs_brackets = isinstance(step, IfAtTheVote) and len(steps) > 1
        told.append(
            message("words.all.brackets", inside=sentences) if needs_brackets else sentences
        )
    return all_of(told)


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
