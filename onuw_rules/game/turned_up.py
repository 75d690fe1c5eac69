"""A table that is known only as it was turned up: its cards and tokens, with no night."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from onuw_rules.compiler.deck import compile_deck
from onuw_rules.engine.chance import Rolled
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.night import Night, Runner
from onuw_rules.engine.table import Table
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.dealing import check_centre
from onuw_rules.game.game import Game, before_the_vote
from onuw_rules.game.luck import Luck
from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import Seating, brought_by, seated
from onuw_rules.language.directories import directory_of
from onuw_rules.language.model import Role, Rulebook, Token, Waker
from onuw_rules.language.needs import heeded
from onuw_rules.spelling import slug
from onuw_rules.text import message


class Showing(NamedTuple):
    """What one player has in front of them."""

    card: Role
    became: tuple[Role, ...] = ()  # In the order in which the card turned into them.
    tokens: tuple[Token, ...] = ()


def laid_out(
    rules: Rules,
    showing: Mapping[str, Showing],
    centre: Sequence[str],
    announced: Mapping[str, Sequence[str]],
) -> tuple[Seating, Table]:
    """With no `centre`, the table has none. What is `announced` was in the game, seen or not."""
    raise_all(rules._seat_faults(len(showing)))
    book, size = rules._book, rules._book.ruleset.centre
    cards = [*(each.card for each in showing.values()), *map(rules._role, centre[:size])]
    brought = {}
    if centre:
        every_card = [*cards, *map(rules._role, centre[size:])]
        check_centre(len(centre), size, len(brought_by(rules, every_card)))
        brought = dict(
            [*brought_by(rules, every_card, centre[size:]).items()][: len(centre) - size]
        )
    besides = [held for each in showing.values() for held in each.became + each.tokens]
    plan = compile_deck(
        book,
        len(showing),
        tuple(sorted(cards, key=lambda role: role.id)),
        tuple(brought.items()),
        besides=tuple(dict.fromkeys((*besides, *_spoken_of(book, announced)))),
    )
    seating = evolve(seated(rules, tuple(showing), plan), has_a_night=False)
    runner = Runner(plan, Night(plan.laid_out((card.id for card in cards), ()), ()))
    for seat, each in enumerate(showing.values()):
        for role, keeps_vote in _changes(book, each):
            runner.convert(seat, role.id, keeps_vote)
        for token in each.tokens:
            runner.put_tokens(token.family, [(seat, token.id)])
    return seating, runner.freeze().table


def check_tokens(book: Rulebook, player: str, tokens: Iterable[Token]) -> None:
    held: dict[str, Token] = {}
    for token in tokens:
        if (other := held.setdefault(token.family, token)) is not token:
            family = book.families[token.family].noun
            problem = message("game.two-tokens", player=player, family=family)
            told = problem.with_(one=other.noun, other=token.noun)
            raise RulesError("two-tokens", told, player=player, family=token.family)


def at_dawn(seating: Seating, table: Table, luck: Luck) -> Game:
    """The game before the vote. Of the night, it has only what the narrator announced."""
    plan = seating.plan
    wanted = {*heeded(seating.book, plan.roles), *(drawer for drawer, _ in luck.ahead)}
    turns = [turn for turn in plan.narrator_turns if plan.slots[turn.slot].owner.id in wanted]
    runner = Runner(plan, Night(table, tuple(turns)))
    luck = luck.run(seating, runner, for_players=False)
    while runner.turns:  # Whoever is woken has had their turn already.
        runner.leave_out(runner.turns[0])
        luck = luck.run(seating, runner, for_players=False)
    heard = runner.traces
    traces = table.traces._replace(instructions=heard.instructions, replies=heard.replies)
    narrated = (entry for entry in runner.log if entry.occasion.seat is None)
    log = tuple(entry for entry in narrated if entry.occasion.witnesses or _is_a_draw(entry))
    return before_the_vote(seating, Night(evolve(table, traces=traces), (), log), luck)


def _is_a_draw(entry: Entry) -> bool:
    return isinstance(entry.fact, Rolled)


def _spoken_of(book: Rulebook, announced: Mapping[str, Sequence[str]]) -> Iterator[Waker]:
    """The owners of some announcements, and a role of each team that they name."""
    wakers = {w.id: w for w in (*book.families.values(), *book.allowed()) if w.is_called}
    owners = directory_of("role", wakers)
    # A role that is called would bring its own instructions and tokens into the game.
    plainest_last = sorted(
        book.allowed(), key=lambda role: (not role.is_called, not role.announces)
    )
    by_team = {role.team: role for role in plainest_last}
    for owner, words in announced.items():
        if id_ := owners.find(owner):
            yield wakers[id_]
        yield from (by_team[slug(word)] for word in words if slug(word) in by_team)


def _changes(book: Rulebook, showing: Showing) -> Iterator[tuple[Role, bool]]:
    """Each role that a card became, and whether it kept its vote steps.

    It did if it cannot change itself, and some role's step changes cards in that way.
    """
    before = showing.card
    for role in showing.became:
        overlays = (each.night_effects.overlays for each in book.allowed())
        yield role, not book.may_change_at_night(before) and any(role.id in o for o in overlays)
        before = role
