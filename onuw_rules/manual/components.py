"""What a deck needs on the table: its cards, and how many of each token."""

from collections import Counter
from collections.abc import Sequence

from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.targets import CROWDS
from onuw_rules.language.model import Role, Rulebook, Token
from onuw_rules.manual.cast import brought_by, tokens_in_play


def cards_for(book: Rulebook, deck: Sequence[Role]) -> list[Role]:
    """The deck, and the cards that it brings with it."""
    return [*deck, *brought_by(book, deck).values()]


def tokens_for(book: Rulebook, deck: Sequence[Role]) -> list[Token]:
    """A token for every time that one may be given, and each pile whole."""
    seats = max(book.ruleset.players[0], len(deck) - book.ruleset.centre)
    copiers = sum(role.copies for role in deck)
    given: Counter[str] = Counter()
    piles: Counter[str] = Counter()
    for role, copies in Counter(deck).items():
        for host in book.hosts(role):
            for token in _given_by(host, seats):
                given[token] += copies + copiers
            for pile in host.night_effects.draws:
                piles |= Counter(book.family_of_pile(pile).piles[pile])
    found = []
    for each in tokens_in_play(book, deck):
        is_everybodys = each.id == book.families[each.family].starts_as
        # A seat holds one token of a family at most.
        number = seats if is_everybodys else min(given[each.id], seats)
        found += [each] * max(1, number + piles[each.id])
    return found


def _given_by(role: Role, seats: int) -> list[str]:
    """A token for each player to whom one of the role's steps may give it."""
    found: list[str] = []
    for step in walk(role.night_routine.instructions + role.joint_routine.instructions):
        if isinstance(step, Point):
            receivers = sum(seats if target in CROWDS else 1 for target in step.targets)
            found += step.there.gives * receivers
    return found
