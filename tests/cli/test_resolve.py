"""`onuw resolve`, on files as people save them."""

import io
import json
import re
import subprocess
import sys

import pytest
import yaml
from tabletop import ROOT

from onuw_rules import Game
from onuw_rules.cli import main

pytestmark = pytest.mark.usefixtures("either_parser")

MARA = (ROOT / "docs" / "mara.yaml").read_text(encoding="utf-8").replace("Eli", "Élie")
AS_JSON = json.dumps(yaml.safe_load(MARA))
DEAL = "deal:\n  A: {}\n  B: robber\n  C: mason\ncentre: [villager, villager, villager]\n"
SEER = DEAL.format("seer")


@pytest.fixture
def resolve(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *flags):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "game.yaml").write_bytes(data)
        return main(["resolve", "game.yaml", *flags]), *capsys.readouterr()

    return run


def test_the_report_of_the_example(resolve):
    report = json.loads(resolve(MARA, "--json")[1])
    assert list(report) == ["final", "centre", "teams", "saw", "met", "dead", "winners"]
    assert (report["dead"], report["winners"]) == (["Dev"], ["Mara", "Ben", "Cleo", "Élie"])


def test_a_file_with_no_votes_is_resolved_up_to_dawn(resolve):
    assert json.loads(resolve(SEER, "--json")[1]).keys().isdisjoint(["dead", "winners"])


def curled(text):
    return re.sub(r'"([^"]*)"', "\u201c\\1\u201d", text)


FORMS = {
    **{code: MARA.encode(code) for code in ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]},
    "crlf": MARA.replace("\n", "  \r\n"),
    "json": json.dumps(yaml.safe_load(MARA), indent=2),
    "json with tabs": json.dumps(yaml.safe_load(MARA), indent="\t", separators=(",\t", ":\t")),
    "tabs after colons": MARA.replace(": ", ":\t").replace("\n", "\t\n").replace("a Dev", "a\tDev"),
    "curly json": curled(json.dumps(yaml.safe_load(MARA), ensure_ascii=False, separators=",:")),
    "curly words": MARA.replace("Mara Dev", "\u2018Mara, Dev\u2019  # Both.").replace(
        "  Dev:", "  \u201eDev\u201c:"
    ),
    "a curly name in a line": MARA.replace("Dev", "\u201cDev\u201d"),
    "run together": MARA.replace("centre-", "Center").replace("troublem", "Trouble M"),
    "loose": MARA.replace("centre", "Center").replace("Mara Dev", "dev,  MARA"),
    "spaced centre": MARA.replace("[werewolf, villager, villager]", "werewolf villager villager"),
}


@pytest.mark.parametrize("form", FORMS)
def test_any_way_of_saving_gives_the_same_story(resolve, form):
    assert resolve(FORMS[form]) == (0, resolve(MARA)[1], "")


def test_many_games_as_documents_or_json_lines_or_on_standard_input(resolve, monkeypatch, capsys):
    three = resolve(MARA, "--json")[1] * 3
    assert resolve("---\n".join([MARA] * 3), "--json")[1] == three
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{AS_JSON}\n".encode() * 3)))
    assert (main(["resolve", "-", "--json"]), capsys.readouterr().out) == (0, three)


