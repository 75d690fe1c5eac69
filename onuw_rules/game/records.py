"""A game written down: its bare record, the referee's report, and its game file."""

from typing import Any, NamedTuple

import yaml

from onuw_rules.engine.night import Night
from onuw_rules.engine.table import members
from onuw_rules.engine.vote import Ballot, Votes
from onuw_rules.game.events import details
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
    wakers_only: bool  # As in `Plan`.


def record(
    seating: Seating, night: Night, votes: Votes = (), voters: tuple[int, ...] = ()
) -> Record:
    choices: list[list[Choice]] = [[] for _ in seating.players]
    drawn: dict[str, list[str]] = {pile: [] for pile in seating.plan.piles}
    for fact in night.log:
        if fact.kind == "chose":
            choices[fact.seat].append(seating.spelled(fact.details[0]))
        elif fact.kind == "drew":
            drawn[fact.details[2]].append(fact.details[1].id)
    for seat in voters:
        vote = votes[seat]
        choices[seat].append((PASS if vote is None else seating.players[vote],))
    left = zip(drawn.items(), night.table.traces.piles, strict=True)
    piles = tuple((pile, (*top, *(token.id for token in rest))) for (pile, top), rest in left)
    cards = tuple(role.id for role in night.table.dealt)
    made = tuple(map(tuple, choices))
    return Record(seating.players, cards, piles, made, seating.plan.wakers_only)


def report(seating: Seating, night: Night, outcome: Outcome | None) -> dict[str, Any]:
    plan, table, players, places = seating.plan, night.table, seating.players, seating.places
    saw: dict[str, list[list[str]]] = {}
    saw_tokens: dict[str, list[list[str]]] = {}
    learnt: dict[str, list[dict[str, Any]]] = {}
    tapped: dict[str, list[dict[str, Any]]] = {}
    met = [0] * plan.seats
    for fact in night.log:
        for seat in members(fact.witnesses):
            match fact.flat():
                case "saw", place, card:
                    role = plan.book.face(table.dealt[card])
                    saw.setdefault(players[seat], []).append([places[place], role.id])
                case "saw-token", place, token:
                    saw_tokens.setdefault(players[seat], []).append([places[place], token.id])
                case "met", _, found:
                    met[seat] |= found & ~(1 << seat)
                case "learnt", *_:
                    learnt.setdefault(players[seat], []).append(details(seating, table.dealt, fact))
                case "tapped", place, side if place == seat:
                    tap = {"by": players[fact.seat], "side": side}
                    tapped.setdefault(players[seat], []).append(tap)
    verdict = outcome._verdict if outcome else Ballot(plan, table, (None,) * plan.seats).verdict()
    cards = [table.printed(place).id for place in range(len(places))]
    result: dict[str, Any] = {
        "final": dict(zip(players, cards, strict=False)),
        "centre": cards[plan.seats :],
        "teams": dict(zip(players, verdict.teams, strict=True)),
        "saw": saw,
        "met": {
            players[seat]: seating.named(members(found)) for seat, found in enumerate(met) if found
        },
    }
    if learnt:
        result["learnt"] = learnt
    if tapped:
        result["tapped"] = tapped
    if plan.families:
        result["tokens"] = {
            family.id: {
                player: token.id for player, token in zip(players, row, strict=True) if token
            }
            for family, row in zip(plan.families, table.traces.tokens, strict=True)
        }
        result["saw-tokens"] = saw_tokens
    if table.traces.face_up:
        result["face-up"] = seating.named(
            sorted(map(table.layout.index, members(table.traces.face_up)))
        )
    if outcome:
        result |= {"dead": list(outcome.dead), "winners": list(outcome.winners)}
    return result


def game_file(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    players, cards, piles, choices, _ = record(seating, night)
    book = seating.plan.book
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
