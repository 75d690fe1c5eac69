"""Catalogues that tests make for themselves."""

import re
from functools import cache

import polib

from onuw_rules.author.translatables import translatables
from onuw_rules.text.originals import source_text

# Gaps, the labels of a later line, and where a link leads.
SYNTAX = r"\{[^}]*\}|(?<=\n)\[[^]]*\]|\]\([^)]*\)"


def write_catalogue(path, entries, header=()):
    file = polib.POFile()
    file.metadata = {"Content-Type": "text/plain; charset=UTF-8", **dict(header)}
    keyed = {(k, source_text(k)) if isinstance(k, str) else k: text for k, text in entries.items()}
    for (context, english), text in keyed.items():
        file.append(polib.POEntry(msgctxt=context, msgid=english, msgstr=text))
    file.save_as_mofile(path)
    return path


def pseudo_translated(english):
    def cyrillic(match):
        return match[1] or chr(ord("а") + ord(match[0].lower()) - ord("a"))  # noqa: RUF001

    return re.sub(f"({SYNTAX})|[A-Za-z]", cyrillic, english)


@cache
def pseudo_entries():
    return {(e.context, e.english): pseudo_translated(e.english) for e in translatables()}


def english_in(texts):
    """The runs of Latin letters, each with what stands round it. A wake such as 2B is none."""
    found = (re.search(r".{0,30}(?<![0-9A-Z])[A-Za-z]+.{0,30}", text) for text in texts)
    return sorted({match[0] for match in found if match})
