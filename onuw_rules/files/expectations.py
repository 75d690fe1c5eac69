"""Holding a game's report against what its file says under `expect`."""

import json
from collections.abc import Iterator
from typing import Any

from onuw_rules.errors import RulesError
from onuw_rules.files.common import by_seat, pairs, words
from onuw_rules.game.game import Game
from onuw_rules.game.seating import Seating
from onuw_rules.language.directories import role_directory, token_directory
from onuw_rules.reading.nodes import Items, Node, Pairs, is_empty
from onuw_rules.spelling import slug, unknown
from onuw_rules.text import message

# The keys that a report leaves out when it has nothing for them.
_MAPPINGS = (
    "aside",
    "announced",
    "learnt",
    "sensed",
    "heard",
    "detected",
    "glimpsed",
    "told",
    "tapped",
    "tokens",
    "saw-tokens",
)
_LISTS = ("face-up", "dead", "winners")
# Everybody has an entry here, so a file need give only those that it cares about.
_FOR_EVERYBODY = ("final", "teams")
_IN_ANY_ORDER = (*_LISTS, "met")


def differences(expect: Node | None, game: Game) -> Iterator[RulesError]:
    entries = pairs(expect)
    if not entries:
        return
    seating, report = game._seating, _with_every_key(game.report())
    for name, wanted in entries:
        key = slug(name.text)
        if key not in report:
            raise unknown("key of the report", name.text, report, name.where)
        if key in ("dead", "winners") and not game.outcome:
            problem = message("files.expects-a-vote", key=key)
            raise RulesError("missing-vote", problem, name.where, players=list(game.players))
        found = report[key]
        if key in _FOR_EVERYBODY:
            found = {player: found[player] for player in _players_in(wanted, seating)}
        expected, any_order = _as_data(wanted, found), key in _IN_ANY_ORDER
        if _plain(expected, seating, any_order) != _plain(found, seating, any_order):
            problem = message(
                "files.unmet", key=key, expected=_shown(expected), found=_shown(found)
            )
            yield RulesError("unmet-expectation", problem, name.where, key=key)


def _with_every_key(report: dict[str, Any]) -> dict[str, Any]:
    return {key: {} for key in _MAPPINGS} | {key: [] for key in _LISTS} | report


def _players_in(node: Node, seating: Seating) -> list[str]:
    if is_empty(node):
        return []
    return seating.named(seat for seat, _, _ in by_seat(node, seating))


def _as_data(node: Node, like: object) -> Any:
    """Where the report has a list, one line of its items will do."""
    if isinstance(node, Pairs):
        inner = next(iter(like.values()), None) if isinstance(like, dict) else None
        return {key.text: _as_data(value, inner) for key, value in pairs(node, str)}
    if isinstance(node, Items):
        return [_as_data(item, None) for item in node.items]
    if isinstance(like, list):
        return [each.text for each in words(node, message("files.players"))]
    return None if is_empty(node) else node.text


def _plain(value: object, seating: Seating, any_order: bool) -> object:
    """The value with one spelling for each word, and without its empty parts."""
    if isinstance(value, dict):
        each = {
            _word(key, seating): _plain(inner, seating, any_order) for key, inner in value.items()
        }
        return {key: inner for key, inner in each.items() if inner is not None} or None
    if isinstance(value, list):
        items = [_plain(item, seating, any_order) for item in value]
        return (sorted(items, key=str) if any_order else items) or None
    return None if value is None else _word(str(value), seating)


def _word(text: str, seating: Seating) -> str:
    book, word = seating.book, seating.word(text)
    if isinstance(word, int):
        return seating.places[word]
    return role_directory(book).find(text) or token_directory(book).find(text) or word


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
