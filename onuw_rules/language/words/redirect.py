"""`redirect`: have some votes count for another player."""

from collections.abc import Iterator

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.places import members
from onuw_rules.engine.powers import Use
from onuw_rules.engine.targets import CROWDS, Group
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteDeed
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Message, Phrase, message


class Redirect(VoteDeed):
    moments = (Moment.BEFORE_THE_COUNT,)
    speaks_of_votes = True

    to: Group

    def apply(self, ballot: Ballot, use: Use) -> None:
        to = members(ballot.group(self.to))
        if len(to) == 1 and ballot.votes[use.target] is not None:
            ballot.redirected[use.target] = use._replace(target=to[0])

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group + self.to, self.where))

    def warnings(self) -> Iterator[Message]:
        if any(term.word in CROWDS and not term.relation for term in self.to):
            yield message("words.redirect.never-one", line=self.where.line)

    def describe(self, wording: VoteWording) -> list[Phrase]:
        counts = "words.redirect.to" if wording.is_one_player(self.to) else "words.redirect.to-one"
        return [message(counts, vote=wording.vote_of(self.group), to=wording.some(self.to))]


VOTE_STEP.define(
    Redirect,
    {
        "redirect": Key(
            VOTE_GROUP,
            "Their votes count for another player. Groups go by the votes as they were cast.",
            field="group",
        ),
        "to": Key(VOTE_GROUP, "That player. Unless it is just one, the votes stay.", required=True),
    },
    example="""
vote:
  - redirect: neighbours
    to: voted-for
""",
)
