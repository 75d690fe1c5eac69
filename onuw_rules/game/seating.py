"""A `Seating`: named players and a deck under some rules. It is all public, and shared by games."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from onuw_rules.directory import Directory, of_ids
from onuw_rules.engine.menu import Words
from onuw_rules.engine.plan import Plan
from onuw_rules.errors import raise_all
from onuw_rules.game.names import unusable
from onuw_rules.game.rules import Rules
from onuw_rules.language import syntax
from onuw_rules.language.directories import token_directory
from onuw_rules.language.model import Role, Rulebook, Token
from onuw_rules.spelling import DIRECTIONS, PASS, YES, fold, slug, unknown, unquoted

Piles = Mapping[str, Sequence[str]]
FrozenPiles = tuple[tuple[str, tuple[str, ...]], ...]


class Seating:
    __slots__ = (
        *("labels", "places", "plan", "players", "rules", "seats", "words"),
        *("prompts", "vote_prompts"),
    )

    def __init__(self, rules: Rules, players: tuple[str, ...], plan: Plan) -> None:
        self.rules, self.players, self.plan = rules, players, plan
        self.places = players + plan.centre
        self.seats = {fold(player): seat for seat, player in enumerate(players)}
        self.labels, self.words = _labels(plan), _words(plan)
        # Prompts are spelled when first asked, and then shared.
        self.prompts: dict[Any, Any] = {}
        self.vote_prompts: tuple[Any, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled view must not carry the prompts that other players were asked."""
        return Seating, (self.rules, self.players, self.plan)

    def __deepcopy__(self, memo: object) -> "Seating":
        return self

    def seat(self, player: object) -> int:
        seat = self.find_seat(player)
        if seat is None:
            raise unknown("player", player, self.players)
        return seat

    def find_seat(self, player: object) -> int | None:
        """Quotes make no difference, as long as only one name then fits."""
        if not isinstance(player, str):
            return None
        if (name := fold(player)) in self.seats:
            return self.seats[name]
        name = unquoted(name)
        fitting = [seat for seat, each in enumerate(self.players) if unquoted(each) == name]
        return fitting[0] if len(fitting) == 1 else None

    def word(self, typed: str) -> int | str:
        """A place's number, or a label in its canonical spelling."""
        if (seat := self.find_seat(typed)) is not None:
            return seat
        word = slug(typed[:200])
        if len(typed.split()) == 1:  # Two names must not be run together into a label.
            word = self.words.find(word) or word
        return self.plan.seats + self.plan.centre.index(word) if word in self.plan.centre else word

    def canonical(self, typed: str) -> str:
        """The one spelling of a player, a place or a label."""
        return self.spelled((self.word(typed),))[0]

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
    for fault in unusable(players, _labels(plan)):
        raise fault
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
    family, tokens = book.family_of_pile(slug(pile)), []
    for word in words:
        token = book.tokens.get(token_directory(book).find(word) or "")
        if token is None or token.family != family.id:
            raise unknown("token", word, family.tokens)
        tokens.append(token)
    return tuple(tokens)


@lru_cache(maxsize=256)
def _labels(plan: Plan) -> frozenset[str]:
    """The words other than places that a prompt of this deck may offer."""
    return frozenset(labels_in(step for slot in plan.slots for step in slot.part.steps))


@lru_cache(maxsize=256)
def _words(plan: Plan) -> Directory:
    return of_ids("word", (*plan.centre, *_labels(plan)))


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
