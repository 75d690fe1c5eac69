import io
import json
import re
import subprocess
import sys
from html import unescape

import markdown
import pytest
import yaml
from authoring import HOSTILE, HOUSE, ROOT, house, onuw

from onuw_rules import Rules
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.language import kinds
from onuw_rules.language.announcing import announceable
from onuw_rules.manual import reference
from onuw_rules.manual.files import declarations, overruled
from onuw_rules.manual.pages import pages
from onuw_rules.reading.shapes import Choice

BOX = Rules.load()
SMALL = "{kind: ruleset, extends: box, roles: [werewolf, seer, robber, villager, doppelganger]%s}"


@pytest.fixture(scope="module")
def manual():
    return pages(BOX)


@pytest.mark.parametrize("role", BOX.roles)
def test_each_role_has_a_page_with_a_real_game(manual, role):
    page = manual[f"roles/{role}.md"]
    assert BOX.roles[role].text in page.replace("\\#", "#")
    story, file, source = re.findall(r"```\w+\n(.*?)\n```", page, re.DOTALL)
    (game,) = read_games(io.BytesIO(file.encode()), "example", RuleSource())
    assert game.story() == story
    assert role in [game.dealt[player] for player in game.players]
    assert yaml.safe_load(source)["name"] == BOX.roles[role].name


@pytest.mark.parametrize(
    ("role", "shown"),
    {
        "hunter": "(Hunter)",
        "prince": "was protected",
        "bodyguard": "was protected by Mara",
        "cursed": "now a Werewolf",
        "paranormal-investigator": "became",
        "revealer": "face up",
    }.items(),
)
def test_an_example_shows_the_role_at_work(manual, role, shown):
    assert shown in re.search(r"```text\n(.*?)```", manual[f"roles/{role}.md"], re.DOTALL)[1]


@pytest.mark.parametrize(
    ("role", "deed"),
    {
        "robber": "a Robber and acts at once.",
        "insomniac": "an Insomniac and acts straight after the Insomniac's wake.",
        "mystic-wolf": "a Mystic Wolf, acts at once and wakes with the Werewolves.",
        "dream-wolf": "a Dream Wolf and does nothing more that night.",
    }.items(),
)
def test_a_page_says_what_the_doppelganger_does(manual, role, deed):
    assert f"The Doppelgänger becomes {deed}" in manual[f"roles/{role}.md"]


def test_the_editions_differ_over_the_tanner(manual):
    assert "| Werewolf and Tanner | Tanner, Seer and Villager | Tanner |" in manual["who-wins.md"]
    assert "(dead:" not in manual["who-wins.md"]
    assert "you win if a wolf dies and no Tanner dies" in manual["editions.md"]


@pytest.mark.no_cover
def test_changing_a_role_changes_its_page():
    change = ", change: {roles: {seer: {wake: 12, night: {view: neighbour}}}}"
    manual = pages(house("ours", ours=SMALL % change))
    assert "You must look at a neighbour's card." in manual["roles/seer.md"]
    assert "| 12 | [Seer]" in manual["wake-order.md"]
    assert "roles/minion.md" not in manual


@pytest.mark.no_cover
def test_names_and_notes_stay_text():
    odd = f"name: '{HOSTILE}'\nteam: own\nwins: {{dead: odd}}\nwake: 1"
    odd += "\nnight: {give: gift, to: self}"
    odd += f"\nnotes: ['# {HOSTILE}', '1. x', '- y']\nrulings: [{{text: '{HOSTILE}'}}]\n# ```\n"
    gift = f"{{kind: tokens, name: '{HOSTILE}', tokens: {{gift: {{name: '{HOSTILE}'}}}}}}"
    manual = pages(house("ours", odd=odd, gift=gift, ours=SMALL % f", name: '{HOSTILE}'"))
    for name in (name for name in manual if name.endswith(".md")):
        html = markdown.markdown(manual[name], extensions=["tables", "fenced_code"])
        assert not re.search(r'<script|<em>a|href="c"|<code>d<', html), name
        if name == "roles/odd.md":
            for text in (f"<h1>{HOSTILE}</h1>", f"<p># {HOSTILE}</p>", "<p>1. x</p>", "<p>- y</p>"):
                assert text in unescape(html)


@pytest.mark.no_cover
def test_the_command_writes_house_roles_and_the_schema(tmp_path):
    run = onuw("docs", "--out", tmp_path / "new", "--roles", HOUSE, "--ruleset", "table-party")
    assert run.status == 0
    assert "Your vote counts twice." in (tmp_path / "new/roles/mayor.md").read_text("utf-8")
    assert "hex" in json.dumps(json.loads((tmp_path / "new/schema.json").read_text("utf-8")))


RULINGS = [
    (declared, ruling)
    for declared in (*declarations(BOX._book), BOX.variant("table-party")._book.ruleset)
    for ruling in declared.rulings
    if ruling.to_change
]


@pytest.mark.parametrize(("declared", "ruling"), RULINGS, ids=[each.id for each, _ in RULINGS])
@pytest.mark.no_cover
def test_each_ruling_can_be_changed_as_its_page_says(manual, declared, ruling):
    def gist(rules):
        timing = [role.when_copied for role in rules._book.roles.values()]
        odds = [[*announceable(role.announces)] for role in rules._book.roles.values()]
        return dict(rules.roles), rules.tokens, timing, odds, rules.options

    assert ruling.to_change in manual["rulings.md"]
    before = BOX.variant(declared.id) if declared.id in BOX.rulesets else BOX
    assert gist(overruled(BOX, declared, ruling)) != gist(before)


def words_in(*texts):
    return set(re.findall(r"[\w-]+", " ".join(texts)))


def words_of(keys):
    for word, key in keys:
        yield word.split(": ")[-1]
        if isinstance(key.shape, Choice) and key.shape is not kinds.KIND:
            yield from key.shape.words


def test_the_reference_has_an_example_of_every_word(manual):
    sections = reference.material()["sections"]
    for title, verbs in reference.VERBS.items():
        shared = set(reference.WORDS["keys of any step"])
        for verb, form in verbs.forms.items():
            example = reference.examples(title)[verb]
            own = [(word, key) for word, key in form.keys.items() if word not in shared]
            # A question or a time is shown once, by any of the verbs that share it.
            assert {word for word, _ in own} <= words_in(example), verb
            assert set(words_of(own)) <= words_in(*reference.examples(title).values()), verb
            assert example in manual["language.md"]
    for title, words in reference.WORDS.items():
        assert all(word in words_in(sections[title]["examples"][word]) for word in words)
    files = {each["kind"]: each["files"].values() for each in sections.values() if "kind" in each}
    for kind, record in kinds.FILES.items():
        assert set(words_of(reference.keys_of(record))) <= words_in(*files[kind]), kind


@pytest.mark.no_cover
def test_the_site_builds_and_fetches_nothing(tmp_path):
    pytest.importorskip("mkdocs")
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    run = subprocess.run(build, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    for page in tmp_path.rglob("*.html"):
        assert not re.search(r'<(script|link|img)[^>]+="(https?:)?//', page.read_text("utf-8"))
    assert "look at your new card" in (tmp_path / "search/index.js").read_text("utf-8")
    assert (tmp_path / "rules/schema.json").exists()
