"""The words by which one player's night reaches another's."""

import pytest
from tabletop import final, house_rules, play, result, saw

from onuw_rules import Game, RulesError, deduce


def role(lines, wake=5.5, **more):
    return house_rules({"x": f"name: X\nteam: village\nwake: {wake}\n{lines}", **more})


def events(game, player, kind):
    return [event for event in game.view(player).events if event.kind == kind]


FRAMER = role("night: {disguise: other-player, looks-like: werewolf}", wake=-10)


def test_a_disguise_goes_with_the_card_and_changes_no_team():
    game = play("x villager seer robber", A="B", C="B", D="B", rules=FRAMER)
    assert saw(game, "C") == [("B", "werewolf")]
    assert saw(game, "D") == [("D", "werewolf")]
    assert set(game.report()["teams"].values()) == {"village"}


def test_a_copier_becomes_what_the_disguise_shows_even_if_that_is_not_in_the_deck():
    game = play("x villager doppelganger", A="B", C=["B", "centre-1"], rules=FRAMER)
    assert game.report()["teams"]["C"] == "werewolf"
    assert saw(game, "C") == [("B", "werewolf"), ("centre-1", "villager")]


def test_deduction_sees_through_a_disguise():
    game = play("x tanner seer", "villager villager robber", A="B", C="B", rules=FRAMER)
    assert deduce(game.view("C")).dealt["A"] == {"x": pytest.approx(1)}


def test_a_shield_stops_a_change_of_face_or_of_role():
    for step in ("disguise: other-player, looks-like: seer", "convert: other-player, into: seer"):
        with pytest.raises(RulesError, match="shielded"):
            play("x sentinel mason", B="C", A="C", rules=role(f"night: {{{step}}}"))


def test_one_glimpse_is_made_up_and_the_player_cannot_tell_which():
    rules = role("night: {glimpse: [other-player, other-player]}")
    one, other = (
        play(cards, centre, A="B C", rules=rules, more={"chance": {"A": lie}})
        for cards, centre, lie in [
            ("x tanner hunter", "prince villager villager", "C prince"),
            ("x hunter prince", "tanner villager villager", "B tanner"),
        ]
    )
    assert one.report()["glimpsed"] == {"A": [["B", "tanner"], ["C", "prince"]]}
    assert one.view("A") == other.view("A")
    assert 0 < deduce(one.view("A")).dealt["B"]["tanner"] < 1


def test_no_step_may_branch_on_a_glimpse():
    with pytest.raises(RulesError, match="has not seen the card"):
        role("night: [{glimpse: centre, as: it}, {if: {card: it, is: wolf}, then: sleep}]")


def test_onlookers_see_the_card_and_who_looked():
    game = play("x mason tanner hunter", rules=role("night: {view: self, seen-by: neighbours}"))
    assert [player for player in game.players if saw(game, player)] == ["A", "B", "D"]
    assert events(game, "B", "saw")[0].text == "A looked at their card and saw a X."


def test_a_word_comes_without_its_sender():
    game = play("x mason tanner", A="C", rules=role("night: {tell: watch-out, to: other-player}"))
    (told,) = events(game, "C", "told")
    assert (told.player, told.text) == (None, 'Somebody who acted for the X told you "watch out".')
    assert not events(game, "B", "told")


ROUSER = "night: [{rouse: others, then: {may: {swap: [self, left-neighbour]}}}, {view: self}]"


@pytest.mark.parametrize("ruleset", ["box", "at-once"])
def test_the_roused_act_in_seat_order_before_the_turn_goes_on(ruleset):
    files = {"x": f"name: X\nteam: village\nwake: 5\n{ROUSER}"}
    files["at-once"] = "kind: ruleset\nextends: box\nsimultaneous: true"
    game = play("tanner hunter x", A="yes", B="yes", rules=house_rules(files, ruleset))
    assert final(game) == "hunter x tanner"
    assert saw(game, "C") == [("C", "tanner")]
    assert [e.player for e in game.events if e.kind in ("swapped", "saw")] == ["A", "B", "C"]
    assert Game.from_json(game.to_json()) == game
    assert game.calls[0].turns >= 2


def test_the_host_is_told_of_a_rouser_before_the_roused_who_sit_earlier():
    rules = role("night: [{view: self}, {rouse: others, then: {view: self}}]")
    game = play("tanner hunter x", rules=rules)
    assert [event.player for event in game.events if event.kind == "saw"] == ["C", "A", "B"]


