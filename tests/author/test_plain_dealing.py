"""A role's sentence says what its games do, and a step that may do nothing gets a warning."""

from pathlib import Path

import pytest
from authoring import onuw, unwrapped
from tabletop import house_rules, play, result, saw, teams

from onuw_rules import Game
from onuw_rules.author import checker

HEAD = "name: Odd\nteam: village\n"
WAKES = HEAD + "wake: 5.5\n"


@pytest.fixture(autouse=True)
def few_games_in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(checker, "GAMES", 2)
    monkeypatch.setattr(checker, "_FEWEST_GAMES", 2)


def checked(text):
    Path("odd.yaml").write_text(text, "utf-8")
    run = onuw("check", "odd.yaml")
    return unwrapped(run.out + run.err)


def odd(text):
    return house_rules({"odd": text})


def test_a_goal_about_the_centre_looks_there():
    rules = odd("name: Odd\nteam: own\nwins: {somebody: centre-cards, is: wolf}")
    for centre, winners in (("werewolf seer seer", "ABC"), ("seer seer seer", "BC")):
        assert result(play("odd mason mason", centre, votes="BCA", rules=rules))[1] == winners


def test_a_role_like_the_tanner_stops_the_wolves_by_dying():
    rules = odd("name: Odd\nlike: tanner")
    assert result(play("odd werewolf mason", votes="BAA", rules=rules)) == ("A", "A")


def test_a_change_of_team_waits_for_the_situation_that_it_asks_about():
    rules = odd(HEAD + "vote: {if: {during: epic-battle}, then: {join: werewolf}}")
    battle = play("odd werewolf vampire mason", votes="DDDA", rules=rules, C="B")
    assert battle.outcome.teams["A"] == "village"  # The bite left no wolf, and so no battle.
    battle = play("odd werewolf vampire mason mason", votes="DDDAA", rules=rules, C="E")
    assert battle.outcome.teams["A"] == "werewolf"


def test_the_steps_after_a_change_of_role_are_taken():
    rules = odd(HEAD + "vote: [{become: werewolf}, {vote-counts: 3}, {kill: left-neighbour}]")
    game = play("odd mason mason mason", votes="CDDA", rules=rules)
    assert (teams(game).split()[0], result(game)[0]) == ("werewolf", "BC")


def test_after_a_pass_a_name_stands_for_nobody():
    text = (
        WAKES
        + "night: [{may: {pick: other-player, as: x}}, {if: {nobody: x}, then: {view: centre}}]"
    )
    game = play("odd mason mason", rules=odd(text), A="pass centre-1")
    assert saw(game, "A") == [("centre-1", "villager")]
    assert "warning" not in checked(text)


def test_a_role_that_wakes_at_dawn_is_called_before_everyone():
    checked(HEAD + "wake: dawn\nnight: {view: other-player}")
    script = unwrapped(onuw("script", "odd", "--roles", "odd.yaml").out)
    assert script.index("Odd, close your eyes") < script.index("Everyone, wake up")


