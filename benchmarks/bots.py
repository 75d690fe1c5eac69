"""How the bots fare: python benchmarks/bots.py [GAMES] [DECK ...]

First, how often a village of each kind wins against each kind of opponent, at five players. Then
how long nine bots take to speak and to vote, at ten.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from table_talk import DECKS, day_of, deck_of

from onuw_rules import RandomBot, Rules, TalkingBot, simulate
from onuw_rules.deduction.sampled import stories

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 150
TIMED_GAMES = 10
PAIRINGS = [(RandomBot, RandomBot), (TalkingBot, RandomBot), (TalkingBot, TalkingBot)]


def village_wins(name, village, others, pool):
    deck = deck_of(name, 5)
    bots = {Rules.load().roles[card].team: others for card in deck} | {"village": village}
    rate = simulate(5, GAMES, deck=deck, bots=bots, seed=0, executor=pool).teams["village"]
    return f"{rate.share:.0%} ({rate.low:.0%} to {rate.high:.0%})"


def seconds_to_speak_and_to_vote(name, seed):
    start = time.process_time()
    game, claims = day_of(name, 10, seed)
    stories.outline.cache_clear()
    spoken = time.process_time()
    for player in game.players[1:]:
        TalkingBot(seed).choose(game.view(player), claims)
    return spoken - start, time.process_time() - spoken


if __name__ == "__main__":
    decks = sys.argv[2:] or DECKS
    print("| Deck | All random | The village talks | All talk |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for name in decks if GAMES else ():
            cells = [village_wins(name, *pairing, pool) for pairing in PAIRINGS]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
    print("\n| Deck | Speaking, worst | Voting, median | Worst |\n|---|---|---|---|")
    for name in decks:
        times = [seconds_to_speak_and_to_vote(name, seed) for seed in range(TIMED_GAMES)]
        speaking, voting = zip(*times, strict=True)
        cells = [f"{each:.1f}" for each in (max(speaking), median(voting), max(voting))]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
