"""`become`: change role, at night or at the vote."""

from collections.abc import Iterator

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.changes import Change, RoleSource
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import Acting, RoleId
from onuw_rules.engine.places import has
from onuw_rules.engine.powers import Use
from onuw_rules.engine.vote import Ballot
from onuw_rules.errors import RulesError
from onuw_rules.language.grammar import ACTS, AT_ONCE, CARD_AT, KNOWN, LABEL, WHEN_CALLED, CardAt
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import Clause, NightStep, NightSteps, VoteDeed
from onuw_rules.language.vocabulary import NIGHT_STEP, VOTE_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.nodes import Pairs
from onuw_rules.reading.shapes import Either, Id, Key, Many
from onuw_rules.text import Message, Phrase, any_of, message


class Become(NightStep):
    roles: tuple[RoleId, ...] | CardAt
    to_match: str = ""
    acts: str = ""

    def compile(self) -> Instruction:
        if isinstance(self.roles, CardAt):
            source = RoleSource((), self.roles.target, self.where)
        else:
            source = RoleSource(self.roles, self.to_match, self.where)
        acting = {AT_ONCE: Acting.AS_A_COPIER, WHEN_CALLED: Acting.WHEN_CALLED}.get(self.acts)
        return Change(source=source, acting=acting)

    def describe(self, wording: NightWording) -> Clause:
        become = Clause("verbs.become", self._role(wording), has_pause=len(self.roles) > 2)
        if self.acts and wording.addresses_the_player:
            return become.followed_by(message(f"words.become.and-act.{self.acts}"))
        return become

    def faults(self) -> Iterator[RulesError]:
        if isinstance(self.roles, CardAt):
            if self.to_match:
                yield RulesError("which-role", message("words.become.card-or-match"), self.where)
        elif len(self.roles) > 1 and not self.to_match:
            yield RulesError("which-role", message("words.become.which-role"), self.where)

    def simplified(self, pruner: Pruner) -> NightSteps:
        if isinstance(self.roles, CardAt) or not self.to_match:
            return (self,)
        # A card matches a role by its id or by any of its tags.
        roles = tuple(r for r in self.roles if not pruner.book.roles[r].words <= pruner.unseen)
        return (self.but(roles=roles),) if roles else ()

    def _role(self, wording: NightWording) -> Message:
        if isinstance(self.roles, CardAt):
            return wording.role_on(self.roles.target)
        roles = any_of(wording.glossary.roles[role] for role in self.roles)
        if not self.to_match:
            return message("words.become.role", roles=roles)
        if wording.tested == self.to_match:
            return message("words.become.to-match", roles=roles)
        # A card matches by any tag too, so a rule that has not just said so must.
        kinds = (word for role in self.roles for word in wording.book.roles[role].tags or (role,))
        like = wording.glossary.any_kind(dict.fromkeys(kinds))
        card = wording.holding([self.to_match])
        if like == roles:
            return message("words.become.if", roles=roles, card=card)
        return message("words.become.if-like", roles=roles, card=card, like=like)


class BecomeAtTheVote(VoteDeed):
    moments = (Moment.ROLES, Moment.SITUATIONS, Moment.AFTER_THE_DEATHS)

    role: RoleId

    def apply(self, ballot: Ballot, use: Use) -> None:
        if not has(ballot.role_is_fixed, use.target):
            ballot.become(use, self.role)

    def effects(self) -> Effects:
        return Effects(becomes=(self.role,))

    def describe(self, wording: VoteWording) -> list[Phrase]:
        role = wording.book.roles[self.role]
        is_late = self in wording.after_the_deaths and role.vote
        become = "words.become.too-late" if is_late else "words.become.at-the-vote"
        return [message(become, role=wording.glossary.roles[self.role])]


NIGHT_STEP.define(
    Become,
    {
        "become": Key(
            Either(Many(Id("role"), single=True), Pairs, CARD_AT),
            "The card that you were dealt, wherever it lies, is now this role, or that of a 'card' "
            "that you have seen. Without 'acts', you do not act it.",
            field="roles",
        ),
        "to-match": Key(KNOWN, "Take the first role that shares its id or a tag with this card."),
        **ACTS,
        **LABEL,
    },
    example="""
night:
  - view: centre
    as: omen
  - become: [$tagged_role, $lone_role]
    to-match: omen
    acts: at-once
""",
)
VOTE_STEP.define(
    BecomeAtTheVote,
    {
        "become": Key(
            Id("role"),
            "You are this role. A role's own step leaves it its powers too.",
            field="role",
        )
    },
    example="""
vote:
  - if: {nobody: $role}
    then: {become: $role}
""",
)
