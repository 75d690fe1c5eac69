"""`tell`: give some players a word, without letting them know from whom."""

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Clue, Data, Fact, PlaceNames, Reported, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.places import Seat, only
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.language.grammar import POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import ID, Key
from onuw_rules.text import Message, message


@frozen(weakref_slot=False)
class Told(Fact):
    kind = "told"
    clue = Clue.TOLD
    tells_the_choice = True
    is_anonymous = True

    source: Owner
    label: str
    place: Seat

    def data(self, names: PlaceNames) -> Data:
        return {"source": self.source.id, "label": self.label, "place": names[self.place]}

    def describe(self, viewpoint: Viewpoint) -> Message:
        word = viewpoint.glossary.lexicon.word(self.label)
        told = message("words.tell.told", word=word, who=viewpoint.name(self.place))
        if viewpoint.doer is not None:
            return viewpoint.did(told)
        source = viewpoint.glossary.owner(self.source)
        return message("words.tell.somebody", source=source, told=told)

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported | None:
        return Reported("told", [self.source.id, self.label]) if witness == self.place else None

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        return (self.label,) if witness == self.place else ()


class Whisper(Instruction):
    label: str

    def effects(self) -> Effects:
        return Effects(tells=(Told,), alerts=True, says=(self.label,))

    def run(self, actor: Actor) -> Instructions:
        owner, awake = actor.owner, actor.occasion.witnesses
        for seat in actor.here:
            actor.record(Told(owner, self.label, seat), witnesses=awake | only(seat))
        return DONE


class Tell(PointingStep):
    done = "words.tell.done"

    word: str

    def compile(self) -> Instruction:
        return self.point(Whisper(label=self.word))

    def describe(self, wording: NightWording) -> Clause:
        who = wording.who(self.targets)
        told = message("words.tell.have-told", who=who, word=wording.book.lexicon.word(self.word))
        return Clause("verbs.have", told, has_pause=True)


NIGHT_STEP.define(
    Tell,
    {
        "tell": Key(
            ID,
            "Some players get this word. They learn for which role, but not from whom.",
            field="word",
        ),
        "to": targets("Who gets it."),
        **POINTING,
    },
    example="""
night:
  - tell: you-are-being-followed
    to: other-player
""",
)
