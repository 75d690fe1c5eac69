"""One claim by itself: roughly how often a fresh game bears it out, and what it takes to."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from onuw_rules.deduction.budget import Budget
from onuw_rules.deduction.sampled.guesses import Guess
from onuw_rules.deduction.sampled.samples import Sample
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.deduction.witnesses.listener import listeners
from onuw_rules.deduction.witnesses.speaker import Speaker
from onuw_rules.deduction.witnesses.witness import Witness
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instructions.gifts import Gave
from onuw_rules.engine.instructions.narrating import Instructed
from onuw_rules.engine.instructions.things import Moved
from onuw_rules.engine.places import Seat, has
from onuw_rules.engine.witnessing import witnessed
from onuw_rules.game.claims import Claim, cards_claimed
from onuw_rules.game.records import Narrated
from onuw_rules.game.seating import Seating

_EXAMPLES = 12
_MOST_GUESSES = 250
_LEAST_CHANCE = 1e-12


class Outline(NamedTuple):
    """`chance` is that of the claim and of what was announced, together."""

    chance: float
    hints: tuple[Hint, ...]  # What the nights that fit have in common.
    # One such night, as the speaker witnessed it. If none was found, the rest is a mere guess.
    example: Sequence[Entry] | None


def alone(seating: Seating, seat: Seat, claim: Claim, announced: Narrated) -> Evidence:
    """The claim as the one thing that is said, beside what everyone heard."""
    witnesses = [Speaker(seating, seat, claim), *listeners(seating, announced)]
    return Evidence(seating.plan, witnesses, to_dawn=False)


@lru_cache(maxsize=64)  # Every bot at a table hears the same claims.
def outline(seating: Seating, seat: Seat, claim: Claim, announced: Narrated) -> Outline:
    """Guess at a claim until a few nights fit it, and see what they have in common."""
    evidence = alone(seating, seat, claim, announced)
    speaker = evidence.witnesses[0]
    as_told: list[Sequence[Entry]] = []
    in_another_order: list[Sequence[Entry]] = []

    def keep(guess: Guess, weight: float) -> None:
        (in_another_order if any(guess.is_reversed) else as_told).append(guess.log)

    sample = Sample(evidence, evidence.hints(), Random(0), Budget(), keep)
    while len(as_told) < _EXAMPLES and sample.guesses < _MOST_GUESSES:
        sample.grow(1)
    logs = as_told or in_another_order
    if not logs:
        return Outline(sample.missed / sample.guesses + _LEAST_CHANCE, (*speaker.hints(),), None)
    if len(cards_claimed(claim)) != 1:  # Then what a few nights have in common may be mere luck.
        return Outline(sample.weight, (*speaker.hints(),), witnessed(logs[0], seat))
    first, *others = (_hints_in(log, speaker) for log in logs)
    common = [hint for hint in first if all(hint in other for other in others)]
    # Any instruction under which the player has been found to act so will do.
    instructions = {hint: None for each in others for hint in each if type(hint.fact) is Instructed}
    return Outline(sample.weight, (*common, *instructions), witnessed(logs[0], seat))


def _hints_in(log: Sequence[Entry], speaker: Witness) -> list[Hint]:
    """What the speaker moved, gave and speaks of, and what the narrator told them to do."""
    seat = speaker.seat
    acted = {occasion.owner for occasion, _ in log if occasion.seat == seat}

    def is_a_hint(entry: Entry) -> bool:
        occasion, fact = entry
        if type(fact) is Instructed:
            return fact.source in acted
        if isinstance(fact, Moved | Gave):
            return occasion.seat == seat
        return has(occasion.witnesses, seat) and speaker.heeds(type(fact))

    return [Hint(entry.occasion.slot, seat, entry.fact) for entry in log if is_a_hint(entry)]
