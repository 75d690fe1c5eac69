"""What follows from the cards alone, before anyone has sat down to them."""

from typing import Any, NamedTuple

from onuw_rules import Game, Rules, RulesError
from onuw_rules.rooms.screens.frame import Frame, frame
from onuw_rules.rooms.settings import players_for
from onuw_rules.text.catalogue import cache_by_language

# For cards that cannot be dealt.
UNTOLD = {"roles": [], "families": [], "situations": [], "has-announcements": False}


class Deck(NamedTuple):
    frame: Frame  # The rules of its roles and tokens, without what cannot happen with it.
    players: int | None
    steps: int | None  # How many times the night takes the time of one step.


@cache_by_language(maxsize=512)
def deck_of(rules: Rules, cards: tuple[str, ...]) -> Deck:
    players = players_for(rules, cards)
    try:
        game = Game.deal([f"Seat {seat}" for seat in range(players or 0)], cards, 0, rules)
    except RulesError:
        return Deck(frame("deck", UNTOLD), players, None)
    roles = [{"id": r.id, "text": r.text, "wins": r.wins} for r in game.roles.values()]
    steps = sum(call.turns * call.steps for call in game.calls)
    told = {
        "roles": roles,
        "families": _families(game),
        "situations": [*game.situations.values()],
        "has-announcements": game.has_announcements,
    }
    return Deck(frame("deck", told), players, steps)


def _families(game: Game) -> list[dict[str, Any]]:
    tokens: dict[str, list[dict[str, str]]] = {}
    for token in game.tokens.values():
        told = {"id": token.id, "name": token.name, "text": token.text}
        tokens.setdefault(token.family, []).append(told)
    families = (game.rules.families[id_] for id_ in tokens)
    return [{"id": f.id, "name": f.name, "text": f.text, "tokens": tokens[f.id]} for f in families]
