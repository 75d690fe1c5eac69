"""A `Seating`: named players and a deck under some rules. It is all public, and shared by games."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from onuw_rules.dsl import syntax
from onuw_rules.dsl.model import Role, Rulebook, Token
from onuw_rules.engine.menu import Words
from onuw_rules.engine.plan import Plan
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.rules import Rules
from onuw_rules.spelling import (
    CENTRE_PLACE,
    DIRECTIONS,
    PASS,
    YES,
    fold,
    has_controls,
    quoted,
    slug,
    unknown,
)

Piles = Mapping[str, Sequence[str]]
FrozenPiles = tuple[tuple[str, tuple[str, ...]], ...]


class Seating:
    __slots__ = ("places", "plan", "players", "prompts", "rules", "seats", "vote_prompts")

    def __init__(self, rules: Rules, players: tuple[str, ...], plan: Plan) -> None:
        self.rules, self.players, self.plan = rules, players, plan
        self.places = players + plan.centre
        self.seats = {fold(player): seat for seat, player in enumerate(players)}
        # Prompts are spelled when first asked, and then shared.
        self.prompts: dict[Any, Any] = {}
        self.vote_prompts: tuple[Any, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled view must not carry the prompts that other players were asked."""
        return Seating, (self.rules, self.players, self.plan)

    def __deepcopy__(self, memo: object) -> "Seating":
        return self

    def seat(self, player: object) -> int:
        seat = self.seats.get(fold(player)) if isinstance(player, str) else None
        if seat is None:
            raise unknown("player", player, self.players)
        return seat

    def word(self, typed: str) -> int | str:
        """A place's number, or a label in its canonical spelling."""
        if (seat := self.seats.get(fold(typed))) is not None:
            return seat
        word = slug(typed[:200])
        return self.plan.seats + self.plan.centre.index(word) if word in self.plan.centre else word

    def spelled(self, words: Words) -> tuple[str, ...]:
        return tuple(self.places[word] if isinstance(word, int) else word for word in words)

    def named(self, places: Iterable[int]) -> list[str]:
        return [self.places[place] for place in places]


def seating_for(
    rules: Rules,
    players: tuple[str, ...],
    deck: tuple[str, ...] | str | None,
    piles: FrozenPiles = (),
    extra: tuple[str, ...] = (),
) -> Seating:
    """`piles` and `extra` stand in for the usual tokens and the usual cards brought."""
    return _seating(rules, id(rules), players, deck, piles, extra)


@lru_cache(maxsize=256)
def _seating(
    rules: Rules,
    identity: int,  # Equal rules may be written differently, and a game keeps those it was given.
    players: tuple[str, ...],
    deck: tuple[str, ...] | str | None,
    piles: FrozenPiles,
    extra: tuple[str, ...],
) -> Seating:
    if not isinstance(deck, tuple):
        deck = rules.suggested_deck(len(players), deck)
    raise_all(rules.check_deck(deck, len(players)))
    cards = tuple(sorted((rules._role(word) for word in deck), key=lambda role: role.id))
    brought = tuple(brought_by(rules, cards, extra).items())
    contents = tuple(
        (slug(pile), tuple(sorted(tokens_of(rules, pile, tokens), key=lambda t: t.id)))
        for pile, tokens in piles
    )
    plan = _plan(rules._book, len(players), cards, brought, contents)
    check_names(players, labels(plan))
    return Seating(rules, players, plan)


@lru_cache(maxsize=256)
def _plan(
    book: Rulebook,
    seats: int,
    deck: tuple[Role, ...],
    brought: tuple[tuple[str, Role], ...],
    piles: tuple[tuple[str, tuple[Token, ...]], ...],
    wakers_only: bool = False,
) -> Plan:
    return Plan(book, seats, deck, dict(brought), dict(piles), wakers_only)


def with_wakers_only(seating: Seating) -> Seating:
    """The same table, under the rule by which a save of format 1 was played."""
    usual = seating.plan
    brought = tuple(usual.brought_at().items())
    piles = tuple(usual.piles.items())
    plan = _plan(usual.book, usual.seats, usual.deck, brought, piles, wakers_only=True)
    return Seating(seating.rules, seating.players, plan)


def brought_by(rules: Rules, deck: Iterable[Role], extra: Sequence[str] = ()) -> dict[str, Role]:
    usual = {place: card for role in deck for place, card in role.brings.items()}
    places = sorted(usual, key=lambda place: int(place.split("-")[1]))
    given = usual | dict(zip(places, extra, strict=False))
    # The usual card is there even under a ruleset that allows it in no deck.
    return {
        at: rules._book.roles[usual[at]] if given[at] == usual[at] else rules._role(given[at])
        for at in places
    }


def tokens_of(rules: Rules, pile: str, words: Sequence[str]) -> tuple[Token, ...]:
    book = rules._book
    families = book.families.values()
    if not any(slug(pile) in family.piles for family in families):
        raise unknown("pile", pile, (name for family in families for name in family.piles))
    known = book.family_of_pile(slug(pile)).tokens
    for word in words:
        if slug(str(word)) not in known:
            raise unknown("token", word, known)
    return tuple(book.tokens[slug(word)] for word in words)


def labels(plan: Plan) -> set[str]:
    """The words other than places that a prompt of this deck may offer."""
    return labels_in(step for slot in plan.slots for step in slot.part.steps)


def labels_in(steps: Iterable[syntax.Step]) -> set[str]:
    found = {PASS}
    for step in syntax.walk(steps):
        found.add(step.label)
        if isinstance(step, syntax.Rotate):
            found.update(DIRECTIONS)
        elif isinstance(step, syntax.May) and _picks_nothing(step.steps[0]):
            found.add(YES)
    return found - {""}


def _picks_nothing(step: syntax.Step) -> bool:
    if isinstance(step, syntax.Do):
        return _picks_nothing(step.steps[0])
    return not syntax.picks(step)


def check_names(players: Sequence[object], labels: set[str]) -> None:
    seated: dict[str, str] = {}
    for name in players:
        if not isinstance(name, str):
            problem = "is not text"
        elif not fold(name):
            problem = "is empty"
        elif has_controls(name):
            problem = "holds a control character"
        elif fold(name) in seated:
            problem = f"is seated already, as {quoted(seated[fold(name)])}"
        elif slug(name) in labels or CENTRE_PLACE.fullmatch(slug(name)):
            problem = f"would read as the choice {quoted(slug(name))}"
        else:
            seated[fold(name)] = name
            continue
        raise RulesError(
            "bad-name", f"The name {quoted(name)} {problem}. Choose another.", name=str(name)
        )
