"""`may`: take some steps, or pass."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.choices import Offer
from onuw_rules.engine.instructions.control import Block, Branch
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.errors import Where
from onuw_rules.language.grammar import LABEL, NIGHT_STEPS
from onuw_rules.language.steps import Clause, NightStep, NightSteps, compiled
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wrapping import WrappingStep
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Phrase, message


class May(WrappingStep):
    may_be_passed = True
    lead_after = "words.may.regardless"

    def compile(self) -> Instruction:
        return Offer(origin=self, offered=Block(instructions=compiled(self.steps)))

    def opening(self, first: Clause) -> Clause:
        return first.followed_by(message("words.may.if-you-wish"))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        last, *rest = self.steps
        deeds = [wording.clause(last).message()]
        while rest and wording.follows_on(last, rest[0]):
            last = rest.pop(0)
            deeds.append(wording.clause(last).message())
        offer = message("words.may.you-may", deeds=wording.in_turn(deeds))
        if not rest:
            return [offer]
        # A test of what was just seen can only follow the look, so it needs no "if you do".
        if len(rest) == 1 and isinstance(rest[0].instruction, Branch) and _only_looks(last):
            return [offer, *rest[0].sentences(wording)]
        return [offer, wording.as_one(wording.tell(tuple(rest), message("words.may.if-you-do")))]

    def prompt(self, wording: NightWording) -> list[Phrase]:
        return wording.tell(self.simplified(wording.pruner)) or [message("words.may.go-on")]


def optional(steps: NightSteps, where: Where) -> NightSteps:
    """Some steps as one that may be passed, unless they are that already."""
    is_one = len(steps) == 1 and steps[0].may_be_passed
    return steps if is_one else (May(where=where, steps=steps),)


def _only_looks(step: NightStep) -> bool:
    point = step.instruction
    if not isinstance(point, Point) or point.there.alters_the_player:
        return False
    return bool(point.there.looks_at or point.there.inspects)


NIGHT_STEP.define(
    May,
    {"may": Key(NIGHT_STEPS, "Take these steps, or pass and take none.", field="steps"), **LABEL},
    example="""
night:
  - may:
      - view: neighbour
""",
)
