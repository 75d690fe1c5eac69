"""JSON-RPC 2.0, one message a line. It knows nothing of the game."""

import inspect
import json
import math
import traceback
from collections.abc import Callable, Iterator, Mapping
from types import NoneType
from typing import Any, BinaryIO, NoReturn

from onuw_rules.json_shapes import JsonShape, alternatives, fits

__all__ = ["INVALID_PARAMS", "SERVER_ERROR", "Fault", "serve"]

MAX_LINE = 1 << 20  # Bytes, without the newline.
MAX_BATCH = 1000

PARSE_ERROR = -32700
INVALID_REQUEST = -32600
METHOD_NOT_FOUND = -32601
INVALID_PARAMS = -32602
INTERNAL_ERROR = -32603
SERVER_ERROR = -32000

Methods = Mapping[str, Callable[..., Any]]

_CALLED: dict[JsonShape, str] = {
    int: "a whole number",
    str: "a string",
    list[str]: "a list of strings",
    dict[str, bool]: "an object of booleans",
}


class Fault(Exception):
    """An error to answer with. Its data has the shape of a `RulesError`'s."""

    def __init__(self, code: int, kind: str, message: str, data: object = None) -> None:
        super().__init__(message)
        about = {"kind": kind, "message": message, "data": data or {}}
        self.error = {"code": code, "message": message, "data": about}

    def reply(self, id_: object = None) -> dict[str, Any]:
        return {"jsonrpc": "2.0", "id": id_, "error": self.error}


def serve(methods: Methods, requests: BinaryIO, replies: BinaryIO) -> None:
    """Answer until the requests end. A method's annotations say which parameters it takes."""
    for line in _lines(requests):
        if reply := _answer_line(methods, line):
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()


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
        message = _parse(line)
    except Fault as fault:
        return fault.reply()
    if isinstance(message, list):
        return [reply for each in message if (reply := _answer(methods, each))]
    return _answer(methods, message)


def _parse(line: bytes | None) -> object:
    if line is None:
        raise Fault(INVALID_REQUEST, "line-too-long", f"A line may hold {MAX_LINE} bytes at most.")
    try:
        message = json.loads(line.decode("utf-8-sig"), parse_constant=_not_json)
    except ValueError as error:
        raise Fault(PARSE_ERROR, "not-json", f"This is not JSON in UTF-8: {error}.") from None
    except RecursionError:
        raise Fault(PARSE_ERROR, "not-json", "This line is nested too deeply.") from None
    if isinstance(message, list) and not 1 <= len(message) <= MAX_BATCH:
        raise Fault(INVALID_REQUEST, "bad-batch", f"A batch holds 1 to {MAX_BATCH} requests.")
    return message


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is no number")


def _answer(methods: Methods, request: object) -> dict[str, Any] | None:
    match request:
        case {"id": id_} if not _is_id(id_):
            return _bad_request("An id is a string, a number or null.").reply()
        case {"jsonrpc": "2.0", "method": str(name), **rest}:
            reply = _attempt(methods, name, rest.get("params", {}), rest.get("id"))
            return reply if "id" in rest else None  # Even a failed notification gets no reply.
    id_ = request.get("id") if isinstance(request, dict) else None
    return _bad_request('A request is an object with "jsonrpc": "2.0" and a "method".').reply(id_)


def _is_id(value: object) -> bool:
    return math.isfinite(value) if type(value) is float else type(value) in (str, int, NoneType)


def _bad_request(message: str) -> Fault:
    return Fault(INVALID_REQUEST, "bad-request", message)


def _attempt(methods: Methods, name: str, params: object, id_: object) -> dict[str, Any]:
    try:
        if name not in methods:
            message = f"There is no method {name[:40]!r}. Use one of: {', '.join(methods)}."
            raise Fault(METHOD_NOT_FOUND, "unknown-method", message)
        method = methods[name]
        return {"jsonrpc": "2.0", "id": id_, "result": method(**_arguments(method, params))}
    except Fault as fault:
        return fault.reply(id_)
    except Exception:
        # A bug met in one game must not take the others with it.
        traceback.print_exc()
        message = "This is a bug in onuw-rules. The traceback is on standard error."
        return Fault(INTERNAL_ERROR, "internal-error", message).reply(id_)


def _arguments(method: Callable[..., Any], params: object) -> dict[str, Any]:
    if not isinstance(params, dict | list):
        raise _bad_request('"params" is an object. Leave it out if there are none.')
    if isinstance(params, list) and params:
        raise Fault(INVALID_PARAMS, "bad-params", "Give the parameters by name, as an object.")
    given, wanted = dict(params), inspect.signature(method).parameters
    for name in given:
        if name not in wanted:
            raise _bad_param(name[:40], f"is unknown. This method takes: {', '.join(wanted)}")
    for name, parameter in wanted.items():
        if not fits(given.get(name), parameter.annotation):
            kinds = alternatives(parameter.annotation)
            called = " or ".join(_CALLED[kind] for kind in kinds if kind is not NoneType)
            problem = "must be" if name in given else "is missing. Give"
            raise _bad_param(name, f"{problem} {called}")
    return given


def _bad_param(name: str, problem: str) -> Fault:
    message = f"The parameter {name!r} {problem}."
    return Fault(INVALID_PARAMS, "bad-params", message, {"parameter": name})
