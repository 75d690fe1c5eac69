"""Learning who is in a group."""

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import Data, Fact, PlaceNames, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.places import NOBODY, Seats, members, only, set_of
from onuw_rules.engine.targets import GIVEN, HANDLED, HOLDING, Group, Term
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import Where
from onuw_rules.text import Message, all_of, message


@frozen(weakref_slot=False)
class Met(Fact):
    kind = "met"

    group: Group
    found: Seats

    def data(self, names: PlaceNames) -> Data:
        return {
            "group": [{relation: word} if relation else word for word, relation in self.group],
            "players": spelled(members(self.found), names),
        }

    def describe(self, viewpoint: Viewpoint) -> Message:
        glossary = viewpoint.glossary
        kinds = [word for word, relation in self.group if not relation]
        sought = [message("events.sought-kinds", kinds=glossary.any_kind(kinds))] if kinds else []
        for word, relation in self.group:
            if relation == HANDLED:
                sought.append(message("events.sought-handlers", noun=glossary.things[word]))
            elif relation == HOLDING:
                sought.append(message("events.sought-holders", token=glossary.tokens[word]))
            elif relation == GIVEN:
                sought.append(message("events.sought-receivers", token=glossary.tokens[word]))
        met = "events.met" if self.found else "events.met-nobody"
        players = viewpoint.names(members(self.found))
        return viewpoint.did(message(met, sought=all_of(sought), players=players))


class Seek(Instruction):
    """Learn who is in a group, and give the others in it a name."""

    ignores_seat_order = True

    group: Group
    name: str
    where: Where

    def effects(self) -> Effects:
        return Effects(
            tells=(Met,),
            seeks=(self.group,),
            binds=(self.name,) if self.name else (),
            mentions=mentions(self.group, self.where),
        )

    def is_timeless(self) -> bool:
        return not any(term.relation for term in self.group)

    def run(self, actor: Actor) -> Instructions:
        found = NOBODY
        for term in self.group:
            found |= _related(actor, term) if term.relation else _acting_as(actor, term.word)
        if actor.traces.asleep:
            found &= ~_missed(actor)
        actor.record(Met(self.group, found))
        if self.name:
            actor.bind(self.name, found & ~only(actor.seat))
        return DONE


def _acting_as(actor: Actor, word: str) -> Seats:
    """The others who were dealt a role or tag, or have copied it. A dealt card has their number."""
    setup = actor.setup
    others = setup.everyone & ~only(actor.seat)
    found = actor.among(setup.called.get(word, frozenset()), others)
    for seat, role in actor.traces.acting:
        if word in setup.roles[role].words:
            found |= only(seat)
    return found & others


def _related(actor: Actor, term: Term) -> Seats:
    if term.relation == HOLDING:
        found = actor.holders(term.word)
    else:
        found = dict(actor.traces.deeds).get(term, NOBODY)
    # A player knows what they did, but not always what was done to them.
    return found if term.relation == GIVEN else found & ~only(actor.seat)


def _missed(actor: Actor) -> Seats:
    """Those who have been sent to sleep, and would else have been with the group that is awake."""
    owner, traces = actor.occasion.owner, actor.traces
    fellows = actor.setup.fellows.get(owner.id) if owner and owner.kind == "role" else None
    if not fellows:
        return NOBODY
    copiers = set_of(seat for seat, role in traces.acting if role in fellows)
    return actor.among(fellows, traces.asleep) | (copiers & traces.asleep)
