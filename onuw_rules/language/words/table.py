"""`in-deck` and `table-of`: what everyone knows of the table before the deal."""

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import NO_EFFECTS, Effects
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.conditions import AnyCondition, NightCondition, Settled
from onuw_rules.language.grammar import ROLE_OR_TAG
from onuw_rules.language.model import MAX_PLAYERS
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import NIGHT_CONDITION, VOTE_CONDITION
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Key, Many, whole_number
from onuw_rules.text import Phrase, message


class InDeck(NightCondition):
    kinds: tuple[str, ...]

    def holds(self, actor: Actor, /) -> bool:
        roles = actor.setup.roles
        return any(not roles[role].words.isdisjoint(self.kinds) for role in actor.setup.printed)

    def effects(self) -> Effects:
        return NO_EFFECTS

    def describe(self, wording: NightWording, holds: bool, /) -> Phrase:
        has = "words.in-deck.has" if holds else "words.in-deck.lacks"
        return message(has, kind=wording.glossary.any_kind(self.kinds))

    def simplified(self, pruner: Pruner) -> NightCondition:
        if pruner.printed is None:
            return self
        return Settled(where=self.where, answer=not pruner.printed.isdisjoint(self.kinds))


class TableOf(AnyCondition):
    only_asks_of_groups = True

    sizes: tuple[int, int]

    def holds(self, scene: Actor | Ballot, /) -> bool:
        return min(self.sizes) <= scene.setup.seats <= max(self.sizes)

    def effects(self) -> Effects:
        return NO_EFFECTS

    def describe(self, wording: NightWording | VoteWording, holds: bool, /) -> Phrase:
        are = "words.table-of.are" if holds else "words.table-of.are-not"
        return wording.said(are, fewest=min(self.sizes), most=max(self.sizes))


NIGHT_CONDITION.define(
    InDeck,
    {
        "in-deck": Key(
            Many(ROLE_OR_TAG, single=True),
            "Some card of this game is one of these roles or tags, wherever it lies.",
            field="kinds",
        )
    },
    example="""
night:
  - if: {in-deck: $role}
    then: {meet: $role}
""",
)
_KEYS = {
    "table-of": Key(
        Many(whole_number(3, MAX_PLAYERS), least=2, most=2),
        "There are from so many players to so many.",
        field="sizes",
    )
}
NIGHT_CONDITION.define(
    TableOf,
    _KEYS,
    example="""
night:
  - if: {table-of: [3, 6]}
    then: {view: centre}
""",
)
VOTE_CONDITION.define(
    TableOf,
    _KEYS,
    example="""
vote:
  - if: {table-of: [7, 10]}
    then: {vote-counts: 2}
""",
)
