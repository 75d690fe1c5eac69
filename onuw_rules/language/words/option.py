"""`option`: whether one of the ruleset's options is on."""

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.conditions import AnyCondition, Settled
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.vocabulary import NIGHT_CONDITION, VOTE_CONDITION
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.reading.shapes import Id, Key
from onuw_rules.text import Phrase


class Option(AnyCondition):
    only_asks_of_groups = True

    option: str

    def holds(self, scene: Actor | Ballot, /) -> bool:
        return scene.setup.options.get(self.option, False)

    def effects(self) -> Effects:
        return Effects(options=(self.option,))

    def describe(self, wording: NightWording | VoteWording, holds: bool, /) -> Phrase:
        return wording.said(
            "words.option.on" if holds else "words.option.off",
            option=wording.book.lexicon.label(self.option),
        )

    def simplified(self, pruner: Pruner) -> AnyCondition:
        return Settled(where=self.where, answer=pruner.book.options.get(self.option, False))


_KEYS = {"option": Key(Id("option", may_be_renamed=False), "This option is on.")}
NIGHT_CONDITION.define(
    Option,
    _KEYS,
    example="""
night:
  - if: {option: $option}  # Players are told only what applies at their table.
    then: {view: centre}
""",
)
VOTE_CONDITION.define(
    Option,
    _KEYS,
    example="""
wins:
  - when: {option: $option}
    if: {dead: others}
""",
)
