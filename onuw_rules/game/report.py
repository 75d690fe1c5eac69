"""The referee's report: what each player learnt, where the cards lie, and who won."""

from typing import Any

from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.night import Night
from onuw_rules.engine.places import NOBODY, members, only
from onuw_rules.game.announcements import heard_in
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.seating import Seating
from onuw_rules.game.snapshots import table_data


def report(seating: Seating, night: Night, outcome: Outcome | None) -> dict[str, Any]:
    plan, table, players = seating.plan, night.table, seating.players
    ballot = outcome._ballot() if outcome else plan.ballot(table)
    lying = table_data(seating, table)
    cards = lying["cards"]
    learnt = _by_witness(seating, night)
    saw, saw_tokens = learnt.pop("saw", {}), learnt.pop("saw-tokens", {})
    result: dict[str, Any] = {
        "final": {player: cards[player] for player in players},
        "centre": [cards[place] for place in plan.centre],
        "teams": dict(zip(players, ballot.teams, strict=True)),
        "saw": saw,
        "met": _met(seating, night),
    }
    result |= sorted(learnt.items())
    if plan.aside:
        result["aside"] = {place: cards[place] for place in plan.aside}
    if announced := heard_in(seating, night.log):
        result["announced"] = announced
    if plan.families:
        result["tokens"] = lying["tokens"]
        result["saw-tokens"] = saw_tokens
    if table.traces.face_up:
        result["face-up"] = lying["face-up"]
    if outcome:
        result |= {"dead": list(outcome.dead), "winners": list(outcome.winners)}
    return result


def _by_witness(seating: Seating, night: Night) -> dict[str, dict[str, list[object]]]:
    """For each key of the report that lists what players learnt, each player's list."""
    found: dict[str, dict[str, list[object]]] = {}
    for occasion, fact in night.log:
        for seat in members(occasion.witnesses):
            if reported := fact.reported(seating.places, occasion.seat, seat):
                lists = found.setdefault(reported.key, {})
                lists.setdefault(seating.players[seat], []).append(reported.item)
    return found


def _met(seating: Seating, night: Night) -> dict[str, list[str]]:
    met = [NOBODY] * seating.plan.seats
    for occasion, fact in night.log:
        if isinstance(fact, Met):
            for seat in members(occasion.witnesses):
                met[seat] |= fact.found & ~only(seat)
    by_player = zip(seating.players, met, strict=True)
    return {player: seating.named(members(found)) for player, found in by_player if found}
