"""Naming the cause of two slips that would otherwise be told only as an unknown key."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onuw_rules.errors import RulesError
from onuw_rules.reading.nodes import Node, Pairs, Text, descendants
from onuw_rules.spelling import slug
from onuw_rules.text.quoting import quoted


class Sort(NamedTuple):
    """A sort of file, known by keys that no other sort has."""

    name: str
    keys: set[str]
    use: str


RULE_FILE = Sort("a rule file", {"kind", "team", "like"}, "Give it to --roles, or to 'onuw check'")
GAME_FILE = Sort("a game file", {"deal"}, "Give it to 'onuw resolve'")
CLAIMS_FILE = Sort("a claims file", {"claims", "trust"}, "Give it to 'onuw deduce'")
_SAVE = Sort("a saved game", {"checksum"}, "Open it with Game.from_json")
_SCHEMA = Sort("a JSON Schema", {"$schema"}, "Give it to your editor")


def refuse_other_sorts(node: Node | None, wanted: Sort) -> None:
    if not isinstance(node, Pairs):
        return
    keys = {slug(key.text) for key, _ in node.pairs}
    for sort in (GAME_FILE, CLAIMS_FILE, RULE_FILE, _SAVE, _SCHEMA):
        if keys & sort.keys and not keys & wanted.keys:
            move = ", and keep it out of any folder of roles" if wanted is RULE_FILE else ""
            message = f"This is {sort.name}, not {wanted.name}. {sort.use}{move}."
            raise RulesError("wrong-file", message, node.where)


def cut_off(mapping: Pairs) -> Iterator[tuple[Text, str]]:
    """YAML reads `{a: b, c}` as an empty key `c`. Each such key, with what to tell its author."""
    runs: list[tuple[Text, Node, list[Text]]] = []
    for key, value in mapping.pairs:
        is_blank = isinstance(value, Text) and value.bare and not value.text
        if is_blank and runs and runs[-1][1].where == key.where:
            runs[-1][2].append(key)
        else:
            runs.append((key, value, []))
    for key, value, strays in runs:
        if strays and isinstance(value, Text) and value.text:
            items = ", ".join(each.text for each in (value, *strays))
            fix = quoted(f"{key.text}: [{items}]")
            for stray in strays:
                yield stray, f"The comma cuts off {quoted(stray.text)}. Write {fix}, with brackets."


def blame_commas(faults: Iterable[RulesError], node: Node) -> None:
    """Reword the faults that call a key unknown, where a comma made it a key."""
    unknowns = [fault for fault in faults if "word" in fault.data]
    mappings = (each for each in descendants(node) if isinstance(each, Pairs)) if unknowns else ()
    causes = {(key.where, key.text): cause for each in mappings for key, cause in cut_off(each)}
    for fault in unknowns:
        if fault.where and (cause := causes.get((fault.where, fault.data["word"]))):
            fault.message = f"{cause} If it is all one text, put it in quotes."
