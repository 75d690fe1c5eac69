"""A `Seating`: named players and a deck under some rules. It is all public, and shared by games."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import inf

from attrs import evolve, frozen

from onuw_rules.compiler.deck import compile_deck
from onuw_rules.directory import Directory, of_ids
from onuw_rules.engine.facts import Word, Words, spelled
from onuw_rules.engine.pieces import Owner
from onuw_rules.engine.places import Place, Seat
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.setup import Revision
from onuw_rules.engine.table import Pile
from onuw_rules.engine.viewpoint import Viewpoint
from onuw_rules.errors import raise_all
from onuw_rules.game.arguments import mapping
from onuw_rules.game.names import unshowable, unusable
from onuw_rules.game.rules import Rules
from onuw_rules.language.directories import token_directory
from onuw_rules.language.model import Role, Rulebook, centre_number
from onuw_rules.language.spellings import labels_in
from onuw_rules.language.wording.glossary import glossary_of, tags_of
from onuw_rules.language.wording.instructions import instruction_rule
from onuw_rules.spelling import fold, slug, unknown, unquoted
from onuw_rules.text import Phrase, Prose, Series, all_of

Piles = Mapping[str, Sequence[str]]
FrozenPiles = tuple[tuple[str, tuple[str, ...]], ...]
Names = Mapping[str, str]  # By player, what sentences call them.
FrozenNames = tuple[tuple[str, str], ...]


@frozen(eq=False, repr=False, kw_only=True)
class Seating:
    rules: Rules
    players: tuple[str, ...]
    plan: Plan
    printed: tuple[Role, ...]  # Each role that is on a card, once.
    places: tuple[str, ...]  # The players, and then the places of the centre.
    shown: tuple[str, ...]  # The same, with any name that a player was given.
    seats: Mapping[str, Seat]  # By each player, as they are written and as they are folded.
    labels: frozenset[str]  # The words other than places that a prompt may offer.
    words: Directory  # The labels, and the places of the centre.
    has_a_night: bool = True  # A table that is known only as it was turned up has none.

    @property
    def book(self) -> Rulebook:
        return self.rules._book

    @property
    def names(self) -> dict[str, str]:
        """What each player is shown as."""
        return dict(zip(self.players, self.shown, strict=False))

    @property
    def titles(self) -> tuple[Phrase, ...]:
        """What sentences call each of the places."""
        return (*self.shown[: self.plan.seats], *_titles_of_the_unseated(self.book, self.plan))

    @property
    def given_names(self) -> FrozenNames:
        """Those that are not just the player's id."""
        return tuple((player, name) for player, name in self.names.items() if name != player)

    @property
    def vocabulary(self) -> tuple[str, ...]:
        """Every word that a choice may hold: the places, then the labels."""
        return (*self.players, *self.plan.centre, *sorted(self.labels))

    def __deepcopy__(self, memo: object) -> "Seating":
        return self

    def seat(self, player: object) -> Seat:
        seat = self.find_seat(player)
        if seat is None:
            raise unknown("player", player, self.players)
        return seat

    def find_seat(self, player: object) -> Seat | None:
        """Quotes make no difference, as long as only one name then fits."""
        if not isinstance(player, str):
            return None
        if player in self.seats:
            return self.seats[player]
        if (name := fold(player)) in self.seats:
            return self.seats[name]
        name = unquoted(name)
        fitting = [seat for seat, each in enumerate(self.players) if unquoted(each) == name]
        return fitting[0] if len(fitting) == 1 else None

    def word(self, typed: str) -> Word:
        """A place's number, or a label in its canonical spelling."""
        if (seat := self.find_seat(typed)) is not None:
            return seat
        word, unseated = slug(typed[:200]), self.plan.unseated
        if len(typed.split()) == 1:  # Two names must not be run together into a label.
            word = self.words.find(word) or word
        if word in unseated:
            return self.plan.seats + unseated.index(word)
        namesakes = () if word in self.labels else self.shown_as(typed)
        return namesakes[0] if len(namesakes) == 1 else word

    def word_in_any_language(self, typed: str) -> Word:
        """The same, for a word that may also be a translation of a label or a place."""
        word = self.word(typed)
        if isinstance(word, int) or word in self.labels:
            return word
        meant = _translated_words(self.book, self.plan).find(typed)
        return self.word(meant) if meant else word

    def shown_as(self, typed: str) -> list[Seat]:
        return [seat for seat in range(self.plan.seats) if fold(self.shown[seat]) == fold(typed)]

    def title(self, word: str) -> Phrase:
        """What a sentence calls a word of a choice."""
        return self.names.get(word) or glossary_of(self.book).word(word)

    def spoken(self, words: Iterable[str]) -> Series:
        """Some words of a choice, for a sentence."""
        return Series("series.words", tuple(map(self.title, words)))

    def canonical(self, typed: str) -> str:
        """The one spelling of a player, a place or a label."""
        return self.spelled((self.word_in_any_language(typed),))[0]

    def spelled(self, words: Words) -> tuple[str, ...]:
        return tuple(spelled(words, self.places))

    def named(self, places: Iterable[Place]) -> list[str]:
        return [self.places[place] for place in places]

    def called(self, places: Iterable[Place]) -> Series:
        """`Ben and Cleo`, for a sentence."""
        return all_of(self.titles[place] for place in places)

    def viewpoint(self, doer: Seat | None, listener: Seat | None) -> Viewpoint:
        glossary, unmet = glossary_of(self.book), _unmet(self.book, self.plan)
        return Viewpoint(
            glossary, self.titles, self.plan.seats, doer, listener, self._instruction, unmet
        )

    def _instruction(self, owner: Owner, words: tuple[str, ...]) -> Prose:
        return instruction_rule(self.book, owner, words, self.printed)


