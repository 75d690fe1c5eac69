"""What some cards can bring into a game: other roles, tokens and piles."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from onuw_rules.engine.effects import Effects
from onuw_rules.engine.instruction import effects_of, walk
from onuw_rules.engine.pieces import CARD, PileId, RoleId
from onuw_rules.engine.table import Pile
from onuw_rules.language.conditions import Settled
from onuw_rules.language.model import Family, Held, Role, Rulebook, Token, Waker, vote_effects
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import compiled


class InPlay(NamedTuple):
    wakers: tuple[Waker, ...]  # All whose night steps may be taken.
    tokens: tuple[Token, ...]  # Where two disagree about their holder, the later prevails.
    piles: Mapping[PileId, Pile]
    roles: tuple[Role, ...]  # All that a card may be, look like or become.
    pruner: Pruner


class Pool(tuple[Role, ...]):
    """The cards from which a deck is chosen. Any of them may be left out of it."""


def in_play(
    book: Rulebook,
    printed: Iterable[Role],
    piles: Mapping[PileId, Pile],
    besides: tuple[Waker, ...] = (),
) -> InPlay:
    """`piles` stands in for any pile's usual contents. `besides` came from cards not known."""
    printed = tuple(printed)
    wakers, drawn = _wakers(book, printed, piles, besides)
    tokens = [waker for waker in wakers if isinstance(waker, Token)]
    tokens.sort(key=lambda token: (not token.keeps, token.id))
    roles = dict.fromkeys((*printed, *book.faces(printed)))
    roles |= {book.roles[role.dealt_as]: None for role in printed if role.dealt_as}
    roles |= {each: None for each in besides if isinstance(each, Role)}
    roles |= {book.roles[token.makes]: None for token in tokens if token.makes}
    at_night = [_with_this_deck(book, printed, waker) for waker in wakers]
    known = _pruner_of_the_cards(book, printed, tokens, at_night)
    # A role that somebody may become may lead to others, so go on until none is new.
    while True:
        absent = role_words(book).difference(*(role.words for role in roles))
        pruner = known._replace(absent=absent)
        held: list[Held] = [*roles, *tokens]
        at_the_vote = [vote_effects(pruner.steps(each.vote)) for each in held if each.vote]
        more = [role for each in at_night + at_the_vote for role in _becomings(pruner, each)]
        if all(role in roles for role in more):
            return InPlay(tuple(wakers), tuple(tokens), drawn, tuple(roles), pruner)
        roles |= dict.fromkeys(more)


def _pruner_of_the_cards(
    book: Rulebook, printed: tuple[Role, ...], tokens: list[Token], at_night: list[Effects]
) -> Pruner:
    """It knows what the cards are and may look like, but not yet what players may become."""
    put_on = (book.roles[role] for each in at_night for role in each.looks_as)
    return Pruner(
        book,
        unseen=role_words(book) - _words_of((*printed, *book.faces(printed), *put_on)),
        disguises=frozenset(word for role in printed for word in role.met_as or ()),
        knows_the_deck=True,
        printed=_words_of(printed),
        may_hide_cards=any(CARD in book.families[token.family].hides for token in tokens),
    )


def pruner_for(book: Rulebook, deck: Iterable[Role] | None = None) -> Pruner:
    """For one deck, for any from a `Pool` or, with neither, for any that the ruleset allows."""
    cards = filter(book.allows, book.roles.values()) if deck is None else deck
    pruner = _pruner(book, frozenset(cards))
    if deck is None:
        return pruner._replace(knows_the_deck=False, printed=None)
    return pruner._replace(printed=None) if isinstance(deck, Pool) else pruner


@lru_cache(maxsize=64)
def _pruner(book: Rulebook, deck: frozenset[Role]) -> Pruner:
    brought = (book.roles[card] for role in deck for card in role.brings.values())
    return in_play(book, (*deck, *brought), {}).pruner


@lru_cache(maxsize=16)
def role_words(book: Rulebook) -> frozenset[str]:
    """Every role's id, and every tag."""
    return _words_of(book.roles.values())