def test_a_sleeper_is_not_roused():
    rules = role("night: [{put-to-sleep: left-neighbour}, {rouse: others, then: {view: self}}]")
    assert set(play("x tanner hunter", rules=rules).report()["saw"]) == {"C"}


@pytest.mark.parametrize(
    "lines",
    [
        "night: [{pick: neighbour, as: friend}, {rouse: others, then: {view: friend}}]",
        "night: {rouse: others, then: {pick: neighbour, as: friend}}\nwins: {dead: friend}",
    ],
)
def test_no_name_passes_into_or_out_of_a_rousing(lines):
    with pytest.raises(RulesError, match="friend"):
        role(lines)


@pytest.mark.parametrize(
    ("question", "news"),
    [
        ("who-woke", ["B and C woke"]),
        ("which-roles-woke", ["those who woke were dealt a Mason and a Robber"]),
        ("where-they-pointed", ["B pointed at you"]),
    ],
)
def test_a_watcher_is_told_what_was_done(question, news):
    rules = role(f"night: {{announce: {question}, of: others, to: self}}", wake=1)
    game = play("x robber mason tanner", B="A", rules=rules)
    assert [e.text.split(": ")[1][:-1] for e in events(game, "A", "heard")] == news
    assert events(game, "A", "heard")[0].text.startswith("At dawn you were told in private")
    assert "At dawn A was told in private" in game.story()
    assert not events(game, "D", "heard")


@pytest.mark.parametrize("step", ["meet: GROUP", "detect: GROUP, among: others"])
def test_each_term_of_a_group_is_told_with_its_own_places(step):
    group = "[{viewed-or-moved: card, at: self}, {visited: left-neighbour}]"
    rules = role(f"night: {{{step.replace('GROUP', group)}}}")
    (told,) = play("x villager seer", C="A", rules=rules).view("A").events
    assert "viewed or moved your card and anyone who had visited B " in told.text


def test_a_place_that_was_not_picked_is_not_told_as_every_place():
    steps = "[{may: {pick: other-player, as: spot}}, {meet: {viewed-or-moved: card, at: spot}}]"
    game = play("x villager seer", A="pass", C="B", rules=role(f"night: {steps}"))
    assert "a card at a place that was never picked and found nobody" in game.view("A").text


def test_the_vote_can_ask_what_was_done_in_the_night():
    cursed = "{among: {viewed-or-moved: card, at: self}, is: {dealt: seer}}"
    fox = f"name: Fox\nteam: village\nvote: {{if: {{somebody: {cursed}}}, then: {{kill: self}}}}"
    rules = house_rules({"fox": fox})
    assert result(play("fox seer mason", B="A", votes="BCA", rules=rules))[0] == "A"
    assert result(play("fox seer mason", B="C", votes="BCA", rules=rules))[0] == ""


def test_votes_can_be_added_for_each_visitor():
    lines = "name: X\nteam: village\nvote: {add-votes: 1, to: voted-for, per: {visited: self}}"
    game = play("x seer mason", B="A", votes="CAB", rules=house_rules({"x": lines}))
    assert game.outcome.tally == {"A": 1, "B": 1, "C": 2}
    assert "C got 1 more vote, because of A (X)." in game.outcome.text


@pytest.mark.parametrize(("allows", "allowed"), [("looking", "seer"), ("moving", "robber")])
def test_a_lock_may_allow_looking_or_moving(allows, allowed):
    bolt = (
        f"kind: tokens\nname: Bolt\nlocks: card\nallows: {allows}\ntokens: {{bolt: {{name: Bolt}}}}"
    )
    rules = role("night: {give: bolt, to: self}", wake=1, bolt=bolt)
    for card in ("seer", "robber"):
        game = Game.arrange({"A": "x", "B": card, "C": "mason"}, ["villager"] * 3, rules)
        assert game.prompts[0].accepts("A") == (card == allowed)


def test_a_move_of_an_anchored_card_is_undone_in_secret():
    rules = house_rules({"statue": "name: Statue\nteam: village\nanchored: true"})
    game = play("troublemaker statue robber tanner", A="B D", C="B", rules=rules)
    assert final(game) == "troublemaker statue robber tanner"
    assert events(game, "A", "swapped") and not events(game, "A", "undone")
    assert deduce(game.view("C")).final["B"] == {"statue": pytest.approx(1)}


