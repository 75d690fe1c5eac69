"""What a game file says was rolled, drawn and announced."""

from collections.abc import Iterator
from contextlib import contextmanager

from onuw_rules.errors import RulesError
from onuw_rules.files.choices import said, spelling
from onuw_rules.files.common import (
    Fields,
    at,
    by_seat,
    line_of,
    pairs,
    word,
)
from onuw_rules.files.tables import announced_words
from onuw_rules.game.announcements import checked_words
from onuw_rules.game.game import Game
from onuw_rules.game.luck import Luck
from onuw_rules.game.seating import Seating
from onuw_rules.game.unannounced import unused
from onuw_rules.spelling import PASS
from onuw_rules.text import message


@contextmanager
def blamed(fields: Fields) -> Iterator[None]:
    """Point a faulty draw at its own key, and not at the choice during which it was made."""
    try:
        yield
    except RulesError as error:
        if error.kind in ("missing-chance", "illegal-chance"):
            error.where = line_of(fields, "chance")
        elif error.kind in ("missing-announcement", "illegal-announcement"):
            error.where = error.where or line_of(fields, "announced")
        raise


def luck_in(seating: Seating, fields: Fields) -> Luck:
    """A file is a record, so nothing in it is left to the system's own chance."""
    seed = word(fields["seed"], message("files.a-seed")).text if "seed" in fields else None
    plan = seating.plan
    luck = Luck(seed if plan.by_chance else None)
    labels = {*plan.effects.rolls, *plan.vote.labels, *plan.roles, PASS}
    for seat, _, value in by_seat(fields.get("chance"), seating):
        drawn = said(value, seating, seating.players[seat], labels)
        luck = luck.with_words(seat, spelling(drawn, seating))
    for role, value in pairs(fields.get("announced")):
        given = announced_words(value)
        with at(role.where):
            luck = luck.with_words(*checked_words(seating, role.text, given))
    return luck


def check_chance_is_used(game: Game, fields: Fields) -> None:
    """Words for the vote are no fault in a game that stops at dawn."""
    may_be_used = not game.outcome and game._seating.plan.vote.by_chance
    for seat, name, _ in by_seat(fields.get("chance"), game._seating):
        if (left := game._luck.of(seat)) and not may_be_used:
            player = game.players[seat]
            problem = message("files.unused-chance", player=player, words=" ".join(left))
            raise RulesError("left-over", problem, name.where, player=player, choice=list(left))


def check_announcements_are_used(game: Game, given: Luck, fields: Fields) -> None:
    for role, _ in given.ahead:
        if isinstance(role, str) and (words := unused(game, given, role)):
            problem = message("files.unused-announcement", role=role, words=" ".join(words))
            raise RulesError(
                "illegal-announcement", problem, line_of(fields, "announced"), role=role
            )
