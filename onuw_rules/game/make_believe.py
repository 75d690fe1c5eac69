"""One player's night, run as they say that it went.

The steps of the role are the real ones. Whatever they would have read off the table is asked of
the player, and what everybody saw and heard is taken from the real game.
"""

from attrs import evolve

from onuw_rules.engine.actor import CardFact, F
from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.effects import combined
from onuw_rules.engine.facts import Clue, Fact, Word
from onuw_rules.engine.instruction import Lot, Menu
from onuw_rules.engine.instructions.narrating import Instructed, Replied
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.night import BY_SLOT, Night, Runner
from onuw_rules.engine.pieces import FamilyId, RoleId
from onuw_rules.engine.places import NARRATOR, NOBODY, Card, Place, Seats, first, has
from onuw_rules.engine.plan import Plan, Slot, Takers, Turn
from onuw_rules.engine.table import Table
from onuw_rules.engine.witnessing import witnessed
from onuw_rules.game.claims import Claim, claim_of
from onuw_rules.game.prompts import night_prompt
from onuw_rules.game.recall import Ask, Interview
from onuw_rules.game.view import View


def told_night(view: View, ask: Ask) -> Claim:
    """Only the seat of the view is used, and what is public in it."""
    interview, plan = Interview(view._seating, view._seat, ask), view._seating.plan
    card = interview.card_dealt()
    # A house role may be dealt as another. If the card itself is in the deck, it is meant.
    behind_it = [role for role in plan.deck if plan.roles[role].dealt_as == card]
    role = card if card in behind_it else behind_it[0]
    return _MakeBelieve(view, role, interview).claim(card)


