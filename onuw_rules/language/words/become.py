"""`become`: change role, at night or at the vote."""

from collections.abc import Iterator

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.changes import Change
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import has
from onuw_rules.engine.vote import ONESELF, Ballot, Moment, Power, Use
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import KNOWN, LABEL
from onuw_rules.language.steps import Clause, NightStep, VoteStep
from onuw_rules.language.vocabulary import NIGHT_STEP, VOTE_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Id, Key, Many
from onuw_rules.text import Phrase, any_of, message


class Become(NightStep):
    roles: tuple[RoleId, ...]
    to_match: str = ""

    def compile(self) -> Instruction:
        return Change(roles=self.roles, to_match=self.to_match, where=self.where)

    def describe(self, wording: NightWording) -> Clause:
        roles = any_of(wording.glossary.roles[role] for role in self.roles)
        if not self.to_match:
            become = message("words.become.role", roles=roles)
        elif wording.tested == self.to_match:
            become = message("words.become.to-match", roles=roles)
        else:
            become = message("words.become.if", roles=roles, card=wording.holding([self.to_match]))
        return Clause("verbs.become", become, has_pause=len(self.roles) > 2)

    def faults(self) -> Iterator[RulesError]:
        if len(self.roles) > 1 and not self.to_match:
            yield RulesError("which-role", message("words.become.which-role"), self.where)


class BecomeAtTheVote(VoteStep):
    role: RoleId

    def powers(self) -> tuple[Power, ...]:
        return (Power(Moment.ROLES, ONESELF, self.apply),)

    def apply(self, ballot: Ballot, use: Use) -> None:
        if not has(ballot.role_is_fixed, use.target):
            ballot.roles[use.target] = ballot.powers_from[use.target] = self.role

    def effects(self) -> Effects:
        return Effects(becomes=(self.role,))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        return [message("words.become.at-the-vote", role=wording.glossary.roles[self.role])]


NIGHT_STEP.define(
    Become,
    {
        "become": Key(
            Many(Id("role"), single=True),
            "The card that you were dealt, wherever it lies, is now this role. You do not act it.",
            field="roles",
        ),
        "to-match": Key(KNOWN, "Take the first role that shares its id or a tag with this card."),
        **LABEL,
    },
    example="""
night:
  - view: centre
    as: omen
  - become: [$tagged_role, $lone_role]
    to-match: omen
""",
)
VOTE_STEP.define(
    BecomeAtTheVote,
    {"become": Key(Id("role"), "You are this role, before the votes are counted.", field="role")},
    example="""
vote:
  - if: {nobody: $role}
    then: {become: $role}
""",
)
