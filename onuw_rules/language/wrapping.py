"""What `do`, `may` and `must` have in common: each only wraps a list of steps."""

from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps
from onuw_rules.language.wording.night import NightWording


class WrappingStep(NightStep):
    stands_alone = True

    steps: NightSteps

    def inner(self) -> NightSteps:
        return self.steps

    def offered(self) -> NightSteps:
        return self.steps

    def describe(self, wording: NightWording) -> Clause:
        first = wording.clause(self.steps[0])
        # A refusal is in the third person, and only the first step is at issue there.
        if not wording.addresses_the_player:
            return first
        return wording.and_then(self.opening(first), self.steps[1:])

    def opening(self, first: Clause) -> Clause:
        """The first step's clause, as the player is told it."""
        return first

    def simplified(self, pruner: Pruner) -> NightSteps:
        steps = pruner.steps(self.steps)
        return (self.but(steps=steps),) if steps else ()
