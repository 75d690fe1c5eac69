"""Playing house files in random games, and holding each game to what must be true of all."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from onuw_rules.game import dealing
from onuw_rules.game.game import Game
from onuw_rules.game.records import game_file
from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Role
from onuw_rules.language.syntax import CARD, names_bound, walk
from onuw_rules.manual.cast import allowed, foils
from onuw_rules.manual.examples import players

_MOST_CHOICES = 10_000
_MOST_WORK = 100_000  # For one file, as `_work` counts it. No official role uses a fifth of it.
_THOROUGH = 5  # One game in this many is also written down, read back and told.


class Breach(NamedTuple):
    """What went wrong, and a game file in which it does."""

    invariant: str
    game: str


class Trials(NamedTuple):
    """`held` is how often a player ended with the role's card, and `won` how often they won."""

    games: int
    held: int
    won: int
    breach: Breach | None


def try_out(rules: Rules, role: Role | None, games: int) -> Trials:
    """The smallest tables come first, so that a game that goes wrong is a small one."""
    dice, sizes = Random(0), rules.players
    held = won = work = 0
    for index in range(games):
        if work > _MOST_WORK:
            return Trials(index, held, won, None)
        if index % _THOROUGH == 0:
            seats = sizes[index * index * len(sizes) // games**2]
            cards = _deck(rules, role, seats, dice)
        game, broken = _played(_dealt(rules, cards, seats, dice), dice, index % _THOROUGH == 0)
        if broken:
            file = game_file(game._seating, game._night, game.outcome)
            return Trials(index + 1, held, won, Breach(broken, file))
        work += _work(game, new_deck=index % _THOROUGH == 0)
        assert game.outcome
        for seat, player in enumerate(game.players):
            if role and game._night.table.printed(seat).id == role.id:
                held, won = held + 1, won + (player in game.outcome.winners)
    return Trials(games, held, won, None)


def _work(game: Game, new_deck: bool) -> int:
    """Roughly what a game cost: its events, its steps, its files' size and its deck's options."""
    plan = game._seating.plan
    steps = sum(1 for role in plan.roles for _ in walk(role.night + role.vote))
    names = sum(len(names_bound(role.night)) for role in plan.roles)
    size = sum(len(text) for _, text, _ in game.rules._house) // 100
    options = sum(len(menu.moves) for menu in plan.menus.values()) if new_deck else 0
    return len(game._night.log) + steps * (1 + names // 50) + size + options


def _deck(rules: Rules, role: Role | None, seats: int, dice: Random) -> list[str]:
    book = rules._book
    centre = book.ruleset.centre
    fit = [r for r in allowed(book) if all(int(at.split("-")[1]) > centre for at in r.brings)]
    pool = [each for each in fit if each.box or not role] or fit or allowed(book)
    # The roles that it speaks of, and those that may copy it, come up more often.
    likely = [role, *foils(book, role), *(each for each in pool if each.copies)] if role else pool
    cards = [role] if role else []
    while len(cards) < seats + centre:
        card = dice.choice(likely if dice.random() < 0.3 else pool)
        clashes = any(card.brings.get(at, c) != c for r in cards for at, c in r.brings.items())
        cards.append(cards[0] if cards and (clashes or card not in fit) else card)
    return [card.id for card in cards]


def _dealt(rules: Rules, cards: list[str], seats: int, dice: Random) -> Game:
    """Somebody is dealt the first of the cards."""
    rest = dice.sample(cards[1:], len(cards) - 1)
    rest.insert(dice.randrange(seats), cards[0])
    names = players(rules._book, cards, seats)
    piles = {
        pile: dice.sample([token.id for token in tokens], len(tokens))
        for pile, tokens in dealing.seat(names, cards, rules).plan.piles.items()
    }
    deal = dict(zip(names, rest, strict=False))
    return Game.arrange(deal, rest[seats:], rules, piles=piles)


def _played(game: Game, dice: Random, thorough: bool) -> tuple[Game, str]:
    """The game as far as it went, and what is wrong with it, if anything."""
    accused = dice.choice(game.players)
    invariants = ALWAYS | SAMPLED if thorough else ALWAYS
    try:
        for _ in range(_MOST_CHOICES):
            if not game.prompts:
                return game, next((x for x, holds in invariants.items() if not holds(game)), "")
            prompt = dice.choice(game.prompts)
            follows = game.phase == "day" and prompt.player != accused and dice.random() < 0.4
            game = game.act(prompt.player, accused if follows else dice.choice(prompt.options))
    except Exception as error:  # Whatever it is, the author should get the game that shows it.
        return game, f"the engine failed ({type(error).__name__}: {error})"
    return game, "the game did not end"


def _cards_are_kept(game: Game) -> bool:
    report = game.report()
    return Counter([*report["final"].values(), *report["centre"]]) == Counter(game.dealt.values())


def _tokens_are_kept(game: Game) -> bool:
    rows = zip(game._seating.plan.families, game._night.table.traces.tokens, strict=True)
    return all(all(row) for family, row in rows if family.starts_as)


def _locks_hold(game: Game) -> bool:
    families = game._seating.plan.families
    locked: dict[str, set[int]] = {family.id: set() for family in families if CARD in family.locks}
    for fact in game._night.log:
        touched: Sequence[int] = ()
        match fact.flat():
            case "gave", place, family, _ if family in locked:
                locked[family].add(place)
            case "swapped", what, pair if what in locked:
                if len(locked[what].intersection(pair)) == 1:
                    locked[what] ^= set(pair)
            case ("swapped", "card", some) | ("rotated", some) | ("learnt", _, _, some, _):
                touched = some
            case "saw" | "revealed", place, _:
                touched = [place]
        if any(places.intersection(touched) for places in locked.values()):
            return False
    return True


def _can_be_told(game: Game) -> bool:
    return bool(game.story()) and all(game.view(player).text for player in game.players[:3])


ALWAYS: dict[str, Callable[[Game], bool]] = {
    "a card was made or lost": _cards_are_kept,
    "a player lost a token that everyone must hold": _tokens_are_kept,
    "a locked card was seen or moved": _locks_hold,
}
SAMPLED: dict[str, Callable[[Game], bool]] = {
    "it cannot be put into words": _can_be_told,
    "it is another game when saved and opened": lambda game: Game.from_json(game.to_json()) == game,
}
