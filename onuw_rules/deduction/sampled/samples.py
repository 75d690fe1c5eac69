"""Many guesses at one body of evidence: their weight, and how far to trust it."""

from collections.abc import Callable, Sequence
from math import prod, sqrt
from random import Random
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.sampled.guesses import Guess, Guesser
from onuw_rules.deduction.sampled.leanings import Drawn
from onuw_rules.deduction.sides import is_as_supposed, sides
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.hints import Hint

_FIRST_LESSON, _LONG_LESSON, _LONGEST_LESSON = 12, 150, 600  # Guesses.
_A_FULL_LESSON = 40  # Nights that fit. With fewer, even a long lesson is followed by a longer one.
_ENOUGH_TO_LEARN_FROM = 5  # Nights that fit, in one lesson.
_GOOD_ENOUGH = 0.6  # Nights' worth for each guess. A lesson with more has nothing to teach.
_TOO_HEAVY = 8  # Times the average guess.
_NEAR = 0.04  # What each miss leaves of the weight of a night that nearly fits.
_CLOSE = 0.15  # And what each after the first leaves of the hope that a night will.
_STEPS_TO_SET_UP = 50
_TOO_LIGHT = 0.02  # Nights' worth. A night with less is not worth the time to learn from.

Keeper = Callable[[Guess, float], None]  # It is given each night that fits, with its weight.


class _Tried(NamedTuple):
    """How one guess came out."""

    weight: float = 0.0
    nearly: float = 0.0  # What it would weigh, if a near miss counted for something.
    lots: Sequence[Drawn] = ()
    closeness: float = 0.0  # It is 1 for a night that fits, or that has one thing wrong.


def _worth(weights: Sequence[float]) -> float:
    """The number of nights of equal weight that would say as much: the effective sample size."""
    top = max(weights, default=0.0)
    if not top:
        return 0.0
    scaled = [weight / top for weight in weights]  # Or their squares might round to 0.
    return sum(scaled) ** 2 / sum(weight**2 for weight in scaled)


class Sample:
    """It learns in lessons of growing length. Later guesses lean better, and so count for more."""

    def __init__(
        self,
        evidence: Evidence,
        hints: Sequence[Hint],
        random: Random,
        budget: Budget,
        keep: Keeper | None = None,
    ) -> None:
        self.evidence, self.budget, self.keep = evidence, budget, keep
        self.guesser = Guesser(evidence, hints, random)
        self.guesses = self.fits = 0
        self.counted = 0  # What the guesses count for, in all. Each counts for its lesson's size.
        self.sum = self.squares = 0.0  # Of each one's weight times what it counts for.
        self.missed = 0.0  # The sum of what the near misses would weigh.
        self.closeness = 0.0  # The sum of that of each guess.
        self._lesson: list[_Tried] = []
        self._lesson_size = _FIRST_LESSON
        self._has_too_few_fits = True  # Too few nights fit to learn from those alone.
        budget.spend(_STEPS_TO_SET_UP)

    @property
    def weight(self) -> float:
        """That of all the nights that fit."""
        return self.sum / self.counted if self.sum else 0.0

    @property
    def variance(self) -> float:
        """That of the `weight`, over its square. A few guesses that agree prove little."""
        if not self.sum:
            return 1.0
        return max(0.0, self.squares / self.sum**2 - 1 / self.guesses) + 4 / self.guesses**2

    def grow(self, guesses: int) -> None:
        for _ in range(guesses):
            needs_near_misses = self._has_too_few_fits or self.evidence.leniency > 0
            guess = self.guesser.guess(to_the_end=needs_near_misses)
            self.budget.spend(_steps(guess))
            tried = self._weigh(guess) if guess else _Tried()
            if guess and tried.weight:
                self._count(guess, tried.weight)
            self.guesses += 1
            self.counted += self._lesson_size
            self.missed += tried.nearly - tried.weight
            self.closeness += tried.closeness
            self._lesson.append(tried)
            if len(self._lesson) == self._lesson_size:
                self._end_the_lesson()

    def _count(self, guess: Guess, weight: float) -> None:
        if self.guesses > _FIRST_LESSON and weight > _TOO_HEAVY * self.weight > 0:
            self.guesser.leanings.make_likelier(guess.lottery.lots)
        self.fits += 1
        weight *= self._lesson_size
        self.sum += weight
        self.squares += weight**2
        if self.keep:
            self.keep(guess, weight)

    def _weigh(self, guess: Guess) -> _Tried:
        if guess.is_given_up:
            return _Tried()
        plan, verdicts = self.evidence.plan, guess.verdicts()
        slips = 0.0  # What is wrong with the doubted claims.
        faults = 0.0 if guess.has_kept_its_order() else 1.0  # And with what is certain.
        for witness, verdict in zip(guess.witnesses, verdicts, strict=True):
            if not verdict and witness.doubt:
                slips += witness.misses(guess.log)
            elif not verdict:
                faults += witness.misses(guess.log)
        if supposed := self.evidence.supposed:
            ends = sides(plan, guess.table)
            faults += sum(not is_as_supposed(plan, guess.table, ends, each) for each in supposed)
        weight = guess.chance / guess.lottery.chance() * prod(filter(None, verdicts))
        return _Tried(
            weight=0.0 if faults else weight * self.evidence.leniency**slips,
            nearly=weight * _NEAR ** (slips + faults),
            lots=guess.lottery.lots,
            closeness=min(1.0, _CLOSE ** (slips + faults - 1)),
        )

    def _end_the_lesson(self) -> None:
        lesson, self._lesson = self._lesson, []
        fits = sum(each.weight > 0 for each in lesson)
        self._has_too_few_fits &= fits < _ENOUGH_TO_LEARN_FROM
        growth = 1.25 if self._has_too_few_fits else 1.6
        longest = _LONGEST_LESSON if fits < _A_FULL_LESSON else max(_LONG_LESSON, len(lesson))
        self._lesson_size = min(longest, int(len(lesson) * growth))
        if _worth([each.weight for each in lesson]) <= _GOOD_ENOUGH * len(lesson):
            self._learn_from(lesson)

    def _learn_from(self, lesson: Sequence[_Tried]) -> None:
        weights = [each.nearly if self._has_too_few_fits else each.weight for each in lesson]
        if not any(weights):
            return
        # One heavy night must not teach that everything about it was needed.
        heaviest = sorted(filter(None, weights), reverse=True)[:3]
        cap = sqrt(heaviest[0]) * sqrt(heaviest[-1])
        weights = [min(weight, cap) for weight in weights]
        scale = _worth(weights) / sum(weights)
        self.guesser.leanings.learn(
            (weight * scale, each.lots)
            for weight, each in zip(weights, lesson, strict=True)
            if weight * scale > _TOO_LIGHT
        )


def _steps(guess: Guess | None) -> int:
    """What a guess costs, so that a budget means about the same time with any deck."""
    if not guess:
        return 4
    setting_up = 4 + len(guess.witnesses) + 3 * len(guess.plan.narrator_turns)
    return setting_up + 3 * len(guess.log) // 2 + len(guess.lottery.lots)
