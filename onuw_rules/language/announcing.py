"""The instructions that a role may announce, read from its roll."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onuw_rules.language.steps import NightStep, NightSteps
from onuw_rules.language.words.roll import RollAtNight


class Announceable(NamedTuple):
    """The words of one instruction, and how likely it is at a table where all can be drawn."""

    words: tuple[str, ...]
    odds: float
    is_conditional: bool  # Whether its odds depend on the table.


def announceable(announces: NightSteps) -> Iterator[Announceable]:
    rolls = [step for step in announces if isinstance(step, RollAtNight)]
    if not rolls:
        yield Announceable((), 1.0, False)
        return
    roll = rolls[0]
    weights = roll.chances.weights
    for (label, steps), weight in zip(roll.outcomes.items(), weights, strict=True):
        share = weight / (sum(weights) or 1)
        for words, odds, is_conditional in announceable(steps):
            yield Announceable((label, *words), share * odds, is_conditional or bool(roll.only_if))


def announced_labels(announces: NightSteps) -> dict[str, None]:
    return dict.fromkeys(word for each in announceable(announces) for word in each.words)


def reweighed(announces: NightSteps, weights: Mapping[str, int]) -> NightSteps:
    """The same roll, with new weights for some labels, however deep."""
    return tuple(_reweighed_step(step, weights) for step in announces)


def _reweighed_step(step: NightStep, weights: Mapping[str, int]) -> NightStep:
    if not isinstance(step, RollAtNight):
        return step
    outcomes = {label: reweighed(steps, weights) for label, steps in step.outcomes.items()}
    its_own = {label: weight for label, weight in weights.items() if label in outcomes}
    return step.but(outcomes=outcomes, weights={**step.weights, **its_own})
