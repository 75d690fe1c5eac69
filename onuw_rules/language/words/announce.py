"""`announce`: have everyone, or some players, told something about some cards, at dawn."""

from onuw_rules.engine.instruction import Instruction
from onuw_rules.engine.instructions.news import WHERE_THEY_POINTED, WHO_WOKE, Announce
from onuw_rules.engine.instructions.sensing import WHERE
from onuw_rules.language.grammar import FIXED_FOR_ALL, IS, KNOWN, POINTING, targets
from onuw_rules.language.questions import QUESTION_AT_DAWN, QuestionStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.vocabulary import NIGHT_STEP
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Key, Many, Record, Scalar
from onuw_rules.spelling import CENTRE_PLACE, slug
from onuw_rules.text import Message, Phrase, all_of, message


class Announcing(QuestionStep):
    to: tuple[str, ...] = ()

    stands_alone = True
    done = "words.announce.done"

    def compile(self) -> Instruction:
        news = Announce(question=self.question, among=self.kinds, to=self.to, where=self.where)
        return self.point(news)

    def describe(self, wording: NightWording) -> Clause:
        if not self.picked_targets:
            who = wording.who(self.to) if self.to == ("self",) else self._who(wording)
            told = message("words.announce.told", who=who, news=self.asked(wording))
            return Clause("verbs.have", told)
        purpose = message("words.announce.pick", are_told=self._are_told(wording))
        return self.pick_and_ask(wording, purpose)

    def sentences(self, wording: NightWording) -> list[Phrase]:
        if not self.picked_targets:
            are_told, news = self._are_told(wording), self.asked(wording)
            told = message("words.announce.at-dawn", are_told=are_told, news=news)
            return [wording.provided(self, told)]
        names_places = self.question in (WHERE, WHO_WOKE, WHERE_THEY_POINTED)
        told = message("words.announce.nor-who" if names_places else "words.announce.nor-where")
        return [*super().sentences(wording), told]

    def _who(self, wording: NightWording) -> Phrase:
        hearers = (wording.names.place(word).who.in_form("object") for word in self.to)
        return all_of(hearers) if self.to else message("words.announce.everyone")

    def _are_told(self, wording: NightWording) -> Message:
        if self.to:
            return message("words.announce.some-are-told", who=self._who(wording))
        return message("words.announce.everyone-is-told")


_KEYS = {
    "announce": QUESTION_AT_DAWN._replace(
        meaning="At dawn, everyone is told this of the cards that then lie at some places, or of "
        "the players there. They are not told which places, nor who had it announced."
    ),
    "of": targets("The cards or players that it is about."),
    "is": IS,
}
_A_CENTRE_PLACE = {
    "type": "string",
    "pattern": f"^{CENTRE_PLACE.pattern}$",
    "examples": ["centre-1"],
}
_FOR_ALL = Scalar(
    message("words.announce.a-target-for-all"),
    lambda text: slug(text) if _is_for_all(slug(text)) else None,
    {"anyOf": [{"enum": [*FIXED_FOR_ALL]}, _A_CENTRE_PLACE]},
)
# As a role's `at-dawn` has it. Nobody takes that step, so its targets are the same for everyone.
STANDING = Record(
    {
        **_KEYS,
        "announce": _KEYS["announce"]._replace(required=True),
        "of": _KEYS["of"]._replace(shape=Many(_FOR_ALL, single=True, most=8)),
    },
    Announcing,
)


def _is_for_all(word: str) -> bool:
    return word in FIXED_FOR_ALL or bool(CENTRE_PLACE.fullmatch(word))


_TO = Key(Many(KNOWN, single=True), "Tell only these players, in private: names or fixed targets.")

NIGHT_STEP.define(
    Announcing,
    {**_KEYS, "to": _TO, **POINTING},
    example="""
night:
  - announce: how-many
    of: neighbours
    is: $tag
  - announce: which-roles
    of: self
    to: left-neighbour
  - announce: who-woke
    of: neighbours
    to: self
  - announce: which-roles-woke
    of: players
  - announce: where-they-pointed
    of: other-player
    to: self
""",
)
