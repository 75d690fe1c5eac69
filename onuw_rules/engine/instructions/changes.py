"""Instructions that change the player who runs them."""

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, Known, Premise, mentions
from onuw_rules.engine.facts import Data, Fact, PlaceNames
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, TakenUp
from onuw_rules.engine.instructions.things import AboutACard
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import NOBODY, Seat, only
from onuw_rules.engine.targets import COPIED, Term
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import Where
from onuw_rules.text import Message, message


@frozen(weakref_slot=False)
class Became(Fact):
    kind = "became"

    role: RoleId

    def data(self, names: PlaceNames) -> Data:
        return {"role": self.role}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("events.became", role=viewpoint.glossary.roles[self.role]))

    def own_role(self, seat: Seat) -> RoleId:
        return self.role


class Change(Instruction):
    """Become the first of some roles or, with `to_match`, the first that is like a seen card."""

    roles: tuple[RoleId, ...]
    to_match: str
    where: Where

    def effects(self) -> Effects:
        if not self.to_match:
            return Effects(tells=(Became,), becomes=self.roles)
        return Effects(
            tells=(Became,),
            matches=self.roles,
            mentions=mentions([Term(self.to_match)], self.where),
            premises=(Premise(Known(self.to_match), self.where),),
        )

    def run(self, actor: Actor) -> Instructions:
        if role := self._matching(actor) if self.to_match else self.roles[0]:
            actor.become(role)
            actor.record(Became(role))
        return DONE

    def _matching(self, actor: Actor) -> RoleId | None:
        place, in_play = actor.seen_place(self.to_match), actor.setup.roles
        if place is None:
            return None
        possible = (role for role in self.roles if role in in_play)
        return next((r for r in possible if actor.looks_like(place, in_play[r].words)), None)


class Copied(AboutACard):
    __slots__ = ()
    kind = "copied"

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("events.copied", role=viewpoint.glossary.roles[self.role]))

    def own_role(self, seat: Seat) -> RoleId:
        return self.role


class TakeUp(Instruction):
    """Become the role that the card at a place looks like, and take its turns."""

    at_once: bool

    def effects(self) -> Effects:
        return Effects(tells=(Copied, Became), copies=(self.at_once,))

    def run(self, actor: Actor) -> TakenUp:
        (place,) = actor.here
        role = actor.face(place)
        actor.bind(COPIED, only(place))
        actor.record(Copied(place, role))
        # Another copier's card is whatever it has become, which the player cannot see.
        underneath = role
        if actor.setup.roles[role].copies:
            underneath = dict(actor.traces.became).get(actor.layout[place], role)
        actor.become(underneath)
        if underneath != role:
            actor.record(Became(underneath), witnesses=NOBODY)
        return TakenUp(role, self.at_once)


@frozen(weakref_slot=False)
class Slept(Fact):
    kind = "slept"

    def data(self, names: PlaceNames) -> Data:
        return {}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("events.slept"))


class FallAsleep(Instruction):
    """Wake no more until dawn."""

    def effects(self) -> Effects:
        return Effects(tells=(Slept,), sleeps=True)

    def run(self, actor: Actor) -> Instructions:
        actor.traces = actor.traces._replace(asleep=actor.traces.asleep | only(actor.seat))
        actor.record(Slept())
        return DONE
