"""`vote-counts`: give the player's vote another weight."""

from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.vote import ONESELF, Ballot, Moment, Power, Use
from onuw_rules.language.steps import VoteStep
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key, whole_number
from onuw_rules.text import Phrase, message

HEAVIEST_VOTE = 10**4000  # Python will not print a number that is much longer.


class VoteCounts(VoteStep):
    times: int

    def powers(self) -> tuple[Power, ...]:
        return (Power(Moment.BEFORE_THE_COUNT, ONESELF, self.apply),)

    def apply(self, ballot: Ballot, use: Use) -> None:
        ballot.weights[use.target] = min(ballot.weights[use.target] * self.times, HEAVIEST_VOTE)

    def effects(self) -> Effects:
        return NO_EFFECTS

    def describe(self, wording: VoteWording) -> list[Phrase]:
        special = {0: "words.vote-counts.for-nothing", 2: "words.vote-counts.twice"}
        return [message(special.get(self.times, "words.vote-counts.times"), number=self.times)]

    @property
    def speaks_of_votes(self) -> bool:
        return True


VOTE_STEP.define(
    VoteCounts,
    {"vote-counts": Key(whole_number(0, 30), "Your vote counts this often.", field="times")},
    example="""
vote:
  - vote-counts: 3
""",
)
