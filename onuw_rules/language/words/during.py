"""`during`: whether a situation holds at the vote."""

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.conditions import Settled, VoteCondition
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import VOTE_CONDITION
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Id, Key
from onuw_rules.text import Message, Phrase, message


class During(VoteCondition):
    only_asks_of_groups = True

    situation: str

    def holds(self, ballot: Ballot, /) -> bool:
        return self.situation in ballot.situations

    def effects(self) -> Effects:
        return Effects(awaits=(Moment.SITUATIONS,))

    def describe(self, wording: VoteWording, holds: bool, /) -> Phrase:
        it_is = "words.during.it-is" if holds else "words.during.it-is-not"
        return wording.said(it_is, situation=wording.book.situations[self.situation].noun)

    def as_setting(self, wording: VoteWording, /) -> Message:
        return message("words.during.in", situation=wording.book.situations[self.situation].noun)

    def simplified(self, pruner: Pruner) -> VoteCondition:
        if self.situation not in pruner.book.situations:
            return self  # It is reported as unknown, but the checks go on.
        when = pruner.book.situations[self.situation].when
        # A situation may speak of itself, so one that speaks of any is not followed.
        nested = any(isinstance(part, During) for part in when.simple_parts())
        if nested or pruner.is_possible(self.situation):
            return self
        return Settled(where=self.where, answer=False)


VOTE_CONDITION.define(
    During,
    {"during": Key(Id("situation"), "This situation holds.", field="situation")},
    example="""
vote:
  - if: {during: $situation}
    then: {protect: self}
""",
)
