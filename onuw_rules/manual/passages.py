"""What a script is made of."""

from typing import NamedTuple

from onuw_rules.engine.plan import Slot
from onuw_rules.text import Message, Phrase, Prose, Series, prose, say
from onuw_rules.text.columns import wrapped

_ONE_PERSON = ("script.one", "script.player")


class Line(NamedTuple):
    """Words to say or, as an `aside`, something for the narrator to do."""

    words: Prose
    aside: bool = False
    slot: Slot | None = None  # That of the steps which it is for.
    source: str = ""  # The id of their owner, if a copier takes them in a slot of their own.
    instruction: tuple[str, ...] = ()  # The words that were drawn for those steps.
    call: int | None = None  # What comes before the night has none.


Passage = list[Line]


def as_text(passages: list[Passage]) -> str:
    def shown(line: Line) -> str:
        words = f"[{say(line.words)}]" if line.aside else say(line.words)
        return wrapped(words, indent="  ")

    return "\n\n".join("\n".join(map(shown, passage)) for passage in passages)


def said(*sentences: Phrase) -> Line:
    return Line(prose(sentences))


def said_to(who: Phrase, *sentences: Phrase) -> Line:
    """Some languages speak to several people in other words than to one."""
    addressed = who.items if isinstance(who, Series) else (who,)
    is_one = len(addressed) == 1 and _is_one_person(addressed[0])
    return Line(prose(sentences)._replace(form="" if is_one else "all"))


def _is_one_person(who: Phrase) -> bool:
    return isinstance(who, Message) and who.id in _ONE_PERSON


def aside(*sentences: Phrase) -> Line:
    return Line(prose(sentences), aside=True)
