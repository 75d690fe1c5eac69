"""Playing house files in random games, to see whether any goes wrong."""

from random import Random
from typing import NamedTuple

from onuw_rules.author import invariants
from onuw_rules.game import dealing
from onuw_rules.game.game import Game
from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.steps import walk
from onuw_rules.manual.cast import supporting_roles
from onuw_rules.manual.examples import players
from onuw_rules.text import Message, message
from onuw_rules.text.quoting import printable

_MOST_CHOICES = 10_000
_MOST_WORK = 100_000  # For one file, as `_work` counts it. No official role uses a fifth of it.
_GAMES_A_DECK = 5  # The first game with each deck is also written down, read back and told.
_LIKELY_CARD = 0.3  # The chance that a card is one of those that bear on the role.
_VOTE_TOGETHER = 0.4  # The chance that a vote goes to the one whom the table accuses.


class Breach(NamedTuple):
    """What went wrong, and a game file in which it does."""

    invariant: Message
    game: str


class Trials(NamedTuple):
    """`held` is how often a player ended with the role's card, and `won` how often they won."""

    games: int
    held: int
    won: int
    breach: Breach | None


class _Played(NamedTuple):
    game: Game  # As far as it went.
    options: int  # How many its night offered.
    fault: Message | None


def try_out(rules: Rules, role: Role | None, games: int) -> Trials:
    """The smallest tables come first, so that a game that goes wrong is a small one."""
    dice, sizes = Random(0), rules.players
    held = won = work = 0
    for index in range(games):
        if work > _MOST_WORK:
            return Trials(index, held, won, None)
        is_a_new_deck = index % _GAMES_A_DECK == 0
        if is_a_new_deck:
            # Tables grow by the square, so that most of the games are small and quick.
            seats = sizes[len(sizes) * index**2 // games**2]
            cards = _deck(rules._book, role, seats, dice)
        checks = invariants.QUICK | invariants.SLOW if is_a_new_deck else invariants.QUICK
        game, options, fault = _played(_dealt(rules, cards, seats, dice), dice, checks)
        if fault:
            return Trials(index + 1, held, won, Breach(fault, game._file()))
        work += _work(game) + (options if is_a_new_deck else 0)  # A new deck has new menus.
        assert game.outcome
        for seat, player in enumerate(game.players):
            if role and game._night.table.printed(seat) == role.id:
                held += 1
                won += player in game.outcome.winners
    return Trials(games, held, won, None)


def _work(game: Game) -> int:
    """Roughly what a game cost: its events, its steps and its files' size."""
    roles = [game._seating.book.roles[role] for role in game._seating.plan.printed]
    steps = sum(len([*walk(role.night)]) + len([*walk(role.vote)]) for role in roles)
    names = sum(len(set(role.night_routine.effects.binds)) for role in roles)
    size = sum(len(text) for _, text, _ in game.rules._house) // 100
    return len(game._night.log) + steps * (1 + names // 50) + size


def _deck(book: Rulebook, role: Role | None, seats: int, dice: Random) -> list[str]:
    """Random cards, of which the role is the first. It is tried among official roles."""
    playable = [each for each in book.allowed() if all(map(book.is_place_free, each.brings))]
    pool = [each for each in playable if each.box or not role] or playable or book.allowed()
    cards, likely = [], pool
    if role:
        cards.append(role)
        # The roles that it speaks of, and those that may copy it, come up more often.
        likely = [role, *supporting_roles(book, role), *(each for each in pool if each.copies)]
    while len(cards) < seats + book.ruleset.centre:
        card = dice.choice(likely if dice.random() < _LIKELY_CARD else pool)
        fits = card in playable and not any(_clash(card, other) for other in cards)
        cards.append(card if fits or not cards else cards[0])
    return [card.id for card in cards]


def _clash(one: Role, other: Role) -> bool:
    """Whether two roles bring different cards to the same place."""
    return any(one.brings.get(place, card) != card for place, card in other.brings.items())


def _dealt(rules: Rules, cards: list[str], seats: int, dice: Random) -> Game:
    """Somebody is dealt the first of the cards."""
    rest = dice.sample(cards[1:], len(cards) - 1)
    rest.insert(dice.randrange(seats), cards[0])
    names = players(rules._book, cards, seats)
    piles = {
        pile: dice.sample(tokens, len(tokens))
        for pile, tokens in dealing.seat(names, cards, rules).plan.piles.items()
    }
    deal = dict(zip(names, rest, strict=False))
    return Game.arrange(deal, rest[seats:], rules, piles=piles, seed=dice.getrandbits(32))


def _played(game: Game, dice: Random, checks: invariants.Invariants) -> _Played:
    """Play a game to its end at random, and hold it to some invariants."""
    accused, options = dice.choice(game.players), 0
    try:
        for _ in range(_MOST_CHOICES):
            if not game.prompts:
                broken = (message(id_) for id_, holds in checks.items() if not holds(game))
                return _Played(game, options, next(broken, None))
            prompt = dice.choice(game.prompts)
            if game.phase == "night":
                options += len(prompt.options)
            may_accuse = prompt.kind == "vote" and prompt.player != accused
            accuses = may_accuse and dice.random() < _VOTE_TOGETHER
            game = game.act(prompt.player, accused if accuses else dice.choice(prompt.options))
    except Exception as error:  # Whatever it is, the author should get the game that shows it.
        cause = printable(f"{type(error).__name__}: {error}")
        return _Played(game, options, message("author.engine-failed", cause=cause))
    return _Played(game, options, message("author.endless"))
