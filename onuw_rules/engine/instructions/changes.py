"""Instructions that change what a player, or a card, is."""

from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects, Known, Premise, mentions
from onuw_rules.engine.facts import Data, Fact, PlaceNames, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions, TakenUp
from onuw_rules.engine.instructions.things import AboutACard
from onuw_rules.engine.pieces import Acting, RoleId
from onuw_rules.engine.places import NOBODY, Place, Seat, only
from onuw_rules.engine.table import Loan
from onuw_rules.engine.targets import COPIED, Term
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import Where
from onuw_rules.text import Message, all_of, message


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


@frozen(weakref_slot=False)
class Converted(Fact):
    kind = "converted"

    places: tuple[Place, ...]
    role: RoleId

    def data(self, names: PlaceNames) -> Data:
        return {"places": spelled(self.places, names), "role": self.role}

    def describe(self, viewpoint: Viewpoint) -> Message:
        cards = all_of(map(viewpoint.holding, self.places))
        role = viewpoint.glossary.roles[self.role]
        return viewpoint.did(message("events.converted", cards=cards, role=role))

    def cards_touched(self) -> tuple[Place, ...]:
        return self.places


class Disguised(Converted):
    __slots__ = ()
    kind = "disguised"

    def describe(self, viewpoint: Viewpoint) -> Message:
        cards = all_of(map(viewpoint.holding, self.places))
        role = viewpoint.glossary.roles[self.role]
        return viewpoint.did(message("events.disguised", cards=cards, role=role))


class RoleSource(NamedTuple):
    """Where a step finds a role: it names one, or it takes that of a `card` that was seen.

    With both, it is the first of the `roles` that is like the card.
    """

    roles: tuple[RoleId, ...]
    card: str
    where: Where

    def effects(self, acting: Acting | None) -> Effects:
        """Those of finding the role and, with `acting`, of taking it up."""
        effects = Effects()
        if self.card:
            effects = Effects(
                mentions=mentions([Term(self.card)], self.where),
                premises=(Premise(Known(self.card), self.where),),
            )
        if acting:
            return effects._replace(copies=(acting,), acts=self.roles, acts_a_card=not self.roles)
        return effects

    def find(self, actor: Actor) -> RoleId | None:
        if not self.card:
            return self.roles[0]
        place = actor.seen_place(self.card)
        if place is None:
            return None
        if not self.roles:
            return actor.face(place)
        in_play = actor.setup.roles
        for role in self.roles:
            if role in in_play and actor.looks_like(place, in_play[role].words):
                return role
        return None


class Change(Instruction):
    """Become a role and, with `acting`, take its turns."""

    source: RoleSource
    acting: Acting | None

    def effects(self) -> Effects:
        roles, card, _ = self.source
        return self.source.effects(self.acting)._replace(
            tells=(Became,),
            becomes=() if card else roles,
            matches=roles if card else (),
            mimics=not roles,
        )

    def run(self, actor: Actor) -> Instructions | TakenUp:
        role = self.source.find(actor)
        if role is None:
            return DONE
        actor.become(role)
        loan = actor.traces.loan
        if loan and loan.place != actor.seat:
            actor.record(Converted((loan.place,), role))
        else:
            actor.record(Became(role))
        return TakenUp(role, self.acting) if self.acting else DONE


@frozen(weakref_slot=False)
class Acted(Fact):
    kind = "acted"

    role: RoleId

    def data(self, names: PlaceNames) -> Data:
        return {"role": self.role}

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("events.acted", role=viewpoint.glossary.roles[self.role]))


class Borrow(Instruction):
    """Take a role's turns, and stay what you are. A `HandBack` must follow it."""

    source: RoleSource
    acting: Acting

    def effects(self) -> Effects:
        # A `Change` among a borrowed card's steps is told as what it does to that card.
        told = (Acted, Converted) if self.source.card else (Acted,)
        return self.source.effects(self.acting)._replace(tells=told)

    def run(self, actor: Actor) -> Instructions | TakenUp:
        role = self.source.find(actor)
        if role is None:
            return DONE
        if (place := actor.seen_place(self.source.card)) is not None:
            actor.traces = actor.traces._replace(loan=Loan(actor.seat, actor.layout[place], place))
        actor.record(Acted(role))
        return TakenUp(role, self.acting)


class HandBack(Instruction):
    """From here on, the player's changes and names belong to their own card again."""

    def effects(self) -> Effects:
        return NO_EFFECTS

    def run(self, actor: Actor) -> Instructions:
        actor.traces = actor.traces._replace(loan=None)
        return DONE


class Copied(AboutACard):
    __slots__ = ()
    kind = "copied"

    def describe(self, viewpoint: Viewpoint) -> Message:
        return viewpoint.did(message("events.copied", role=viewpoint.glossary.roles[self.role]))

    def own_role(self, seat: Seat) -> RoleId:
        return self.role


class TakeUp(Instruction):
    """Become the role that the card at a place looks like, and take its turns."""

    acting: Acting

    def effects(self) -> Effects:
        return Effects(tells=(Copied, Became), mimics=True, copies=(self.acting,), acts_a_card=True)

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
        return TakenUp(role, self.acting)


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
