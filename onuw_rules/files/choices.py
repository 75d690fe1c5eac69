"""Cutting a player's words into the choices that their prompts take."""

from collections.abc import Collection
from typing import NamedTuple

from onuw_rules.engine.facts import Word
from onuw_rules.errors import Where
from onuw_rules.files.common import at
from onuw_rules.game.prompts import Choice, Prompt
from onuw_rules.game.seating import Seating
from onuw_rules.game.words import MAX_WORDS, cut, too_many
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.nodes import Items, Node, Text, is_empty
from onuw_rules.spelling import PASS
from onuw_rules.text import message


class Said(NamedTuple):
    """A word of a choice, and the line that it stands on."""

    word: Word
    where: Where
    last: bool = False  # It ends an inner list, so its choice cannot run on into the next word.


def said(node: Node, seating: Seating, player: str, known: Collection[str] = ()) -> list[Said]:
    """The places and `known` labels, by default the deck's, in a list of words or a string."""
    known = known or seating.labels
    if is_empty(node) and isinstance(node, Text) and not isinstance(seating.word(node.text), int):
        return []
    found: list[Said] = []
    for item in node.items if isinstance(node, Items) else (node,):
        if len(found) > MAX_WORDS:
            raise too_many()._at(item.where)
        if isinstance(item, Items):
            inner = said(item, seating, player, known)
            found += [*inner[:-1], *(each._replace(last=True) for each in inner[-1:])]
            continue
        if not isinstance(item, Text):
            raise expected(message("files.choices-of", player=player), item)
        whole = seating.word(item.text)
        # In a list, a name stands whole. In a string, it might also be several names.
        exact = isinstance(node, Items) and (isinstance(whole, int) or whole in known)
        with at(item.where):
            words = (whole,) if exact else cut(item.text, seating, known)
        found += [Said(word, item.where) for word in words]
    return found


def next_choice(words: list[Said], prompt: Prompt) -> int:
    """How many of the words make the longest run that spells one of the prompt's options."""
    run = words[: max(map(len, prompt.options))]
    longest = next((size for size, each in enumerate(run, 1) if each.last), len(run))
    spelled = spelling(run, prompt._seating)
    return next((size for size in range(longest, 0, -1) if prompt.accepts(spelled[:size])), 0)


def spelling(words: list[Said], seating: Seating) -> Choice:
    return seating.spelled(tuple(each.word for each in words))


def without_passes(words: list[Said]) -> list[Said]:
    return [each for each in words if each.word != PASS]
