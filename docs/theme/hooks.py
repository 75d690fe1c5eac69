"""MkDocs hooks: the generated pages, captions for files, and a search that needs no server."""

import re
from pathlib import Path

from mkdocs.structure.files import File

from onuw_rules import Rules
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.manual.pages import by_box, pages
from onuw_rules.text import say

TITLED_FENCE = re.compile(r'^```(\w+) title="([^"]+)"$', re.MULTILINE)


def on_config(config):
    for box, roles in by_box(Rules.load()._book).items():
        config.nav.append({f"{say(box)} roles": [f"rules/roles/{role.id}.md" for role in roles]})


def on_files(files, config):
    for name, text in pages(Rules.load()).items():
        files.append(File.generated(config, f"rules/{name}", content=text))
    with Path(config.docs_dir, "mara.yaml").open("rb") as stream:
        (game,) = read_games(stream, "mara.yaml", RuleSource())
    files.append(File.generated(config, "mara.svg", content=game.to_svg()))


def on_page_markdown(markdown, **_):
    return TITLED_FENCE.sub(r'<p class="file">\2</p>\n\n```\1', markdown)


def on_post_build(config):
    """A page that is opened from disk may load a script, but may not fetch JSON."""
    search = Path(config.site_dir, "search")
    index = (search / "search_index.json").read_text("utf-8")
    (search / "index.js").write_text(f"startSearch({index});", "utf-8")
