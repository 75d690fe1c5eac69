"""Writing a game as the file that `onuw resolve` reads."""

from collections.abc import Iterable
from operator import attrgetter

import yaml

from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Chose, Entry
from onuw_rules.engine.night import Night
from onuw_rules.engine.powers import Answer, Votes
from onuw_rules.game import records
from onuw_rules.game.luck import LEFT_OUT, Luck
from onuw_rules.game.seating import Seating
from onuw_rules.language.model import Rulebook
from onuw_rules.spelling import PASS, straightened


def game_file(
    seating: Seating, night: Night, luck: Luck, votes: Votes, answers: tuple[Answer, ...]
) -> str:
    """`votes` is empty unless all have voted."""
    draws = tuple(answer for answer in answers if isinstance(answer.fact, Rolled))
    record = records.record(seating, night, luck, {}, draws)
    players, is_by_day = seating.players, seating.plan.is_by_day
    chance = zip(players, record.chance, strict=True)
    parts = {
        "ruleset": seating.book.ruleset.id,
        "options": _changed_options(seating.book),
        "deal": dict(zip(players, record.cards, strict=False)),
        "names": dict(record.names),
        "centre": list(record.cards[len(players) :]),
        "piles": {pile: list(tokens) for pile, tokens in record.piles},
        "seed": record.seed,
        "announced": _announced(record.announced),
        "chance": {player: list(words) for player, words in chance if words},
        "night": _choices(seating, (each for each in night.log if not is_by_day(each.occasion))),
        "day": _choices(seating, (each for each in night.log if is_by_day(each.occasion))),
        "votes": {players[by]: PASS if to is None else players[to] for by, to in enumerate(votes)},
        "after": _after_the_count(seating, answers),
    }
    return yaml.safe_dump(
        {key: value for key, value in parts.items() if value not in (None, [], {})},
        sort_keys=False,
        allow_unicode=not any(map(_needs_escapes, players + seating.shown)),
        default_flow_style=None,
        width=100,
    )


def _changed_options(book: Rulebook) -> dict[str, bool]:
    settings = book.ruleset.options
    return {name: on for name, on in book.options.items() if on != settings[name].default}


def _announced(announced: records.Narrated) -> dict[str, list[str]]:
    drawn = {role: [word for word in words if word != LEFT_OUT] for role, words in announced}
    return {role: words for role, words in drawn.items() if words}


def _choices(seating: Seating, log: Iterable[Entry]) -> dict[str, list[str] | list[list[str]]]:
    """By player, in seat order, their one choice or a list of several."""
    made: dict[str, list[list[str]]] = {player: [] for player in seating.players}
    for occasion, fact in log:
        if isinstance(fact, Chose) and occasion.seat is not None:
            made[seating.players[occasion.seat]].append(list(seating.spelled(fact.words)))
    return {player: each[0] if len(each) == 1 else each for player, each in made.items() if each}


def _after_the_count(seating: Seating, answers: Iterable[Answer]) -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for answer in sorted(answers, key=attrgetter("seat")):
        if isinstance(answer.fact, Chose):
            player = seating.players[answer.seat]
            chosen.setdefault(player, []).extend(seating.spelled(answer.fact.words))
    return chosen


def _needs_escapes(name: str) -> bool:
    """Odd spaces and curly quotes are read back as they were only if they are escaped."""
    return not name.isprintable() or name != straightened(name)
