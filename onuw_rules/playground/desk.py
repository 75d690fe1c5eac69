"""The worker's one way in. Each request has the editor's text, so any worker can answer it."""

import json
from collections.abc import Callable

from onuw_rules import RulesError
from onuw_rules.playground import drafts, narration, rehearsal, table

# These are given the draft.
_AT_THE_EDITOR: dict[str, Callable[..., object]] = {
    "read": drafts.review,
    "play": rehearsal.play,
}
# These are given only its rules, and use nothing but the public API.
_AT_THE_TABLE: dict[str, Callable[..., object]] = {
    "lobby": table.lobby,
    "suggest": table.suggested_deck,
    "night": narration.night,
    "layout": table.layout,
    "verdict": table.verdict,
}


def answer(request: str) -> str:
    """Both are JSON. The reply has a `result`, or else the `faults` that were found."""
    asked = json.loads(request)
    method, text, arguments = asked["method"], asked["text"], asked["arguments"]
    try:
        if method in _AT_THE_EDITOR:
            result = _AT_THE_EDITOR[method](drafts.draft(text), **arguments)
        else:
            edition = arguments.pop("ruleset", None), arguments.pop("options", None)
            result = _AT_THE_TABLE[method](drafts.rules_of(text).variant(*edition), **arguments)
    except RulesError as error:
        faults = [{**each.to_dict(), "line": drafts.line_of(each)} for each in error.faults]
        return json.dumps({"faults": faults})
    return json.dumps({"result": result})


def warm_up() -> None:
    """Read the official roles while the page is loading, and not at the first request."""
    drafts.rules_of("")
