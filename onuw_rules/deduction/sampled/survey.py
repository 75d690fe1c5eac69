"""Sampling a whole question: each theory of who tells the truth, and each story's chance.

Guesses are shared out round by round, most of them where the odds are least sure, and the rest
where a theory has nearly fitted.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf, prod, sqrt
from random import Random
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.sampled.samples import Keeper, Sample
from onuw_rules.deduction.sampled.theories import Suspect, Theory, theories
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.places import Seat, Seats, has, members, set_of

_STEPS_A_THEORY = 500  # A survey has no more theories than it can afford to try.
_FEWEST_THEORIES, _MOST_THEORIES = 8, 4096
_TRIES = 2  # The guesses that every theory is given at first.
_FIRST_GUESSES = 30  # At a story.
_A_ROUGH_FIGURE = 4  # Nights' worth.
_ROUNDS = 25
_WELL_MET = 3  # Nights that fit. Until then, a theory's own spread is no guide.
_NEVER_HOPELESS = 0.05  # It keeps every theory's hope above 0.
_LOOKING_AROUND = 0.25  # The share of a survey in which hope gets more of each round.
_HOPE_AT_FIRST, _HOPE_LATER = 0.6, 0.12  # Shares of a round.


class Story(NamedTuple):
    """A suspect's claim. Its chance is exact, unless there is `evidence` to sample it from."""

    suspect: Suspect
    hints: Sequence[Hint]
    chance: float
    evidence: Evidence | None

    def chance_after(self, sample: Sample | None) -> float:
        """The first rough figure steadies a sample that is still small."""
        if not sample or not sample.sum:
            return self.chance
        rough = _A_ROUGH_FIGURE / (_A_ROUGH_FIGURE + sample.fits)
        return rough * self.chance + (1 - rough) * sample.weight