BOMB = "a: &a [x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 8)}]\n"
    for old, new in zip("abcde", "bcdef", strict=True)
)
FAULTS = [
    ("", 1, "There is no game here"),
    (DEAL.format("sear"), 2, "Did you mean 'seer'?"),
    (SEER.replace("C:", "Pass:"), 4, "would read as the choice 'pass'"),
    (SEER.replace("villager]", "villager, seer]"), 5, "List 3"),
    (SEER + "nigth: {}", 6, "Did you mean 'night'?"),
    (SEER + "centre: []", 6, "given twice"),
    (SEER + "options:\n  lone-wolff: on", 7, "Did you mean 'lone-wolf'?"),
    (SEER + "ruleset: absent.yaml", 6, "Cannot read"),
    (SEER + "night:\n  B: A\n  A: centr-1", 8, "Did you mean 'centre-1'?"),
    (SEER + "night:\n  A: centre centre", 7, "'centre' needs a number. Write centre-1, centre-2"),
    (SEER + "night:\n  A: center 4", 7, "'center 4' is not on this table"),
    (SEER + "options: {lone-wolf: on, lonewolf: off}", 6, "'lonewolf' is given twice"),
    (SEER + "piles: {artifacts: mask-of-muting, x, y}", 6, "'artifacts: [mask-of-muting, x, y]'"),
    (SEER.replace("C:", "D'C:") + "night:\n  D'C: pass\n  D\u2019C: pass", 8, "given twice, first"),
    (SEER + 'night: {A: "\\U00110000"}', 6, "not valid YAML (found"),
    (SEER + 'night: {A: "\\UFFFFFFFF"}', 6, "not valid YAML (found "),
    (SEER + 'night: {A: "\\ud800"}', 6, "not valid YAML (found invalid Unicode"),
    (SEER.replace("  B", "\tB"), 3, "Use spaces, not tabs"),
    ("players: [A, B, C]\nclaims: {}", 1, "a claims file, not a game file"),
    ("name: Odd\nteam: village", 1, "a rule file, not a game file"),
    (Game.deal(["A", "B", "C"]).to_json(), 1, "a saved game, not a game file"),
    (SEER + "night:\n  A:\n    - B\n    - C", 9, "no choice left for 'C'"),
    (SEER + "night: {A: B, C}", 6, "Write 'A: [B, C]'"),
    (SEER + "night:\n  A: " + "B " * 1001, 7, "1,000 words"),
    (DEAL.format("drunk"), 2, "A has to choose"),
    (DEAL.format("sentinel") + "night:\n  A: B\n  B: C", 8, "B's card is shielded"),
    (DEAL.format("curator") + "night: {A: B}", 1, "'piles: {artifacts: [...]}'"),
    (SEER + "piles:\n  artifacts:\n  - mask-of-muting\n  - mask-of-muteing", 9, "Did you mean"),
    (SEER + "votes:\n  A: B\n  B: B", 8, "never for themselves"),
    (SEER + "votes: {A: B, B: A}", 6, "no vote from C"),
    (f"{SEER}---\n{DEAL.format('sear')}", 8, "Unknown role"),
    (f"{AS_JSON}\n{AS_JSON.replace('seer', 'sear')}\n", 2, "Unknown role"),
    (SEER.replace("B:", "A B:").replace("C:", "B:") + "night: {A: A B}", 6, "could mean"),
    (SEER.encode() + "# é\n".encode() + "# é".encode("cp1252"), 7, "Save the file as UTF-8"),
    (SEER + "#" * 1_000_000, 1, "1 MB"),
    ("deal: " + "[" * 40 + "]" * 40, 1, "32"),
    (BOMB, 5, "Aliases"),
    ("deal: {" + ", ".join(f"p{n}: seer" for n in range(31)) + "}", 1, "more than 30"),
]


@pytest.mark.parametrize(("text", "line", "says"), FAULTS, ids=[says for *_, says in FAULTS])
def test_a_fault_gets_its_line_and_a_fix(resolve, text, line, says):
    status, _, error = resolve(text)
    assert (status, error.count("\n")) == (2, 1)
    assert error.startswith(f"game.yaml:{line}: ")
    assert says in error


def test_the_package_runs_where_pyyaml_has_no_c_extension():
    code = "import sys; sys.modules['yaml._yaml'] = None; from onuw_rules.cli import main; main()"
    command = [sys.executable, "-X", "utf8", "-c", code, "resolve", "-"]
    told = subprocess.check_output(command, input=FORMS["json with tabs"], encoding="utf-8")
    assert "Dev died with 3 votes." in told
