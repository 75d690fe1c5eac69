"""Running the night: turn after turn, until somebody has to choose."""

from collections.abc import Callable

from attrs import evolve, frozen

from onuw_rules.engine.actions import ACTIONS
from onuw_rules.engine.actor import Actor
from onuw_rules.engine.menu import Menu, Move, menu_for
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.schedule import JOINT, is_timeless
from onuw_rules.engine.steps import STEPS
from onuw_rules.engine.table import Fact, Table, Traces, new_fact
from onuw_rules.language.model import DAWN, Family, Role, Token
from onuw_rules.language.syntax import Steps


@frozen
class Night:
    """The table, the turns still to come, and all that has happened. No turns means dawn."""

    table: Table
    turns: tuple[Turn, ...]
    log: tuple[Fact, ...]
    call: int
    answered: tuple[int, ...]  # A seat for each answer given.


def answer(plan: Plan, night: Night, seat: int, move: Move) -> Night:
    """The night after a player who is being asked has chosen."""
    table, turns, call = night.table, [*night.turns], night.call
    index = 0
    while (turn := turns[index]).seat != seat or not turn.menu or turn.move:
        index += 1
    runner = Runner(plan, table.dealt, table.layout, table.traces, turns, call)
    chose = ("chose", call, turn.slot.index, seat, turn.owner, turn.company, (move.words,))
    runner.log = [*night.log, new_fact(Fact, chose)]
    if turn.slot.call > call:
        turns[index] = evolve(turn, move=move)
    else:
        runner.take(turns.pop(index), move)
    return runner.run((*night.answered, seat))


class Runner(Actor):
    """With `choose`, it answers its own prompts, and never has to stop."""

    __slots__ = ("choose",)

    def __init__(
        self,
        plan: Plan,
        dealt: tuple[Role, ...],
        layout: tuple[int, ...],
        traces: Traces,
        turns: list[Turn],
        call: int = 0,
    ) -> None:
        self.plan, self.dealt, self.layout, self.traces = plan, dealt, layout, traces
        self.turns, self.call, self.log = turns, call, []
        self.choose: Callable[[Menu], Move] | None = None

    def run(self, answered: tuple[int, ...]) -> Night:
        turns, simultaneous = self.turns, self.plan.simultaneous
        while turns:
            turn = turns[0]
            if not simultaneous:
                self.call = turn.slot.call
            if turn.slot.call <= self.call and (turn.move or not turn.menu):
                del turns[0]
                self.take(turn, turn.move)
            elif not simultaneous or self.ask_ahead():
                break
            else:
                self.call += 1
        else:
            self.dawn()
        table = Table(self.dealt, self.layout, self.traces)
        return Night(table, tuple(turns), tuple(self.log), self.call, answered)

    def ask_ahead(self) -> bool:
        """Bring to their first prompt the turns that may choose early. Is anyone being asked?"""
        turns = self.turns
        for index, turn in enumerate(turns):
            if turn.slot.opens <= self.call < turn.slot.call and not turn.company:
                turns[index] = self.foresee(turn)
        turns[:] = [turn for turn in turns if turn.todo or turn.menu]
        return any(turn.menu and not turn.move for turn in turns)

    def foresee(self, turn: Turn) -> Turn:
        """Take a turn as far as its first prompt, but never so far as to touch the table."""
        self.slot, self.seat, self.owner = turn.slot, turn.seat, turn.owner
        self.company, self.names, self.seen = 0, (), 0
        todo = turn.todo if self.wake() else ()
        while todo:
            step, rest = todo[0], todo[1:]
            if is_timeless(step):
                todo = STEPS[type(step)](self, step) + rest
            elif type(step) in STEPS:
                break
            elif (menu := menu_for(self.plan, step, turn.seat, self.names, self.sight())).asks:
                return self.paused(turn, rest, menu)
            elif menu.moves:
                break
            else:
                todo = rest
        return self.paused(turn, todo, None)

    def take(self, turn: Turn, move: Move | None) -> None:
        """Take a turn until it ends. If it has to wait, it goes to the front of the queue."""
        plan, todo = self.plan, turn.todo
        self.slot, self.seat, self.owner = turn.slot, turn.seat, turn.owner
        self.company, self.names, self.seen = turn.company, turn.names, turn.seen
        if not turn.company and not self.wake():
            return
        sighted = plan.has_sights or self.traces.piles
        while move or todo:
            if move:
                _, action, places, named, then, _ = move
                move, todo = None, then + todo
                if action:
                    at_once = ACTIONS[type(action)](self, action, places)
                    if action.name:
                        self.bind(action.name, named)
                    if sighted:
                        self.notice()
                    if at_once:
                        self.turns[:0] = [*at_once, self.paused(turn, todo, None)]
                        return
                continue
            step, todo = todo[0], todo[1:]
            if run := STEPS.get(type(step)):
                todo = run(self, step) + todo
                continue
            menu = menu_for(plan, step, turn.seat, self.names, self.sight() if sighted else None)
            if not menu.asks:
                move = menu.moves[0] if menu.moves else None
            elif self.choose:
                move = self.choose(menu)
            else:
                self.turns.insert(0, self.paused(turn, todo, menu))
                return

    def paused(self, turn: Turn, todo: Steps, menu: Menu | None) -> Turn:
        return Turn(
            turn.order,
            turn.slot,
            turn.seat,
            turn.owner,
            todo,
            self.company,
            self.names,
            self.seen,
            menu,
        )

    def wake(self) -> bool:
        """Open the eyes of the player whose turn it is, unless they have no part in it."""
        seat, owner, traces = self.seat, self.owner, self.traces
        if traces.asleep >> seat & 1 and self.slot.wake != DAWN:
            return False
        if type(owner) is not Role:
            held = self.token(owner.family if isinstance(owner, Token) else owner.id, seat)
            if not (held if isinstance(owner, Family) else held is owner):
                return False
        self.company = 1 << seat
        if self.slot.part.by == JOINT:
            while self.turns and self.turns[0].slot is self.slot:
                self.company |= 1 << self.turns.pop(0).seat & ~traces.asleep
        if traces.names:
            self.names = tuple((name, at) for holder, name, at in traces.names if holder == seat)
        if self.plan.has_sights:
            self.notice()
        return True

    def notice(self) -> None:
        sight = self.sight()
        if sight and (any(sight.held) or sight.face_up):
            self.record("noticed", sight)

    def dawn(self) -> None:
        """Everyone sees the table, and the tokens that their holders cannot hide."""
        plan = self.plan
        self.call = plan.calls
        if plan.has_sights or plan.families:
            to_all = (plan.calls, len(plan.slots), -1, None, plan.everyone)
            if (sight := self.sight()) and (any(sight.held) or sight.face_up):
                self.log.append(Fact("noticed", *to_all, (sight,)))
            for seat, token in (each for row in self.traces.tokens for each in enumerate(row)):
                if token and token.manners:
                    self.log.append(Fact("shown", *to_all, (seat, token)))