def test_an_anchored_card_is_not_converted_and_the_converter_cannot_tell():
    statue = "name: Statue\nteam: village\nanchored: true"
    rules = role("night: {convert: others, into: werewolf}", statue=statue)
    game = play("x statue mason", rules=rules)
    assert list(game.report()["teams"].values()) == ["village", "village", "werewolf"]
    assert game.view("A").events == play("x mason statue", rules=rules).view("A").events
    assert "B's card could not be converted." in game.story()


@pytest.mark.parametrize(
    ("step", "team", "seen"),
    [
        ("convert: other-player, into", "werewolf", "mason"),
        ("disguise: other-player, looks-like", "village", "minion"),
    ],
)
def test_a_card_can_be_made_like_one_that_was_seen(step, team, seen):
    rules = role(f"night: [{{view: other-player, as: it}}, {{{step}: {{card: it}}}}]", wake=4.5)
    game = play("x minion mason seer", A=["B", "C"], D="C", rules=rules)
    assert (game.report()["teams"]["C"], saw(game, "D")) == (team, [("C", seen)])


def test_only_a_card_that_was_seen_can_be_imitated():
    with pytest.raises(RulesError) as caught:
        role("night: [{pick: other-player, as: it}, {convert: self, into: {card: it}}]")
    assert caught.value.kind == "unseen-card"


def test_nobody_is_asked_to_imitate_a_card_that_they_chose_not_to_see():
    steps = "[{may: {view: centre, as: it}}, {convert: other-player, into: {card: it}}]"
    rules = role(f"night: {steps}")
    assert play("x mason mason", A="pass", rules=rules).phase == "day"
    assert "provided there is a centre card you looked at" in rules.roles["x"].text


def test_a_card_may_fool_only_some():
    rules = house_rules({"x": "name: X\nteam: village\nlooks-like: werewolf\nfools: seer"})
    game = play("x seer robber", B="A", C="A", rules=rules)
    assert (saw(game, "B"), saw(game, "C")) == ([("A", "werewolf")], [("C", "x")])
    assert deduce(game.view("B")).dealt["A"] == {"x": pytest.approx(1)}
    with pytest.raises(RulesError, match="Add 'looks-like'"):
        house_rules({"x": "name: X\nteam: village\nfools: seer"})


def test_who_viewed_or_moved_a_card_goes_by_the_card_wherever_it_lay():
    rules = role("vote: {kill: {viewed: tanner}}\nwins: {alive: {moved: tanner}}")
    cards = "x tanner troublemaker insomniac"
    assert play(cards, C="B D", votes="BCDA", rules=rules).outcome.dead == ("D",)
    assert play(cards, C="A D", votes="BCDA", rules=rules).outcome.dead == ()
    assert "A" not in play(cards, C="B D", votes="CCAC", rules=rules).outcome.winners
    assert "A" in play(cards, C="B D", votes="BCBB", rules=rules).outcome.winners


def test_a_disarmed_player_has_no_power_at_the_vote():
    rules = role("night: {pick: other-player, as: foe}\nvote: {disarm: foe}")
    outcome = play("x hunter werewolf", A="B", votes="BCB", rules=rules).outcome
    assert outcome.dead == ("B",) and "B was disarmed by A (X)." in outcome.text
    assert play("x hunter werewolf", A="C", votes="BCB", rules=rules).outcome.dead == ("B", "C")


def test_a_secret_token_can_anchor_a_card():
    lock = "kind: tokens\nname: Lock\nsecret: true\ntokens: {lock: {name: Lock, anchored: true}}"
    rules = role("night: {give: lock, to: other-player}", wake=1, lock=lock)
    game = play("x tanner robber", A="B", C="B", rules=rules)
    assert (final(game), game.view("C").tokens) == ("x tanner robber", {})


def test_a_branch_that_the_deck_leaves_empty_can_be_told():
    branches = "[{label: up, if: {in-deck: seer}, then: {view: self}}, {label: on, view: self}]"
    rules = role(f"night: {{one-of: {branches}}}")
    game = Game.arrange({"A": "x", "B": "mason", "C": "mason"}, ["villager"] * 3, rules)
    assert 'do nothing (say "up")' in game.view("A").text


def test_an_among_that_would_do_nothing_is_a_fault():
    with pytest.raises(RulesError, match="'among' of its own"):
        role("night: {view: {target: other-player, among: others}, among: neighbours}")
