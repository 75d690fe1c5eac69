"""A game written down: its bare record, and its game file."""

from typing import NamedTuple

import yaml

from onuw_rules.engine.facts import Chose
from onuw_rules.engine.instructions.gifts import Drew
from onuw_rules.engine.night import Night
from onuw_rules.engine.pieces import PileId, TokenId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.vote import Votes
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.prompts import Choice
from onuw_rules.game.seating import FrozenPiles, Seating
from onuw_rules.spelling import PASS, straightened


class Record(NamedTuple):
    """With the rules, all that a game is. Choices are kept by seat, whatever order they came in."""

    players: tuple[str, ...]
    cards: tuple[str, ...]
    piles: FrozenPiles
    choices: tuple[tuple[Choice, ...], ...]
    wakers_only: bool  # As in `compile_deck`.


def record(
    seating: Seating, night: Night, votes: Votes = (), voters: tuple[Seat, ...] = ()
) -> Record:
    choices: list[list[Choice]] = [[] for _ in seating.players]
    drawn: dict[PileId, list[TokenId]] = {pile: [] for pile in seating.plan.piles}
    for occasion, fact in night.log:
        if isinstance(fact, Chose) and occasion.seat is not None:
            choices[occasion.seat].append(seating.spelled(fact.words))
        elif isinstance(fact, Drew):
            drawn[fact.pile].append(fact.token)
    for seat in voters:
        vote = votes[seat]
        choices[seat].append((PASS if vote is None else seating.players[vote],))
    left = zip(drawn.items(), night.table.traces.piles, strict=True)
    piles = tuple((pile, (*top, *rest)) for (pile, top), rest in left)
    made = tuple(map(tuple, choices))
    return Record(seating.players, night.table.dealt, piles, made, seating.wakers_only)


def game_file(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    players, cards, piles, choices, _ = record(seating, night)
    book = seating.book
    parts = {
        "ruleset": book.ruleset.id,
        "options": {
            k: on for k, on in book.options.items() if on != book.ruleset.options[k].default
        },
        "deal": dict(zip(players, cards, strict=False)),
        "centre": list(cards[len(players) :]),
        "piles": {pile: list(tokens) for pile, tokens in piles},
        "night": {
            player: [*made[0]] if len(made) == 1 else [[*choice] for choice in made]
            for player, made in zip(players, choices, strict=True)
            if made
        },
        "votes": outcome and {player: vote or PASS for player, vote in outcome.votes.items()},
    }
    given = {key: value for key, value in parts.items() if value}
    # Otherwise escapes keep odd spaces and curly quotes as they are.
    plain = all(name.isprintable() and name == straightened(name) for name in players)
    return yaml.safe_dump(
        given, sort_keys=False, allow_unicode=plain, default_flow_style=None, width=100
    )
