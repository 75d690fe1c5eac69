"""Playing out a game file."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, BinaryIO

from onuw_rules.engine.instructions.changes import Became, Copied, Slept
from onuw_rules.engine.instructions.gifts import Drew
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.objections import WRONG_SORT
from onuw_rules.errors import IllegalChoice, RulesError, Where
from onuw_rules.files.choices import Said, next_choice, said, without_passes
from onuw_rules.files.common import (
    AsIs,
    RuleSource,
    Warn,
    at,
    by_seat,
    ignore,
    one_document,
    pairs,
    reading_as,
    word,
)
from onuw_rules.files.expectations import differences
from onuw_rules.files.tables import announced_words, read_table
from onuw_rules.game.announcements import checked
from onuw_rules.game.game import Game, start
from onuw_rules.game.judging import check_nothing_is_missing
from onuw_rules.game.luck import Luck
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.refusals import left_over, legal, locked, missing_votes, must_choose, refusal
from onuw_rules.game.seating import Seating
from onuw_rules.game.turned_up import at_dawn
from onuw_rules.game.unannounced import unused, with_what_matters
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.language.wording.rules import rule_of
from onuw_rules.reading import nodes
from onuw_rules.reading.mix_ups import GAME_FILE, cut_off
from onuw_rules.reading.nodes import Node, Pairs, Text
from onuw_rules.reading.shapes import Key, Record, read_strictly
from onuw_rules.spelling import PASS, fold
from onuw_rules.text import Series, message
from onuw_rules.text.quoting import printable

_KEYS = (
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
_VAGUE = (*WRONG_SORT, "not-an-option")
_FILE = Record({key: Key(AsIs(), "") for key in _KEYS})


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
            return _by_day(_by_night(start(seating, table, luck), fields, stacked), fields)
        return _judged(at_dawn(seating, table, luck), fields)

    with _blaming_chance(fields):
        given = _luck(seating, fields)
        game = with_what_matters(play_with, given)
    _check_announcements_are_used(game, given, fields)
    for difference in differences(fields.get("expect"), game):
        unmet(difference)
    return game


def _by_night(game: Game, fields: Mapping[str, Any], stacked: Mapping[str, int]) -> Game:
    game = _choices(game, fields, "night")
    if "day" in fields or (game._night.by_day and pairs(fields.get("votes"), fold)):
        game = _choices(game, fields, "day")
    drawn = [fact.pile for _, fact in game._night.log if isinstance(fact, Drew)]
    for pile in drawn:
        if drawn.count(pile) > stacked.get(pile, 0):
            problem = message("files.missing-pile", pile=pile)
            raise RulesError("missing-pile", problem, _line_of(fields, "piles"), pile=pile)
    return game


def _judged(game: Game, fields: Mapping[str, Any]) -> Game:
    game = _by_day(game, fields)
    with at(fields["final"].where):
        if not game.outcome:
            raise missing_votes(list(game.players))
        check_nothing_is_missing(game.outcome)
    return game


def _by_day(game: Game, fields: Mapping[str, Any]) -> Game:
    if pairs(fields.get("votes"), fold):
        game = _vote(game, fields["votes"])
    game = _after(game, fields)
    _check_chance_is_used(game, fields)
    return game


def _line_of(fields: Mapping[str, Any], key: str) -> Where:
    """Where a key stands or, without it, where the game begins."""
    where: Where = fields[key].where if key in fields else fields["where"]
    return where


@contextmanager
def _blaming_chance(fields: Mapping[str, Any]) -> Iterator[None]:
    """A draw happens in the middle of somebody's choice, which is not what is at fault."""
    try:
        yield
    except RulesError as error:
        if error.kind in ("missing-chance", "illegal-chance"):
            error.where = _line_of(fields, "chance")
        elif error.kind in ("missing-announcement", "illegal-announcement"):
            error.where = error.where or _line_of(fields, "announced")
        raise


def _luck(seating: Seating, fields: Mapping[str, Any]) -> Luck:
    """A file is a record, so nothing in it is left to the system's own chance."""
    seed = word(fields["seed"], message("files.a-seed")).text if "seed" in fields else None
    luck = Luck(seed if seating.plan.by_chance else None)
    plan = seating.plan
    labels = {*plan.effects.rolls, *plan.vote.labels, *plan.roles, PASS}
    for seat, _, value in by_seat(fields.get("chance"), seating):
        drawn = said(value, seating, seating.players[seat], labels)
        luck = luck.with_words(seat, seating.spelled(tuple(each.word for each in drawn)))
    for role, value in pairs(fields.get("announced")):
        given = announced_words(value)
        with at(role.where):
            luck = luck.with_words(*checked(seating, role.text, given))
    return luck


def _check_chance_is_used(game: Game, fields: Mapping[str, Any]) -> None:
    """Words for the vote are no fault in a game that stops at dawn."""
    may_be_used = not game.outcome and game._seating.plan.vote.by_chance
    for seat, name, _ in by_seat(fields.get("chance"), game._seating):
        if (left := game._luck.of(seat)) and not may_be_used:
            player = game.players[seat]
            problem = message("files.unused-chance", player=player, words=" ".join(left))
            raise RulesError("left-over", problem, name.where, player=player, choice=list(left))


