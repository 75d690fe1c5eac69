"""The English templates, by id. The part of an id before its first dot names its file in `en/`.

A key `id/form` is a variant of the template `id`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import yaml

from onuw_rules.text.templates import Template, Variant, forms_in, line_of

FOLDER = Path(__file__).parent / "en"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # It takes every value for text.


@cache
def section(name: str) -> Mapping[str, Mapping[str, str]]:
    """By id and then by form, the texts of one file. It is read when the first is needed."""
    found: dict[str, dict[str, str]] = {}
    for key, text in yaml.load((FOLDER / f"{name}.yaml").read_bytes(), _LOADER).items():
        id_, _, form = key.partition("/")
        found.setdefault(id_, {})[form] = text
    return found


@cache
def original(id_: str) -> Template:
    usual, variants = _texts(id_)
    lines = (Variant(forms_in(form), line_of(text)) for form, text in variants)
    return Template(line_of(usual), tuple(lines))


def source_text(id_: str) -> str:
    """The template as a catalogue has it, with a line for each variant."""
    usual, variants = _texts(id_)
    labelled = (f"[{form.replace('/', ' ')}] {text}" for form, text in variants)
    return "\n".join([usual, *labelled])


def _texts(id_: str) -> tuple[str, list[tuple[str, str]]]:
    """The usual text, and the variants with the most particular first."""
    name = id_.partition(".")[0]
    if id_ not in section(name):
        raise LookupError(f"No message has the id {id_!r}. Add it to text/en/{name}.yaml.")
    variants = dict(section(name)[id_])
    usual = variants.pop("")
    return usual, sorted(variants.items(), key=lambda each: -each[0].count("/"))
