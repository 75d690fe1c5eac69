"""The engine's speed and memory. Run it from the checkout: python benchmarks/speed.py

Each time is the best of several rounds, and the rounds of all that are compared take turns, so
that a busy moment falls on them alike.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from itertools import product
from pathlib import Path

import yaml
from baseline import DECK, seconds_per_game

from onuw_rules import Game, Rules, simulate

FIVE = ["Mara", "Ben", "Cleo", "Dev", "Eli"]
THIRTY = [f"P{seat}" for seat in range(30)]
HOUSE_ROLE = "name: Idler {0}\nteam: village\nwake: 6.{0}\nnight: [{{may: [{{view: centre}}]}}]\n"
STARTUP = """
import time
start = time.perf_counter()
import onuw_rules
onuw_rules.Rules.load()
print(time.perf_counter() - start)
"""
# A child's `ru_maxrss` starts from its parent's, so the peak is read from Linux's own count.
RESOLVE = """
import re, sys, time
from onuw_rules.cli import main
assert main(["resolve", sys.argv[1], "--json"]) == 0
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(time.process_time(), peak, file=sys.stderr)
"""


def play(rng, players, deck, rules, views=False):
    game = Game.deal(players, deck, rng.getrandbits(32), rules)
    while game.prompts:
        prompt = game.prompts[0]
        if views:
            game.view(prompt.player).to_dict()
        game = game.act(prompt.player, rng.choice(prompt.options))
    assert game.outcome.winners is not None
    return game


def games(rules, players=FIVE, deck=DECK, number=1000, views=False):
    rng = random.Random(0)  # Each round plays new deals.

    def timed():
        start = time.process_time()
        for _ in range(number):
            play(rng, players, deck, rules, views)
        return (time.process_time() - start) / number

    return timed


def simulated(number=2000):
    start = time.process_time()
    simulate(5, number, seed=0)
    return (time.process_time() - start) / number


def pettingzoo(number=200):
    from onuw_rules.adapters.pettingzoo import env

    table, rng = env(players=5), random.Random(0)

    def timed():
        start = time.process_time()
        for _ in range(number):
            table.reset(seed=rng.getrandbits(32))
            for _ in table.agent_iter():
                seen, _, over, _, _ = table.last()
                table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0]))
        return (time.process_time() - start) / number

    return timed


def best(timers, rounds=15):
    """Each timer's best time, in microseconds."""
    times = [{name: timer() for name, timer in timers.items()} for _ in range(rounds)]
    return {name: min(each[name] for each in times) * 1e6 for name in timers}


def boxes(rules):
    """A table of each box's suggested decks, with and without a view at every prompt."""
    tables = list(product(("base", "daybreak", "vampire"), (5, 10)))
    timers = {
        (deck, seats, views): games(rules, THIRTY[:seats], deck, 200, views)
        for deck, seats in tables
        for views in (False, True)
    }
    us = best({"baseline": seconds_per_game, **timers})
    print("| Deck | Players | A game, µs | In baselines | With views, µs | In baselines |")
    print("|---" * 6 + "|")
    for deck, seats in tables:
        times = (us[deck, seats, views] for views in (False, True))
        cells = (f"{micros:,.0f} | {micros / us['baseline']:,.0f}" for micros in times)
        print(f"| {deck.capitalize()} | {seats} | {' | '.join(cells)} |")
    print()


def kept_bytes(number=2000):
    rng, rules = random.Random(0), Rules.load()
    games(rules)()  # What all games share is made first, and not counted.
    tracemalloc.start()
    kept = [play(rng, FIVE, DECK, rules) for _ in range(number)]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(kept)


def startup(folder):
    """With bytecode cached, as it is once pip has installed the package."""
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder)}
    return float(subprocess.check_output([sys.executable, "-c", STARTUP], env=env))


def resolve_file(folder, number):
    """The seconds a game, and the peak megabytes, of `onuw resolve --json`."""
    rng, path = random.Random(0), folder / "games.jsonl"
    lines = [json.dumps(yaml.safe_load(play(rng, FIVE, DECK, None).to_yaml())) for _ in range(1000)]
    with path.open("w") as file:
        for _ in range(number // 1000):
            print(*lines, sep="\n", file=file)
    command = [sys.executable, "-c", RESOLVE, str(path)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    seconds, peak = map(float, done.stderr.split())
    return seconds / number, peak / 1024


def loaded(folder, number):
    """The rules with so many house roles, and the seconds that they took to load."""
    (house := folder / str(number)).mkdir()
    for index in range(number):
        (house / f"idler-{index}.yaml").write_text(HOUSE_ROLE.format(index))
    start = time.process_time()
    return Rules.load(roles=house), time.process_time() - start


def main(folder):
    rules = Rules.load()
    (_, hundred), (crowded, five_hundred) = loaded(folder, 100), loaded(folder, 500)
    (folder / "big.yaml").write_text("kind: ruleset\nextends: box\nplayers: [3, 30]\n")
    big = Rules.load(folder / "big.yaml")
    boxes(rules)
    us = best(
        {
            "baseline": seconds_per_game,
            "simulated": simulated,
            "pettingzoo": pettingzoo(),
            "crowded": games(crowded),
            "thirty": games(big, THIRTY, DECK + ["villager"] * 25, 200),
        }
    )

    def show(what, micros, more=""):
        took = f"{micros:,.1f} µs" if micros < 10_000 else f"{micros / 1000:.0f} ms"
        print(f"| {what} | {took}{more} | {micros / us['baseline']:,.1f} |")

    print("| What | Measured | In baselines |\n|---|---|---|")
    show("The baseline's game", us["baseline"])
    show("A game inside `simulate`, with random bots", us["simulated"])
    show("A game in PettingZoo", us["pettingzoo"])
    show("A game with 500 house roles loaded", us["crowded"])
    show("A game of 30 players, the rest of them Villagers", us["thirty"])
    show("Loading a house role, of 100", hundred / 100 * 1e6)
    show("Loading a house role, of 500", five_hundred / 500 * 1e6)
    for number in (10_000, 100_000):
        seconds, peak = resolve_file(folder, number)
        show(
            f"A game in `onuw resolve --json`, of {number:,}",
            seconds * 1e6,
            f"; {peak:.0f} MB in all",
        )
    show("`import onuw_rules` and `Rules.load()`", min(startup(folder) for _ in range(9)) * 1e6)
    print(f"| A finished game kept in memory | {kept_bytes() / 1000:.1f} kB | |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
