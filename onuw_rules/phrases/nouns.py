"""Articles, plurals and pronouns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from onuw_rules.language.model import Declared, Role, Rulebook, Team, Waker
from onuw_rules.language.syntax import CARD
from onuw_rules.spelling import listed, slug


class Pronoun(NamedTuple):
    you: str
    your: str
    yourself: str


YOU = Pronoun("you", "your", "yourself")
PRONOUNS = {
    "they": Pronoun("they", "their", "themselves"),
    "she": Pronoun("she", "her", "herself"),
    "he": Pronoun("he", "his", "himself"),
    "it": Pronoun("it", "its", "itself"),
}

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_PLURALS = (
    (r"(?<=l)f$|(?<=hie)f$", "ves"),
    (r"(?<![Hh]u)(?<![Ss]ha)man$", "men"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=s|x|z)$|(?<=ch|sh)$", "es"),
    (r"(?<=[^e]ed)$", ""),
    (r"$", "s"),
)
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|eu|one\b)[aeiou]|hon[eo]|heir|hour")


def pronoun(owner: Waker) -> Pronoun:
    return PRONOUNS[owner.pronoun if isinstance(owner, Role) else "they"]


def possessive(owner: Waker) -> str:
    return pronoun(owner).your


def bare(declared: Declared) -> str:
    """The name without an article of its own."""
    return declared.name.removeprefix("The ")


def the(declared: Declared) -> str:
    return f"the {bare(declared)}"


def a(declared: Declared) -> str:
    return one(bare(declared))


def one(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if _VOWEL_SOUND.match(slug(noun)) else 'a'} {noun}"


def several(noun: str) -> str:
    head, of, tail = noun.partition(" of ")
    ending, new = next(rule for rule in _PLURALS if re.search(rule[0], head))
    return re.sub(ending, new, head) + of + tail


def number(how_many: int) -> str:
    return _NUMBERS[how_many] if how_many < len(_NUMBERS) else str(how_many)


def ordinal(index: int) -> str:
    return _ORDINALS[index] if index < len(_ORDINALS) else f"number {index + 1}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentences(clauses: Iterable[str]) -> str:
    return " ".join(capital(each) + "." * (each[-1] not in ".!?") for each in clauses if each)


def spoken(word: str) -> str:
    return word.replace("-", " ")


def is_tag(book: Rulebook, word: str) -> bool:
    return word not in book.roles or any(word in role.tags for role in book.roles.values())


def kind(book: Rulebook, word: str) -> str:
    """A tag is a common noun, and a role a proper one."""
    return spoken(word) if is_tag(book, word) else bare(book.roles[word])


def kind_of(book: Rulebook, words: Iterable[str], plural: bool = False) -> str:
    kinds = (kind(book, word) for word in words)
    return listed(map(several, kinds) if plural else kinds, "or")


def any_of(book: Rulebook, words: Iterable[str]) -> str:
    return listed((one(kind(book, word)) for word in words), "or")


def noun_for(book: Rulebook, what: str) -> str:
    """What a step acts on: a card, or a token of some family."""
    return bare(book.families[what]).lower() if what in book.families else CARD


def side(team: Team) -> str:
    name = the(team)
    return f"{name}' team" if name.endswith("s") else f"{name} team"
