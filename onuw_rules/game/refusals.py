"""Saying which rule forbids a choice. It reads the prompt alone, so it can leak nothing."""

from collections.abc import Sequence

from onuw_rules import phrases
from onuw_rules.engine.menu import Obstacle
from onuw_rules.errors import IllegalChoice
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import labels
from onuw_rules.spelling import PASS, listed, nearest, quoted

_SHOWN = 12


def refusal(prompt: Prompt, choice: object) -> IllegalChoice:
    seating, words = prompt._seating, prompt._read(choice)
    typed = [choice] if isinstance(choice, str) or not isinstance(choice, Sequence) else choice
    said = [str(word) for word in typed[:_SHOWN]]
    kind, reason, place = "not-an-option", f"{_rule(prompt)}.", None
    known = {*seating.places, *labels(seating.plan)}
    stray = [
        s for s, w in zip(said, words or (), strict=False) if isinstance(w, str) and w not in known
    ]
    if words == (PASS,):
        kind, reason = "must-choose", f"{_rule(prompt)}, and may not pass."
    elif stray:
        near = nearest(stray[0], known)
        hint = f" Did you mean {quoted(near)}?" if near else ""
        kind, reason = (
            "unknown-word",
            f"Nobody and nothing here is called {quoted(stray[0])}.{hint}",
        )
    elif words and prompt._asker:
        menu = prompt._asker[1]
        if obstacle := menu.reach.objection(menu.step, words):
            kind, reason = obstacle.kind, _explained(prompt, obstacle)
            place = seating.places[obstacle.place]
    elif words == (prompt._seat,):
        kind, reason = "own-place", f"{_rule(prompt)}, never for themselves."
    verb = "choose" if prompt._asker else "vote for"
    return IllegalChoice(
        kind,
        f"{prompt.player} cannot {verb} {quoted(' '.join(said))}. {reason} {legal(prompt)}",
        player=prompt.player,
        choice=said,
        place=place,
        options=[list(option) for option in prompt.options],
    )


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
        token = phrases.a(family)
        if obstacle.kind == "locked":
            return f"{place}'s {listed(family.locks[:1])} is {_covered_by(family.name)}."
        return (
            f"{place} has {token} already."
            if obstacle.kind == "taken"
            else f"{place} does not have {token}."
        )
    if obstacle.kind == "own-place":
        return f"{rule}, not {phrases.possessive(prompt._asker[0])} own."
    endings = {
        "not-a-player": "is not a player",
        "not-in-the-centre": "is not a centre card",
        "not-a-neighbour": "is not a neighbour",
        "excepted": "is left out",
        "repeated": "cannot be used twice",
    }
    return f"{rule}, and {place} {endings[obstacle.kind]}."


def _covered_by(name: str) -> str:
    """Most names of one word make a verb: what has a Ward on it is warded."""
    word = name.lower()
    return word.removesuffix("e") + "ed" if word.isalpha() else f"under the {name}"
