#!/usr/bin/env python3
"""The speed floor for CPython: the five-player starter game, hard-coded on one mutable list.

It checks no choice, keeps no history and offers no views, so a real library cannot match it.
Speed goals are ratios to it, measured in one run. Run it to print microseconds per game.
"""

import random
import time

DECK = [
    "werewolf",
    "werewolf",
    "seer",
    "robber",
    "troublemaker",
    "villager",
    "villager",
    "villager",
]
SEATS = range(5)
OTHERS = [[other for other in SEATS if other != seat] for seat in SEATS]
PASS = [()]
LONE_WOLF = [(5,), (6,), (7,)] + PASS
SEER = [[(o,) for o in others] + [(5, 6), (5, 7), (6, 7)] + PASS for others in OTHERS]
ROBBER = [[(o,) for o in others] + PASS for others in OTHERS]
TROUBLEMAKER = [[(a, b) for a in others for b in others if a < b] + PASS for others in OTHERS]


def play(rng):
    """Play one game with every legal choice equally likely; return the winning seats."""
    cards = DECK[:]
    rng.shuffle(cards)
    dealt = cards[:5]
    saw = [[] for _ in SEATS]
    if dealt.count("werewolf") == 1:
        saw[dealt.index("werewolf")] += [cards[place] for place in rng.choice(LONE_WOLF)]
    if "seer" in dealt:
        seat = dealt.index("seer")
        saw[seat] += [cards[place] for place in rng.choice(SEER[seat])]
    if "robber" in dealt:
        seat = dealt.index("robber")
        for other in rng.choice(ROBBER[seat]):
            cards[seat], cards[other] = cards[other], cards[seat]
            saw[seat].append(cards[seat])
    if "troublemaker" in dealt:
        if pair := rng.choice(TROUBLEMAKER[dealt.index("troublemaker")]):
            a, b = pair
            cards[a], cards[b] = cards[b], cards[a]
    tally = [0] * 5
    for seat in SEATS:
        tally[rng.choice(OTHERS[seat])] += 1
    top = max(tally)
    dead = [seat for seat in SEATS if tally[seat] == top > 1]
    wolves = [seat for seat in SEATS if cards[seat] == "werewolf"]
    if any(seat in wolves for seat in dead) or not (wolves or dead):
        return [seat for seat in SEATS if seat not in wolves]
    return wolves


def seconds_per_game(games=20_000):
    rng = random.Random(0)
    start = time.process_time()
    for _ in range(games):
        play(rng)
    return (time.process_time() - start) / games


def best_microseconds():
    return min(seconds_per_game() for _ in range(3)) * 1e6


if __name__ == "__main__":
    print(f"{best_microseconds():.1f} us per game")
