"""`do`: several steps as one."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.control import Block
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightSteps, compiled
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wrapping import WrappingStep
from onuw_rules.reading.shapes import Key
from onuw_rules.text import message


class Do(WrappingStep):
    def compile(self) -> Instruction:
        return Block(instructions=compiled(self.steps))

    def describe(self, wording: NightWording) -> Clause:
        if not self.steps:
            return Clause("verbs.do", message("words.do.nothing"))
        return super().describe(wording)

    def simplified(self, pruner: Pruner) -> NightSteps:
        return pruner.steps(self.steps)


NIGHT_STEP.define(
    Do,
    {"do": Key(NIGHT_STEPS, "Several steps as one branch of 'one-of'.", field="steps"), **LABEL},
    example="""
night:
  - one-of:
      - view: other-player
      - do:
          - self-swap-with-centre
          - view: self
""",
)
