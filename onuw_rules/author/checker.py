"""Checking files: every fault at once, and for sound ones what they say and how they play."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from textwrap import indent

from onuw_rules.author import traps
from onuw_rules.author.examples import game_files, holds_only_games, run_games
from onuw_rules.author.idle_steps import step_traps
from onuw_rules.author.mistranslations import unused_translations
from onuw_rules.author.trials import try_out
from onuw_rules.compiler.schedule import in_wake_order
from onuw_rules.engine.moments import Moment
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.files.common import RuleSource, Warn, ignore
from onuw_rules.game.rules import Rules, _parsed, chosen_ruleset, is_path
from onuw_rules.language import sources
from onuw_rules.language.conditions import Settled
from onuw_rules.language.later_ids import official_id, taken_by, with_official
from onuw_rules.language.model import Declared, Role, Rulebook, Token
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.sources import Source
from onuw_rules.language.timing import side_changes, timed
from onuw_rules.language.wording.rules import (
    family_rule,
    rule_of,
    situation_rule,
    team_rule,
    token_rule,
)
from onuw_rules.manual.files import overruled
from onuw_rules.manual.instructions import instructions_of
from onuw_rules.text import Message, Phrase, Series, all_of, message, say
from onuw_rules.text.columns import wrapped

GAMES = 300
_FEWEST_GAMES = 25  # For each file, when many share the games.
_ENOUGH_TO_JUDGE = 100


def check(
    paths: Sequence[Path],
    beside: Sequence[Path],
    ruleset: str,
    options: Mapping[str, bool],
    unmet: Warn = ignore,
) -> Iterator[str]:
    """A report on each declaration at `paths`, and on the game files that go with them.

    Those `beside` them are loaded, and not reported on.
    """
    files = [file for path in paths for file in sources.files_at(path)]
    if not files:
        raise RulesError("no-files", message("author.no-files", path=str(paths[0])))
    official = {file: source for file in files if (source := _official(file))}
    house = [file for file in files if file not in official and not holds_only_games(file)]
    house += beside
    rules = loaded(house, ruleset, options)
    checked = [*_declared_in(files, official)]
    tried = sum(source.kind in ("role", "ruleset") for source in checked)
    games = max(_FEWEST_GAMES, GAMES // max(1, tried))
    breaches: list[RulesError] = []
    for source in checked:
        report = Report(rules, source, games)
        breaches += report.breaches
        yield "\n".join(report.lines())
    raise_all(breaches)
    for file, wanted in game_files(paths, rules, checked):
        source_of_rules = RuleSource(file.parent, tuple(house), ruleset, options)
        if result := run_games(file, wanted, source_of_rules, unmet):
            yield say(result)


def _declared_in(files: Sequence[Path], official: Mapping[Path, Source]) -> Iterator[Source]:
    """A file that is given twice counts once."""
    for file in {file.resolve(): file for file in files}.values():
        if file in official:
            yield official[file]
        else:
            yield from sources.from_file(file, passing_over_games=True)


def _official(file: Path) -> Source | None:
    """The package's own file, if this is it or a copy of it in a folder of the same name."""
    for source in sources.official():
        original = Path(source.node.where.file)
        if file.resolve().parts[-2:] == original.parts[-2:] and file.is_file():
            texts = [each.text for each in sources.from_file(file)]
            return source if texts == [source.text] else None
    return None


def loaded(paths: Sequence[Path], ruleset: str, options: Mapping[str, bool]) -> Rules:
    """The rules, if the files are sound under the chosen ruleset and under each of their own."""
    every_path = [*paths, Path(ruleset)] if is_path(ruleset) else paths
    house, _ = sources.from_paths(every_path)
    own_rulesets = [source.id for source in house if source.kind == "ruleset"]
    faults: list[RulesError] = []
    for id_ in dict.fromkeys([chosen_ruleset(ruleset, house), *own_rulesets]):
        try:
            Rules.load(id_, every_path)
        except RulesError as error:
            faults += error.faults
    raise_all(faults)
    rules = Rules.load(ruleset, paths, options)
    rulesets = (rules.variant(id_)._book.ruleset for id_ in own_rulesets)
    for declared in (*rules._book.declarations(), *rulesets):
        if not declared.box:
            faults += _ruling_faults(rules, declared)
    raise_all(faults)
    return rules


def _ruling_faults(rules: Rules, declared: Declared) -> Iterator[RulesError]:
    for ruling in declared.rulings:
        try:
            if ruling.to_change:
                overruled(rules, declared, ruling)
        except RulesError as error:
            problem = message("author.bad-ruling", fault=error._phrase)
            yield RulesError("bad-ruling", problem, declared.where)


