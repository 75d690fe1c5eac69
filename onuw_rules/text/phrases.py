"""What there is to say, before it is in any language. Phrases are values, and compare by data."""

from collections.abc import Iterable
from typing import NamedTuple

from onuw_rules.text.templates import Template

Translations = tuple[tuple[str, Template], ...]  # Those that a house file gives, by language.

# The parts of a catalogue that hold what rule files bring.
NAME, WORD, TEXT, BOX = "name", "word", "text", "box"


class Text(NamedTuple):
    """Words from a rule file, as they are written. A catalogue may have a translation of them."""

    english: str
    context: str = TEXT  # The part of a catalogue that would have it.
    listed_as: str = ""  # What it would be there, if `english` is an id that stands for that.
    translations: Translations = ()


class Noun(NamedTuple):
    """A name from a rule file. A template may ask for it with an article, or in the plural."""

    name: str
    is_common: bool = False  # It stands for any one of its kind, as `card` does.
    is_proper: bool = False  # It is somebody's own name, and so takes no article.
    id: str = ""  # That of what it names.
    kind: str = WORD  # What sort of thing that is, such as a role. A mere word is not a name.
    gender: str = ""  # For a language that has no translation of it.
    translations: Translations = ()

    def common(self) -> "Noun":
        return self._replace(is_common=True, is_proper=False)

    def as_written(self) -> Text:
        """The name as a label has it."""
        return Text(self.name, WORD if self.kind == WORD else NAME, "", self.translations)

    def as_typed(self) -> Text:
        """The same, but that English has the id, which is what people type there."""
        return self.as_written()._replace(english=self.id, listed_as=self.name)


class Message(NamedTuple):
    """The id of a template, and what fills its gaps. `form` picks a variant, if it has that one."""

    id: str
    arguments: tuple[tuple[str, "Phrase"], ...] = ()
    form: str = ""

    def argument(self, name: str) -> "Phrase":
        return dict(self.arguments)[name]

    def with_(self, **more: "Phrase") -> "Message":
        return Message(self.id, (*self.arguments, *more.items()), self.form)

    def in_form(self, form: str) -> "Message":
        return Message(self.id, self.arguments, form)


class Series(NamedTuple):
    """Phrases in a row. `joint` is the id of what stands between them."""

    joint: str
    items: tuple["Phrase", ...]


class Prose(NamedTuple):
    """Phrases that each become a sentence, with a capital and a full stop."""

    sentences: tuple["Phrase", ...]
    form: str = ""  # Every message within has it too, in a language that makes use of it.


# A plain string, such as a player's name, is never translated.
Phrase = Message | Series | Prose | Noun | Text | str | int


def message(id_: str, /, **arguments: Phrase) -> Message:
    return Message(id_, tuple(arguments.items()))


def all_of(items: Iterable[Phrase]) -> Series:
    """`a, b and c`."""
    return Series("series.and", tuple(items))


def any_of(items: Iterable[Phrase]) -> Series:
    """`a, b or c`."""
    return Series("series.or", tuple(items))


def commas(items: Iterable[Phrase]) -> Series:
    """`a, b, c`."""
    return Series("series.commas", tuple(items))


def lines(items: Iterable[Phrase]) -> Series:
    return Series("series.lines", tuple(items))


def prose(sentences: Iterable[Phrase]) -> Prose:
    return Prose(tuple(sentence for sentence in sentences if sentence != ""))
