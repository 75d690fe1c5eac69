"""Putting a phrase into words, in the language that is in use.

In a template, `{role}` is an argument, and `{role:the}` is that argument in some form. `{Role}` and
`{Role:the}` are the same with a capital. A message whose `number` is 1 has the form `one`.
"""

import re
from collections.abc import Mapping

from onuw_rules.text import english
from onuw_rules.text.catalogue import ENGLISH, Catalogue, in_use
from onuw_rules.text.originals import original
from onuw_rules.text.phrases import Message, Noun, Phrase, Prose, Series, Text, message
from onuw_rules.text.quoting import shortened
from onuw_rules.text.templates import (
    CLOSING_COMMA,
    NO_FORMS,
    TERM,
    Forms,
    Gap,
    Line,
    Template,
    forms_in,
)

Arguments = Mapping[str, Phrase]

_ONE, _LAST = forms_in("one"), forms_in("last")
_ENDS_A_SENTENCE = re.compile('[.!?\u3002\uff01\uff1f]["\u201c\u201d\u00bb\u300d]?$')
_COMMA_TO_BE = "\ufffe"  # It is no character, so nobody's text holds it.
_NEEDLESS_COMMA = re.compile(f"{_COMMA_TO_BE}+(?=[,.;:!?)\u201c\u201d\n]| \\(|$)")


def say(phrase: Phrase, form: str = "") -> str:
    """The phrase in words, in some form if it has that one."""
    if catalogue := in_use():
        words = _Translator(catalogue).say(phrase, forms_in(form))
        return re.sub(f"{_COMMA_TO_BE}+", ",", _NEEDLESS_COMMA.sub("", words))
    return _ENGLISH.say(phrase, forms_in(form))


class _Speaker:
    """It speaks English."""

    def say(self, phrase: Phrase, forms: Forms = NO_FORMS) -> str:
        match phrase:
            case Message():
                return self.message(phrase, forms)
            case str() | Text() if "quoted" in forms:
                return self.message(message("grammar.quoted", words=shortened(self.say(phrase))))
            case str():
                return phrase
            case Noun():
                return self.noun(phrase, forms)
            case Series():
                return self.series(phrase, forms)
            case Text():
                return self.text(phrase, forms)
            case Prose():
                return self.prose(phrase)
        return self.number(phrase, forms)

    def message(self, message: Message, forms: Forms = NO_FORMS) -> str:
        return self.filled(original(message.id), dict(message.arguments), _with_own(forms, message))

    def noun(self, noun: Noun, forms: Forms) -> str:
        if own := _in_english(noun):
            if (line := own.line(forms)) is not own.usual:
                return self.words_of(line, {}, forms)
            noun = noun._replace(name=self.words_of(own.usual, {}, forms))
        return english.noun(noun, forms)

    def text(self, text: Text, forms: Forms) -> str:
        own = None if text.listed_as else _in_english(text)
        return self.words_of(own.usual, {}, forms) if own else text.english

    def number(self, number: int, forms: Forms) -> str:
        return english.number(number, forms)

    def joint(self, id_: str) -> Template:
        return original(id_)

    def series(self, series: Series, forms: Forms) -> str:
        """The joint adds each item to all that came before it."""
        if not series.items:
            return ""
        first, *others = series.items
        so_far = self.say(first, forms)
        for count, item in enumerate(others, 1):
            where = _LAST if count == len(others) else NO_FORMS
            arguments: Arguments = {"first": so_far, "next": item}
            so_far = self.filled(self.joint(series.joint), arguments, forms, where)
        return so_far

    def prose(self, prose: Prose) -> str:
        sentences = tuple(self.sentence(self.say(each)) for each in prose.sentences)
        return self.series(Series("series.spaces", sentences), NO_FORMS)

    def sentence(self, words: str) -> str:
        if not _ENDS_A_SENTENCE.search(words[-2:]):
            words = self.message(message("grammar.sentence", words=words))
        return english.capital(words)

    def filled(
        self, template: Template, arguments: Arguments, forms: Forms, also: Forms = NO_FORMS
    ) -> str:
        """The labels in `also` help to pick the line, but are never passed on."""
        line = template.usual
        if template.variants:
            line = template.line(self.labels(template, arguments) | forms | also)
        return self.words_of(line, arguments, forms)

    def labels(self, template: Template, arguments: Arguments) -> Forms:
        """Those that hold by what the arguments are."""
        return _ONE if arguments.get("number") == 1 else NO_FORMS

    def words_of(self, line: Line, arguments: Arguments, forms: Forms) -> str:
        said = []
        for piece in line:
            if isinstance(piece, str):
                said.append(piece)
            else:
                asked = piece.forms | forms if piece.passes_on else piece.forms
                words = self.gap(piece, arguments, asked)
                said.append(english.capital(words) if piece.is_capital else words)
        return "".join(said)

    def gap(self, gap: Gap, arguments: Arguments, forms: Forms) -> str:
        return self.say(arguments[gap.name], forms)


