"""`copy`: look at a card, and take up its role. `compiler/copying.py` says when that is acted."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.changes import TakeUp
from onuw_rules.engine.instructions.pointing import Spread
from onuw_rules.engine.instructions.things import Look
from onuw_rules.engine.pieces import Acting
from onuw_rules.language.grammar import AT_ONCE, POINTING, WHEN_CALLED, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Choice, Key
from onuw_rules.text import message


class Copy(PointingStep):
    stands_alone = True
    done = "words.copy.done"

    acts: str = AT_ONCE

    def compile(self) -> Instruction:
        acting = Acting.AS_A_COPIER if self.acts == AT_ONCE else Acting.WHEN_CALLED
        return self.point(Look(), TakeUp(acting=acting), spread=Spread.SINGLES)

    def describe(self, wording: NightWording) -> Clause:
        card = wording.holding(self.targets)
        if not wording.addresses_the_player:
            return Clause("verbs.copy", card)
        then = "words.copy.at-once" if self.acts == AT_ONCE else "words.copy.when-called"
        return Clause("verbs.look-at", card).followed_by(message(then))


_TIMES = {
    AT_ONCE: "Act the role out now, unless its 'when-copied' or 'together' says otherwise.",
    WHEN_CALLED: "Wake when the role is called, as if you had been dealt it.",
}
NIGHT_STEP.define(
    Copy,
    {
        "copy": targets("Look at a card, and make the card that you were dealt that role.", most=1),
        "acts": Key(Choice("time", _TIMES), "When you take the role's steps."),
        **POINTING,
    },
    example="""
night:
  - one-of:
      - copy: neighbour
        acts: at-once
      - copy: centre
        acts: when-called
""",
)
