"""Settling all chance: the deal and the order of the piles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import evolve

from onuw_rules.dsl.model import Role
from onuw_rules.engine.table import Traces
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.rules import Rules, default_rules
from onuw_rules.game.seating import FrozenPiles, Piles, Seating, brought_by, seating_for, tokens_of
from onuw_rules.game.shuffle import shuffled
from onuw_rules.spelling import quoted, slug

Deal = tuple[Seating, tuple[Role, ...], Traces]


def deal(
    players: Sequence[str],
    deck: Sequence[str] | str | None,
    seed: int | str | None,
    rules: Rules | None,
    piles: Piles | None,
) -> Deal:
    seating = seat(players, deck, rules, piles)
    plan = seating.plan
    traces = plan.traces
    if plan.piles:
        order = (tuple(shuffled(tokens, seed, pile)) for pile, tokens in plan.piles.items())
        traces = evolve(traces, piles=tuple(order))
    return seating, (*shuffled(plan.deck, seed), *plan.brought), traces


def seat(
    players: Sequence[str],
    deck: Sequence[str] | str | None,
    rules: Rules | None,
    piles: Piles | None = None,
) -> Seating:
    try:
        cards = deck if deck is None or isinstance(deck, str) else tuple(deck)
        names = _listed(players, "players") if type(players) is str else tuple(players)
        return seating_for(rules or default_rules(), names, cards, _frozen(piles) if piles else ())
    except TypeError:
        _listed(players, "players")
        _listed(() if deck is None else deck, "deck")
        raise


def arrange(
    deal: Mapping[str, str],
    centre: Sequence[str],
    rules: Rules | None,
    piles: Piles | None,
    whole: bool = False,
) -> Deal:
    """Unless the piles are `whole`, the rest of each lies below what is given, as listed."""
    rules = rules or default_rules()
    if not isinstance(deal, Mapping):
        raise RulesError("wrong-shape", "The deal maps each player to a role. Give a dict.")
    raise_all(rules._seat_faults(len(deal)))
    size, centre = rules._book.ruleset.centre, _listed(centre, "centre")
    cards = [rules._role(word) for word in (*deal.values(), *centre[:size])]
    extra = brought_by(rules, cards)
    if not size <= len(centre) <= size + len(extra):
        allowed = f"{size} to {size + len(extra)}" if extra else size
        message = f"The centre takes {allowed} cards with this deck, not {len(centre)}."
        raise RulesError("wrong-centre-size", f"{message} List {size}.", cards=len(centre))
    order = {p: [t.id for t in tokens_of(rules, p, top)] for p, top in _frozen(piles or {})}
    for pile, top in () if whole else order.items():
        top += (Counter(rules._book.family_of_pile(pile).piles[pile]) - Counter(top)).elements()
    contents = tuple((pile, tuple(sorted(tokens))) for pile, tokens in order.items())
    deck = tuple(sorted(role.id for role in cards))
    seating = seating_for(rules, tuple(deal), deck, contents, centre[size:])
    # The seating may be that of equal rules, so the cards are taken from its own book.
    plan = seating.plan
    stacked = tuple(
        tuple(plan.book.tokens[token] for token in order[pile]) if pile in order else listed
        for pile, listed in plan.piles.items()
    )
    dealt = (*(plan.book.roles[role.id] for role in cards), *plan.brought)
    return seating, dealt, evolve(plan.traces, piles=stacked)


def _frozen(piles: Piles) -> FrozenPiles:
    if not isinstance(piles, Mapping):
        raise RulesError("wrong-shape", "'piles' maps each pile to its tokens. Give a dict.")
    return tuple((slug(str(pile)), _listed(tokens, pile)) for pile, tokens in piles.items())


def _listed(words: Any, what: str) -> tuple[str, ...]:
    if (
        isinstance(words, Sequence)
        and not isinstance(words, str)
        and all(isinstance(w, str) for w in words)
    ):
        return tuple(words)
    raise RulesError("wrong-shape", f"{quoted(what)} must be a list of strings.")
