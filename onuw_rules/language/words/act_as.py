"""`act-as`: take a role's night steps, without becoming it."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.changes import Borrow, HandBack
from onuw_rules.engine.instructions.control import Block
from onuw_rules.engine.pieces import Acting, RoleId
from onuw_rules.language.grammar import ACTS, AT_ONCE, LABEL, ROLE_OR_CARD, CardAt, role_source
from onuw_rules.language.steps import Clause, NightStep
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Key
from onuw_rules.text import message


class ActAs(NightStep):
    role: RoleId | CardAt
    acts: str = AT_ONCE

    def compile(self) -> Instruction:
        source = role_source(self.role, self.where)
        acting = Acting.ON_THE_SPOT if self.acts == AT_ONCE else Acting.WHEN_CALLED
        return Block(instructions=(Borrow(source=source, acting=acting), HandBack()))

    def describe(self, wording: NightWording) -> Clause:
        if isinstance(self.role, CardAt):
            role = wording.role_on(self.role.target)
        else:
            role = message("words.act-as.role", role=wording.glossary.roles[self.role])
        return Clause("verbs.act", role).followed_by(message(f"words.act-as.{self.acts}"))


NIGHT_STEP.define(
    ActAs,
    {
        "act-as": Key(
            ROLE_OR_CARD,
            "Take the steps of this role, or of a 'card' that you have seen, and stay what you "
            "are. Taken at once, a card's steps change that card, and a role that copies does "
            "nothing.",
            field="role",
        ),
        **ACTS,
        **LABEL,
    },
    example="""
night:
  - view: centre
    as: find
  - act-as: {card: find}
  - act-as: $other_role
    acts: when-called
""",
)
