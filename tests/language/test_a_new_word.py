"""The word in docs/architecture.md, added to a copy of the package just as that page says."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from needs import need
from tabletop import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r'^```\w+ title="([^".][^"]*)"\n(.*?)^```$', PAGE, re.M | re.S))
MODULE = "onuw_rules/language/words/compare.py"
RULES = "from onuw_rules import *; rules = Rules.load(roles='twin.yaml')\n"
NIGHT = f"""{RULES}
def night(*cards):
    game = Game.arrange(dict(zip("ABC", cards)), cards[3:], rules)
    return game.act("A", "B")
"""
CONFORMS = "from conformance import *; play_the_example('night steps', 'compare')"


class Checkout:
    def __init__(self, folder, files):
        self.folder = folder
        for name in ("onuw_rules", "roles"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("tabletop.py", "language/conformance.py"):
            shutil.copy(ROOT / "tests" / name, folder)
        for name, text in files.items():
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(text)

    def python(self, *arguments):
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8")

    def prints(self, *arguments):
        done = self.python(*arguments)
        assert done.returncode == 0, done.stderr
        return " ".join(done.stdout.split())

    def onuw(self, line):
        return self.prints("-m", "onuw_rules", *line.split())


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return Checkout(tmp_path_factory.mktemp("checkout"), FILES)


def test_the_package_lacks_it():
    assert not (ROOT / MODULE).exists()
    assert [name for name in FILES if name.endswith(".py")] == [MODULE]


def test_it_plays(checkout):
    script = 'print(night("twin", "twin", "tanner", *["villager"] * 3).view("A").events[-1].text)'
    told = checkout.prints("-c", NIGHT + script)
    assert told == "You found that your card and B's card were the same role."


def test_it_is_reported(checkout):
    script = 'print(night("twin", "twin", "tanner", *["villager"] * 3).report()["compared"])'
    assert (
        checkout.prints("-c", NIGHT + script) == "{'A': [{'places': ['A', 'B'], 'answer': True}]}"
    )


def test_it_keeps_to_its_effects(checkout):
    assert checkout.prints("-c", CONFORMS) == ""


def test_a_shield_stops_it(checkout):
    script = """
game = Game.arrange({"A": "twin", "B": "sentinel", "C": "tanner"}, ["villager"] * 3, rules)
print(game.act("B", "C").prompts[0].options)
"""
    assert checkout.prints("-c", RULES + script) == "(('B',),)"


@pytest.mark.no_cover
def test_it_is_checked(checkout):
    rule = "You must compare your card and another player's card."
    assert rule in checkout.onuw("check twin.yaml")
    assert f'"{rule}"' in " ".join(PAGE.split())
    faulty = FILES["twin.yaml"].replace("other-player", "rival")
    (checkout.folder / "faulty.yaml").write_text(faulty, encoding="utf-8")
    done = checkout.python("-m", "onuw_rules", "check", "faulty.yaml")
    assert done.returncode and re.search(r"faulty.yaml:5: .*rival", done.stdout + done.stderr)


def test_it_is_narrated(checkout):
    script = checkout.onuw("script --roles twin.yaml twin seer werewolf robber villager villager")
    assert "Twin, wake up. Compare your card and another player's card." in script
    assert "[Check the cards" in script


@pytest.mark.no_cover
@pytest.mark.slow
def test_it_is_in_the_schema_and_the_reference(checkout):
    checkout.onuw("docs --out pages")
    pages = [page.read_text("utf-8") for page in (checkout.folder / "pages").rglob("*.*")]
    assert any("### `compare`" in page for page in pages)
    assert any('"compare"' in page and "$schema" in page for page in pages)


def test_it_is_deduced_with(checkout):
    script = """
game = night("twin", "tanner", "villager", "twin", "villager", "villager")
print(json.dumps(deduce(game.view("A")).dealt))
"""
    dealt = json.loads(checkout.prints("-c", f"import json; {NIGHT}{script}"))
    # B is not the other Twin, which is then at one of the four places that are left.
    assert dealt["B"] == pytest.approx({"tanner": 1 / 4, "villager": 3 / 4})
    assert dealt["C"]["twin"] == pytest.approx(1 / 4)


def test_the_tensor_tells_its_answers_apart(checkout):
    need("pettingzoo")
    script = """
from onuw_rules.adapters._position import Position
from onuw_rules.adapters._tensor import Layout
rest = ["villager"] * 3
games = [night("twin", "twin", "tanner", *rest).act("B", "C")]
games += [night("twin", "tanner", "twin", *rest).act("C", "B")]
alike, unlike = (Layout(game).encode(Position(game).outlook("A")) for game in games)
print((alike != unlike).sum())
"""
    assert checkout.prints("-c", NIGHT + script) == "2"


@pytest.mark.parametrize(
    ("file", "part", "complaint"),
    [
        (MODULE, r"    def compile\(.*?\n\n", "needs these methods: compile"),
        (MODULE, r"    def describe\(self, wording.*?\n\n", "needs these methods: describe"),
        (MODULE, r"    def effects\(.*?\n\n", "abstract method '?effects"),
        (MODULE, r"    def data\(.*?\n\n", "abstract method '?data"),
        (MODULE, r'    kind = "compared"', "needs a 'kind'"),
        (MODULE, r"tells=\(Compared,\), ", r"does not declare \['tells"),
        (MODULE, r"inspects=True", r"does not declare \['inspects"),
        (MODULE, r"    def cards_touched\(.*?\n\n", r"does not declare \['cards_touched"),
        ("onuw_rules/text/en/words.yaml", r"words.compare.unlike.*", "Add it to text/en/words"),
    ],
)
@pytest.mark.no_cover
@pytest.mark.slow
def test_forgetting_a_part_fails_loudly(file, part, complaint, tmp_path):
    lacking, found = re.subn(part, "", FILES[file], flags=re.S)
    assert found == 1
    done = Checkout(tmp_path, FILES | {file: lacking}).python("-c", CONFORMS)
    assert done.returncode and re.search(complaint, done.stderr), done.stderr