@pytest.mark.parametrize(
    ("text", "sentence", "warning"),
    [
        (
            WAKES + "night: [{meet: wolf, as: w}, {swap: [w, self]}]",
            "provided there is just one",
            "write '{target: other-player, among: w}'",
        ),
        (
            WAKES + "night: [{may: {view: centre, as: x}}, "
            "{if: {card: x, is: wolf}, then: {tap: neighbour}, else: {view: other-player}}]",
            "If there is a centre card you looked at",
            "put it under 'if: {somebody: x}'",
        ),
        (
            HEAD + "vote: [{vote-counts: 2}, {if: {somebody: voters}, then: {vote-counts: 3}}]",
            "is multiplied by 3",
            "put the one under 'then' and the other under 'else'",
        ),
        (
            "name: Odd\nteam: own\nwins: [{if: {dead: self}}, {if: {alive: players}}]",
            "You win if you die.",
            "is never reached",
        ),
        (
            WAKES + "night: {act-as: seer, acts: when-called}",
            "Seer",
            "which does not happen after this wake",
        ),
        (
            WAKES + "night: {view: centre, as: x}\nvote: {kill: x}",
            "centre card",
            "acts only on players",
        ),
        (WAKES + "night: [sleep, {view: centre}]", "go to sleep", "still taken after 'sleep'"),
        (WAKES + "night: {act-as: hunter}", "Hunter", "no steps that can be borrowed"),
        (WAKES + "night: {view: centre-4}", "centre-4", "unless some role in the deck brings"),
        (WAKES + "night: {view: copied}", "copied", "unless the player copied somebody"),
        (WAKES + "night: {give: fear, to: neighbour}", "Fear", "so its steps are never taken"),
        (WAKES + "night: {copy: centre}", "become that role", "has been called already"),
        (HEAD + "wake: 99\nnight: {put-to-sleep: neighbour}", "to sleep", "nobody wakes later"),
        (HEAD + "vote: {redirect: self, to: neighbours}", "Your vote counts for", "moves no vote"),
        (
            WAKES + "night: [{give: shield, to: neighbour, as: x}, {view: x}]",
            "Shield",
            "an earlier step locked the card at 'x'",
        ),
        (
            WAKES + "night: [{pick: other-player, as: x}, {swap: [self, x]}]",
            "swap your card with your x's",
            "skipped if the card at 'x' is locked",
        ),
        (
            WAKES + "night: {view: centre, picked-by: chance, known-to: nobody}",
            "out of your sight",
            "write 'learn: which-roles'",
        ),
        (
            HEAD + "vote: {if: {somebody: wolf, is: {who: wins}}, "
            "then: {overrule: others, to: lose}}",
            "every other player loses",
            "write '{who: meets-goal}'",
        ),
    ],
)
def test_a_step_that_does_less_than_it_seems_to_says_so(text, sentence, warning):
    told, _, warned = checked(text).partition("warning:")
    assert sentence in told
    assert warning in warned


@pytest.mark.parametrize(
    ("night", "picks", "may_overlap"),
    [
        ("{view: [self, players]}", "", True),
        ("{view: [centre-1, centre-cards]}", "", True),
        ("{view: [self, neighbours]}", "", False),
        ("[{tap: other-player, as: x}, {view: [left-neighbour, x]}]", "B", True),
        ("[{tap: other-player, as: x}, {view: [self, x]}]", "B", False),
        ("[{tap: other-player, except: neighbours, as: x}, {view: [neighbours, x]}]", "C", False),
        ("[{tap: neighbour, as: x}, {pick: neighbour, as: y}, {view: [x, y]}]", "B B", True),
        (
            "[{tap: neighbour, as: x}, {pick: other-player, except: x, as: y}, {view: [x, y]}]",
            "B C",
            False,
        ),
    ],
)
def test_targets_that_may_share_a_place_skip_their_step_and_get_a_warning(
    night, picks, may_overlap
):
    text = f"{WAKES}night: {night}"
    deal = {"A": "odd", "B": "tanner", "C": "hunter", "D": "prince"}
    game = Game.arrange(deal, ["mason"] * 3, odd(text))
    for pick in picks.split():
        game = game.act("A", pick)
    assert (saw(game, "A") == []) == may_overlap
    assert ("share a place" in checked(text)) == may_overlap


def test_a_question_leaves_out_a_shielded_card_and_says_so_if_there_may_be_one():
    rules = odd(WAKES + "night: {learn: how-many, of: neighbours, is: wolf}")
    shielded = play("odd werewolf sentinel", rules=rules, B="pass", C="B")
    assert [e.data["answer"] for e in shielded.view("A").events if e.kind == "learnt"] == [0]
    assert "is left out" in shielded.roles["odd"].text
    assert "is left out" not in play("odd mason mason", rules=rules).roles["odd"].text


