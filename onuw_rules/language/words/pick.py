"""`pick`: point at places, only so as to name them."""

from collections.abc import Iterator

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Data, Fact, PlaceNames, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.places import Place
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.language.grammar import POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.places import Description, Names
from onuw_rules.text import Message, message


@frozen(weakref_slot=False)
class Picked(Fact):
    kind = "picked"
    tells_the_choice = True

    places: tuple[Place, ...]

    def data(self, names: PlaceNames) -> Data:
        return {"places": spelled(self.places, names)}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("words.pick.picked", places=viewpoint.names(self.places)))


class Remember(Instruction):
    def effects(self) -> Effects:
        return Effects(tells=(Picked,))

    def run(self, actor: Actor) -> Instructions:
        actor.record(Picked(actor.here))
        return DONE


class Pick(PointingStep):
    def compile(self) -> Instruction:
        return self.point(Remember())

    def describe(self, wording: NightWording) -> Clause:
        who, title = wording.who(self.targets), wording.names.titled(self.name)
        if self.name and wording.names.place(self.name) == title:
            return Clause("verbs.pick", message("words.pick.as", who=who, title=title.who))
        return Clause("verbs.pick", who)

    def names_too_much(self) -> bool:
        return False

    def player(self, names: Names) -> Description:
        return names.titled(self.name)

    def warnings(self) -> Iterator[Message]:
        if not self.name:
            yield message("words.pick.unnamed")


NIGHT_STEP.define(
    Pick,
    {"pick": targets("Point at somebody, touching nothing, so as to name them."), **POINTING},
    example="""
night:
  - pick: other-player
    as: rival
wins: {dead: rival}
""",
)
