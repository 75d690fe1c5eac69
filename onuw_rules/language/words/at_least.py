"""`at-least` and `evil-teams`: counting players and teams at the vote."""

from onuw_rules.engine.effects import Effects, mentions
from onuw_rules.engine.targets import WHO, Evil, Fate, Group, Term
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.conditions import Settled, VoteCondition
from onuw_rules.language.grammar import VOTE_GROUP
from onuw_rules.language.model import MAX_PLAYERS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import VOTE_CONDITION
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.language.words.headcount import Headcount
from onuw_rules.language.words.logic import Junction
from onuw_rules.reading.shapes import Key, whole_number
from onuw_rules.text import Phrase, message


class AtLeast(VoteCondition):
    only_asks_of_groups = True

    number: int
    group: Group

    def holds(self, ballot: Ballot, /) -> bool:
        return ballot.group(self.group).bit_count() >= self.number

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.group, self.where))

    def describe(self, wording: VoteWording, holds: bool, /) -> Phrase:
        enough = "words.at-least.enough" if holds else "words.at-least.too-few"
        return wording.said(enough, least=self.number, who=wording.some(self.group))

    def simplified(self, pruner: Pruner) -> VoteCondition:
        group = pruner.group(self.group)
        return self.but(group=group) if group else Settled(where=self.where, answer=False)


class EvilTeams(VoteCondition):
    only_asks_of_groups = True

    number: int
    among: Group = ()

    def holds(self, ballot: Ballot, /) -> bool:
        among = ballot.group(self.among) if self.among else ballot.setup.everyone
        present = [term for term in ballot.evil_terms(Evil.ANY) if ballot.group((term,)) & among]
        return len(present) >= self.number

    def effects(self) -> Effects:
        return Effects(mentions=mentions(self.among, self.where))

    def describe(self, wording: VoteWording, holds: bool, /) -> Phrase:
        teams = "words.evil-teams.enough" if holds else "words.evil-teams.too-few"
        counted = message(teams, least=self.number)
        if not self.among:
            return wording.said("words.evil-teams.present", teams=counted)
        does = wording.predicate(self.among)
        return wording.said("words.evil-teams.have-one-who", teams=counted, does=does)

    def simplified(self, pruner: Pruner) -> VoteCondition:
        possible = pruner.evil_terms(Evil.ANY)
        if len(possible) < self.number:
            return Settled(where=self.where, answer=False)
        if len(possible) > self.number or not pruner.names_the_evil:
            return self
        dying = self.among == (Term(Fate.DIES, WHO),)
        each = (
            Headcount(
                where=self.where,
                of_the_dead=dying,
                wanted=True,
                group=(term,),
                among=() if dying else self.among,
            )
            for term in possible
        )
        whole: VoteCondition = Junction(where=self.where, parts=tuple(each))
        return whole.simplified(pruner)


_NUMBER = whole_number(2, MAX_PLAYERS)

VOTE_CONDITION.define(
    AtLeast,
    {
        "at-least": Key(_NUMBER, "This many players, two or more…", field="number"),
        "of": Key(
            VOTE_GROUP,
            "…are in this group.",
            required=True,
            field="group",
        ),
    },
    example="wins: {at-least: 2, of: voters}",
)
VOTE_CONDITION.define(
    EvilTeams,
    {
        "evil-teams": Key(_NUMBER, "This many evil teams, or more, are present.", field="number"),
        "among": Key(VOTE_GROUP, "Count only the evil players who are in this group."),
    },
    example="wins: {evil-teams: 2, among: voters}",
)
