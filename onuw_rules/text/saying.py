"""Putting a phrase into words, in the language that is in use."""

from onuw_rules.text.catalogue import in_use
from onuw_rules.text.phrases import Phrase
from onuw_rules.text.speaker import IN_ENGLISH
from onuw_rules.text.templates import forms_in
from onuw_rules.text.translator import Translator


def say(phrase: Phrase, form: str = "") -> str:
    """The phrase in words, in some form if it has that one."""
    if catalogue := in_use():
        return Translator(catalogue).finished(phrase, forms_in(form))
    return IN_ENGLISH.say(phrase, forms_in(form))
