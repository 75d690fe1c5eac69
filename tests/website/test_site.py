"""The built sites, as files."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from authoring import HOSTILE, onuw
from needs import need

pytestmark = pytest.mark.no_cover
PNG = b"\x89PNG\r\n\x1a\n"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def loads(self):
        wanted = {"script": "src", "img": "src", "link": "href"}
        return [attributes.get(wanted[tag]) for tag, attributes in self.tags if tag in wanted]


def assert_whole(site):
    """All that a page loads or leads to is in the site, and no script is written into one."""
    for path in site.rglob("*.html"):
        page = Page(path)
        links = (each.get("href", "") for tag, each in page.tags if tag == "a")
        own = [link.partition("#")[0] for link in links if not link.startswith(("#", "https:"))]
        for address in (*page.loads(), *filter(None, own)):
            assert address and (path.parent / address).is_file(), (path, address)


@pytest.mark.slow
def test_the_site_needs_no_network(site):
    assert_whole(site)
    assert "look at your new card" in (site / "search/index.js").read_text("utf-8")
    assert (site / "rules/schema.json").exists()


@pytest.mark.slow
def test_no_other_page_loads_the_playground(site):
    pages = (path for path in site.rglob("*.html") if path.name != "playground.html")
    assert [path for path in pages if any("playground" in e for e in Page(path).loads())] == []


@pytest.mark.slow
def test_the_playground_is_whole_or_says_how_to_add_it(site):
    page, is_built = Page(site / "playground.html"), (site / "playground/onuw_rules.whl").exists()
    assert ("playground/main.js" in page.loads()) == is_built
    assert ("built without the playground. To add it" in page.text) != is_built


@pytest.mark.slow
def test_the_reference_is_made_from_the_docstrings(site):
    page = Page(site / "reference.html")
    assert "onuw_rules.Game.act" in [attributes.get("id") for _, attributes in page.tags]
    assert "Make a player's choice." in page.text


def test_a_pack_gets_a_site_in_which_its_text_stays_text(tmp_path):
    need("mkdocs")
    pack, out = tmp_path / "pack", tmp_path / "out"
    for folder in (pack, out):
        folder.mkdir()
    (out / "mine.txt").write_text("kept")
    (pack / "odd.png").write_bytes(PNG)
    steps = "wake: 1\nnight: {swap: [self, other-player]}\npicture: odd.png"
    (pack / "odd.yaml").write_text(f"name: '{HOSTILE}'\nteam: village\n{steps}")
    ruleset = f"kind: ruleset\nname: '\"{HOSTILE}'\nextends: box\nroles: [werewolf, seer, villager]"
    (pack / "ours.yaml").write_text(ruleset)
    run = onuw("site", "--out", out, "--roles", pack, "--ruleset", "ours", "--title", HOSTILE)
    assert run.status == 0
    assert_whole(out)
    assert (out / "mine.txt").read_text() == "kept"
    assert (out / "emblems/roles/odd.png").read_bytes() == PNG
    for name in ("index.html", "roles/odd.html", "boxes/house.html", "meetings/odd/seer.html"):
        assert Page(out / name).text.count(HOSTILE) >= 3, name
    assert re.search(r"roles/(\w+)\.html", (out / "index.html").read_text("utf-8"))[1] == "odd"


def test_a_site_among_the_roles_is_refused(tmp_path):
    need("mkdocs")
    run = onuw("site", "--out", tmp_path / "site", "--roles", tmp_path)
    assert run.status == 2 and "Give --out a folder outside it" in run.err
    assert not (tmp_path / "site").exists()


def test_the_missing_extra_is_named(tmp_path):
    code = "import sys; sys.modules['mkdocs'] = None; from onuw_rules.cli import main; main()"
    command = [sys.executable, "-c", code, "site", "--out", tmp_path]
    told = subprocess.run(command, capture_output=True, text=True).stderr
    assert told.endswith("Install it with: pip install 'onuw-rules[docs]'\n")
