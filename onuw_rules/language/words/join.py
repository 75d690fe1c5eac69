"""`join`: change team at the vote."""

from typing import NamedTuple

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import TeamId
from onuw_rules.engine.places import has, members
from onuw_rules.engine.powers import Use
from onuw_rules.engine.targets import Group
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteDeed
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.nodes import Pairs
from onuw_rules.reading.shapes import Either, Id, Key, Record
from onuw_rules.text import Phrase, message


class TeamOf(NamedTuple):
    group: Group


class Join(VoteDeed):
    moments = (Moment.TEAMS, Moment.SITUATIONS, Moment.AFTER_THE_DEATHS)

    team: TeamId | TeamOf

    def apply(self, ballot: Ballot, use: Use) -> None:
        if isinstance(self.team, TeamOf):
            teams = {ballot.teams[seat] for seat in members(ballot.group(self.team.group))}
        else:
            teams = {self.team}
        if len(teams) == 1 and not has(ballot.role_is_fixed, use.target):
            ballot.joined[use.target] = teams.pop()

    def effects(self) -> Effects:
        if isinstance(self.team, TeamOf):
            return Effects(mentions=mentions(self.team.group, self.where))
        return Effects(joins=(self.team,))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        if not isinstance(self.team, TeamOf):
            return [message("words.join.you-are-on", team=wording.book.teams[self.team].noun)]
        one = wording.is_one_player(self.team.group)
        joins = "words.join.team-of" if one else "words.join.team-of-all"
        return [message(joins, who=wording.every(self.team.group))]


_TEAM_OF = Record(
    {"team-of": Key(VOTE_GROUP, "The team of this group, if they are all on one.", required=True)},
    lambda where, team_of: TeamOf(team_of),
)

VOTE_STEP.define(
    Join,
    {
        "join": Key(
            Either(Id("team"), Pairs, _TEAM_OF),
            "Change team, and keep your role. Give a team, or the 'team-of' a group.",
            field="team",
        )
    },
    example="""
vote:
  - if: {somebody: neighbours, is: $tag}
    then: {join: $team}
    else: {join: {team-of: voted-for}}
""",
)
