"""The bare record of a game, from which it can be played again."""

from collections.abc import Mapping
from typing import NamedTuple

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Chose, Fact
from onuw_rules.engine.instructions.gifts import Drew
from onuw_rules.engine.night import Night
from onuw_rules.engine.pieces import PileId, TokenId
from onuw_rules.engine.places import Seat
from onuw_rules.engine.powers import Answer
from onuw_rules.engine.setup import Revision
from onuw_rules.engine.table import Table
from onuw_rules.game import dealing
from onuw_rules.game.luck import Luck
from onuw_rules.game.prompts import Choice
from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import FrozenNames, FrozenPiles, Seating, with_names
from onuw_rules.spelling import PASS

Narrated = tuple[tuple[str, Choice], ...]  # The narrator's words for each role, in order.


class Record(NamedTuple):
    """With the rules, all that a game is. Choices are kept by seat, whatever order they came in."""

    players: tuple[str, ...]
    cards: tuple[str, ...]
    piles: FrozenPiles
    choices: tuple[tuple[Choice, ...], ...]
    seed: str | None  # Only while there may be draws to come, unless it is for a save.
    chance: tuple[Choice, ...]  # What has been drawn for each player, and then what is fixed to be.
    announced: Narrated
    revision: Revision
    names: FrozenNames


def record(
    seating: Seating,
    night: Night,
    luck: Luck,
    votes: Mapping[Seat, Seat | None],
    answers: tuple[Answer, ...],
) -> Record:
    plan = seating.plan
    choices: list[list[Choice]] = [[] for _ in seating.players]
    chance: list[list[str]] = [[] for _ in seating.players]
    drawn: dict[PileId, list[TokenId]] = {pile: [] for pile in plan.piles}
    facts: list[tuple[Seat | None, Fact]] = [(at.seat, fact) for at, fact in night.log]
    facts += [(seat, Chose((PASS if vote is None else vote,))) for seat, vote in votes.items()]
    facts += [(answer.seat, answer.fact) for answer in answers]
    for seat, fact in facts:
        if isinstance(fact, Chose) and seat is not None:
            choices[seat].append(seating.spelled(fact.words))
        elif isinstance(fact, Rolled) and seat is not None:
            chance[seat] += seating.spelled(fact.words)
        elif isinstance(fact, Drew):
            drawn[fact.pile].append(fact.token)
    piles = zip(drawn.items(), night.table.traces.piles, strict=True)
    may_draw_again = night.turns or night.by_day or plan.vote.by_chance
    return Record(
        players=seating.players,
        cards=night.table.dealt,
        piles=tuple((pile, (*top, *rest)) for (pile, top), rest in piles),
        choices=tuple(map(tuple, choices)),
        seed=luck.seed if may_draw_again else None,
        chance=tuple((*words, *luck.of(seat)) for seat, words in enumerate(chance)),
        announced=_announced(seating, night, luck) if plan.narrator_turns else (),
        revision=plan.revision,
        names=seating.given_names,
    )


def as_dealt(rules: Rules, record: Record) -> tuple[Seating, Table, Luck]:
    """All that a recorded game starts from. Whatever was drawn in it is now fixed."""
    deal = dict(zip(record.players, record.cards, strict=False))
    centre, piles = record.cards[len(record.players) :], dict(record.piles)
    seating, table = dealing.arrange(
        deal, centre, rules, piles, piles_are_whole=True, revision=record.revision
    )
    luck = Luck(record.seed, (*enumerate(record.chance), *record.announced))
    return with_names(seating, dict(record.names) or None), table, luck


def _announced(seating: Seating, night: Night, luck: Luck) -> Narrated:
    plan = seating.plan
    drawn: dict[str, list[str]] = {plan.slots[t.slot].owner.id: [] for t in plan.narrator_turns}
    for occasion, fact in night.log:
        if isinstance(fact, Rolled) and occasion.seat is None and occasion.owner:
            drawn[occasion.owner.id] += seating.spelled(fact.words)
    whole = ((role, (*words, *luck.of(role))) for role, words in drawn.items())
    return tuple((role, words) for role, words in whole if words)
