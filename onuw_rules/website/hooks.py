"""What the theme needs of MkDocs. A site lists this file under `hooks`."""

from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files

from onuw_rules.art import SCENERY
from onuw_rules.text import message, say
from onuw_rules.text.catalogue import language_code
from onuw_rules.website.tables import Tables

_WORDS = ("menu", "close", "search", "no-results", "light-or-dark", "skip", "any", "shown")


@event_priority(100)  # Before the search plugin looks at the theme.
def on_config(config: MkDocsConfig) -> None:
    config.theme.update(include_search_page=True, search_index_only=True)
    config["markdown_extensions"].append(Tables())


def on_files(files: Files, config: MkDocsConfig) -> None:
    for picture in SCENERY.iterdir():
        files.append(File.generated(config, f"assets/{picture.name}", abs_src_path=str(picture)))


def on_env(env: Environment, **_: object) -> None:
    env.globals["language"] = language_code()
    env.globals["words"] = {word: say(message(f"pages.theme.{word}")) for word in _WORDS}


def on_post_build(config: MkDocsConfig) -> None:
    """A page that is opened from disk may load a script, but may not fetch JSON."""
    index = Path(config.site_dir, "search", "search_index.json")
    index.with_name("index.js").write_text(f"startSearch({index.read_text('utf-8')});", "utf-8")
    index.unlink()
