"""Why a vote went as it did, as data. `verdict.py` tells the same in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from onuw_rules.engine.pieces import TeamId
from onuw_rules.engine.places import Seat, has, members
from onuw_rules.engine.powers import Line
from onuw_rules.engine.setup import made_roles
from onuw_rules.engine.vote import Ballot
from onuw_rules.game.seating import Seating
from onuw_rules.game.verdict import findings
from onuw_rules.language.outline import as_written

if TYPE_CHECKING:
    from onuw_rules.types import ChangeDict, FindingDict, GroundsDict, ProtectionDict


def winning_teams(ballot: Ballot) -> Iterator[TeamId]:
    """One player's win by a token, or by being overruled, is not their team's."""

    def wins_for_the_team(seat: Seat) -> bool:
        line = ballot.deciding(seat)
        return has(ballot.goal_met, seat) and line is not None and not line.token

    for team, seats in ballot.seats_by_team.items():
        winners = seats & ballot.winners
        if winners == seats or any(map(wins_for_the_team, members(winners))):
            yield team


def protections(seating: Seating, ballot: Ballot, seat: Seat) -> Iterator[ProtectionDict]:
    for target, by, source in dict.fromkeys(ballot.protected):
        if target == seat:
            yield {"kind": "protected", "by": seating.players[by], "source": source.id}
    for target, by, source in ballot.spared:
        if target == seat:
            yield {"kind": "spared", "by": seating.players[by], "source": source.id}


def changes(seating: Seating, ballot: Ballot, seat: Seat) -> Iterator[ChangeDict]:
    """The steps from the card that a player was dealt to the role that they ended as."""
    table = ballot.table
    card, printed = table.layout[seat], table.printed(seat)
    if card != seat:
        yield {"kind": "moved", "role": printed, "source": seating.places[card]}
    for changed, role in table.traces.became + table.traces.overlaid:
        if changed == card:
            yield {"kind": "became", "role": role, "source": printed}
    for made in made_roles(ballot.setup, ballot.holders):
        if made.seat == seat:
            yield {"kind": "token", "role": made.role, "source": made.token}
    for use, role in ballot.turned:
        if use.target == seat:
            yield {"kind": "vote", "role": role, "source": use.source.id}


def grounds(seating: Seating, ballot: Ballot, seat: Seat) -> GroundsDict:
    if has(ballot.undecidable, seat):
        return {"kind": "undecidable", "source": None, "by": None, "findings": []}
    if seat in ballot.overruled:
        _, use = ballot.overruled[seat]
        by = seating.players[use.by]
        return {"kind": "overruled", "source": use.source.id, "by": by, "findings": []}
    if line := ballot.deciding(seat):
        return _by_goal(ballot, seat, line)
    return {"kind": "no-goal", "source": None, "by": None, "findings": []}


def _by_goal(ballot: Ballot, seat: Seat, line: Line) -> GroundsDict:
    found: list[FindingDict] = []
    for condition, holds in findings(ballot, line):
        finding: FindingDict = {"condition": as_written(condition), "holds": holds}
        if finding not in found:
            found.append(finding)
    rules, role = ballot.rules, ballot.roles[seat]
    for situation in rules.situations:
        if line in situation.goal:
            return {"kind": "situation", "source": situation.id, "by": None, "findings": found}
    if line.token:
        return {"kind": "token", "source": line.token, "by": None, "findings": found}
    if role in rules.role_goals and line in rules.role_goals[role].lines:
        return {"kind": "role", "source": role, "by": None, "findings": found}
    return {"kind": "team", "source": ballot.teams[seat], "by": None, "findings": found}