def seating_for(
    rules: Rules,
    players: tuple[str, ...],
    deck: tuple[str, ...] | str | None,
    piles: FrozenPiles = (),
    extra: tuple[str, ...] = (),
    revision: Revision = Revision.LATEST,
) -> Seating:
    """`piles` and `extra` stand in for the usual tokens and the usual cards brought."""
    return _seating(rules, id(rules), players, deck, piles, extra, revision)


@lru_cache(maxsize=256)
def _seating(
    rules: Rules,
    identity: int,  # Equal rules may be written differently, and a game keeps those it was given.
    players: tuple[str, ...],
    deck: tuple[str, ...] | str | None,
    piles: FrozenPiles,
    extra: tuple[str, ...],
    revision: Revision,
) -> Seating:
    if not isinstance(deck, tuple):
        deck = rules.suggested_deck(len(players), deck)
    raise_all(rules.check_deck(deck, len(players)))
    cards = tuple(sorted((rules._role(word) for word in deck), key=lambda role: role.id))
    brought = tuple(brought_by(rules, cards, extra).items())
    contents = tuple(
        (slug(pile), tuple(sorted(tokens_of(rules, pile, top)))) for pile, top in piles
    )
    plan = compile_deck(rules._book, len(players), cards, brought, contents, revision)
    return seated(rules, players, plan)


def seated(rules: Rules, players: tuple[str, ...], plan: Plan) -> Seating:
    labels, words = _labels_and_words(plan)
    for fault in unusable(players, labels | set(plan.aside)):
        raise fault
    return Seating(
        rules=rules,
        players=players,
        plan=plan,
        printed=tuple(rules._book.roles[role] for role in plan.printed),
        places=players + plan.unseated,
        shown=players + plan.unseated,
        seats={key: seat for seat, name in enumerate(players) for key in (name, fold(name))},
        labels=labels,
        words=words,
    )


def with_names(seating: Seating, names: Names | None) -> Seating:
    """The `names` argument of a public function."""
    if names is None:
        return seating
    given = mapping(names, "names")
    raise_all(unshowable(given.values()))
    return _renamed(seating, tuple(given.items()))


@lru_cache(maxsize=256)
def _renamed(seating: Seating, names: FrozenNames) -> Seating:
    shown = list(seating.shown)
    for player, name in names:
        shown[seating.seat(player)] = name
    return evolve(seating, shown=tuple(shown))


@lru_cache(maxsize=256)
def _labels_and_words(plan: Plan) -> tuple[frozenset[str], Directory]:
    labels = frozenset(labels_in(each for slot in plan.slots for each in slot.instructions))
    return labels, of_ids("word", (*plan.unseated, *labels))


@lru_cache(maxsize=256)
def _titles_of_the_unseated(book: Rulebook, plan: Plan) -> tuple[Phrase, ...]:
    return tuple(map(glossary_of(book).word, plan.unseated))


@lru_cache(maxsize=256)
def _translated_words(book: Rulebook, plan: Plan) -> Directory:
    _, words = _labels_and_words(plan)
    return Directory("word", words.ids, {id_: glossary_of(book).word(id_) for id_ in words.ids})


@lru_cache(maxsize=256)
def _unmet(book: Rulebook, plan: Plan) -> frozenset[str]:
    """The roles that nobody at this table can be met as."""
    met = {word for role in plan.roles.values() for word in role.met_as}
    return frozenset(book.roles.keys() - met - tags_of(book))


def brought_by(rules: Rules, deck: Iterable[Role], extra: Sequence[str] = ()) -> dict[str, Role]:
    """By place, the cards that a deck brings. Any `extra` stand in for the first of them."""
    usual = {place: card for role in deck for place, card in role.brings.items()}
    places = sorted(usual, key=lambda place: (centre_number(place) or inf, place))
    given = usual | dict(zip(places, extra, strict=False))
    # The usual card is there even under a ruleset that allows it in no deck.
    return {
        at: rules._book.roles[usual[at]] if given[at] == usual[at] else rules._role(given[at])
        for at in places
    }


def tokens_of(rules: Rules, pile: str, words: Sequence[str]) -> Pile:
    """The ids of some tokens of a pile, however they were typed."""
    book = rules._book
    families = book.families.values()
    if not any(slug(pile) in family.piles for family in families):
        raise unknown("pile", pile, (name for family in families for name in family.piles))
    family = book.family_of_pile(slug(pile))
    tokens = []
    for word in words:
        token = token_directory(book).find(word)
        if token is None or book.tokens[token].family != family.id:
            raise unknown("token", word, family.tokens)
        tokens.append(token)
    return tuple(tokens)
