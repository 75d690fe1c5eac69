"""The page on who wins. Its tables are settled by the engine's own vote."""

from collections import Counter
from collections.abc import Iterator, Sequence
from importlib.resources import files

import yaml

from onuw_rules import phrases
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.table import Table, members
from onuw_rules.engine.vote import Ballot
from onuw_rules.language.model import Rulebook
from onuw_rules.manual import markdown as md
from onuw_rules.manual.cast import allowed
from onuw_rules.phrases.nouns import capital
from onuw_rules.phrases.rules import situation_text
from onuw_rules.spelling import listed


def who_wins(books: Sequence[Rulebook]) -> str:
    """The first book is the one in use, and the rest stand beside it."""
    book = books[0]
    goals: dict[str, list[str]] = {}
    sizes = Counter(role.team for role in allowed(book))
    for role in sorted(allowed(book), key=lambda r: (-sizes[r.team], r.team, bool(r.wins), r.id)):
        goal = md.text(phrases.wins_text(book, role))
        goals.setdefault(goal, []).append(md.link(role.name, f"roles/{role.id}.md"))
    situations = (
        md.section(f"## {md.text(situation.name)}", md.text(situation_text(book, situation)))
        for situation in book.situations.values()
    )
    return md.page(
        "Who wins",
        "The card in front of you at the vote sets your team. The dead share their team's win, "
        "and a game can end with no winner.",
        *_endings(books),
        md.section(
            "## Every role's goal",
            md.table(["Goal", "Roles"], ([goal, ", ".join(who)] for goal, who in goals.items())),
        ),
        *situations,
    )


def _endings(books: Sequence[Rulebook]) -> Iterator[str]:
    data = files(__package__).joinpath("endings.yaml").read_text("utf-8")
    for ending in yaml.safe_load(data):
        cards, roles = ending["cards"], books[0].roles
        able = [book for book in books if all(book.allows(book.roles[card]) for card in cards)]
        rows = [
            [_names(books[0], dead), *(_winners(book, cards, dead) for book in able)]
            for dead in ending["deaths"]
        ]
        head = ["Who dies", *(f"Who wins ({md.text(book.ruleset.name)})" for book in able)]
        if books[0] in able:
            seated = md.text(listed(roles[card].name for card in cards))
            yield md.section(
                f"## {ending['title']}", f"The players: {seated}.", md.table(head, rows)
            )


def _winners(book: Rulebook, cards: list[str], dead: list[str]) -> str:
    dealt = tuple(book.roles[card] for card in cards)
    plan = Plan(book, len(dealt), dealt, {}, {})
    votes: list[int | None] = [None] * len(dealt)
    # Two votes each, from the next players round who have not voted.
    for victim in map(cards.index, dead):
        free = [s for s in (*range(victim + 1, len(dealt)), *range(victim)) if votes[s] is None]
        if len(dead) > 1:
            free.sort(key=lambda seat: cards[seat] not in dead)
        for voter in free[:2]:
            votes[voter] = victim
    ballot = Ballot(plan, Table(dealt, plan.layout, plan.traces), tuple(votes))
    winners, fallen = ([cards[s] for s in members(bits)] for bits in (ballot.winners, ballot.dead))
    # A house ruleset may spare or kill others.
    surprise = f" (dead: {_names(book, fallen)})" * (sorted(fallen) != sorted(dead))
    return _names(book, winners) + surprise


def _names(book: Rulebook, cards: list[str]) -> str:
    return md.text(capital(listed(book.roles[c].name for c in dict.fromkeys(cards)) or "nobody"))
