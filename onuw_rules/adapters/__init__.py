"""The rules for other languages and frameworks: `pipe`, `pettingzoo` and `openspiel`.

The pipe is built on the public API alone. Modules that begin with an underscore are private.
"""

__all__: list[str] = []
