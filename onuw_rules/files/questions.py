"""Reading a claims file: a table, what is said at it, and what the asker takes as given."""

from typing import BinaryIO, NamedTuple

from onuw_rules.directory import one_of
from onuw_rules.engine.pieces import TeamId
from onuw_rules.engine.places import Seat
from onuw_rules.errors import RulesError, Where, raise_all
from onuw_rules.files.claims import read_claims
from onuw_rules.files.common import (
    Fields,
    RuleSource,
    Warn,
    at,
    ignore,
    naming,
    reading_as,
    warn_of_names,
    with_keys,
    word,
    words,
)
from onuw_rules.files.givens import Supposition, read_announced, read_suppositions
from onuw_rules.game import dealing
from onuw_rules.game.claims import Claim
from onuw_rules.game.records import Narrated
from onuw_rules.game.seating import Seating
from onuw_rules.reading import nodes
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.mix_ups import CLAIMS_FILE
from onuw_rules.reading.nodes import Node, Pairs
from onuw_rules.reading.shapes import read_strictly
from onuw_rules.text import message
from onuw_rules.text.quoting import printable

TRUST_ALL = "all"

_FILE = with_keys(
    "ruleset",
    "options",
    "players",
    "deck",
    "trust",
    "bluff",
    "announced",
    "suppose",
    "claims",
)


class Question(NamedTuple):
    seating: Seating
    claims: dict[Seat, Claim]
    trust: TeamId | None = None  # The team whose members tell the truth, unless everyone does.
    bluff: float | None = None  # The chance that one of them tells a story anyway.
    announced: Narrated = ()  # What was heard first: an instruction, a reply, news at dawn.
    supposed: tuple[Supposition, ...] = ()

    def doubts(self, claim: Claim) -> bool:
        """Whether a night may count on which the claim is false."""
        return not claim.certain and bool(self.trust or self.bluff)


def read_question(stream: BinaryIO, file: str, source: RuleSource, warn: Warn = ignore) -> Question:
    documents = nodes.read(stream, file)
    node = next(documents, Pairs((), Where(printable(file), 1)))
    with reading_as(CLAIMS_FILE, node):
        for more in documents:
            raise RulesError("many-documents", message("files.second-question"), more.where)
        fields = read_strictly(_FILE, node)
        if "players" not in fields:
            raise RulesError("missing-key", message("files.no-players"), node.where, key="players")
        return question_at(_seating(fields, source, warn), fields)


def question_at(seating: Seating, fields: Fields) -> Question:
    """The question that a file asks, read from the keys that do not describe its table."""
    return Question(
        seating,
        read_claims(fields.get("claims"), seating),
        _trusted(fields["trust"], seating) if "trust" in fields else None,
        _chance(fields["bluff"]) if "bluff" in fields else None,
        read_announced(fields.get("announced"), seating),
        read_suppositions(fields.get("suppose"), seating),
    )


def _seating(fields: Fields, source: RuleSource, warn: Warn) -> Seating:
    rules = source.rules(fields)
    names = words(fields["players"], message("files.players"))
    cards = words(fields.get("deck"), message("files.cards"))
    with at(fields["players"].where):
        raise_all(rules._seat_faults(len(names)))
    deck: str | list[str] | None
    if len(cards) == 1:
        deck = cards[0].text  # The name of a suggested deck.
    else:
        for card in cards:
            with at(card.where):
                rules._role(card.text)
        deck = [card.text for card in cards] or None
    with naming(names, fields.get("deck", fields["players"]).where):
        seating = dealing.seat([name.text for name in names], deck, rules)
    warn_of_names(names, warn)
    return seating


def _trusted(node: Node, seating: Seating) -> TeamId | None:
    name = word(node, message("files.all-or-a-team")).text
    team = one_of("team", name, [TRUST_ALL, *seating.book.teams], node.where)
    return None if team == TRUST_ALL else team


def _chance(node: Node) -> float:
    wanted = message("files.a-chance")
    try:
        chance = float(word(node, wanted).text)
    except ValueError:
        raise expected(wanted, node) from None
    if not 0 <= chance < 1:
        raise expected(wanted, node)
    return chance
