"""What the steps that ask a question about some cards or players have in common."""

from collections.abc import Iterator

from onuw_rules.engine.instructions.news import WHERE_THEY_POINTED, WHICH_ROLES_WOKE, WHO_WOKE
from onuw_rules.engine.instructions.sensing import HOW_MANY, SAME_TEAM, WHERE, WHETHER, WHICH_ROLES
from onuw_rules.errors import RulesError
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.steps import Clause
from onuw_rules.language.wording.night import NightWording
from onuw_rules.reading.shapes import Choice, Key
from onuw_rules.text import Message, Phrase, message

_QUESTIONS = {
    HOW_MANY: "How many of the cards are that.",
    WHETHER: "Whether any of the cards is that.",
    WHERE: "Which of the cards are that. Without 'is', just whose they are.",
    WHICH_ROLES: "The roles on the cards, but not which is where.",
    SAME_TEAM: "Whether the cards are all of one team.",
}
_OF_DEEDS = {
    WHO_WOKE: "Which of the players woke in the night, for a role.",
    WHICH_ROLES_WOKE: "The roles that were dealt to those of them who woke, but not to whom.",
    WHERE_THEY_POINTED: "For each of the players, the other places at which their steps pointed.",
}
QUESTION = Key(Choice("question", _QUESTIONS), "", field="question")
QUESTION_AT_DAWN = QUESTION._replace(shape=Choice("question", _QUESTIONS | _OF_DEEDS))


class QuestionStep(PointingStep):
    question: str
    kinds: tuple[str, ...] = ()

    def asked(self, wording: NightWording, cards: Phrase | None = None) -> Message:
        """`whether any of the centre cards is that`."""
        question = self.question if self.kinds or self.question != WHERE else "whose"
        asked = message(
            f"words.question.{question}",
            kind=wording.glossary.any_kind(self.kinds),
            cards=cards or self._subject(wording),
        )
        return asked.in_form("" if self._is_of_many(wording) else "single")

    def pick_and_ask(self, wording: NightWording, purpose: Message) -> Clause:
        """`pick two centre cards to learn whether any of them is that`."""
        many, cards = self._is_of_many(wording), self._subject(wording)
        question = self.asked(wording, self._just_picked(many))
        if many and self.question == SAME_TEAM:
            question = message("words.question.they-are-one-team")
        return Clause("verbs.pick", cards).followed_by(purpose.with_(question=question))

    def has_pause(self, wording: NightWording) -> bool:
        says_but = self.question in (HOW_MANY, WHICH_ROLES) and self._is_of_many(wording)
        return says_but or len(self.kinds) > 2

    def names_too_much(self) -> bool:
        return False

    def faults(self) -> Iterator[RulesError]:
        yield from super().faults()
        if self.question != WHERE and bool(self.kinds) != (self.question in (HOW_MANY, WHETHER)):
            yield RulesError("never-legal", message("words.question.needs-is"), self.where)

    def _subject(self, wording: NightWording) -> Phrase:
        """What it asks about: some cards, or some players."""
        if self.question in _OF_DEEDS or (self.question == WHERE and not self.kinds):
            if self.targets in (("players",), ("others",)):
                return message(f"words.question.{self.targets[0]}")
            return wording.who(self.targets)
        return wording.holding(self.targets)

    def _just_picked(self, many: bool) -> Message:
        if many:
            return message("words.question.those")
        return message("words.question.that-player" if self.question in _OF_DEEDS else "night.it")

    def _is_of_many(self, wording: NightWording) -> bool:
        return len(self.targets) > 1 or wording.names.place(self.targets[0]).many