_ENGLISH = _Speaker()


class _Translator(_Speaker):
    """It speaks from a catalogue. The forms in `throughout` hold for every message."""

    def __init__(self, catalogue: Catalogue, throughout: Forms = NO_FORMS) -> None:
        self.catalogue, self.throughout = catalogue, throughout

    def message(self, message: Message, forms: Forms = NO_FORMS) -> str:
        """One that the catalogue cannot say is English throughout, so that its parts agree."""
        if template := self.catalogue.message(message.id):
            try:
                return self.filled(template, dict(message.arguments), _with_own(forms, message))
            except KeyError:  # It names an argument or a term that there is not.
                pass
        return _ENGLISH.message(message, forms)

    def noun(self, noun: Noun, forms: Forms) -> str:
        forms |= self.traits(noun)
        name = self.inflected(noun.as_written(), forms) or english.bare(noun.name)
        return self.message(message("grammar.noun", name=name), forms)

    def text(self, text: Text, forms: Forms) -> str:
        words = self.inflected(text, NO_FORMS) or text.english
        return self.message(message("grammar.text", words=words), forms | {text.context})

    def number(self, number: int, forms: Forms) -> str:
        if not forms:
            return str(number)
        groups = Series("series.thousands", tuple(f"{number:,}".split(",")))
        return self.message(message("grammar.number", number=number, groups=groups), forms)

    def joint(self, id_: str) -> Template:
        template = self.catalogue.message(id_)
        is_sound = template and all(gap.name in ("first", "next") for gap in template.gaps())
        return template if template and is_sound else original(id_)

    def prose(self, prose: Prose) -> str:
        translator = _Translator(self.catalogue, self.throughout | forms_in(prose.form))
        return _Speaker.prose(translator, prose)

    def labels(self, template: Template, arguments: Arguments) -> Forms:
        named = template.asks_about.intersection(arguments)
        about = {f"{name}={trait}" for name in named for trait in self.traits(arguments[name])}
        return super().labels(template, arguments) | self.throughout | about

    def words_of(self, line: Line, arguments: Arguments, forms: Forms) -> str:
        """A gap may come to nothing, as an article does, and the space beside it then goes too."""
        return super().words_of(line, arguments, forms).strip(" ")

    def gap(self, gap: Gap, arguments: Arguments, forms: Forms) -> str:
        if gap.name == CLOSING_COMMA:
            return _COMMA_TO_BE
        for name in gap.agrees_with:
            forms |= self.traits(arguments.get(name, ""))
        if gap.name.startswith(TERM):
            return self.filled(self.catalogue.terms[gap.name], {}, forms)
        return super().gap(gap, arguments, forms)

    def inflected(self, text: Text, forms: Forms) -> str:
        """Empty if it has no translation."""
        try:
            return (
                self.filled(entry, {}, forms) if (entry := self.catalogue.entry_for(text)) else ""
            )
        except KeyError:
            return ""

    def traits(self, phrase: Phrase) -> Forms:
        """What other words have to agree with."""
        match phrase:
            case Message(id_, arguments, form):
                return self.stated(self.catalogue.message(id_), dict(arguments), forms_in(form))
            case Noun():
                return self.traits_of_a_noun(phrase)
            case Series(_, (only,)):
                return self.traits(only)
            case Series(joint, (first, *_, last)):
                return self.stated(self.joint(joint), {"first": first, "next": last})
            case Text():
                return frozenset({phrase.context})
            case int():
                return frozenset({str(phrase), self.catalogue.plural_form(phrase)})
        return NO_FORMS

    def traits_of_a_noun(self, noun: Noun) -> Forms:
        entry = self.catalogue.entry_for(noun.as_written())
        usual = {noun.gender, "proper" if noun.is_proper else ""}
        stated = self.stated(entry, {})
        has_a_plural = entry and any("plural" in labels for labels, _ in entry.variants)
        return frozenset({*(stated or usual), noun.kind, "" if has_a_plural else "formless"})

    def stated(
        self, template: Template | None, arguments: Arguments, forms: Forms = NO_FORMS
    ) -> Forms:
        """The traits on a template's first `[is]` line that fits. A gap has its argument's."""
        if not template or not template.traits:
            return NO_FORMS
        holding = self.labels(template, arguments) | forms
        found: set[str] = set()
        for piece in next((line for labels, line in template.traits if labels <= holding), ()):
            if isinstance(piece, Gap):
                found |= self.traits(arguments.get(piece.name, ""))
            else:
                found |= forms_in(piece)
        return frozenset(found)


def _in_english(phrase: Noun | Text) -> Template | None:
    """A house file that is written in another language may translate itself into English."""
    return dict(phrase.translations).get(ENGLISH) if phrase.translations else None


def _with_own(forms: Forms, message: Message) -> Forms:
    return forms | forms_in(message.form) if message.form else forms
