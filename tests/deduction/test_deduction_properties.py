"""Deduction against the brute force, and against games that were really played."""

from collections import Counter
from functools import cache
from random import Random

import brute_force
import pytest
from attrs import evolve
from brute_force import Question
from effort import examples
from house_strategies import sound_roles
from hypothesis import assume, given
from hypothesis import strategies as st
from tables import FAN_ROLES, HOUSE, ROOT, tables
from tabletop import house_rules, moments, names

from onuw_rules import Claim, Game, deduce, sample
from onuw_rules.deduction import sampling
from onuw_rules.deduction.budget import Effort
from onuw_rules.engine.moments import Moment
from onuw_rules.game.luck import NO_LUCK
from onuw_rules.language.steps import VoteDeed, walk
from onuw_rules.language.timing import foregone, side_changes

SMALL = """
kind: ruleset
extends: {}
centre: {}
change: {{families: {{artifact: {{piles: {{artifacts: [claw-of-the-werewolf, mask-of-muting]}}}}}}}}
"""
# Players, then cards. Between them they use every kind of step.
TABLES = [
    "3 werewolf werewolf seer robber troublemaker",
    "4 werewolf robber troublemaker insomniac villager",
    "5 werewolf robber insomniac villager villager villager",
    "5 werewolf werewolf mason mason drunk mason",
    "3 werewolf minion robber robber drunk",
    "3 doppelganger robber werewolf insomniac",
    "3 copycat doppelganger mason tanner",
    "3 alpha-wolf witch mystic-wolf villager",
    "3 paranormal-investigator tanner robber village-idiot",
    "3 sentinel revealer werewolf troublemaker",
    "3 curator thing aura-seer seer",
    "3 count renfield pickpocket werewolf",
    "3 cupid marksman vampire master",
    "3 curator sentinel aura-seer mason",
    "3 squire beholder seer werewolf",
    "3 trickster witness werewolf herald",
    "3 apostle sealer robber wolf-king",
    "3 relic-robber medium seer imposter werewolf",
    "3 rogue werewolf hermit-wolf merlin",
    "3 fox soothsayer werewolf thing",
    "3 alien cow exposer villager",
]
FOX = {"fox": (ROOT / "docs" / "house" / "fox.yaml").read_text("utf-8")}


def small_rules(centre, extends="box", **files):
    return house_rules({"small": SMALL.format(extends, centre), **files}, "small")


def fans_in(deck):
    return {id_: text for id_, text in (FAN_ROLES | HOUSE | FOX).items() if id_ in deck}


@cache
def nights_of(table):
    size, *deck = table.split()
    rules = small_rules(len(deck) - int(size), **fans_in(deck))
    return brute_force.all_nights(names(int(size)), deck, rules, most=20_000)


def nights_of_three(deck, **house_roles):
    return brute_force.all_nights(names(3), deck.split(), small_rules(1, **house_roles))


def some_of(items, rng):
    return rng.sample(items, rng.randint(0, len(items)))


def start_of(items, rng):
    return items[: rng.randint(0, len(items))]


def loosely(claim, deck, rng):
    """The same story as somebody might tell it, with parts left out, or botched."""
    parts = {part: getattr(claim, part) for part in ("dealt", *brute_force.PARTS)}
    parts = {part: said for part, said in parts.items() if said is not None and rng.random() < 0.7}
    if "saw" in parts and rng.random() < 0.4:
        parts["saw"] = [(rng.choice([at, at.partition("-")[0]]), card) for at, card in claim.saw]
    is_cut_short = rng.random() < 0.3
    is_partial = is_cut_short and rng.random() < 0.8
    if is_cut_short:
        # The brute force does not know that the two places of one pick may come in either order.
        cut = some_of if is_partial else start_of
        parts |= {part: cut(said, rng) for part, said in parts.items() if part != "dealt"}
    if "dealt" in parts and rng.random() < 0.2:
        parts["dealt"] = [claim.dealt, rng.choice(deck)]
    return Claim(**parts, partial=is_partial, certain=rng.random() < 0.2)


def some_supposition(night, rng):
    players = night.game.players
    trait = rng.choice([{"dealt": rng.choice(night.game.deck)}, {"team": night.teams["A"]}])
    return {rng.choice(["any-of", "all-of", "none-of"]): rng.sample(players, 2), **trait}


