"""What every role file must do. A new role is tested by being added."""

import ast
import io
import json
import re
from itertools import permutations
from random import Random

import pytest
from tabletop import BOX, ROOT, moments, nights

from onuw_rules import Game
from onuw_rules.files.common import RuleSource
from onuw_rules.files.games import read_games
from onuw_rules.language.soundness import faults_of
from onuw_rules.language.sources import official

ROLES = list(BOX.roles)
STARTER = BOX.suggested_deck(3)


def test_every_role_file_is_loaded():
    files = [
        path
        for path in ROOT.glob("roles/*/*.yaml")
        if "\nkind:" not in f"\n{path.read_text('utf-8')}"
    ]
    assert sorted(ROLES) == sorted(path.stem for path in files)
    assert len(ROLES) == 80


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.no_cover
def test_a_role_plays_in_any_company(role):
    rng, info = Random(role), BOX.roles[role]
    assert info.text and info.wins and info.team in BOX.teams
    for _ in range(4):
        deal = dict(zip("ABCD", [role, *rng.choices([role, *ROLES], k=3)], strict=True))
        played = moments(Game.arrange(deal, rng.choices(ROLES, k=3), seed=role), rng)
        game = played[-1]
        assert all(prompt.text and prompt.options for each in played for prompt in each.prompts)
        assert info.name in game.story()
        assert json.loads(json.dumps(view := game.view("A").to_dict())) == view
        assert Game.from_json(game.to_json()) == game
        assert [*read_games(io.BytesIO(game.to_yaml().encode()), "-", RuleSource())] == [game]


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize(("copier", "place"), [("doppelganger", "B"), ("copycat", "centre-1")])
def test_a_copier_ends_as_the_role_and_wakes_as_it(copier, place, role):
    deal = {"A": copier, "B": role if place == "B" else "villager", "C": "hunter", "D": "hunter"}
    game = Game.arrange(deal, [role, "hunter", "hunter"], seed=1)
    while game.prompts[0].player != "A":
        game = game.act(game.prompts[0].player, game.prompts[0].default)
    game = moments(game.act("A", place), Random(role))[-1]
    book, events = BOX._book, game.view("A").events
    assert next(e.data for e in events if e.kind == "copied") == {"place": place, "role": role}
    if not book.roles[role].copies:
        assert dict(game._night.table.traces.became)[0] == role or role == INVESTIGATOR
        wakes = {host.id for host in book.hosts(book.roles[role]) if host.night}
        frightened = any(event.kind == "slept" for event in events)
        may_have_no_step = any(book.roles[each].announces for each in wakes)
        assert wakes <= {event.role for event in events} or frightened or may_have_no_step


AT_ONCE = """minion seer robber troublemaker drunk sentinel apprentice-seer paranormal-investigator
    witch village-idiot thing diseased cupid instigator alpha-wolf mystic-wolf annoying-lad
    detector role-retriever voodoo-lou switcheroo"""
AFTER = """insomniac revealer curator aura-seer apprentice-tanner squire beholder count renfield
    priest assassin apprentice-assassin marksman pickpocket gremlin cow groob zerb leader
    nostradamus temptress dr-peeker rapscallion evilometer intern self-awareness-girl flipper"""
INVESTIGATOR = "paranormal-investigator"  # He may go on to become something else.
RIVALS = {"groob": "zerb", "zerb": "groob"}  # Each looks only for a rival who is in the deck.


@pytest.mark.parametrize("role", [*AT_ONCE.split(), *AFTER.split(), "werewolf", "mason", "vampire"])
def test_when_the_doppelganger_acts(role):
    deal = {"A": "doppelganger", "B": role, "C": "hunter", "D": "hunter", "E": "hunter"}
    centre = ["hunter", "hunter", RIVALS.get(role, "hunter")]
    game = Game.arrange(deal, centre).act("A", "B")
    while game.phase == "night":
        game = game.act(game.prompts[0].player, game.prompts[0].options[-1])
    (call,) = {e.call for e in game.events if (e.player, e.role) == ("A", role)}
    own = next(each.index for each in game.calls if role in each.roles)
    assert call == (0 if role in AT_ONCE.split() else own + (role in AFTER.split()))


WAKE_ORDER = """copycat doppelganger vampire count renfield diseased cupid instigator priest
    assassin apprentice-assassin mark fear love sentinel werewolf alpha-wolf mystic-wolf minion
    apprentice-tanner mason thing seer apprentice-seer paranormal-investigator marksman robber witch
    pickpocket troublemaker village-idiot aura-seer gremlin drunk insomniac squire beholder revealer
    curator artifact"""


