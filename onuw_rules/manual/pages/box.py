"""The gallery of every role, and a page for each box."""

from collections.abc import Iterable, Iterator

from onuw_rules.game.rules import Rules
from onuw_rules.language.in_play import Pool, pruner_for
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.rules import rule_of, situation_rule
from onuw_rules.manual import markdown as md
from onuw_rules.manual.boxes import at_home, boxes, companions
from onuw_rules.manual.cast import gifts
from onuw_rules.manual.labels import box_name, team_of, wakes
from onuw_rules.manual.pages.editions import deck_table
from onuw_rules.manual.pages.links import CHAPTERS, box_link, portrait, role_link
from onuw_rules.manual.pages.role import UP, reading_of, token_rules
from onuw_rules.text import Message, Phrase, Prose, all_of, commas, message, say


def gallery_page(book: Rulebook) -> str:
    links = (md.link(message(f"pages.{name}").in_form("link"), f"{name}.md") for name in CHAPTERS)
    roles: list[Role] = []
    for of_a_box in boxes(book).values():
        roles += sorted(of_a_box, key=lambda role: say(role.title))
    return md.page(
        message("pages.index"),
        message("pages.index.boxes", boxes=commas(map(box_link, boxes(book)))),
        _cards(book, roles),
        message("pages.index.about", chapters=commas(links)),
        message("pages.index.made-from", ruleset=md.text(book.ruleset.title)),
    )


def _box_title(box: str) -> Message:
    return message("pages.boxes.title", box=box_name(box)).in_form(box or "house")


def box_page(rules: Rules, box: str) -> str:
    book = rules._book
    roles = book.in_wake_order(boxes(book)[box])
    lenders = dict.fromkeys(role.box for role in companions(book, box) if role.box != box)
    cards = message("pages.boxes.alone")
    if lenders:
        cards = message("pages.boxes.with", boxes=all_of(box_link(each, UP) for each in lenders))
    tokens = dict.fromkeys(token for role in roles for token in gifts(book, role))
    decks = deck_table(rules, box) if box in rules.deck_names else ""
    return md.page(
        _box_title(box),
        message("pages.boxes.about", number=len(roles), cards=cards),
        _cards(book, roles, UP),
        md.section(message("pages.tokens"), *token_rules(book, [*tokens])),
        md.section(
            message("pages.who-wins"), message("pages.who-wins.about"), *_goals(book, roles)
        ),
        md.section(message("pages.boxes.decks"), decks),
    )


def _cards(book: Rulebook, roles: Iterable[Role], up: str = "") -> str:
    """A table, which the theme shows as cards because each row begins with a picture."""
    head = ("pages.entry.role", "pages.role.box", "pages.role.team", "pages.role.wake")
    rows: Iterable[list[Phrase]] = (
        [
            f"{portrait(role, up)} {role_link(role, up)}",
            md.text(box_name(role.box)),
            md.text(team_of(book, role)),
            say(wakes(book, role), "never"),
            md.text(rule_of(book, role, at_home(book, role))),
        ]
        for role in roles
    )
    return md.table([*map(message, head), message("pages.index.rule")], rows)


def _goals(book: Rulebook, roles: list[Role]) -> Iterator[str]:
    """Each goal once, the commonest first, and then any situation that the box can bring about."""
    goals: dict[Prose, list[Role]] = {}
    for role in roles:
        goals.setdefault(reading_of(book, role, at_home(book, role)).goal, []).append(role)
    for goal, who in sorted(goals.items(), key=lambda each: -len(each[1])):
        yield md.term(commas(role.title for role in who), goal)
    pruner = pruner_for(book, Pool(card for role in roles for card in at_home(book, role)))
    for situation in book.situations.values():
        if situation.box == roles[0].box and pruner.is_possible(situation.id):
            yield md.term(situation.title, situation_rule(book, situation))
