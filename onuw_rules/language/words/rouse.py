"""`rouse`: wake other players, and have them take some steps."""

from collections.abc import Iterator

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Noticed, Roused
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Rousing, effects_of
from onuw_rules.engine.places import only, set_of
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import NIGHT_STEPS, POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightSteps, compiled
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.words.pick import Picked
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Series, message


class Stir(Instruction):
    """What a player does on being woken."""

    def effects(self) -> Effects:
        return Effects(tells=(Roused, Noticed))

    def run(self, actor: Actor) -> Instructions:
        actor.record(Roused(actor.owner))
        actor.note_waking(only(actor.seat))
        actor.notice()
        return DONE


class WakeThem(Instruction):
    instructions: Instructions

    def effects(self) -> Effects:
        return Effects(tells=(Picked,), rouses=True)

    def inner(self) -> Instructions:
        return self.instructions

    def run(self, actor: Actor) -> Rousing:
        actor.record(Picked(actor.here))
        return Rousing(set_of(actor.here) & ~actor.traces.asleep, self.instructions)


class Rouse(PointingStep):
    stands_alone = True
    done = "words.rouse.done"

    then: NightSteps

    def compile(self) -> Instruction:
        return self.point(WakeThem(instructions=(Stir(), *compiled(self.then))))

    def inner(self) -> NightSteps:
        return self.then

    def describe(self, wording: NightWording) -> Clause:
        if not wording.addresses_the_player or not self.then:
            return Clause("verbs.wake", wording.who(self.targets))
        theirs = NightWording(wording.book, wording.owner).tell(self.then)
        steps = Series("series.semicolons", tuple(theirs))
        told = message("words.rouse.to-be-told", steps=steps)
        return Clause("verbs.wake", wording.who(self.targets), closing=told)

    def simplified(self, pruner: Pruner) -> NightSteps:
        return (self.but(then=pruner.steps(self.then)),)

    def faults(self) -> Iterator[RulesError]:
        yield from super().faults()
        theirs = effects_of(compiled(self.then))
        if theirs.alters_the_player or theirs.rouses:
            yield RulesError("never-legal", message("words.rouse.not-for-them"), self.where)


NIGHT_STEP.define(
    Rouse,
    {
        "rouse": targets(
            "These players wake, one after another. They are told for which role, but not by whom. "
            "One who has been put to sleep stays so."
        ),
        "then": Key(
            NIGHT_STEPS,
            "The steps that each takes, as 'self'. No name passes into them, or out.",
            required=True,
        ),
        **POINTING,
    },
    example="""
night:
  - rouse: neighbour
    then:
      - may:
          - view: centre
""",
)
