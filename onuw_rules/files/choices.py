"""Cutting a player's words into the choices that their prompts take."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from onuw_rules.dsl.nodes import Items, Node, Text, is_empty
from onuw_rules.dsl.shapes import expected
from onuw_rules.engine.menu import Words
from onuw_rules.errors import RulesError, Where
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.seating import Seating, labels
from onuw_rules.spelling import PASS, listed, nearest, quoted

_MAX_WORDS = 1000
_ATOM = re.compile(r"[^\s,;]+|[,;]")


class Said(NamedTuple):
    word: int | str
    where: Where
    last: bool = False  # It ends an inner list, so its choice cannot run on into the next word.


def said(node: Node, seating: Seating, player: str, known: set[str] | None = None) -> list[Said]:
    """The places and `known` labels, by default the deck's, in a list of words or a string."""
    known = known or labels(seating.plan)
    if is_empty(node) and isinstance(node, Text) and not isinstance(seating.word(node.text), int):
        return []
    found: list[Said] = []
    for item in node.items if isinstance(node, Items) else (node,):
        if len(found) > _MAX_WORDS:
            raise _too_many(item.where)
        if isinstance(item, Items):
            inner = said(item, seating, player, known)
            found += [*inner[:-1], *(each._replace(last=True) for each in inner[-1:])]
            continue
        if not isinstance(item, Text):
            raise expected(f"what {player} chose, as a list of words or one line of them", item)
        whole = seating.word(item.text)
        # In a list, a name stands whole. In a string, it might also be several names.
        exact = isinstance(node, Items) and (isinstance(whole, int) or whole in known)
        found += [
            Said(w, item.where) for w in ((whole,) if exact else _split(item, seating, known))
        ]
    return found


def _split(text: Text, seating: Seating, known: set[str]) -> Words:
    atoms = list(_ATOM.finditer(text.text))
    if len(atoms) > _MAX_WORDS:
        raise _too_many(text.where)
    # How many atoms a word may span. `centre 1` is two, and `centre - 1` three.
    spans = {1, 2, 3, *(len(_ATOM.findall(name)) for name in seating.players)}
    spans |= {size for label in known for size in range(1, label.count("-") + 2)}

    def steps(start: int) -> Iterator[tuple[int, Words]]:
        if atoms[start][0] in ",;":
            yield start + 1, ()
        for end in sorted(start + span for span in spans if start + span <= len(atoms)):
            word = seating.word(text.text[atoms[start].start() : atoms[end - 1].end()])
            if isinstance(word, int) or word in known:
                yield end, (word,)

    readings: dict[int, list[Words]] = {0: [()]}  # Up to two, of the text before each atom.
    for start in range(len(atoms)):
        for end, word in steps(start) if start in readings else ():
            longer = [*readings.get(end, ()), *(reading + word for reading in readings[start])]
            readings[end] = list(dict.fromkeys(longer))[:2]
    if len(atoms) not in readings:
        start = max(readings)
        # The stray may be a name of several words: it runs up to the next word that is known.
        end = next((n for n in range(start + 1, len(atoms)) if any(steps(n))), len(atoms))
        stray = text.text[atoms[start].start() : atoms[end - 1].end()]
        raise _unknown(stray, [*seating.places, *sorted(known)])._at(text.where)
    first, *others = readings[len(atoms)]
    if others:
        one, other = (f"[{', '.join(seating.spelled(each))}]" for each in (first, others[0]))
        message = f"This could mean {one} or {other}. Write it as one of those lists."
        raise RulesError("ambiguous-words", message, text.where)
    return first


def _unknown(stray: str, known: list[str]) -> RulesError:
    first = stray.split()[0]
    if (near := nearest(first, known)) and " " not in near:
        stray = first
    else:
        near = nearest(stray, known)
    fix = f"Did you mean {quoted(near)}?" if near else f"Use {listed(known, 'or')}."
    message = f"Nobody and nothing here is called {quoted(stray)}. {fix}"
    return RulesError("unknown-word", message, word=stray, suggestion=near)


def _too_many(where: Where) -> RulesError:
    message = f"A player's night may hold {_MAX_WORDS:,} words at most. Remove some."
    return RulesError("too-many-words", message, where)


def next_choice(words: list[Said], prompt: Prompt) -> int:
    """How many of the words make the longest run that spells one of the prompt's options."""
    run = words[: max(map(len, prompt.options))]
    longest = next((size for size, each in enumerate(run, 1) if each.last), len(run))
    spelled = prompt._seating.spelled(tuple(each.word for each in run))
    return next((size for size in range(longest, 0, -1) if prompt.accepts(spelled[:size])), 0)


def without_passes(words: list[Said]) -> list[Said]:
    return [each for each in words if each.word != PASS]
