"""`ClaimBuilder`: a whole story, true or false, told by answering prompts."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve, field, frozen

from onuw_rules.engine.instruction import Move
from onuw_rules.game.arguments import wrong_shape
from onuw_rules.game.claims import Claim
from onuw_rules.game.make_believe import told_night
from onuw_rules.game.prompts import Choice, Prompt
from onuw_rules.game.refusals import not_asked, refusal
from onuw_rules.game.view import View, given_view
from onuw_rules.text import message


class _Unanswered(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


@frozen
class ClaimBuilder:
    """A claim in the making. It asks for a card, and then all that the card's night would hold.

    Get one from `ClaimBuilder.begin`. Its prompts go only by what is public, so they give away
    nothing of the true night.
    """

    answers: tuple[Choice, ...]
    """Those given so far. `begin` takes them, to go on where they end."""
    prompt: Prompt | None
    """What to ask next. None once the story is whole."""
    claim: Claim | None
    """The story, once it is whole."""
    _view: View = field(eq=False, repr=False)

    @staticmethod
    def begin(view: View, answers: Sequence[str | Sequence[str]] = ()) -> ClaimBuilder:
        """Start a story for the view's player. Returns a builder, after any `answers`."""
        builder = _after(given_view(view), ())
        if isinstance(answers, str) or not isinstance(answers, Sequence):
            raise wrong_shape("answers", message("recall.some-answers"), answers)
        for choice in answers:
            builder = builder.answer(choice)
        return builder

    def answer(self, choice: str | Sequence[str]) -> ClaimBuilder:
        """Answer the prompt. Returns the builder one step on."""
        if not self.prompt:
            raise not_asked(self._view._seating, self._view.player)
        move = self.prompt._match(choice)
        if not move:
            raise refusal(self.prompt, choice)
        return _after(self._view, (*self.answers, self._view._seating.spelled(move.chose.words)))

    def back(self) -> ClaimBuilder:
        """Take back the last answer, if there is one. Returns the builder as it was before."""
        return _after(self._view, self.answers[:-1])


def _after(view: View, answers: tuple[Choice, ...]) -> ClaimBuilder:
    left = list(answers)

    def ask(prompt: Prompt) -> Move:
        if not left:
            raise _Unanswered(prompt)
        return prompt._moves[left.pop(0)]

    try:
        return ClaimBuilder(answers, None, told_night(view, ask), view)
    except _Unanswered as waiting:
        prompt = evolve(waiting.prompt, id=f"{view._seat}.claim.{len(answers)}", call=None)
        return ClaimBuilder(answers, prompt, None, view)
