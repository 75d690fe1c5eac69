"""`vote-counts`: give the player's vote another weight."""

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.powers import Use
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteDeed
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key, whole_number
from onuw_rules.text import Phrase, message

HEAVIEST_VOTE = 10**4000  # Python will not print a number that is much longer.


class VoteCounts(VoteDeed):
    moments = (Moment.BEFORE_THE_COUNT,)
    speaks_of_votes = True

    times: int

    def apply(self, ballot: Ballot, use: Use) -> None:
        weight = ballot.weights[use.target] * self.times
        ballot.weights[use.target] = max(-HEAVIEST_VOTE, min(weight, HEAVIEST_VOTE))

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group, self.where), weighs=(self.group,))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        vote = wording.vote_of(self.group)
        special = {0: "words.vote-counts.for-nothing", 2: "words.vote-counts.twice"}
        counts = special.get(self.times, "words.vote-counts.times")
        if self.times < 0:
            counts = "words.vote-counts.against"
        if self in wording.multiplying and self.times:
            counts = "words.vote-counts.again"
        return [message(counts, vote=vote, number=abs(self.times), times=self.times)]


VOTE_STEP.define(
    VoteCounts,
    {
        "vote-counts": Key(
            whole_number(-30, 30),
            "Your vote counts this often. Below 0, it takes votes away. Two such steps multiply.",
            field="times",
        ),
        "for": Key(VOTE_GROUP, "Whose votes, if not yours.", field="group"),
    },
    example="""
vote:
  - vote-counts: 3
  - vote-counts: -1
    for: neighbours
""",
)
