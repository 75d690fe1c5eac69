"""What a vote needs to know, beyond the cards and tokens in front of the players."""

from collections.abc import Iterable, Iterator

from onuw_rules.engine.effects import combined
from onuw_rules.engine.instruction import effects_of
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.targets import BY_DEEDS, DEALT, FACE_UP, TEAM_IN, Term
from onuw_rules.language.grammar import is_a_group_word
from onuw_rules.language.in_play import role_words
from onuw_rules.language.model import Held, Role, Rulebook, Situation, Team
from onuw_rules.language.steps import compiled
from onuw_rules.spelling import CENTRE_PLACE

Ruled = Held | Team | Situation  # Anything that has a rule for the vote.


def heeded(book: Rulebook, roles: Iterable[RoleId]) -> Iterator[str]:
    """The owners whose announcements may bear on a vote that has these roles."""
    shared: list[Ruled] = [*book.teams.values(), *book.tokens.values(), *book.situations.values()]
    anyones = combined(each.at_the_vote() for each in shared)
    for role in roles:
        effects = combined((anyones, book.roles[role].at_the_vote()))
        yield from (heed.owner or role for heed in effects.heeds)
        if any(term.relation == TEAM_IN for term in effects.terms):
            yield role


def centre_places(rule: Ruled) -> Iterator[str]:
    """The words for places of the centre that a rule speaks of."""
    words = (term.word for term in rule.at_the_vote().terms if not term.relation)
    return (word for word in words if word == "centre-cards" or CENTRE_PLACE.fullmatch(word))


def of_the_night(book: Rulebook, rule: Ruled) -> Iterator[str]:
    """The groups and names in a rule that only the night can tell."""
    effects = rule.at_the_vote()
    # A team of a role's own may speak of a name that the role gives after the count.
    team = rule.id if isinstance(rule, Team) else None
    members = (role for role in book.roles.values() if role.team == team)
    given = combined((effects, *(role.at_the_vote() for role in members))).binds
    known = {*role_words(book), *given, *centre_places(rule)}

    def is_a_name(term: Term) -> bool:
        return term.word == FACE_UP or not (term.word in known or is_a_group_word(term.word))

    for term in effects.terms:
        if term.relation in (DEALT, *BY_DEEDS):
            yield term.relation
        elif not term.relation and is_a_name(term):
            yield term.word
    awaited = [book.roles.get(heed.owner) or rule for heed in effects.heeds]
    awaited += [rule for term in effects.terms if term.relation == TEAM_IN]
    if any(isinstance(each, Role) and _only_its_player_replies(each) for each in awaited):
        yield "reply"


def _only_its_player_replies(role: Role) -> bool:
    """If the narrator can stand in, the reply is given among what was announced."""
    return role.night_effects.replies and not effects_of(compiled(role.narrator)).replies
