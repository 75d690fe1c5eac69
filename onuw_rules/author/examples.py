"""Running the game files that lie with some rule files, as their tests."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from onuw_rules.errors import RulesError
from onuw_rules.files.common import RuleSource, Warn, ignore, reading_as
from onuw_rules.files.games import play
from onuw_rules.game.rules import Rules
from onuw_rules.language.directories import role_directory
from onuw_rules.language.sources import SUFFIXES, Source, files_at
from onuw_rules.reading import nodes
from onuw_rules.reading.documents import open_file
from onuw_rules.reading.mix_ups import GAME_FILE, is_a_game
from onuw_rules.reading.nodes import Node, Pairs, Text, descendants
from onuw_rules.spelling import slug
from onuw_rules.text import Message, message

Wanted = Callable[[Node], bool]


def holds_only_games(file: Path) -> bool:
    """A file that begins with a game declares nothing."""
    with suppress(RulesError), open_file(file) as stream:
        return is_a_game(next(nodes.read(stream, str(file)), None))
    return False


def game_files(
    paths: Sequence[Path], rules: Rules, checked: Sequence[Source]
) -> Iterator[tuple[Path, Wanted]]:
    """Each file that may hold games, with a test of whether one of them is to be run.

    Every game at the paths is run. A game that only lies beside them is run if it deals one of the
    roles that are checked, and no unknown card.
    """
    given = {file.resolve(): file for path in paths for file in files_at(path)}
    yield from ((file, is_a_game) for file in given.values())
    roles = {source.id for source in checked if source.kind == "role"}
    directory = role_directory(rules._book)

    def is_about_them(game: Node) -> bool:
        cards = {directory.find(card) for card in _cards(game)}
        return is_a_game(game) and None not in cards and not roles.isdisjoint(cards)

    for folder in dict.fromkeys(path.parent for path in paths if path.is_file()):
        for file in sorted(folder.iterdir()):
            if file.resolve() not in given and _is_a_data_file(file) and holds_only_games(file):
                yield file, is_about_them


def _is_a_data_file(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES and not file.name.startswith(".") and file.is_file()


def run_games(file: Path, wanted: Wanted, source: RuleSource, unmet: Warn) -> Message | None:
    """Play those of a file's games that are wanted. Gives how they went, if there were any."""
    games = failed = 0
    with open_file(file) as stream:
        for node in filter(wanted, nodes.read(stream, str(file))):
            differences: list[RulesError] = []
            with reading_as(GAME_FILE, node):
                play(node, source, ignore, differences.append)
            games += 1
            failed += bool(differences)
            for difference in differences:
                unmet(difference)
    went = "author.games-failed" if failed else "author.games-passed"
    return message(went, file=str(file), number=games, failed=failed) if games else None


def _cards(game: Node) -> Iterator[str]:
    """The names of the cards that a game deals, as they are typed."""
    if not isinstance(game, Pairs):
        return
    for key, value in game.pairs:
        if slug(key.text) in ("deal", "centre"):
            lines = (each.text for each in descendants(value) if isinstance(each, Text))
            yield from (card.strip() for line in lines for card in line.split(",") if card.strip())
