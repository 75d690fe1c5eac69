"""The site for one set of rules."""

import shutil
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build
from mkdocs.config import load_config

from onuw_rules.game.rules import Rules
from onuw_rules.manual.boxes import boxes
from onuw_rules.manual.pages import write_pages
from onuw_rules.manual.pages.links import CHAPTERS, box_path
from onuw_rules.text import message, say

_HERE = Path(__file__).parent


def build_site(rules: Rules, title: str, out: Path) -> None:
    """MkDocs empties the folder that it builds in, so it is given one of its own."""
    with TemporaryDirectory() as scratch:
        pages, site = Path(scratch, "pages"), Path(scratch, "site")
        write_pages(rules, pages)
        config = load_config(
            StringIO("{}"),
            docs_dir=str(pages),
            site_dir=str(site),
            site_name=title,
            copyright=say(message("pages.theme.unofficial")),
            use_directory_urls=False,
            theme={"name": None, "custom_dir": str(_HERE / "theme")},
            hooks=[str(_HERE / "hooks.py")],
            markdown_extensions=[{"codehilite": {"guess_lang": False}}],
            nav=_navigation(rules),
        )
        build(config)
        shutil.copytree(site, out, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _navigation(rules: Rules) -> list[object]:
    return [
        "index.md",
        {say(message("pages.theme.boxes")): [box_path(box) for box in boxes(rules._book)]},
        {say(message("pages.theme.rules")): [f"{name}.md" for name in (*CHAPTERS, "language")]},
    ]
