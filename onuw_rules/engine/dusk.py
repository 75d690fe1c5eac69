"""How every night of one plan starts."""

from collections import Counter
from functools import lru_cache
from math import factorial, prod
from operator import attrgetter

from attrs import evolve

from onuw_rules.engine.menu import menu_for
from onuw_rules.engine.night import Night, Runner
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.schedule import OWN
from onuw_rules.engine.steps import STEPS
from onuw_rules.engine.table import Traces
from onuw_rules.language import syntax
from onuw_rules.language.model import Role

_ORDER = attrgetter("order")
_FEW_DEALS = 5040


class Dusk:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        steps = syntax.walk(step for slot in plan.slots for step in slot.part.steps)
        sleepers = any(isinstance(step, syntax.Sleep) for step in steps)
        self.calm = not (sleepers or plan.has_sights or plan.piles or plan.kept)
        deals = factorial(len(plan.deck)) // prod(map(factorial, Counter(plan.deck).values()))
        self.few_deals = deals <= _FEW_DEALS
        self.begun: dict[tuple[Role, ...], Night] = {}
        seats = range(plan.seats)
        held = [slot.part for slot in plan.slots if not isinstance(slot.part.owner, Role)]
        self.token_turns = [turn for seat in seats for turn in plan.turns(held, seat)]
        self.turns = [
            {role: [*map(self.asked, plan.turns(plan.parts(role), seat))] for role in plan.roles}
            for seat in seats
        ]

    def begin(self, dealt: tuple[Role, ...], traces: Traces) -> Night:
        """The night up to its first prompt. A small deck has few deals, so each is run once."""
        if not self.few_deals or traces is not self.plan.traces:
            return self.runner(dealt, traces).run(())
        night = self.begun.get(dealt)
        if night is None:
            night = self.begun[dealt] = self.runner(dealt, traces).run(())
        return night

    def asked(self, turn: Turn) -> Turn:
        """A turn that opens with a prompt that no night can alter is brought to it only once."""
        slot, first = turn.slot, turn.todo[0]
        in_turn = not self.plan.simultaneous or slot.opens == 0 < slot.call
        if self.calm and in_turn and slot.part.by == OWN and type(first) not in STEPS:
            menu = menu_for(self.plan, first, turn.seat, (), None)
            if menu.asks:
                return evolve(turn, todo=turn.todo[1:], company=1 << turn.seat, menu=menu)
        return turn

    def first_turns(self, dealt: tuple[Role, ...]) -> list[Turn]:
        turns = self.token_turns[:]
        for seat, by_role in enumerate(self.turns):
            turns += by_role[dealt[seat]]
        turns.sort(key=_ORDER)
        return turns

    def runner(self, dealt: tuple[Role, ...], traces: Traces) -> Runner:
        return Runner(self.plan, dealt, self.plan.layout, traces, self.first_turns(dealt))


dusk_of = lru_cache(maxsize=32)(Dusk)
