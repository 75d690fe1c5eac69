"""The page that sets the rulesets side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence

from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.rules import goal_of, rule_of, token_rule
from onuw_rules.manual import markdown as md
from onuw_rules.manual.labels import copies_of, wakes
from onuw_rules.text import Message, Phrase, Prose, all_of, commas, message, prose


def editions_page(editions: Sequence[Rules]) -> str:
    """The first is the one in use."""
    books = [edition._book for edition in editions]
    names = [md.text(book.ruleset.title) for book in books]
    columns = [_summary(book) for book in books]
    summary = ([title, *(column[title] for column in columns)] for title in columns[0])
    options = md.table([message("pages.option"), *names], _options(books))
    sections = [md.section(message("pages.options"), options)]
    for name, book in zip(names[1:], books[1:], strict=True):
        changes = md.bullets(_differences(books[0], book))
        sections.append(md.section(message("pages.editions.changes", ruleset=name), changes))
    for name, edition in zip(names, editions, strict=True):
        decks = (deck_table(edition, deck) for deck in edition.deck_names)
        sections.append(md.section(message("pages.editions.decks", ruleset=name), *decks))
    return md.page(message("pages.editions"), md.table(["", *names], summary), *sections)


def _options(books: Sequence[Rulebook]) -> Iterator[list[Message]]:
    """A row for each option. The first book that has it gives its text."""
    settings = {name: each for book in books[::-1] for name, each in book.ruleset.options.items()}
    for name, setting in settings.items():
        text = md.text(books[0].lexicon.text(setting.text))
        states = (message("pages.on" if book.options.get(name) else "pages.off") for book in books)
        yield [message("pages.editions.option", option=md.code(name), text=text), *states]


def _summary(book: Rulebook) -> dict[Message, Phrase]:
    ruleset, (fewest, most) = book.ruleset, book.ruleset.players
    some = md.text(all_of(role.title for role in book.allowed()))
    night = "pages.editions.at-once" if ruleset.simultaneous else "pages.editions.in-turn"
    return {
        message("pages.role.id"): md.code(ruleset.id),
        message("pages.players"): message("pages.editions.range", fewest=fewest, most=most),
        message("pages.editions.centre"): ruleset.centre,
        message("pages.roles"): some if ruleset.roles else message("pages.editions.all"),
        message("pages.editions.night"): message(night),
    }


def deck_table(rules: Rules, name: str) -> str:
    book = rules._book
    sizes = {len(deck) - book.ruleset.centre for deck in rules._suggestions(name)}
    rows: list[list[Phrase]] = []
    for seats in sorted(sizes.intersection(rules.players)):
        cards = Counter(rules.suggested_deck(seats, name))
        deck = commas(copies_of(book.roles[card], number) for card, number in cards.items())
        rows.append([seats, md.text(deck)])
    head = [message("pages.players"), message("pages.editions.deck", name=md.code(name))]
    return md.table(head, rows)


def _differences(before: Rulebook, after: Rulebook) -> Iterator[str]:
    """What is otherwise under the second book, for the roles that it allows."""
    changed: dict[Prose, list[Phrase]] = {}
    new_deck = after.allowed()
    old_deck = [before.roles[role.id] for role in new_deck]
    for old, new in zip(old_deck, new_deck, strict=True):
        said: set[Phrase] = set()
        pairs = zip(_readings(before, old, old_deck), _readings(after, new, new_deck), strict=True)
        for was, now in pairs:
            # A role's rule may hold its goal already.
            if was != now and not said.issuperset(now.sentences):
                changed.setdefault(now, []).append(new.title)
                said.update(now.sentences)
    for token in after.tokens.values():
        now = token_rule(after, token)
        if token.id not in before.tokens or now != token_rule(before, before.tokens[token.id]):
            changed.setdefault(now, []).append(token.title)
    for rule, names in changed.items():
        yield md.term(all_of(names), rule)


def _readings(book: Rulebook, role: Role, deck: list[Role]) -> tuple[Prose, ...]:
    """All that two rulesets are compared on, for one role."""
    is_after = role.when_copied == "after"
    copied = "pages.editions.copied-after" if is_after else "pages.editions.copied-at-once"
    return (
        rule_of(book, role, deck),
        goal_of(book, role, deck),
        prose([message("pages.editions.wake", wakes=wakes(book, role))]),
        prose([message(copied)]),
    )
