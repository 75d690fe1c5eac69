"""Checking files: every fault at once, and for sound ones what they say and how they play."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import fill, indent

from onuw_rules import phrases
from onuw_rules.author import traps
from onuw_rules.author.trials import try_out
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game.rules import Rules, is_path
from onuw_rules.language import linking, sources
from onuw_rules.language.model import Declared, Role, Rulebook
from onuw_rules.language.sources import Source
from onuw_rules.manual.cast import allowed, plan_for
from onuw_rules.manual.files import declarations, overruled
from onuw_rules.phrases.nouns import side
from onuw_rules.phrases.rules import situation_text
from onuw_rules.text.quoting import printable, quoted

GAMES = 300
_FEWEST_GAMES = 25  # For each file, when many share the games.
_ENOUGH_TO_JUDGE = 100


def check(
    paths: Sequence[Path], beside: Sequence[Path], ruleset: str, options: Mapping[str, bool]
) -> Iterator[str]:
    """A report on each file at `paths`. Those `beside` them are loaded, and not reported on."""
    files = [file for path in paths for file in sources.files_at(path)]
    if not files:
        message = f"There is no rule file in {quoted(paths[0])}. 'onuw new' writes a first role."
        raise RulesError("no-files", message)
    own = {file: source for file in files if (source := _official(file))}
    house = [*(file for file in files if file not in own), *beside]
    rules = _loaded(house, ruleset, options)
    checked = {file.resolve(): own.get(file) or sources.from_file(file) for file in files}
    played = sum(source.kind in ("role", "ruleset") for source in checked.values())
    games = max(_FEWEST_GAMES, GAMES // max(1, played))
    breaches: list[RulesError] = []
    for source in checked.values():
        yield "\n".join(_Report(rules, source, games, breaches).lines())
    raise_all(breaches)


def _official(file: Path) -> Source | None:
    """The package's own file, if this is it or a copy of it in a folder of the same name."""
    for source in sources.official():
        original = Path(source.node.where.file)
        if file.resolve().parts[-2:] == original.parts[-2:] and file.is_file():
            return source if sources.from_file(file).text == source.text else None
    return None


def _loaded(paths: Sequence[Path], ruleset: str, options: Mapping[str, bool]) -> Rules:
    """The rules, if the files are sound under the chosen ruleset and under each of their own."""
    house, unreadable = sources.from_paths([*paths, *[Path(ruleset)] * is_path(ruleset)])
    chosen = sources.ruleset_id(Path(ruleset).stem if is_path(ruleset) else ruleset, house)
    faults: list[RulesError] = []
    for id_ in dict.fromkeys([chosen, *(each.id for each in house if each.kind == "ruleset")]):
        try:
            linking.link(sources.official() + house, id_, unreadable)
        except RulesError as error:
            faults += error.faults
    raise_all(faults)
    rules = Rules.load(ruleset, paths, options)
    rulesets = (rules.variant(each.id)._book.ruleset for each in house if each.kind == "ruleset")
    for declared in (*declarations(rules._book), *rulesets):
        faults += () if declared.box else _ruling_faults(rules, declared)
    raise_all(faults)
    return rules


def _ruling_faults(rules: Rules, declared: Declared) -> Iterator[RulesError]:
    for ruling in declared.rulings:
        try:
            if ruling.to_change:
                overruled(rules, declared, ruling)
        except RulesError as error:
            message = f"A ruling's 'to-change' must be the lines of a ruleset. {error.message}"
            yield RulesError("bad-ruling", message, declared.where)


class _Report:
    def __init__(
        self, rules: Rules, source: Source, games: int, breaches: list[RulesError]
    ) -> None:
        self.rules = rules.variant(source.id) if source.kind == "ruleset" else rules
        self.book, self.source = self.rules._book, source
        self.games, self.breaches = games, breaches
        self.warnings: list[str] = []

    def lines(self) -> Iterator[str]:
        source = self.source
        about = {
            "role": self.role,
            "ruleset": self.ruleset,
            "tokens": self.tokens,
            "situation": self.situation,
        }.get(source.kind)
        told = [*about()] if about else []
        yield f"{source.node.where.file}: {source.fields.get('name', source.id)} is sound."
        for line in told:
            yield fill(
                line, 80, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False
            )
        for warning in () if source.box else self.warnings:
            yield f"{source.node.where}: warning: {warning}"

    def role(self) -> Iterator[str]:
        book, role = self.book, self.book.roles[self.source.id]
        self.warnings += traps.role_traps(book, role)
        yield phrases.rule_text(book, role)
        if not role.wins and not role.copies and book.teams[role.team].where != role.where:
            yield f"It wins with {side(book.teams[role.team])}."
        yield from wake_order(book, role)
        if book.allows(role):
            yield self.trials(role)

    def ruleset(self) -> Iterator[str]:
        book = self.book
        self.warnings += traps.ruleset_traps(self.rules)
        yield "It seats {} to {} players.".format(*book.ruleset.players)
        for id_ in self.source.fields.get("change", {}).get("role", ()):
            role = book.roles[id_]
            yield " ".join(
                [f"{role.name}:", phrases.rule_text(book, role), *wake_order(book, role)]
            )
        for id_ in self.source.fields.get("change", {}).get("situation", ()):
            self.warnings += traps.situation_traps(book.situations[id_])
        yield self.trials(None)

    def situation(self) -> Iterator[str]:
        situation = self.book.situations[self.source.id]
        self.warnings += traps.situation_traps(situation)
        yield situation_text(self.book, situation)

    def tokens(self) -> Iterator[str]:
        book, family = self.book, self.book.families[self.source.id]
        self.warnings += traps.family_traps(book, family)
        for token in map(book.tokens.__getitem__, family.tokens):
            yield f"{token.name}: {phrases.token_text(book, token)}"

    def trials(self, role: Role | None) -> str:
        games, held, won, breach = try_out(self.rules, role, self.games)
        if breach:
            message = (
                f"In this game {printable(breach.invariant)}. Simplify the file, and please "
                f"report it with the game:\n{indent(breach.game.rstrip(), '    ')}"
            )
            self.breaches.append(RulesError("broken-invariant", message, self.source.node.where))
            return f"But game {games} of its trials went wrong."
        if held >= _ENOUGH_TO_JUDGE and won in (0, held):
            how = "always" if won else "never"
            self.warnings.append(f"In these games it {how} won. Check its 'team' and 'wins'.")
        return f"It played {games} random games without a fault."


def wake_order(book: Rulebook, role: Role) -> Iterator[str]:
    """Where a role's own steps come among those of all the others."""
    if not role.night:
        return
    slots = plan_for(book, {*allowed(book), role}).slots
    order = [*dict.fromkeys(s.part.owner for s in slots if isinstance(s.part.owner, Role))]
    index = order.index(role)
    before = [f"after {phrases.the(each)}" for each in order[:index][-1:]]
    after = [f"before {phrases.the(each)}" for each in order[index + 1 :][:1]]
    yield f"It wakes at {book.wake(role)}, {' and '.join(before + after) or 'alone'}."
