"""One printable page for game night: the script, and what each role does."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template

from onuw_rules import phrases
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.manual.cast import gifts, in_wake_order, times
from onuw_rules.manual.script import Passage, script
from onuw_rules.phrases.pruning import pruner_for
from onuw_rules.phrases.rules import situation_text
from onuw_rules.spelling import listed


def sheet(book: Rulebook, deck: Sequence[Role]) -> str:
    roles = in_wake_order(book, deck)
    cards = {role: times(role, deck.count(role)) for role in roles}
    goals: dict[str, list[str]] = {}
    for role in roles:
        goals.setdefault(phrases.wins_text(book, role, deck), []).append(role.name)
    tokens = dict.fromkeys(token for role in roles for token in gifts(book, role))
    possible = pruner_for(book, deck).condition
    situations = (each for each in book.situations.values() if possible(each.when))
    template = files(__package__).joinpath("sheet.html").read_text("utf-8")
    parts = {
        "deck": escape(", ".join(cards.values())),
        "script": "\n".join(map(_passage, script(book, deck))),
        "roles": _terms("Roles", ((cards[r], phrases.rule_text(book, r, deck)) for r in roles)),
        "situations": escape(" ".join(situation_text(book, each) for each in situations)),
        "tokens": _terms("Tokens", ((t.name, phrases.token_text(book, t)) for t in tokens)),
        "wins": _terms("Who wins", ((listed(names), goal) for goal, names in goals.items())),
    }
    # Smaller type keeps a wordy deck on one page.
    length = sum(map(len, parts.values()))
    return Template(template).substitute(
        parts, points=max(7.5, min(10, round(600 / length**0.5, 1)))
    )


def _passage(passage: Passage) -> str:
    lines = (f"<i>[{escape(text)}]</i>" if aside else escape(text) for text, aside in passage)
    return f"<p>{' '.join(lines)}</p>"


def _terms(title: str, entries: Iterable[tuple[str, str]]) -> str:
    terms = [f"<p><b>{escape(term)}.</b> {escape(text)}</p>" for term, text in entries]
    return "\n".join([f"<h2>{title}</h2>", *terms]) if terms else ""
