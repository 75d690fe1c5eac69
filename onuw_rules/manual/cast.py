"""How roles bear on each other: whom they speak of, what they give, and how one is copied."""

from collections.abc import Iterable
from enum import Enum, auto
from itertools import product

from onuw_rules.compiler.deck import compile_deck
from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.instruction import TakenUp
from onuw_rules.engine.pieces import CARD, RoleId
from onuw_rules.engine.plan import Plan, Takers
from onuw_rules.language.model import MAX_PLAYERS, Role, Rulebook, Token, vote_effects
from onuw_rules.text import Message, message


class When(Enum):
    """When a copier takes a role's own steps."""

    AT_ONCE = auto()
    CALLED = auto()
    AFTER = auto()


def when_copied(plan: Plan, copier: Role, faces: Iterable[Role]) -> dict[RoleId, When]:
    """The roles whose steps a copier takes on finding any of some faces, read from the plan."""
    own = (slot for slot in plan.slots_of[copier.id] if slot.owner == copier.as_owner)
    now = next(own)
    found: dict[RoleId, When] = {}
    roles = [*(face.id for face in faces), *now.effects.acts]
    for role, acting in product(roles, dict.fromkeys(now.effects.copies)):
        if copying := plan.copying.get((now.index, TakenUp(role, acting))):
            found |= {slot.owner.id: When.AT_ONCE for slot in copying.at_once}
            for slot in copying.later:
                found[slot.owner.id] = When.AFTER if slot.takers is Takers.COPIERS else When.CALLED
    return found


def copies_of(role: Role, number: int) -> Message:
    return message("pages.cards", role=role.title, number=number)


def plan_for(book: Rulebook, deck: Iterable[Role]) -> Plan:
    """The night of these cards, however many they are."""
    cards = tuple(deck)
    brought = {place: book.roles[card] for role in cards for place, card in role.brings.items()}
    seats = max(book.ruleset.players[0], min(len(cards) - book.ruleset.centre, MAX_PLAYERS))
    return compile_deck(book, seats, cards, tuple(brought.items()))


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
    words = dict.fromkeys([*(t.word for t in effects.terms), *effects.becomes, *effects.matches])
    # The plainest role that answers to a word stands for it.
    pool = sorted(book.allowed(), key=lambda r: (not r.box, not r.together, r.id))
    found = [next((r for r in pool if word in r.words), None) for word in words]
    for family in dict.fromkeys(what for what in effects.handles if what != CARD):
        givers = (r for r in pool if any(token.family == family for token in gifts(book, r)))
        found.append(next(givers, None))
    return [each for each in dict.fromkeys(found) if each]


def tokens_in_play(book: Rulebook, deck: Iterable[Role]) -> list[Token]:
    """Those that some roles may place, and those that everyone then starts with."""
    plan = plan_for(book, deck)
    given = [token for role in plan.roles for token in gifts(book, book.roles[role])]
    given = [token for token in given if token.id in plan.tokens]  # Not every role gets to act.
    starting = (book.families[family.id].starts_as for family in plan.families)
    return [*dict.fromkeys([*(book.tokens[id_] for id_ in starting if id_), *given])]
