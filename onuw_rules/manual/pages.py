"""The rules pages, as Markdown. `onuw docs` and the site both come from `pages`."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from onuw_rules import phrases
from onuw_rules.engine.schedule import OWN
from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Declared, Family, Role, Rulebook, Ruling, Token, Waker
from onuw_rules.manual import markdown as md
from onuw_rules.manual.cast import Copied, allowed, copied, gifts, plan_for, times
from onuw_rules.manual.files import declarations, overruling
from onuw_rules.manual.reference import reference
from onuw_rules.manual.role_pages import box_of, role_files, team_of, wakes
from onuw_rules.manual.schema import schema
from onuw_rules.manual.who_wins import who_wins
from onuw_rules.phrases.nouns import noun_for, one, sentences
from onuw_rules.phrases.rules import held_night
from onuw_rules.spelling import listed

_CHAPTERS = {
    "wake-order.md": "Wake order",
    "tokens.md": "Tokens",
    "who-wins.md": "Who wins",
    "editions.md": "Editions",
    "rulings.md": "Rulings",
    "language.md": "The role language",
}
_TIMING = {
    Copied.AT_ONCE: "on copying",
    Copied.WHEN_CALLED: "at this wake",
    Copied.AFTER: "just after this wake",
}


def pages(rules: Rules) -> dict[str, str]:
    """The text of every file, by its path."""
    book = rules._book
    editions = [rules, *(rules.variant(each) for each in rules.rulesets if each != rules.ruleset)]
    books = [edition._book for edition in editions]
    return {
        "index.md": _index(book),
        **dict(file for role in allowed(book) for file in role_files(rules, role)),
        "wake-order.md": _wake_order(book),
        "tokens.md": _tokens(book),
        "who-wins.md": who_wins(books),
        "editions.md": _editions(editions),
        "rulings.md": _rulings(rules, books),
        "language.md": reference(),
        "schema.json": json.dumps(schema(book), indent=1) + "\n",
    }


def by_box(book: Rulebook) -> dict[str, list[Role]]:
    """The boxes in the order of the suggested decks that are named after them."""
    order = [*book.ruleset.decks]
    boxes: dict[str, list[Role]] = {}
    for role in sorted(
        allowed(book), key=lambda r: ((*order, r.box).index(r.box), not r.box, r.box, r.id)
    ):
        boxes.setdefault(box_of(role), []).append(role)
    return boxes


def _link(declared: Declared) -> str:
    if isinstance(declared, Role):
        return md.link(declared.name, f"roles/{declared.id}.md")
    return md.link(declared.name, "tokens.md")


def _index(book: Rulebook) -> str:
    def row(role: Role) -> list[str]:
        team, rule = team_of(book, role), phrases.rule_text(book, role)
        return [f"{_link(role)}<br>{md.text(team)}", md.text(rule)]

    head = ["Role and team", "Rule"]
    chapters = ", ".join(md.link(title.lower(), path) for path, title in _CHAPTERS.items())
    return md.page(
        "The roles",
        f"These pages are made from the rule files, under {md.code(book.ruleset.id)}. "
        f"See also: {chapters}.",
        *(md.section(f"## {box}", md.table(head, map(row, r))) for box, r in by_box(book).items()),
    )


def _wake_order(book: Rulebook) -> str:
    roles = allowed(book)
    copiers = [role for role in roles if role.copies]

    def row(wake: str, owner: Waker) -> list[str]:
        if not isinstance(owner, Role):
            return [wake, f"{_link(owner)} (each holder)", *("" for _ in copiers)]
        awake = sorted((r for r in roles if owner in book.hosts(r)), key=lambda r: r is not owner)
        copies = (_TIMING.get(copied(book, copier, owner), "") for copier in copiers)
        return [wake, ", ".join(map(_link, awake)), *copies]

    slots = (slot for slot in plan_for(book, roles).slots if slot.part.by == OWN)
    sleepers = [_link(role) for role in roles if not any(h.night for h in book.hosts(role))]
    return md.page(
        "Wake order",
        "Every role in the deck is called, even if its card lies in the centre. Equal wakes go by "
        "id, and then by seat.",
        md.table(
            ["Wake", "Who wakes", *(f"As this, {md.text(phrases.the(c))} acts" for c in copiers)],
            (row(str(slot.wake), slot.part.owner) for slot in slots),
        ),
        f"These never wake: {listed(sleepers)}." if sleepers else "",
    )


def _tokens(book: Rulebook) -> str:
    def row(token: Token) -> list[str]:
        givers = [_link(role) for role in allowed(book) if token in gifts(book, role)]
        rule = " ".join([phrases.token_text(book, token), *token.notes])
        return [md.text(token.name), md.code(token.id), md.text(rule), ", ".join(givers)]

    head = ["Token", "Id", "Its holder is told", "Given by"]
    return md.page(
        "Tokens",
        "A token stays with its seat when cards move. A seat holds at most one of each family.",
        *(
            md.section(
                f"## {md.text(family.name)}",
                md.text(_family_rule(book, family)),
                md.table(head, (row(book.tokens[token]) for token in family.tokens)),
            )
            for family in book.families.values()
        ),
    )


def _family_rule(book: Rulebook, family: Family) -> str:
    noun = noun_for(book, family.id)
    if family.starts_as:
        first = phrases.the(book.tokens[family.starts_as])
        told = [f"everyone starts with {first}, and a new {noun} replaces the old one in secret"]
    else:
        told = [f"whoever wakes later can see who has {one(noun)}, and so can everyone at dawn"]
    told += held_night(book, family)
    for pile, tokens in family.piles.items():
        names = listed(book.tokens[token].name for token in tokens)
        told.append(f"unless a game names others, the {pile} pile holds {names}")
    return sentences([*told, *family.notes])


def _editions(editions: Sequence[Rules]) -> str:
    books = [edition._book for edition in editions]
    rows: dict[str, Callable[[Rulebook], str]] = {
        "Id": lambda book: md.code(book.ruleset.id),
        "Players": lambda book: "{} to {}".format(*book.ruleset.players),
        "Centre cards": lambda book: str(book.ruleset.centre),
        "Roles": lambda book: (
            md.text(listed(role.name for role in allowed(book))) if book.ruleset.roles else "All"
        ),
        "Night": lambda book: (
            "Everyone chooses at once, and it resolves in wake order"
            if book.ruleset.simultaneous
            else "One role after another"
        ),
    }
    settings = {name: each for book in books[::-1] for name, each in book.ruleset.options.items()}
    options = (
        [
            f"{md.code(name)}: {md.text(setting.text)}",
            *("on" if book.options.get(name) else "off" for book in books),
        ]
        for name, setting in settings.items()
    )
    names = [md.text(book.ruleset.name) for book in books]
    return md.page(
        "Editions",
        md.table(["", *names], ([title, *map(cell, books)] for title, cell in rows.items())),
        md.section("## Options", md.table(["Option", *names], options)),
        *(
            md.section(
                f"## What {md.text(book.ruleset.name)} changes",
                md.bullets(_differences(books[0], book)),
            )
            for book in books[1:]
        ),
        *(
            md.section(f"## Suggested decks: {n}", *_decks(e))
            for n, e in zip(names, editions, strict=True)
        ),
    )


def _decks(rules: Rules) -> Iterator[str]:
    book = rules._book
    for name in rules.deck_names:
        sizes = {len(deck) - book.ruleset.centre for deck in rules._suggestions(name)}
        rows = []
        for seats in sorted(sizes.intersection(rules.players)):
            cards = Counter(rules.suggested_deck(seats, name))
            deck = (times(book.roles[card], copies) for card, copies in cards.items())
            rows.append([str(seats), md.text(", ".join(deck))])
        yield md.table(["Players", f"The {md.code(name)} deck"], rows)


def _differences(before: Rulebook, after: Rulebook) -> Iterator[str]:
    """What reads otherwise under the second book, for the roles that it allows."""
    changed: dict[str, list[str]] = {}
    old_deck = [before.roles[role.id] for role in allowed(after)]
    for old, new in zip(old_deck, allowed(after), strict=True):
        was = _readings(before, old, old_deck)
        for earlier, now in zip(was, _readings(after, new, allowed(after)), strict=True):
            if earlier != now and not any(
                now in t for t, who in changed.items() if new.name in who
            ):
                changed.setdefault(now, []).append(new.name)
    for token in after.tokens.values():
        now = phrases.token_text(after, token)
        if token.id not in before.tokens or now != phrases.token_text(
            before, before.tokens[token.id]
        ):
            changed.setdefault(now, []).append(token.name)
    for text, names in changed.items():
        yield f"**{md.text(listed(names))}.** {md.text(text)}"


def _readings(book: Rulebook, role: Role, deck: list[Role]) -> tuple[str, ...]:
    copies = "straight after its wake" if role.when_copied == "after" else "at once"
    return (
        phrases.rule_text(book, role, deck),
        phrases.wins_text(book, role, deck),
        f"Wake: {wakes(book, role)}.",
        f"A copier acts {copies}.",
    )


def _rulings(rules: Rules, books: Sequence[Rulebook]) -> str:
    book = rules._book
    ruled = [*declarations(book), *(each.ruleset for each in books)]
    return md.page(
        "Rulings",
        "On these points the rule books are silent, or disagree. To rule otherwise, save the "
        "lines shown as `ours.yaml` and play with `--ruleset ours.yaml`. One file can hold "
        "several changes under its one `change`.",
        *(
            md.section(
                f"## {md.text(declared.name)}{_sort_of(declared)}",
                *(
                    block
                    for ruling in declared.rulings
                    for block in _ruling(rules, declared, ruling)
                ),
            )
            for declared in ruled
        ),
    )


def _sort_of(declared: Declared) -> str:
    return "" if isinstance(declared, Role) else f" ({type(declared).__name__.lower()})"


def _ruling(rules: Rules, declared: Declared, ruling: Ruling) -> Iterator[str]:
    yield f"**Ruling.** {md.text(ruling.text)}"
    if not ruling.to_change:
        yield "No ruleset can change this."
        return
    yield md.fenced(overruling(rules, declared, ruling), "yaml")
