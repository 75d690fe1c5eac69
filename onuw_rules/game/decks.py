"""Which tables a ruleset allows, and which decks it suggests for them."""

from collections.abc import Iterator, Sequence

from onuw_rules.errors import RulesError
from onuw_rules.language.directories import role_directory
from onuw_rules.language.model import MAX_PLAYERS, Role, Rulebook
from onuw_rules.text import Text, message
from onuw_rules.text.quoting import as_text

Deck = tuple[str, ...]

_MOST_CARDS_CHECKED = 2 * MAX_PLAYERS


def allowed_role(book: Rulebook, word: object) -> Role:
    """The role that a word stands for, if a deck may hold it."""
    role = book.roles[role_directory(book).require(word)]
    if not book.allows(role):
        problem = message("game.role-not-allowed", ruleset=_name(book), role=role.noun.as_typed())
        raise RulesError("role-not-allowed", problem, role=role.id, ruleset=book.ruleset.id)
    return role


def suggestions(book: Rulebook, name: str) -> list[Deck]:
    """The decks under a name, without any that holds a role which is not allowed."""

    def is_allowed(deck: Deck) -> bool:
        return all(book.allows(book.roles[card]) for card in deck)

    return list(filter(is_allowed, book.ruleset.decks[name]))


def suggested(book: Rulebook, players: int, names: Sequence[str]) -> Deck:
    """The first deck for so many players, under any of some names."""
    for name in names:
        for deck in suggestions(book, name):
            if len(deck) == players + book.ruleset.centre:
                return deck
    problem = message("game.no-suggested-deck", ruleset=_name(book), players=as_text(players))
    raise RulesError("no-suggested-deck", problem, players=players)


def seat_faults(book: Rulebook, players: int) -> list[RulesError]:
    fewest, most = book.ruleset.players
    if fewest <= players <= most:
        return []
    problem = message(
        "game.far-too-many-players" if players > MAX_PLAYERS else "game.wrong-player-count",
        ruleset=_name(book),
        fewest=fewest,
        most=most,
        players=players,
        limit=MAX_PLAYERS,
    )
    return [RulesError("wrong-player-count", problem, players=players, range=[fewest, most])]


def deck_faults(book: Rulebook, deck: Deck, players: int) -> tuple[RulesError, ...]:
    """No size is right for a number of players that is wrong, so only one of the two is told."""
    of_the_numbers = seat_faults(book, players) or _size_faults(book, len(deck), players)
    return (*of_the_numbers, *_card_faults(book, deck))


def _size_faults(book: Rulebook, cards: int, players: int) -> list[RulesError]:
    needed = players + book.ruleset.centre
    if cards == needed:
        return []
    problem = message(
        "game.too-many-cards" if cards > needed else "game.too-few-cards",
        players=players,
        needed=needed,
        centre=book.ruleset.centre,
        cards=cards,
        difference=abs(cards - needed),
    )
    return [RulesError("wrong-deck-size", problem, cards=cards, players=players)]


def _card_faults(book: Rulebook, deck: Deck) -> Iterator[RulesError]:
    """A card may be unknown or not allowed, or may bring another to a place that is taken."""
    brought: dict[str, str] = {}
    for word in dict.fromkeys(deck[:_MOST_CARDS_CHECKED]):
        try:
            role = allowed_role(book, word)
        except RulesError as fault:
            yield fault
            continue
        for place, card in role.brings.items():
            if brought.setdefault(place, card) != card or not book.is_place_free(place):
                problem = message("game.place-taken", role=role.title, place=place)
                yield RulesError("place-taken", problem, role=role.id, place=place)


def _name(book: Rulebook) -> Text:
    """What an error calls the ruleset."""
    return book.ruleset.noun.as_typed()
