"""TypeScript types for the pipe, from its OpenRPC document."""

import json
from textwrap import indent

from onuw_rules.adapters._openrpc import SCHEMAS, Schema

_PLAIN = {"integer": "number"}  # The others have the same names in both.


def declarations(document: Schema) -> str:
    """A type for each named schema, and `Methods`, with each method's `params` and `result`."""
    info = document["info"]
    parts = [f"// Written by `onuw types`, of {info['title']} {info['version']}."]
    for name, schema in document["components"]["schemas"].items():
        parts.append(f"{_comment(schema.get('description'))}export type {name} = {_type(schema)};")
    methods = (
        _comment(each["summary"]) + _member(each["name"], _method(each))
        for each in document["methods"]
    )
    parts.append(f"export type Methods = {_braced(list(methods))};")
    return "\n\n".join(parts)


def _method(method: Schema) -> Schema:
    params = {
        "type": "object",
        "properties": {each["name"]: each["schema"] for each in method["params"]},
        "required": [each["name"] for each in method["params"] if each["required"]],
    }
    both = {"params": params, "result": method["result"]["schema"]}
    return {"type": "object", "properties": both, "required": list(both)}


def _type(schema: Schema) -> str:
    match schema:
        case {"$ref": str(target)}:
            return target.removeprefix(SCHEMAS)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": alternatives}:
            return " | ".join(dict.fromkeys(map(_type, alternatives)))
        case {"items": items}:
            return f"Array<{_type(items)}>"
        case {"additionalProperties": values}:
            return f"Record<string, {_type(values)}>"
        case {"properties": keys, "required": required}:
            members = [_member(key, each, key in required) for key, each in keys.items()]
            return _braced(members) if members else "Record<string, never>"
        case {"type": str(name)}:
            return _PLAIN.get(name, name)
    return "unknown"


def _member(key: str, schema: Schema, is_required: bool = True) -> str:
    name = key if key.isidentifier() else json.dumps(key)
    return f"{name}{'' if is_required else '?'}: {_type(schema)};"


def _braced(members: list[str]) -> str:
    return "{\n" + indent("\n".join(members), "  ") + "\n}"


def _comment(text: str | None) -> str:
    return f"/** {' '.join(text.split())} */\n" if text else ""
