"""Faults in what a file gives the narrator to do, and in what it expects to hear."""

from collections.abc import Iterator

from onuw_rules.engine.effects import NO_EFFECTS, Effects, combined
from onuw_rules.engine.facts import Chose
from onuw_rules.engine.instruction import Instruction, Instructions
from onuw_rules.engine.instructions.lots import DrawnPoint
from onuw_rules.errors import RulesError
from onuw_rules.language.announcing import announced_labels
from onuw_rules.language.conditions import Settled
from onuw_rules.language.grammar import FROM_A_SEAT
from onuw_rules.language.model import Family, Held, Role, Rulebook, Waker
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import NightStep, compiled, walk
from onuw_rules.language.words.roll import RollAtNight
from onuw_rules.spelling import unknown
from onuw_rules.text import message

_NEEDS_A_SEAT = {*FROM_A_SEAT, "other-player", "neighbour"}


def narration_faults(book: Rulebook, waker: Waker) -> Iterator[RulesError]:
    for step in walk(waker.announces):
        if not _may_be_announced(step):
            yield RulesError("never-legal", message("checks.announces-a-roll"), step.where)
    for step in waker.announces + waker.narrator:
        if not all(map(_suits_the_narrator, narrators_own(compiled((step,))))):
            yield RulesError("never-legal", message("checks.not-for-the-narrator"), step.where)
    yield from unheard(book, combined((waker.night_effects, _at_the_vote(book, waker))), waker)
    when = waker.when if isinstance(waker, Family) else None
    if when and not isinstance(when.simplified(Pruner(book, printed=frozenset())), Settled):
        yield RulesError("too-soon", message("checks.before-the-deal"), when.where)


def _may_be_announced(step: NightStep) -> bool:
    """Whether it is a roll, with at most one step in each branch."""
    return isinstance(step, RollAtNight) and all(len(way) <= 1 for way in step.outcomes.values())


def unheard(book: Rulebook, effects: Effects, own: Waker | None = None) -> Iterator[RulesError]:
    """Each word that is waited for, and never announced."""
    for word, owner, where in effects.heeds:
        speaker = book.roles.get(owner) if owner else own
        said = _words_said_for(speaker) if speaker else []
        if not said:
            yield RulesError("never-legal", message("checks.nothing-announced"), where)
        elif word not in said:
            yield unknown("announced label", word, said, where)


def _words_said_for(waker: Waker) -> list[str]:
    return [*announced_labels(waker.announces), *waker.night_effects.says]


def _at_the_vote(book: Rulebook, waker: Waker) -> Effects:
    """With the goal of the team that has a role's id, which may wait for that role's words."""
    if isinstance(waker, Role) and waker.team == waker.id and waker.team in book.teams:
        return combined((waker.at_the_vote(), book.teams[waker.team].at_the_vote()))
    return waker.at_the_vote() if isinstance(waker, Held) else NO_EFFECTS


def narrators_own(instructions: Instructions) -> Iterator[Instruction]:
    """Those that the narrator runs, and not a player whom they rouse."""
    for each in instructions:
        yield each
        if not each.effects().rouses:
            yield from narrators_own(each.inner())


def _suits_the_narrator(instruction: Instruction) -> bool:
    effects = instruction.effects()
    asks = Chose in effects.tells and not isinstance(instruction, DrawnPoint)
    says_who = effects.alerts and not all(fact.is_anonymous for fact in effects.tells)
    is_seen = effects.has_onlookers or says_who
    has_a_seat = any(term.word in _NEEDS_A_SEAT for term in effects.terms)
    return not (asks or is_seen or effects.alters_the_player or has_a_seat)
