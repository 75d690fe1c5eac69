"""The boxes, and the cards that the owner of a role can be taken to have."""

from collections import Counter
from functools import lru_cache

from onuw_rules.language.in_play import Pool
from onuw_rules.language.model import Role, Rulebook

HOUSE = ""  # What a house role has for a box.


@lru_cache(maxsize=16)
def boxes(book: Rulebook) -> dict[str, list[Role]]:
    """The roles of each, the best known first: in the order in which suggested decks take them up.

    House roles lead, and the boxes follow in the order of the decks that are named after them.
    """
    names = [HOUSE, *book.ruleset.decks]

    def rank(role: Role) -> tuple[int, str, int]:
        usual = _suggested(book, role.box)
        return (*names, role.box).index(role.box), role.box, (*usual, role).index(role)

    found: dict[str, list[Role]] = {}
    for role in sorted(book.allowed(), key=rank):
        found.setdefault(role.box, []).append(role)
    return found


@lru_cache(maxsize=16)
def first_box(book: Rulebook) -> str:
    """The one that all the others build on. It has the team that most roles are on."""
    ((team, _),) = Counter(role.team for role in book.roles.values() if role.box).most_common(1)
    return book.teams[team].box


def companions(book: Rulebook, box: str) -> list[Role]:
    """The cards that a box is played with: those of its suggested decks, or else the first box."""
    return _suggested(book, box) or boxes(book).get(first_box(book), [])


def at_home(book: Rulebook, role: Role) -> Pool:
    """A role's box and its companions.

    An official box may have a role of another box's evil team. That is left out, but for itself.
    """
    usual = companions(book, role.box)
    teams = {each.team for each in (role, *usual)}
    strays = [each for each in boxes(book)[role.box] if each.box and _is_a_guest(book, each)]
    own = [each for each in boxes(book)[role.box] if each not in strays or each.team in teams]
    return Pool(book.in_wake_order((*own, *usual)))


def _is_a_guest(book: Rulebook, role: Role) -> bool:
    team = book.teams[role.team]
    return bool(team.evil) and team.box != role.box


def _suggested(book: Rulebook, box: str) -> list[Role]:
    cards = dict.fromkeys(card for deck in book.ruleset.decks.get(box, ()) for card in deck)
    return [book.roles[card] for card in cards if book.allows(book.roles[card])]
