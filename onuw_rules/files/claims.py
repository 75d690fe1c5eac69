"""Reading a claims file, and checking a claim against its table."""

from typing import Any, BinaryIO, NamedTuple

from onuw_rules.directory import Directory, of_ids, one_of
from onuw_rules.errors import RulesError, Where, raise_all
from onuw_rules.files.choices import said
from onuw_rules.files.common import (
    AsIs,
    RuleSource,
    Warn,
    at,
    by_seat,
    ignore,
    naming,
    pairs,
    reading_as,
    warn_of_names,
    word,
    words,
)
from onuw_rules.game import dealing
from onuw_rules.game.claims import KEYS, Claim
from onuw_rules.game.seating import Seating
from onuw_rules.game.words import which_centre
from onuw_rules.language.directories import role_directory, token_directory
from onuw_rules.language.spellings import labels_in
from onuw_rules.reading import nodes
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.mix_ups import CLAIMS_FILE
from onuw_rules.reading.nodes import Items, Node, Pairs, Text
from onuw_rules.reading.shapes import TRUTH, Key, Record, read_strictly
from onuw_rules.spelling import fold, unknown
from onuw_rules.text import message
from onuw_rules.text.quoting import printable

TRUST_ALL = "all"

_FILE = Record(
    {k: Key(AsIs(), "") for k in ("ruleset", "options", "players", "deck", "trust", "claims")}
)
_CLAIM = Record({key: Key(AsIs(), "") for key in KEYS})


class Question(NamedTuple):
    """`trust` is the team whose members tell the truth, or None if everyone does."""

    seating: Seating
    claims: dict[int, Claim]
    trust: str | None


def read_question(stream: BinaryIO, file: str, source: RuleSource, warn: Warn = ignore) -> Question:
    documents = nodes.read(stream, file)
    node = next(documents, Pairs((), Where(printable(file), 1)))
    with reading_as(CLAIMS_FILE, node):
        for more in documents:
            raise RulesError("many-documents", message("files.second-question"), more.where)
        return _question(node, source, warn)


def _question(node: Node, source: RuleSource, warn: Warn) -> Question:
    fields = read_strictly(_FILE, node)
    if "players" not in fields:
        raise RulesError("missing-key", message("files.no-players"), node.where, key="players")
    rules = source.rules(fields)
    names = words(fields["players"], message("files.players"))
    cards = words(fields.get("deck"), message("files.cards"))
    with at(fields["players"].where):
        raise_all(rules._seat_faults(len(names)))
    for card in cards if len(cards) > 1 else ():
        with at(card.where):
            rules._role(card.text)
    deck = cards[0].text if len(cards) == 1 else [card.text for card in cards] or None
    with naming(names, fields.get("deck", fields["players"]).where):
        seating = dealing.seat([name.text for name in names], deck, rules)
    warn_of_names(names, warn)
    trust = None
    if "trust" in fields:
        with at(fields["trust"].where):
            trust = trusted(word(fields["trust"], message("files.all-or-a-team")).text, seating)
    return Question(seating, read_claims(fields.get("claims"), seating), trust)


def trusted(word: str, seating: Seating) -> str | None:
    team = one_of("team", word, [TRUST_ALL, *seating.book.teams])
    return None if team == TRUST_ALL else team


def read_claims(node: Node | None, seating: Seating) -> dict[int, Claim]:
    """By seat, in canonical spelling. A claim may be false, but its words must mean something."""
    claims = {}
    for seat, _, value in by_seat(node, seating):
        if not nodes.is_empty(value):
            claims[seat] = _claim(value, seating, seating.players[seat])
    return dict(sorted(claims.items()))


def _claim(node: Node, seating: Seating, player: str) -> Claim:
    book = seating.book
    given = read_strictly(_CLAIM, node)
    for key, value in pairs(node):
        if isinstance(value, Text) and value.bare and not value.text:
            raise RulesError("wrong-shape", message("files.blank", key=key.text), key.where)
    parts: dict[str, Any] = {}
    for name, value in given.items():
        if name == "dealt":
            parts[name] = _id(value, role_directory(book))
        elif name == "chose":
            # A word of a role that is not in the deck is false, and not malformed.
            known = seating.labels | labels_in(
                step.instruction for role in book.roles.values() for step in role.night
            )
            parts[name] = seating.spelled(
                tuple(w.word for w in said(value, seating, player, known))
            )
        elif name == "met":
            parts[name] = _players(value, seating, player)
        elif name in ("saw", "face_up"):
            parts[name] = _sightings(value, seating, role_directory(book))
        elif name == "saw_tokens":
            parts[name] = _sightings(value, seating, token_directory(book))
        elif name == "tokens":
            families = of_ids("family of tokens", book.families)
            parts[name] = [
                (_id(family, families), _players(on, seating, player))
                for family, on in pairs(value)
            ]
        elif name == "certain":
            parts[name] = read_strictly(TRUTH, value)
    return Claim(**parts)


def _id(node: Node, known: Directory) -> str:
    name = word(node, message("files.an-id", what=known.what))
    return known.require(name.text, node.where)


def _players(node: Node, seating: Seating, speaker: str) -> list[str]:
    seats = set()
    for each in said(node, seating, speaker):
        with at(each.where):
            seats.add(seating.seat(seating.spelled((each.word,))[0]))
    return seating.named(sorted(seats))


def _sightings(node: Node, seating: Seating, known: Directory) -> list[tuple[str, str]]:
    """A list of [place, card] pairs, or a mapping from places."""
    wanted = message("files.sightings", what=known.what)
    found: list[tuple[Node, ...]] = []
    if isinstance(node, Pairs):
        found += pairs(node, fold)
    elif not isinstance(node, Items):
        raise expected(wanted, node)
    for item in node.items if isinstance(node, Items) else ():
        if not isinstance(item, Items) or len(item.items) != 2:
            raise expected(wanted, item)
        found.append(item.items)
    sightings = []
    for place, seen in found:
        index = seating.word(text := word(place, message("files.a-place")).text)
        if not isinstance(index, int):
            error = unknown("place", text, seating.places, place.where)
            if advice := which_centre(text, seating):
                error._reword(advice)
                error.data["suggestion"] = None
            raise error
        sightings.append((seating.places[index], _id(seen, known)))
    return sightings
