"""What must be true of every finished game, whatever its roles."""

from collections import Counter
from collections.abc import Callable

from onuw_rules.engine.instructions.changes import Converted
from onuw_rules.engine.instructions.gifts import Gave
from onuw_rules.engine.instructions.things import Moved, Revealed
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.places import Place
from onuw_rules.game.game import Game

Invariants = dict[str, Callable[[Game], bool]]  # By the id of what to say when one does not hold.


def _cards_are_kept(game: Game) -> bool:
    report = game.report()
    final = [*report["final"].values(), *report["centre"], *report.get("aside", {}).values()]
    return Counter(final) == Counter(game.dealt.values())


def _tokens_are_kept(game: Game) -> bool:
    """Whether everyone still has a token of each family that everyone started with."""
    rows = zip(game._seating.plan.traces.tokens, game._night.table.traces.tokens, strict=True)
    return all(all(row) for at_first, row in rows if all(at_first))


def _locks_hold(game: Game) -> bool:
    """Whether no card was seen or moved while a token locked it."""
    locked_by: dict[str, set[Place]] = {
        family.id: set()
        for family in game._seating.plan.families
        if CARD in family.hides and CARD in family.fixes
    }
    for occasion, fact in game._night.log:
        if occasion.seat is None and not isinstance(fact, Gave | Moved | Converted | Revealed):
            continue  # The narrator may look.
        match fact:
            case Gave(family=family, place=place) if family in locked_by:
                locked_by[family].add(place)
            case Moved(family, ring) if family in locked_by:
                goes_to = dict(zip(ring, (*ring[1:], ring[0]), strict=True))
                locked_by[family] = {goes_to.get(place, place) for place in locked_by[family]}
        if any(places.intersection(fact.cards_touched()) for places in locked_by.values()):
            return False
    return True


def _can_be_told(game: Game) -> bool:
    return bool(game.story()) and all(game.view(player).text for player in game.players[:3])


def _can_be_saved(game: Game) -> bool:
    return Game.from_json(game.to_json()) == game


QUICK: Invariants = {
    "author.card-lost": _cards_are_kept,
    "author.token-lost": _tokens_are_kept,
    "author.lock-broken": _locks_hold,
}
SLOW: Invariants = {
    "author.untold": _can_be_told,
    "author.save-differs": _can_be_saved,
}