@pytest.mark.no_cover
def test_a_role_that_wins_only_by_its_power_is_not_told_that_it_cannot():
    never = "name: Odd\nteam: own\nwins: {not: always}\n"
    text = never + "vote: {if: {dead: self}, then: {overrule: self, to: win}}"
    assert "A" in result(play("odd mason mason", votes="BAA", rules=odd(text)))[1]
    assert "win only if a power makes you" in checked(text)
    assert "cannot win" not in checked(text)
    assert "You cannot win" in checked(never)


def test_an_else_says_which_test_failed_if_there_are_two():
    text = WAKES + (
        "night: [{view: self}, {view: centre-1}, {if: {card: self, is: wolf}, else: {view: "
        "other-player}, then: {if: {card: centre-1, is: seer}, then: {tap: neighbour}}}]"
    )
    assert "if the card at centre-1 is a Seer" in checked(text)
    assert "If your card is not a wolf, you must look" in checked(text)
    game = Game.arrange({"A": "odd", "B": "mason", "C": "mason"}, ["seer"] * 3, odd(text))
    assert game.prompts[0].options == (("B",), ("C",))


@pytest.mark.parametrize(
    "text",
    [
        "name: Sly Wolf\nlike: werewolf\nlooks-like: villager",
        "name: Wolf Cub\nteam: werewolf\nvote: {if: {nobody: wolf}, then: {become: werewolf}}",
    ],
)
def test_a_sound_wolf_gets_no_warning(text):
    assert "is sound" in checked(text)
    assert "warning" not in checked(text)


def test_a_sole_winner_is_in_no_circle():
    text = (
        HEAD + "vote: {if: {somebody: self, is: {who: wins}}, then: {overrule: others, to: lose}}"
    )
    assert "warning" not in checked(text)
    assert result(play("odd mason werewolf", votes="CCA", rules=odd(text))) == ("C", "A")


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (WAKES + "night: {may: {become: seer}}\nvote: {vote-counts: 2}", "replace all this"),
        (HEAD + "vote: {if: {dead: self}, then: {become: hunter}}", "too late to change who dies"),
        (HEAD + "vote: {become: tanner}\nwins: always", "its goal replaces yours"),
        (HEAD + "vote: {join: werewolf}", "Unless that says otherwise, it wins with"),
        (HEAD + "wins: [{when: {dead: self}, if: always}]", "Unless that says otherwise"),
        (HEAD + "wake: 1\nnight: {act-as: mason, acts: when-called}", "pass for it tonight"),
        (
            HEAD + "wake: 1\nwakes-with: mason\nnight: {view: centre}",
            "a centre card. Later, you wake with the Masons",
        ),
        (
            HEAD + "vote: {kill: {among: neighbours, is: wolf, except: voted-for}}",
            "neighbour, other than the player you vote for, who is a wolf",
        ),
        (WAKES + "night: {roll: {up: {view: self}, down: []}, known-to: everyone}", '("up")'),
        (WAKES + "night: {pick: self, as: home}\nwins: {dead: home}", "if your home dies"),
        (
            WAKES + "night: {view: neighbours, as: x}\nvote: {kill: x}",
            "those you looked at dies too",
        ),
        (
            WAKES + "night: [{view: self, as: x}, {if: {somebody: x}, then: {view: centre}}]",
            "If the step that points at you was taken",
        ),
    ],
)
def test_a_rule_says_where_it_stops(text, sentence):
    assert sentence in checked(text)


def test_news_of_everyone_counts_a_shielded_card():
    rules = odd(WAKES + "night: {announce: whether, of: players, is: wolf}")
    game = play("odd sentinel werewolf", rules=rules, B="C")
    assert game.report()["heard"]["A"][0]["answer"]


def test_private_news_reaches_only_its_hearers_and_not_who_else_heard():
    rules = odd(WAKES + "night: {announce: which-roles, of: self, to: neighbours}")
    game = play("odd mason robber mason", rules=rules, C="A")
    news = {"source": "odd", "question": "which-roles", "is": [], "roles": ["robber"]}
    assert game.report()["heard"] == {"B": [news | {"to": "B"}], "D": [news | {"to": "D"}]}
    assert "you were told in private" in game.view("B").text
    assert "D was told in private" in game.story()