class _MakeBelieve(Runner):
    """A night in which only the player and the narrator take their turns."""

    def __init__(self, view: View, role: RoleId, interview: Interview) -> None:
        self.view, self.interview = view, interview
        self.seating, self.me = view._seating, view._seat
        plan = self.seating.plan
        deck = list(plan.deck)
        deck.insert(self.me, deck.pop(deck.index(role)))
        rousing = [turn for turn in plan.narrator_turns if plan.slots[turn.slot].effects.rouses]
        turns = sorted([*rousing, *plan.first_turns[self.me][role]], key=BY_SLOT)
        table = Table((*deck, *plan.brought), plan.layout, plan.traces)
        super().__init__(plan, Night(table, tuple(turns)))
        heard = [fact for _, fact in view._night]
        self.instructions = [
            (fact.source.id, fact.words) for fact in heard if type(fact) is Instructed
        ]
        self.replies = {fact.source.id: fact.reply for fact in heard if type(fact) is Replied}
        self.drawn_aloud = [
            fact.words for fact in heard if type(fact) is Rolled and fact.is_said_aloud
        ]
        self.faces: dict[Card, RoleId] = {}  # What the player says that each card showed.
        self.company: Seats = NOBODY  # Those whom they last met.
        self.answers: list[Word] = []
        self.is_whole = True
        self.next_turn: Turn | None = None

    def claim(self, card: RoleId) -> Claim:
        while self.turns:
            turn = self.turns[0]
            if isinstance(turn.question, Menu):
                self._choose(turn, turn.question)
            elif turn.question:
                self._draw(turn, turn.question)
            elif self._is_played(turn):
                self._set_the_table(self.plan.slots[turn.slot])
                self.next_turn = turn
                self.run()
            else:
                del self.turns[0]
        self.dawn()
        told = claim_of(self.seating, self.me, card, witnessed(self.log, self.me))
        return evolve(
            told,
            learnt=self.seating.spelled(tuple(self.answers)) or None,
            tapped=self.seating.named(self.interview.taps()) or None,
            told=self.interview.words_told() or None,
            partial=not self.is_whole,
        )

    # The loop.

    def stops_before(self, turn: Turn) -> bool:
        return turn is not self.next_turn

    def _is_played(self, turn: Turn) -> bool:
        slot = self.plan.slots[turn.slot]
        return turn.seat in (self.me, NARRATOR) and slot.takers is not Takers.BY_DAY

    def _set_the_table(self, slot: Slot) -> None:
        """Put in what everybody heard, and the tokens in sight that will not move again."""
        self.traces = self.traces._replace(
            instructions=tuple(self.instructions), replies=tuple(self.replies.items())
        )
        for family, players in self.view.tokens.items():
            if not _may_yet_change(self.plan, family, slot):
                any_token = self.seating.book.families[family].tokens[0]
                seats = map(self.seating.seat, players)
                held = [(seat, self.token(family, seat) or any_token) for seat in seats]
                self.put_tokens(family, held)

    def _choose(self, turn: Turn, menu: Menu) -> None:
        is_of_a_group = self.plan.slots[turn.slot].takers is Takers.GROUP
        if is_of_a_group and self.company & first(self.me):
            # The first of a group chooses, and a claim has only its speaker's choices.
            self.is_whole = False
            del self.turns[0]
        else:
            prompt = night_prompt(self.seating, menu, turn.occasion, 0)
            self.answer(turn, self.interview.ask(prompt))

    def _draw(self, turn: Turn, lot: Lot) -> None:
        """What was heard is kept to, and what only the player would know is asked of them."""
        pairs = zip(lot.moves, lot.chances.weights, strict=True)
        moves = {move.chose.words: move for move, weight in pairs if weight}
        reply = self.replies.get(self.plan.slots[turn.slot].owner.id)
        if lot.pile or lot.is_secret:  # It is drawn unseen, so any will do.
            self.answer(turn, next(iter(moves.values())))
        elif aloud := [words for words in self.drawn_aloud if words in moves]:
            self.drawn_aloud.remove(aloud[0])
            self.answer(turn, moves[aloud[0]])
        elif reply and (reply.word,) in moves:
            self.answer(turn, moves[reply.word,])
        elif turn.seat == self.me:
            self.answer(turn, moves[self.interview.drawn(moves)])
        else:
            del self.turns[0]

    # What the steps would read off the table.

    def notice(self) -> None:
        """What lies in plain sight is nobody's claim."""

    def unusual_face(self, place: Place, truly: bool = False) -> RoleId | None:
        return self.faces.get(self.layout[place])

    def show(self, place: Place, fact: CardFact) -> None:
        if fact is Saw and has(self.occasion.witnesses, self.me):
            self.faces[self.layout[place]] = self.interview.card_seen(place)
        super().show(place, fact)

    def find_out(self, fact: F) -> F:
        if isinstance(fact, Met) and has(self.occasion.witnesses, self.me):
            self.company = self.interview.players_met(fact)
            fact = evolve(fact, found=self.company)
        return super().find_out(fact)

    def record(self, fact: Fact, witnesses: Seats | None = None) -> None:
        is_witnessed = has(self.occasion.witnesses if witnesses is None else witnesses, self.me)
        if is_witnessed and isinstance(fact, SawToken):
            fact = evolve(fact, token=self.interview.token_seen(fact.place, fact.family))
            self.put_tokens(fact.family, [(fact.place, fact.token)])
        elif is_witnessed and self._is_an_answer(fact):
            self.answers += self.interview.answer(fact)
        super().record(fact, witnesses)

    def _is_an_answer(self, fact: Fact) -> bool:
        return fact.clue is Clue.LEARNT and bool(fact.claimed(self.occasion.seat, self.me))


def _may_yet_change(plan: Plan, family: FamilyId, now: Slot) -> bool:
    """Whether a token of the family may be given or moved in this slot, or in a later one."""
    to_come = plan.slots[now.index : plan.night_slots]
    copied = [acted for slot in to_come for acted in plan.acted_at_once(slot)]
    effects = combined(slot.effects for slot in (*to_come, *copied))
    given = [plan.tokens[token].family for token in effects.gives]
    drawn = [plan.pile_families[pile] for pile in effects.draws]
    return family in (*given, *drawn, *effects.moves)
