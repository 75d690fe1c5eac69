"""Announced instructions by role: as a caller fixes them, and as the table has heard them."""

from collections.abc import Iterable, Mapping, Sequence

from onuw_rules.directory import one_of
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.lots import DrawnPoint
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.errors import RulesError
from onuw_rules.game.seating import Seating
from onuw_rules.language.announcing import announceable
from onuw_rules.language.directories import directory_of
from onuw_rules.language.model import Waker
from onuw_rules.spelling import slug
from onuw_rules.text import any_of, message
from onuw_rules.text.quoting import as_text

Announced = Mapping[str, Sequence[str]]  # By role, the words that the narrator is to draw.


def heard_in(seating: Seating, log: Iterable[Entry]) -> dict[str, list[str]]:
    """By role, the words of its instruction and then its reply."""
    heard: dict[str, list[str]] = {}
    for _, fact in log:
        if type(fact) is Instructed:
            heard[fact.source.id] = list(fact.words)
        elif type(fact) is Replied:
            heard.setdefault(fact.source.id, []).extend(seating.spelled((fact.reply.word,)))
    return heard


def checked(seating: Seating, role: object, words: Sequence[str]) -> tuple[str, list[str]]:
    """The id of a role, and some words that can be drawn for it, however they were typed.

    A wrong one is refused here, and not in the middle of the night.
    """
    waker = _announcer(seating, role)
    said, left = instruction_in(waker, words)
    closing = waker.closing_routine.effects
    later = [*dict.fromkeys(closing.rolls)]
    if closing.by_chance and closing.replies and not later:
        later += sorted({role.team for role in seating.plan.roles.values()})
    if closing.handles:
        later += (*seating.places, *seating.plan.printed)
    elif any(isinstance(each, DrawnPoint) for each in walk(waker.closing_routine.instructions)):
        later += seating.players
    for word in left:
        if slug(word) not in later and seating.canonical(word) not in later:
            wrong = "game.illegal-announcement" if later else "game.not-announceable"
            problem = message(wrong, role=waker.id, said=word, legal=any_of(later))
            raise RulesError("illegal-announcement", problem, role=waker.id)
    return waker.id, said + left


def instruction_in(waker: Waker, words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The labels of an instruction with which some words begin, and the words after them."""
    paths = [each.words for each in announceable(waker.announces)]
    said: list[str] = []
    left = list(words)
    while left and (labels := {path[len(said)]: None for path in paths if path[len(said) :]}):
        said.append(one_of("announced label", left.pop(0), labels))
        paths = [path for path in paths if [*path[: len(said)]] == said]
    return said, left


def _announcer(seating: Seating, role: object) -> Waker:
    slots = (seating.plan.slots[turn.slot] for turn in seating.plan.narrator_turns)
    wakers = {s.owner.id: seating.book.waker(s.owner) for s in slots if s.effects.by_chance}
    if id_ := directory_of("role", wakers).find(role):
        return wakers[id_]
    only = "game.only-announced-for" if wakers else "game.nothing-announced"
    problem = message(only, role=as_text(role), roles=any_of(wakers))
    raise RulesError("illegal-announcement", problem, role=as_text(role))
