import io
import re
from pathlib import Path
from textwrap import dedent

import pytest
from authoring import HOUSE, RULE_FILES, onuw, unwrapped
from tabletop import ROOT

from onuw_rules import Rules
from onuw_rules.author import checker, trials
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.language.words.tap import Nudge
from onuw_rules.text import say

HEAD = "name: Odd\nteam: village\nwake: 5.5\n"


@pytest.fixture(autouse=True)
def few_games_in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checker, "GAMES", 5)
    monkeypatch.setattr(checker, "_FEWEST_GAMES", 2)


def check(text, *more):
    Path("odd.yaml").write_text(text, "utf-8")
    return onuw("check", "odd.yaml", *more)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("nihgt: []", "Unknown key 'nihgt'. Did you mean 'night'?"),
        ("tags: [wolff]", "Unknown tag 'wolff'. Did you mean 'wolf'?"),
        ("night: {veiw: self}", "Unknown step 'veiw'. Did you mean 'view'?"),
        ("night: {view: other-playr}", "Did you mean 'other-player'?"),
        ("night: {view: loot}", "bind it first with 'as: loot'"),
        ("night: {swap: [self, self]}", "never legal"),
        ("night: {view: [neighbour, neighbour, neighbour]}", "never has this many"),
        ("night: {one-of: [{view: centre}, {reveal: centre}]}", "spelled like an earlier one"),
        ("night: {if: {card: self, is: wolf}, then: sleep}", "has not seen the card"),
        (
            "night: [{view: self}, {copy: centre}, {if: {card: self, is: wolf}, then: sleep}]",
            "moved",
        ),
        ("night: {if: {somebody: neighbours, is: wolf}, then: sleep}", "does not know this"),
        (
            "night: [{learn: whether, of: others, is: seer, as: x}, "
            "{if: {somebody: x, is: wolf}, then: sleep}]",
            "does not know this",
        ),
        (
            "night: [{learn: whether, of: others, is: wolf, as: x}, {swap: [self, neighbour]}, "
            "{if: {somebody: x, is: wolf}, then: sleep}]",
            "may have moved a card",
        ),
        (
            "night: {view: [any-player, any-player, any-player, other-player, other-player, "
            "other-player, centre]}",
            "over 10,000 options",
        ),
        ("night: {view: self, centre}", "Write 'view: [self, centre]'"),
        ("looks-like: pi", "Did you mean 'paranormal-investigator'?"),
        ('notes: "\\U00110000"', "not valid YAML"),
        ("```", "Remove the lines of backticks"),
        ("vote: {join: vilage}", "Unknown team 'vilage'. Did you mean 'village'?"),
        ("wins: {dead: target}", "Unknown group 'target'"),
    ],
)
@pytest.mark.usefixtures("either_parser")
def test_a_fault_has_its_line_and_its_fix(line, message):
    status, out, err = check(f"{HEAD}{line}\n")
    assert (status, out) == (2, "")
    assert re.fullmatch(f"odd.yaml:4: .*{re.escape(message)}.*\n", err)


def test_every_fault_of_every_file_comes_at_once():
    Path("other.yaml").write_text("name: [\n")
    err = check("name: Odd\nteam: vilage\nwake: soon\nnight:\n- veiw: self\n", "other.yaml").err
    lines = re.findall(r"^(\S+): ", err, re.MULTILINE)
    assert lines[:3] == ["odd.yaml:2", "odd.yaml:3", "odd.yaml:5"]
    assert lines[3].startswith("other.yaml")


def test_a_role_like_another_needs_its_own_name():
    assert check("like: robber").err.startswith("odd.yaml:1: 'name' is missing.")


def test_a_ruleset_is_checked_under_itself():
    ruleset = "kind: ruleset\nextends: box\nchange:\n  roles:\n    seer: {night: {view: loot}}\n"
    assert check(ruleset).err.startswith("odd.yaml:5: Unknown target 'loot'")


def test_a_rulings_change_is_checked():
    run = check(f"{HEAD}rulings: [{{text: So., to-change: 'change: {{roles: {{od: {{}}}}}}'}}]")
    assert (run.status, "Did you mean 'odd'?" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("name: Odd\nteam: werewolf\ntags: wolf", "add 'wakes-with: werewolf'"),
        ("name: Odd\nteam: werewolf\nwakes-with: werewolf", "add 'tags: [wolf]'"),
        ("name: Fire Wolf\nteam: werewolf", "add 'tags: [wolf]'"),
        ("name: Odd\nteam: village\ntags: wolf\nwakes-with: werewolf", "Try 'team: werewolf'"),
        ("name: Odd\nteam: village\nwake: 6\nnight: {view: self}", "shares wake 6 with the Robber"),
        ("name: Odd\nteam: village\nwake: 7B\nnight: {view: self}", "of its own, such as 7E."),
        (HEAD + "wakes-with: robber\nnight: {view: self}", "wake it after 6"),
        (HEAD, "no 'night'"),
        (HEAD + "night: {view: centre, as: loot}", "Nothing uses the name 'loot'"),
        (HEAD + "night: {pick: neighbour}", "only counts as a visit"),
        (HEAD + "night: sleep\nvote: {if: {dead: self}, then: {protect: voters}}", "who is dead"),
        ("name: Odd\nteam: village\nwins: {dead: self}", "try 'team: own'"),
        ("kind: tokens\nname: Odd\ntokens: {odd: {name: Odd}}", "No role that is loaded gives"),
        ("kind: ruleset\nextends: box\nplayers: [3, 12]", "no deck for 11 or 12 players"),
        ("kind: situation\nname: Odd\nwhen: {somebody: others, is: wolf}", "'others' from the"),
        (
            "kind: ruleset\nextends: box\n"
            "change: {situations: {epic-battle: {when: {not: {somebody: wolf, is: voters}}}}}",
            "the Epic Battle takes 'voters' from the first seat",
        ),
    ],
)
def test_a_trap_is_a_warning(text, warning):
    status, out, _ = check(text)
    assert status == 0
    warnings = [line for line in out.splitlines() if "warning: " in line]
    assert warnings
    assert all(line.startswith("odd.yaml:1: warning: ") and warning in line for line in warnings)


