"""`must`: several steps, which are all skipped if the first is."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.choices import Whole
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS
from onuw_rules.language.steps import compiled
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wrapping import WrappingStep
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Phrase, message


class Must(WrappingStep):
    def compile(self) -> Instruction:
        return Whole(origin=self, instructions=compiled(self.steps))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        first = wording.tell(self.steps[:1])
        if_done = message("words.may.if-you-do").in_form(wording.doer_form)
        rest = wording.tell(self.steps[1:], if_done)
        return [*first, wording.as_one(rest)] if rest else first

    def prompt(self, wording: NightWording) -> list[Phrase]:
        return wording.tell(self.simplified(wording.pruner))


NIGHT_STEP.define(
    Must,
    {
        "must": Key(
            NIGHT_STEPS,
            "Take these steps. If the first has no legal choice, skip them all.",
            field="steps",
        ),
        **LABEL,
    },
    example="""
night:
  - must:
      - swap: [self, left-neighbour]
      - view: self
""",
)
