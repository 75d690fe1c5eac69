"""The one place where sentences are made.

Other code says what it has to say as a `Message`: an id and some arguments. `say` puts that into
words, from the templates in `en/` or from one of the `catalogues/`.
"""

from onuw_rules.text.phrases import (
    Message,
    Noun,
    Phrase,
    Prose,
    Series,
    Text,
    all_of,
    any_of,
    commas,
    lines,
    message,
    prose,
)
from onuw_rules.text.saying import say

__all__ = [
    "Message",
    "Noun",
    "Phrase",
    "Prose",
    "Series",
    "Text",
    "all_of",
    "any_of",
    "commas",
    "lines",
    "message",
    "prose",
    "say",
]
