"""The night's one loop. It takes turn after turn, until it needs a choice or a draw.

Whoever drives it writes

    while turn := runner.run():
        runner.answer(turn, one_of(turn.question.moves))

and play, simulation, deduction and the adapters differ only in how they pick that move.
"""

from bisect import insort
from operator import attrgetter, getitem
from typing import NamedTuple

from onuw_rules.engine.actor import Actor
from onuw_rules.engine.facts import Entry, Occasion, Shown
from onuw_rules.engine.instruction import DONE, Instructions, Lot, Menu, Move, Rousing, TakenUp
from onuw_rules.engine.instructions.choices import Choice, menu_of
from onuw_rules.engine.instructions.news import proclaim
from onuw_rules.engine.pieces import Acting, RoleId
from onuw_rules.engine.places import Seat, has, members, only
from onuw_rules.engine.plan import Plan, Slot, Takers, Turn
from onuw_rules.engine.table import Table

BY_SLOT = attrgetter("slot")
IN_ORDER = attrgetter("slot", "seat")


class Night(NamedTuple):
    """The table, the turns still to come, and all that has happened. No turns means dawn."""

    table: Table
    turns: tuple[Turn, ...]
    log: tuple[Entry, ...] = ()
    call: int = 0  # The call that it has come to, if players are asked ahead.
    answered: tuple[Seat, ...] = ()  # A seat for each choice made, while the night lasts.
    by_day: tuple[Turn, ...] = ()  # Those that wait, side by side, once it is dawn.

    def waiting(self, seat: Seat) -> Turn:
        """The first turn in which a player has a question."""
        for turn in self.turns or self.by_day:
            if turn.seat == seat and turn.question:
                return turn
        raise LookupError(seat)


def nightfall(plan: Plan, table: Table) -> Night:
    """The night before anyone has woken."""
    turns = [*plan.narrator_turns]
    for own in map(getitem, plan.first_turns, table.dealt):
        turns += own
    turns.sort(key=BY_SLOT)  # Within a slot, they stay in seat order.
    return Night(table, tuple(turns))


