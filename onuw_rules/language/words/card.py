"""`card`: whether a card that the player has seen is of some kind."""

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects, Known, Premise, mentions
from onuw_rules.engine.targets import Term
from onuw_rules.language.conditions import NightCondition, Settled
from onuw_rules.language.grammar import IS, KNOWN
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import NIGHT_CONDITION
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Key
from onuw_rules.text import Phrase, message


class CardIs(NightCondition):
    target: str
    kinds: tuple[str, ...]

    def holds(self, actor: Actor, /) -> bool:
        place = actor.seen_place(self.target)
        return place is not None and actor.looks_like(place, self.kinds)

    def effects(self) -> Effects:
        return Effects(
            mentions=mentions([Term(self.target)], self.where),
            premises=(Premise(Known(self.target), self.where),),
        )

    def describe(self, wording: NightWording, holds: bool, /) -> Phrase:
        card = (
            message("night.it") if wording.is_fresh(self.target) else wording.holding([self.target])
        )
        kind = wording.glossary.any_kind(self.kinds)
        return message("words.card.is" if holds else "words.card.is-not", card=card, kind=kind)

    def simplified(self, pruner: Pruner) -> NightCondition:
        kinds = pruner.kinds(self.kinds)
        return self.but(kinds=kinds) if kinds else Settled(where=self.where, answer=False)


NIGHT_CONDITION.define(
    CardIs,
    {
        "card": Key(
            KNOWN, "The card here, which you have viewed, is one of these.", field="target"
        ),
        "is": IS._replace(required=True),
    },
    example="""
night:
  - view: centre
    as: find
  - if: {card: find, is: [$tag, $lone_role]}
    then: {reveal: find}
""",
)
