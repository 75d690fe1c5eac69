"""How long exact deduction takes. Run it from the checkout: python benchmarks/deduction.py

Nothing is remembered from one question to the next. Times are also scaled to a machine on which
the baseline takes 25 microseconds.
"""

import random
import resource
import statistics
import sys
import time

from baseline import best_microseconds

from onuw_rules import Claim, Game, Rules, TalkingBot, deduce
from onuw_rules.deduction.exact import runs

QUESTIONS = int(sys.argv[1]) if len(sys.argv) > 1 else 12


def claims_of(players, speakers, style, seed):
    """What some players say after a random night: the truth, a bot's story, or just its card."""
    rng = random.Random(seed)
    game = Game.deal(players, seed=seed)
    while game.phase == "night":
        game = game.act(game.prompts[0].player, rng.choice(game.prompts[0].options))
    claims = {}
    for player in rng.sample(players, speakers):
        view = game.view(player)
        claim = Claim.of(view) if style == "true" else TalkingBot(rng.random()).claim(view, {})
        claims[player] = Claim(dealt=claim.dealt) if style == "cards" else claim
    return claims


def measure(size, speakers, trust, scale):
    players = [f"P{seat}" for seat in range(size)]
    times, exact = [], 0
    for seed in range(QUESTIONS):
        style = ("true", "bluffed", "cards")[seed % 3]
        claims = claims_of(players, speakers[seed % len(speakers)], style, seed)
        runs.first_few_runs.cache_clear()
        start = time.process_time()
        exact += deduce(players, claims, trust=trust).exact
        times.append((time.process_time() - start) * 1000)
    middle, worst = statistics.median(times), max(times)
    claiming = f"{speakers[0]} to {speakers[-1]}" if len(speakers) > 1 else speakers[0]
    print(
        f"| {size} | {claiming} | {trust} | {middle:.0f} | {worst:.0f} "
        f"| {middle * scale:.0f} | {worst * scale:.0f} | {exact} of {QUESTIONS} |",
        flush=True,
    )


if __name__ == "__main__":
    Rules.load()
    baseline = best_microseconds()
    print(f"baseline: {baseline:.1f} us a game\n")
    print("| Players | Claims | Trust | Median, ms | Worst | Median, scaled | Worst | Exact |")
    print("|---" * 8 + "|")
    for size, speakers in (
        (5, range(1, 6)),
        (10, [10]),
        (10, [0]),
        (10, range(1, 5)),
        (10, range(5, 10)),
    ):
        for trust in ("all", "village") if speakers != [0] else ("all",):
            measure(size, speakers, trust, 25 / baseline)
    print(f"\npeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
