"""`spare`: let off some of those whom the count would kill."""

from onuw_rules.engine.moments import Moment
from onuw_rules.engine.places import has, only
from onuw_rules.engine.powers import Use
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteDeed
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Phrase, message


class Spare(VoteDeed):
    moments = (Moment.THE_COUNT,)
    speaks_of_votes = True

    def apply(self, ballot: Ballot, use: Use) -> None:
        if has(ballot.dead, use.target):
            ballot.dead &= ~only(use.target)
            ballot.spared.append(use)

    def describe(self, wording: VoteWording) -> list[Phrase]:
        return [message("words.spare.spares", who=wording.every(self.group))]


_MEANING = "The count does not kill them. Unlike with 'protect', the next most voted stay alive."

VOTE_STEP.define(
    Spare,
    {"spare": Key(VOTE_GROUP, _MEANING, field="group")},
    example="""
vote:
  - if: {somebody: left-neighbour, is: {who: is-voted-out}}
    then:
      - spare: left-neighbour
      - kill: self
""",
)
