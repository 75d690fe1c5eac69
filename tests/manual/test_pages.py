import io
import json
import posixpath
import re
from html import unescape

import markdown
import pytest
import yaml
from authoring import HOSTILE, HOUSE, onuw
from tabletop import BOX, house_rules, play

from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.language import kinds
from onuw_rules.language.announcing import announceable
from onuw_rules.manual import reference
from onuw_rules.manual.files import overruled
from onuw_rules.manual.pages import pages
from onuw_rules.reading.shapes import Choice

SMALL = "{kind: ruleset, extends: box, roles: [werewolf, seer, robber, villager, doppelganger]%s}"


@pytest.fixture(scope="module")
def manual():
    return pages(BOX)


def section(page, title):
    """Its text, with any smaller sections in it."""
    found = re.search(rf"^(#+) {title}\n(.*?)(?=^(?!\1#)#+ |\Z)", page, re.MULTILINE | re.DOTALL)
    assert found, f"The page has no section called {title}."
    return found[2].replace("\\#", "#").strip()


def opening(manual, role):
    return re.split("## When you meet|## An example", manual[f"roles/{role}.md"])[0]


@pytest.mark.no_cover
def test_a_page_opens_with_its_own_box_and_adds_the_others_below(manual):
    page = manual["roles/robber.md"]
    assert not re.search("vampire|alien|villain|Epic|Copycat", opening(manual, "robber"))
    assert "you win if a wolf dies" in section(page, "How you win")
    assert "Epic Battle" in section(page, "With Vampire")
    assert "The Copycat becomes a Robber" in section(page, "With Vampire")


@pytest.mark.parametrize("role", BOX.roles)
def test_an_opening_names_no_evil_that_its_box_lacks(manual, role):
    evil = {"wolf": "base daybreak bonus", "vampire": "vampire", "villain": "villains"}
    goal = section(manual[f"roles/{role}.md"], "How you win")
    assert goal and goal.count("Otherwise") <= 1 and BOX.roles[role].wins.count("Otherwise") <= 1
    assert [k for k, boxes in evil.items() if k in goal and BOX.roles[role].box not in boxes] == []


def test_a_rule_that_another_box_changes_is_told_again(manual):
    page = manual["roles/revealer.md"]
    assert "Tanner" not in section(page, "What you do")
    assert "not a wolf or a Tanner" in section(page, "With Base")


def test_what_a_token_does_comes_straight_after_the_rule(manual):
    titles = re.findall("^## (.*)", opening(manual, "sentinel"), re.MULTILINE)
    assert titles == ["What you do", "The tokens that you give", "Who learns of you", "How you win"]
    assert "Nobody can look at or move your card" in opening(manual, "sentinel")


@pytest.mark.parametrize(
    ("role", "title", "told"),
    [
        ("dream-wolf", "Who learns of you", "The other wolves see that you are one of them."),
        ("dream-wolf", "With Base", "The Minion sees that you are a wolf."),
        ("minion", "Who learns of you", "No other role is shown who you are."),
        ("synthetic-alien", "Who learns of you", "The aliens take you for one of them."),
        ("cow", "Who learns of you", "The Aliens may learn that you are a Cow."),
        ("seer", "With Bonus", "The Aura Seer learns who has looked at or moved a card"),
    ],
)
def test_a_page_says_who_learns_of_the_role(manual, role, title, told):
    assert told in section(manual[f"roles/{role}.md"], title)


def test_only_a_role_that_may_move_its_own_card_is_reminded_of_its_team(manual):
    roles = [id_ for id_, role in BOX.roles.items() if role.box in ("base", "daybreak")]
    reminded = {role for role in roles if "sets your team" in opening(manual, role)}
    assert reminded == {"robber", "drunk", "witch"}


def test_a_box_has_a_page_with_its_roles_tokens_goals_and_decks(manual):
    page = manual["boxes/daybreak.md"]
    own = [id_ for id_, role in BOX.roles.items() if role.box == "daybreak"]
    assert re.findall(r"\(\.\./roles/([\w-]+)\.md\)", page) == own
    assert "**Shield.**" in section(page, "Tokens") and "vampire" not in section(page, "Who wins")
    assert "| 10 |" in section(page, "Decks to start with")


def test_a_goal_tells_of_a_change_of_sides_and_of_the_situations_in_it(manual):
    assert "changes your team" in section(manual["roles/renfield.md"], "How you win")
    assert "It is a Leader's Trap if" in section(manual["roles/cow.md"], "How you win")


def test_a_sentinel_meets_a_robber(manual):
    page = manual["meetings/sentinel/robber.md"]
    assert "Mara gave Cleo the Shield.\n- Robber: Ben could not choose Cleo." in page
    assert "Mara gave Ben the Shield.\n- Robber: Ben could do nothing." in page
    for name in ("meetings.md", "roles/sentinel.md", "roles/robber.md"):
        assert "meetings/sentinel/robber.md" in manual[name]


