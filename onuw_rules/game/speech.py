"""A claim as a person would say it at the table."""

from collections.abc import Iterator, Sequence

from onuw_rules.engine.instructions.choices import Offer
from onuw_rules.engine.instructions.pointing import Point, Spread
from onuw_rules.engine.instructions.seeking import Met, Seek
from onuw_rules.engine.pieces import CARD, What
from onuw_rules.engine.places import NOBODY
from onuw_rules.engine.targets import FIXED
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.game.readings import SELF, Deed, Spot, deeds_in
from onuw_rules.game.statements import (
    CHOSE,
    DEALT,
    SAW,
    SAW_TOKENS,
    Statement,
    Voice,
    clauses,
    is_of_the_centre,
)
from onuw_rules.language.pointing import PointingStep
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.spelling import PASS, YES
from onuw_rules.text import Message, Phrase, Prose, all_of, any_of, message, prose


def speech(statements: Sequence[Statement], voice: Voice, speaker: str, is_whole: bool) -> Prose:
    """Only a whole night can be read against its role. What is left over is told plainly."""
    deeds: list[Deed] = []
    if is_whole:
        deeds, speaker = deeds_in(statements, voice.rules._book, speaker)
    if sum(isinstance(deed.step, Seek) for deed in deeds) > 1:  # Then who was met when?
        deeds = [deed for deed in deeds if not isinstance(deed.step, Seek)]
    return _Speech(statements, voice, speaker).of(deeds)