def _check_announcements_are_used(game: Game, given: Luck, fields: Mapping[str, Any]) -> None:
    for role, _ in given.ahead:
        if isinstance(role, str) and (words := unused(game, given, role)):
            problem = message("files.unused-announcement", role=role, words=" ".join(words))
            raise RulesError(
                "illegal-announcement", problem, _line_of(fields, "announced"), role=role
            )


def _by_player(game: Game, node: Node | None) -> Iterator[tuple[str, Text, Node]]:
    for seat, name, value in by_seat(node, game._seating):
        yield game.players[seat], name, value


def _check_commas(night: Node | None) -> None:
    """What a comma cuts off here may be a player, and so would pass for their empty night."""
    for name, cause in cut_off(night) if isinstance(night, Pairs) else ():
        raise RulesError("ambiguous-words", cause, name.where)


def _choices(game: Game, fields: Mapping[str, Any], kind: str) -> Game:
    """Answer every prompt of a kind, from the key of that name."""
    _check_commas(fields.get(kind))
    seating = game._seating
    lines = {player: name.where for player, name, _ in _by_player(game, fields["deal"])}
    left: dict[str, list[Said]] = {player: [] for player in game.players}
    for player, name, value in _by_player(game, fields.get(kind)):
        lines[player], left[player] = name.where, said(value, seating, player)
    passed_over: dict[str, list[Prompt]] = {}  # The prompts that the next words did not fit.
    while prompt := next((each for each in game.prompts if each.kind == kind), None):
        player, rest = prompt.player, left[prompt.player]
        spelled = seating.spelled(tuple(each.word for each in rest))
        if taken := next_choice(rest, prompt):
            passed_over.pop(player, None)
            del rest[:taken]
        elif prompt.accepts(PASS):
            passed_over.setdefault(player, []).append(prompt)
        elif rest:
            raise _best_refusal([prompt], spelled)._at(rest[0].where)
        else:
            raise must_choose(prompt)._at(lines[player])
        game = game.act(player, spelled[:taken] or PASS)
    for player, rest in left.items():
        if over := without_passes(rest):
            spelled = seating.spelled(tuple(each.word for each in over))
            raise _left_over(game, player, spelled, passed_over.get(player, []))._at(over[0].where)
    return game


def _best_refusal(prompts: list[Prompt], spelled: tuple[str, ...]) -> IllegalChoice:
    """The refusal that names a place if there is one, and best of all a token in the way."""
    refusals = [
        refusal(prompt, spelled[:size])
        for prompt in reversed(prompts)
        for size in range(min(len(spelled), max(map(len, prompt.options))), 0, -1)
        if not prompt.accepts(spelled[:size])
    ]
    return min(refusals, key=lambda each: (not each.data["place"], each.kind in _VAGUE))


def _left_over(
    game: Game, player: str, spelled: tuple[str, ...], prompts: list[Prompt]
) -> IllegalChoice:
    if prompts and not any(prompt.accepts(spelled[:1]) for prompt in prompts):
        return _best_refusal(prompts, spelled)
    seating, view = game._seating, game.view(player)
    book, role = seating.book, seating.book.roles[view.dealt]
    causes = [
        fact.describe(seating.viewpoint(occasion.seat, view._seat))
        for occasion, fact in view._night
        if isinstance(fact, Met | Slept | Copied | Became)
    ]
    families = [book.families[each] for each, places in view.tokens.items() if player in places]
    locks = [locked(player, family, glossary_of(book)) for family in families if family.locks]
    told = Series("series.spaces", (rule_of(book, role), *causes))
    problem = [
        message("refusals.left-over", player=player, choice=" ".join(spelled)),
        *locks,
        message("refusals.is-told", role=role.noun, player=player, told=told),
    ]
    whole = Series("series.spaces", tuple(problem))
    return IllegalChoice("left-over", whole, player=player, choice=list(spelled))


def _vote(game: Game, votes: Node) -> Game:
    for player, _, value in _by_player(game, votes):
        if isinstance(value, nodes.Items) and len(value.items) == 1:
            value = value.items[0]
        with at(value.where):
            game = game.act(player, word(value, message("files.voted-for", player=player)).text)
    if silent := [prompt.player for prompt in game.prompts if prompt.kind == "vote"]:
        raise missing_votes(silent)._at(votes.where)
    return game


def _after(game: Game, fields: Mapping[str, Any]) -> Game:
    """Make the choices that come after the count."""
    seating = game._seating
    given = _by_player(game, fields.get("after"))
    left = {player: said(value, seating, player) for player, _, value in given}
    while game.prompts and (prompt := game.prompts[0]).kind == "after":
        if not left.get(prompt.player):
            problem = message("files.missing-after", player=prompt.player, legal=legal(prompt))
            where = fields.get("after", fields["votes"]).where
            raise IllegalChoice("must-choose", problem, where, player=prompt.player)
        choice = left[prompt.player].pop(0)
        with at(choice.where):
            game = game.act(prompt.player, seating.spelled((choice.word,)))
    for player, rest in left.items():
        if over := without_passes(rest):
            spelled = seating.spelled(tuple(each.word for each in over))
            raise left_over(player, spelled)._at(over[0].where)
    return game
