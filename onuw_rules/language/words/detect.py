"""`detect`: learn whether any of some players is in a group, but not which."""

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import (
    Clue,
    Data,
    Fact,
    PlaceNames,
    Reported,
    Words,
    spelled,
    yes_or_no,
)
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.instructions.seeking import Met, in_group, place_words
from onuw_rules.engine.places import NOBODY, Seat, members
from onuw_rules.engine.targets import Group, Term, as_data
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import Where
from onuw_rules.language.grammar import KNOWN, LABEL, NIGHT_GROUP
from onuw_rules.language.steps import Clause, NightStep
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.words.meet import one_of_group
from onuw_rules.reading.shapes import Key, Many
from onuw_rules.text import Message, any_of, message


@frozen(weakref_slot=False)
class Detected(Fact):
    kind = "detected"
    clue = Clue.LEARNT

    sought: Met  # It has found nobody.
    among: tuple[Seat, ...]
    answer: bool

    def data(self, names: PlaceNames) -> Data:
        group, players = as_data(self.sought.group), spelled(self.among, names)
        return {"group": group, "players": players, "answer": self.answer}

    def describe(self, viewpoint: Viewpoint) -> Message:
        found = "words.detect.some" if self.answer else "words.detect.none"
        sought = self.sought.sought(self.sought.group, viewpoint)
        return viewpoint.did(message(found, sought=sought, players=viewpoint.names(self.among)))

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported:
        return Reported("detected", self.data(names))

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        return yes_or_no(self.answer)


class FindAny(Instruction):
    group: Group
    among: tuple[str, ...]
    where: Where

    def effects(self) -> Effects:
        places = mentions(map(Term, self.among), self.where)
        return Effects(tells=(Detected,), senses=(self.group,), mentions=places)

    def run(self, actor: Actor) -> Instructions:
        if seats := actor.all_places(self.among) & actor.setup.everyone:
            sought = Met(self.group, NOBODY, actor.reach(place_words(self.group)).names)
            found = in_group(actor, self.group, seats) & seats
            actor.record(Detected(sought, members(seats), bool(found)))
        return DONE


class Detect(NightStep):
    group: Group
    among: tuple[str, ...]

    def compile(self) -> Instruction:
        return FindAny(group=self.group, among=self.among, where=self.where)

    def describe(self, wording: NightWording) -> Clause:
        who = any_of(wording.names.place(word).who.in_form("single") for word in self.among)
        whether = message("words.detect.whether", who=who, one=one_of_group(wording, self.group))
        return Clause("verbs.learn", whether, has_pause=True)


NIGHT_STEP.define(
    Detect,
    {
        "detect": Key(
            NIGHT_GROUP,
            "Learn whether any of some players is in this group, as for 'meet', but not which.",
            field="group",
        ),
        "among": Key(
            Many(KNOWN, single=True), "Those players: names or fixed targets.", required=True
        ),
        **LABEL,
    },
    example="""
night:
  - detect: $tag
    among: neighbours
""",
)
