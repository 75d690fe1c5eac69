"""`one-of`: take one of several steps."""

from onuw_rules.engine.instruction import Instruction, effects_of
from onuw_rules.engine.instructions.choices import Fork, Way
from onuw_rules.language.grammar import LABEL
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.words.do import Do
from onuw_rules.reading.shapes import Key, Many
from onuw_rules.text import Series, any_of, message


class OneOf(NightStep):
    stands_alone = True

    steps: NightSteps

    def compile(self) -> Instruction:
        ways = (Way(step.label, step.instruction, step.where) for step in self.steps)
        return Fork(origin=self, ways=tuple(ways))

    def inner(self) -> NightSteps:
        return self.steps

    def unlabelled(self) -> NightSteps:
        return ()

    def describe(self, wording: NightWording) -> Clause:
        before, clauses = wording.last, []
        for branch in self.steps:
            wording.last = before
            clause = wording.clause(branch)
            if branch.label and not wording.aloud and not _goes_without_saying(branch):
                label = wording.glossary.word(branch.label)
                said = message("words.one-of.say", object=clause.object, label=label)
                clause = clause._replace(object=said)
            clauses.append(clause)
        wording.last = None
        verbs = {each.verb for each in clauses}
        has_pause = any(each.has_pause for each in clauses)
        if len(verbs) == 1 and not has_pause:
            objects = any_of(each.object for each in clauses)
            return Clause(clauses[0].verb, objects, has_pause=len(clauses) > 2)
        joint = "series.semicolon-or" if has_pause else "series.comma-or"
        deeds = Series(joint, tuple(each.message() for each in clauses))
        return Clause("verbs.none", deeds, has_pause=True)

    def simplified(self, pruner: Pruner) -> NightSteps:
        # A branch keeps its place and its label, however many steps are left of it.
        ways = (
            Do(where=way.where, label=way.label, steps=way.simplified(pruner)) for way in self.steps
        )
        return (self.but(steps=tuple(ways)),)


def _goes_without_saying(branch: NightStep) -> bool:
    """Whether the label only names what the branch handles, as `cards` does."""
    return branch.label.removesuffix("s") in effects_of([branch.instruction]).handles


NIGHT_STEP.define(
    OneOf,
    {
        "one-of": Key(
            Many(NIGHT_STEP, most=20), "Take one of these steps, as you choose.", field="steps"
        ),
        **LABEL,
    },
    example="""
night:
  - one-of:
      - view: centre
      - tap: neighbour
""",
)
