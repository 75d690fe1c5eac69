"""One printable page for game night: the script, and what each role does."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from math import sqrt
from string import Template

from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import ABSTAIN, ONE_VOTE_KILLS, SELF_VOTE, Role, Rulebook
from onuw_rules.language.wording.rules import (
    family_rule,
    goal_of,
    rule_of,
    situation_rule,
    token_rule,
)
from onuw_rules.manual.cast import tokens_in_play
from onuw_rules.manual.labels import copies_of
from onuw_rules.manual.markdown import as_a_term
from onuw_rules.manual.passages import Passage
from onuw_rules.manual.script import passages
from onuw_rules.text import Phrase, Prose, all_of, commas, message, prose, say
from onuw_rules.text.catalogue import language_code
from onuw_rules.text.columns import width_of

_ROOM = 360_000  # How many letters of one point would fill the page.
_LEAST_POINTS, _MOST_POINTS = 7.5, 10


def sheet(book: Rulebook, deck: Sequence[Role], seed: int | str = 0) -> str:
    roles, pruner = book.in_wake_order(deck), pruner_for(book, deck)
    cards = {role: copies_of(role, deck.count(role)) for role in roles}
    goals: dict[Prose, list[Phrase]] = {}
    for role in roles:
        goals.setdefault(goal_of(book, role, deck), []).append(role.title)
    tokens = tokens_in_play(book, roles)
    families = [*dict.fromkeys(book.families[token.family] for token in tokens)]
    teams = dict.fromkeys(book.teams[role.team] for role in roles)
    explained = [(family.title, family_rule(book, family)) for family in families]
    explained += [(token.title, token_rule(book, token)) for token in tokens]
    of_the_house = (each for each in (*roles, *teams, *families, *tokens) if not each.box)
    notes = ((each.title, book.lexicon.text(note)) for each in of_the_house for note in each.notes)
    situations = (each for each in book.situations.values() if pruner.is_possible(each.id))
    template = files(__package__).joinpath("sheet.html").read_text("utf-8")
    parts = {
        "deck": html(commas(cards.values())),
        "script": "\n".join(map(_passage, passages(book, deck, seed))),
        "roles": _terms("pages.roles", ((cards[r], rule_of(book, r, deck)) for r in roles)),
        "vote": html(_the_vote(book)),
        "situations": " ".join(html(situation_rule(book, each)) for each in situations),
        "tokens": _terms("pages.tokens", explained),
        "notes": _terms("pages.sheet.notes", notes),
        "wins": _terms("pages.who-wins", ((all_of(names), goal) for goal, names in goals.items())),
    }
    return Template(template).substitute(
        parts,
        points=_type_size(sum(map(width_of, parts.values()))),
        language=language_code(),
        title=html(message("pages.sheet.title")),
        read_aloud=html(message("pages.sheet.read-aloud")),
        the_vote=html(message("story.vote")),
    )


def _type_size(letters: int) -> float:
    """In points. Smaller type keeps a wordy deck on one page."""
    points = round(sqrt(_ROOM / letters), 1)
    return max(_LEAST_POINTS, min(_MOST_POINTS, points))


def _the_vote(book: Rulebook) -> Prose:
    whom = message("events.anyone" if book.options.get(SELF_VOTE) else "places.other-player")
    told = [message("pages.sheet.point", whom=whom)]
    if book.options.get(ABSTAIN):
        told.append(message("pages.sheet.abstain"))
    told.append(message("pages.sheet.most-votes"))
    if not book.options.get(ONE_VOTE_KILLS):
        told.append(message("pages.sheet.one-vote"))
    return prose([*told, message("pages.sheet.final-card")])


def html(phrase: Phrase) -> str:
    return escape(say(phrase))


def _passage(passage: Passage) -> str:
    lines = (f"<i>[{html(each.words)}]</i>" if each.aside else html(each.words) for each in passage)
    return f"<p>{' '.join(lines)}</p>"


def _terms(title: str, entries: Iterable[tuple[Phrase, Phrase]]) -> str:
    terms = [f"<p><b>{html(as_a_term(term))}</b> {html(text)}</p>" for term, text in entries]
    return "\n".join([f"<h2>{html(message(title))}</h2>", *terms]) if terms else ""
