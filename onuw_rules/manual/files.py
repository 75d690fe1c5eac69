"""The files behind a set of rules, and the rules that a ruling's lines would make."""

from onuw_rules.errors import Where
from onuw_rules.game.rules import Rules, _parsed, compiled
from onuw_rules.language.later_ids import with_official
from onuw_rules.language.model import Declared, Ruleset, Ruling
from onuw_rules.language.sources import Source

_OVERRULED = "overruled-ruleset"


def source_of(rules: Rules, kind: str, id_: str) -> Source:
    return next(s for s in with_official(_parsed(rules._house)) if (s.kind, s.id) == (kind, id_))


def overruling(rules: Rules, declared: Declared, ruling: Ruling) -> str:
    """A whole ruleset file that decides a ruling the other way."""
    parent = declared.id if isinstance(declared, Ruleset) else rules.ruleset
    return f"kind: ruleset\nextends: {parent}\n{ruling.to_change}\n"


def overruled(rules: Rules, declared: Declared, ruling: Ruling) -> Rules:
    file = (_OVERRULED, overruling(rules, declared, ruling), Where("to-change", -1))
    return compiled((*rules._house, file), _OVERRULED, ())
