"""Settling all chance: the deal and the order of the piles."""

from collections import Counter
from collections.abc import Mapping, Sequence

from attrs import evolve

from onuw_rules.engine.table import Traces
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.arguments import mapping, strings, whole_number
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.game.seating import FrozenPiles, Piles, Seating, brought_by, seating_for, tokens_of
from onuw_rules.game.shuffle import shuffled
from onuw_rules.language.model import Role
from onuw_rules.spelling import slug

Deal = tuple[Seating, tuple[Role, ...], Traces]
_PLAIN = (list, tuple)


def deal(
    players: Sequence[str],
    deck: Sequence[str] | str | None,
    seed: int | str | None,
    rules: Rules | None,
    piles: Piles | None,
) -> Deal:
    seating = seat(players, deck, rules, piles)
    if seed is not None and not isinstance(seed, str | bool):
        seed = whole_number(seed, "seed")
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
    if deck is not None and not isinstance(deck, str):
        deck = tuple(deck) if type(deck) in _PLAIN else strings(deck, "deck")
    # A list is checked only if its seating is new, which keeps a deal quick.
    names = tuple(players) if type(players) in _PLAIN else strings(players, "players")
    try:
        return seating_for(given_rules(rules), names, deck, () if piles is None else _frozen(piles))
    except TypeError:
        strings(names, "players")
        strings(deck if isinstance(deck, tuple) else (), "deck")
        raise


def arrange(
    deal: Mapping[str, str],
    centre: Sequence[str],
    rules: Rules | None,
    piles: Piles | None,
    whole: bool = False,
) -> Deal:
    """Unless the piles are `whole`, the rest of each lies below what is given, as listed."""
    rules, deal = given_rules(rules), mapping(deal, "deal")
    raise_all(rules._seat_faults(len(deal)))
    size, centre = rules._book.ruleset.centre, strings(centre, "centre")
    cards = [rules._role(word) for word in (*deal.values(), *centre[:size])]
    extra = brought_by(rules, cards)
    if not size <= len(centre) <= size + len(extra):
        allowed = (
            f"{size} {'or' if len(extra) == 1 else 'to'} {size + len(extra)}" if extra else size
        )
        message = f"The centre takes {allowed} cards with this deck, not {len(centre)}."
        fix = f"List {size} under 'centre'."
        raise RulesError("wrong-centre-size", f"{message} {fix}", cards=len(centre))
    order = {p: [t.id for t in tokens_of(rules, p, top)] for p, top in _frozen(piles)}
    for pile, top in () if whole else order.items():
        top += (Counter(rules._book.family_of_pile(pile).piles[pile]) - Counter(top)).elements()
    contents = tuple((pile, tuple(sorted(tokens))) for pile, tokens in order.items())
    deck = tuple(sorted(role.id for role in cards))
    seating = seating_for(rules, tuple(deal), deck, contents, centre[size:])
    plan = seating.plan
    stacked = tuple(
        tuple(plan.book.tokens[token] for token in order[pile]) if pile in order else listed
        for pile, listed in plan.piles.items()
    )
    return seating, (*cards, *plan.brought), evolve(plan.traces, piles=stacked)


def _frozen(piles: Piles | None) -> FrozenPiles:
    given = {} if piles is None else mapping(piles, "piles")
    return tuple((slug(pile), strings(tokens, pile)) for pile, tokens in given.items())
