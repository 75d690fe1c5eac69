"""`learn`: get the answer to one question about some cards, without seeing them."""

from collections.abc import Iterator

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Data, Fact, PlaceNames, Reported, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.places import Place, Seat
from onuw_rules.engine.targets import PICKED
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import IS, POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Choice, Key
from onuw_rules.text import Message, all_of, message

HOW_MANY, WHETHER, SAME_TEAM = "how-many", "whether", "same-team"


@frozen(weakref_slot=False)
class Learnt(Fact):
    kind = "learnt"
    tells_the_choice = True

    question: str
    among: tuple[str, ...]
    places: tuple[Place, ...]
    answer: int  # True or False, unless the question is how many.

    def data(self, names: PlaceNames) -> Data:
        return {
            "question": self.question,
            "is": list(self.among),
            "places": spelled(self.places, names),
            "answer": self.answer,
        }

    def describe(self, viewpoint: Viewpoint) -> Message:
        if self.question == SAME_TEAM:
            learnt = "words.learn.one-team" if self.answer else "words.learn.not-one-team"
        elif not self.answer:
            learnt = "words.learn.sensed-none"
        else:
            learnt = "words.learn.sensed-some" if self.question == WHETHER else "words.learn.sensed"
        cards = all_of(map(viewpoint.holding, self.places))
        kind = viewpoint.glossary.any_kind(self.among)
        return viewpoint.did(message(learnt, cards=cards, kind=kind, number=self.answer))

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported:
        return Reported("learnt", self.data(names))

    def cards_touched(self) -> tuple[Place, ...]:
        return self.places


class Sense(Instruction):
    ignores_seat_order = True

    question: str
    among: tuple[str, ...]

    def effects(self) -> Effects:
        detects = (frozenset(self.among),) if self.among else ()
        return Effects(tells=(Learnt,), inspects=True, detects=detects)

    def run(self, actor: Actor) -> Instructions:
        actor.record(Learnt(self.question, self.among, actor.here, self._answer(actor)))
        return DONE

    def _answer(self, actor: Actor) -> int:
        if self.question == SAME_TEAM:
            roles = actor.setup.roles
            team = roles[actor.face(actor.here[0])].team
            allies = frozenset(r for r in actor.setup.printed if roles[roles[r].face].team == team)
            return all(actor.is_one_of(place, allies) for place in actor.here)
        matches = (actor.looks_like(place, self.among) for place in actor.here)
        return sum(matches) if self.question == HOW_MANY else any(matches)


class Learn(PointingStep):
    done = "words.learn.done"

    question: str
    among: tuple[str, ...] = ()

    def compile(self) -> Instruction:
        return self.point(Sense(question=self.question, among=self.among))

    def describe(self, wording: NightWording) -> Clause:
        many = len(self.targets) > 1 or wording.names.place(self.targets[0]).many
        cards, counts = wording.holding(self.targets), self.question == HOW_MANY and many
        if self.question == SAME_TEAM:
            asked = "words.learn.are-one-team" if many else "words.learn.is-one-team"
        elif counts:
            asked = "words.learn.how-many"
        else:
            asked = "words.learn.whether-any" if many else "words.learn.whether"
        question = message(asked, kind=wording.glossary.any_kind(self.among))
        has_pause = counts or len(self.among) > 2
        if not PICKED.keys() >= set(self.targets):
            return Clause("verbs.learn", question.with_(cards=cards), has_pause)
        question = question.with_(cards=message("words.learn.those" if many else "night.it"))
        if self.question == SAME_TEAM and many:
            question = message("words.learn.they-are-one-team")
        to_learn = message("words.learn.to-learn", cards=cards, question=question)
        return Clause("verbs.pick", to_learn, has_pause)

    def names_too_much(self) -> bool:
        return False

    def faults(self) -> Iterator[RulesError]:
        if bool(self.among) == (self.question == SAME_TEAM):
            yield RulesError("never-legal", message("words.learn.needs-is"), self.where)


_QUESTIONS = {
    HOW_MANY: "How many of the cards are that.",
    WHETHER: "Whether any of the cards is that.",
    SAME_TEAM: "Whether the cards are all of one team.",
}
NIGHT_STEP.define(
    Learn,
    {
        "learn": Key(
            Choice("question", _QUESTIONS),
            "Learn one fact about some cards, without seeing them.",
            field="question",
        ),
        "of": targets("The cards that the question is about."),
        "is": IS,
        **POINTING,
    },
    example="""
night:
  - learn: how-many
    of: centre-cards
    is: $tag
  - learn: whether
    of: neighbours
    is: $lone_role
  - learn: same-team
    of: [other-player, other-player]
""",
)