class Survey:
    def __init__(
        self,
        certain: Evidence,
        hints: Sequence[Hint],
        stories: Mapping[Seat, Story],
        chance_heard: float,
        random: Random,
        budget: Budget,
        keeper: Callable[[Seats], Keeper | None],
    ) -> None:
        """`chance_heard` is that of what was announced. Each story's chance has it as a factor."""
        self.certain, self.hints, self.stories = certain, hints, stories
        self.chance_heard = chance_heard
        self.random, self.budget, self.keeper = random, budget, keeper
        self.samples: dict[Seats, Sample] = {}  # By the storytellers of a theory.
        self.story_samples: dict[Seat, Sample] = {}
        self.left_out = 0.0  # The promise of the theories that it could not afford, as a share.
        self.share_done = 0.0  # Of its steps.
        self.has_looked_around = False  # Until then, it must not be stopped for being sure.

    @property
    def has_found_a_night(self) -> bool:
        return any(sample.sum for sample in self.samples.values())

    def rounds(self, steps: float, refines_stories: bool) -> Iterator[None]:
        """Take so many steps, and pause after each round."""
        suspects = {seat: story.suspect for seat, story in self.stories.items()}
        most = min(_MOST_THEORIES, max(_FEWEST_THEORIES, int(steps / _STEPS_A_THEORY)))
        plan, witnesses = self.certain.plan, self.certain.witnesses
        likely, self.left_out = theories(plan, suspects, witnesses, most)
        start = self.budget.spent
        for theory in likely:
            self._new_sample(theory).grow(_TRIES)
            yield
        steps_a_guess = (self.budget.spent - start) / _TRIES / max(1, len(likely))
        while likely and (used := self.budget.spent - start) < steps:
            self.share_done = used / steps
            self.has_looked_around = self.share_done > _LOOKING_AROUND or len(likely) == 1
            size = max(_TRIES, min(steps / _ROUNDS, used) / steps_a_guess)
            for sample, share in self._next_round(refines_stories).items():
                sample.grow(int(size * share + self.random.random()))
            yield

    def shares(self) -> dict[Seats, float]:
        """Of the weight, for each theory under which a night has been found."""
        scales = self._scales()
        weights = {key: scales[key] * each.weight for key, each in self.samples.items() if each.sum}
        total = sum(weights.values())
        return {key: weight / total for key, weight in weights.items()}

    def worth(self) -> float:
        """The number of nights of equal weight that would say as much as all the samples."""
        parts = ((share, self.samples[key]) for key, share in self.shares().items())
        squares = sum(share**2 * sample.squares / sample.sum**2 for share, sample in parts)
        return 1 / squares if squares else 0.0

    def story_variances(self) -> dict[Seat, float]:
        """The variance of each story's chance, over its square. A rough figure has 1."""
        unsampled = {seat: 1.0 if story.evidence else 0.0 for seat, story in self.stories.items()}
        return unsampled | {seat: sample.variance for seat, sample in self.story_samples.items()}

    def _scales(self) -> dict[Seats, float]:
        """What each theory's weight is multiplied by, to put it over the chance of all stories."""
        chances = {}
        for seat, story in self.stories.items():
            chances[seat] = story.chance_after(self.story_samples.get(seat)) / self.chance_heard
        everyone = set_of(chances)
        return {
            storytellers: 1 / prod(chances[seat] for seat in members(everyone & ~storytellers))
            for storytellers in self.samples
        }

    def _new_sample(self, theory: Theory) -> Sample:
        certain, hints = self.certain, list(self.hints)
        witnesses: list[Witness] = list(certain.witnesses)
        for seat, story in self.stories.items():
            if has(theory.storytellers, seat):
                witnesses.append(story.suspect.storytelling)
            else:
                witnesses.append(story.suspect.truthful)
                hints += story.hints
        evidence = Evidence(
            certain.plan, witnesses, certain.to_dawn, certain.supposed, certain.leniency
        )
        keep = self.keeper(theory.storytellers)
        self.samples[theory.storytellers] = Sample(evidence, hints, self.random, self.budget, keep)
        return self.samples[theory.storytellers]

    def _next_round(self, refines_stories: bool) -> dict[Sample, float]:
        """Each sample's share of the next round."""
        scales = self._scales()
        total = sum(scales[key] * sample.weight for key, sample in self.samples.items())
        hopes, spreads = {}, {}
        for key, sample in self.samples.items():
            if sample.sum:
                spread = scales[key] * sqrt(sample.squares * sample.guesses) / sample.counted
                spreads[sample] = spread / total / 2
            if sample.fits < _WELL_MET:
                hopes[sample] = _hope(sample, scales[key] / total if total else inf)
        if not spreads:
            return _sharing(1.0, hopes)
        for_hope = _HOPE_LATER if self.has_looked_around else _HOPE_AT_FIRST
        spreads |= self._story_needs() if refines_stories else {}
        # Each adds about this much to the variance of a figure that is evenly split. The extra
        # guesses keep one early, lucky night from taking a whole round.
        variances = {
            sample: spread**2 / (sample.guesses + _FIRST_GUESSES)
            for sample, spread in spreads.items()
        }
        needs = _sharing(1 - for_hope, variances)
        for sample, share in _sharing(for_hope, hopes).items():
            needs[sample] = needs.get(sample, 0.0) + share
        return needs

    def _story_needs(self) -> dict[Sample, float]:
        """A story's chance matters as far as it is in doubt whether its speaker tells it."""
        shares, needs = self.shares(), {}
        for seat, story in self.stories.items():
            if not story.evidence:
                continue
            if seat not in self.story_samples:
                heard = (hint for hint in story.evidence.hints() if hint.is_sure)
                hints = (*story.hints, *heard)
                self.story_samples[seat] = Sample(story.evidence, hints, self.random, self.budget)
                self.story_samples[seat].grow(_FIRST_GUESSES)
            sample = self.story_samples[seat]
            lying = sum(share for key, share in shares.items() if has(key, seat))
            needs[sample] = max(0.0, lying * (1 - lying)) * sqrt(sample.variance * sample.guesses)
        return needs


def _hope(sample: Sample, scale: float) -> float:
    """Most for a theory that has come close, is little tried, and would matter if it fitted."""
    guesses = sample.guesses
    would_weigh = min(1.0, scale * sample.missed / guesses / 2) if sample.missed else 0.0
    closeness = (sample.closeness + _NEVER_HOPELESS) / (guesses + 1)
    return (sqrt(would_weigh) + _NEVER_HOPELESS) * closeness / sqrt(guesses)


def _sharing(whole: float, needs: dict[Sample, float]) -> dict[Sample, float]:
    """Divide a whole among the samples, each by its need."""
    total = sum(needs.values())
    return {sample: whole * need / total for sample, need in needs.items() if need}
