"""Joining files into one `Rulebook`: `extends`, `change`, `like`, and the ids they refer to."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from onuw_rules.directory import Directory
from onuw_rules.errors import RulesError, Where, enough, raise_all
from onuw_rules.language import model
from onuw_rules.language.announcing import announced_labels, reweighed
from onuw_rules.language.directories import role_directory
from onuw_rules.language.kinds import DOES_FOR, FILES, REQUIRED
from onuw_rules.language.sides import completed
from onuw_rules.language.sources import Source, keys_given
from onuw_rules.reading.misfits import missing_key
from onuw_rules.reading.shapes import Reference
from onuw_rules.spelling import nearest, slug, unknown
from onuw_rules.text import Message, message

T = TypeVar("T")
Fields = dict[str, Any]  # A file's keys, with what the YAML gave for each.
# The keys that `like` and `extends` never pass on.
PERSONAL = (
    "name",
    "also_called",
    "translations",
    "notes",
    "rulings",
    "narration",
    "pronoun",
    "author",
    "picture",
    "in_box",
    "proper_name",
)
_MAX_CHAIN = 16  # Of `like`, `extends` or `wakes-with`. A longer one is taken for a circle.


def link(
    sources: Sequence[Source], ruleset: str, faults: Iterable[RulesError] = ()
) -> model.Rulebook:
    """The rulebook of one ruleset. Raises every fault at once, those passed in among them."""
    linker = _Linker(sources, faults)
    book = linker.rulebook(ruleset)
    raise_all(linker.faults)
    return book


class _Linker:
    """`declared` has the keys of each declaration, by kind and id. Each stage alters them."""

    def __init__(self, sources: Sequence[Source], faults: Iterable[RulesError]) -> None:
        self.sources = sources
        self.keys_given = keys_given(sources)
        self.faults = [*faults, *(fault for source in sources for fault in source.faults)]
        self.declared: dict[str, dict[str, Fields]] = {kind: {} for kind in REQUIRED}
        self.additions = [*filter(_adds_tokens, sources)]
        for source in sources:
            if source not in self.additions:
                self.declare(source.kind, source.id, source.fields, source.box)

    def fault(self, kind: str, problem: Message, where: Where) -> None:
        self.faults.append(RulesError(kind, problem, where))

    def declare(self, kind: str, id_: str, fields: Fields, box: str) -> None:
        if earlier := self.declared[kind].get(id_):
            if earlier["box"]:
                problem = message("linking.official-id", id=id_, kind=kind)
            else:
                problem = message("linking.repeated-id", id=id_, where=str(earlier["where"]))
            self.fault("repeated-id", problem, fields["where"])
        else:
            self.declared[kind][id_] = {**fields, "id": id_, "box": box}

    def rulebook(self, ruleset_id: str) -> model.Rulebook:
        if ruleset_id not in self.declared["ruleset"]:
            raise_all(self.faults or [unknown("ruleset", ruleset_id, self.declared["ruleset"])])
        rulesets = self.lineage("ruleset", ruleset_id, "extends")
        self.merge(rulesets)
        book = self.assemble(rulesets)
        self.look_up_references(book)
        book = book.but(ruleset=_with_ids(book.ruleset, role_directory(book)))
        # The tests check the official files, so loading them alone need not.
        if not all(source.box for source in self.sources):
            from onuw_rules.language.soundness import faults_of

            self.faults += enough(faults_of(book, self.sources))
        return book

    def merge(self, rulesets: list[Fields]) -> None:
        """Give each declaration its final keys. A `change` comes first, so `like` passes it on."""
        self.change("tokens", _changes(rulesets, "family of tokens"))
        self.declare_tokens()
        self.add_tokens()
        self.change("role", _changes(rulesets, "role"))
        self.inherit("role")
        self.settle_dealt_as()
        for id_, role in self.declared["role"].items():
            self.settle_wakes_with(id_, role)
            if role.get("team") == model.OWN_TEAM:
                self.declare_own_team(id_, role)
        for kind in ("team", "token", "situation"):
            self.change(kind, _changes(rulesets, kind))
        self.inherit("token")
        self.reweigh(rulesets)

    def assemble(self, rulesets: list[Fields]) -> model.Rulebook:
        ruleset = _merged_ruleset(rulesets)
        roles, teams = self.build("role", model.Role), self.build("team", model.Team)
        situations = self.build("situation", model.Situation)
        # A ruleset that gives a team's `wins` gives the whole of it.
        complete = {id_ for id_, fields in _changes(rulesets, "team") if "wins" in fields}
        for id_ in teams.keys() - complete:
            teams[id_] = completed(teams[id_], roles.values(), situations.values())
        return model.Rulebook(
            ruleset=ruleset,
            options={name: setting.default for name, setting in ruleset.options.items()},
            roles=roles,
            teams=teams,
            families=self.build("tokens", model.Family),
            tokens=self.build("token", model.Token),
            situations=situations,
        )

    def lineage(self, kind: str, id_: str, key: str) -> list[Fields]:
        """A declaration after all that it leads to by `key`, the furthest first."""
        chain = [self.declared[kind][id_]]
        while parent := self.declared[kind].get(chain[0].get(key, "")):
            if len(chain) > _MAX_CHAIN:
                problem = message("linking.circular", key=key.replace("_", "-"), limit=_MAX_CHAIN)
                self.fault("circular", problem, chain[-1]["where"])
                del chain[-1][key]
                return chain[-1:]
            chain.insert(0, parent)
        return chain

    def change(self, kind: str, changes: Iterable[tuple[str, Fields]]) -> None:
        for id_, fields in changes:
            if id_ in self.declared[kind]:
                self.declared[kind][id_].update(fields)

    def declare_tokens(self) -> None:
        """Each token becomes a declaration of its own, and its family keeps only the ids."""
        for family in self.declared["tokens"].values():
            if "tokens" in family:
                for id_, fields in family["tokens"].items():
                    self.declare("token", id_, {**fields, "family": family["id"]}, family["box"])
                family["tokens"] = tuple(family["tokens"])

    def add_tokens(self) -> None:
        for source in self.additions:
            if source.fields.keys() != {"where", "extends", "tokens"}:
                self.fault("wrong-key", message("linking.only-adds"), source.fields["where"])
            if family := self.declared["tokens"].get(source.fields["extends"]):
                for id_, fields in source.fields.get("tokens", {}).items():
                    self.declare("token", id_, {**fields, "family": family["id"]}, source.box)
                    family["tokens"] = (*family.get("tokens", ()), id_)

    def reweigh(self, rulesets: Iterable[Fields]) -> None:
        for ruleset in rulesets:
            for id_, weights in ruleset.get("weights", {}).items():
                owner = self.declared["role"].get(id_) or self.declared["tokens"].get(id_)
                if not owner:
                    continue  # It is reported as unknown.
                announces = owner.get("announces", ())
                labels = announced_labels(announces)
                self.faults += [
                    unknown("announced label", label, labels, ruleset["where"])
                    for label in weights
                    if label not in labels
                ]
                owner["announces"] = reweighed(announces, weights)

    def inherit(self, kind: str) -> None:
        merged = {}
        for id_, own in self.declared[kind].items():
            inherited: Fields = {}
            for ancestor in self.lineage(kind, id_, "like"):
                inherited |= _without(ancestor, PERSONAL)
            merged[id_] = inherited | own
        self.declared[kind] = merged

    def settle_dealt_as(self) -> None:
        """A role wakes with the one that it is dealt as."""
        for role in self.declared["role"].values():
            if role.get("dealt_as") in self.declared["role"]:
                role.setdefault("wakes_with", role["dealt_as"])
            else:
                role.pop("dealt_as", None)  # It is reported as unknown.

    def settle_wakes_with(self, id_: str, role: Fields) -> None:
        self.lineage("role", id_, "wakes_with")  # This reports a circle, and breaks it.
        if role.get("wakes_with") not in self.declared["role"]:
            role.pop("wakes_with", None)  # It is reported as unknown.

    def declare_own_team(self, id_: str, role: Fields) -> None:
        """The team has the role's id and name, and takes over its `wins`."""
        team = {
            "name": role.get("name", id_),
            "where": role["where"],
            "translations": role.get("translations", {}),
        }
        if "wins" in role:
            team["wins"] = role.pop("wins")
        self.declare("team", id_, team, role["box"])
        role["team"] = id_

    def build(self, kind: str, make: Callable[..., T]) -> dict[str, T]:
        built = {}
        for id_, fields in self.declared[kind].items():
            given = {*fields, *(DOES_FOR[key] for key in fields if key in DOES_FOR)}
            missing = [key for key in REQUIRED[kind] if key not in given]
            for key in missing:
                if not self.attempted(key, fields["where"]):
                    meaning = FILES.get(kind, FILES["role"]).keys[key].meaning
                    self.faults.append(missing_key(key, meaning, fields["where"]))
            # Stand-ins let the checks go on to the rest of a faulty file. A `when` has none.
            stand_ins = {key: id_ if key in ("name", "team") else () for key in missing}
            if "when" not in missing:
                built[id_] = make(**_without(fields, ("like",)), **stand_ins)
        return built

    def attempted(self, key: str, where: Where) -> bool:
        """Whether the file gives the key, but misspelt or faulty, which is reported already."""
        return any(
            nearest(given, [key]) or (slug(given) == "like" and key not in PERSONAL)
            for given in self.keys_given.get(where, ())
        )

    def look_up_references(self, book: model.Rulebook) -> None:
        known = known_ids(book)
        known["ruleset"] = dict.fromkeys(self.declared["ruleset"])
        # A role may ask about an option of some other loaded ruleset. It is off in this one.
        for ruleset in self.declared["ruleset"].values():
            known["option"] |= dict.fromkeys(ruleset.get("options", ()))
        self.faults += enough(self.unknown_references(known, role_directory(book)))

    def unknown_references(
        self, known: Mapping[str, Collection[str]], roles: Directory
    ) -> Iterator[RulesError]:
        for kind, word, where in self.references():
            if kind == "card":
                if not roles.find(word):
                    yield roles.refusal(word, where)
            elif word not in known[kind]:
                meant = roles.find(word) if kind.startswith("role") else None
                fault = unknown(kind, word, known[kind], where, meant)
                if kind == "role or tag" and word in known["team"]:
                    fault._reword(message("checks.is-a-team", word=word))
                yield fault

    def references(self) -> Iterator[Reference]:
        return (reference for source in self.sources for reference in source.references)


