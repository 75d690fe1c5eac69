"""What the narrator has to do, where the players' hands leave nothing to show for a step."""

from collections.abc import Iterator

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import Instructions, effects_of
from onuw_rules.engine.instructions.lots import DrawnPoint, Roll
from onuw_rules.engine.instructions.onlookers import Unwitnessed, witnessed
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.targets import MOVED, TEAM, VIEWED
from onuw_rules.language.model import Rulebook
from onuw_rules.text import Message, all_of, message

ONLY_THE_NARRATOR_KNOWS = (TEAM, VIEWED, MOVED)  # No show of thumbs tells who is in such a group.


def duties(book: Rulebook, instructions: Instructions, by_touch: bool = False) -> Iterator[Message]:
    """With `by_touch`, the players let each other know who is near."""
    for each in witnessed(instructions):
        effects = each.effects()
        if isinstance(each, Unwitnessed) and effects_of([each]).seeks:
            yield message("script.note-them")
        if isinstance(each, DrawnPoint):
            yield message(f"script.draw.{each.audience}")
        if isinstance(each, Roll):
            draw = message(f"script.draw.{each.audience}")
            if not each.tests:  # The odds are fixed, so the line's data can give them.
                draw = draw.with_(labels=all_of(effects.rolls), weights=all_of(each.weights))
            yield draw
        sought = (term for group in effects.seeks for term in group)
        if any(term.parts or term.relation in ONLY_THE_NARRATOR_KNOWS for term in sought):
            yield message("script.point-them-out")
        if effects.senses and not by_touch:
            yield message("script.sign-whether")
        if effects.replies:
            yield message("script.note-the-reply", labels=all_of(_replies(instructions)))
        if isinstance(each, Point) and (duty := _duty_at(book, each)):
            yield message(duty)
        if isinstance(each, Point) and each.is_overseen:
            yield message("script.wake-the-onlookers")


def _replies(instructions: Instructions) -> list[str]:
    """The labels that may be left as a reply. A team or a player is no label."""
    every = (each.effects() for each in witnessed(instructions))
    return [*dict.fromkeys(label for each in every if each.replies for label in each.says)]


def _duty_at(book: Rulebook, point: Point) -> str | None:
    """The id of the first duty that applies where a player points."""
    there = point.there
    is_secret = any(book.families[book.tokens[token].family].secret for token in there.gives)
    by_effect = {
        "script.note-for-dawn": there.proclaims,
        "script.tap-the-sleeper": there.lulls,
        "script.rouse": there.rouses,
        "script.pass-it-on": there.says,
        "script.note-the-cards": there.converts,
        "script.note-the-disguise": there.disguises,
        "script.make-one-up": there.by_chance,
        "script.check-the-cards": there.inspects,
        "script.note-who": is_secret or not (_shows_itself(there) or point.is_overseen),
    }
    return next((duty for duty, applies in by_effect.items() if applies), None)


def _shows_itself(there: Effects) -> bool:
    return bool(there.handles or there.alters_the_table or there.alerts)
