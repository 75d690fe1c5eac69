"""Playing out a game file."""

from collections.abc import Iterator, Mapping
from typing import Any, BinaryIO

from onuw_rules import phrases
from onuw_rules.errors import IllegalChoice, RulesError, Where, raise_all
from onuw_rules.files.choices import Said, next_choice, said, without_passes
from onuw_rules.files.common import (
    AsIs,
    RuleSource,
    Warn,
    at,
    by_seat,
    ignore,
    naming,
    one_document,
    pairs,
    reading_as,
    warn_of_names,
    word,
    words,
)
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.refusals import locked, must_choose, refusal
from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import tokens_of
from onuw_rules.language.directories import role_directory
from onuw_rules.reading import nodes
from onuw_rules.reading.mix_ups import GAME_FILE, cut_off
from onuw_rules.reading.nodes import Node, Pairs, Text
from onuw_rules.reading.shapes import Key, Record, read_strictly
from onuw_rules.spelling import PASS, fold, listed, slug
from onuw_rules.text.quoting import printable, quoted

_KEYS = ("ruleset", "options", "deal", "centre", "piles", "night", "votes")
_FILE = Record({key: Key(AsIs(), "") for key in _KEYS})


def read_games(
    stream: BinaryIO, file: str, source: RuleSource, warn: Warn = ignore
) -> Iterator[Game]:
    """Each game of a file, played to its end, or to dawn if it has no votes."""
    found = False
    for node in nodes.read(stream, file):
        found = True
        with reading_as(GAME_FILE, node):
            game = play(node, source, warn)
        yield game
    if not found:
        message = "There is no game here. Write at least 'deal' and 'centre'."
        raise RulesError("empty-file", message, Where(printable(file), 1))


def play(node: Node, source: RuleSource, warn: Warn = ignore) -> Game:
    one_document(node, "game")
    fields = read_strictly(_FILE, node)
    game, stacked = _arranged(fields, source.rules(fields), warn)
    game = _night(game, fields)
    drawn = [fact.details[2] for fact in game._night.log if fact.kind == "drew"]
    for pile in drawn:
        if drawn.count(pile) > stacked.get(pile, 0):
            message = f"Somebody draws from {pile}. Give the tokens, as 'piles: {{{pile}: [...]}}'."
            raise RulesError("missing-pile", message, fields.get("piles", node).where, pile=pile)
    return _vote(game, fields["votes"]) if pairs(fields.get("votes"), fold) else game


def _arranged(fields: Mapping[str, Any], rules: Rules, warn: Warn) -> tuple[Game, dict[str, int]]:
    if "deal" not in fields:
        message = "'deal' is missing. Add it: each player and their card, in seat order."
        raise RulesError("missing-key", message, fields["where"], key="deal")
    deal = pairs(fields["deal"], fold)
    with at(fields["deal"].where):
        raise_all(rules._seat_faults(len(deal)))
    centre = words(fields.get("centre"), "centre cards")
    if len(centre) == 1 and all(map(role_directory(rules._book).find, centre[0].text.split())):
        centre = [centre[0]._replace(text=each) for each in centre[0].text.split()]
    cards = [word(card, f"the role dealt to {quoted(name.text)}") for name, card in deal]
    for card in cards + centre:
        with at(card.where):
            rules._role(card.text)
    piles = {}
    for name, value in pairs(fields.get("piles")):
        tokens = words(value, "tokens")
        piles[slug(name.text)] = [token.text for token in tokens]
        with at(name.where):
            tokens_of(rules, name.text, [])
        for token in tokens:
            with at(token.where):
                tokens_of(rules, name.text, [token.text])
    names = [name for name, _ in deal]
    with naming(names, fields.get("centre", fields["deal"]).where):
        seats = {name.text: card.text for name, card in zip(names, cards, strict=True)}
        game = Game.arrange(seats, [card.text for card in centre], rules, piles=piles)
    warn_of_names(names, warn)
    return game, {pile: len(tokens) for pile, tokens in piles.items()}


def _by_player(game: Game, node: Node | None) -> Iterator[tuple[str, Text, Node]]:
    for seat, name, value in by_seat(node, game._seating):
        yield game.players[seat], name, value


def _check_commas(night: Node | None) -> None:
    """What a comma cuts off here may be a player, and so would pass for their empty night."""
    for name, cause in cut_off(night) if isinstance(night, Pairs) else ():
        raise RulesError("ambiguous-words", cause, name.where)


def _night(game: Game, fields: Mapping[str, Any]) -> Game:
    _check_commas(fields.get("night"))
    seating = game._seating
    lines = {player: name.where for player, name, _ in _by_player(game, fields["deal"])}
    left: dict[str, list[Said]] = {player: [] for player in game.players}
    for player, name, value in _by_player(game, fields.get("night")):
        lines[player], left[player] = name.where, said(value, seating, player)
    passed_over: dict[str, list[Prompt]] = {}  # The prompts that the next words did not fit.
    while game.phase == "night":
        prompt = game.prompts[0]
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
    return min(refusals, key=lambda each: (not each.data["place"], each.kind.startswith("not-")))


def _left_over(
    game: Game, player: str, spelled: tuple[str, ...], prompts: list[Prompt]
) -> IllegalChoice:
    if prompts and not any(prompt.accepts(spelled[:1]) for prompt in prompts):
        return _best_refusal(prompts, spelled)
    book, view = game._seating.plan.book, game.view(player)
    role = book.roles[view.dealt]
    causes = [e.text for e in view.events if e.kind in ("met", "slept", "copied", "became")]
    told = " ".join([phrases.rule_text(book, role), *causes])
    families = [book.families[each] for each, places in view.tokens.items() if player in places]
    message = " ".join(
        [
            f"{player} has no choice left for {quoted(' '.join(spelled))}. Remove it.",
            *(locked(player, family) for family in families if family.locks),
            f'As {phrases.the(role)}, {player} is told: "{told}"',
        ]
    )
    return IllegalChoice("left-over", message, player=player, choice=list(spelled))


def _vote(game: Game, votes: Node) -> Game:
    for player, _, value in _by_player(game, votes):
        if isinstance(value, nodes.Items) and len(value.items) == 1:
            value = value.items[0]
        with at(value.where):
            game = game.act(player, word(value, f"the player whom {player} votes for").text)
    if silent := [prompt.player for prompt in game.prompts]:
        message = f"There is no vote from {listed(silent)}. Give every player's vote, or none."
        raise RulesError("missing-vote", message, votes.where, players=silent)
    return game
