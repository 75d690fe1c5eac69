"""What a player says of their night."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from attrs import field, fields, frozen

from onuw_rules import phrases
from onuw_rules.errors import RulesError
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.game.view import View, given_view
from onuw_rules.spelling import CENTRE_PLACE, PASS, listed, slug, unknown

Pairs = tuple[tuple[str, str], ...]


def _frozen(value: Any) -> Any:
    if isinstance(value, Mapping):
        value = list(value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _thawed(value: Any) -> Any:
    return list(map(_thawed, value)) if isinstance(value, tuple) else value


@frozen(kw_only=True)
class Claim:
    """A part that is given is the whole of that part of the night. One left as None is unknown.

    `tokens` and `face_up` are what everyone sees at dawn, so nobody can lie about them.
    """

    dealt: str | None = None
    chose: tuple[str, ...] | str | None = field(default=None, converter=_frozen)
    saw: Pairs | None = field(default=None, converter=_frozen)
    met: tuple[str, ...] | None = field(default=None, converter=_frozen)
    saw_tokens: Pairs | None = field(default=None, converter=_frozen)
    tokens: tuple[tuple[str, tuple[str, ...]], ...] | None = field(default=None, converter=_frozen)
    face_up: Pairs | None = field(default=None, converter=_frozen)
    certain: bool = False

    @staticmethod
    def of(view: View) -> "Claim":
        """The true story of a player's night: the card, the choices, and all seen and met."""
        view = given_view(view)

        def data(kind: str) -> list[dict[str, Any]]:
            return [event.data for event in view.events if event.kind == kind]

        own = [e.data for e in view.events if e.kind == "chose" and e.player == view.player]
        met = {player for each in data("met") for player in each["players"]} - {view.player}
        return Claim(
            dealt=view.dealt,
            chose=[word for each in own for word in each["choice"]],
            saw=[(each["place"], each["role"]) for each in data("saw")],
            met=[player for player in view.players if player in met],
            saw_tokens=[(each["place"], each["token"]) for each in data("saw-token")] or None,
        )

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Claim":
        """From the keys of a claims file. Its words are checked when it is used."""
        if not isinstance(data, Mapping):
            raise RulesError("wrong-shape", "A claim is a mapping, such as {'dealt': ...}.")
        for key in data:
            if not isinstance(key, str) or slug(key) not in KEYS:
                raise unknown("key", key, KEYS)
        return Claim(**{KEYS[slug(key)]: value for key, value in data.items()})

    def to_dict(self) -> dict[str, Any]:
        given = {key: _thawed(getattr(self, name)) for key, name in KEYS.items()}
        for key in ("tokens", "face-up"):
            with suppress(TypeError, ValueError):  # What is malformed is refused when it is used.
                given[key] = dict(given[key])
        return {key: v for key, v in given.items() if v is not None and v is not False}

    def text(self, rules: Rules) -> str:
        """The claim as its speaker would say it."""
        try:
            told = listed(clauses(self, given_rules(rules), brief=True))
        except RulesError:
            raise
        except (TypeError, ValueError):
            message = "A part of this claim has the wrong shape. 'deduce' says which."
            raise RulesError("wrong-shape", message) from None
        return f"I {told or 'have nothing to tell'}."


KEYS = {each.name.replace("_", "-"): each.name for each in fields(Claim)}


def clauses(claim: Claim, rules: Rules, brief: bool = False) -> Iterator[str]:
    """What the speaker did, in the past tense. `brief` leaves out what they did not."""
    book = rules._book

    def at(place: str) -> str:
        return f"at {place}" if CENTRE_PLACE.fullmatch(place) else f"in front of {place}"

    def token(word: str) -> str:
        return phrases.the(book.tokens[word]) if word in book.tokens else word

    def card(word: str) -> str:
        return phrases.a(book.roles.get(word) or rules._role(word))

    def cards(pairs: Pairs) -> str:
        return listed(f"{card(role)} {at(place)}" for place, role in pairs)

    if claim.dealt:
        yield f"got {card(claim.dealt)} card"
    chose = [claim.chose] if isinstance(claim.chose, str) else claim.chose
    parts = [
        (claim.met, f"met {listed(claim.met or ())}", "met nobody"),
        (chose, "passed" if chose == (PASS,) else f"chose {listed(chose or ())}", "had no choice"),
        (claim.saw, f"saw {cards(claim.saw or ())}", "saw no card"),
        (
            claim.saw_tokens,
            f"saw {listed(f'{token(t)} {at(p)}' for p, t in claim.saw_tokens or ())}",
            "saw no token",
        ),
        (claim.face_up, f"found {cards(claim.face_up or ())} face up", "found no card face up"),
        (
            claim.tokens,
            f"found tokens on {listed(p for _, on in claim.tokens or () for p in on) or 'nobody'}",
            "found no tokens",
        ),
    ]
    for part, something, nothing in parts:
        if part:
            yield something
        elif part is not None and not brief:
            yield nothing
