"""The boxes, and the cards that the owner of a role can be taken to have."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from onuw_rules.language.in_play import Pool
from onuw_rules.language.model import Role, Rulebook

HOUSE = ""  # What a house role has for a box.


@lru_cache(maxsize=16)
def boxes(book: Rulebook) -> dict[str, list[Role]]:
    """The roles of each, the best known first: in the order in which suggested decks take them up.

    House roles lead, and the boxes follow in the order of the decks that are named after them.
    """
    order = [HOUSE, *book.ruleset.decks]

    def rank(role: Role) -> tuple[int, str, int]:
        return position(role.box, order), role.box, position(role, _suggested(book, role.box))

    found: dict[str, list[Role]] = {}
    for role in sorted(book.allowed(), key=rank):
        found.setdefault(role.box, []).append(role)
    return found


def position(item: object, order: Sequence[object]) -> int:
    """What is not listed comes last."""
    return order.index(item) if item in order else len(order)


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

    An official box may have a role of another box's evil team. Such a guest is left out, unless
    the role or a companion is on that team too.
    """
    usual = companions(book, role.box)
    teams = {each.team for each in (role, *usual)}
    own = [
        each for each in boxes(book)[role.box] if each.team in teams or not _is_a_guest(book, each)
    ]
    return Pool(book.in_wake_order((*own, *usual)))


def _is_a_guest(book: Rulebook, role: Role) -> bool:
    team = book.teams[role.team]
    return bool(role.box and team.evil) and team.box != role.box


def _suggested(book: Rulebook, box: str) -> list[Role]:
    cards = dict.fromkeys(card for deck in book.ruleset.decks.get(box, ()) for card in deck)
    return [book.roles[card] for card in cards if book.allows(book.roles[card])]
