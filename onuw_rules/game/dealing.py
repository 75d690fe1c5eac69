"""Settling the deal and the order of the piles."""

from collections import Counter
from collections.abc import Mapping, Sequence

from onuw_rules.engine.setup import Revision
from onuw_rules.engine.table import Table
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.arguments import mapping, optional_mapping, strings, whole_number
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.game.seating import FrozenPiles, Piles, Seating, brought_by, seating_for, tokens_of
from onuw_rules.game.shuffle import shuffled
from onuw_rules.spelling import slug
from onuw_rules.text import message

_PLAIN = (list, tuple)


def given_seed(seed: int | str | None) -> int | str | None:
    return seed if seed is None or isinstance(seed, (str, bool)) else whole_number(seed, "seed")


def deal(seating: Seating, seed: int | str | None) -> Table:
    plan = seating.plan
    piles = []
    for pile, tokens in plan.piles.items():
        piles.append(tuple(shuffled(tokens, seed, pile)))
    return plan.laid_out(shuffled(plan.deck, seed), piles)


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
    except TypeError:  # Something could not be hashed. If it is an item, say which.
        strings(names, "players")
        strings(deck if isinstance(deck, tuple) else (), "deck")
        raise


def arrange(
    deal: Mapping[str, str],
    centre: Sequence[str],
    rules: Rules | None,
    piles: Piles | None,
    piles_are_whole: bool = False,
    revision: Revision = Revision.LATEST,
) -> tuple[Seating, Table]:
    """Unless the `piles_are_whole`, the rest of each lies below what is given, as listed."""
    rules, deal = given_rules(rules), mapping(deal, "deal")
    raise_all(rules._seat_faults(len(deal)))
    size, centre = rules._book.ruleset.centre, strings(centre, "centre")
    cards = [rules._role(word) for word in (*deal.values(), *centre[:size])]
    check_centre(len(centre), size, len(brought_by(rules, cards)))
    order = {pile: list(tokens_of(rules, pile, top)) for pile, top in _frozen(piles)}
    if not piles_are_whole:
        for pile, top in order.items():
            listed = rules._book.family_of_pile(pile).piles[pile]
            top.extend((Counter(listed) - Counter(top)).elements())
    contents = tuple((pile, tuple(sorted(tokens))) for pile, tokens in order.items())
    dealt = [role.id for role in cards]
    seating = seating_for(
        rules, tuple(deal), tuple(sorted(dealt)), contents, centre[size:], revision
    )
    stacked = [tuple(order.get(pile, listed)) for pile, listed in seating.plan.piles.items()]
    return seating, seating.plan.laid_out(dealt, stacked)


def check_centre(given: int, size: int, extra: int) -> None:
    if not size <= given <= size + extra:
        wording = {0: "game.exactly", 1: "game.either"}.get(extra, "game.between")
        allowed = message(wording, least=size, most=size + extra)
        problem = message("game.wrong-centre-size", allowed=allowed, given=given, size=size)
        raise RulesError("wrong-centre-size", problem, cards=given)


def _frozen(piles: Piles | None) -> FrozenPiles:
    given = optional_mapping(piles, "piles")
    return tuple((slug(pile), strings(tokens, pile)) for pile, tokens in given.items())
