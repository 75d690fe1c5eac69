"""A JSON Schema for rule files, from the shapes that the parser reads them with."""

from onuw_rules.language.kinds import DOES_FOR, FILES, REQUIRED
from onuw_rules.language.linking import known_ids
from onuw_rules.language.model import Rulebook
from onuw_rules.reading.shapes import Record, Schema

_DEFAULT_KIND = "role"


def schema(book: Rulebook) -> Schema:
    """The book's ids are offered as examples, which editors complete. Any other is accepted."""
    # The shapes take their examples from `known`, which is no part of the schema.
    definitions: Schema = {"known": known_ids(book)}
    for kind, record in FILES.items():
        definitions[kind] = record.schema(definitions)
        definitions[kind] |= _required(kind, record)
    del definitions["known"]
    # With `if`, and not `anyOf`, an editor reports the faults of the right kind alone.
    choice: Schema = {"$ref": f"#/definitions/{_DEFAULT_KIND}"}
    for kind in (kind for kind in FILES if kind != _DEFAULT_KIND):
        said = {"required": ["kind"], "properties": {"kind": {"const": kind}}}
        choice = {"if": said, "then": {"$ref": f"#/definitions/{kind}"}, "else": choice}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An onuw-rules file: a role, team, family of tokens, situation or ruleset",
        "type": "object",
        **choice,
        "definitions": definitions,
    }


def _required(kind: str, record: Record) -> Schema:
    """The keys that a kind of file must have, or the others that may stand in for them."""
    needed: Schema = {"required": list(REQUIRED[kind])}
    if "like" in record.keys:
        needed = {"required": ["name"], "anyOf": [needed, {"required": ["like"]}]}
    if kind == "tokens":  # A file that adds to a family does not name it again.
        needed = {"anyOf": [needed, {"required": ["extends", "tokens"]}]}
    for key in DOES_FOR.keys() & record.keys.keys():
        instead = [key if each == DOES_FOR[key] else each for each in REQUIRED[kind]]
        needed = {"anyOf": [needed, {"required": instead}]}
    return needed
