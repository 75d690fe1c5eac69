"""`onuw pipe`: the library over JSON-RPC, on streams or in the same process."""

import inspect
from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from inspect import Parameter
from io import TextIOBase
from typing import Any, BinaryIO

from onuw_rules import Rules, RulesError, in_language
from onuw_rules.adapters import _jsonrpc, _openrpc
from onuw_rules.adapters._arguments import require
from onuw_rules.adapters._jsonrpc import INVALID_PARAMS, Fault
from onuw_rules.adapters._pipe_analysis import Analysis
from onuw_rules.adapters._pipe_desk import Desk
from onuw_rules.adapters._pipe_games import Games
from onuw_rules.adapters._pipe_hosts import Hosts
from onuw_rules.adapters._pipe_lobby import Lobby
from onuw_rules.text import message

__all__ = ["Dispatcher", "serve"]

_LANG = Parameter("lang", Parameter.KEYWORD_ONLY, default=None, annotation=str | None)


class Dispatcher:
    """Answers requests one at a time, and keeps its games between them.

    They may name any ruleset that `rules` has loaded.
    """

    def __init__(self, rules: Rules) -> None:
        require("rules", isinstance(rules, Rules), message("pipe.loaded-rules"))
        desk = Desk(rules)
        methods = {
            name: getattr(group, name)
            for group in (Lobby(desk), Games(desk), Hosts(desk), Analysis(desk))
            for name in vars(type(group))
            if not name.startswith("_")
        }
        methods["rpc.discover"] = self._discover
        self._methods = {name: _for_the_pipe(method) for name, method in methods.items()}

    def answer(self, line: str) -> str | None:
        """Carry out a request or a batch. Returns the reply as JSON, or None if it gets none."""
        require("line", isinstance(line, str), message("pipe.a-line"))
        return _jsonrpc.answer_line(self._methods, line.encode(errors="surrogatepass"))

    def _discover(self) -> dict[str, Any]:
        """An OpenRPC document of all the methods."""
        return _openrpc.document(self._methods)


def serve(rules: Rules, requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer requests until they end. They may name any ruleset that `rules` has loaded."""
    methods = Dispatcher(rules)._methods
    require("requests", _is_binary(requests, "readline"), message("pipe.a-binary-stream"))
    require("replies", _is_binary(replies, "write"), message("pipe.a-binary-stream"))
    _jsonrpc.serve(methods, requests, replies)


def _is_binary(stream: object, method: str) -> bool:
    return hasattr(stream, method) and not isinstance(stream, TextIOBase)


def _for_the_pipe(method: Callable[..., object]) -> Callable[..., object]:
    """The method with `lang`, for the language of its answer, and with its errors as `Fault`s."""

    @wraps(method)
    def call(lang: str | None = None, **params: object) -> object:
        try:
            with nullcontext() if lang is None else in_language(lang):
                return method(**params)
        except RulesError as error:
            raise Fault(INVALID_PARAMS, error.kind, str(error), error.data) from None

    # The signature is what checks a request's parameters, and what the OpenRPC document lists.
    signature = inspect.signature(method)
    parameters = [*signature.parameters.values(), _LANG]
    vars(call)["__signature__"] = signature.replace(parameters=parameters)
    return call
