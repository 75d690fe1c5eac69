"""Play a whole game in the terminal. Bots fill the seats that people do not."""

import argparse
from random import Random

from onuw_rules.analysis.bots import TalkingBot
from onuw_rules.cli.common import (
    add_deck_argument,
    add_rules_arguments,
    at_least,
    load_rules,
    players_for,
)
from onuw_rules.cli.streams import standard_input, warn
from onuw_rules.cli.terminal import Terminal
from onuw_rules.errors import Where, raise_all
from onuw_rules.game.game import Game
from onuw_rules.game.rules import Rules, compiled
from onuw_rules.spelling import fold
from onuw_rules.text import message, say

_BOT_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jun")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "names",
        nargs="*",
        default=["Mara"],
        metavar="NAME",
        help="the people, who share the keyboard",
    )
    add(
        "--players",
        type=at_least(1),
        metavar="N",
        help="seats in all (default: 5, or what the deck seats)",
    )
    add("--seed", type=int, metavar="N", help="the same seed gives the same deal")
    add_deck_argument(parser)
    add_rules_arguments(parser)


def run(args: argparse.Namespace) -> None:
    standard_input()  # It raises if that is closed, before anything is shown.
    rules = load_rules(args)
    seats = max(len(args.names), args.players or players_for(args.deck, rules))
    raise_all(rules._seat_faults(seats))
    if len(args.names) > 1:
        rules = _at_once(rules)
    random = Random(args.seed)
    bots = {name: TalkingBot(random.getrandbits(64)) for name in _bot_names(args.names, seats)}
    game = Game.deal([*args.names, *bots], args.deck, args.seed, rules)
    for fault in rules.check_names(game.players):
        warn(fault)
    Terminal(game, bots, random).play()


def _bot_names(people: list[str], seats: int) -> list[str]:
    """One for each seat that is left, and none that a person has."""
    numbered = (say(message("commands.bot-name", number=n)) for n in range(1, 2 * seats))
    taken = {fold(name) for name in people}
    free = [name for name in (*_BOT_NAMES, *numbered) if fold(name) not in taken]
    return free[: seats - len(people)]


def _at_once(rules: Rules) -> Rules:
    """The same game with everyone choosing at once, so the keyboard goes round fewer times."""
    name = "round-one-keyboard"
    text = f"kind: ruleset\nextends: {rules.ruleset}\nsimultaneous: true"
    file = (name, text, Where(name, 1))
    return compiled((*rules._house, file), name, tuple(rules.options.items()))
