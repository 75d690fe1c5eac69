"""`join`: change team at the vote."""

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.pieces import TeamId
from onuw_rules.engine.places import has
from onuw_rules.engine.vote import ONESELF, Ballot, Moment, Power, Use
from onuw_rules.language.steps import VoteStep
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.glossary import noun
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Id, Key
from onuw_rules.text import Phrase, message


class Join(VoteStep):
    team: TeamId

    def powers(self) -> tuple[Power, ...]:
        return (Power(Moment.TEAMS, ONESELF, self.apply),)

    def apply(self, ballot: Ballot, use: Use) -> None:
        if not has(ballot.role_is_fixed, use.target):
            ballot.teams[use.target] = self.team

    def effects(self) -> Effects:
        return Effects(joins=(self.team,))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        return [message("words.join.you-are-on", team=noun(wording.book.teams[self.team]))]


VOTE_STEP.define(
    Join,
    {"join": Key(Id("team"), "Change team, and keep your role.", field="team")},
    example="""
vote:
  - if: {somebody: neighbours, is: $tag}
    then: {join: $team}
""",
)
