"""One night played by lot, for when there are too many to search.

The deal and the choices lean towards what the witnesses say, and the night's weight undoes the
lean. So guesses weigh, on average, what all the leaves of the search do.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from operator import mul
from random import Random
from typing import NamedTuple

from onuw_rules.deduction.roles import RoleIndex
from onuw_rules.deduction.sampled.dealer import Dealer
from onuw_rules.deduction.sampled.gains import gains, is_a_card_amiss, moving_labels
from onuw_rules.deduction.sampled.hunches import Hunches, Labels
from onuw_rules.deduction.sampled.leanings import Cues, Leanings, Lottery
from onuw_rules.deduction.sampled.repeated_looks import repeated_looks_in
from onuw_rules.deduction.witnesses.evidence import Evidence
from onuw_rules.deduction.witnesses.hints import Hint
from onuw_rules.engine.facts import Chose, Word, Words
from onuw_rules.engine.instruction import Instruction, Lot, Menu, Move
from onuw_rules.engine.night import BY_SLOT, Night, Runner
from onuw_rules.engine.places import Seat, Seats
from onuw_rules.engine.plan import Turn
from onuw_rules.engine.table import Table
from onuw_rules.spelling import PASS

# How much likelier an option is made.
_FOR_A_GAIN, _FOR_A_LAST_GAIN = 25.0, 100.0  # After the last, nobody is free to mend a hunch.
_IF_SPOKEN_OF = 25.0
_IF_HEARD = 200.0  # As the reply that was announced.
_IF_NOT_SEEN_TO_ACT = 200.0  # For a pass.
_IF_IT_MAY_MEND = 10.0
_IF_IT_GIVES_A_REASON = 20.0  # To lie, to a player who needs one.
_IF_REVERSED = 0.5  # People mostly tell things in their order.
_IF_UNWANTED = 0.01


class Approach(NamedTuple):
    """How to go about a night, with each repeated look taken in one order."""

    is_reversed: tuple[bool, ...]
    hunches: Hunches
    dealer: Dealer


class Guesser:
    """What the guesses at one body of evidence share."""

    def __init__(self, evidence: Evidence, hints: Sequence[Hint], random: Random) -> None:
        self.evidence, self.hints, self.luck = evidence, hints, random.random
        self.leanings, self.repeated_looks = Leanings(), repeated_looks_in(hints)
        self.first_turns = cache(evidence.first_turns)
        self._approach = cache(self._new_approach)

    def guess(self, to_the_end: bool) -> "Guess | None":
        """Play one night, or return None if its deal comes to a dead end.

        With `to_the_end`, the night goes on after a witness has ruled it out.
        """
        lottery = Lottery(self.leanings, self.luck)
        is_reversed = tuple(
            bool(lottery.draw(_cues_of_the_orders(look.first.seat), [1, _IF_REVERSED]))
            for look in self.repeated_looks
        )
        approach = self._approach(is_reversed)
        roles, chance = approach.dealer.deal(lottery)
        return Guess(self, approach, roles, lottery, chance).play(to_the_end) if chance else None

    def _new_approach(self, is_reversed: tuple[bool, ...]) -> Approach:
        plan, hints = self.evidence.plan, self.hints
        for look in compress(self.repeated_looks, is_reversed):
            hints = look.reversed_in(hints)
        hunches = Hunches(plan, hints)
        rows = [
            tuple(map(mul, row, [lean.get(role, 1.0) for role in plan.printed])) if lean else row
            for row, lean in zip(
                self.evidence.likely_weights(), hunches.leans_of_the_deal(), strict=True
            )
        ]
        return Approach(is_reversed, hunches, Dealer(plan, rows))


class Guess(Runner):
    """`chance` is that of the night in a fair game."""

    def __init__(
        self,
        guesser: Guesser,
        approach: Approach,
        roles: list[RoleIndex],
        lottery: Lottery,
        chance: float,
    ) -> None:
        self.evidence, self.hunches = guesser.evidence, approach.hunches
        self.repeated_looks, self.is_reversed = guesser.repeated_looks, approach.is_reversed
        plan, self.witnesses = self.evidence.plan, self.evidence.witnesses
        dealt = (*[plan.printed[role] for role in roles], *plan.brought)
        turns = [t for seat in range(plan.seats) for t in guesser.first_turns(seat, dealt[seat])]
        turns = sorted(self.evidence.narrator_turns(turns) + turns, key=BY_SLOT)
        super().__init__(plan, Night(Table(dealt, plan.layout, plan.traces), tuple(turns)))
        self.roles, self.lottery, self.chance = roles, lottery, chance
        self.progress = [each.at_nightfall(dealt[each.seat]) for each in self.witnesses]
        self.heard = 0  # How much of the log the witnesses have been told.
        self.may_give_up, self.is_given_up = True, False

    def play(self, to_the_end: bool) -> "Guess":
        self.may_give_up = not to_the_end
        while (turn := self.run()) and turn.question:
            if isinstance(turn.question, Menu):
                self.answer(turn, self._choose(turn, turn.question))
            else:
                self.answer(turn, self._roll(turn, turn.question))
        if not self.is_given_up and self.evidence.end > len(self.plan.slots):
            self.dawn()
        self._hear()
        self.table = Table(self.dealt, self.layout, self.traces)
        return self

    def verdicts(self) -> list[float]:
        """The weight that each witness gives the night."""
        return [self._weight(index, self.evidence.end) for index in range(len(self.witnesses))]

    def has_kept_its_order(self) -> bool:
        """Whether each repeated look came in the order that was drawn for it."""
        as_played = tuple(look.is_reversed_in(self.log) for look in self.repeated_looks)
        return as_played == self.is_reversed

    def stops_before(self, turn: Turn) -> bool:
        if self.heard < len(self.log):
            self._hear()
        return self.is_given_up or turn.slot >= self.evidence.end

    # What no witness would heed is not worked out.

    def notice(self) -> None:
        if self.evidence.heeds_sights:
            super().notice()

    def note_waking(self, seats: Seats) -> None:
        if self.evidence.heeds_news:
            super().note_waking(seats)

    def note_visits(self) -> None:
        if self.evidence.heeds_visits:
            super().note_visits()

    def _weight(self, index: int, slots_done: int) -> float:
        witness = self.witnesses[index]
        return witness.weights(self.progress[index], slots_done)[self.roles[witness.seat]]

    def _hear(self) -> None:
        """Tell the witnesses what is new."""
        listening, progress = self.evidence.listening, self.progress
        for entry in self.log[self.heard :]:
            for index, witness in listening(entry.occasion.witnesses, type(entry.fact)):
                before = progress[index]
                progress[index] = after = witness.hear(before, entry)
                if after.state is None and before.state is not None and self.may_give_up:
                    self.is_given_up |= not self._weight(index, entry.occasion.slot)
        self.heard = len(self.log)

    def _roll(self, turn: Turn, lot: Lot) -> Move:
        """Lean towards the labels or tokens that are expected, and labels that may move a card."""
        owner, wanted = turn.occasion.owner, self.hunches.after[turn.slot]
        likely, otherwise = self.hunches.labels.get(owner, Labels())
        if lot.pile:
            expected = wanted.get(self.plan.pile_families[lot.pile], {})
            likely, otherwise = [expected.get(seat) for seat in lot.moves[0].places], _IF_UNWANTED
        is_amiss = is_a_card_amiss(self, wanted)
        mending = moving_labels(self.plan) if is_amiss else ()
        indices = [index for index, weight in enumerate(lot.chances.weights) if weight]
        cues, leans = [], []
        for index in indices:
            words = lot.moves[index].chose.words
            lean = 1.0 if words[0] in likely else otherwise
            if mending and owner and (owner.id, words[0]) in mending:
                lean *= _IF_IT_MAY_MEND
            cues.append(_cues_of_a_roll(turn.slot, words, is_amiss))
            leans.append(lot.chances.weights[index] * lean)
        index = indices[self.lottery.draw(cues, leans)]
        self.chance *= lot.chances.odds(index)
        return lot.moves[index]

    def _choose(self, turn: Turn, menu: Menu) -> Move:
        """Lean towards the moves that bear out a hunch, or that have a favourite word."""
        self.chance /= len(menu.moves)
        moves = self._as_told(turn, menu) or menu.moves
        if len(moves) == 1:
            return moves[0]
        step, favourites = menu.asked_by, self._favourites(turn)
        for_a_gain = _FOR_A_GAIN if self._is_anyone_free_after(turn) else _FOR_A_LAST_GAIN
        cues: list[Cues] = []
        leans = []
        wanted = self.hunches.after[turn.slot]
        for move, gain in zip(moves, gains(self, wanted, moves), strict=True):
            lean = for_a_gain**gain
            for word in move.chose.words if favourites else ():
                lean *= favourites.get(word, 1.0)
            cues.append(_cues_of_a_move(step, move.chose.words, gain))
            leans.append(lean)
        return moves[self.lottery.draw(cues, leans)]

    def _as_told(self, turn: Turn, menu: Menu) -> Sequence[Move]:
        """The moves that fit what the player says, if that has to be true."""
        for index in self.evidence.by_seat.get(turn.seat, ()):
            witness, progress = self.witnesses[index], self.progress[index]
            if witness.must_hold and progress.state is not None and witness.heeds(Chose):
                return witness.fitting_moves(progress, turn.occasion, menu)
        return ()

    def _favourites(self, turn: Turn) -> dict[Word, float]:
        """Some words that the player is likelier to choose than others."""
        plan, slot = self.plan, self.plan.slots[turn.slot]
        role_at = {place: self.dealt[card] for place, card in enumerate(self.layout)}
        favourites: dict[Word, float] = {}
        for index in self.evidence.by_seat.get(turn.seat, ()):
            witness, progress = self.witnesses[index], self.progress[index]
            if witness.must_hold:
                favourites |= dict.fromkeys(witness.likely_words(progress), _IF_SPOKEN_OF)
            elif witness.trust and not witness.has_reason_to_lie(self.dealt[turn.seat], progress):
                for place, role in role_at.items():
                    if plan.roles[role].team != witness.trust:
                        favourites[place] = _IF_IT_GIVES_A_REASON
        if plan.watched_things and self.hunches.was_idle(turn.seat, slot):
            favourites[PASS] = _IF_NOT_SEEN_TO_ACT
        if slot.effects.replies:
            heard = self.hunches.labels.get(turn.occasion.owner, Labels()).likely
            favourites |= {word: _IF_HEARD for word in heard if word is not None}
        if slot.effects.copies:  # A copier may give a token in place of a giver who was not dealt.
            missing = set(self.hunches.givers).difference(self.dealt[: plan.seats])
            favourites |= {at: _IF_SPOKEN_OF for at, role in role_at.items() if role in missing}
        return favourites

    def _is_anyone_free_after(self, turn: Turn) -> bool:
        """Whether a later turn may move things in a way that no witness has told."""
        for later in self.turns:
            effects = self.plan.slots[later.slot].effects
            is_free = later is not turn and later.seat not in self.hunches.known_movers
            if is_free and (effects.moves or effects.copies):
                return True
        return False


# Lessons keep thousands of lots. Were each to have cues of its own, a third of the time would go
# to the garbage collector.


@lru_cache(maxsize=8192)
def _cues_of_a_move(step: Instruction, words: Words, gain: float) -> Cues:
    return ((step, "gain", gain),) if gain else tuple((step, word) for word in words)


@lru_cache(maxsize=1024)
def _cues_of_a_roll(slot: int, words: Words, is_a_card_amiss: bool) -> Cues:
    return ((slot, words, is_a_card_amiss),)


@cache
def _cues_of_the_orders(seat: Seat) -> Sequence[Cues]:
    return [((seat, order),) for order in ("as told", "reversed")]
