"""How often a village of each kind of bot wins, against each kind of wolf."""

import sys
from concurrent.futures import ProcessPoolExecutor

from onuw_rules import RandomBot, TalkingBot, simulate

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
KINDS = {"Random": RandomBot, "Talking": TalkingBot}

if __name__ == "__main__":
    print("| Village | Against random wolves | Against talking wolves |\n|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for name, village in KINDS.items():
            cells = []
            for wolves in KINDS.values():
                bots = {"village": village, "werewolf": wolves}
                rate = simulate(5, GAMES, bots=bots, seed=0, executor=pool).teams["village"]
                cells.append(f"{rate.share:.1%} ({rate.low:.1%} to {rate.high:.1%})")
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
