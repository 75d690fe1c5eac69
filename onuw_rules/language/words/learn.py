"""`learn`: get the answer to one question about some cards, without seeing them."""

from collections.abc import Iterator

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Clue, Data, Fact, PlaceNames, Reported, Words, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.instructions.sensing import (
    SAME_TEAM,
    WHERE,
    WHETHER,
    WHICH_ROLES,
    Finding,
    sense,
)
from onuw_rules.engine.places import Place, Seat, set_of
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import IS, POINTING, targets
from onuw_rules.language.questions import QUESTION, QuestionStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.places import Description, Names
from onuw_rules.reading.shapes import TRUTH, Key
from onuw_rules.text import Message, all_of, message


@frozen(weakref_slot=False)
class Learnt(Fact):
    kind = "learnt"
    clue = Clue.LEARNT
    tells_the_choice = True

    question: str
    kinds: tuple[str, ...]
    places: tuple[Place, ...]
    answer: int  # True or False, unless the question is how many.

    def data(self, names: PlaceNames) -> Data:
        return {
            "question": self.question,
            "is": list(self.kinds),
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
        kind = viewpoint.glossary.any_kind(self.kinds)
        return viewpoint.did(message(learnt, cards=cards, kind=kind, number=self.answer))

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported:
        return Reported("learnt", self.data(names))

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        return Finding(self.answer).words(self.question)

    def cards_touched(self) -> tuple[Place, ...]:
        return self.places


@frozen(weakref_slot=False)
class Sensed(Fact):
    """Which roles some cards show, or which of them are of some kinds."""

    kind = "sensed"
    clue = Clue.LEARNT

    question: str
    kinds: tuple[str, ...]
    finding: Finding

    def data(self, names: PlaceNames) -> Data:
        _, roles, places = self.finding
        asked: Data = {"question": self.question, "is": list(self.kinds)}
        return {**asked, "roles": list(roles), "places": spelled(places, names)}

    def describe(self, viewpoint: Viewpoint) -> Message:
        (_, roles, places), glossary = self.finding, viewpoint.glossary
        if roles:
            seen = all_of(glossary.roles[role] for role in roles)
            return viewpoint.did(message("words.learn.roles", roles=seen, number=len(roles)))
        found = "words.learn.found" if places else "words.learn.found-none"
        cards = all_of(map(viewpoint.holding, places))
        return viewpoint.did(message(found, cards=cards, kind=glossary.any_kind(self.kinds)))

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported:
        return Reported("sensed", self.data(names))

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        return self.finding.words(self.question)

    def cards_touched(self) -> tuple[Place, ...]:
        return self.finding.places


class Sense(Instruction):
    ignores_seat_order = True

    question: str
    kinds: tuple[str, ...]
    truly: bool
    finds: str  # The name for the places that `where` finds, if there is one.

    def effects(self) -> Effects:
        return Effects(
            tells=(Sensed if self.question in (WHICH_ROLES, WHERE) else Learnt,),
            inspects=True,
            binds=(self.finds,) if self.finds else (),
            sees_through=self.truly,
            # A later test goes by the cards' looks, of which the truth tells nothing.
            detects=(frozenset(self.kinds),) if self.kinds and not self.truly else (),
            hides_places=self.question == WHICH_ROLES,
        )

    def run(self, actor: Actor) -> Instructions:
        finding = sense(actor, self.question, self.kinds, actor.here, self.truly)
        if self.finds:
            actor.bind(self.finds, set_of(finding.places))
        if self.question in (WHICH_ROLES, WHERE):
            actor.record(Sensed(self.question, self.kinds, finding))
        else:
            actor.record(Learnt(self.question, self.kinds, actor.here, finding.number))
        return DONE


class Learn(QuestionStep):
    done = "words.learn.done"

    truly: bool = False

    def compile(self) -> Instruction:
        finds = self.name if self.question == WHERE else ""
        ask = Sense(question=self.question, kinds=self.kinds, truly=self.truly, finds=finds)
        return self.point(ask)

    def named(self, names: Names) -> tuple[str, Description] | None:
        if self.name and self.question == WHERE:
            return self.name, names.those_with(names.glossary.any_kind(self.kinds))
        return super().named(names)

    def describe(self, wording: NightWording) -> Clause:
        if self.picked_targets == self.targets and not self.is_drawn:
            clause = self.pick_and_ask(wording, message("words.learn.to-learn"))
        else:
            clause = Clause("verbs.learn", self.asked(wording), self.has_pause(wording))
        return clause._replace(closing=message("words.learn.truly")) if self.truly else clause

    def faults(self) -> Iterator[RulesError]:
        yield from super().faults()
        if self.question == WHERE and not self.kinds:
            yield RulesError("never-legal", message("words.learn.where-needs-is"), self.where)


NIGHT_STEP.define(
    Learn,
    {
        "learn": QUESTION._replace(
            meaning="Learn one fact about some cards, without seeing them. With 'where', 'as' "
            "names those that were found."
        ),
        "of": targets("The cards that the question is about."),
        "is": IS,
        "truly": Key(TRUTH, "Go by what each card now counts as, tokens and all, not by its look."),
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
  - learn: where
    of: centre-cards
    is: $role
  - learn: which-roles
    of: neighbours
    truly: true
""",
)
