"""The working state of a night, as the player who is awake acts on it.

It is scratch: made from frozen values at the start of one transition and dropped at its end.
"""

from typing import Any

from attrs import evolve

from onuw_rules.engine.menu import Names, Reach
from onuw_rules.engine.plan import Plan, Turn
from onuw_rules.engine.schedule import Slot
from onuw_rules.engine.table import Fact, Sight, Traces, bits_of, members, new_fact
from onuw_rules.language.model import Role, Token, Waker
from onuw_rules.language.syntax import Term


class Actor:
    __slots__ = (
        *("call", "dealt", "layout", "log", "plan", "traces", "turns"),
        *("company", "names", "owner", "seat", "seen", "slot"),
    )
    plan: Plan
    dealt: tuple[Role, ...]
    layout: tuple[int, ...]
    traces: Traces
    turns: list[Turn]
    log: list[Fact]
    call: int
    # The turn being taken.
    slot: Slot
    seat: int
    owner: Waker
    company: int
    names: Names
    seen: int

    def among(self, roles: frozenset[Role], cards: int) -> int:
        """Those of the cards that are printed with one of the roles.

        Every step reads cards through this alone, so deduction can put off dealing them.
        """
        dealt, found = self.dealt, 0
        for card in members(cards):
            if dealt[card] in roles:
                found |= 1 << card
        return found

    def draw(self, pile: tuple[Token, ...]) -> int:
        """Which token of a pile comes next."""
        return 0

    def face(self, place: int) -> Role:
        """The role that a viewer takes the card at a place for."""
        card = 1 << self.layout[place]
        return self.plan.book.face(
            next(r for r in self.plan.roles if self.among(frozenset({r}), card))
        )

    def looks_like(self, place: int, words: tuple[str, ...] | frozenset[str]) -> bool:
        return bool(self.among(self.plan.looking_like(words), 1 << self.layout[place]))

    def record(self, kind: str, *details: Any, witnesses: int | None = None) -> None:
        seen_by = self.company if witnesses is None else witnesses
        fact = (kind, self.call, self.slot.index, self.seat, self.owner, seen_by, details)
        self.log.append(new_fact(Fact, fact))

    def leave(self, **traces: Any) -> None:
        self.traces = evolve(self.traces, **traces)

    def did(self, relation: str, word: str, seats: int) -> None:
        """Note who did or underwent something, if a role in the deck will ask."""
        if (word, relation) in self.plan.watched:
            deeds, term = dict(self.traces.deeds), Term(word, relation)
            deeds[term] = deeds.get(term, 0) | seats
            self.leave(deeds=tuple(sorted(deeds.items())))

    def bind(self, name: str, places: int) -> None:
        others = [each for each in self.names if each[0] != name] if self.names else ()
        self.names = (*others, (name, places))
        if name in self.plan.kept:
            kept = [n for n in self.traces.names if n[1] != name or not self.company >> n[0] & 1]
            kept += [(seat, name, places) for seat in members(self.company)]
            self.leave(names=tuple(sorted(kept)))

    def reach(self) -> Reach:
        return Reach(self.plan, self.seat, dict(self.names), self.sight())

    def sight(self) -> Sight | None:
        if not self.plan.has_sights and not self.traces.piles:
            return None
        traces = self.traces
        held = tuple(
            0 if family.starts_as else bits_of(tuple(s for s, token in enumerate(row) if token))
            for family, row in zip(self.plan.families, traces.tokens, strict=True)
        )
        face_up = tuple(sorted((self.layout.index(card), card) for card in members(traces.face_up)))
        return Sight(held, face_up, tuple(map(bool, traces.piles)))

    def token(self, family: str, seat: int) -> Token | None:
        return self.traces.tokens[self.plan.family_index[family]][seat]

    def place_token(self, family: str, seat: int, token: Token | None) -> None:
        rows = list(self.traces.tokens)
        row = rows[index := self.plan.family_index[family]]
        rows[index] = (*row[:seat], token, *row[seat + 1 :])
        self.leave(tokens=tuple(rows))