def some_question(nights, rng):
    """A few players tell a part of one night or, now and then, of another."""
    real = rng.choice(nights)
    claims = {}
    for player in rng.sample(real.game.players, rng.choice([0, 1, 1, 2, 3, 3])):
        night = real if rng.random() < 0.7 else rng.choice(nights)
        claim, view = loosely(night.stories[player], real.game.deck, rng), real.views[player]
        if rng.random() < 0.3:
            claim = evolve(claim, tokens=view.tokens, face_up=view.face_up)
        claims[player] = claim
    return Question(
        claims,
        trust=rng.choice(["all", "village", "village", "werewolf"]),
        view=real.views[rng.choice(real.game.players)] if rng.random() < 0.3 else None,
        bluff=rng.choice([None, None, 0, 0.2]),
        announced=rng.choice([None, real.views["A"].announced]),
        suppose=some_supposition(real, rng) if rng.random() < 0.25 else None,
    )


def ask(nights, question, **more):
    game, keys = nights[0].game, question._asdict()
    view = keys.pop("view")
    table = {} if view else {"deck": game.deck, "rules": game.rules}
    return deduce(view or game.players, **keys, **table, **more)


def assert_as_brute_force(nights, rng, may_be_sampled=False):
    question = some_question(nights, rng)
    found, wanted = ask(nights, question), brute_force.odds(nights, question)
    if may_be_sampled:
        assume(found.exact)
    assert found.exact
    assert found.possible == bool(wanted["dealt"])
    for part in ("dealt", "final", "teams"):
        assert getattr(found, part) == {p: pytest.approx(dict(o)) for p, o in wanted[part].items()}
    assert found.lying == pytest.approx(wanted["lying"])
    if found.possible:
        example = evolve(found.example(seed=0), luck=NO_LUCK)
        assert example in [night.game for night, _ in brute_force.weigh(nights, question)]
    else:
        assert list(found.conflicts) == brute_force.conflicts(nights, question)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.no_cover
@pytest.mark.slow
def test_it_equals_the_brute_force(table):
    rng = Random(table)
    for _ in range(12):
        assert_as_brute_force(nights_of(table), rng)


def changes_sides_by_the_votes(role):
    """The brute force would take that as if nobody had voted. Deduction stops at dawn."""

    def changes(steps):
        deeds = (step for step in walk(steps) if isinstance(step, VoteDeed))
        return [deed for deed in deeds if Moment.POWERS <= deed.moments[0] <= Moment.TEAMS]

    return bool(side_changes(role.vote)) and changes(role.vote) != changes(foregone(role.vote))


@examples(30)
@given(sound_roles(), st.permutations(["villager", "seer", "robber", "stranger"]), st.integers(0))
def test_it_equals_the_brute_force_with_any_house_role(text, others, seed):
    rng, deck = Random(seed), ["stranger", "werewolf", *others[:2]]
    rules = small_rules(1, stranger=text)
    assume(not changes_sides_by_the_votes(rules._book.roles["stranger"]))
    try:
        nights = brute_force.all_nights(names(3), deck, rules, most=1200)
    except brute_force.TooMany:
        assume(False)
    for _ in range(4):
        assert_as_brute_force(nights, rng, may_be_sampled=True)


def test_a_group_may_show_one_of_its_members_their_own_card():
    text = (
        "name: Stranger\nteam: village\nwake: 5\ntogether: true\n"
        "night: {copy: other-player}\njointly: {view: neighbour}\n"
    )
    nights = nights_of_three("stranger stranger werewolf villager", stranger=text)
    question = Question({"B": Claim(dealt="villager")}, "werewolf")
    wanted = brute_force.odds(nights, question)["dealt"]["B"]
    assert ask(nights, question).dealt["B"] == pytest.approx(dict(wanted))


@pytest.mark.parametrize("change", ["{become: tanner}", "{act-as: convert}"])
@pytest.mark.parametrize(
    "reading", ["{copy: other-player}", "{learn: where, of: players, is: tanner, truly: true}"]
)
def test_a_player_may_change_their_card_and_then_come_upon_it(change, reading):
    text = f"name: Stranger\nteam: village\nwake: 12\nnight: [{change}, {reading}]\n"
    convert = "name: Convert\nteam: village\nwake: 13\nnight: {become: tanner}\n"
    nights = nights_of_three("stranger robber werewolf villager", stranger=text, convert=convert)
    rng = Random(0)
    for _ in range(20):
        assert_as_brute_force(nights, rng)


