"""A sentence for each kind of event, told to one player or about them all."""

from collections.abc import Callable
from typing import Any, NamedTuple

from onuw_rules.language.model import Rulebook
from onuw_rules.language.syntax import CARD
from onuw_rules.phrases.nouns import a, kind_of, the
from onuw_rules.spelling import CENTRE_PLACE, PASS, listed

Data = dict[str, Any]


class Teller(NamedTuple):
    """`player` did the deed. `you` is being told, if anyone is."""

    book: Rulebook
    player: str | None
    you: str | None

    @property
    def who(self) -> str:
        return "You" if self.player == self.you else str(self.player)

    def name(self, place: str) -> str:
        if place == self.you:
            return "yourself" if place == self.player else "you"
        return place

    def names(self, places: list[str]) -> str:
        return listed(map(self.name, places))

    def thing(self, place: str, what: str = CARD) -> str:
        if CENTRE_PLACE.fullmatch(place):
            return place
        noun = self.noun(what)
        if place == self.you:
            return f"your {noun}"
        return f"their {noun}" if place == self.player else f"{place}'s {noun}"

    def noun(self, what: str) -> str:
        return what if what == CARD else self.book.families[what].name.lower()


def event_text(book: Rulebook, kind: str, player: str | None, data: Data, you: str | None) -> str:
    return SENTENCES[kind](Teller(book, player, you), data)


def _chose(t: Teller, data: Data) -> str:
    choice = data["choice"]
    return f"{t.who} passed." if choice == [PASS] else f"{t.who} chose {t.names(choice)}."


def _saw(t: Teller, data: Data) -> str:
    return f"{t.who} looked at {t.thing(data['place'])} and saw {a(t.book.roles[data['role']])}."


def _saw_token(t: Teller, data: Data) -> str:
    token = t.book.tokens[data["token"]]
    return f"{t.who} looked at {t.thing(data['place'], token.family)} and saw {the(token)}."


def _swapped(t: Teller, data: Data) -> str:
    one, other = (t.thing(place, data["what"]) for place in data["places"])
    return f"{t.who} swapped {one} with {other}."


def _rotated(t: Teller, data: Data) -> str:
    ring = [t.name(place) for place in data["places"]]
    return f"{t.who} passed the cards on, from {' to '.join(ring)} and back to {ring[0]}."


def _revealed(t: Teller, data: Data) -> str:
    return f"{t.who} turned {t.thing(data['place'])} face up: {a(t.book.roles[data['role']])}."


def _met(t: Teller, data: Data) -> str:
    words = [term for term in data["group"] if isinstance(term, str)]
    sought = [kind_of(t.book, words, plural=True)] if words else []
    for term in data["group"]:
        for relation, word in term.items() if isinstance(term, dict) else ():
            if relation == "viewed-or-moved":
                sought.append(f"anyone who had viewed or moved a {t.noun(word)}")
            else:
                verb = "holding" if relation == "holding" else "who had been given"
                sought.append(f"anyone {verb} {the(t.book.tokens[word])}")
    return f"{t.who} looked for {listed(sought)} and found {t.names(data['players']) or 'nobody'}."


def _learnt(t: Teller, data: Data) -> str:
    cards, answer = listed(map(t.thing, data["places"])), data["answer"]
    if data["question"] == "same-team":
        return f"{t.who} learnt that {cards} were {'' if answer else 'not '}of one team."
    one, many = (kind_of(t.book, data["is"], plural=plural) for plural in (False, True))
    if data["question"] == "whether":
        found = f"at least one {one}" if answer else f"no {one}"
    else:
        found = f"{answer or 'no'} {many if answer > 1 else one}"
    return f"{t.who} sensed {found} in {cards}."


def _tapped(t: Teller, data: Data) -> str:
    if data["place"] == t.you != t.player and data["side"]:
        return f"You felt a tap from your {data['side']}, where {t.player} sits."
    return f"{t.who} tapped {t.name(data['place'])}."


def _gave(t: Teller, data: Data) -> str:
    token = data["token"]
    gift = the(t.book.tokens[token]) if token else f"{a(t.book.families[data['family']])}, unseen"
    if data["place"] == t.player:
        return f"{t.who} took {gift}."
    return f"{t.who} gave {t.name(data['place'])} {gift}."


def _shown(t: Teller, data: Data) -> str:
    token, yours = t.book.tokens[data["token"]], data["place"] == t.you
    holder = "You have" if yours else f"{data['place']} has"
    return f'{holder} {the(token)}: "{token.manners}"'


def _noticed(t: Teller, data: Data) -> str:
    sights = [
        f"{a(t.book.families[family])} on {t.thing(place)}"
        for family, places in data["tokens"].items()
        for place in places
    ]
    for place, role in data["face-up"].items():
        sights.append(f"{t.thing(place)} face up ({t.book.roles[role].name})")
    return f"{t.who if t.player else 'At dawn everyone'} saw {listed(sights)}."


def _voted(t: Teller, data: Data) -> str:
    return f"{t.who} voted for {t.name(data['for'])}." if data["for"] else f"{t.who} did not vote."


SENTENCES: dict[str, Callable[[Teller, Data], str]] = {
    "chose": _chose,
    "saw": _saw,
    "saw-token": _saw_token,
    "swapped": _swapped,
    "rotated": _rotated,
    "revealed": _revealed,
    "met": _met,
    "learnt": _learnt,
    "picked": lambda t, data: f"{t.who} picked {t.names(data['places'])}.",
    "tapped": _tapped,
    "gave": _gave,
    "drew": lambda t, data: f"It was {the(t.book.tokens[data['token']])}.",
    "copied": lambda t, data: f"{t.who} copied {the(t.book.roles[data['role']])}.",
    "became": lambda t, data: f"{t.who} became {a(t.book.roles[data['role']])}.",
    "slept": lambda t, data: f"{t.who} slept for the rest of the night.",
    "noticed": _noticed,
    "shown": _shown,
    "voted": _voted,
}
