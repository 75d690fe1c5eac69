"""How roles bear on each other: whom they speak of, and what they give."""

from collections.abc import Iterable

from onuw_rules.compiler.deck import compile_deck
from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.plan import Plan
from onuw_rules.language.model import MAX_PLAYERS, Role, Rulebook, Token, vote_effects


def plan_for(book: Rulebook, deck: Iterable[Role]) -> Plan:
    """The night of these cards, however many they are."""
    cards = tuple(deck)
    seats = max(book.ruleset.players[0], min(len(cards) - book.ruleset.centre, MAX_PLAYERS))
    return compile_deck(book, seats, cards, tuple(brought_by(book, cards).items()))


def brought_by(book: Rulebook, deck: Iterable[Role]) -> dict[str, Role]:
    """The extra cards that some roles bring, by place."""
    return {place: book.roles[card] for role in deck for place, card in role.brings.items()}


def whole_night(book: Rulebook, role: Role) -> Effects:
    """All that a player who is dealt the role may do at night."""
    return combined(host.night_effects for host in book.hosts(role))


def gifts(book: Rulebook, role: Role) -> list[Token]:
    """The tokens that a role may place."""
    effects = whole_night(book, role)
    drawn = (token for pile in effects.draws for token in book.family_of_pile(pile).piles[pile])
    return [book.tokens[token] for token in dict.fromkeys((*effects.gives, *drawn))]


def supporting_roles(book: Rulebook, role: Role) -> list[Role]:
    """Roles without which this one has little to do: one for each that its file speaks of."""
    effects = combined((role.night_effects, vote_effects(role.vote, role.wins)))
    spoken_of = [*(term.word for term in effects.terms), *effects.becomes, *effects.matches]
    families = [what for what in effects.handles if what != CARD]
    # The first that fits is taken: an official role if there is one, and at best a group's own.
    pool = sorted(book.allowed(), key=lambda each: (not each.box, not each.together, each.id))
    found = [next((each for each in pool if word in each.words), None) for word in spoken_of]
    for family in dict.fromkeys(families):
        found.append(next((each for each in pool if _gives_any(book, each, family)), None))
    return [each for each in dict.fromkeys(found) if each]


def _gives_any(book: Rulebook, role: Role, family: str) -> bool:
    return any(token.family == family for token in gifts(book, role))


def tokens_in_play(book: Rulebook, deck: Iterable[Role]) -> list[Token]:
    """Those that some roles may place, and those that everyone then starts with."""
    plan = plan_for(book, deck)
    given = [token for role in plan.roles for token in gifts(book, book.roles[role])]
    given = [token for token in given if token.id in plan.tokens]  # Not every role gets to act.
    starting = (book.families[family.id].starts_as for family in plan.families)
    everybodys = [book.tokens[id_] for id_ in starting if id_]
    return [*dict.fromkeys(everybodys + given)]