@pytest.mark.parametrize(
    ("hearer", "fault"), [("centre-1", "Only a player can"), ("neighbour", "Nothing is picked")]
)
def test_private_news_needs_players_who_are_known(hearer, fault):
    assert fault in checked(WAKES + f"night: {{announce: which-roles, of: self, to: {hearer}}}")


def test_a_name_for_where_stands_for_the_cards_that_were_found():
    rules = odd(
        HEAD + "wake: 9\nnight: [{learn: where, of: others, is: odd, as: x}, {swap: [self, x]}]"
    )
    assert play("odd mason robber", rules=rules, C="A").report()["final"]["A"] == "odd"
    assert play("odd mason robber", rules=rules, C="B").report()["final"]["A"] == "odd"


def test_whoever_acts_another_players_card_is_told_that_it_is_the_card_that_changed():
    rules = odd(HEAD + "wake: 1\nnight: [{view: left-neighbour, as: x}, {act-as: {card: x}}]")
    game = play("odd paranormal-investigator werewolf", rules=rules, A="C", B="pass")
    assert teams(game) == "village werewolf werewolf"
    assert "You made B's card count as a Werewolf." in [e.text for e in game.view("A").events]


def test_two_reversals_leave_the_reason_as_it_was():
    rules = odd(HEAD + "vote: {overrule: voted-for, to: opposite}")
    outcome = play("odd odd werewolf", votes="CCA", rules=rules).outcome
    assert "C" not in outcome.winners and "turned" not in outcome.reasons["C"]


def test_a_wolf_whom_the_pack_does_not_meet_is_woken_apart():
    checked("name: Odd\nlike: werewolf\nwakes-with: werewolf\nnight: []\nmet-as: []")
    script = unwrapped(onuw("script", "werewolf,odd", "--roles", "odd.yaml").out)
    assert script.index("Werewolves, close your eyes") < script.index("Odd, wake up")


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("night: {view: random-player}", "add 'picked-by: chance'"),
        ("night: {learn: whether, of: neighbours, is: village}", "Write '{team: village}'"),
        ("wins: {dead: self, is: village}", "Write '{team: village}'"),
        ("vote: {kill: other-player}", "Nothing is picked here"),
        ("vote: {if: {somebody: {who: wins}}, then: {kill: self}}", "before what it depends on"),
        ("night: {repeat: {repeat: {view: centre}}}", "cannot hold another"),
        ("night: {repeat: {view: centre}, times: 13}", "12"),
        ("night: {roll: {a: {view: centre}, b: []}, known-to: nobody}", "cannot ask the player"),
        ("night: {roll: {a: [], b: []}, weights: {c: 2}}", "Unknown branch 'c'"),
        (
            "night: [{pick: other-player, picked-by: chance, known-to: nobody, as: x}, {view: x}]",
            "this step would tell them",
        ),
    ],
)
def test_a_fault_names_the_spelling_that_works(line, hint):
    assert hint in checked(WAKES + line)
    assert "is sound" not in checked(WAKES + line)


def test_conditions_within_conditions_are_a_list():
    inner = "{any: [{dead: self}, {all: [{dead: wolf}, {dead: seer}]}]}"
    told = checked(f"name: Odd\nteam: own\nwins: {{all: [{{somebody: voters}}, {inner}]}}")
    assert "(1) somebody votes for you; (2)" in told
    assert "))" not in told


def test_a_death_is_told_after_the_death_that_caused_it():
    told = play("mason hunter hunter mason", votes="CABC").outcome.text
    assert told.index("C died") < told.index("B was killed") < told.index("A was killed")


def test_a_family_of_tokens_has_its_own_plural():
    checked(
        WAKES + "night: {give: {top-of: rolls}, to: self}\n---\n"
        "{kind: tokens, name: Die, piles: {rolls: [six]}, tokens: {six: {name: Six}}}"
    )
    assert "Shuffle the dice" in onuw("script", "odd", "--roles", "odd.yaml").out
