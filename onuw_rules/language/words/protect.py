"""`protect`: keep some players from dying."""

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.places import only
from onuw_rules.engine.targets import Group
from onuw_rules.engine.vote import Ballot, Moment, Power, Use
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteStep
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Choice, Key
from onuw_rules.text import Phrase, message

EVERYTHING, THE_VOTE = "everything", "vote"


class Protect(VoteStep):
    group: Group
    from_: str = EVERYTHING

    def powers(self) -> tuple[Power, ...]:
        return (Power(Moment.BEFORE_THE_COUNT, self.group, self.apply),)

    def apply(self, ballot: Ballot, use: Use) -> None:
        ballot.protected.append(use)
        ballot.safe_from_votes |= only(use.target)
        if self.from_ == EVERYTHING:
            ballot.safe_from_kills |= only(use.target)

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group, self.where))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        deed = "words.protect.from-the-vote" if self.from_ == THE_VOTE else "words.protect.from-all"
        return [wording.cannot(self.group, message(deed))]

    @property
    def speaks_of_votes(self) -> bool:
        return self.from_ == THE_VOTE or super().speaks_of_votes


_DANGERS = {EVERYTHING: "From the vote and from 'kill'.", THE_VOTE: "From the vote alone."}
VOTE_STEP.define(
    Protect,
    {
        "protect": Key(VOTE_GROUP, "Drop the votes for them. They cannot die.", field="group"),
        "from": Key(Choice("danger", _DANGERS), "What they are safe from; by default, everything."),
    },
    example="""
vote:
  - protect: left-neighbour
    from: everything
  - protect: self
    from: vote
""",
)
