"""A real table: choosing its deck, and saying who won once the cards are turned up."""

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from onuw_rules import Event, Game, Rules, RulesError, judge
from onuw_rules.text import message
from onuw_rules.types import RulesDict

Players = Mapping[str, str]  # Each id with its name, in seat order.


class Holding(TypedDict):
    """What one player shows. Their `tokens` go by family."""

    card: str
    became: str
    tokens: dict[str, str]
    vote: str


class Family(TypedDict):
    name: str
    starts_as: str | None
    tokens: dict[str, str]


class Layout(TypedDict):
    """What can be tapped in, and what the narrator has done that bears on the day."""

    cards: list[str]
    centre: list[str]
    may_become: dict[str, tuple[str, ...]]
    families: dict[str, Family]
    given: dict[str, dict[str, str]]  # By player and family.
    seconds: float


class Result(TypedDict):
    player: str
    role: str
    team: str
    won: bool
    died: bool
    reason: str


class Verdict(TypedDict):
    explanation: tuple[str, ...]
    results: list[Result]


def lobby(rules: Rules) -> RulesDict:
    return rules.to_dict()


def suggested_deck(rules: Rules, players: int, name: str) -> tuple[str, ...]:
    return rules.suggested_deck(players, name)


def layout(rules: Rules, players: Players, deck: list[str], seed: int, seconds: float) -> Layout:
    """It is read from a game with the same seed, in which the narrator does the same."""
    if faults := rules.check_names([*players.values()]):
        raise faults[0]
    game = Game.deal([*players], deck, seed, rules)
    while game.phase == "night":
        game = game.act(game.prompts[0].player, game.prompts[0].default)
    of_the_narrator = [event for event in game.events if event.player is None]
    return {
        "cards": sorted(game.dealt.values()),
        "centre": [*game.public().centre],
        "may_become": game.may_become,
        "families": _families(rules, game),
        "given": _tokens_given(of_the_narrator, players),
        "seconds": _shortened(seconds, of_the_narrator),
    }


def _families(rules: Rules, game: Game) -> dict[str, Family]:
    families: dict[str, Family] = {}
    for token in game.tokens.values():
        about = rules.families[token.family]
        new: Family = {"name": about.name, "starts_as": about.starts_as, "tokens": {}}
        families.setdefault(about.id, new)["tokens"][token.id] = token.name
    return families


def _tokens_given(events: list[Event], players: Players) -> dict[str, dict[str, str]]:
    given: dict[str, dict[str, str]] = {player: {} for player in players}
    for event in events:
        if event.kind == "gave" and event.data["token"]:
            given[event.data["place"]][event.data["family"]] = event.data["token"]
    return given


def _shortened(seconds: float, events: list[Event]) -> float:
    for event in events:
        if event.kind == "timed":
            share = seconds * event.data.get("percent", 100) / 100
            seconds = min(share, event.data.get("seconds", share))
    return seconds


def verdict(
    rules: Rules,
    players: Players,
    cards: list[str],
    seed: int,
    held: Mapping[str, Holding],
    centre: list[str],
    announced: Mapping[str, list[str]],
    after: Mapping[str, list[str]],
) -> Verdict:
    """`cards` are all in the game. The `centre` may be empty, until `judge` asks for it."""
    _check_the_cards(rules, [*(each["card"] for each in held.values()), *centre], cards)
    outcome = judge(
        {player: held[player]["card"] for player in players},
        {player: each["vote"] for player, each in held.items()},
        rules,
        became={player: each["became"] for player, each in held.items() if each["became"]},
        tokens={player: [*filter(None, each["tokens"].values())] for player, each in held.items()},
        centre=centre,
        announced=announced,
        after=after,
        seed=seed,
        names=players,
    )
    results: list[Result] = [
        {
            "player": name,
            "role": outcome.roles[player],
            "team": rules.teams[outcome.teams[player]],
            "won": player in outcome.winners,
            "died": player in outcome.dead,
            "reason": outcome.reasons[player],
        }
        for player, name in players.items()
    ]
    return {"explanation": outcome.explanation, "results": results}


def _check_the_cards(rules: Rules, shown: list[str], cards: list[str]) -> None:
    for card in Counter(shown) - Counter(cards):
        numbers = {"held": cards.count(card), "shown": shown.count(card)}
        problem = message("playground.too-many-cards", role=rules.roles[card].name, **numbers)
        raise RulesError("too-many-cards", problem, role=card)
