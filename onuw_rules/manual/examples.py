"""A small table for a role, and the game at it that shows the role best."""

from collections.abc import Iterator
from itertools import chain, cycle, islice
from random import Random
from typing import NamedTuple

from onuw_rules.engine.instructions.changes import Became, Slept
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Revealed, Swapped
from onuw_rules.engine.vote import Ballot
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
_VOTE_TOGETHER = 0.6  # The chance that a vote goes to the one whom the table accuses.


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
    """Cards for a small table. They begin with the given roles, in order."""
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
        may_accuse = prompt.kind == "vote" and prompt.player != accused
        accuses = may_accuse and dice.random() < _VOTE_TOGETHER
        game = game.act(prompt.player, accused if accuses else dice.choice(options))
    return game


class _Interest(NamedTuple):
    """How well a game shows its first player's role. What matters most comes first."""

    controls_its_card: bool  # The player kept it, or swapped cards themselves.
    counts_at_the_vote: bool
    stays_awake: bool
    meetings_that_work: int  # It falls by one for each at which nobody is found.
    changes_something: bool
    wins: bool
    somebody_dies: bool


def _interest(game: Game, role: Role) -> _Interest:
    assert game.outcome
    log = game._night.log
    deeds = {type(fact) for occasion, fact in log if occasion.seat == 0}
    keeps_its_card = game._night.table.layout[0] == 0
    return _Interest(
        controls_its_card=keeps_its_card or Swapped in deeds,
        counts_at_the_vote=_counts_at_the_vote(game.outcome._ballot(), role),
        stays_awake=Slept not in deeds,
        meetings_that_work=-sum(isinstance(fact, Met) and not fact.found for _, fact in log),
        changes_something=bool({Became, Revealed, Swapped} & deeds),
        wins=game.players[0] in game.outcome.winners,
        somebody_dies=bool(game.outcome.dead),
    )


def _counts_at_the_vote(ballot: Ballot, role: Role) -> bool:
    """Whether one of the role's powers made a difference, or turned it into another role."""
    uses = [*ballot.killed, *ballot.spared]
    uses += (use for _, use in ballot.overruled.values())
    uses += (use for use in ballot.protected if ballot.tally[use.target] > 1)
    has_turned = ballot.roles[0] != role.id and bool(role.vote and not role.night)
    return has_turned or any(use.source == role.as_owner for use in uses)
