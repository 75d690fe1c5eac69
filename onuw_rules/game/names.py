"""Which names players may have."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence

from onuw_rules.errors import RulesError
from onuw_rules.spelling import CENTRE_PLACE, fold, normalized, slug, straightened
from onuw_rules.text import Message, message
from onuw_rules.text.quoting import as_text, has_controls

# Marks and fillers that are drawn as nothing, beyond Unicode's class of format characters.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and then Greek letters that are drawn as Latin ones.
_TWINS = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіј" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",  # noqa: RUF001
    "ABEKMHOPCTYXSIJaeopcyxsij" + "ABEZHIKMNOPTYXov",
)


def unshowable(names: Iterable[object]) -> Iterator[RulesError]:
    """The names that no sentence can have."""
    for name in names:
        if not isinstance(name, str):
            yield _bad(name, message("names.not-text", name=as_text(name)))
        elif not fold(name):
            yield _bad(name, message("names.empty", name=name))
        elif has_controls(name):
            yield _bad(name, message("names.control-character", name=name))


def unusable(players: Sequence[str], labels: Collection[str]) -> Iterator[RulesError]:
    """The names that no player can be known by."""
    seated: dict[str, str] = {}
    for name in players:
        if faults := [*unshowable([name])]:
            yield from faults
        elif fold(name) in seated:
            yield _bad(name, message("names.seated", name=name, earlier=seated[fold(name)]))
        elif slug(name) in labels or CENTRE_PLACE.fullmatch(slug(name)):
            yield _bad(name, message("names.reads-as-choice", name=name, choice=slug(name)))
        else:
            seated[fold(name)] = name


def misleading(players: Sequence[str]) -> Iterator[RulesError]:
    """The names that the rules can tell apart, but people cannot."""
    seated: dict[str, str] = {}
    for name in players:
        look = _look(name)
        earlier = seated.setdefault(look, name)
        if fold(name) and not look:
            yield _bad(name, message("names.invisible", name=name))
        elif fold(earlier) != fold(name):
            yield _bad(name, _alike(name, earlier))


def _look(name: str) -> str:
    """What two names have in common if they are drawn alike."""
    letters = _BLANK.sub("", straightened(normalized("NFKD", name)))
    drawn = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return fold(drawn.translate(_TWINS))


def _alike(name: str, earlier: str) -> Message:
    """It names the character to look for, since that cannot be spotted."""
    odd = max(set(name) ^ set(earlier), default=None)
    if odd is None:
        return message("names.alike", name=name, earlier=earlier)
    code = f"U+{ord(odd):04X}"
    called = unicodedata.name(odd, "").lower() or message("names.unnamed-character")
    return message("names.alike-but-for", name=name, earlier=earlier, code=code, called=called)


def _bad(name: object, problem: Message) -> RulesError:
    return RulesError("bad-name", problem, name=as_text(name))
