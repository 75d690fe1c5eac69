"""What chance may give, and the fact of what it gave. Whoever drives the game supplies the luck."""

from bisect import bisect
from enum import StrEnum, auto
from itertools import accumulate
from typing import NamedTuple

from attrs import frozen

from onuw_rules.engine.facts import Data, Fact, PlaceNames, Words
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.text import Message, all_of, message


class Audience(StrEnum):
    """Who is told what chance gave."""

    YOU = auto()
    NOBODY = auto()
    EVERYONE = auto()


class Chances(NamedTuple):
    """Some outcomes, each as the words that a game file gives for it, and how likely each is."""

    outcomes: tuple[Words, ...]
    weights: tuple[int, ...]

    @staticmethod
    def even(outcomes: tuple[Words, ...]) -> "Chances":
        return Chances(outcomes, (1,) * len(outcomes))

    def odds(self, index: int) -> float:
        return self.weights[index] / sum(self.weights)

    def index_at(self, share: float) -> int:
        """The outcome for a number from 0 up to, but not including, 1."""
        totals = list(accumulate(self.weights))
        return bisect(totals, int(share * totals[-1]))


@frozen(weakref_slot=False)
class Rolled(Fact):
    """What chance gave: the label of a branch, some places, or both."""

    kind = "rolled"
    is_anonymous = True

    words: Words
    is_said_aloud: bool = False

    def data(self, names: PlaceNames) -> Data:
        data: Data = {}
        for word in self.words:
            if isinstance(word, str):
                data["label"] = word
            else:
                data.setdefault("places", []).append(names[word])
        return data

    def describe(self, viewpoint: Viewpoint) -> Message:
        words = all_of(map(viewpoint.word, self.words))
        is_label = isinstance(self.words[0], str)
        if viewpoint.doer is None:
            heard = "events.rolled-for-all" if is_label else "events.drawn-for-all"
            return message(heard, words=words)
        rolled = "events.rolled" if is_label else "events.drew-at-random"
        return viewpoint.did(message(rolled, words=words))
