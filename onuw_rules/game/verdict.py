"""Why a vote went as it did, as messages."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import TeamId
from onuw_rules.engine.places import Seat, has, members
from onuw_rules.engine.powers import Line, Use
from onuw_rules.engine.vote import Ballot
from onuw_rules.game.seating import Seating
from onuw_rules.language.conditions import Condition, Settled, VoteCondition
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.text import Message, Phrase, all_of, message

_OVERRULED = {
    Moment.WINS: "verdict.made-to-win",
    Moment.LOSSES: "verdict.made-to-lose",
    Moment.REVERSALS: "verdict.reversed",
    Moment.BARS: "verdict.barred",
}


class _Side(NamedTuple):
    lost: bool
    team: TeamId
    reason: Phrase


def verdict(seating: Seating, ballot: Ballot) -> list[Message]:
    """A line for each situation, protection and death, and for each side."""
    parts = (changes_of_side, situations, rescues, deaths, _sides)
    return [line for part in parts for line in part(seating, ballot)]


def votes(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    def voters_for(target: Seat | None) -> list[Seat]:
        return [voter for voter, vote in enumerate(ballot.votes) if vote == target]

    for seat, tally in sorted(enumerate(ballot.tally), key=lambda each: -each[1]):
        if voters := voters_for(seat):
            if tally == len(voters):
                voted = "story.voted"
            elif ballot.redirected or ballot.added:
                voted = "story.voted-and-counted"
            else:
                voted = "story.voted-with-weight"
            who, whom = seating.called(voters), seating.shown[seat]
            yield message(voted, voters=who, player=whom, tally=tally)
    if silent := voters_for(None):
        yield message("story.did-not-vote", players=seating.called(silent))


def changes_of_side(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    for use in ballot.disarmed.values():
        yield _about(seating, "verdict.disarmed", use)
    for use, role in ballot.turned:
        yield _about(seating, "verdict.turned", use).with_(role=seating.book.roles[role].noun)


def situations(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    for situation in ballot.situations:
        yield message("verdict.situation", it=seating.book.situations[situation].noun)


def rescues(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    """What became of the votes, and who was saved from them."""
    for voter, use in ballot.redirected.items():
        yield _about(seating, "verdict.redirected", use).with_(voter=seating.shown[voter])
    for use, extra in ballot.added:
        added = "verdict.added" if extra > 0 else "verdict.took-away"
        yield _about(seating, added, use).with_(number=abs(extra))
    for use in dict.fromkeys(ballot.protected):
        if ballot.tally[use.target]:
            protected = "verdict.protected" if use.by == use.target else "verdict.protected-by"
            yield _about(seating, protected, use)
    for use in ballot.spared:
        spared = "verdict.spared" if use.by == use.target else "verdict.spared-by"
        yield _about(seating, spared, use)


def deaths(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    killed = [use.target for use in ballot.killed]
    voted_out = (seat for seat in members(ballot.dead) if seat not in killed)
    in_turn = [*sorted(voted_out, key=lambda seat: -ballot.tally[seat]), *killed]
    told = [cause_of_death(seating, ballot, seat) for seat in in_turn]
    yield from told or [message("verdict.nobody-died")]


def _sides(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    """A line for each set of players who share a result, a team and a reason. Winners first."""
    sides: dict[_Side, list[str]] = {}
    for seat, reason in enumerate(reasons(seating, ballot)):
        side = _Side(not has(ballot.winners, seat), ballot.teams[seat], reason)
        sides.setdefault(side, []).append(seating.shown[seat])
    for side in sorted(sides, key=attrgetter("lost", "team")):
        result = "verdict.lost" if side.lost else "verdict.won"
        team = seating.book.teams[side.team].title
        yield message(result, players=all_of(sides[side]), team=team, reason=side.reason)


def cause_of_death(seating: Seating, ballot: Ballot, seat: Seat) -> Message:
    if use := ballot.killer_of(seat):
        return _about(seating, "verdict.killed" if use.by == seat else "verdict.killed-by", use)
    return message("verdict.voted-out", player=seating.shown[seat], number=ballot.tally[seat])


def reasons(seating: Seating, ballot: Ballot) -> list[Phrase]:
    """Why each player won or lost."""
    wording = VoteWording(seating.book, past=True)
    found = (_reason(seating, wording, ballot, seat) for seat in range(seating.plan.seats))
    return [message("verdict.because", reason=reason) for reason in found]


def _reason(seating: Seating, wording: VoteWording, ballot: Ballot, seat: Seat) -> Phrase:
    if has(ballot.undecidable, seat):
        return message("verdict.undecidable")
    if seat in ballot.overruled:
        moment, use = ballot.overruled[seat]
        return _about(seating, _OVERRULED[moment], use)
    line = ballot.deciding(seat)
    if line is None:
        return message("verdict.no-way-to-win")
    facts = (condition.describe(wording, holds) for condition, holds in findings(ballot, line))
    reason = all_of(dict.fromkeys(facts))
    if line.token:
        return message(
            "verdict.with-token", token=wording.glossary.tokens[line.token], reason=reason
        )
    return reason


def findings(ballot: Ballot, line: Line) -> Iterator[tuple[VoteCondition, bool]]:
    """The simple conditions that settled the line just asked for, each with whether it held."""
    for condition in _decisive(line):
        for ground, holds in condition.grounds(ballot):
            yield ground.narrowed(ballot), holds


def _decisive(line: Line) -> list[VoteCondition]:
    """What the deck rules out goes unsaid, unless that is the whole reason."""
    when, needs, stated = line.when, line.needs, line.stated
    assert isinstance(needs, Condition) and isinstance(stated, Condition)
    left = [] if isinstance(needs, Settled) else [needs]
    # A line that says "always" or "never" has its reason in when it applies.
    if isinstance(when, Condition) and any(isinstance(p, Settled) for p in stated.simple_parts()):
        return [when, *left]
    return left or [stated]


def _about(seating: Seating, id_: str, use: Use) -> Message:
    source, players = seating.book.waker(use.source), seating.shown
    return message(
        id_, player=players[use.target], by=players[use.by], source=source.noun, name=source.title
    )
