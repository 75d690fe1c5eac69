"""How often the `error` of a sampled answer covers the exact one: every figure of it, at once.

Each question is small enough to count, and is then asked again with the search switched off.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from unittest.mock import patch

from table_talk import DECKS, arguments_of, day_of

from onuw_rules import deduce
from onuw_rules.deduction.budget import Effort

QUESTIONS = int(sys.argv[1]) if len(sys.argv) > 1 else 20
PLAYERS = dict.fromkeys(DECKS, 4) | {"base": 10, "bonus": 5, "villains": 5, "battle": 5}
SEARCH_ALONE = Effort(stories=200_000, search=400_000, sample=1)
SAMPLE_ALONE = Effort(stories=0, search=0, sample=200_000)


def figures(answer):
    rows = {"dealt": answer.dealt, "final": answer.final, "teams": answer.teams}
    rows["lying"] = {"": answer.lying}
    return {
        (part, place, word): odds
        for part, row in rows.items()
        for place, chances in row.items()
        for word, odds in chances.items()
    }


def compared(name, seed):
    """The stated error and the widest gap, or None if the question is too large to count."""
    arguments = arguments_of(*day_of(name, PLAYERS[name], seed))
    with patch.object(Effort, "within", return_value=SEARCH_ALONE):
        counted = deduce(**arguments)
    if not counted.exact or not counted.possible:
        return None
    with patch.object(Effort, "within", return_value=SAMPLE_ALONE):
        sampled = deduce(**arguments, seed=seed)
    true, found = figures(counted), figures(sampled)
    return sampled.error, max(abs(true.get(key, 0) - found.get(key, 0)) for key in true | found)


if __name__ == "__main__":
    print("| Deck | Players | Covered | Median error | Median gap | Worst gap, over its error |")
    print("|---" * 6 + "|")
    with ProcessPoolExecutor() as pool:
        for name in sys.argv[2:] or DECKS:
            pairs = list(filter(None, pool.map(compared, [name] * QUESTIONS, range(QUESTIONS))))
            errors, gaps = zip(*pairs, strict=True)
            shares = [gap / error for error, gap in pairs]
            covered = sum(share <= 1 for share in shares)
            print(
                f"| {name} | {PLAYERS[name]} | {covered} of {len(pairs)} "
                f"| {median(errors):.3f} | {median(gaps):.3f} | {max(shares):.2f} |",
                flush=True,
            )
