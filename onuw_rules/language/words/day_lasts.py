"""`day-lasts`: shorten the day. The engine has no clock, so it tells whoever keeps the time."""

import re

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.instructions.narrating import Timed
from onuw_rules.language.steps import Clause, NightStep
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Key, Scalar
from onuw_rules.text import Phrase, message

_LENGTH = r"([1-9][0-9]?) ?%|([1-9][0-9]{0,3}) ?s(?:econds)?"
_LENGTH_SCHEMA = {"type": "string", "pattern": f"^({_LENGTH})$"}


class SetTheClock(Instruction):
    length: Timed

    def effects(self) -> Effects:
        return Effects(tells=(Timed,), proclaims=True)

    def run(self, actor: Actor) -> Instructions:
        actor.record(self.length, witnesses=actor.setup.everyone)
        return DONE


class DayLasts(NightStep):
    stands_alone = True

    length: Timed

    def compile(self) -> Instruction:
        return SetTheClock(length=self.length)

    def describe(self, wording: NightWording) -> Clause:
        return Clause("verbs.have", message("words.day-lasts.last", length=self.length.spoken()))

    def sentences(self, wording: NightWording) -> list[Phrase]:
        return [message("words.day-lasts.lasts", length=self.length.spoken())]


def _length(text: str) -> Timed | None:
    match = re.fullmatch(_LENGTH, text.lower())
    return match and Timed(percent=int(match[1] or 0), seconds=int(match[2] or 0))


NIGHT_STEP.define(
    DayLasts,
    {
        "day-lasts": Key(
            Scalar(message("words.day-lasts.a-length"), _length, _LENGTH_SCHEMA),
            "Everyone is told that the day is shorter: a share of it, or so many seconds at most.",
            field="length",
        )
    },
    example="""
night:
  - day-lasts: 50%
""",
)
