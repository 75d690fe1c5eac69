"""How a bot votes: for the result that, if the table agreed to it, would most often be a win."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from attrs import evolve

from onuw_rules.analysis.lying import honest_team
from onuw_rules.deduction.answers import question
from onuw_rules.deduction.budget import Effort
from onuw_rules.deduction.findings import worlds
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.engine.places import has
from onuw_rules.engine.powers import Votes, at_random
from onuw_rules.engine.table import Table
from onuw_rules.game.claims import Claim
from onuw_rules.game.view import View

_EFFORT = Effort(stories=2000, search=3000, sample=12_000, leniency=0.02)
_WORLDS = 60
_BLUFF = 0.02  # So that one villager's tall story does not make all the rest impossible.


def vote(view: View, claims: Mapping[str, Claim], random: Random) -> tuple[str]:
    plan, me = view._seating.plan, view._seat
    seats = range(plan.seats)
    tables, decide = _imagine(view, claims, random), at_random(random.random)
    # Everyone votes for one player, who votes back at the bot.
    proposals: list[Votes] = [
        tuple(me if voter == target else target for voter in seats)
        for target in seats
        if target != me
    ]
    proposals.append(tuple((voter + 1) % plan.seats for voter in seats))  # Nobody dies.

    def wins(votes: Votes) -> int:
        return sum(
            times
            for table, times in tables.items()
            if has(plan.ballot(table, votes, decide).winners, me)
        )

    target = max(proposals, key=wins)[me]
    assert target is not None  # No proposal has anybody abstain.
    return (view.players[target],)


def _imagine(view: View, claims: Mapping[str, Claim], random: Random) -> Counter[Table]:
    """Draw some tables as they may be at dawn, given what the bot has seen and heard."""
    seating, trust = view._seating, honest_team(view._seating.book)
    others = {p: evolve(claim, certain=False) for p, claim in claims.items() if p != view.player}
    # If no guess fits even what the bot saw, it tries again without what was said.
    for heard in (others, {}):
        asked = question(seating, heard, trust, bluff=_BLUFF, announced=view.announced)
        if found := worlds(Inquiry(asked, view, _EFFORT, random), _WORLDS, to_dawn=True):
            break
    return Counter(world.table for world in found)