def test_every_link_leads_to_a_file(manual):
    for name, page in manual.items():
        for target in re.findall(r"\]\(([^)#]+)\)", page) if name.endswith(".md") else ():
            assert posixpath.normpath(posixpath.join(name, "..", target)) in manual, name


@pytest.mark.parametrize("role", BOX.roles)
def test_each_role_has_a_page_with_a_real_game(manual, role):
    page = manual[f"roles/{role}.md"]
    source, file = re.findall(r"```\w+\n(.*?)\n```", page, re.DOTALL)
    (game,) = read_games(io.BytesIO(file.encode()), "example", RuleSource())
    night, _, *later = game.story().split("\n\n")
    told = [line.strip() for chapter in (night, *later) for line in chapter.split("\n")[1:]]
    assert re.findall(r"^- (.*)", section(page, "An example game"), re.MULTILINE) == told
    assert role in [game.dealt[player] for player in game.players]
    assert yaml.safe_load(source)["name"] == BOX.roles[role].name


@pytest.mark.parametrize(
    ("role", "shown"),
    {
        "hunter": "(Hunter)",
        "prince": "was protected",
        "bodyguard": "was protected by Mara",
        "cursed": "became a Werewolf",
        "paranormal-investigator": "became",
        "revealer": "face up",
    }.items(),
)
def test_an_example_shows_the_role_at_work(manual, role, shown):
    assert shown in section(manual[f"roles/{role}.md"], "An example game")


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
    manual = pages(house_rules({"ours": SMALL % change}, "ours"))
    assert "You must look at a neighbour's card." in manual["roles/seer.md"]
    assert "| 12 | ![](emblems/roles/seer.svg) [Seer]" in manual["wake-order.md"]
    assert "roles/minion.md" not in manual


@pytest.mark.no_cover
def test_names_and_notes_stay_text():
    odd = f"name: '{HOSTILE}'\nteam: own\nwins: {{dead: odd}}\nwake: 1"
    odd += "\nnight: {give: gift, to: self}"
    odd += f"\nnotes: ['# {HOSTILE}', '1. x', '- y']\nrulings: [{{text: '{HOSTILE}'}}]\n# ```\n"
    gift = f"{{kind: tokens, name: '{HOSTILE}', tokens: {{gift: {{name: '{HOSTILE}'}}}}}}"
    ours = SMALL % f", name: '{HOSTILE}'"
    manual = pages(house_rules({"odd": odd, "gift": gift, "ours": ours}, "ours"))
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
    for declared in (*BOX._book.declarations(), BOX.variant("table-party")._book.ruleset)
    for ruling in declared.rulings
    if ruling.to_change
]


@pytest.mark.parametrize(("declared", "ruling"), RULINGS, ids=[each.id for each, _ in RULINGS])
@pytest.mark.no_cover
@pytest.mark.slow
def test_each_ruling_can_be_changed_as_its_page_says(manual, declared, ruling):
    def gist(rules):
        timing = [role.when_copied for role in rules._book.roles.values()]
        odds = [[*announceable(role.announces)] for role in rules._book.roles.values()]
        return dict(rules.roles), rules.tokens, timing, odds, rules.options

    assert ruling.to_change in manual["rulings.md"]
    before = BOX.variant(declared.id) if declared.id in BOX.rulesets else BOX
    assert gist(overruled(BOX, declared, ruling)) != gist(before)


@pytest.mark.parametrize("card", ["alien", "henchman-7", "synthetic-alien", "mad-scientist"])
def test_the_ruling_on_a_copied_revealer_leaves_the_same_cards_face_down(card):
    revealer = BOX._book.roles["revealer"]
    rules = overruled(BOX, revealer, revealer.rulings[-1])
    game = play(f"revealer {card} villager", rules=rules, A="B")
    assert not game.view("C").face_up


@pytest.mark.parametrize("card", ["master", "dream-wolf", "alien", "henchman-7"])
def test_the_ruling_on_a_dead_tanner_frees_the_vampires_alone(card):
    vampires = BOX._book.teams["vampire"]
    rules = overruled(BOX, vampires, vampires.rulings[0])
    night = {"B": "C"} if card == "master" else {}
    game = play(f"tanner {card} villager", rules=rules, votes="BAA", **night)
    assert ("B" in game.outcome.winners) == (card == "master")


def words_in(*texts):
    return set(re.findall(r"[\w-]+", " ".join(texts)))


def words_of(keys):
    for word, key in keys:
        yield word.split(": ")[-1]
        if isinstance(key.shape, Choice) and key.shape is not kinds.KIND:
            yield from key.shape.words


def test_the_reference_gives_each_value_of_a_key_its_own_line(manual):
    page = manual["language.md"]
    assert "<br>" not in section(page, "Roles") + section(page, "Night steps")
    assert "| `at-dawn: announce: who-woke` | Which of the players woke" in page
    assert "| `learn: how-many` | How many of the cards" in section(page, "`learn`")
    assert "<ul>\n<li><code>left</code>" in markdown.markdown(section(page, "`rotate`"))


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
