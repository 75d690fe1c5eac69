"""`remark`: a sentence among the steps, which changes nothing."""

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.language.grammar import LABEL
from onuw_rules.language.steps import Clause, NightStep
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import PROSE, Key
from onuw_rules.text import Phrase


class Idle(Instruction):
    ignores_seat_order = True

    def effects(self) -> Effects:
        return NO_EFFECTS

    def is_timeless(self) -> bool:
        return True

    def run(self, actor: Actor) -> Instructions:
        return DONE


class Remark(NightStep):
    stands_alone = True
    takes_a_lead = False
    lead_after = "night.no-lead"

    text: str

    def compile(self) -> Instruction:
        return Idle()

    def describe(self, wording: NightWording) -> Clause:
        return Clause("verbs.none", wording.book.lexicon.text(self.text), has_pause=True)

    def sentences(self, wording: NightWording) -> list[Phrase]:
        return [wording.book.lexicon.text(self.text)]


NIGHT_STEP.define(
    Remark,
    {
        "remark": Key(
            PROSE, "Words of your own, which are told here. Nothing enforces them.", field="text"
        ),
        **LABEL,
    },
    example="""
night:
  - remark: Think of whom you trust least.
  - view: other-player
""",
)
