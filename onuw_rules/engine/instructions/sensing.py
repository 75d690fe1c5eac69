"""Questions about cards that are answered without showing them."""

from typing import NamedTuple

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.facts import Words, yes_or_no
from onuw_rules.engine.pieces import RoleId, team_word
from onuw_rules.engine.places import Place, has, set_of

HOW_MANY, WHETHER, SAME_TEAM = "how-many", "whether", "same-team"
WHICH_ROLES, WHERE = "which-roles", "where"
QUESTIONS = (HOW_MANY, WHETHER, SAME_TEAM, WHICH_ROLES, WHERE)


class Finding(NamedTuple):
    """The answer to a question. Only the part that was asked for is filled."""

    number: int = 0  # True or False, unless the question is how many.
    roles: tuple[RoleId, ...] = ()  # In the order of their ids, which tells nothing of places.
    places: tuple[Place, ...] = ()

    def words(self, question: str) -> Words:
        """As a claim gives it: a number, some roles or places, or else yes or no."""
        if question == HOW_MANY:
            return (str(self.number),)
        return self.roles or self.places or yes_or_no(self.number)


def sense(
    actor: Actor,
    question: str,
    among: tuple[str, ...],
    places: tuple[Place, ...],
    truly: bool = False,
) -> Finding:
    if question == WHICH_ROLES:
        return Finding(roles=tuple(sorted(actor.face(place, truly) for place in places)))
    if question == SAME_TEAM:
        team = team_word(actor.setup.roles[actor.face(places[0], truly)].team)
        return Finding(all(actor.looks_like(place, (team,), truly) for place in places))
    if question == WHETHER:
        return Finding(any(actor.looks_like(place, among, truly) for place in places))
    if among:
        places = _those_like(actor, among, places, truly)
    return Finding(len(places)) if question == HOW_MANY else Finding(places=tuple(sorted(places)))


def _those_like(
    actor: Actor, among: tuple[str, ...], places: tuple[Place, ...], truly: bool
) -> tuple[Place, ...]:
    """The usual cards are asked about at once, so that deduction knows how many there can be."""
    unusual = [place for place in places if actor.unusual_face(place, truly)]
    plain = set_of(actor.layout[place] for place in places if place not in unusual)
    cards = actor.among(actor.setup.looking_like(among), plain)
    cards |= set_of(actor.layout[each] for each in unusual if actor.looks_like(each, among, truly))
    return tuple(place for place in places if has(cards, actor.layout[place]))
