"""Filling in the templates of a catalogue, whose words may have to agree."""

import re

from onuw_rules.text import english
from onuw_rules.text.catalogue import Catalogue
from onuw_rules.text.originals import original
from onuw_rules.text.phrases import Message, Noun, Phrase, Prose, Series, Text, message
from onuw_rules.text.speaker import IN_ENGLISH, Arguments, Speaker, with_own_form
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

_COMMA_TO_BE = "\ufffe"  # It is no character, so nobody's text holds it.
_NEEDLESS_COMMA = re.compile(f"{_COMMA_TO_BE}+(?=[,.;:!?)\u201c\u201d\n]| \\(|$)")


class Translator(Speaker):
    """It speaks from a catalogue. The forms in `throughout` hold for every message."""

    def __init__(self, catalogue: Catalogue, throughout: Forms = NO_FORMS) -> None:
        self.catalogue, self.throughout = catalogue, throughout

    def finished(self, phrase: Phrase, forms: Forms) -> str:
        """Only with all the words in place is it known which closing commas are needed."""
        words = _NEEDLESS_COMMA.sub("", self.say(phrase, forms))
        return re.sub(f"{_COMMA_TO_BE}+", ",", words)

    def message(self, message: Message, forms: Forms = NO_FORMS) -> str:
        """One that the catalogue cannot say is English throughout, so that its parts agree."""
        if template := self.catalogue.message(message.id):
            try:
                return self.filled(template, dict(message.arguments), with_own_form(forms, message))
            except KeyError:  # It names an argument or a term that there is not.
                pass
        return IN_ENGLISH.message(message, forms)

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
        if template and all(gap.name in ("first", "next") for gap in template.gaps()):
            return template
        return original(id_)

    def prose(self, prose: Prose) -> str:
        translator = Translator(self.catalogue, self.throughout | forms_in(prose.form))
        return Speaker.prose(translator, prose)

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
        entry = self.catalogue.entry_for(text)
        try:
            return self.filled(entry, {}, forms) if entry else ""
        except KeyError:  # It has a gap that nothing fills.
            return ""

    def traits(self, phrase: Phrase) -> Forms:
        """What other words have to agree with."""
        match phrase:
            case Message(id_, arguments, form):
                return self.stated_traits(
                    self.catalogue.message(id_), dict(arguments), forms_in(form)
                )
            case Noun():
                return self.traits_of_a_noun(phrase)
            case Series(_, (only,)):
                return self.traits(only)
            case Series(joint, (first, *_, last)):
                return self.stated_traits(self.joint(joint), {"first": first, "next": last})
            case Text():
                return frozenset({phrase.context})
            case int():
                return frozenset({str(phrase), self.catalogue.plural_form(phrase)})
        return NO_FORMS

    def traits_of_a_noun(self, noun: Noun) -> Forms:
        entry = self.catalogue.entry_for(noun.as_written())
        found = set(self.stated_traits(entry, {}))
        if not found:  # The catalogue does not say, so its file does.
            found = {noun.gender, "proper"} if noun.is_proper else {noun.gender}
        if not entry or not any("plural" in labels for labels, _ in entry.variants):
            found.add("formless")
        return frozenset({*found, noun.kind})

    def stated_traits(
        self, template: Template | None, arguments: Arguments, forms: Forms = NO_FORMS
    ) -> Forms:
        """The traits on a template's first `[is]` line that fits. A gap has its argument's."""
        if not template or not template.traits:
            return NO_FORMS
        holding = self.labels(template, arguments) | forms
        found: set[str] = set()
        fitting = (line for labels, line in template.traits if labels <= holding)
        for piece in next(fitting, ()):
            if isinstance(piece, Gap):
                found |= self.traits(arguments.get(piece.name, ""))
            else:
                found |= forms_in(piece)
        return frozenset(found)
