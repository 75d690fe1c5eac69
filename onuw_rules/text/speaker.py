"""Filling in the templates, in English.

In a template, `{role}` is an argument, and `{role:the}` is that argument in some form. `{Role}` and
`{Role:the}` are the same with a capital. A message whose `number` is 1 has the form `one`.
"""

import re
from collections.abc import Mapping

from onuw_rules.text import english
from onuw_rules.text.catalogue import ENGLISH
from onuw_rules.text.originals import original
from onuw_rules.text.phrases import Message, Noun, Phrase, Prose, Series, Text, message
from onuw_rules.text.quoting import shortened
from onuw_rules.text.templates import (
    NO_FORMS,
    Forms,
    Gap,
    Line,
    Template,
    forms_in,
)

Arguments = Mapping[str, Phrase]

_ONE, _LAST = forms_in("one"), forms_in("last")
_ENDS_A_SENTENCE = re.compile('[.!?\u3002\uff01\uff1f]["\u201c\u201d\u00bb\u300d]?$')


class Speaker:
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
        return self.filled(
            original(message.id), dict(message.arguments), with_own_form(forms, message)
        )

    def noun(self, noun: Noun, forms: Forms) -> str:
        if own := _in_english(noun):
            line = own.line(forms)
            if line is not own.usual:  # The file spells this form out.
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


IN_ENGLISH = Speaker()


def _in_english(phrase: Noun | Text) -> Template | None:
    """A house file that is written in another language may translate itself into English."""
    return dict(phrase.translations).get(ENGLISH) if phrase.translations else None


def with_own_form(forms: Forms, message: Message) -> Forms:
    return forms | forms_in(message.form) if message.form else forms
