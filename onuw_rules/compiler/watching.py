"""The deeds that a deck will ask about. The night notes no others."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onuw_rules.engine.deeds import WOKE, Deed
from onuw_rules.engine.effects import Effects
from onuw_rules.engine.pieces import RoleId, TokenId, What
from onuw_rules.engine.powers import VoteRules
from onuw_rules.engine.targets import GIVEN, HANDLED, MOVED, VIEWED, VISITED, VISITED_BY, every_term
from onuw_rules.language.in_play import roles_called
from onuw_rules.language.model import Role


class Watched(NamedTuple):
    """`Setup` says what each of these means."""

    things: frozenset[What]
    by_place: frozenset[What]
    cards: Mapping[Deed, frozenset[RoleId]]
    visits: bool
    waking: bool
    gifts: frozenset[TokenId]


def watched_deeds(night: Effects, vote: VoteRules, printed: Iterable[Role]) -> Watched:
    terms = [term for group in night.seeks + night.senses for term in every_term(group)]
    terms += vote.terms
    relations = {term.relation for term in terms}.union(night.watches)
    handled = [term for term in terms if term.relation == HANDLED]
    deeds = [Deed(term.relation, term.word) for term in terms if term.relation in (VIEWED, MOVED)]
    called = roles_called(printed)
    return Watched(
        things=frozenset(term.word for term in handled),
        by_place=frozenset(term.word for term in handled if term.parts),
        cards={deed: called.get(deed.word, frozenset()) for deed in deeds},
        visits=VISITED in relations or VISITED_BY in relations,
        waking=WOKE in relations,
        gifts=frozenset(term.word for term in terms if term.relation == GIVEN),
    )
