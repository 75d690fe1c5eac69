"""The page on who wins. Its tables are settled by the engine's own vote."""

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files

import yaml

from onuw_rules.compiler.deck import compile_deck
from onuw_rules.engine.places import Seat, members
from onuw_rules.language.model import Rulebook
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.language.wording.rules import goal_of, situation_rule
from onuw_rules.manual import markdown as md
from onuw_rules.manual.pages.links import role_link
from onuw_rules.text import Message, Phrase, Prose, all_of, commas, message


def who_wins(books: Sequence[Rulebook]) -> str:
    """The first book is the one in use, and the rest stand beside it."""
    book, roles = books[0], books[0].allowed()
    goals: dict[Prose, list[str]] = {}
    sizes = Counter(role.team for role in roles)
    # The largest team comes first, and in a team those with no goal of their own.
    for role in sorted(roles, key=lambda r: (-sizes[r.team], r.team, bool(r.wins), r.id)):
        goals.setdefault(goal_of(book, role), []).append(role_link(role))
    head = [message("pages.who-wins.goal"), message("pages.roles")]
    rows: list[list[Phrase]] = [[md.text(goal), commas(who)] for goal, who in goals.items()]
    return md.page(
        message("pages.who-wins"),
        message("pages.who-wins.about"),
        md.text(_the_evil(book)),
        *_endings(books),
        md.section(message("pages.who-wins.goals"), md.table(head, rows)),
        *(
            md.section(md.text(situation.title), md.text(situation_rule(book, situation)))
            for situation in book.situations.values()
        ),
    )


def _the_evil(book: Rulebook) -> Message:
    glossary = glossary_of(book)
    teams = all_of(glossary.teams[team] for team in book.evil)
    return message("pages.who-wins.evil", teams=teams, kinds=glossary.any_kind(book.evil.values()))


def _endings(books: Sequence[Rulebook]) -> Iterator[str]:
    data = files(__package__).joinpath("endings.yaml").read_text("utf-8")
    for ending in yaml.safe_load(data):
        cards, roles = ending["cards"], books[0].roles
        able = [book for book in books if all(book.allows(book.roles[card]) for card in cards)]
        if books[0] not in able:
            continue
        head = [message("pages.who-wins.who-dies")]
        columns = [[md.text(_names(books[0], dead)) for dead in ending["deaths"]]]
        for book in able:
            winners = [md.text(_winners(book, cards, dead)) for dead in ending["deaths"]]
            if winners not in columns[1:]:  # A ruleset that changes nothing here needs no column.
                head.append(message("pages.who-wins.under", ruleset=md.text(book.ruleset.title)))
                columns.append(winners)
        rows = list(zip(*columns, strict=True))
        seated = message(
            "pages.who-wins.players", roles=all_of(roles[card].title for card in cards)
        )
        yield md.section(message(ending["title"]), md.text(seated), md.table(head, rows))


def _votes_against(cards: list[str], dead: list[str]) -> tuple[Seat | None, ...]:
    """Two votes for each of the dead, from the next players round who have not voted."""
    seats = len(cards)
    votes: list[Seat | None] = [None] * seats
    for victim in map(cards.index, dead):
        round_the_table = (*range(victim + 1, seats), *range(victim))
        free = [seat for seat in round_the_table if votes[seat] is None]
        if len(dead) > 1:  # They vote for each other first, so that there are votes enough.
            free.sort(key=lambda seat: cards[seat] not in dead)
        for voter in free[:2]:
            votes[voter] = victim
    return tuple(votes)


def _winners(book: Rulebook, cards: list[str], dead: list[str]) -> Message:
    plan = compile_deck(book, len(cards), tuple(book.roles[card] for card in cards))
    ballot = plan.ballot(plan.laid_out(cards, ()), _votes_against(cards, dead))
    winners = [cards[seat] for seat in members(ballot.winners)]
    fallen = [cards[seat] for seat in members(ballot.dead)]
    if sorted(fallen) == sorted(dead):
        return _names(book, winners)
    # A house ruleset may spare or kill others.
    names = {"winners": _names(book, winners), "dead": _names(book, fallen)}
    return message("pages.who-wins.other-deaths", **names)


def _names(book: Rulebook, cards: list[str]) -> Message:
    names = all_of(book.roles[card].title for card in dict.fromkeys(cards))
    return message("pages.who-wins.some" if cards else "pages.who-wins.nobody", roles=names)
