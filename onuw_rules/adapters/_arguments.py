"""Refusing an adapter's own arguments, as the library refuses its."""

from onuw_rules import RulesError
from onuw_rules.text import Phrase, message

__all__ = ["require", "wrong"]


def wrong(argument: str, wanted: Phrase) -> RulesError:
    problem = message("arguments.wrong", argument=argument, wanted=wanted)
    return RulesError("wrong-shape", problem, argument=argument)


def require(argument: str, is_right: bool, wanted: Phrase) -> None:
    if not is_right:
        raise wrong(argument, wanted)
