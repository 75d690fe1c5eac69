"""Games played at random: examples for the pages, and trials for the checker."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from random import Random

from onuw_rules.engine.instructions.changes import Became, Slept
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Revealed, Swapped
from onuw_rules.game.game import Game
from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.steps import walk
from onuw_rules.manual.cast import supporting_roles
from onuw_rules.spelling import PASS, slug
from onuw_rules.text import message, say

_NAMES = ("Mara", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun")
_SEATS = 5
_TRIES = 24


def players(book: Rulebook, cards: list[str], seats: int) -> list[str]:
    """Names that no card of the deck has as a label."""
    hosts = dict.fromkeys(host for card in cards for host in book.hosts(book.roles[card]))
    taken = {step.label for host in hosts for step in walk(host.night + host.jointly)}
    names = chain(_NAMES, map(_numbered, range(len(_NAMES) + 1, 1000)))
    return [*islice((name for name in names if slug(name) not in taken), seats)]


def _numbered(seat: int) -> str:
    return say(message("simulation.player", seat=seat))


def seats_near(rules: Rules, wanted: int) -> int:
    return min(rules.players, key=lambda seats: abs(seats - wanted))


def deck_around(rules: Rules, role: Role, *others: Role) -> list[str]:
    """Cards for a small table that hold some roles. The first of them come first."""
    book, seats = rules._book, seats_near(rules, _SEATS)
    cast = [role, *others, *supporting_roles(book, role)[:1]]
    extras = [card for card in _usual_cards(rules, role, seats) if card not in cast]
    cards = islice(chain(cast, extras, cycle(extras or cast)), seats + book.ruleset.centre)
    return [card.id for card in cards]


def dealt_to_the_first(rules: Rules, cards: list[str], dice: Random, seed: int) -> Game:
    """The first player has the first card, and the last cards lie in the centre."""
    seats = len(cards) - rules._book.ruleset.centre
    hands = [cards[0], *dice.sample(cards[1:seats], seats - 1)]
    deal = dict(zip(players(rules._book, cards, seats), hands, strict=True))
    return Game.arrange(deal, cards[seats:], rules, seed=seed)


def example(rules: Rules, role: Role) -> Game | None:
    """Of a few games in which somebody is dealt the role, the one that shows it best."""
    cards, dice = deck_around(rules, role), Random(role.id)
    if rules.check_deck(cards, seats_near(rules, _SEATS)):
        return None
    games = (_played(dealt_to_the_first(rules, cards, dice, n), dice) for n in range(_TRIES))
    return max(games, key=lambda game: _interest(game, role))


def _usual_cards(rules: Rules, role: Role, seats: int) -> Iterator[Role]:
    """A suggested deck, of the role's own box if there is one, and one of each card first."""
    book = rules._book
    names = sorted(rules.deck_names, key=lambda name: name != role.box)
    decks = (deck for name in names for deck in rules._suggestions(name))
    deck = min(decks, key=lambda deck: abs(len(deck) - seats - book.ruleset.centre), default=())
    cards = [book.roles[card] for card in deck] or book.allowed()
    yield from dict.fromkeys(cards)
    yield from reversed(cards)


def _played(game: Game, dice: Random) -> Game:
    """Nobody passes, and most of the votes go one way."""
    accused = dice.choice(game.players)
    while game.prompts:
        prompt = game.prompts[0]
        options = [option for option in prompt.options if option != (PASS,)]
        follows = prompt.kind == "vote" and prompt.player != accused and dice.random() < 0.6
        game = game.act(prompt.player, accused if follows else dice.choice(options))
    return game


def _interest(game: Game, role: Role) -> tuple[int, ...]:
    assert game.outcome
    ballot, log = game.outcome._ballot(), game._night.log
    shielding = (use for use in ballot.protected if ballot.tally[use.target] > 1)
    uses = (
        *ballot.killed,
        *ballot.spared,
        *(use for _, use in ballot.overruled.values()),
        *shielding,
    )
    stays = game._night.table.layout[0] == 0
    turned = ballot.roles[0] != role.id and bool(role.vote and not role.night)
    at_the_vote = any(use.source == role.as_owner for use in uses) or turned
    deeds = {type(fact) for occasion, fact in log if occasion.seat == 0}
    return (
        stays or Swapped in deeds,
        at_the_vote,
        Slept not in deeds,
        -sum(isinstance(fact, Met) and not fact.found for _, fact in log),
        bool({Became, Revealed, Swapped} & deeds),
        game.players[0] in game.outcome.winners,
        bool(game.outcome.dead),
    )
