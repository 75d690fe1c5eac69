"""How two roles meet. Their effects suggest what to try, and a game that is played shows it."""

from collections.abc import Callable, Iterator
from itertools import islice, product
from typing import NamedTuple

from onuw_rules.engine.instructions.things import Moved
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.powers import Use
from onuw_rules.game.game import Game
from onuw_rules.game.rules import Rules
from onuw_rules.game.story import outdated_lines
from onuw_rules.game.verdict import verdict, votes
from onuw_rules.language.model import DAWN, Role, Rulebook
from onuw_rules.manual.boxes import boxes, first_box
from onuw_rules.manual.cast import gifts, whole_night
from onuw_rules.manual.labels import copying
from onuw_rules.manual.stage import FIRST, FOURTH, SECOND, THIRD, Stage
from onuw_rules.text import Message, Phrase, message, prose

Pair = tuple[Role, Role]  # The role that acts, and the one that it acts on.
_MOST_TRIES = 12  # For one role, in one way, among the roles of one box.


class Meeting(NamedTuple):
    lesson: Message
    lines: list[Phrase]
    game: Game


def _lesson(id_: str, stage: Stage) -> Message:
    return message(id_, first=stage.first.noun, second=stage.second.noun)


def _comes_first(book: Rulebook, one: Role, other: Role) -> bool:
    """Whether the other wakes, and later than the one."""
    return book.wake(other) is not None and (book.wake(one) or DAWN) < (book.wake(other) or DAWN)


def _may_hinder(book: Rulebook, first: Role, second: Role) -> bool:
    tokens, night = gifts(book, first), whole_night(book, first)
    hinders = any(book.families[t.family].locks or t.night_effects.sleeps for t in tokens)
    return (hinders or night.lulls or night.turns_up) and _comes_first(book, first, second)


def _barred(stage: Stage) -> Meeting | None:
    """The second could have chosen a player, had the first chosen somebody else."""
    shown, control = stage.play([THIRD], [THIRD, FOURTH]), stage.play([FOURTH], [THIRD])
    if not shown or not control:
        return None
    player, other = shown.game.players[SECOND], shown.game.players[THIRD]
    if other in shown.offered or other not in control.offered:
        return None
    barred = message("pages.meetings.cannot-choose", role=stage.second.title, player=player)
    first_line, *later = shown.lines() or [""]
    lines = [first_line, barred.with_(other=other), *later]
    return Meeting(_lesson("pages.meetings.barred", stage), lines, shown.game)


def _stopped(stage: Stage) -> Meeting | None:
    """The second would have acted, had the first chosen somebody else."""
    shown, control = stage.play([SECOND], [THIRD]), stage.play([FOURTH], [THIRD])
    if not shown or not control or shown.deeds(SECOND) or not control.deeds(SECOND):
        return None
    player = shown.game.players[SECOND]
    idle = message("pages.meetings.did-nothing", role=stage.second.title, player=player)
    return Meeting(_lesson("pages.meetings.stopped", stage), [*shown.lines(), idle], shown.game)


def _moves_first(book: Rulebook, first: Role, second: Role) -> bool:
    return CARD in whole_night(book, first).moves and _comes_first(book, first, second)


def _still_acts(stage: Stage) -> Meeting | None:
    """The second acts as they were dealt, though the first has moved their card."""
    shown = stage.play([SECOND, THIRD], [FIRST, FOURTH])
    if not shown or not shown.deeds(SECOND):
        return None
    moves = (fact for _, fact in shown.deeds(FIRST) if isinstance(fact, Moved))
    if not any(SECOND in move.cards_touched() for move in moves):
        return None
    lines = [*shown.lines(), *_changed_roles(stage, shown.game)]
    return Meeting(_lesson("pages.meetings.still-acts", stage), lines, shown.game)


def _moves_later(book: Rulebook, first: Role, second: Role) -> bool:
    has_moved = set(whole_night(book, first).moves) & set(whole_night(book, second).looks_at)
    return bool(has_moved) and _comes_first(book, second, first) and not second.copies


def _outdated(stage: Stage) -> Meeting | None:
    """What the second saw is no longer so, since the first has moved it."""
    shown = stage.play([THIRD, SECOND], [THIRD])
    if not shown:
        return None
    game, deeds = shown.game, shown.deeds(FIRST, SECOND)
    theirs = [
        each for each in deeds if each.occasion.seat == SECOND or isinstance(each.fact, Moved)
    ]
    stale = [*outdated_lines(game._seating, game._night._replace(log=tuple(theirs)))]
    lesson = _lesson("pages.meetings.outdated", stage)
    return Meeting(lesson, [*shown.lines(), *stale], game) if stale else None


