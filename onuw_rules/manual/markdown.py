"""Just enough Markdown. Whatever comes from a file goes through `text`, `code` or `fenced`."""

import re
from collections.abc import Iterable, Sequence

from onuw_rules.text import Message, Phrase, message, say
from onuw_rules.text.quoting import printable

# These have no backslash escape that every renderer knows.
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "~": "&#126;", "|": "&#124;"}
_SPECIAL = re.compile(r"[\\`*_\[\]{}#&<>~|]|^[-+](?![0-9])")


def text(words: Phrase) -> str:
    plain = printable(say(words))
    escaped = _SPECIAL.sub(lambda match: _ENTITIES.get(match[0], f"\\{match[0]}"), plain)
    return re.sub(r"^([0-9]+)([.)])(?= |$)", r"\1\\\2", escaped)


def code(word: str) -> str:
    """An id, a number, or one of our own examples. None can hold a backtick."""
    return f"`{word}`"


def link(words: Phrase, target: str) -> str:
    return f"[{text(words)}]({target})"


def picture(words: Phrase, target: str) -> str:
    return "!" + link(words, target)


def strong(words: Phrase) -> str:
    return f"**{text(words)}**"


def term(name: Phrase, meaning: Phrase) -> str:
    return f"{strong(as_a_term(name))} {text(meaning)}"


def as_a_term(name: Phrase) -> Message:
    """The name, as it stands before its meaning."""
    return message("pages.term", name=name)


def fenced(lines: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", lines))])
    body = "\n".join(map(printable, lines.expandtabs().strip("\n").split("\n")))
    return f"{fence}{language}\n{body}\n{fence}"


# What follows takes Markdown.


def bullets(items: Iterable[Phrase]) -> str:
    return "\n".join(f"- {say(item)}" for item in items)


def table(head: Sequence[Phrase], rows: Iterable[Sequence[Phrase]]) -> str:
    every_row = (head, ["---"] * len(head), *rows)
    return "\n".join(f"| {' | '.join(map(say, row))} |" for row in every_row)


def section(title: Phrase, *blocks: Phrase, level: int = 2) -> str:
    """A heading and its blocks, or nothing if they are all empty."""
    body = [say(block) for block in blocks if block]
    return "\n\n".join([f"{'#' * level} {say(title)}", *body]) if body else ""


def page(title: Phrase, *blocks: Phrase) -> str:
    return section(text(title), *blocks, level=1) + "\n"
