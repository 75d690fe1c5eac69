"""The words of the language, one module each. `docs/architecture.md` says how to add one."""

from importlib import import_module
from pkgutil import iter_modules


def define_all() -> None:
    """Import every module here. Each defines its words as it is imported."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