def test_a_role_that_never_wins_gets_a_warning(monkeypatch):
    monkeypatch.setattr(checker, "_ENOUGH_TO_JUDGE", 1)
    assert "never won" in check("name: Odd\nteam: own\nwins: {dead: self, alive: self}").out


def test_a_sound_role_is_told_placed_and_played():
    assert unwrapped(check(HEAD + "night: {view: neighbour}").out) == (
        "odd.yaml: Odd is sound. You must look at a neighbour's card. It wins with the Village "
        "team. It wakes at 5.5, after the Detector and before the Robber. It played 5 random "
        "games without a fault."
    )


@pytest.mark.no_cover
def test_the_official_files_are_sound():
    run = onuw("check", ROOT / "roles")
    assert (run.status, run.err) == (0, "")
    assert run.out.count(" is sound.") == len([*(ROOT / "roles").rglob("*.yaml")])


@pytest.mark.no_cover
def test_the_house_files_are_sound_and_their_games_go_as_they_expect():
    run = onuw("check", HOUSE)
    assert (run.status, run.err) == (0, "")
    assert run.out.count(" is sound.") == len(RULE_FILES)
    assert len(re.findall(r"went as (?:it|they) should", run.out)) == 25
    # Their authors gave these two the same wake.
    assert re.findall(r"(\w+).yaml:1: warning", run.out) == ["rogue", "trickster"]


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "night: {one-of: [{label: mara, view: self}, {view: centre}]}",
        "kind: ruleset\nextends: box\ncentre: 5\nroles: [alpha-wolf, seer]",
        "kind: ruleset\ncentre: 0\nplayers: [30, 30]",
    ],
)
def test_the_trials_find_a_table_for_odd_files(text):
    assert "games without a fault" in check(text).out


def test_an_official_id_is_refused_in_a_house_file():
    Path("seer.yaml").write_bytes((ROOT / "roles/base/seer.yaml").read_bytes())
    assert "is the id of an official role" in onuw("check", "seer.yaml").err


@pytest.mark.parametrize("path", ["missing.yaml", "."])
def test_nothing_to_check_is_an_error(path):
    status, _, err = onuw("check", path)
    assert (status, len(err.splitlines())) == (2, 1)


def test_a_broken_invariant_comes_with_a_small_game(monkeypatch):
    def duplicate(instruction, actor):
        actor.layout = (actor.layout[-1], *actor.layout[1:])
        return ()

    monkeypatch.setattr(Nudge, "run", duplicate)
    status, _, err = check(HEAD + "night: {tap: neighbour}")
    first, file = err.split("\n", 1)
    assert (status, first[:50]) == (2, "odd.yaml:1: In this game a card was made or lost. ")
    source = RuleSource(roles=(Path("odd.yaml"),))
    (game,) = read_games(io.BytesIO(dedent(file).encode()), "game", source)
    assert len(game.players) == 3


def test_the_trials_notice_a_shield_that_fails(monkeypatch):
    sound = Point.barriers

    def careless(*arguments):
        return (barrier for barrier in sound(*arguments) if barrier.kind != "locked")

    monkeypatch.setattr(Point, "barriers", careless)
    Path("odd.yaml").write_text(HEAD + "night: [{give: shield, to: self}, {view: self}]")
    rules = Rules.load(roles="odd.yaml")
    breach = trials.try_out(rules, rules._role("odd"), 5).breach
    assert say(breach.invariant) == "a locked card was seen or moved"


@pytest.mark.parametrize(
    ("name", "file", "called"),
    [
        ("Night Owl", "night-owl.yaml", "Night Owl"),
        ("night-owl.yaml", "night-owl.yaml", "Night Owl"),
        ("ours/King's Fool", "ours/kings-fool.yaml", "King's Fool"),
        ("No", "no.yaml", "No"),
    ],
)
def test_a_new_file_is_sound(name, file, called):
    assert onuw("new", name).status == 0
    run = onuw("check", file)
    assert run.out.startswith(f"{Path(file)}: {called} is sound.")
    assert "warning" not in run.out


def test_a_new_file_may_start_like_any_role():
    box = Rules.load().roles
    for role in ("robber", "minion", "squire", "alpha-wolf", "assassin", "paranormal-investigator"):
        assert onuw("new", f"our {role}", "--like", role).status == 0
    ours = Rules.load(roles=".").roles
    copies = {id_: role for id_, role in ours.items() if id_ not in box}
    assert [role.text for role in copies.values()] == [box[id_[4:]].text for id_ in copies]
    assert "swap: [self, other-player]" in Path("our-robber.yaml").read_text("utf-8")


@pytest.mark.parametrize("words", [["Seer"], ["?!"], [""], ["Owl"], ["Cat", "--like", "rober"]])
def test_new_refuses_and_writes_nothing(words):
    Path("owl.yaml").write_text("mine")
    assert onuw("new", *words).status == 2
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"owl.yaml": "mine"}