def roles_called(
    roles: Iterable[Role], words_of: Callable[[Role], frozenset[str]] = attrgetter("words")
) -> dict[str, frozenset[RoleId]]:
    """Those of some roles that each of their ids and tags stands for."""
    called: dict[str, set[RoleId]] = {}
    for role in roles:
        for word in words_of(role):
            called.setdefault(word, set()).add(role.id)
    return {word: frozenset(each) for word, each in called.items()}


def _wakers(
    book: Rulebook,
    printed: tuple[Role, ...],
    piles: Mapping[PileId, Pile],
    besides: tuple[Waker, ...],
) -> tuple[list[Waker], dict[PileId, Pile]]:
    """The roles that may be acted tonight, and the tokens and piles that they lead to."""
    acted = [host for role in printed for host in book.hosts(role)]
    acts_a_card = any(role.night_effects.acts_a_card for role in acted)
    if acts_a_card:
        acted += [host for face in book.faces(printed) for host in book.hosts(face)]
    wakers: list[Waker] = list(dict.fromkeys((*acted, *_cardless(book, printed), *besides)))
    known = set(wakers)
    drawn: dict[PileId, Pile] = {}
    for waker in wakers:  # The list grows as it is read.
        effects = waker.night_effects
        for pile in effects.draws:
            drawn.setdefault(pile, piles.get(pile, book.family_of_pile(pile).piles[pile]))
        found = dict.fromkeys(_tokens_from(book, waker, drawn))
        # A card that is made to look like a role has that role acted by whoever acts the card.
        named = effects.acts + (effects.looks_as if acts_a_card else ())
        found |= dict.fromkeys(host for role in named for host in book.hosts(book.roles[role]))
        wakers += [each for each in found if each not in known]
        known.update(found)
    return wakers, drawn


def _with_this_deck(book: Rulebook, printed: Iterable[Role], waker: Waker) -> Effects:
    """What a waker may do at night, without the changes of role that the deck rules out."""
    if not waker.night_effects.becomes:
        return waker.night_effects
    pruner = Pruner(book, printed=_words_of(printed))
    left = effects_of(compiled(pruner.steps(waker.night)))
    return waker.night_effects._replace(becomes=left.becomes)


def _cardless(book: Rulebook, printed: Iterable[Role]) -> Iterator[Family]:
    """The families that are in play because of the options and the deck."""
    pruner = Pruner(book, printed=_words_of(printed))
    for family in book.families.values():
        when = family.when and family.when.simplified(pruner)
        if isinstance(when, Settled) and when.answer:
            yield family


def _words_of(roles: Iterable[Role]) -> frozenset[str]:
    return frozenset(word for role in roles for word in role.words)


def _tokens_from(book: Rulebook, waker: Waker, piles: Mapping[PileId, Pile]) -> Iterator[Waker]:
    """The tokens and families that one waker brings in, in the order of its steps."""
    if isinstance(waker, Token):
        yield book.families[waker.family]
    elif isinstance(waker, Family) and waker.starts_as:
        yield book.tokens[waker.starts_as]
    whole = waker.night_effects
    if not (whole.draws or whole.gives or set(whole.handles) - {CARD}):
        return
    for instruction in walk(each for routine in waker.routines for each in routine.instructions):
        effects = instruction.effects()
        for pile in effects.draws:
            yield book.family_of_pile(pile)
            yield from (book.tokens[token] for token in piles[pile])
        yield from (book.tokens[token] for token in effects.gives)
        yield from (book.families[what] for what in effects.handles if what != CARD)


def _becomings(pruner: Pruner, effects: Effects) -> Iterator[Role]:
    """The roles that some steps may bring in."""
    roles = pruner.book.roles
    named = effects.becomes + effects.counts_as + effects.looks_as + effects.acts
    yield from (roles[role] for role in named)
    yield from (roles[role] for role in effects.matches if not roles[role].words <= pruner.absent)
