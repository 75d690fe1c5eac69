"""Announced instructions by role: as a caller fixes them, and as the table has heard them."""

from collections.abc import Iterable, Mapping, Sequence

from onuw_rules.directory import one_of
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.lots import DrawnPoint
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.plan import Slot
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


def checked_words(seating: Seating, role: object, words: Sequence[str]) -> tuple[str, list[str]]:
    """The id of a role, and some words that can be drawn for it, however they were typed.

    A wrong one is refused here, and not in the middle of the night.
    """
    narrated = (seating.plan.slots[turn.slot] for turn in seating.plan.narrator_turns)
    waker = announcer(seating, role, (slot for slot in narrated if slot.effects.by_chance))
    instruction, rest = instruction_in(waker, words)
    legal = _closing_words(seating, waker)
    for word in rest:
        if slug(word) not in legal and seating.canonical(word) not in legal:
            wrong = "game.illegal-announcement" if legal else "game.not-announceable"
            problem = message(wrong, role=waker.id, said=word, legal=any_of(legal))
            raise RulesError("illegal-announcement", problem, role=waker.id)
    return waker.id, instruction + rest


def instruction_in(waker: Waker, words: Sequence[str]) -> tuple[list[str], list[str]]:
    """The labels of an instruction with which some words begin, and the words after them."""
    possible = [each.words for each in announceable(waker.announces)]
    said: list[str] = []
    for word in words:
        position = len(said)
        longer = [each for each in possible if len(each) > position]
        if not longer:
            break
        label = one_of("announced label", word, [each[position] for each in longer])
        possible = [each for each in longer if each[position] == label]
        said.append(label)
    return said, list(words[len(said) :])


def announcer(seating: Seating, role: object, slots: Iterable[Slot]) -> Waker:
    """The owner that a word names, among those of the slots in which something is announced."""
    wakers = {slot.owner.id: seating.book.waker(slot.owner) for slot in slots}
    if id_ := directory_of("role", wakers).find(role):
        return wakers[id_]
    only = "game.only-announced-for" if wakers else "game.nothing-announced"
    problem = message(only, role=as_text(role), roles=any_of(wakers))
    raise RulesError("illegal-announcement", problem, role=as_text(role))


def _closing_words(seating: Seating, waker: Waker) -> list[str]:
    """All that the narrator may draw for a role after its turn."""
    instructions, effects = waker.closing_routine
    words = [*dict.fromkeys(effects.rolls)]
    if effects.by_chance and effects.replies and not words:
        words += sorted({role.team for role in seating.plan.roles.values()})
    if effects.handles:
        words += (*seating.places, *seating.plan.printed)
    elif any(isinstance(each, DrawnPoint) for each in walk(instructions)):
        words += seating.players
    return words