class Report:
    """What one sound declaration says, and what is suspect in it. It is tried in some `games`.

    The method for each kind gives what is `told`, and adds to `warnings` and `breaches` on the way.
    """

    def __init__(self, rules: Rules, source: Source, games: int = 0) -> None:
        self.rules = rules.variant(source.id) if source.kind == "ruleset" else rules
        self.book, self.source, self.games = self.rules._book, source, games
        self.warnings: list[Message] = []
        self.breaches: list[RulesError] = []
        tell = {
            "role": self.role,
            "ruleset": self.ruleset,
            "tokens": self.tokens,
            "situation": self.situation,
            "team": self.team,
        }[source.kind]
        self.told = [*tell()]
        if not source.box:
            house = _parsed(self.rules._house)
            for id_ in taken_by(source, house):
                self.warnings.append(message("author.takes-an-id", id=id_, other=official_id(id_)))
            self.warnings += self.translation_traps(house)

    def translation_traps(self, house: tuple[Source, ...]) -> Iterator[Message]:
        for declared in (*self.book.declarations(), self.book.ruleset):
            is_its_token = isinstance(declared, Token) and declared.family == self.source.id
            if declared.translations and (declared.id == self.source.id or is_its_token):
                texts = (source.text for source in with_official(house))
                yield from unused_translations(declared, "\n".join(texts))

    def lines(self) -> Iterator[str]:
        source = self.source
        name = source.fields.get("name", source.id)
        yield say(message("author.sound", file=source.node.where.file, name=name))
        for line in self.told:
            yield wrapped(line, lead="  ", indent="    ")
        if source.box:
            return  # An official file is meant as it stands.
        for warning in dict.fromkeys(self.warnings):
            yield say(message("author.warning", where=str(source.node.where), warning=warning))

    def role(self) -> Iterator[Phrase]:
        book, role = self.book, self.book.roles[self.source.id]
        self.warnings += traps.role_traps(book, role)
        yield rule_of(book, role)
        yield from (each.line() for each in instructions_of(book, role))
        yield from _team_win(book, role)
        yield from _when_it_wakes(book, role)
        if self.games and book.allows(role):
            yield self.trials(role)

    def ruleset(self) -> Iterator[Phrase]:
        book, changes = self.book, self.source.fields.get("change", {})
        self.warnings += traps.ruleset_traps(self.rules)
        fewest, most = book.ruleset.players
        yield message("author.seats", fewest=fewest, most=most)
        for role in (book.roles[id_] for id_ in changes.get("role", ())):
            self.warnings += step_traps(book, role)
            rule = Series("series.spaces", (rule_of(book, role), *_when_it_wakes(book, role)))
            yield message("author.named", name=role.title, rule=rule)
        for id_ in changes.get("situation", ()):
            self.warnings += traps.situation_traps(book.situations[id_])
        if self.games:
            yield self.trials(None)

    def team(self) -> Iterator[Phrase]:
        team = self.book.teams[self.source.id]
        self.warnings += traps.team_traps(self.book, team, self.source.fields.get("wins", ()))
        yield team_rule(self.book, team)

    def situation(self) -> Iterator[Phrase]:
        situation = self.book.situations[self.source.id]
        self.warnings += traps.situation_traps(situation)
        yield situation_rule(self.book, situation)

    def tokens(self) -> Iterator[Phrase]:
        book = self.book
        family = book.families[self.source.fields.get("extends", self.source.id)]
        self.warnings += traps.family_traps(book, family)
        if family.is_called and "extends" not in self.source.fields:
            yield family_rule(book, family)
        for token in (book.tokens[id_] for id_ in family.tokens):
            yield message("author.named", name=token.title, rule=token_rule(book, token))

    def trials(self, role: Role | None) -> Message:
        games, held, won, breach = try_out(self.rules, role, self.games)
        if breach:
            game = indent(breach.game.rstrip(), "    ")
            problem = message("author.breach", what=breach.invariant, game=game)
            self.breaches.append(RulesError("broken-invariant", problem, self.source.node.where))
            return message("author.trial-failed", game=games)
        is_one_sided = held >= _ENOUGH_TO_JUDGE and won in (0, held)
        if role and is_one_sided and not _says_its_result(self.book, role):
            self.warnings.append(message("author.always-won" if won else "author.never-won"))
        return message("author.trials-passed", games=games)


def _team_win(book: Rulebook, role: Role) -> Iterator[Message]:
    """The goal that its rule leaves unsaid."""
    team = book.teams[role.team]
    is_its_own_team = team.where == role.where
    own_goal_decides = any(not case.when for case in role.wins)
    if role.becomes_a_copy or is_its_own_team or own_goal_decides:
        return
    is_overruled = any(each.moment and each.moment >= Moment.WINS for each in timed(role.vote))
    may_differ = book.may_change_at_night(role) or side_changes(role.vote) or is_overruled
    wins = "author.else-wins-with" if role.wins or may_differ else "author.wins-with"
    yield message(wins, team=team.noun)


def _says_its_result(book: Rulebook, role: Role) -> bool:
    """Whether the role's file says outright that it always wins, or never."""
    cases = Pruner(book).cases(role.wins + book.teams[role.team].wins).values()
    return bool(cases) and all(isinstance(case.needs, Settled) for case in cases)


def _when_it_wakes(book: Rulebook, role: Role) -> Iterator[Message]:
    """Where a role's own steps come among those of all the others."""
    if not role.is_called:
        return
    roles = dict.fromkeys(host for each in (*book.allowed(), role) for host in book.hosts(each))
    order = [*dict.fromkeys(part.owner for part in in_wake_order(book, [*roles]))]
    index = order.index(role)
    around: list[Message] = []
    if index > 0:
        around.append(message("author.after", role=order[index - 1].noun))
    if index + 1 < len(order):
        around.append(message("author.before", role=order[index + 1].noun))
    wakes = "author.wakes" if around else "author.wakes-alone"
    yield message(wakes, wake=book.lexicon.label(str(book.wake(role))), around=all_of(around))
