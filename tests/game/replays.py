"""Playing a game from a description of it. A fresh process imports this, so it is kept light."""

from random import Random
from typing import NamedTuple

from tabletop import house_rules, moments, names

from onuw_rules import Game


class Setup(NamedTuple):
    files: dict[str, str]
    ruleset: str
    deck: str | None
    seed: int


def all_that_is_told(setups):
    told = {}
    for number, (files, ruleset, deck, seed) in setups:
        start = Game.deal(names(3), deck, seed, house_rules(files, ruleset))
        played = moments(start, Random(seed))
        game = played[-1]
        told[number] = {
            "outcome": game.outcome.to_dict(),
            "report": game.report(),
            "save": game.to_json(),
            "prompts": [prompt.to_dict() for moment in played for prompt in moment.prompts],
        }
    return told
