"""What a person tells the bots: the truth, or any story that the deck allows.

A story in the making stays on the phone, which sends all of its answers each time.
"""

from collections.abc import Sequence
from typing import NamedTuple

from onuw_rules import Claim, ClaimBuilder, Prompt, RulesError
from onuw_rules.rooms.round import DAY, VOTE, Choice, Round
from onuw_rules.text import message

Answers = Sequence[Choice] | None  # None stands for the truth.


class Draft(NamedTuple):
    """Either `prompt` is being answered, with some `words` so far, or the `claim` is whole."""

    answers: Answers
    prompt: Prompt | None
    words: Choice
    claim: Claim | None


def draft(round_: Round, player: str, answers: Answers) -> Draft:
    """The last of the answers may be unfinished. If it can go no further, it counts as given."""
    round_.check_stage(DAY, VOTE)
    view = round_.hosted.view(player)
    if answers is None:
        return Draft(None, None, (), Claim.of(view))
    *given, words = answers or [()]
    builder = ClaimBuilder.begin(view, given)
    if words and not (builder.prompt and builder.prompt.next_words(words)):
        builder, words = builder.answer(words), ()
    return Draft([*builder.answers, words], builder.prompt, words, builder.claim)


def whole_story(round_: Round, player: str, answers: Answers) -> Claim:
    if claim := draft(round_, player, answers).claim:
        return claim
    raise RulesError("unfinished-choice", message("rooms.unfinished-story"))


def only_a_card(round_: Round, role: str) -> Claim:
    round_.check_stage(DAY, VOTE)
    if role not in round_.game.deck:
        raise RulesError("unknown-role", message("rooms.role-not-in-deck"))
    return Claim.from_dict({"dealt": role})
