"""`glimpse`: look at some cards, and know that one of the looks is made up."""

from collections import Counter
from functools import lru_cache

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.facts import Clue, PlaceNames, Reported, Words
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Lot
from onuw_rules.engine.instructions.lots import secret_lot
from onuw_rules.engine.instructions.things import AboutACard
from onuw_rules.engine.pieces import CARD, RoleId
from onuw_rules.engine.places import Place, Seat
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.targets import VIEWED
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.language.grammar import POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.text import Message, message


class Glimpsed(AboutACard):
    __slots__ = ()
    kind = "glimpsed"
    clue = Clue.LEARNT
    tells_the_choice = True

    def describe(self, viewpoint: Viewpoint) -> Message:
        card, role = viewpoint.holding(self.place), viewpoint.glossary.roles[self.role]
        return viewpoint.did(message("words.glimpse.saw", card=card, role=role))

    def reported(self, names: PlaceNames, doer: Seat | None, witness: Seat) -> Reported:
        return Reported("glimpsed", [names[self.place], self.role])

    def claimed(self, doer: Seat | None, witness: Seat) -> Words:
        return (self.role,)

    def cards_touched(self) -> tuple[Place, ...]:
        return (self.place,)


# The player cannot rely on what they see, so no later step may branch on it.
_EFFECTS = Effects(tells=(Glimpsed, Rolled), inspects=True, by_chance=True)


class MakeOneUp(Instruction):
    """Draw the place that is to mislead, and the role that it is to show."""

    def effects(self) -> Effects:
        return _EFFECTS

    def run(self, actor: Actor) -> Lot:
        return _false_looks(actor.setup, actor.here)


class _ShowAll(Instruction):
    places: tuple[Place, ...]
    false_at: Place
    role: RoleId

    def effects(self) -> Effects:
        return _EFFECTS

    def run(self, actor: Actor) -> Instructions:
        actor.here = self.places
        for place in self.places:
            actor.record(
                Glimpsed(place, self.role if place == self.false_at else actor.face(place))
            )
        actor.note_cards(CARD, VIEWED)
        actor.note_handled(CARD)
        return DONE


@lru_cache(maxsize=256)
def _false_looks(setup: Setup, places: tuple[Place, ...]) -> Lot:
    faces = Counter(setup.roles[role].face for role in setup.deck)
    return secret_lot(
        ((place, role), cards, (_ShowAll(places=places, false_at=place, role=role),))
        for place in places
        for role, cards in faces.items()
    )


class Glimpse(PointingStep):
    done = "words.view.done"

    def compile(self) -> Instruction:
        return self.point(MakeOneUp())

    def describe(self, wording: NightWording) -> Clause:
        is_one = len(self.targets) == 1 and not wording.names.place(self.targets[0]).many
        but = wording.said("words.glimpse.but").in_form("single" if is_one else "")
        return Clause("verbs.look-at", wording.holding(self.targets)).followed_by(but)


NIGHT_STEP.define(
    Glimpse,
    {
        "glimpse": targets(
            "Look at these cards, but for one of them you are shown a card drawn from the whole "
            "deck. Chance picks which, and you are not told."
        ),
        **POINTING,
    },
    example="""
night:
  - glimpse: [other-player, other-player]
""",
)
