"""Saying which rule forbids a choice. It reads the prompt alone, so it can leak nothing."""

from collections.abc import Sequence
from itertools import groupby, islice
from typing import Literal, NamedTuple

from onuw_rules.engine.facts import Word, Words
from onuw_rules.engine.objections import Objection, objection
from onuw_rules.engine.viewpoint import Glossary
from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.recall import Recall
from onuw_rules.game.seating import Seating
from onuw_rules.game.words import cut
from onuw_rules.language.model import Family
from onuw_rules.language.wording.glossary import glossary_of, pronoun
from onuw_rules.language.wording.rules import step_rule
from onuw_rules.spelling import PASS, unknown
from onuw_rules.text import Message, Phrase, Series, all_of, message, prose, say
from onuw_rules.text.quoting import as_text

_SHOWN = 12  # The most words, and the most options, that a refusal lists.


class Reason(NamedTuple):
    kind: str
    why: Phrase
    place: str | None = None  # The one at fault.


def refusal(prompt: Prompt, choice: object) -> IllegalChoice:
    typed = [choice] if isinstance(choice, str) or not isinstance(choice, Sequence) else choice
    said = [as_text(word) for word in islice(typed, _SHOWN)]
    reason = _reason(prompt, prompt._read(choice), said)
    refused = message(
        "refusals.cannot-vote" if prompt.kind == "vote" else "refusals.cannot-choose",
        player=prompt._name,
        choice=say(prompt._seating.spoken(said)),
        why=reason.why,
        legal=legal(prompt),
    )
    options = [list(option) for option in prompt.options]
    return IllegalChoice(
        reason.kind, refused, player=prompt.player, choice=said, place=reason.place, options=options
    )


def why_not_next(prompt: Prompt, tapped: Sequence[str], word: str) -> Phrase:
    """Why a word neither goes on from some others, nor starts a choice."""
    said = [*tapped, word] if prompt.next_words(tapped) else [word]
    return _reason(prompt, prompt._read(said), said, is_whole=False).why


def not_asked(seating: Seating, player: object) -> IllegalChoice:
    seat = seating.find_seat(player)
    if seat is None:
        fault = unknown("player", player, seating.players)
        return IllegalChoice(fault.kind, fault._phrase, **fault.data)
    problem = message("refusals.no-prompt", player=seating.shown[seat])
    return IllegalChoice("no-prompt", problem, player=seating.players[seat])


def stale(prompt: Prompt) -> IllegalChoice:
    problem = message("refusals.stale-prompt", player=prompt._name)
    return IllegalChoice("stale-prompt", problem, player=prompt.player)


def must_choose(prompt: Prompt) -> IllegalChoice:
    problem = message(
        "refusals.has-to-choose", player=prompt._name, rule=_rule(prompt), legal=legal(prompt)
    )
    options = [list(option) for option in prompt.options]
    return IllegalChoice("must-choose", problem, player=prompt.player, options=options)


def missing_votes(silent: list[str]) -> RulesError:
    problem = message("files.missing-vote", players=all_of(silent))
    return RulesError("missing-vote", problem, players=silent)


def left_over(player: str, words: Sequence[str]) -> IllegalChoice:
    problem = message("refusals.left-over", player=player, choice=" ".join(words))
    return IllegalChoice("left-over", problem, player=player, choice=[*words])


def legal(prompt: Prompt) -> Message:
    options = (tuple(map(prompt._title, option)) for option in prompt.options[:_SHOWN])
    shown = Series("series.semicolons", tuple(Series("series.words", each) for each in options))
    more = len(prompt.options) - _SHOWN
    return message(
        "refusals.legal-and-more" if more > 0 else "refusals.legal", shown=shown, more=more
    )


def locked(place: Phrase, family: Family, glossary: Glossary) -> Message:
    return message(
        "refusals.locked", place=place, what=glossary.things[family.locks[0]], family=family.noun
    )


def _reason(prompt: Prompt, words: Words | None, said: list[str], is_whole: bool = True) -> Reason:
    if words is None:
        return Reason("not-an-option", message("refusals.not-words"))
    if isinstance(prompt, Recall):
        return Reason("not-an-option", prompt._wording)
    if words == (PASS,):
        return Reason("must-choose", message("refusals.may-not-pass", rule=_rule(prompt)))
    seating = prompt._seating
    for typed in said:
        try:
            if not isinstance(seating.word(typed), int) and not cut(typed, seating, seating.labels):
                return Reason("unknown-word", message("refusals.unknown-word", word=typed))
        except RulesError as error:
            return Reason(error.kind, error._phrase)
    if prompt.kind == "vote" and words == (prompt._seat,):
        return Reason("own-place", message("refusals.own-vote", rule=_rule(prompt)), prompt.player)
    if not prompt._asker:
        return Reason("not-an-option", prose([_rule(prompt)]))
    menu = prompt._asker.menu
    found = objection(menu.asked_by, menu.reach, words, is_whole)
    if found and not prompt.next_words(said):
        return Reason(found.kind, _explained(prompt, found), seating.places[found.place])
    return Reason(
        "not-an-option", message("refusals.forms", rule=_rule(prompt), forms=_forms(prompt))
    )


def _forms(prompt: Prompt) -> Series:
    """What an answer looks like: `a player, or 2 centre cards, or 'pass'`."""
    seats = prompt._seating.plan.seats

    def sort_of(word: Word) -> Literal["label", "player", "centre"]:
        if isinstance(word, str):
            return "label"
        return "player" if word < seats else "centre"

    def form(words: Words) -> Series:
        parts: list[Message] = []
        for sort, run in groupby(words, sort_of):
            if sort == "label":
                parts += [message("refusals.label", label=prompt._title(str(word))) for word in run]
            else:
                places = "refusals.players" if sort == "player" else "refusals.centre-cards"
                parts.append(message(places, number=len([*run])))
        return Series("series.each-and", tuple(parts))

    forms = (form(move.chose.words) for move in prompt._moves.values())
    return Series("series.comma-or", tuple(dict.fromkeys(forms)))


def _rule(prompt: Prompt) -> Message:
    if prompt._question:
        owner = prompt._seating.book.waker(prompt._question.source)
        return message("refusals.after-rule", owner=owner.noun)
    if not prompt._asker:
        may_be_own = prompt.accepts(prompt.player)
        return message("refusals.vote-rule").in_form("self" if may_be_own else "")
    return step_rule(prompt._seating.book, prompt._asker.owner, prompt._asker.step)


def _explained(prompt: Prompt, found: Objection) -> Message:
    assert prompt._asker
    place = prompt._seating.titles[found.place]
    if found.family:
        family = prompt._seating.book.families[found.family]
        if found.kind == "locked":
            return locked(place, family, glossary_of(prompt._seating.book))
        return message(f"refusals.because.{found.kind}", place=place, family=family.noun)
    if found.kind == "own-place":
        own = "refusals.not-their-own" if found.point.there.handles else "refusals.not-themselves"
        return message(own, rule=_rule(prompt), they=pronoun(prompt._asker.owner))
    return message(f"refusals.because.{found.kind}", rule=_rule(prompt), place=place)
