"""Saying which rule forbids a choice. It reads the prompt alone, so it can leak nothing."""

from collections.abc import Sequence
from itertools import groupby

from onuw_rules import phrases
from onuw_rules.engine.menu import Obstacle, Words
from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.words import cut
from onuw_rules.language import syntax
from onuw_rules.language.model import Family
from onuw_rules.spelling import PASS
from onuw_rules.text.quoting import as_text, quoted

_SHOWN = 12
_SELVES = {"his": "himself", "her": "herself", "its": "itself"}


def refusal(prompt: Prompt, choice: object) -> IllegalChoice:
    typed = [choice] if isinstance(choice, str) or not isinstance(choice, Sequence) else choice
    said = [as_text(word) for word in typed[:_SHOWN]]
    kind, reason, place = _why(prompt, prompt._read(choice), said)
    verb = "choose" if prompt._asker else "vote for"
    return IllegalChoice(
        kind,
        f"{prompt.player} cannot {verb} {quoted(' '.join(said))}. {reason} {legal(prompt)}",
        player=prompt.player,
        choice=said,
        place=place,
        options=[list(option) for option in prompt.options],
    )


def _why(prompt: Prompt, words: Words | None, said: list[str]) -> tuple[str, str, str | None]:
    """The kind of the refusal, its reason, and the place at fault if there is one."""
    if words is None:
        return "not-an-option", "A choice is a string or a list of strings.", None
    if words == (PASS,):
        return "must-choose", f"{_rule(prompt)}, and may not pass.", None
    seating = prompt._seating
    for typed in said:
        try:
            if not isinstance(seating.word(typed), int) and not cut(typed, seating, seating.labels):
                return "unknown-word", f"Nobody and nothing here is called {quoted(typed)}.", None
        except RulesError as error:
            return error.kind, error.message, None
    if prompt._asker:
        menu = prompt._asker[1]
        if not prompt.next_words(said) and (obstacle := menu.reach.objection(menu.step, words)):
            return obstacle.kind, _explained(prompt, obstacle), seating.places[obstacle.place]
        return "not-an-option", f"{_rule(prompt)}. {_forms(prompt)}", None
    if words == (prompt._seat,):
        return "own-place", f"{_rule(prompt)}, never for themselves.", prompt.player
    return "not-an-option", f"{_rule(prompt)}.", None


def _forms(prompt: Prompt) -> str:
    """What an answer looks like: `Answer with a player, or 2 centre cards, or 'pass'.`"""
    seats = prompt._seating.plan.seats
    forms = []
    for option in prompt.options:
        words = prompt._moves[option].words
        nouns = (w if isinstance(w, str) else w < seats for w in words)
        parts = []
        for noun, run in groupby(nouns):
            count = len(list(run))
            if isinstance(noun, str):
                parts += [quoted(noun)] * count
            else:
                name = "player" if noun else "centre card"
                parts.append(f"a {name}" if count == 1 else f"{count} {name}s")
        forms.append(" and ".join(parts))
    return f"Answer with {', or '.join(dict.fromkeys(forms))}."


def must_choose(prompt: Prompt) -> IllegalChoice:
    message = f"{prompt.player} has to choose. {_rule(prompt)}. {legal(prompt)}"
    return IllegalChoice("must-choose", message, player=prompt.player)


def legal(prompt: Prompt) -> str:
    options = [" ".join(option) for option in prompt.options]
    more = f"; and {len(options) - _SHOWN} more" if len(options) > _SHOWN else ""
    return f"Legal: {'; '.join(options[:_SHOWN])}{more}."


def _rule(prompt: Prompt) -> str:
    if not prompt._asker:
        return "Each player votes for one other player"
    owner, menu = prompt._asker
    return phrases.step_rule(prompt._seating.plan.book, owner, menu.step)


def _explained(prompt: Prompt, obstacle: Obstacle) -> str:
    assert prompt._asker
    place, rule = prompt._seating.places[obstacle.place], _rule(prompt)
    if family := obstacle.family:
        if obstacle.kind == "locked":
            return locked(place, family)
        if obstacle.kind == "taken":
            return f"{place} has {phrases.a(family)} already."
        return f"{place} does not have {phrases.a(family)}."
    if obstacle.kind == "own-place":
        whose = phrases.possessive(prompt._asker[0])
        if isinstance(obstacle.step, syntax.Give | syntax.Tap | syntax.Pick):
            return f"{rule}, not {_SELVES.get(whose, 'themselves')}."
        return f"{rule}, not {whose} own."
    endings = {
        "not-a-player": "is not a player",
        "not-in-the-centre": "is not a centre card",
        "not-a-neighbour": "is not a neighbour",
        "excepted": "is ruled out",
        "repeated": "cannot be used twice",
    }
    return f"{rule}, and {place} {endings[obstacle.kind]}."


def locked(place: str, family: Family) -> str:
    """Most names of one word make a verb: what has a Ward on it is warded."""
    word = family.name.lower()
    covered = word.removesuffix("e") + "ed" if word.isalpha() else f"under the {family.name}"
    return f"{place}'s {family.locks[0]} is {covered}."
