"""`give`: place a token, or the top one of a pile."""

from typing import NamedTuple

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.gifts import Draw, Put
from onuw_rules.engine.pieces import PileId, TokenId
from onuw_rules.language.grammar import POINTING, targets
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.places import Description, Names
from onuw_rules.reading.nodes import Pairs
from onuw_rules.reading.shapes import Either, Id, Key, Record
from onuw_rules.text import message


class TopOf(NamedTuple):
    pile: PileId


class Give(PointingStep):
    gift: TokenId | TopOf

    def compile(self) -> Instruction:
        if isinstance(self.gift, TopOf):
            return self.point(Draw(pile=self.gift.pile))
        return self.point(Put(token=self.gift))

    def describe(self, wording: NightWording) -> Clause:
        takes, who = self.targets == ("self",), wording.who(self.targets)
        verb = "verbs.take" if takes else "verbs.give"
        if isinstance(self.gift, TopOf):
            noun = wording.glossary.things[wording.book.family_of_pile(self.gift.pile).id]
            top = "words.give.top" if takes else "words.give.top-to"
            return Clause(verb, message(top, noun=noun, who=who), has_pause=True)
        gift = "words.give.token" if takes else "words.give.token-to"
        return Clause(verb, message(gift, token=wording.glossary.tokens[self.gift], who=who))

    def player(self, names: Names) -> Description:
        if isinstance(self.gift, TopOf):
            gift = names.glossary.families[names.book.family_of_pile(self.gift.pile).id]
        else:
            gift = names.glossary.tokens[self.gift]
        return names.player(message("words.give.receiver", gift=gift))


_TOP_OF = Record(
    {"top-of": Key(Id("pile"), "The pile to draw from, unseen.", required=True)},
    lambda where, top_of: TopOf(top_of),
)
NIGHT_STEP.define(
    Give,
    {
        "give": Key(
            Either(Id("token"), Pairs, _TOP_OF),
            "Place a token. It stays with the seat when cards move.",
            field="gift",
        ),
        "to": targets("Who gets it."),
        **POINTING,
    },
    example="""
night:
  - give: $token
    to: self
  - give: {top-of: $pile}
    to: neighbour
""",
)
