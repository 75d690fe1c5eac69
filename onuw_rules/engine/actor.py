"""The table in the hands of the player who is awake. Instructions do all that they do through it.

It is scratch: thawed from frozen values at the start of one transition, and dropped at its end.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from onuw_rules.engine.deeds import WOKE, Deed
from onuw_rules.engine.facts import Entry, Fact, Noticed, Occasion
from onuw_rules.engine.pieces import CARD, FamilyId, Owner, RoleId, TokenId, What
from onuw_rules.engine.places import (
    NARRATOR,
    NOBODY,
    Card,
    Cards,
    Place,
    Places,
    Seat,
    Seats,
    has,
    members,
    only,
    set_of,
)
from onuw_rules.engine.reach import Names, Reach
from onuw_rules.engine.setup import Setup
from onuw_rules.engine.sight import false_face, hidden_truth
from onuw_rules.engine.table import Deal, KeptName, Layout, TokenRow, Traces, moved_on, with_role
from onuw_rules.engine.targets import FACE_UP, GIVEN, HANDLED, VISITED

F = TypeVar("F", bound=Fact)
CardFact = Callable[[Place, RoleId], Fact]


class Actor:
    __slots__ = (
        *("setup", "dealt", "layout", "traces", "log"),
        *("occasion", "seat", "here", "names", "seen"),
    )
    setup: Setup
    dealt: Deal
    layout: Layout
    traces: Traces
    log: list[Entry]
    # The turn that is being taken.
    occasion: Occasion
    seat: Seat
    here: tuple[Place, ...]  # The places that the player is pointing at.
    names: Names
    seen: Places  # Those whose cards they have seen, and not moved since.

    @property
    def owner(self) -> Owner:
        """The role or token whose steps are being taken."""
        assert self.occasion.owner, "dawn takes no steps"
        return self.occasion.owner

    @property
    def is_by_day(self) -> bool:
        return self.setup.is_by_day(self.occasion)

    def is_addled(self) -> bool:
        """Whether the player is shown false cards, and changes none."""
        setup = self.setup
        if not setup.may_addle or self.seat == NARRATOR or self.is_by_day:
            return False
        if any(seat == self.seat for seat, _ in self.traces.held(setup.addling_tokens)):
            return True
        if has(self.traces.acting_as(setup.addled_roles), self.seat):
            return True
        return bool(self.among(setup.addled_roles, only(self.seat)))

    def forget_mirages(self) -> None:
        of_others = (mirage for mirage in self.traces.mirages if mirage.seat != self.seat)
        self.traces = self.traces._replace(mirages=tuple(of_others))

    def record(self, fact: Fact, witnesses: Seats | None = None) -> None:
        """Log a fact. Unless others are given, its witnesses are those who are awake."""
        occasion = self.occasion
        if witnesses is not None:
            occasion = occasion._replace(witnesses=witnesses)
        self.log.append(Entry(occasion, fact))

    def find_out(self, fact: F) -> F:
        """Record a fact that later steps go by, and return it as the player has it."""
        self.record(fact)
        return fact

    # Cards. Only `among` and `printed_on` read `dealt`, so that deduction can put off dealing.

    def among(self, roles: frozenset[RoleId], cards: Cards) -> Cards:
        """Those of the cards that are printed with one of the roles."""
        dealt, found = self.dealt, NOBODY
        for card in members(cards):
            if dealt[card] in roles:
                found |= 1 << card
        return found

    def is_printed(self, card: Card, role: RoleId) -> bool:
        return bool(self.among(frozenset((role,)), only(card)))

    def printed_on(self, card: Card) -> RoleId:
        return self.dealt[card]

    def show(self, place: Place, fact: CardFact) -> None:
        """Let the player see the card at a place, and record that as a `fact`."""
        self.seen |= only(place)
        self.record(fact(place, self.face(place)))

    def notice(self) -> None:
        """Record what lies in plain sight, if anything does."""
        traces = self.traces
        if traces.face_up or any(traces.in_sight):
            faces = [(place, self.face(place)) for place in traces.face_up_places(self.layout)]
            self.record(Noticed(self.tokens_in_sight(), tuple(faces)))

    def looks_like(self, place: Place, words: Iterable[str], truly: bool = False) -> bool:
        """Whether a viewer takes the card at a place for one of these roles, tags or teams."""
        if role := self.unusual_face(place, truly):
            return not self.setup.roles[role].seen_as.isdisjoint(words)
        return bool(self.among(self.setup.looking_like(words), only(self.layout[place])))

    def face(self, place: Place, truly: bool = False) -> RoleId:
        """The role that a viewer takes the card at a place for."""
        if role := self.unusual_face(place, truly):
            return role
        return self.setup.roles[self.printed_on(self.layout[place])].face

    def unusual_face(self, place: Place, truly: bool = False) -> RoleId | None:
        """What the card at a place is taken for, or `truly` is, unless that is its usual face."""
        if truly:
            return hidden_truth(self, place)
        may_mislead = self.traces.disguised or self.traces.mirages or self.setup.illusions
        return false_face(self, place) if may_mislead else None

    def disguise(self, place: Place, role: RoleId) -> None:
        """Make the card that lies at a place look like a role, wherever it goes."""
        disguised = with_role(self.traces.disguised, self.layout[place], role)
        self.traces = self.traces._replace(disguised=disguised)
        self.seen &= ~only(place)

    def move_cards(self, ring: Sequence[Place]) -> None:
        """Move each card to the next of the places, and the last to the first."""
        self.layout = moved_on(self.layout, ring)
        if self.seen:
            self.seen &= ~set_of(ring)

    def move(self, what: What, ring: Sequence[Place]) -> None:
        """The same, for cards or for the tokens of a family."""
        if what == CARD:
            self.move_cards(ring)
        else:
            arriving = [self.token(what, seat) for seat in (ring[-1], *ring[:-1])]
            self.put_tokens(what, zip(ring, arriving, strict=True))

    def cannot_change(self, places: Sequence[Place]) -> bool:
        """Whether a move or a conversion of the cards at some places fails."""
        setup = self.setup
        if self.is_addled():
            return True
        if any(seat in places for seat, _ in self.traces.held(setup.anchoring_tokens)):
            return True
        return bool(self.among(setup.anchored_roles, self._cards_at(places)))

    def _cards_at(self, places: Iterable[Place]) -> Cards:
        return set_of(self.layout[place] for place in places)

    def turn_up(self, place: Place) -> None:
        self.traces = self.traces._replace(face_up=self.traces.face_up | only(self.layout[place]))

    def own_card(self, seat: Seat) -> Card:
        """The one whose steps a player takes: as dealt, borrowed or, by day, in front of them."""
        if self.is_by_day:
            return self.layout[seat]
        loan = self.traces.loan
        return loan.card if loan and loan.seat == seat else seat

    def become(self, role: RoleId) -> None:
        """Change the player's own card, wherever it lies."""
        self._change_card(self.own_card(self.seat), role)

    def convert(self, place: Place, role: RoleId, keeps_vote: bool = False) -> None:
        """Change the card that lies at a place."""
        card, traces = self.layout[place], self.traces
        if keeps_vote:
            self.traces = traces._replace(overlaid=with_role(traces.overlaid, card, role))
        else:
            self._change_card(card, role)

    def _change_card(self, card: Card, role: RoleId) -> None:
        self.traces = self.traces._replace(became=with_role(self.traces.became, card, role))

    # Tokens.

    def tokens(self, family: FamilyId) -> TokenRow:
        return self.traces.tokens[self.setup.family_index[family]]

    def token(self, family: FamilyId, seat: Seat) -> TokenId | None:
        return self.traces.tokens[self.setup.family_index[family]][seat]

    def holders(self, token: TokenId) -> Seats:
        for row in self.traces.tokens:
            if token in row:
                return set_of([seat for seat, held in enumerate(row) if held == token])
        return NOBODY

    def put_tokens(self, family: FamilyId, by_seat: Iterable[tuple[Seat, TokenId | None]]) -> None:
        index, traces = self.setup.family_index[family], self.traces
        row, in_sight = list(traces.tokens[index]), traces.in_sight
        for seat, token in by_seat:
            row[seat] = token
        if self.setup.families[index].in_sight:
            holders = set_of([seat for seat, token in enumerate(row) if token])
            in_sight = (*in_sight[:index], holders, *in_sight[index + 1 :])
        rows = (*traces.tokens[:index], tuple(row), *traces.tokens[index + 1 :])
        self.traces = traces._replace(tokens=rows, in_sight=in_sight)

    def tokens_in_sight(self) -> tuple[tuple[FamilyId, Seats], ...]:
        holders = zip(self.setup.families, self.traces.in_sight, strict=True)
        return tuple([(family.id, seats) for family, seats in holders if seats])

    # Deeds are noted only if a role in the deck will ask about them.

    def note_handled(self, what: What) -> None:
        """Note that the player has viewed or moved what lies where they point."""
        if what in self.setup.watched_things:
            self._note(Deed(HANDLED, what), only(self.seat))
            if what in self.setup.watched_by_place:
                for place in self.here:
                    self._note(Deed(HANDLED, what, place), only(self.seat))

    def note_cards(self, what: What, relation: str) -> None:
        """Note that the player has viewed, or has moved, the cards that they point at."""
        if what != CARD or self.seat == NARRATOR:
            return
        for deed, roles in self.setup.watched_cards.items():
            if deed.relation == relation and self.among(roles, self._cards_at(self.here)):
                self._note(deed, only(self.seat))

    def note_visits(self) -> None:
        for place in self.here:
            if self.seat not in (place, NARRATOR):
                self._note(Deed(VISITED, place=place), only(self.seat))

    def note_waking(self, seats: Seats) -> None:
        if self.setup.watches_waking and seats:
            self._note(Deed(WOKE), seats)

    def note_given(self, token: TokenId, seats: Iterable[Seat]) -> None:
        if token in self.setup.watched_gifts:
            self._note(Deed(GIVEN, token), set_of(seats))

    def _note(self, deed: Deed, seats: Seats) -> None:
        if self.is_by_day:  # Powers by day come in any order, so none may depend on another.
            return
        deeds = dict(self.traces.deeds)
        deeds[deed] = deeds.get(deed, NOBODY) | seats
        self.traces = self.traces._replace(deeds=tuple(sorted(deeds.items())))

    # Names.

    def bind(self, name: str, places: Places) -> None:
        """Give some places a name. If a later wake uses it, it is kept for all who are awake."""
        others = [each for each in self.names if each[0] != name] if self.names else ()
        self.names = (*others, (name, places))
        if name in self.setup.kept:
            awake = self.occasion.witnesses or only(self.seat)
            kept = [old for old in self.traces.names if not self._replaces(old, name, awake)]
            kept += [KeptName(seat, name, places, self.own_card(seat)) for seat in members(awake)]
            self.traces = self.traces._replace(names=tuple(sorted(kept)))

    def _replaces(self, old: KeptName, name: str, awake: Seats) -> bool:
        is_theirs = old.card == self.layout[self.seat] if self.is_by_day else has(awake, old.seat)
        return old.name == name and is_theirs

    def places(self, word: str) -> Places | None:
        """What a target or a name stands for. None for a name that a skipped step would give."""
        for name, places in self.names:
            if name == word:
                return places
        if word in self.setup.kept:
            for seat, name, places, _ in self.traces.names:
                if name == word and seat == self.seat:
                    return places
        if word == FACE_UP:
            return set_of(self.traces.face_up_places(self.layout))
        return self.setup.places(word, self.seat)

    def all_places(self, words: Iterable[str]) -> Places:
        """What any of some targets and names stands for."""
        found = NOBODY
        for word in words:
            found |= self.places(word) or NOBODY
        return found

    def seen_place(self, word: str) -> Place | None:
        """The place that a word stands for, if it is one and the player knows the card there."""
        places = self.places(word) or NOBODY
        return members(places)[0] if places.bit_count() == 1 and places & self.seen else None

    def reach(self, words: Sequence[str]) -> Reach:
        """Where the player can point, for a step that uses these names."""
        traces = self.traces
        names: Names = ()
        for word in words:
            if (places := self.places(word)) is not None:
                names += ((word, places),)
        empty: tuple[str, ...] = ()
        if not all(traces.piles):
            piles = zip(self.setup.piles, traces.piles, strict=True)
            empty = tuple(pile for pile, tokens in piles if not tokens)
        return Reach(self.setup, self.seat, names, traces.in_sight, empty)
