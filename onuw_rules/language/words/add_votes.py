"""`add-votes`: put votes on some players, or take some off, that nobody cast."""

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.powers import Use
from onuw_rules.engine.targets import Group
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteDeed
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key, whole_number
from onuw_rules.text import Phrase, message


class AddVotes(VoteDeed):
    moments = (Moment.BEFORE_THE_COUNT,)
    speaks_of_votes = True

    votes: int
    per: Group = ()

    def apply(self, ballot: Ballot, use: Use) -> None:
        times = ballot.group(self.per).bit_count() if self.per else 1
        if votes := self.votes * times:
            ballot.added.append((use, votes))

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group + self.per, self.where))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        change = "words.add-votes.fewer" if self.votes < 0 else "words.add-votes.more"
        added = message(change, number=abs(self.votes), who=wording.every(self.group))
        if self.per:
            return [message("words.add-votes.per", added=added, each=wording.every(self.per))]
        return [added]


VOTE_STEP.define(
    AddVotes,
    {
        "add-votes": Key(
            whole_number(-30, 30),
            "So many more votes are counted against you. Below 0, so many fewer.",
            field="votes",
        ),
        "to": Key(VOTE_GROUP, "Against whom, if not you.", field="group"),
        "per": Key(VOTE_GROUP, "Add them once for each player in this group."),
    },
    example="""
vote:
  - add-votes: -1
  - add-votes: 1
    to: voted-for
    per: voters
""",
)
