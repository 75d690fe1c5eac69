"""The shape of a step or a condition: one of several records, each known by its verb."""

from collections.abc import Callable, Mapping

from onuw_rules.errors import RulesError
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.nodes import Node, Pairs, Text
from onuw_rules.reading.shapes import Key, Nothing, Reading, Record, Schema
from onuw_rules.spelling import slug, unknown
from onuw_rules.text import all_of, message


class Verbs:
    """Records that are told apart by their first key, the verb. They may hold each other."""

    def __init__(self, what: str, such_as: str) -> None:
        """An error calls each of them a `what`, and shows the verb `such_as`."""
        self.what, self.such_as = what, such_as
        self.forms: dict[str, Record] = {}

    def add(self, build: Callable[..., object], keys: Mapping[str, Key]) -> None:
        verb = next(iter(keys))
        self.forms[verb] = Record({**keys, verb: keys[verb]._replace(required=True)}, build)

    def read(self, node: Node, reading: Reading) -> object:
        if isinstance(node, Text) and node.text:  # A verb alone is one with no value.
            node = Pairs(((node, Text("", node.where, bare=True)),), node.where)
        if not isinstance(node, Pairs) or not node.pairs:
            wanted = message("reading.a-verb", what=self.what, verb=self.such_as)
            raise expected(wanted, node)
        keys = [key for key, _ in node.pairs]
        verbs = {slug(key.text): key for key in keys if slug(key.text) in self.forms}
        if not verbs:
            known = {word for form in self.forms.values() for word in form.keys}
            stray = next((key for key in keys if slug(key.text) not in known), keys[0])
            raise unknown(self.what, stray.text, self.forms, stray.where)
        return self.build(verbs, node, reading)

    def build(self, verbs: Mapping[str, Text], node: Pairs, reading: Reading) -> object:
        (verb, key), *others = verbs.items()
        if others:
            problem = message("reading.two-verbs", verbs=all_of(verbs), what=self.what)
            raise RulesError("two-verbs", problem, others[0][1].where)
        return self.forms[verb].read(Pairs(node.pairs, key.where), reading)

    def schema(self, definitions: Schema) -> Schema:
        name = slug(self.what)
        if name not in definitions:
            definitions[name] = {}  # Claimed first, because the forms refer back to it.
            definitions[name] = {"anyOf": self.alternatives(definitions)}
        return {"$ref": f"#/definitions/{name}"}

    def alternatives(self, definitions: Schema) -> list[Schema]:
        shapes = {verb: form.keys[verb].shape for verb, form in self.forms.items()}
        bare = [verb for verb, shape in shapes.items() if isinstance(shape, Nothing)]
        records = [form.schema(definitions) for form in self.forms.values()]
        return [*records, {"enum": bare}] if bare else records
