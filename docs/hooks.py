"""What this site adds to the theme: the generated pages, captions for files, and the playground."""

import re
from pathlib import Path

from mkdocs.structure.files import File
from playground import assemble

from onuw_rules import Rules
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.manual.pages import pages

TITLED_FENCE = re.compile(r'^```(\w+) title="([^"]+)"$', re.MULTILINE)
HOW_TO_ADD_IT = re.compile(r'<div id="playground-app">.*?</div>', re.DOTALL)
# The script takes the place of this text. From disk, a browser does not load it.
PLAYGROUND = """
<div id="playground-app"><p>The playground needs JavaScript, and a web server. If you opened this
page from disk, run <code>python3 -m http.server</code> in its folder, and open the address that it
prints.</p></div>
<link rel="stylesheet" href="playground/main.css">
<script type="module" src="playground/main.js"></script>
"""


def on_files(files, config):
    for name, text in pages(Rules.load()).items():
        files.append(File.generated(config, f"rules/{name}", content=text))
    with Path(config.docs_dir, "mara.yaml").open("rb") as stream:
        (game,) = read_games(stream, "mara.yaml", RuleSource())
    files.append(File.generated(config, "mara.svg", content=game.to_svg()))


def on_page_markdown(markdown, **_):
    return TITLED_FENCE.sub(r'<p class="file">\2</p>\n\n```\1', markdown)


def on_page_content(html, page, **_):
    if page.file.src_uri == "playground.md" and assemble.is_installed():
        return HOW_TO_ADD_IT.sub(lambda _: PLAYGROUND, html)
    return html


def on_post_build(config):
    if assemble.is_installed():
        assemble.assemble(Path(config.site_dir, "playground").resolve())
