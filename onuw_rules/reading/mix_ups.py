"""Naming the cause of two slips that would otherwise be told only as an unknown key."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onuw_rules.errors import RulesError
from onuw_rules.reading.nodes import Node, Pairs, Text, descendants
from onuw_rules.spelling import slug
from onuw_rules.text import Message, message


class Sort(NamedTuple):
    """A sort of file, known by keys that no other sort has."""

    name: Message
    keys: set[str]
    use: Message


RULE_FILE = Sort(
    message("reading.rule-file"), {"kind", "team", "like"}, message("reading.use-rule-file")
)
GAME_FILE = Sort(message("reading.game-file"), {"deal", "final"}, message("reading.use-game-file"))
CLAIMS_FILE = Sort(
    message("reading.claims-file"),
    {"claims", "trust", "bluff", "suppose"},
    message("reading.use-claims-file"),
)
_SAVE = Sort(message("reading.save"), {"checksum"}, message("reading.use-save"))
_SCHEMA = Sort(message("reading.schema"), {"$schema"}, message("reading.use-schema"))


def refuse_other_sorts(node: Node | None, wanted: Sort) -> None:
    keys = _keys(node)
    for sort in (GAME_FILE, CLAIMS_FILE, RULE_FILE, _SAVE, _SCHEMA):
        if node and keys & sort.keys and not keys & wanted.keys:
            raise RulesError("wrong-file", _mistaken(sort, wanted), node.where)


def is_a_game(node: Node | None) -> bool:
    keys = _keys(node)
    return bool(keys & GAME_FILE.keys) and not keys & RULE_FILE.keys


def _keys(node: Node | None) -> set[str]:
    return {slug(key.text) for key, _ in node.pairs} if isinstance(node, Pairs) else set()


def _mistaken(found: Sort, wanted: Sort) -> Message:
    if wanted is RULE_FILE:
        return message("reading.not-a-rule-file", found=found.name, use=found.use)
    return message("reading.wrong-file", found=found.name, wanted=wanted.name, use=found.use)


class _Run(NamedTuple):
    """A pair, and the empty keys that follow it on its line."""

    key: Text
    value: Node
    strays: list[Text]


def cut_off(mapping: Pairs) -> Iterator[tuple[Text, Message]]:
    """YAML reads `{a: b, c}` as an empty key `c`. Each such key, with what to tell its author."""
    runs: list[_Run] = []
    for key, value in mapping.pairs:
        is_blank = isinstance(value, Text) and value.bare and not value.text
        if is_blank and runs and runs[-1].value.where == key.where:
            runs[-1].strays.append(key)
        else:
            runs.append(_Run(key, value, strays=[]))
    for key, value, strays in runs:
        if strays and isinstance(value, Text) and value.text:
            items = ", ".join(each.text for each in (value, *strays))
            fix = f"{key.text}: [{items}]"
            for stray in strays:
                yield stray, message("reading.comma-cuts-off", stray=stray.text, fix=fix)


def blame_commas(faults: Iterable[RulesError], node: Node) -> None:
    """Reword the faults that call a key unknown, where a comma made it a key."""
    unknowns = [fault for fault in faults if "word" in fault.data]
    if not unknowns:
        return
    mappings = (each for each in descendants(node) if isinstance(each, Pairs))
    causes = {(key.where, key.text): cause for each in mappings for key, cause in cut_off(each)}
    for fault in unknowns:
        if fault.where and (cause := causes.get((fault.where, fault.data["word"]))):
            fault._reword(message("reading.comma-or-one-text", cause=cause))