def test_the_wake_order():
    order = WAKE_ORDER.split()
    for seed in range(30):
        game = Game.deal(list("ABCDEFGHIJ"), Random(seed).sample(sorted({*order} & {*ROLES}), 13))
        called = [id_ for call in game.calls if not call.copied for id_ in call.roles + call.tokens]
        assert called == [id_ for id_ in order if id_ in called]
        assert {*game.deck} <= {*called}


@pytest.mark.parametrize(
    ("roles", "words"),
    [
        ("doppelganger vampire master count", "B C D"),
        ("sentinel robber paranormal-investigator revealer pickpocket priest", "B C D pass"),
        ("troublemaker", "B C D pass"),
        ("assassin apprentice-assassin", "A B C D"),
        ("cupid instigator curator marksman", "A B C D pass"),
        ("diseased", "B D"),
        ("thing", "B D pass"),
        ("copycat drunk", "centre-1 centre-2 centre-3"),
        ("werewolf mystic-wolf apprentice-seer witch", "centre-1 centre-2 centre-3 pass"),
        ("village-idiot", "left right pass"),
        ("gremlin", "cards marks pass"),
    ],
)
def test_whom_a_role_may_point_at_first(roles, words):
    for role in roles.split():
        game = Game.arrange({"A": role, **dict.fromkeys("BCD", "hunter")}, ["hunter"] * 3)
        assert (role, game.prompts[0].next_words()) == (role, tuple(words.split()))


def perft(deck, rules=BOX):
    deals = set(permutations(deck))
    games = (Game.arrange(dict(zip("ABC", d, strict=False)), d[3:], rules) for d in deals)
    return len(deals), sum(1 for game in games for _ in nights(game))


@pytest.mark.parametrize("ruleset", ["box", "table-party"])
def test_perft_of_the_starter_deck(ruleset):
    assert perft(STARTER, BOX.variant(ruleset)) == (360, 8280)


@pytest.mark.parametrize(
    ("role", "ways"),
    [
        ("drunk", 3),
        ("witch", 1 + 3 * 3),
        ("paranormal-investigator", 1 + 2 * 2),
        ("alpha-wolf", (1 + 4) * 2),
        ("marksman", (1 + 3) + 3 * (1 + 2)),
        ("gremlin", 1 + 3 + 3),
        ("count", 2 * 1),
        ("doppelganger", 2),
    ],
)
def test_perft_of_one_role_among_villagers(role, ways):
    """The card is dealt to one of three players, or to one of three centre places."""
    assert perft([role, *["villager"] * 5]) == (6, 3 * ways + 3)


def strings_and_names(tree):
    prose = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in prose:
            yield node.value
        for field in ("id", "attr", "name", "arg"):
            if isinstance(name := getattr(node, field, None), str):
                yield name


def ids_in(source):
    book = BOX._book
    ids = {*book.roles, *book.teams, *book.tokens, *book.families, *book.situations}
    ids |= {tag for role in book.roles.values() for tag in role.tags}
    text = " ".join(strings_and_names(ast.parse(source)))
    text = PROPER_NAMES.sub("", text).replace("_", "-").lower()
    found = {id_ for id_ in ids - PLAIN_ENGLISH if id_ in text and re.search(rf"\b{id_}\b", text)}
    literals = (
        node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)
    )
    return found | (ids & {*literals})


# In a name or a sentence these are ordinary words. As a whole string they would be ids.
PLAIN_ENGLISH = {"count", "thing", "mark"}
PROPER_NAMES = re.compile("One Night Ultimate Werewolf|sqlite_master")


@pytest.mark.no_cover
def test_the_python_names_no_role_team_or_token():
    sources = {path: path.read_text("utf-8") for path in ROOT.glob("onuw_rules/**/*.py")}
    assert len(sources) > 30
    assert {str(path): ids for path, text in sources.items() if (ids := ids_in(text))} == {}


def test_an_id_in_the_python_would_be_found():
    found = ids_in("if is_alpha_wolf or role == 'count': shield()")
    assert found >= {"alpha-wolf", "count", "shield"}
    assert ids_in("sqlite_master") == set()
    assert ids_in("sqlite_master or is_master") == {"master"}


@pytest.mark.parametrize("ruleset", BOX.rulesets)
def test_the_official_files_are_sound_under_every_ruleset(ruleset):
    assert list(faults_of(BOX.variant(ruleset)._book, official())) == []
