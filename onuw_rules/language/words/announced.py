"""`announced` and `follow`: what the narrator has announced, and steps that depend on it."""

from collections.abc import Iterator, Mapping

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, Heed
from onuw_rules.engine.instruction import Instruction, Instructions
from onuw_rules.engine.instructions.control import Branch
from onuw_rules.engine.vote import Ballot
from onuw_rules.errors import RulesError
from onuw_rules.language.conditions import AnyCondition, Settled
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps, compiled
from onuw_rules.language.vocabulary import NIGHT_CONDITION, NIGHT_STEP, VOTE_CONDITION
from onuw_rules.language.wording.lists import listed
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.language.words.remark import Idle
from onuw_rules.language.words.roll import MOST_BRANCHES
from onuw_rules.reading.shapes import ID, ById, Id, Key, Many
from onuw_rules.text import Phrase, commas, message


class WasAnnounced(AnyCondition):
    words: tuple[str, ...]
    for_: str = ""

    def holds(self, scene: Actor | Ballot, /) -> bool:
        if isinstance(scene, Actor):
            heard = scene.traces.announced(self.for_ or scene.owner.id)
        else:
            heard = scene.table.traces.announced(self.for_ or scene.roles[scene.you])
        return all(word in heard for word in self.words)

    def effects(self) -> Effects:
        return Effects(heeds=tuple(Heed(word, self.for_, self.where) for word in self.words))

    def describe(self, wording: NightWording | VoteWording, holds: bool, /) -> Phrase:
        was = "words.announced.was" if holds else "words.announced.was-not"
        heard = message(was, words=commas(map(wording.glossary.word, self.words)))
        if not self.for_:
            return heard
        return message("words.announced.for", heard=heard, role=wording.book.roles[self.for_].noun)

    def simplified(self, pruner: Pruner) -> AnyCondition:
        if self.for_ in pruner.absent:
            return Settled(where=self.where, answer=False)
        if not self.for_ and pruner.announced is not None:
            return Settled(where=self.where, answer=set(self.words) <= set(pruner.announced))
        return self


class Follow(NightStep):
    stands_alone = True

    branches: Mapping[str, NightSteps]

    def compile(self) -> Instruction:
        later: Instructions = ()
        for label, steps in reversed([*self.branches.items()]):
            test = WasAnnounced(where=self.where, words=(label,))
            later = (Branch(test=test, then=compiled(steps), otherwise=later),)
        return later[0] if later else Idle()

    def inner(self) -> NightSteps:
        return tuple(step for steps in self.branches.values() for step in steps)

    def describe(self, wording: NightWording) -> Clause:
        return wording.aside(self.sentences(wording))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        told = wording.each_branch(self.branches.values())
        return [listed("words.follow.whichever", map(wording.labelled, self.branches, told))]

    def simplified(self, pruner: Pruner) -> NightSteps:
        if pruner.announced is None:
            left = {label: pruner.steps(steps) for label, steps in self.branches.items()}
            return (self.but(branches=left),)
        taken = (steps for label, steps in self.branches.items() if label in pruner.announced)
        return pruner.steps(next(taken, ()))

    def faults(self) -> Iterator[RulesError]:
        if not 1 <= len(self.branches) <= MOST_BRANCHES:
            problem = message("words.follow.branches", most=MOST_BRANCHES)
            yield RulesError("wrong-length", problem, self.where)


NIGHT_STEP.define(
    Follow,
    {
        "follow": Key(
            ById(NIGHT_STEPS._replace(least=0)),
            "Take the first of these branches whose label is in your role's 'instruction'.",
            field="branches",
        ),
        **LABEL,
    },
    example="""
instruction: {roll: [near, far]}
night:
  - follow:
      near: {view: neighbour}
      far: {view: centre}
""",
)
_KEYS = {
    "announced": Key(
        Many(ID, single=True),
        "All these labels have been announced, or given as a 'reply'.",
        field="words",
    ),
    "for": Key(Id("role"), "For which role, if not yours."),
}
NIGHT_CONDITION.define(
    WasAnnounced,
    _KEYS,
    example="""
instruction: {roll: [clear, cloudy]}
night:
  - if: {announced: clear}
    then: {view: centre}
  - if: {announced: $label, for: $announcer}
    then: {view: self}
""",
)
VOTE_CONDITION.define(
    WasAnnounced,
    _KEYS,
    example="""
instruction: {roll: [feast, famine]}
wins:
  - when: {announced: feast}
    if: {alive: players}
  - when: {announced: $label, for: $announcer}
    if: {dead: self}
""",
)
