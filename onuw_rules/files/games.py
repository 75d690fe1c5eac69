"""Playing out a game file."""

from collections.abc import Iterator, Mapping
from typing import BinaryIO

from onuw_rules.engine.instructions.gifts import Drew
from onuw_rules.errors import RulesError, Where
from onuw_rules.files import answering, draws
from onuw_rules.files.common import (
    Fields,
    RuleSource,
    Warn,
    at,
    ignore,
    line_of,
    one_document,
    pairs,
    reading_as,
    with_keys,
)
from onuw_rules.files.expectations import differences
from onuw_rules.files.tables import read_table
from onuw_rules.game.game import Game, start
from onuw_rules.game.judging import check_nothing_is_missing
from onuw_rules.game.luck import Luck
from onuw_rules.game.refusals import missing_votes
from onuw_rules.game.turned_up import at_dawn
from onuw_rules.game.unannounced import with_what_matters
from onuw_rules.reading import nodes
from onuw_rules.reading.mix_ups import GAME_FILE
from onuw_rules.reading.nodes import Node
from onuw_rules.reading.shapes import read_strictly
from onuw_rules.spelling import fold
from onuw_rules.text import message
from onuw_rules.text.quoting import printable

_FILE = with_keys(
    "ruleset",
    "options",
    "deal",
    "final",
    "became",
    "tokens",
    "names",
    "centre",
    "piles",
    "seed",
    "announced",
    "chance",
    "night",
    "day",
    "votes",
    "after",
    "expect",
)


def read_games(
    stream: BinaryIO, file: str, source: RuleSource, warn: Warn = ignore, unmet: Warn = ignore
) -> Iterator[Game]:
    """Each game of a file, played to its end, or to dawn if it has no votes.

    `unmet` is told of each thing that the file expects, and that did not happen.
    """
    found = False
    for node in nodes.read(stream, file):
        found = True
        with reading_as(GAME_FILE, node):
            game = play(node, source, warn, unmet)
        yield game
    if not found:
        raise RulesError("empty-file", message("files.no-game"), Where(printable(file), 1))


def play(node: Node, source: RuleSource, warn: Warn = ignore, unmet: Warn = ignore) -> Game:
    one_document(node, message("files.game"))
    fields = read_strictly(_FILE, node)
    seating, table, stacked = read_table(fields, source.rules(fields), warn)

    def play_with(luck: Luck) -> Game:
        if seating.has_a_night:
            return _through_the_vote(
                _up_to_the_vote(start(seating, table, luck), fields, stacked), fields
            )
        return _judged(at_dawn(seating, table, luck), fields)

    with draws.blamed(fields):
        given = draws.luck_in(seating, fields)
        game = with_what_matters(play_with, given)
    draws.check_announcements_are_used(game, given, fields)
    for difference in differences(fields.get("expect"), game):
        unmet(difference)
    return game


def _up_to_the_vote(game: Game, fields: Fields, stacked: Mapping[str, int]) -> Game:
    game = answering.use_powers(game, fields, "night")
    if "day" in fields or (game._night.by_day and _has_votes(fields)):
        game = answering.use_powers(game, fields, "day")
    drawn = [fact.pile for _, fact in game._night.log if isinstance(fact, Drew)]
    for pile in drawn:
        if drawn.count(pile) > stacked.get(pile, 0):
            problem = message("files.missing-pile", pile=pile)
            raise RulesError("missing-pile", problem, line_of(fields, "piles"), pile=pile)
    return game


def _judged(game: Game, fields: Fields) -> Game:
    """The end of a game that has no night, and so needs its votes."""
    game = _through_the_vote(game, fields)
    with at(fields["final"].where):
        if not game.outcome:
            raise missing_votes(list(game.players))
        check_nothing_is_missing(game.outcome)
    return game


def _through_the_vote(game: Game, fields: Fields) -> Game:
    if _has_votes(fields):
        game = answering.vote(game, fields["votes"])
    game = answering.choose_after_the_count(game, fields)
    draws.check_chance_is_used(game, fields)
    return game


def _has_votes(fields: Fields) -> bool:
    return bool(pairs(fields.get("votes"), fold))