class _Speech:
    def __init__(self, statements: Sequence[Statement], voice: Voice, speaker: str) -> None:
        self.voice, self.speaker, self.book = voice, speaker, voice.rules._book
        self.cards = [
            voice.card(each.word) for each in statements if each.key == DEALT and each.word
        ]
        self.left = [each for each in statements if each.word and each.key != DEALT]
        self.told: list[Phrase] = []
        self.has_just_swapped = False
        self.choices = [each.word for each in statements if each.key == CHOSE]

    def of(self, deeds: Sequence[Deed]) -> Prose:
        for deed in deeds:
            if isinstance(deed.step, Offer):
                self.told += self._passing(deed)
                self._strike_off(deed)
            elif sentence := self._sentence(deed):
                self.told.append(sentence)
                self._strike_off(deed)
                self.has_just_swapped = isinstance(deed.step, Point) and bool(deed.step.there.moves)
        opening = [message("speech.was", role=any_of(self.cards))] if self.cards else []
        sentences = [*opening, *self.told, *self._the_rest()]
        return prose(sentences or [message("claims.nothing")])

    def _strike_off(self, deed: Deed) -> None:
        self.left = [each for each in self.left if each not in deed.statements]

    def _passing(self, deed: Deed) -> list[Message]:
        """It goes without saying, if another choice follows."""
        if all(each.position < len(self.choices) - 1 for each in deed.statements):
            return []
        return [message("speech.passed" if set(self.choices) == {PASS} else "speech.stopped")]

    def _the_rest(self) -> Iterator[Message]:
        """The statements that no deed has accounted for."""
        looks = [each for each in self.left if each.key in (SAW, SAW_TOKENS)]
        own_looks = [each for each in looks if each.word == self.speaker]
        looked_at = {each.word for each in looks}
        choices = [each for each in self.left if each.key == CHOSE]
        # If the looks show every place that was chosen, those choices need no telling.
        are_shown = all(each.word in (*looked_at, YES, PASS) for each in choices)
        obvious = {YES, *looked_at} if are_shown else {YES}
        unsaid = [*own_looks, *(each for each in choices if each.word in obvious)]
        for clause in clauses([each for each in self.left if each not in unsaid], self.voice):
            yield message("speech.i", deed=clause)
        yield from map(self._own_sighting, own_looks)

    def _sentence(self, deed: Deed) -> Message | None:
        """None if it cannot be told well, which leaves its statements for `_the_rest`."""
        step = deed.step
        if isinstance(step, Seek):
            # A group that goes by places cannot be named without a table.
            return self._meeting(step, deed.seen) if deed.seen and not step.place_words else None
        assert isinstance(step, Point)
        is_chosen = any(each.key == CHOSE for each in deed.statements)
        if [each.word for each in deed.seen] == [self.speaker] and not is_chosen:
            return self._own_look(deed.seen[0])
        if not all(spot.place or spot.target in FIXED for spot in deed.spots):
            done = self._ring(step)
        elif step.there.looks_at:
            done = self._look(step, deed)
        else:
            done = self._act(step, deed.spots)
        return done and message("speech.i", deed=done)

    def _meeting(self, seek: Seek, met: Sequence[Statement]) -> Message:
        no_table = Viewpoint(glossary_of(self.book), (), 0, None, None, lambda *_: "")
        sought = Met(seek.group, NOBODY).sought(seek.group, no_table)
        players = all_of(self.voice.name(each.word) for each in met)
        found = "events.met" if met[0].word else "events.met-nobody"
        return message("speech.i", deed=message(found, sought=sought, players=players))

    def _own_look(self, seen: Statement) -> Message:
        """After a swap, it ends that sentence."""
        if not self.has_just_swapped:
            return self._own_sighting(seen)
        if seen.key == SAW:
            now = message("speech.now", role=self.voice.card(seen.thing))
        else:
            now = message("speech.now-have", token=self.voice.token(seen.thing))
        return message("speech.and", first=self.told.pop(), second=now)

    def _own_sighting(self, seen: Statement) -> Message:
        if seen.key == SAW_TOKENS:
            return message("speech.had", token=self.voice.token(seen.thing))
        card = self.voice.card(seen.thing)
        return message("speech.still" if [card] == self.cards else "speech.now", role=card)

    def _look(self, point: Point, deed: Deed) -> Message | None:
        what = point.there.looks_at[0]
        held = all_of(self._holding(spot, what) for spot in deed.spots)
        if not deed.seen:
            return message("speech.looked", held=held) if deed.statements else None
        if what != CARD:
            tokens = all_of(self.voice.token(each.thing) for each in deed.seen)
            return message("speech.saw-tokens", held=held, tokens=tokens)
        cards = all_of(self.voice.card(each.thing) for each in deed.seen)
        return message(
            "speech.copied" if point.there.mimics else "speech.saw", held=held, cards=cards
        )

    def _act(self, point: Point, spots: Sequence[Spot]) -> Message | None:
        there, who = point.there, all_of(map(self._who, spots))
        if there.moves and len(spots) == 2 and not point.is_ring:
            return self._swap(there.moves[0], *spots)
        if there.moves:
            return self._ring(point)
        if there.gives or there.draws:
            gift = self._gift(point)
            is_taken = [spot.target for spot in spots] == [SELF]
            return message("events.took" if is_taken else "events.gave", player=who, gift=gift)
        if there.turns_up or there.inspects or there.changes:
            who = all_of(self._holding(spot, CARD) for spot in spots)
        assert isinstance(point.origin, PointingStep)
        return message("speech.did", done=message(point.origin.done), to=who)

    def _swap(self, what: What, one: Spot, other: Spot) -> Message:
        if what == CARD and one.target == SELF and not is_of_the_centre(other.place):
            return message("speech.robbed", player=self._who(other))
        return message(
            "events.swapped", one=self._holding(one, what), other=self._holding(other, what)
        )

    def _ring(self, point: Point) -> Message | None:
        sides = {Spread.RING: "speech.moved-left", Spread.RING_BACKWARDS: "speech.moved-right"}
        return message(sides[point.spread]) if point.is_ring else None

    def _gift(self, point: Point) -> Message:
        if point.there.gives:
            return message("events.gift", token=self.voice.token(point.there.gives[0]))
        return message(
            "events.unseen-gift", family=self.book.family_of_pile(point.there.draws[0]).noun
        )

    def _is_own(self, spot: Spot) -> bool:
        return spot.target == SELF or (bool(self.speaker) and spot.place == self.speaker)

    def _who(self, spot: Spot) -> Phrase:
        if self._is_own(spot):
            return message("speech.myself")
        return self.voice.name(spot.place) if spot.place else message("speech.a-neighbour")

    def _holding(self, spot: Spot, what: What) -> Phrase:
        thing = glossary_of(self.book).things[what]
        if self._is_own(spot):
            return message("speech.mine", noun=thing)
        if is_of_the_centre(spot.place):
            return message("events.lying-at", place=self.voice.name(spot.place))
        return message("events.somebodys", player=self._who(spot), noun=thing)
