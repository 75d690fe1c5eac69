"""The rules pages, as plain Markdown. `onuw docs` and the sites all come from `pages`."""

import json
from pathlib import Path

from onuw_rules.game.rules import Rules
from onuw_rules.manual.boxes import boxes
from onuw_rules.manual.meetings import meetings
from onuw_rules.manual.pages.box import box_page, gallery_page
from onuw_rules.manual.pages.chapters import rulings_page, tokens_page, wake_order_page
from onuw_rules.manual.pages.editions import editions_page
from onuw_rules.manual.pages.links import box_path, portraits
from onuw_rules.manual.pages.meeting import meeting_files, meetings_page
from onuw_rules.manual.pages.role import role_files
from onuw_rules.manual.pages.who_wins import who_wins
from onuw_rules.manual.reference import reference
from onuw_rules.manual.schema import schema


def pages(rules: Rules) -> dict[str, str | bytes]:
    """The content of every file, by its path."""
    book, met = rules._book, meetings(rules)
    editions = [rules, *(rules.variant(each) for each in rules.rulesets if each != rules.ruleset)]
    books = [edition._book for edition in editions]
    return {
        "index.md": gallery_page(book),
        **{box_path(box): box_page(rules, box) for box in boxes(book)},
        **dict(file for role in book.allowed() for file in role_files(rules, role, met)),
        **dict(file for pair in met for file in meeting_files(book, pair, met[pair])),
        **dict(portraits(book)),
        "meetings.md": meetings_page(book, met),
        "wake-order.md": wake_order_page(book),
        "tokens.md": tokens_page(book),
        "who-wins.md": who_wins(books),
        "editions.md": editions_page(editions),
        "rulings.md": rulings_page(rules, books),
        "language.md": reference(),
        "schema.json": json.dumps(schema(book), indent=1) + "\n",
    }


def write_pages(rules: Rules, folder: Path) -> None:
    for name, content in pages(rules).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
