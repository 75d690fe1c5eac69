"""Answering a game's prompts with what its file says that each player did."""

from collections.abc import Iterator
from typing import Literal

from onuw_rules.engine.instructions.changes import Became, Copied, Slept
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.objections import WRONG_SORT
from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.files.choices import Said, next_choice, said, spelling, without_passes
from onuw_rules.files.common import (
    Fields,
    at,
    by_seat,
    word,
)
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.refusals import left_over, legal, locked, missing_votes, must_choose, refusal
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.language.wording.rules import rule_of
from onuw_rules.reading.mix_ups import cut_off
from onuw_rules.reading.nodes import Items, Node, Pairs, Text
from onuw_rules.spelling import PASS
from onuw_rules.text import Series, message

# The kinds of refusal that say least about what is wrong.
_VAGUE = (*WRONG_SORT, "not-an-option")


def use_powers(game: Game, fields: Fields, kind: Literal["night", "day"]) -> Game:
    """Answer every prompt of a kind, from the key of that name. A pass may be left unsaid."""
    _check_commas(fields.get(kind))
    seating = game._seating
    lines = {player: name.where for player, name, _ in _by_player(game, fields["deal"])}
    left: dict[str, list[Said]] = {player: [] for player in game.players}
    for player, name, value in _by_player(game, fields.get(kind)):
        lines[player], left[player] = name.where, said(value, seating, player)
    passed_over: dict[str, list[Prompt]] = {}  # The prompts that the next words did not fit.
    while prompt := next((each for each in game.prompts if each.kind == kind), None):
        player, rest = prompt.player, left[prompt.player]
        spelled = spelling(rest, seating)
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
            spelled = spelling(over, seating)
            raise _left_over(game, player, spelled, passed_over.get(player, []))._at(over[0].where)
    return game


def vote(game: Game, votes: Node) -> Game:
    for player, _, value in _by_player(game, votes):
        if isinstance(value, Items) and len(value.items) == 1:
            value = value.items[0]
        with at(value.where):
            game = game.act(player, word(value, message("files.voted-for", player=player)).text)
    if silent := [prompt.player for prompt in game.prompts if prompt.kind == "vote"]:
        raise missing_votes(silent)._at(votes.where)
    return game


def choose_after_the_count(game: Game, fields: Fields) -> Game:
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
            game = game.act(prompt.player, spelling([choice], seating))
    for player, rest in left.items():
        if over := without_passes(rest):
            spelled = spelling(over, seating)
            raise left_over(player, spelled)._at(over[0].where)
    return game


def _by_player(game: Game, node: Node | None) -> Iterator[tuple[str, Text, Node]]:
    for seat, name, value in by_seat(node, game._seating):
        yield game.players[seat], name, value


def _check_commas(night: Node | None) -> None:
    """What a comma cuts off here may be a player, and so would pass for their empty night."""
    for name, cause in cut_off(night) if isinstance(night, Pairs) else ():
        raise RulesError("ambiguous-words", cause, name.where)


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
    """Why some words were not used. `prompts` are those that were passed for want of a fit."""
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
