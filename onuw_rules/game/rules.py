"""`Rules`: one ruleset with its options and house roles, and what a lobby asks of it."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from attrs import field, frozen

from onuw_rules.directory import one_of
from onuw_rules.errors import RulesError, Where, raise_all
from onuw_rules.game import decks
from onuw_rules.game.arguments import (
    instance,
    optional_mapping,
    strings,
    whole_number,
    wrong_shape,
)
from onuw_rules.game.fields import public_fields
from onuw_rules.game.lobby import (
    FamilyInfo,
    RoleInfo,
    TokenInfo,
    family_infos,
    role_infos,
    token_infos,
)
from onuw_rules.game.names import misleading, unusable
from onuw_rules.language import linking, sources
from onuw_rules.language.later_ids import with_official
from onuw_rules.language.model import Declared, Role, Rulebook
from onuw_rules.reading.nodes import plain
from onuw_rules.spelling import PASS, slug
from onuw_rules.text import Text, message, say
from onuw_rules.text.quoting import as_text

if TYPE_CHECKING:
    from onuw_rules.types import RulesDict

DEFAULT_RULESET = "box"

PathLike = str | os.PathLike[str]
HouseFile = tuple[str, str, Where]  # The id, the text, and where the text began.

_SOME_RULES = message("game.some-rules")


@frozen(repr=False, cache_hash=True)
class Rules:
    """A ruleset, its options and any house files. Equal when their content is.

    Get them from `Rules.load`.
    """

    _content: str  # All that decides how they play, in one canonical text.
    _book: Rulebook = field(eq=False)
    _house: tuple[HouseFile, ...] = field(eq=False)

    @staticmethod
    def load(
        ruleset: PathLike = DEFAULT_RULESET,
        roles: PathLike | Iterable[PathLike] = (),
        options: Mapping[str, bool] | None = None,
    ) -> "Rules":
        """Load a ruleset, by id or from a file. Returns it with its house files.

        Those are the files at or under the paths in `roles`. The default ruleset is `box`.
        `options` turns its options on or off.
        """
        files, id_ = _read(ruleset, roles)
        rules = compiled(files, id_, _given_options(options))
        raise_all(_picture_faults(rules._book))
        return rules

    def variant(
        self, ruleset: str | None = None, options: Mapping[str, bool] | None = None
    ) -> "Rules":
        """Change the ruleset or the options, reading no file. Returns the rules that result.

        They have the same house files. `ruleset` is one of `rulesets`.
        """
        id_ = self.ruleset if ruleset is None else sources.ruleset_id(ruleset, _parsed(self._house))
        kept = tuple(self._book.options.items()) if id_ == self.ruleset else ()
        return compiled(self._house, id_, kept + _given_options(options))

    @property
    def ruleset(self) -> str:
        """The id of the ruleset."""
        return self._book.ruleset.id

    @property
    def rulesets(self) -> Mapping[str, str]:
        """The name of every ruleset that is loaded, by id."""
        loaded = (s for s in with_official(_parsed(self._house)) if s.kind == "ruleset")
        return {source.id: say(_title_of(source)) for source in loaded}

    @property
    def options(self) -> Mapping[str, bool]:
        """Whether each option of the ruleset is on."""
        return dict(self._book.options)

    @property
    def option_texts(self) -> Mapping[str, str]:
        """What each option does, for a lobby to show."""
        lexicon, settings = self._book.lexicon, self._book.ruleset.options
        return {name: say(lexicon.text(setting.text)) for name, setting in settings.items()}

    @property
    def players(self) -> range:
        """The numbers of players that a game may have."""
        fewest, most = self._book.ruleset.players
        return range(fewest, most + 1)

    @property
    def roles(self) -> Mapping[str, RoleInfo]:
        """The roles that a deck may hold, by id, in wake order."""
        return MappingProxyType(role_infos(self._book))

    @property
    def teams(self) -> Mapping[str, str]:
        """The name of every team, by id."""
        return {team.id: say(team.title) for team in self._book.teams.values()}

    @property
    def tokens(self) -> Mapping[str, TokenInfo]:
        """Every token, by id."""
        return dict(token_infos(self._book))

    @property
    def families(self) -> Mapping[str, FamilyInfo]:
        """Every family of tokens, by id."""
        return dict(family_infos(self._book))

    @property
    def deck_names(self) -> tuple[str, ...]:
        """The names under which there are suggested decks. The first is the default."""
        return tuple(name for name in self._book.ruleset.decks if self._suggestions(name))

    def suggested_deck(self, players: int, name: str | None = None) -> tuple[str, ...]:
        """Choose a deck for so many players, by one of `deck_names`. Returns its cards."""
        raise_all(self._seat_faults(whole_number(players, "players")))
        names = self.deck_names
        if name is not None:
            names = (one_of("suggested deck", name, names),)
        return decks.suggested(self._book, players, names)

    def check_deck(self, deck: Sequence[str], players: int) -> tuple[RulesError, ...]:
        """Check a deck for so many players. Returns every fault, and none if they can play."""
        return decks.deck_faults(
            self._book, strings(deck, "deck"), whole_number(players, "players")
        )

    def check_names(self, players: Sequence[str]) -> tuple[RulesError, ...]:
        """Check names for one table, whatever the deck. Returns every fault, or none.

        Dealing refuses them too, except for names that only look alike.
        """
        names = strings(players, "players")
        return (*unusable(names, {PASS}), *misleading(names))

    def to_dict(self) -> "RulesDict":
        """Describe the rules for JSON. Returns a dict of all that a lobby shows."""
        texts = self.option_texts
        return {
            "ruleset": self.ruleset,
            "rulesets": dict(self.rulesets),
            "options": {name: {"on": on, "text": texts[name]} for name, on in self.options.items()},
            "players": list(self._book.ruleset.players),
            "decks": list(self.deck_names),
            "teams": dict(self.teams),
            "roles": [public_fields(role) for role in self.roles.values()],
            "tokens": [public_fields(token) for token in self.tokens.values()],
            "families": [public_fields(family) for family in self.families.values()],
        }

    def _role(self, word: object) -> Role:
        return decks.allowed_role(self._book, word)

    def _seat_faults(self, players: int) -> list[RulesError]:
        return decks.seat_faults(self._book, players)

    def _suggestions(self, name: str) -> list[decks.Deck]:
        return decks.suggestions(self._book, name)

    def __repr__(self) -> str:
        return f"<Rules {self.ruleset}, {len(self._house)} house files>"

    def __reduce__(self) -> tuple[object, ...]:
        return compiled, (self._house, self.ruleset, tuple(self._book.options.items()))

    def __deepcopy__(self, memo: object) -> "Rules":
        return self


def _read(
    ruleset: PathLike, roles: PathLike | Iterable[PathLike]
) -> tuple[tuple[HouseFile, ...], str]:
    """The house files that the arguments of `Rules.load` name, and the id of the ruleset."""
    several = roles if isinstance(roles, Iterable) and not isinstance(roles, str) else [roles]
    paths = [_path(each, "roles") for each in several]
    if is_path(ruleset):
        file = _path(ruleset, "ruleset")
        if file.is_dir():
            raise RulesError("not-a-ruleset", message("game.is-a-folder", path=str(ruleset)))
        paths.append(file)
    house, faults = sources.from_paths(paths)
    id_ = chosen_ruleset(ruleset, house)
    is_declared = any(each.kind == "ruleset" and each.id == id_ for each in house)
    if is_path(ruleset) and not faults and not is_declared:
        where = Where(str(ruleset), 1)
        faults.append(RulesError("not-a-ruleset", message("game.not-a-ruleset"), where))
    if faults:
        linking.link(with_official(house), id_, faults)  # It raises them, with any that it finds.
    return tuple((each.id, each.text, each.start) for each in house), id_


def is_path(ruleset: PathLike) -> bool:
    if not isinstance(ruleset, str):
        return True
    return ruleset.lower().endswith(sources.SUFFIXES) or "/" in ruleset


def chosen_ruleset(ruleset: PathLike, house: Sequence[sources.Source]) -> str:
    """The id of a ruleset that is given by its name, or by the file in which it is the first."""
    if not is_path(ruleset):
        return sources.ruleset_id(ruleset, house)
    for each in house:
        if each.kind == "ruleset" and Path(each.start.file).resolve() == Path(ruleset).resolve():
            return each.id
    return sources.ruleset_id(Path(ruleset).stem, house)


def _title_of(ruleset: sources.Source) -> Text:
    """It is read from the file alone, so that listing the rulesets links none of them."""
    name = ruleset.fields.get("name", ruleset.id)
    translations = ruleset.fields.get("translations", {})
    return Declared(id=ruleset.id, name=name, where=ruleset.start, translations=translations).title


def _picture_faults(book: Rulebook) -> Iterator[RulesError]:
    """A save holds no pictures, so they are looked for only when files are loaded."""
    for each in (*book.roles.values(), *book.tokens.values()):
        try:
            if each.picture:
                each.picture.read()
        except RulesError as fault:
            yield fault


def _path(value: object, what: str) -> Path:
    if not isinstance(value, str | os.PathLike):
        raise wrong_shape(what, message("game.a-path"), value)
    path = Path(value)
    try:
        path.resolve().exists()
    except (OSError, ValueError):  # Too long, or it holds a null.
        problem = message("game.not-a-file-name", path=str(path))
        raise RulesError("unreadable-file", problem, path=str(path)) from None
    return path


@cache
def default_rules() -> Rules:
    return Rules.load()


def given_rules(rules: object) -> Rules:
    """The `rules` argument of a public function."""
    if rules is None:
        return default_rules()
    return instance(rules, Rules, "rules", _SOME_RULES)


@lru_cache(maxsize=64)
def compiled(
    house: tuple[HouseFile, ...], ruleset: str, options: tuple[tuple[str, bool], ...]
) -> Rules:
    book = _linked(house, ruleset)
    given = {one_of("option", name, book.options): on for name, on in options}
    book = book.but(options={**book.options, **given})
    content = sorted(map(_content, _parsed(house)))
    return Rules(json.dumps([ruleset, book.options, content]), book, house)


def _content(source: sources.Source) -> str:
    """What a file says. Keys may come in any order, except that the first deck is the default."""
    deck_names = list(source.fields.get("decks", ()))
    return json.dumps([source.id, plain(source.node), deck_names], sort_keys=True)


@lru_cache(maxsize=16)
def _linked(house: tuple[HouseFile, ...], ruleset: str) -> Rulebook:
    return linking.link(with_official(_parsed(house)), ruleset)


@lru_cache(maxsize=16)
def _parsed(house: tuple[HouseFile, ...]) -> tuple[sources.Source, ...]:
    return tuple(sources.from_text(*file) for file in house)


def _given_options(options: Mapping[str, bool] | None) -> tuple[tuple[str, bool], ...]:
    given = optional_mapping(options, "options")
    for name, value in given.items():
        if not isinstance(value, bool):
            problem = message("game.bad-option", option=name, value=as_text(value))
            raise RulesError("bad-option", problem, option=name)
    return tuple((slug(name), value) for name, value in given.items())
