"""Adding up weighted guesses into odds, and how far those may be out."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from onuw_rules.deduction.odds import Cell, Cells, Odds
from onuw_rules.deduction.sampled.guesses import Guess
from onuw_rules.deduction.sampled.samples import Sample
from onuw_rules.deduction.sides import sides
from onuw_rules.engine.places import Seat, Seats, members

_DEVIATIONS = 3.0  # The worst of all the figures is seldom further out than so many of its own.
_UNMET = 3.0  # Nights' worth of weight that may lie where no guess has been.
_FEWEST = 20  # Nights' worth, below which a sample's spread says nothing.
_SLIGHT = 0.002  # A theory with less of the weight moves no figure much.


class Tally:
    """For each figure, the weights of the nights that count towards it, and their squares."""

    def __init__(self) -> None:
        self.sums: Cells = defaultdict(float)
        self.squares: Cells = defaultdict(float)

    def add(self, guess: Guess, weight: float) -> None:
        sums, squares, square = self.sums, self.squares, weight**2
        for cell in _cells(guess):
            sums[cell] += weight
            squares[cell] += square


def _cells(guess: Guess) -> list[Cell]:
    """The figures that a night counts towards."""
    plan, dealt = guess.plan, guess.dealt
    teams = sides(plan, guess.table).teams[: plan.seats]
    cells: list[Cell] = [("dealt", place, role) for place, role in enumerate(dealt)]
    cells += [("final", place, dealt[card]) for place, card in enumerate(guess.layout)]
    cells += [("teams", seat, team) for seat, team in enumerate(teams)]
    for witness, progress in zip(guess.witnesses, guess.progress, strict=True):
        if not witness.must_hold and not witness.holds(dealt[witness.seat], progress):
            cells.append(("lying", witness.seat, ""))
    return cells


class Part(NamedTuple):
    """One theory's nights, and their share of the weight of all."""

    share: float
    storytellers: Seats
    sample: Sample
    tally: Tally


def sampled_odds(parts: Sequence[Part], story_variances: Mapping[Seat, float]) -> Odds:
    """`story_variances` has the variance of each story's chance, over its square."""
    odds: Cells = defaultdict(float)
    squares: Cells = defaultdict(float)
    all_squares = 0.0  # One over the number of nights that the guesses are worth.
    for share, _, sample, tally in parts:
        scale = share / sample.sum
        all_squares += scale**2 * sample.squares
        for cell, weight in tally.sums.items():
            odds[cell] += scale * weight
            squares[cell] += scale**2 * tally.squares[cell]
    if not parts or all_squares > 1 / _FEWEST:
        return Odds(dict(odds), 1.0)
    weighty = [part for part in parts if part.share > _SLIGHT]

    def variance(cell: Cell, mean: float) -> float:
        """That of the guesses, and that which the stories' chances pass on."""
        of_guesses = squares[cell] * (1 - 2 * mean) + mean**2 * all_squares
        sway = dict.fromkeys(story_variances, 0.0)  # How far each story moves the figure.
        for share, storytellers, sample, tally in weighty:
            pull = share * (tally.sums.get(cell, 0.0) / sample.sum - mean)
            of_guesses -= pull**2 / (sample.guesses + _FEWEST)  # No lot chose among the theories.
            for seat in members(storytellers):
                sway[seat] += pull
        of_stories = sum(sway[seat] ** 2 * each for seat, each in story_variances.items())
        return max(0.0, of_guesses) + of_stories

    worst = max(variance(cell, mean) for cell, mean in odds.items())
    return Odds(dict(odds), min(1.0, _DEVIATIONS * sqrt(worst) + _UNMET * all_squares))