def test_no_night_is_lost_when_only_the_vote_asks_who_looked():
    text = (
        "name: Stranger\nteam: village\n"
        "vote: {if: {alive: {viewed-or-moved: card}}, then: {vote-counts: 2}}\n"
    )
    nights = nights_of_three("stranger seer robber werewolf", stranger=text)
    question = Question({"C": Claim(dealt="seer")}, "village")
    assert ask(nights, question).lying == pytest.approx(brute_force.odds(nights, question)["lying"])


def test_a_player_who_is_sure_to_be_disarmed_does_not_change_sides():
    text = "name: Stranger\nteam: vampire\nvote: [{disarm: right-neighbour}, {join: village}]\n"
    nights = nights_of_three("stranger stranger robber werewolf", stranger=text)
    wanted = brute_force.odds(nights, Question({}))["teams"]["A"]
    assert wanted["vampire"]
    assert ask(nights, Question({})).teams["A"] == pytest.approx(dict(wanted))


@examples(40)
@given(tables(most=5))
def test_true_claims_never_rule_the_real_game_out(table):
    game = next(each for each in moments(*table.deal()) if each.phase == "day")
    claims = {player: Claim.of(game.view(player)) for player in game.players}
    found = deduce(game.players, claims, deck=game.deck, rules=game.rules, budget=50_000)
    assume(found.exact)
    assert found.possible
    assert all(card in found.dealt[place] for place, card in game.dealt.items())
    assert all(card in found.final[player] for player, card in game.report()["final"].items())


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("ruleset", ["box", "all-at-once"])
def test_a_sample_gives_the_player_the_same_view(table, ruleset):
    size, *deck = table.split()
    rules = small_rules(len(deck) - int(size), ruleset, **HOUSE | fans_in(deck))
    rng = Random(table)
    for moment in moments(Game.deal(names(int(size)), deck, 0, rules), rng)[:-1]:
        asked, anyone = moment.view(rng.choice(moment.prompts).player), moment.view("A")
        for claims in ({}, {"B": {}}):  # With a claim, even a blank one, only the search is used.
            assert all(o.view(asked.player) == asked for o in sample(asked, 2, claims, seed=0))
        (other,) = sample(anyone, seed=0)
        assert other.view("A").events[: len(anyone.events)] == anyone.events


@pytest.mark.parametrize("claims", [{}, {"B": {}}], ids=["by-play", "by-search"])
@pytest.mark.no_cover
@pytest.mark.slow
def test_samples_come_with_the_right_odds(claims, monkeypatch):
    monkeypatch.setattr(sampling, "_QUICK_SHARE", 10**9)
    nights = nights_of(TABLES[1])
    view = next(n.views["A"] for n in nights if n.stories["A"].saw == (("A", "werewolf"),))
    games = sample(view, 2000, claims, seed=1)
    wanted = brute_force.odds(nights, Question({}, view=view))["final"]
    for player in view.players:
        seen = Counter(game.report()["final"][player] for game in games)
        assert {card: n / 2000 for card, n in seen.items()} == pytest.approx(
            dict(wanted[player]), abs=0.035
        )


def widest_gap(found, wanted):
    gaps = [abs(found.lying[player] - odds) for player, odds in wanted["lying"].items()]
    for part in ("dealt", "final", "teams"):
        for place, odds in wanted[part].items():
            sampled = getattr(found, part)[place]
            gaps += [abs(sampled.get(word, 0) - odds[word]) for word in {*odds, *sampled}]
    return max(gaps)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.no_cover
@pytest.mark.slow
def test_sampled_odds_keep_to_their_stated_error(table, monkeypatch):
    monkeypatch.setattr(Effort, "within", lambda _: Effort(stories=0, search=0, sample=15_000))
    nights, rng, errors = nights_of(table), Random(table), []
    for _ in range(4):
        question = some_question(nights, rng)
        found, wanted = ask(nights, question), brute_force.odds(nights, question)
        assert bool(found.final) == bool(wanted["final"])
        if found.final:
            # An error falls a little short now and then. A benchmark says how often.
            assert widest_gap(found, wanted) <= 1.5 * found.error + 1e-9
            errors.append(found.error)
    assert 0 < min(filter(None, errors)) < 0.15


@pytest.mark.no_cover
def test_the_night_at_once_gives_the_same_odds():
    deck = ["witch", "robber", "werewolf", "thing"]
    nights = brute_force.all_nights(names(3), deck, small_rules(1, "all-at-once", **HOUSE))
    rng = Random(0)
    for _ in range(20):
        assert_as_brute_force(nights, rng)