def _may_change_sides(book: Rulebook, first: Role, second: Role) -> bool:
    night = whole_night(book, first)
    changes = CARD in night.changes or night.matches or any(t.makes for t in gifts(book, first))
    are_opposed = bool(book.teams[first.team].evil) != bool(book.teams[second.team].evil)
    return bool(changes) and are_opposed and not (first.copies or second.copies)


def _changes_sides(stage: Stage) -> Meeting | None:
    """One of the two ends on another team than if the first had chosen somebody else."""
    shown, control = stage.play([SECOND, THIRD]), stage.play([FOURTH, THIRD])
    if not shown or not control:
        return None
    teams, otherwise = shown.teams(), control.teams()
    if teams[FIRST] == stage.second.team != otherwise[FIRST]:
        lesson = "pages.meetings.joins"
    elif otherwise[SECOND] == stage.second.team != teams[SECOND]:
        lesson = "pages.meetings.sends"
    else:
        return None
    lines = [*shown.lines(), *_changed_roles(stage, shown.game)]
    return Meeting(_lesson(lesson, stage), lines, shown.game)


def _may_copy(book: Rulebook, first: Role, second: Role) -> bool:
    return first.becomes_a_copy and not second.copies


def _copied(stage: Stage) -> Meeting | None:
    shown = stage.play([SECOND, THIRD])
    if not shown or not (changed := [*_changed_roles(stage, shown.game)]):
        return None
    lines = [*shown.lines(), *changed, prose(copying(stage.book, stage.second, [stage.first]))]
    return Meeting(_lesson("pages.meetings.copies", stage), lines, shown.game)


def _both_count_at_the_vote(book: Rulebook, first: Role, second: Role) -> bool:
    return bool(first.vote) and bool(second.vote or second.wins or second.team == second.id)


def _at_the_vote(stage: Stage) -> Meeting | None:
    """The first kills or saves the second, when the table votes for one of them."""
    shown = stage.play([THIRD], [THIRD], with_evil=True)
    if not shown:
        return None
    use = Use(target=SECOND, by=FIRST, source=stage.first.as_owner)
    for game in map(shown.voted, (FIRST, SECOND)):
        assert game.outcome
        seating, ballot = game._seating, game.outcome._ballot()
        rescues = {each for each in (*ballot.protected, *ballot.spared) if each.target == SECOND}
        if use in ballot.killed:
            lesson = "pages.meetings.kills"
        elif rescues == {use} and ballot.tally[SECOND] > 1:
            lesson = "pages.meetings.saves"
        else:
            continue
        lines: list[Phrase] = [*votes(seating, ballot), *verdict(seating, ballot)]
        return Meeting(_lesson(lesson, stage), lines, game)
    return None


def _changed_roles(stage: Stage, game: Game) -> Iterator[Message]:
    ballot, book = game._seating.plan.ballot(game._night.table), stage.book
    for player, role, team in zip(game.players, ballot.roles, ballot.teams, strict=True):
        if role != game.dealt[player]:
            ends = message("pages.meetings.ends-as", player=player, role=book.roles[role].noun)
            yield ends.with_(team=book.teams[team].noun)


class Way(NamedTuple):
    """A way to meet. A role is shown with at `most` so many of a box: the rest are alike."""

    is_likely: Callable[[Rulebook, Role, Role], bool]
    show: Callable[[Stage], Meeting | None]
    most: int


_WAYS = (
    Way(_may_hinder, _barred, most=4),
    Way(_may_hinder, _stopped, most=3),
    Way(_may_copy, _copied, most=4),
    Way(_may_change_sides, _changes_sides, most=1),
    Way(_moves_first, _still_acts, most=2),
    Way(_moves_later, _outdated, most=1),
    Way(_both_count_at_the_vote, _at_the_vote, most=3),
)


def meetings(rules: Rules) -> dict[Pair, list[Meeting]]:
    """Those of two roles from one box, or of one from the first box and one from any."""
    by_box, first = boxes(rules._book), first_box(rules._book)
    found: dict[Pair, list[Meeting]] = {}
    for box, roles in by_box.items():
        partners = [by_box[name] for name in by_box if name == box or first in (box, name)]
        for role, way, others in product(roles, _WAYS, partners):
            for other, meeting in islice(_tried(rules, way, role, others), way.most):
                found.setdefault((role, other), []).append(meeting)
    return found


def _tried(
    rules: Rules, way: Way, role: Role, others: list[Role]
) -> Iterator[tuple[Role, Meeting]]:
    likely = (
        each for each in others if each is not role and way.is_likely(rules._book, role, each)
    )
    for other in islice(likely, _MOST_TRIES):
        if meeting := way.show(Stage(rules, role, other)):
            yield other, meeting
