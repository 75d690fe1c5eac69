"""`tap`: let some players know who you are."""

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Clue, Data, Fact, PlaceNames, Reported, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.places import Seat, only
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.language.grammar import POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.spelling import DIRECTIONS
from onuw_rules.text import Message, message


@frozen(weakref_slot=False)
class Tapped(Fact):
    """`side` is where the tap came from, if the two sit side by side."""

    kind = "tapped"
    clue = Clue.TAPPED
    tells_the_choice = True

    place: Seat
    side: str | None

    def data(self, names: PlaceNames) -> Data:
        return {"place": names[self.place], "side": self.side}

    def describe(self, viewpoint: Viewpoint) -> Message:
        doer = viewpoint.doer
        if self.side and self.place == viewpoint.listener and doer is not None:
            felt = "words.tap.felt-left" if self.side == DIRECTIONS[0] else "words.tap.felt-right"
            return message(felt, player=viewpoint.name(doer))
        return viewpoint.did(message("words.tap.tapped", player=viewpoint.name(self.place)))

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported | None:
        if witness != self.place or doer is None:
            return None
        return Reported("tapped", {"by": names[doer], "side": self.side})

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        return (doer,) if witness == self.place and doer is not None else ()


class Nudge(Instruction):
    def effects(self) -> Effects:
        return Effects(tells=(Tapped,), alerts=True)

    def run(self, actor: Actor) -> Instructions:
        seats, (left, right) = actor.setup.seats, DIRECTIONS
        for seat in actor.here:
            side = {(seat + 1) % seats: left, (seat - 1) % seats: right}.get(actor.seat)
            actor.record(Tapped(seat, side), witnesses=actor.occasion.witnesses | only(seat))
        return DONE


class Tap(PointingStep):
    done = "words.tap.done"

    def compile(self) -> Instruction:
        return self.point(Nudge())

    def describe(self, wording: NightWording) -> Clause:
        return Clause("verbs.tap", wording.who(self.targets))


NIGHT_STEP.define(
    Tap,
    {"tap": targets("These players learn who tapped."), **POINTING},
    example="""
night:
  - tap: other-player
""",
)
