"""Refusing an adapter's own arguments, as the library refuses its."""

from onuw_rules import RulesError

__all__ = ["require", "wrong"]


def wrong(argument: str, wanted: str) -> RulesError:
    return RulesError("wrong-shape", f"'{argument}' must be {wanted}.", argument=argument)


def require(argument: str, is_right: bool, wanted: str) -> None:
    if not is_right:
        raise wrong(argument, wanted)
