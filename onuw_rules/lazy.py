"""Importing part of a package only when it is first used, so that a game starts quickly."""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any


def on_demand(package: str, modules: tuple[str, ...]) -> Callable[[str], Any]:
    """A package's `__getattr__`, which finds the rest of its `__all__` in these modules.

    They are imported in order, until one has the name. It may be one that the module imports.
    """

    def find(name: str) -> Any:
        names = vars(sys.modules[package])
        if name in names["__all__"]:
            for module in modules:
                if found := getattr(import_module(f"{package}.{module}"), name, None):
                    names[name] = found  # So that it is looked for only once.
                    return found
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
