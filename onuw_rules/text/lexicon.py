"""The words and sentences that rule files bring of their own, as phrases that can be translated."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onuw_rules.text.phrases import WORD, Noun, Text, Translations
from onuw_rules.text.templates import Template, Variant, forms_in


class Translation(NamedTuple):
    """What a house file says in one language. All of it is plain text, with no gaps."""

    name: str = ""
    gender: str = ""
    forms: Mapping[str, str] = {}
    texts: Mapping[str, str] = {}

    def of_the_name(self, usual: str, is_proper: bool) -> Template:
        """Without a name of its own, it gives the gender and the forms of the `usual` one."""
        forms = (Variant(forms_in(labels), (text,)) for labels, text in self.forms.items())
        # A plural prevails over a case, as the plural in that case does over both.
        variants = sorted(forms, key=lambda v: (-len(v.labels), "plural" not in v.labels))
        traits = Variant(frozenset(), (self.gender, "proper" if is_proper else ""))
        return Template((self.name or usual,), tuple(variants), (traits,) if self.gender else ())


class Lexicon:
    """What one file translates holds for all, since files share their tags and their steps."""

    def __init__(self, files: Iterable[Mapping[str, Translation]] = ()) -> None:
        self._known: dict[str, dict[str, Template]] = {}
        for translations in files:
            for language, translation in translations.items():
                for english, text in translation.texts.items():
                    self._known.setdefault(spaced(english), {})[language] = Template((text,))

    def text(self, english: str) -> Text | str:
        """Such as a note. An empty one stays an empty string."""
        return english and Text(english, translations=self._translations(english))

    def word(self, id_: str) -> Noun:
        """An id that has no name, such as a tag."""
        name = id_.replace("-", " ")
        return Noun(name, id=id_, kind=WORD, translations=self._translations(id_))

    def label(self, id_: str) -> Text:
        """A word that a player may type. In English it is spelt as its id."""
        return self.word(id_).as_typed()

    def _translations(self, english: str) -> Translations:
        return tuple(self._known.get(spaced(english), {}).items())


def spaced(english: str) -> str:
    """What two spellings of a word, or of a text, have in common."""
    return " ".join(english.replace("-", " ").casefold().split())
