"""What an addled player is shown, in place of the cards that they point at."""

from collections import Counter
from functools import lru_cache

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.chance import Chances, Rolled
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.facts import Chose
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, Lot, Move, Next
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import NOBODY, Place, has
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.table import Mirage


class Mislead(Instruction):
    """If the player is addled, draw a card of the deck for each place, from the `nth` on."""

    nth: int = 0

    def effects(self) -> Effects:
        return NO_EFFECTS

    def run(self, actor: Actor) -> Next:
        if not actor.is_addled():
            actor.forget_mirages()  # They may have been addled earlier in the night.
            return DONE
        for nth, place in enumerate(actor.here[self.nth :], start=self.nth):
            if not has(actor.traces.face_up, actor.layout[place]):
                return _lot(actor.setup, actor.here, nth)
        return DONE


class _Imagine(Instruction):
    """The player takes the card at a place for the role that was drawn."""

    place: Place
    role: RoleId

    def effects(self) -> Effects:
        return Effects(tells=(Rolled,), by_chance=True)

    def run(self, actor: Actor) -> Instructions:
        actor.record(Rolled((self.role,)), witnesses=NOBODY)
        mirages = (Mirage(actor.seat, self.place, self.role), *actor.traces.mirages)
        actor.traces = actor.traces._replace(mirages=mirages)  # The latest prevails.
        return DONE


@lru_cache(maxsize=256)
def _lot(setup: Setup, places: tuple[Place, ...], nth: int) -> Lot:
    """The draw for the `nth` of some places. Each card of the deck is as likely as another."""
    faces = Counter(setup.roles[role].face for role in setup.deck)
    go_on = Mislead(nth=nth + 1)
    moves = tuple(
        Move(Chose((role,)), (_Imagine(place=places[nth], role=role), go_on), places)
        for role in faces
    )
    return Lot(moves, Chances(tuple((role,) for role in faces), tuple(faces.values())))