class Runner(Actor):
    """A night being run. With `ask_ahead`, players choose before their slots, where they can."""

    __slots__ = ("answered", "ask_ahead", "call", "plan", "table", "turns")

    def __init__(self, plan: Plan, night: Night, ask_ahead: bool = False) -> None:
        self.setup = self.plan = plan
        self.ask_ahead = ask_ahead
        table, turns, log, self.call, self.answered, _ = night
        self.table, self.turns, self.log = table, [*turns], [*log]
        self.dealt, self.layout, self.traces = table.dealt, table.layout, table.traces

    def freeze(self) -> Night:
        table = self.table
        if self.layout is not table.layout or self.traces is not table.traces:
            table = Table(self.dealt, self.layout, self.traces)
        return Night(table, tuple(self.turns), tuple(self.log), self.call, self.answered)

    def run(self) -> Turn | None:
        """Go on until some turn has a question, and give that turn. None if no turn is left."""
        turns = self.turns
        while turns:
            if self.stops_before(turns[0]):
                break
            if self.ask_ahead and (waiting := self._reach_the_next_call()):
                return waiting
            turn = turns[0]
            if turn.question:
                return turn
            del turns[0]
            self._take(turn, turn.move)
        return None

    def answer(self, turn: Turn, move: Move) -> None:
        """Answer a waiting turn's question with one of its moves."""
        if type(turn.question) is Menu:
            occasion = self._now(turn.occasion) if self.ask_ahead else turn.occasion
            self.log.append(Entry(occasion, move.chose))
            self.answered += (turn.seat,)
        if self.ask_ahead and not self._is_due(turn):
            self.turns[self.turns.index(turn)] = turn._replace(question=None, move=move)
        else:
            self.turns.remove(turn)
            self._take(turn, move)

    def leave_out(self, turn: Turn) -> None:
        """Go on without an answer to a waiting turn. Half an instruction is not announced."""
        self.turns.remove(turn)
        if self.plan.slots[turn.slot].takers is not Takers.OPENING:
            self._take(turn, None)

    def stops_before(self, turn: Turn) -> bool:
        """For a driver that wants only part of a night."""
        return False

    def dawn(self) -> None:
        """Everyone sees the table and the tokens that cannot be hidden, and hears any news."""
        plan = self.plan
        self.answered = ()
        if plan.has_sights or plan.families or self.traces.announcements:
            self.occasion = Occasion(plan.night_slots, None, None, plan.calls, plan.everyone)
            self.notice()
            for seat, token in self.traces.held(plan.shown_at_dawn):
                self.record(Shown(seat, token))
            if self.traces.announcements:
                proclaim(self)

    def _take(self, turn: Turn, move: Move | None) -> None:
        """Take a turn until it ends. If it has to wait, it goes to the front of the queue."""
        if not self._open_eyes(turn):
            return
        todo = move.begin(self) + turn.todo if move else turn.todo
        while todo:
            following, todo = todo[0].run(self), todo[1:]
            if following is DONE:
                continue
            if isinstance(following, tuple):
                todo = following + todo
                continue
            if isinstance(following, TakenUp):
                self.turns.insert(0, self._paused(todo))
                self._take_up(following)
            elif isinstance(following, Rousing):
                self.turns.insert(0, self._paused(todo))
                self._rouse(following)
            else:
                self.turns.insert(0, self._paused(todo, question=following))
            return

    def _paused(self, todo: Instructions, question: Menu | Lot | None = None) -> Turn:
        """The rest of the turn that is being taken."""
        now, awake = self.occasion, True
        return Turn(now.slot, self.seat, now, todo, awake, self.names, self.seen, question)

    def _now(self, occasion: Occasion) -> Occasion:
        """The occasion, in the call that the night has come to."""
        return occasion if occasion.call == self.call else occasion._replace(call=self.call)

    def _open_eyes(self, turn: Turn) -> bool:
        """Hand the table to the player whose turn it is. False if they have no part in it."""
        self.seat, self.names, self.seen = turn.seat, turn.names, turn.seen
        self.occasion = self._now(turn.occasion) if self.ask_ahead else turn.occasion
        if turn.awake:
            return True
        slot, traces = self.plan.slots[turn.slot], self.traces
        if traces.mirages:
            self.forget_mirages()
        if slot.takers is Takers.BY_DAY:
            return self._holds_the_card(slot.owner.id)
        if traces.asleep and has(traces.asleep, turn.seat) and not slot.at_dawn:
            return False
        if slot.owner.kind != "role" and not self._holds(slot):
            return False
        if slot.takers is Takers.GROUP:
            self._gather(slot)
        if self.plan.has_sights:
            self.notice()
        if self.plan.watches_waking and slot.owner.kind == "role":
            self.note_waking(only(turn.seat))
        return True

    def _holds(self, slot: Slot) -> bool:
        """Whether the player holds the slot's token. If not, the next who does goes next."""
        kind, wanted = slot.owner
        if kind == "family":
            return self.token(wanted, self.seat) is not None
        held, turns = self.tokens(self.plan.tokens[wanted].family), self.turns
        if held[self.seat] == wanted:
            return True
        while turns and turns[0].slot == slot.index:  # It saves opening each one's eyes.
            if turns[0].awake or held[turns[0].seat] == wanted:
                break
            del turns[0]
        return False

    def _holds_the_card(self, role: RoleId) -> bool:
        """Whether the card in front of the player is that role, or has become it."""
        card = self.layout[self.seat]
        if became := dict(self.traces.became).get(card):
            return became == role
        return self.is_printed(card, role)

    def _gather(self, slot: Slot) -> None:
        """The others of a group watch the first of them, in place of taking turns of their own."""
        company = only(self.seat)
        while self.turns and self.turns[0].slot == slot.index:
            company |= only(self.turns.pop(0).seat) & ~self.traces.asleep
        self.occasion = self.occasion._replace(witnesses=company)

    def _take_up(self, taken: TakenUp) -> None:
        """Queue the turns that a copier has gained."""
        now, seat = self.plan.slots[self.occasion.slot], self.seat
        copying = self.plan.copying.get((now.index, taken))
        if copying is None:
            return
        if taken.acting is not Acting.ON_THE_SPOT:
            self.traces = self.traces._replace(acting=(*self.traces.acting, (seat, taken.role)))
        for slot in copying.later:
            if (slot.index, seat) not in map(IN_ORDER, self.turns):
                insort(self.turns, slot.turn(seat), key=IN_ORDER)
        self.turns[:0] = [now.turn(seat, acting=slot) for slot in copying.at_once]

    def _rouse(self, rousing: Rousing) -> None:
        """Queue a turn for each of some players, in seat order."""
        for seat in reversed(members(rousing.seats)):
            alone = self.occasion._replace(seat=seat, witnesses=only(seat))
            self.turns.insert(0, Turn(alone.slot, seat, alone, rousing.instructions, awake=True))

    # Asking ahead.

    def _is_due(self, turn: Turn) -> bool:
        """Whether the night has come to the call in which the turn may touch the table."""
        return self.plan.slots[turn.slot].resolved_in <= self.call

    def _reach_the_next_call(self) -> Turn | None:
        """Go on to the call in which the next turn is due, unless somebody is asked on the way."""
        turns = self.turns
        while not self._is_due(turns[0]) or isinstance(turns[0].question, Menu):
            for index, turn in enumerate(turns):
                opens = self.plan.slots[turn.slot].asked_in <= self.call
                if opens and not self._is_due(turn) and not turn.awake:
                    turns[index] = self._foresee(turn)
            if waiting := next((turn for turn in turns if turn.question), None):
                return waiting
            self.call += 1
        return None

    def _foresee(self, turn: Turn) -> Turn:
        """Take a turn as far as its first prompt, but never so far as to touch the table."""
        todo = turn.todo if self._open_eyes(turn) else ()
        while todo:
            instruction, rest = todo[0], todo[1:]
            if instruction.is_timeless():
                following = instruction.run(self)
                assert isinstance(following, tuple)
                todo = following + rest
                continue
            if not isinstance(instruction, Choice):
                break
            menu = menu_of(instruction, self.reach(instruction.names))
            if menu.asks:
                return self._paused(rest, menu)
            if menu.moves:  # Its one move is made unasked, when the turn is due.
                break
            todo = rest
        return self._paused(todo)
