"""The one page, in the language that a browser asks for."""

import json
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from string import Template

from starlette.requests import HTTPConnection

from onuw_rules.locales import nearest_code
from onuw_rules.rooms.settings import MOST_CARDS
from onuw_rules.text import Message, Phrase, message, say
from onuw_rules.text.catalogue import cache_by_language, language_code
from onuw_rules.text.originals import original, section

_PAGE = Path(__file__).parent / "page.html"
_LONGEST_HEADER = 200
_PREFERENCE = re.compile(r"([\w-]+)\s*(?:;\s*q=([01](?:\.[0-9]*)?))?")


def language_of(connection: HTTPConnection, default: str) -> str:
    """The first that is known of `?lang=`, and of those that the browser prefers."""
    wanted = (connection.query_params.get("lang", ""), *_preferred(connection))
    return next(filter(None, map(nearest_code, wanted)), default)


def _preferred(connection: HTTPConnection) -> Iterator[str]:
    header = connection.headers.get("accept-language", "")[:_LONGEST_HEADER]
    weights = {code: float(weight or 1) for code, weight in _PREFERENCE.findall(header)}
    return (code for code in sorted(weights, key=lambda code: -weights[code]) if weights[code])


@cache_by_language(maxsize=16)
def page() -> str:
    """It carries the words that its scripts need."""
    phrases = {id_.removeprefix("phone."): _for_a_script(id_) for id_ in section("phone")}
    return Template(_PAGE.read_text("utf-8")).substitute(
        language=language_code(),
        title=escape(say(message("phone.title"))),
        needs_scripts=escape(say(message("phone.needs-scripts"))),
        too_old=escape(say(message("phone.too-old"))),
        phrases=json.dumps(phrases).replace("<", "\\u003c"),
    )


def _for_a_script(id_: str) -> str | list[str]:
    """A message with its gaps left open. One that counts is given for each number, from 0."""
    gaps: dict[str, Phrase] = {gap.name: f"{{{gap.name}}}" for gap in original(id_).gaps()}
    unfilled = Message(id_, tuple(gaps.items()))
    if "number" in gaps:
        return [say(unfilled.with_(number=number)) for number in range(MOST_CARDS + 1)]
    return say(unfilled)
