"""What the adapters' tests share: tables to play at, and the examples of the docs."""

import importlib.util
import random
from pathlib import Path

from onuw_rules import Rules

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
HOUSE = Path(__file__).parent / "house"


def example(name):
    spec = importlib.util.spec_from_file_location(name, EXAMPLES / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _tables():
    """By name: the number of players, the deck, and the arguments of `Rules.load`."""
    tables = {name: (5, name, {}) for name in Rules.load().deck_names if "book" not in name}
    tables["ten"] = (10, "daybreak", {})
    tables["table-party"] = (4, None, {"ruleset": "table-party", "options": {"abstain": True}})
    tables["no-centre"] = (3, None, {"ruleset": EXAMPLES / "three-player.yaml"})
    tables["nobody-wakes"] = (3, ["villager"] * 6, {})
    house = ["snoop", "gossip", "magpie", "doppelganger", "werewolf", "curator"]
    tables["house"] = (3, house, {"roles": HOUSE})
    by_day = ["sleuth", "sleuth", "quack", "seer", "robber", "werewolf"]
    tables["by-day"] = (3, by_day, {"roles": HOUSE})
    ripples = ["alien", "oracle", "empath", "seer", "robber", "tanner"]
    tables["ripple"] = (3, ripples, {"options": {"ripple": True}})
    fans = {
        "dice": "trickster apostle dice-voter herald wolf-king doppelganger",
        "after-the-count": "straw-doll black-cat bounty-hunter medium relic-robber sealer",
    }
    for name, cards in fans.items():
        files = [EXAMPLES.parent / "house" / f"{card}.yaml" for card in cards.split()]
        tables[name] = (3, cards.split(), {"roles": [file for file in files if file.exists()]})
    # Between them, these hold every official role.
    roles = sorted(Rules.load().roles)
    random.Random(1).shuffle(roles)
    for start in range(0, len(roles), 7):
        tables[f"mixed-{start // 7}"] = (5, [*(roles * 2)[start : start + 7], "doppelganger"], {})
    return tables


TABLES = _tables()
