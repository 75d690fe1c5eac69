"""The four lists of words. Each word's module adds to them with `define`."""

from collections.abc import Mapping
from inspect import isabstract
from typing import Any

from onuw_rules.engine.code import Code
from onuw_rules.errors import RulesError
from onuw_rules.reading.nodes import Pairs, Text
from onuw_rules.reading.shapes import Key, Nothing, Reading, Record, Schema
from onuw_rules.reading.verbs import Verbs
from onuw_rules.spelling import slug
from onuw_rules.text import message


class Vocabulary(Verbs):
    """The parser, the schema and the language reference all read this."""

    def __init__(self, what: str, such_as: str) -> None:
        super().__init__(what, such_as)
        self.examples: dict[str, str] = {}
        self._makes: dict[str, tuple[type[Code], Mapping[str, object]]] = {}

    def define(
        self, word: type[Code], keys: Mapping[str, Key], example: str, **fixed: object
    ) -> None:
        """Add a word. Its verb is its first key, and each key fills a field of the class `word`.

        `example` is the lines of a role that uses it, with `$role`, `$tag` and the rest of the cast
        in `manual/reference.yaml` for official ids. `fixed` fills the fields that no key does.
        """
        verb = next(iter(keys))
        blank = {key.fills(name) for name, key in keys.items() if isinstance(key.shape, Nothing)}
        filled = {key.fills(name) for name, key in keys.items()} - blank
        if isabstract(word):
            lacking = ", ".join(sorted(vars(word)["__abstractmethods__"]))
            raise TypeError(f"The word {verb!r} needs these methods: {lacking}.")
        if strays := sorted(filled - word.field_names()):
            raise TypeError(f"The word {verb!r} has keys for no field: {', '.join(strays)}.")
        if verb in self.forms or verb not in example:
            raise TypeError(f"The word {verb!r} must be new, and its example must use it.")

        def build(**values: object) -> object:
            return word(**{name: v for name, v in values.items() if name not in blank}, **fixed)

        self.add(build, keys)
        self.examples[verb] = example
        self._makes[verb] = word, fixed

    def verb_of(self, code: Code) -> str:
        """The first verb that would make it."""
        return next(
            verb
            for verb, (word, fixed) in self._makes.items()
            if type(code) is word and all(getattr(code, name) == fixed[name] for name in fixed)
        )


class Conditions(Vocabulary):
    """Unlike steps, several may share a mapping, and then all must hold."""

    def build(self, verbs: Mapping[str, Text], node: Pairs, reading: Reading) -> Any:
        narrowing = [key for key, _ in node.pairs if slug(key.text) == "is"]
        if narrowing and len(verbs) > 1:
            raise RulesError("ambiguous-is", message("checks.ambiguous-is"), narrowing[0].where)
        if len(verbs) == 1 or not all(map(self._may_share, verbs)):
            return super().build(verbs, node, reading)  # It refuses a second verb.
        keys = {verb: self.forms[verb].keys[verb] for verb in verbs}
        apart = Record({verb: key._replace(field=verb) for verb, key in keys.items()})
        found = apart.fields(node, reading)
        parts = tuple(
            self.forms[verb].build(where=verbs[verb].where, **{key.fills(verb): found[verb]})
            for verb, key in keys.items()
        )
        return self.forms["all"].build(where=node.where, parts=parts)

    def alternatives(self, definitions: Schema) -> list[Schema]:
        alone = {
            verb: form.keys[verb]._replace(required=False)
            for verb, form in self.forms.items()
            if self._may_share(verb)
        }
        several = {**Record(alone).schema(definitions), "minProperties": 2}
        return [*super().alternatives(definitions), several]

    def _may_share(self, verb: str) -> bool:
        """Whether it needs no key but its verb. In a shared mapping, it can have no other."""
        return sum(key.required for key in self.forms[verb].keys.values()) == 1


NIGHT_STEP = Vocabulary("step", "view")
VOTE_STEP = Vocabulary("vote step", "protect")
NIGHT_CONDITION = Conditions("condition", "somebody")
VOTE_CONDITION = Conditions("vote condition", "somebody")
