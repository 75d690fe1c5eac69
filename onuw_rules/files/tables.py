"""Reading the table of a game file: as it was dealt, or as it was turned up."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onuw_rules.directory import Directory
from onuw_rules.engine.table import Table
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.files.common import (
    Fields,
    Warn,
    at,
    by_seat,
    naming,
    pairs,
    warn_of_names,
    word,
    words,
)
from onuw_rules.game import dealing
from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import Seating, tokens_of, with_names
from onuw_rules.game.turned_up import Showing, check_tokens, laid_out
from onuw_rules.language.directories import role_directory, token_directory
from onuw_rules.reading.nodes import Items, Node, Text
from onuw_rules.spelling import fold, slug
from onuw_rules.text import Message, message

# By the key that gives the cards, the others that go with it alone.
_ONLY_WITH = {"deal": ("piles", "night", "day"), "final": ("became", "tokens")}
_CARDS, _TOKENS = message("files.cards"), message("files.tokens")


class Laid(NamedTuple):
    seating: Seating
    table: Table
    stacked: Mapping[str, int]  # How many tokens of each pile the file gives.


def read_table(fields: Fields, rules: Rules, warn: Warn) -> Laid:
    key = _cards_key(fields)
    seats = pairs(fields[key], fold)
    with at(fields[key].where):
        raise_all(rules._seat_faults(len(seats)))
    centre = words(fields.get("centre"), message("files.centre-cards"))
    # A line of cards needs no commas, if each is one word.
    if len(centre) == 1 and all(map(role_directory(rules._book).find, centre[0].text.split())):
        centre = [centre[0]._replace(text=each) for each in centre[0].text.split()]
    cards = [word(card, message("files.role-dealt-to", player=name.text)) for name, card in seats]
    for card in cards + centre:
        with at(card.where):
            rules._role(card.text)
    players = [name for name, _ in seats]
    by_player = {name.text: card.text for name, card in zip(players, cards, strict=True)}
    piles, middle = _piles(fields, rules), [card.text for card in centre]
    with naming(players, fields.get("centre", fields[key]).where):
        if key == "deal":
            seating, table = dealing.arrange(by_player, middle, rules, piles)
        else:
            seating, table = _turned_up(fields, rules, by_player, middle)
    warn_of_names(players, warn)
    stacked = {pile: len(tokens) for pile, tokens in piles.items()}
    return Laid(_named(fields, seating), table, stacked)


def announced_words(value: Node) -> list[str]:
    """The items of a list, or the words of a line."""
    listed = [each.text for each in words(value, message("files.labels"))]
    return listed if isinstance(value, Items) else " ".join(listed).replace(",", " ").split()


def _cards_key(fields: Fields) -> str:
    """Which of `deal` and `final` gives the cards. No key of the other may be there."""
    if "deal" not in fields and "final" not in fields:
        raise RulesError("missing-key", message("files.missing-deal"), fields["where"], key="deal")
    key, other = ("deal", "final") if "deal" in fields else ("final", "deal")
    for stray in (other, *_ONLY_WITH[other]):
        if stray in fields:
            problem = message(f"files.not-with-{key}", key=stray)
            raise RulesError("wrong-key", problem, fields[stray].where, key=stray)
    return key


def _piles(fields: Fields, rules: Rules) -> dict[str, list[str]]:
    piles = {}
    for name, value in pairs(fields.get("piles")):
        tokens = words(value, _TOKENS)
        piles[slug(name.text)] = [token.text for token in tokens]
        # The pile and each token are tried alone, so that a fault gets its own line.
        with at(name.where):
            tokens_of(rules, name.text, [])
        for token in tokens:
            with at(token.where):
                tokens_of(rules, name.text, [token.text])
    return piles


def _named(fields: Fields, seating: Seating) -> Seating:
    for seat, _, value in by_seat(fields.get("names"), seating):
        with at(value.where):
            name = word(value, message("files.a-name")).text
            seating = with_names(seating, {seating.players[seat]: name})
    return seating


def _turned_up(
    fields: Fields, rules: Rules, cards: Mapping[str, str], centre: list[str]
) -> tuple[Seating, Table]:
    book = rules._book
    showing = {player: Showing(rules._role(card)) for player, card in cards.items()}
    seating, _ = laid_out(rules, showing, centre, {})  # It knows the players' spellings.
    for player, _, ids in _ids(fields.get("became"), seating, role_directory(book), _CARDS):
        showing[player] = showing[player]._replace(became=tuple(book.roles[id_] for id_ in ids))
    for player, name, ids in _ids(fields.get("tokens"), seating, token_directory(book), _TOKENS):
        showing[player] = showing[player]._replace(tokens=tuple(book.tokens[id_] for id_ in ids))
        with at(name.where):
            check_tokens(book, player, showing[player].tokens)
    heard = {role.text: announced_words(value) for role, value in pairs(fields.get("announced"))}
    return laid_out(rules, showing, centre, heard)


def _ids(
    node: Node | None, seating: Seating, known: Directory, what: Message
) -> Iterator[tuple[str, Text, list[str]]]:
    """Each player of a mapping, as seated and as written, with the ids that are listed for them."""
    for seat, name, value in by_seat(node, seating):
        ids = [known.require(each.text, each.where) for each in words(value, what)]
        yield seating.players[seat], name, ids
