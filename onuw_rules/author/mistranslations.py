"""Translations in a house file that nothing will ever use."""

from collections.abc import Iterator

from onuw_rules.language.model import Declared
from onuw_rules.locales import catalogue_for, codes
from onuw_rules.text import Message, any_of, message
from onuw_rules.text.lexicon import spaced
from onuw_rules.text.originals import original
from onuw_rules.text.templates import forms_in

_NOUN = "grammar.noun"


def unused_translations(declared: Declared, files: str) -> Iterator[Message]:
    """`files` is the text of every file that is loaded, any of which may have the words."""
    for code, translation in declared.translations.items():
        if code not in codes():
            yield message("author.unknown-language", code=code, known=any_of(codes()))
            continue
        known = _forms_of_a_name(code)
        for form in (form for each in translation.forms for form in sorted(forms_in(each))):
            if form not in known:
                yield message("author.unknown-form", form=form, code=code)
        for text in translation.texts:
            if spaced(files).count(spaced(text)) < 2:  # It stands once as the key.
                yield message("author.unsaid-text", text=text)


def _forms_of_a_name(code: str) -> set[str]:
    """All that a language's grammar asks about."""
    templates = [original(_NOUN)]
    if catalogue := catalogue_for(code):
        templates += [*filter(None, [catalogue.message(_NOUN)]), *catalogue.terms.values()]
    return {label for each in templates for labels, _ in each.variants for label in labels}
