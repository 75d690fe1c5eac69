"""One question, made ready for a search or a survey, with the account of what those have cost."""

from collections.abc import Callable, Mapping
from functools import cache, cached_property
from math import inf
from random import Random

from attrs import evolve

from onuw_rules.deduction.budget import Budget, Effort, OverBudget
from onuw_rules.deduction.exact.search import Search
from onuw_rules.deduction.exact.symmetry import alike_seats
from onuw_rules.deduction.sampled.samples import Keeper, Sample
from onuw_rules.deduction.sampled.stories import alone, outline
from onuw_rules.deduction.sampled.survey import Story, Survey
from onuw_rules.deduction.sampled.theories import Suspect
from onuw_rules.deduction.witnesses.dawn_watcher import DawnWatcher
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.listener import listeners
from onuw_rules.deduction.witnesses.speaker import Speaker
from onuw_rules.deduction.witnesses.viewer import Viewer
from onuw_rules.deduction.witnesses.witness import Doubt, Witness
from onuw_rules.engine.places import NOBODY, Seat, Seats
from onuw_rules.files.questions import Question
from onuw_rules.game.claims import Claim
from onuw_rules.game.view import View

ClaimsBySeat = Mapping[Seat, Claim]

_LAST_TRY = 50  # Steps for a claim's exact chance, once those for all the stories have run out.
# The guesses at what was announced: at least so many, or one for so many steps of the sample.
_LEAST_GUESSES, _STEPS_A_GUESS = 20, 4000


