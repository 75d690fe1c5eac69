"""The forms that English gives to a name or a number, where no template could list them all."""

import re
import unicodedata
from collections.abc import Callable

from onuw_rules.text.phrases import Noun
from onuw_rules.text.templates import Forms

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
# An ending, and what takes its place in the plural. The first that fits is used.
_PLURALS = (
    (r"(?<=\b[Dd]i)e$", "ce"),
    (r"(?<=\b[Mm])ouse$", "ice"),
    (r"(?<=\b[Gg])oose$", "eese"),
    (r"(?<=\b[Tt])ooth$", "eeth"),
    (r"(?<=\b[Ff])oot$", "eet"),
    (r"(?<=[Cc]hild)$", "ren"),
    (r"(?<=[Kk]ni)fe$|(?<=[Ww]i)fe$|(?<=[Ll]ea)f$", "ves"),
    (r"(?<=\b[Dd]ice)$|(?<=[Ss]heep)$|(?<=[^aiosu]s)$", ""),  # It is the plural already.
    (r"(?<=l)f$|(?<=hie)f$", "ves"),
    (r"(?<![Hh]u)(?<![Ss]ha)man$", "men"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=s|x|z)$|(?<=ch|sh)$", "es"),
    (r"(?<=[^e]ed)$", ""),
    (r"$", "s"),
)
_VOWEL_SOUND = r"(?!uni|us[eu]|eu|one\b)[aeiou]|hon[eo]|heir|hour"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def bare(name: str) -> str:
    """The name without an article of its own."""
    return name.removeprefix("The ")


def definite(name: str) -> str:
    return f"the {bare(name)}"


def indefinite(name: str) -> str:
    noun = bare(name)
    start = unicodedata.normalize("NFKD", noun[:8].casefold())
    return f"an {noun}" if re.match(_VOWEL_SOUND, start) else f"a {noun}"


def plural(name: str) -> str:
    head, of, tail = bare(name).partition(" of ")
    ending, new = next((ending, new) for ending, new in _PLURALS if re.search(ending, head))
    return re.sub(ending, new, head) + of + tail


def team(name: str) -> str:
    return f"{definite(name)}' team" if name.endswith("s") else f"{definite(name)} team"


def covered(name: str) -> str:
    """Most names of one word make a verb: what has a Ward on it is warded."""
    word = name.lower()
    return word.removesuffix("e") + "ed" if word.isalpha() else f"under the {name}"


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if number <= len(_ORDINALS) else f"number {number}"


def noun(noun: Noun, forms: Forms) -> str:
    form = next((each for each in forms if each in NOUN_FORMS), "")
    if noun.is_proper and form in ("a", "the", "plural"):
        return noun.name
    name = bare(noun.name).lower() if noun.is_common else noun.name
    inflect = NOUN_FORMS.get(form, bare)
    return inflect(name)


def number(number: int, forms: Forms) -> str:
    for form in forms:
        if form in NUMBER_FORMS:
            return NUMBER_FORMS[form](number)
    return str(number)


NOUN_FORMS: dict[str, Callable[[str], str]] = {
    "a": indefinite,
    "the": definite,
    "plural": plural,
    "team": team,
    "covered": covered,
}
NUMBER_FORMS: dict[str, Callable[[int], str]] = {
    "words": in_words,
    "ordinal": ordinal,
    "thousands": "{:,}".format,
}
