"""JSON-RPC 2.0, one message a line. It knows nothing of the game."""

import inspect
import json
import math
import traceback
from collections.abc import Callable, Iterator, Mapping
from types import NoneType
from typing import BinaryIO, NoReturn

from onuw_rules.json_shapes import JsonShape, alternatives, fits
from onuw_rules.text import Message, Phrase, any_of, commas, message, say

__all__ = ["INVALID_PARAMS", "SERVER_ERROR", "Fault", "answer_line", "bad_param", "serve"]

MAX_LINE = 1 << 20  # Bytes, without the newline.
MAX_BATCH = 1000
_LONGEST_ECHO = 40  # An error repeats only so much of an unknown name.

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
SERVER_ERROR = -32000

Methods = Mapping[str, Callable[..., object]]

_SHAPE_NAMES: dict[JsonShape, Message] = {
    bool: message("pipe.a-boolean"),
    int: message("pipe.a-whole-number"),
    str: message("pipe.a-string"),
    list[str]: message("pipe.a-list-of-strings"),
    list[list[str]]: message("pipe.a-list-of-lists"),
    list[dict[str, object]]: message("pipe.a-list-of-objects"),
    float: message("pipe.a-fraction"),
    dict[str, bool]: message("pipe.an-object-of-booleans"),
    dict[str, str]: message("pipe.an-object-of-strings"),
    dict[str, list[str]]: message("pipe.an-object-of-lists"),
    dict[str, str | list[str]]: message("pipe.an-object-of-strings-or-lists"),
    dict[str, object]: message("pipe.an-object"),
    dict[str, dict[str, object]]: message("pipe.an-object-of-objects"),
}


class Fault(Exception):
    """An error to answer with. Its data has the shape of a `RulesError`'s."""

    def __init__(self, code: int, kind: str, problem: Phrase, data: object = None) -> None:
        text = say(problem)
        super().__init__(text)
        about = {"kind": kind, "message": text, "data": data or {}}
        self.error = {"code": code, "message": text, "data": about}

    def reply(self, id_: object = None) -> dict[str, object]:
        return {"jsonrpc": "2.0", "id": id_, "error": self.error}


def serve(methods: Methods, requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer until the requests end. A method's annotations say which parameters it takes."""
    for line in _lines(requests):
        if reply := answer_line(methods, line):
            replies.write(reply.encode() + b"\n")
            replies.flush()


def answer_line(methods: Methods, line: bytes | None) -> str | None:
    """The reply to a request or a batch, if it gets one. A line that was too long is None."""
    reply = _answer_line(methods, line)
    return json.dumps(reply) if reply else None


def _lines(stream: BinaryIO) -> Iterator[bytes | None]:
    """The lines that are not blank. One that is too long is never held whole, and comes as None."""
    while line := stream.readline(MAX_LINE + 1):
        if len(line) > MAX_LINE and not line.endswith(b"\n"):
            while line and not line.endswith(b"\n"):
                line = stream.readline(MAX_LINE)
            yield None
        elif line.strip():
            yield line


def _answer_line(methods: Methods, line: bytes | None) -> object:
    try:
        parsed = _parse(line)
    except Fault as fault:
        return fault.reply()
    if isinstance(parsed, list):
        return [reply for each in parsed if (reply := _answer(methods, each))]
    return _answer(methods, parsed)


def _parse(line: bytes | None) -> object:
    if line is None or len(line.removesuffix(b"\n")) > MAX_LINE:
        raise Fault(INVALID_REQUEST, "line-too-long", message("pipe.line-too-long", limit=MAX_LINE))
    try:
        parsed = json.loads(line.decode("utf-8-sig"), parse_constant=_not_json)
    except ValueError as error:
        raise Fault(PARSE_ERROR, "not-json", message("pipe.not-json", cause=str(error))) from None
    except RecursionError:
        raise Fault(PARSE_ERROR, "not-json", message("pipe.too-deep")) from None
    if isinstance(parsed, list) and not 1 <= len(parsed) <= MAX_BATCH:
        raise Fault(INVALID_REQUEST, "bad-batch", message("pipe.bad-batch", limit=MAX_BATCH))
    return parsed


def _not_json(constant: str) -> NoReturn:
    raise Fault(PARSE_ERROR, "not-json", message("pipe.no-number", constant=constant))


def _answer(methods: Methods, request: object) -> dict[str, object] | None:
    match request:
        case {"id": id_} if not _is_id(id_):
            return _bad_request(message("pipe.bad-id")).reply()
        case {"jsonrpc": "2.0", "method": str(name), **rest}:
            reply = _attempt(methods, name, rest.get("params", {}), rest.get("id"))
            return reply if "id" in rest else None  # Even a failed notification gets no reply.
    id_ = request.get("id") if isinstance(request, dict) else None
    return _bad_request(message("pipe.bad-request")).reply(id_)


def _is_id(value: object) -> bool:
    return math.isfinite(value) if type(value) is float else type(value) in (str, int, NoneType)


def _bad_request(problem: Message) -> Fault:
    return Fault(INVALID_REQUEST, "bad-request", problem)


def _attempt(methods: Methods, name: str, params: object, id_: object) -> dict[str, object]:
    try:
        if name not in methods:
            known = commas(methods)
            problem = message("pipe.unknown-method", name=repr(name[:_LONGEST_ECHO]), known=known)
            raise Fault(METHOD_NOT_FOUND, "unknown-method", problem)
        method = methods[name]
        return {"jsonrpc": "2.0", "id": id_, "result": method(**_arguments(method, params))}
    except Fault as fault:
        return fault.reply(id_)
    except Exception:
        # A bug met in one game must not take the others with it.
        traceback.print_exc()
        return Fault(INTERNAL_ERROR, "internal-error", message("pipe.internal-error")).reply(id_)


def _arguments(method: Callable[..., object], params: object) -> dict[str, object]:
    if not isinstance(params, dict | list):
        raise _bad_request(message("pipe.params-not-an-object"))
    if isinstance(params, list) and params:
        raise Fault(INVALID_PARAMS, "bad-params", message("pipe.params-by-position"))
    given, wanted = dict(params), inspect.signature(method).parameters
    for name in given:
        if name not in wanted:
            known = commas(wanted)
            problem = message(
                "pipe.unknown-parameter", name=repr(name[:_LONGEST_ECHO]), known=known
            )
            raise bad_param(name[:_LONGEST_ECHO], problem)
    for name, parameter in wanted.items():
        if not fits(given.get(name), parameter.annotation):
            raise bad_param(name, _misfit(name, parameter.annotation, is_given=name in given))
    return given


def _misfit(name: str, shape: JsonShape, is_given: bool) -> Message:
    wanted = any_of(_SHAPE_NAMES[each] for each in alternatives(shape) if each is not NoneType)
    if is_given:
        return message("pipe.wrong-parameter", name=repr(name), wanted=wanted)
    return message("pipe.missing-parameter", name=repr(name), wanted=wanted)


def bad_param(name: str, problem: Message) -> Fault:
    return Fault(INVALID_PARAMS, "bad-params", problem, {"parameter": name})
