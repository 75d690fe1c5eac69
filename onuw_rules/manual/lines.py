"""`script`: what a narrator reads aloud, line by line, for an app that speaks it."""

import secrets
from collections.abc import Iterator, Sequence
from itertools import groupby

from attrs import evolve, field, frozen

from onuw_rules.errors import RulesError
from onuw_rules.game.arguments import strings
from onuw_rules.game.dealing import given_seed
from onuw_rules.game.fields import public_fields
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.language.model import MAX_PLAYERS
from onuw_rules.manual.passages import Line
from onuw_rules.manual.script import passages
from onuw_rules.spelling import CENTRE
from onuw_rules.text import Message, Noun, Phrase, Prose, Series, Text, message, prose, say
from onuw_rules.types import ScriptLineDict

MOST_CARDS = 10 * MAX_PLAYERS
SECONDS_A_SENTENCE = 1
SECONDS_A_CHOICE = 5
_PREFIX = "script."
_ONLY_WORDING = ("script.one", "script.several")  # They add nothing to the role that they name.


@frozen
class ScriptLine:
    """One thing that a narrator says or does."""

    id: str
    """What sort of line it is. With `arguments`, it picks a recording or a translation."""
    arguments: dict[str, list[str]] = field(hash=False)
    """Lists of the ids of the roles, tokens and such that it speaks of."""
    text: str = field(eq=False)
    """The line in words."""
    pause: int
    """Seconds to wait after it: 1 after a sentence, and 5 for each choice where players act."""
    aside: bool
    """Whether it is something for the narrator to do, and not to say."""
    call: int | None
    """The index in `Game.calls` of its call. The set-up has None, and dawn is one past the last."""

    def to_dict(self) -> ScriptLineDict:
        """Describe the line for JSON. Returns a dict of its attributes."""
        line: ScriptLineDict = public_fields(self)
        return line


def script(
    deck: Sequence[str], rules: Rules | None = None, *, seed: int | str | None = None
) -> tuple[ScriptLine, ...]:
    """Write the narrator's script for exactly these cards. Returns its lines, in order.

    They are what `onuw script --json` prints. The same `seed` draws the same instructions as it
    does in a game.
    """
    rules, cards = given_rules(rules), strings(deck, "deck")
    if not 1 <= len(cards) <= MOST_CARDS:
        problem = message("game.script-cards", most=MOST_CARDS)
        raise RulesError("wrong-deck-size", problem, cards=len(cards))
    drawn_from = seed_or_any(given_seed(seed))
    lines: list[ScriptLine] = []
    for passage in passages(rules._book, [*map(rules._role, cards)], drawn_from):
        for line in passage:
            lines += _sentences(line)
            if line.aside and line.slot and _is_a_wait(line, passage):
                wait = SECONDS_A_CHOICE * max(line.slot.most_prompts, 1)
                lines[-1] = evolve(lines[-1], pause=wait)
    return tuple(lines)


def seed_or_any(seed: int | str | None) -> int | str:
    """A script says its seed, so one that is made up is short."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def _is_a_wait(line: Line, passage: list[Line]) -> bool:
    """An aside in the middle of a call stands where the players act."""
    return line is not passage[-1]


def _sentences(line: Line) -> Iterator[ScriptLine]:
    """A line for each stock sentence, and one for a run of those that tell a role's steps."""

    def made(id_: str, arguments: dict[str, list[str]], *sentences: Phrase) -> ScriptLine:
        pause = 0 if line.aside else SECONDS_A_SENTENCE
        words = prose(sentences)._replace(form=line.words.form)
        return ScriptLine(id_, arguments, say(words), pause, line.aside, line.call)

    for is_stock, run in groupby(line.words.sentences, _is_stock):
        if not is_stock:
            assert line.slot
            about = {"source": [line.source or line.slot.owner.id], "words": list(line.instruction)}
            yield made("rule", about, *run)
            continue
        for sentence in run:
            assert isinstance(sentence, Message)
            if sentence != message("script.pause"):
                arguments = {name: [*_ids(value)] for name, value in sentence.arguments}
                arguments.pop("number", None)  # It only picks the singular.
                yield made(_line_id(sentence), arguments, sentence)


def _is_stock(phrase: Phrase) -> bool:
    """Whether it is one of the script's own, which an app can record beforehand."""
    return isinstance(phrase, Message) and phrase.id.startswith(_PREFIX)


def _line_id(sentence: Message) -> str:
    id_ = sentence.id.removeprefix(_PREFIX)
    return f"{id_}/{sentence.form}" if sentence.form else id_


def _ids(phrase: Phrase) -> Iterator[str]:
    """What a phrase speaks of. A stock phrase in it, such as `holders`, is led by its id."""
    match phrase:
        case Noun():
            yield phrase.id
        case Message(id="script.those"):
            yield from _ids(phrase.argument("targets"))
        case Message(id="script.and-copiers"):
            yield from (*_ids(phrase.argument("who")), "copiers")
        case Text():
            yield phrase.english
        case Message(id="places.centre-place"):
            yield f"{CENTRE}-{phrase.argument('digits')}"
        case Message(id="events.card"):
            yield "card"
        case Message():
            if _is_stock(phrase) and phrase.id not in _ONLY_WORDING:
                yield _line_id(phrase)
            yield from (id_ for _, value in phrase.arguments for id_ in _ids(value))
        case Series(items=parts) | Prose(sentences=parts):
            yield from (id_ for part in parts for id_ in _ids(part))
        case _:
            yield str(phrase)
