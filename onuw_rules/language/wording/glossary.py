"""What the things of a rulebook are called."""

from functools import lru_cache

from onuw_rules.engine.pieces import CARD, team_word
from onuw_rules.engine.viewpoint import Glossary
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.language.spellings import labels_in
from onuw_rules.text import Message, Noun, message

YOU = message("places.you")
THEY = message("places.they")
THE_NARRATOR = message("places.narrator")
_PRONOUNS = {
    "they": THEY,
    "she": message("places.she"),
    "he": message("places.he"),
    "it": message("places.it"),
}


def group_of(book: Rulebook, role: Role) -> Noun:
    """What to call one of those who wake as a role."""
    return book.lexicon.word(role.tags[0]) if role.proper_name and role.tags else role.noun


def pronoun(owner: Waker) -> Message:
    """Another language may go by the gender of the owner's name."""
    return (_PRONOUNS[owner.pronoun] if isinstance(owner, Role) else THEY).with_(owner=owner.noun)


@lru_cache(maxsize=16)
def tags_of(book: Rulebook) -> frozenset[str]:
    """A tag that only lets one role pass for another goes by that role's name, and is left out."""
    tags = (tag for role in book.roles.values() for tag in role.tags)
    return frozenset(tag for tag in tags if tag not in book.roles or tag in book.roles[tag].tags)


@lru_cache(maxsize=16)
def labels_of(book: Rulebook) -> frozenset[str]:
    """The words other than places that a choice may hold, with any deck."""
    wakers = (each for each in book.declarations() if isinstance(each, Waker))
    routines = (routine for waker in wakers for routine in waker.routines)
    return frozenset(labels_in(step for routine in routines for step in routine.instructions))


@lru_cache(maxsize=16)
def glossary_of(book: Rulebook) -> Glossary:
    roles = {id_: role.noun for id_, role in book.roles.items()}
    things = {id_: family.noun.common() for id_, family in book.families.items()}
    teams = {id_: team.noun for id_, team in book.teams.items()}
    cards = {team_word(id_): message("places.team-card", team=team) for id_, team in teams.items()}
    return Glossary(
        teams=teams,
        roles=roles,
        tokens={id_: token.noun for id_, token in book.tokens.items()},
        families={id_: family.noun for id_, family in book.families.items()},
        kinds={**roles, **{tag: book.lexicon.word(tag) for tag in tags_of(book)}, **cards},
        things={**things, CARD: message("events.card")},
        manners={id_: book.lexicon.text(token.manners) for id_, token in book.tokens.items()},
        lexicon=book.lexicon,
    )