class Inquiry:
    def __init__(
        self,
        question: Question,
        view: View | None,
        effort: Effort,
        random: Random,
        report: Callable[[int], None] | None = None,
    ) -> None:
        self.question, self.view, self.plan = question, view, question.seating.plan
        self.effort, self.random, self.report = effort, random, report
        self._budgets: list[Budget] = []
        self._speaker = cache(self._new_speaker)

    @property
    def spent(self) -> int:
        return sum(budget.spent for budget in self._budgets)

    def afresh(self) -> "Inquiry":
        """An inquiry that knows only what was announced. What it spends is counted here too."""
        question = Question(self.question.seating, {}, announced=self.question.announced)
        other = Inquiry(question, None, self.effort, self.random, self.report)
        other._budgets = self._budgets
        return other

    def doubted(self, claims: ClaimsBySeat) -> dict[Seat, Claim]:
        return {seat: claim for seat, claim in claims.items() if self.question.doubts(claim)}

    @cached_property
    def exact_chances(self) -> dict[Seat, float]:
        """The chance of each doubted claim in a fresh game. Any that costs too much is absent."""
        seating, announced = self.question.seating, self.question.announced
        chances, end = {}, self.spent + self.effort.stories
        doubted = self.doubted(self.question.claims)
        for seat, claim in doubted.items():
            try:
                left = min(end - self.spent, 2 * self.effort.stories / len(doubted))
                steps = max(min(_LAST_TRY, self.effort.stories), left)
                chance = self._weight(alone(seating, seat, claim, announced), steps)
                chances[seat] = chance and chance / self._weight(self._heard(), steps)
            except OverBudget:
                end = 0  # The rest get only a last try.
        return chances

    def evidence(
        self, claims: ClaimsBySeat, chances: Mapping[Seat, float], to_dawn: bool
    ) -> Evidence:
        """The witnesses for a search. `chances` has the chance of each doubted claim."""
        trust, bluff = self.question.trust, self.question.bluff or 0.0
        speakers = []
        for seat, claim in self.doubted(claims).items():
            story_weight = self._story_weight(chances[seat])
            doubt = Doubt(trust, bluff, story_weight, 1 - bluff, skips_liars=True)
            speakers.append(self._speaker(seat, claim, doubt))
        witnesses = [*self._certain(claims), *speakers]
        return Evidence(self.plan, witnesses, to_dawn, self.question.supposed)

    def confessions(self, evidence: Evidence) -> dict[Seat, Search]:
        """For each speaker whose turns as a liar are skipped, the nights when they own up truly."""
        found = {}
        for witness in evidence.witnesses:
            if cards := witness.skipped_cards:
                seat = witness.seat
                truly = self._speaker(seat, evolve(self.question.claims[seat], dealt=cards), None)
                witnesses = [*evidence.witnesses, truly]
                found[seat] = Evidence(
                    self.plan, witnesses, to_dawn=False, supposed=evidence.supposed
                )
        steps = self.effort.search / max(2, len(found))
        return {seat: self.search(each, steps) for seat, each in found.items()}

    def search(self, evidence: Evidence, steps: float, by_symmetry: bool = True) -> Search:
        alike = alike_seats(evidence) if by_symmetry else NOBODY
        return Search(evidence, self._budget(steps), alike)

    def survey(
        self, claims: ClaimsBySeat, to_dawn: bool, keeper: Callable[[Seats], Keeper | None]
    ) -> Survey:
        """`keeper` gives what is to be done with the nights of each theory."""
        seating, announced = self.question.seating, self.question.announced
        supposed, leniency = self.question.supposed, self.effort.leniency
        certain = Evidence(self.plan, self._certain(claims), to_dawn, supposed, leniency)
        others = (witness for witness in certain.witnesses if type(witness) is not Speaker)
        hints = [hint for witness in others for hint in witness.hints()]
        stories = {}
        for seat, claim in claims.items():
            if self.question.doubts(claim):
                stories[seat] = self._story(seat, claim)
            else:  # An outline gives better hints than the speaker's bare words.
                hints += outline(seating, seat, claim, announced).hints
        budget = self._budget()
        return Survey(certain, hints, stories, self._chance_heard, self.random, budget, keeper)

    def _story(self, seat: Seat, claim: Claim) -> Story:
        """With its exact chance if that is known, and otherwise with the means to sample it."""
        seating, announced = self.question.seating, self.question.announced
        suspect, rough = self._suspect(seat, claim), outline(seating, seat, claim, announced)
        if claim == self.question.claims.get(seat) and seat in self.exact_chances:
            chance = self._story_weight(self.exact_chances[seat]) * self._chance_heard
            return Story(suspect, rough.hints, chance, evidence=None)
        return Story(suspect, rough.hints, rough.chance, alone(seating, seat, claim, announced))

    def _story_weight(self, chance: float) -> float:
        """With `bluff`, a claim that no night fits is still something that somebody said."""
        return chance if chance or self.question.bluff is None else 1.0

    def _suspect(self, seat: Seat, claim: Claim) -> Suspect:
        trust, bluff = self.question.trust, self.question.bluff or 0.0
        truth = Doubt(trust, bluff, story_weight=0.0, truth_weight=1 - bluff)
        story = Doubt(trust, bluff, story_weight=1.0, truth_weight=0.0)
        return Suspect(self._speaker(seat, claim, truth), self._speaker(seat, claim, story))

    def _certain(self, claims: ClaimsBySeat) -> list[Witness]:
        witnesses = [*self._viewers, *self._heard().witnesses]
        for seat, claim in claims.items():
            if not self.question.doubts(claim):
                witnesses.append(self._speaker(seat, claim, None))
            if claim.tokens is not None or claim.face_up is not None:
                witnesses.append(DawnWatcher(self.question.seating, seat, claim))
        return witnesses

    @cached_property
    def _viewers(self) -> list[Witness]:
        return [Viewer(self.view)] if self.view else []

    def _heard(self) -> Evidence:
        """What was announced, and nothing else."""
        seating, announced = self.question.seating, self.question.announced
        return Evidence(self.plan, listeners(seating, announced), to_dawn=False)

    @cached_property
    def _chance_heard(self) -> float:
        """The chance of what was announced. Guesses at it weigh nearly alike, so a few will do."""
        if not self.question.announced:
            return 1.0
        evidence = self._heard()
        sample = Sample(evidence, evidence.hints(), self.random, self._budget())
        sample.grow(max(_LEAST_GUESSES, int(self.effort.sample / _STEPS_A_GUESS)))
        return sample.weight or 1.0

    def _new_speaker(self, seat: Seat, claim: Claim, doubt: Doubt | None) -> Speaker:
        return Speaker(self.question.seating, seat, claim, doubt)

    def _weight(self, evidence: Evidence, steps: float) -> float:
        """That of all the nights that fit, by a search."""
        if not evidence.witnesses:
            return 1.0
        return sum(leaf.weight for leaf in self.search(evidence, steps).leaves())

    def _budget(self, steps: float = inf) -> Budget:
        self._budgets.append(Budget(steps, self.report))
        return self._budgets[-1]
