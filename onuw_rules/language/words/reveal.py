"""`reveal`: turn cards face up."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.things import TurnUp
from onuw_rules.language.grammar import POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.text import message


class Reveal(PointingStep):
    done = "words.reveal.done"

    def compile(self) -> Instruction:
        return self.point(TurnUp())

    def describe(self, wording: NightWording) -> Clause:
        cards = wording.holding(self.targets)
        return Clause("verbs.turn", message("words.reveal.cards", cards=cards))


NIGHT_STEP.define(
    Reveal,
    {"reveal": targets("Turn these cards face up for everyone."), **POINTING},
    example="""
night:
  - reveal: centre
""",
)
