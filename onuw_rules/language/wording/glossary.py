"""What the things of a rulebook are called."""

from functools import lru_cache

from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.viewpoint import Glossary
from onuw_rules.language.model import Declared, Role, Rulebook, Waker
from onuw_rules.text import Message, Noun, message

YOU = message("places.you")
THEY = message("places.they")
_PRONOUNS = {
    "they": THEY,
    "she": message("places.she"),
    "he": message("places.he"),
    "it": message("places.it"),
}


def noun(declared: Declared) -> Noun:
    return Noun(declared.name)


def spoken(word: str) -> Noun:
    """An id that has no name, such as a tag."""
    return Noun(word.replace("-", " "))


def pronoun(owner: Waker) -> Message:
    return _PRONOUNS[owner.pronoun] if isinstance(owner, Role) else THEY


@lru_cache(maxsize=16)
def tags_of(book: Rulebook) -> frozenset[str]:
    return frozenset(tag for role in book.roles.values() for tag in role.tags)


@lru_cache(maxsize=16)
def glossary_of(book: Rulebook) -> Glossary:
    roles = {id_: noun(role) for id_, role in book.roles.items()}
    things = {id_: noun(family).common() for id_, family in book.families.items()}
    return Glossary(
        roles=roles,
        tokens={id_: noun(token) for id_, token in book.tokens.items()},
        families={id_: noun(family) for id_, family in book.families.items()},
        kinds=roles | {tag: spoken(tag) for tag in tags_of(book)},
        things={**things, CARD: message("events.card")},
        manners={id_: token.manners for id_, token in book.tokens.items()},
    )