def _adds_tokens(source: Source) -> bool:
    """Whether it declares no family of its own, but adds to that of another file."""
    return source.kind == "tokens" and "extends" in source.fields


def _without(fields: Fields, keys: Collection[str]) -> Fields:
    return {key: value for key, value in fields.items() if key not in keys}


def _changes(rulesets: Iterable[Fields], kind: str) -> Iterator[tuple[str, Fields]]:
    """The ids of one kind that some rulesets `change`, each with its new keys."""
    for ruleset in rulesets:
        yield from ruleset.get("change", {}).get(kind, {}).items()


def _merged_ruleset(lineage: Iterable[Fields]) -> model.Ruleset:
    """Each ruleset's keys replace those of the one that it extends. Options and decks add up."""
    merged: Fields = {}
    options: dict[str, model.Setting] = {}
    decks: dict[str, tuple[tuple[str, ...], ...]] = {}
    for fields in lineage:
        merged = _without(merged, PERSONAL) | fields
        for name, setting in fields.get("options", {}).items():
            text = setting.text or options.get(name, setting).text
            options[name] = setting._replace(text=text)
        # Its own decks come first, since the first is the default.
        own = fields.get("decks", {})
        decks = {name: (*own.get(name, ()), *decks.get(name, ())) for name in (*own, *decks)}
    merged = _without(merged, ("extends", "change", "weights"))
    merged.setdefault("name", merged["id"])
    merged.update(options=options, decks=decks)
    return model.Ruleset(**merged)


def _with_ids(ruleset: model.Ruleset, roles: Directory) -> model.Ruleset:
    """The ruleset with an id for each card that it lists by some other name."""

    def ids(cards: Iterable[str]) -> tuple[str, ...]:
        return tuple(roles.find(card) or card for card in cards)

    decks = {name: tuple(map(ids, ladder)) for name, ladder in ruleset.decks.items()}
    return ruleset.but(roles=ids(ruleset.roles), decks=decks)


def known_ids(book: model.Rulebook) -> dict[str, dict[str, None]]:
    """The ids that a file may refer to, by the kind of reference."""
    tags = (tag for role in book.roles.values() for tag in role.tags)
    ids: dict[str, Iterable[str]] = {
        "role": book.roles,
        "role or tag": (*tags, *book.roles),
        "role or family": (*book.roles, *book.families),
        "team": book.teams,
        "token": book.tokens,
        "family of tokens": book.families,
        "pile": (pile for family in book.families.values() for pile in family.piles),
        "situation": book.situations,
        "option": book.options,
    }
    return {kind: dict.fromkeys(each) for kind, each in ids.items()}
