"""Which names players may have."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence

from onuw_rules.errors import RulesError
from onuw_rules.spelling import CENTRE_PLACE, fold, normalized, slug, straightened
from onuw_rules.text.quoting import as_text, has_controls, quoted

# Marks and fillers that are drawn as nothing, beyond Unicode's class of format characters.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
# Cyrillic and then Greek letters that are drawn as Latin ones.
_TWINS = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіј" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",  # noqa: RUF001
    "ABEKMHOPCTYXSIJaeopcyxsij" + "ABEZHIKMNOPTYXov",
)


def unusable(players: Sequence[object], labels: Collection[str]) -> Iterator[RulesError]:
    """The names that no game can have."""
    seated: dict[str, str] = {}
    for name in players:
        if not isinstance(name, str):
            yield _bad(name, "is not text")
        elif not fold(name):
            yield _bad(name, "is empty")
        elif has_controls(name):
            yield _bad(name, "holds a control character")
        elif fold(name) in seated:
            yield _bad(name, f"is seated already, as {quoted(seated[fold(name)])}")
        elif slug(name) in labels or CENTRE_PLACE.fullmatch(slug(name)):
            yield _bad(name, f"would read as the choice {quoted(slug(name))}")
        else:
            seated[fold(name)] = name


def misleading(players: Sequence[str]) -> Iterator[RulesError]:
    """The names that the rules can tell apart, but people cannot."""
    seated: dict[str, str] = {}
    for name in players:
        look = _look(name)
        earlier = seated.setdefault(look, name)
        if fold(name) and not look:
            yield _bad(name, "cannot be seen")
        elif fold(earlier) != fold(name):
            yield _bad(name, f"looks the same as {quoted(earlier)}{_difference(name, earlier)}")


def _look(name: str) -> str:
    letters = _BLANK.sub("", straightened(normalized("NFKD", name)))
    drawn = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return fold(drawn.translate(_TWINS))


def _difference(one: str, other: str) -> str:
    """The character to look for, since it cannot be spotted."""
    odd = max(set(one) ^ set(other), default=None)
    return f": one has U+{ord(odd):04X}, {unicodedata.name(odd, 'unnamed').lower()}" if odd else ""


def _bad(name: object, problem: str) -> RulesError:
    message = f"The name {quoted(name)} {problem}. Choose another."
    return RulesError("bad-name", message, name=as_text(name))
