"""Deduction at ten players, with everyone claiming: python benchmarks/deduction_by_box.py"""

import resource
import sys
import time
from statistics import median

from baseline import best_microseconds
from table_talk import DECKS, arguments_of, day_of

from onuw_rules import deduce
from onuw_rules.deduction.exact import runs
from onuw_rules.deduction.sampled import stories

QUESTIONS = int(sys.argv[1]) if len(sys.argv) > 1 else 12


def measure(name):
    times, errors = [], []
    for seed in range(200, 200 + QUESTIONS):
        arguments = arguments_of(*day_of(name, 10, seed))
        runs.first_few_runs.cache_clear()
        stories.outline.cache_clear()
        start = time.process_time()
        errors.append(deduce(**arguments).error)
        times.append(time.process_time() - start)
    close = sum(error <= 0.05 for error in errors)
    print(
        f"| {name} | {median(times):.1f} | {max(times):.1f} "
        f"| {median(errors):.3f} | {max(errors):.3f} | {close} of {QUESTIONS} |",
        flush=True,
    )


if __name__ == "__main__":
    print(f"baseline: {best_microseconds():.1f} us a game\n")
    print("| Deck | Median, s | Worst | Median error | Worst | Within 0.05 |")
    print("|---" * 6 + "|")
    for name in sys.argv[2:] or DECKS:
        measure(name)
    print(f"\npeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
