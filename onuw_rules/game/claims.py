"""What a player says of their night."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from attrs import field, fields, frozen

from onuw_rules.engine.facts import Chose, Clue, Entry, spelled
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.pieces import RoleId
from onuw_rules.engine.places import Seat, members
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.arguments import optional_mapping
from onuw_rules.game.names import unshowable
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.game.seating import Names, Seating
from onuw_rules.game.speech import speech
from onuw_rules.game.statements import (
    CHOSE,
    DEALT,
    MET,
    SAW,
    SAW_TOKENS,
    SIGHTINGS,
    SPOKEN,
    TOKENS,
    Statement,
    Voice,
)
from onuw_rules.game.view import View, given_view
from onuw_rules.spelling import slug, unknown
from onuw_rules.text import message, say
from onuw_rules.text.quoting import as_text

Pairs = tuple[tuple[str, str], ...]


def _frozen(value: Any) -> Any:
    """A part of a claim as it was given, in JSON or in Python, with tuples for its lists."""
    if isinstance(value, Mapping):
        value = list(value.items())
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _thawed(value: Any) -> Any:
    return list(map(_thawed, value)) if isinstance(value, tuple) else value


@frozen(kw_only=True)
class Claim:
    """What a player says of their night.

    Make one with any of its attributes as keywords, as `Claim(dealt=role)`, or get one from
    `Claim.of` or `Claim.from_dict`.

    A part that is given is the whole of that part of the night, unless the claim is `partial`. One
    left as None is unknown.
    """

    dealt: str | tuple[str, ...] | None = field(default=None, converter=_frozen)
    """The card that they were dealt, or several of which it was one."""
    chose: tuple[str, ...] | str | None = field(default=None, converter=_frozen)
    """The words of all their choices, in order."""
    saw: Pairs | None = field(default=None, converter=_frozen)
    """Each place at which they looked, with the card that they saw. `centre` is any of those."""
    met: tuple[str, ...] | None = field(default=None, converter=_frozen)
    """The players whom they met."""
    saw_tokens: Pairs | None = field(default=None, converter=_frozen)
    """Each place at which they looked at a token, with that token."""
    learnt: tuple[str, ...] | None = field(default=None, converter=_frozen)
    """The answers that they got, in order: `yes`, `no`, a number, some roles or some places."""
    tapped: tuple[str, ...] | None = field(default=None, converter=_frozen)
    """The players who tapped them."""
    told: tuple[str, ...] | None = field(default=None, converter=_frozen)
    """The words that they were told in private."""
    tokens: tuple[tuple[str, tuple[str, ...]], ...] | None = field(default=None, converter=_frozen)
    """By family, who has a token in plain sight at dawn. Nobody can lie about that."""
    face_up: Pairs | None = field(default=None, converter=_frozen)
    """Each card that lies face up at dawn, after its place. Nobody can lie about that."""
    partial: bool = False
    """Whether each part lists only some of what happened, in any order."""
    certain: bool = False
    """Whether the claim is to be believed, whatever the speaker's team."""

    @staticmethod
    def of(view: View) -> "Claim":
        """Tell the truth. Returns the view's card, its choices, and all that was seen and met."""
        view = given_view(view)
        return claim_of(view._seating, view._seat, view.dealt, view._night)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Claim":
        """Read the keys of a claims file. Returns a claim, which is checked when it is used."""
        if not isinstance(data, Mapping):
            raise RulesError("wrong-shape", message("claims.not-a-mapping"))
        for key in data:
            if not isinstance(key, str) or slug(key) not in KEYS:
                raise unknown("key", key, KEYS)
        return Claim(**{KEYS[slug(key)]: value for key, value in data.items()})

    def to_dict(self) -> dict[str, Any]:
        """Describe the claim for JSON. Returns a dict of the parts that are given."""
        given = {key: _thawed(getattr(self, name)) for key, name in KEYS.items()}
        for key in ("tokens", "face-up"):
            with suppress(TypeError, ValueError):  # What is malformed is refused when it is used.
                given[key] = dict(given[key])
        return {key: part for key, part in given.items() if part is not None and part is not False}

    def text(self, rules: Rules, *, names: Names | None = None, speaker: str | None = None) -> str:
        """Put the claim into words, with a game's `names`. Returns what its speaker would say.

        Without the `speaker`, a look at their own card is told as such only where the role says so.
        """
        shown = optional_mapping(names, "names")
        raise_all(unshowable(shown.values()))
        voice, who = Voice(given_rules(rules), shown), as_text(speaker or "")
        try:
            return say(speech(statements_of(self), voice, who, is_whole=not self.partial))
        except RulesError:
            raise
        except (TypeError, ValueError):
            raise RulesError("wrong-shape", message("claims.wrong-shape")) from None


KEYS = {each.name.replace("_", "-"): each.name for each in fields(Claim)}
# The parts that may be false, other than the card.
OF_THE_NIGHT = {key: KEYS[key] for key in (CHOSE, SAW, MET, SAW_TOKENS, *Clue)}


def cards_claimed(claim: Claim) -> tuple[RoleId, ...]:
    return (claim.dealt,) if isinstance(claim.dealt, str) else claim.dealt or ()


def without(claim: Claim, key: str) -> Claim:
    return Claim.from_dict({each: part for each, part in claim.to_dict().items() if each != key})


def claim_of(seating: Seating, seat: Seat, dealt: RoleId, witnessed: Iterable[Entry]) -> Claim:
    """All that a player could truly say of the night that they witnessed."""
    night = [entry for entry in witnessed if not seating.plan.is_by_day(entry.occasion)]
    places, facts = seating.places, [entry.fact for entry in night]
    choices = [fact for at, fact in night if at.seat == seat and isinstance(fact, Chose)]
    met = {other for fact in facts if isinstance(fact, Met) for other in members(fact.found)}
    tokens = [(places[fact.place], fact.token) for fact in facts if isinstance(fact, SawToken)]

    def clues(clue: Clue) -> list[str] | None:
        words = (fact.claimed(at.seat, seat) for at, fact in night if fact.clue is clue)
        return [word for each in words for word in spelled(each, places)] or None

    return Claim(
        dealt=dealt,
        chose=[word for choice in choices for word in spelled(choice.words, places)],
        saw=[(places[fact.place], fact.role) for fact in facts if isinstance(fact, Saw)],
        met=[places[other] for other in sorted(met - {seat})],
        saw_tokens=tokens or None,
        learnt=clues(Clue.LEARNT),
        tapped=clues(Clue.TAPPED),
        told=clues(Clue.TOLD),
    )


def statements_of(claim: Claim) -> list[Statement]:
    found = []
    for key in SPOKEN:
        part = getattr(claim, KEYS[key])
        if part is None:
            continue
        if key == TOKENS:
            part = [player for _, players in part for player in players]
        items: Sequence[Any] = [part] if isinstance(part, str) else part
        for position, item in enumerate(items):
            word, thing = item if key in SIGHTINGS else (item, "")
            found.append(Statement(key, position, as_text(word), as_text(thing)))
        if not items and key != DEALT:
            found.append(Statement(key, 0))
    return found
