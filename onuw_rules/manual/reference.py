"""The language reference. Its words come from the parser, and its examples are really loaded."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from string import Template
from typing import Any

import yaml

from onuw_rules.engine.targets import COPIED
from onuw_rules.errors import Where
from onuw_rules.game.rules import DEFAULT_RULESET, Rules, compiled
from onuw_rules.language import grammar, kinds, vocabulary
from onuw_rules.language.wording.rules import SLEEPS, rule_of
from onuw_rules.manual import markdown as md
from onuw_rules.reading.shapes import ById, Choice, Either, Id, Key, Many, Record, Shape
from onuw_rules.reading.verbs import Verbs
from onuw_rules.text import Message, message, prose

VERBS = {
    "night steps": vocabulary.NIGHT_STEP,
    "night conditions": vocabulary.NIGHT_CONDITION,
    "vote steps": vocabulary.VOTE_STEP,
    "vote conditions": vocabulary.VOTE_CONDITION,
}
_SHARED = grammar.POINTING
_OF_EVERY_KIND = ("id", "author", "notes", "rulings", "translations")
_SUB_BULLET = "\n    - "


def _values(key: Key) -> Mapping[str, str]:
    """The fixed words that a key takes, with their meanings. Each kind of file has a section."""
    if isinstance(key.shape, Choice | Id) and key.shape.words is not kinds.KIND.words:
        return key.shape.words
    return {}


def _value_rows(word: str, key: Key) -> list[list[str]]:
    values = _values(key).items()
    return [[md.code(f"{word}: {value}"), _with_code(meaning)] for value, meaning in values]


def _meaning(key: Key, before_a_value: str = "<br>") -> str:
    """What a key means, and then each of its values."""
    values = (f"`{value}`: {meaning}" for value, meaning in _values(key).items())
    return before_a_value.join(map(_with_code, (key.meaning, *values)))


def _with_code(meaning: str) -> str:
    """The parser quotes the language's words, and Markdown sets them as code."""
    return re.sub(r"(?<!\w)'([\w-]+)'(?!\w)", r"`\1`", meaning)


def _relations(verbs: Verbs) -> dict[str, str]:
    return {
        verb: _meaning(form.keys[verb])
        for verb, form in verbs.forms.items()
        if verb not in grammar.SEATED
    }


WORDS = {
    "keys of any step": {word: _meaning(key) for word, key in _SHARED.items()},
    "targets": {
        **grammar.TARGETS,
        **{verb: _meaning(key) for verb, key in grammar.SEATED.items()},
        "centre-1": "That centre card. So too 'centre-2' and on.",
        COPIED: "The place whose card you copied, if you are a copier.",
    },
    "night groups": _relations(grammar.NIGHT_RELATIONS),
    "vote groups": {**grammar.AT_THE_VOTE, **_relations(grammar.VOTE_RELATIONS)},
}


@cache
def material() -> dict[str, Any]:
    """Each section's introduction and examples, by its title."""
    loaded: dict[str, Any] = yaml.safe_load(
        files(__package__).joinpath("reference.yaml").read_text("utf-8")
    )
    return loaded


def examples(title: str) -> dict[str, str]:
    """The lines of a role for each word of one section."""
    if title not in VERBS:
        return dict(material()["sections"][title].get("examples", {}))
    cast = material()["cast"]
    return {verb: Template(lines).substitute(cast) for verb, lines in VERBS[title].examples.items()}


def example_files() -> dict[str, str]:
    """Every example as a whole file, by id."""
    whole: dict[str, str] = {}
    for title, section in material()["sections"].items():
        whole |= section.get("files", {})
        for word, lines in examples(title).items():
            whole[example_id(title, word)] = material()["heading"] + lines
    return whole


def example_rules() -> Rules:
    house = tuple((id_, text, Where(f"{id_}.yaml", 1)) for id_, text in example_files().items())
    return compiled(house, DEFAULT_RULESET, ())


def reference() -> str:
    sections = (
        md.section(title.capitalize(), section["text"].strip(), *_body(title, section))
        for title, section in material()["sections"].items()
    )
    return md.page(message("pages.language"), material()["text"].strip(), *sections)


def example_id(title: str, word: str) -> str:
    return f"{title}-{word}".replace(" ", "-")


def _body(title: str, section: Mapping[str, Any]) -> Iterator[str]:
    if title in VERBS:
        for verb in sorted(VERBS[title].forms):
            yield from _verb_entry(title, verb)
    elif title in WORDS:
        yield _word_table(title)
    elif "kind" in section:
        yield from _kind_of_file(kinds.FILES[section["kind"]], section["files"])


def _verb_entry(title: str, verb: str) -> Iterator[str]:
    keys = VERBS[title].forms[verb].keys
    own = (word for word in keys if word != verb and not _is_shared(word, keys))
    yield f"### `{verb}`"
    yield _with_code(keys[verb].meaning)
    if rows := _value_rows(verb, keys[verb]):
        yield md.table(_heads("word", "meaning"), rows)
    yield md.bullets(f"`{word}`: {_meaning(keys[word], _SUB_BULLET)}" for word in own)
    yield md.fenced(examples(title)[verb], "yaml")
    yield f"> {_rule(example_id(title, verb))}"


def _word_table(title: str) -> str:
    rows = []
    for word, meaning in WORDS[title].items():
        example = f"{md.code(examples(title)[word])}<br>{_rule(example_id(title, word))}"
        rows.append([md.code(word), _with_code(meaning), example])
    return md.table(_heads("word", "meaning", "example"), rows)


def _kind_of_file(record: Record, whole_files: Mapping[str, str]) -> Iterator[str]:
    rows = []
    for word, key in keys_of(record):
        rows += [[md.code(word), _with_code(key.meaning)], *_value_rows(word, key)]
    yield md.table(_heads("key", "meaning"), rows)
    for id_, text in whole_files.items():
        yield md.fenced(f"# {id_}.yaml\n{text}", "yaml")
        if id_ in example_rules().roles:
            yield f"> {_rule(id_)}"


def _is_shared(word: str, keys: Mapping[str, Key]) -> bool:
    """Whether a word's key is told in the table of those that any step may have."""
    return (
        word == "label"
        or (word in _SHARED and keys.keys() >= _SHARED.keys())
        or keys[word] is grammar.AS["as"]
    )


def keys_of(record: Record, path: str = "") -> Iterator[tuple[str, Key]]:
    """A record's keys and those inside them, but for keys that have a table of their own."""
    for word, key in record.keys.items():
        if word not in _OF_EVERY_KIND or (record is kinds.FILES["role"] and not path):
            yield path + word, key
            if not path and (inner := _inner(key.shape)):
                yield from keys_of(inner, f"{word}: ")


def _inner(shape: Shape) -> Record | None:
    match shape:
        case Record():
            return shape
        case Many():
            return _inner(shape.item)
        case ById():
            return _inner(shape.value)
        case Either():
            return _inner(shape.other)
    return None


def _rule(id_: str) -> str:
    book = example_rules()._book
    sentences = rule_of(book, book.roles[id_]).sentences
    # An example of the vote need not say that it has no night.
    if sentences[0] == SLEEPS and len(sentences) > 1:
        sentences = sentences[1:]
    return md.text(prose(sentences))


def _heads(*columns: str) -> list[Message]:
    return [message(f"pages.language.{column}") for column in columns]
