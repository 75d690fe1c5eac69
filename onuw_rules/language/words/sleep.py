"""`sleep`: wake no more tonight."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.changes import FallAsleep
from onuw_rules.language.grammar import LABEL
from onuw_rules.language.steps import Clause, NightStep
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Key, Nothing
from onuw_rules.text import message


class Sleep(NightStep):
    def compile(self) -> Instruction:
        return FallAsleep()

    def describe(self, wording: NightWording) -> Clause:
        return Clause("verbs.go", message("words.sleep.to-sleep"))


_MEANING = (
    "You do not wake again tonight. A group that wakes 'together' misses you if you would have "
    "woken with it, or if you share its tag and have no 'night'. Anyone else still meets you."
)
NIGHT_STEP.define(
    Sleep,
    {"sleep": Key(Nothing(), _MEANING), **LABEL},
    example="""
night:
  - may:
      - view: centre
      - sleep
""",
)
