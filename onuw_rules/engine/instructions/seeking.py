"""Learning who is in a group."""

from attrs import frozen

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.deeds import related
from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.facts import Data, Fact, PlaceNames, spelled
from onuw_rules.engine.instruction import DONE, Instruction, Instructions
from onuw_rules.engine.places import NOBODY, Place, Seats, members, only
from onuw_rules.engine.reach import Names
from onuw_rules.engine.targets import (
    AWAKE,
    GIVEN,
    HANDLED,
    HOLDING,
    MOVED,
    NEIGHBOURS_OF,
    OF_EACH,
    TEAM,
    VIEWED,
    VISITED_BY,
    Group,
    Term,
    as_data,
    every_term,
)
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import Where
from onuw_rules.text import Message, Series, all_of, any_of, message

OF_A_GROUP = (NEIGHBOURS_OF, AWAKE)  # The other relations that have parts are of places.


@frozen(weakref_slot=False)
class Met(Fact):
    """Who was `found` to be in a group."""

    kind = "met"

    group: Group
    found: Seats
    around: Names = ()  # The places that each target and name in the group stood for.

    def data(self, names: PlaceNames) -> Data:
        return {"group": as_data(self.group), "players": spelled(members(self.found), names)}

    def describe(self, viewpoint: Viewpoint) -> Message:
        if self.is_in_vain(viewpoint):
            return viewpoint.did(message("events.nobody-to-meet"))
        met = "events.met" if self.found else "events.met-nobody"
        players = viewpoint.names(members(self.found))
        return viewpoint.did(
            message(met, sought=self.sought(self.group, viewpoint), players=players)
        )

    def is_in_vain(self, viewpoint: Viewpoint) -> bool:
        """Whether everyone knows that none of those who are sought is in the game."""
        return all(not term.relation and term.word in viewpoint.unmet for term in self.group)

    def sought(self, group: Group, viewpoint: Viewpoint) -> Series:
        glossary = viewpoint.glossary
        kinds = [term.word for term in group if not term.relation]
        kinds = [kind for kind in kinds if kind not in viewpoint.unmet] or kinds
        sought = [message("events.sought-kinds", kinds=glossary.any_kind(kinds))] if kinds else []
        sought += [self._those_related(term, viewpoint) for term in group if term.relation]
        return all_of(sought)

    def _those_related(self, term: Term, viewpoint: Viewpoint) -> Message:
        (word, relation, parts), glossary = term, viewpoint.glossary
        those = message(f"events.sought.{relation}")
        if relation in (HOLDING, GIVEN):
            return those.with_(token=glossary.tokens[word])
        if relation == TEAM:
            return those.with_(team=glossary.teams[word])
        if relation in (VIEWED, MOVED):
            return those.with_(kind=glossary.kinds[word])
        if relation in OF_A_GROUP:
            return those.with_(group=self.sought(parts[0], viewpoint))
        places = self._places_in(term)
        if relation == HANDLED and places:
            return those.with_(what=any_of(viewpoint.holding(place, word) for place in places))
        if relation == HANDLED:
            which = "events.at-no-place" if parts else "events.any"
            return those.with_(what=message(which, noun=glossary.things[word]))
        players = any_of(map(viewpoint.name, places)) if places else message("vote.nobody")
        return those.with_(who=players)

    def _places_in(self, term: Term) -> tuple[Place, ...]:
        around, places = dict(self.around), NOBODY
        for word in place_words((term,)):
            places |= around.get(word, NOBODY)
        return members(places)


def place_words(group: Group) -> tuple[str, ...]:
    """The targets and names in a group. Its other bare words are roles and tags."""
    with_parts = (term for term in every_term(group) if term.parts)
    about_places = (term for term in with_parts if term.relation not in OF_A_GROUP)
    return tuple(place.word for term in about_places for place in term.parts[0])


class Seek(Instruction):
    """Learn who is in a group, and give the others in it a name."""

    ignores_seat_order = True

    group: Group
    name: str
    where: Where

    def derive(self) -> None:
        self.place_words = place_words(self.group)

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
        others = actor.setup.everyone & ~only(actor.seat)
        found = in_group(actor, self.group, others)
        if actor.traces.asleep:
            found &= ~_missed(actor)
        around = actor.reach(self.place_words).names if self.place_words else ()
        met = actor.find_out(Met(self.group, found, around))
        if self.name:
            actor.bind(self.name, met.found & others)
        return DONE


def in_group(actor: Actor, group: Group, seats: Seats) -> Seats:
    """Those of some seats who are in a group. A player always learns what was done to them."""
    setup, found = actor.setup, NOBODY
    for term in group:
        if term.relation:
            found |= _related(actor, term, seats)
        else:
            # A dealt card has the number of its seat.
            found |= actor.among(setup.called.get(term.word, frozenset()), seats)
            for seat, role in actor.traces.acting:
                if term.word in setup.roles[role].met_as:
                    found |= only(seat) & seats
    return found


def _related(actor: Actor, term: Term, seats: Seats) -> Seats:
    word, relation, parts = term
    setup, deeds = actor.setup, actor.traces.deeds
    if relation == HOLDING:
        return actor.holders(word) & seats
    if relation == GIVEN:
        return related(deeds, GIVEN, word)
    if relation == TEAM:
        roles = frozenset(role for role, piece in setup.roles.items() if piece.team == word)
        return (actor.among(roles, seats) | actor.traces.acting_as(roles)) & seats
    if relation == AWAKE:
        return in_group(actor, parts[0], seats & ~actor.traces.asleep)
    if relation == NEIGHBOURS_OF:
        found = NOBODY
        for seat in members(in_group(actor, parts[0], setup.everyone)):
            found |= setup.places(OF_EACH[relation], seat) or NOBODY
        return found
    places = actor.all_places(each.word for each in parts[0]) if parts else None
    eligible = setup.everyone if relation == VISITED_BY else seats
    return related(deeds, relation, word, places) & eligible


def _missed(actor: Actor) -> Seats:
    """Those who would be with the group that is awake, had they not been sent to sleep."""
    owner, traces = actor.occasion.owner, actor.traces
    fellows = actor.setup.fellows.get(owner.id) if owner and owner.kind == "role" else None
    if not fellows:
        return NOBODY
    return actor.among(fellows, traces.asleep) | (traces.acting_as(fellows) & traces.asleep)
