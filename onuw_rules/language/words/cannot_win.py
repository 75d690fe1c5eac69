"""`cannot-win`: make some players lose."""

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.places import only
from onuw_rules.engine.targets import Group
from onuw_rules.engine.vote import Ballot, Moment, Power, Use
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.steps import VoteStep
from onuw_rules.language.vocabulary import VOTE_STEP
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Phrase, message


class CannotWin(VoteStep):
    group: Group

    def powers(self) -> tuple[Power, ...]:
        return (Power(Moment.WINS, self.group, self.apply),)

    def apply(self, ballot: Ballot, use: Use) -> None:
        ballot.winners &= ~only(use.target)
        ballot.barred.append(use)

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group, self.where))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        return [wording.cannot(self.group, message("words.cannot-win.win"))]


VOTE_STEP.define(
    CannotWin,
    {"cannot-win": Key(VOTE_GROUP, "They lose, whatever else holds.", field="group")},
    example="""
vote:
  - cannot-win: voted-for
""",
)
