import re
from random import Random

import pytest
from authoring import HOSTILE, HOUSE, onuw, unwrapped
from tabletop import BOX, house_rules, moments

import onuw_rules
from onuw_rules import Game
from onuw_rules.manual.sheet import sheet


def script(deck, *more):
    run = onuw("script", *deck.split(), *more)
    assert run.status == 0, run.err
    return [unwrapped(passage) for passage in run.out.split("\n\n")]


def calls(deck, *more):
    passages = " ".join(script(deck, *more))
    return re.findall(r"(?:^|[.\]] )([^.\]]+), wake up", passages)[:-1]


def test_roles_are_called_in_wake_order_and_no_others():
    deck = "troublemaker villager seer werewolf robber werewolf"
    assert calls(deck) == ["Werewolves", "Seer", "Robber", "Troublemaker"]
    assert not re.search("thumb|copied|Minion|Mark", " ".join(script(deck)))


def test_a_few_cards_have_a_script_however_many_they_bring(tmp_path):
    brings = "{centre-4: seer, centre-5: tanner, centre-6: hunter}"
    (tmp_path / "host.yaml").write_text(f"name: Host\nteam: village\nbrings: {brings}\n")
    set_up = " ".join(script("host", "--roles", tmp_path))
    assert all(card in set_up for card in ("Seer", "Tanner", "Hunter"))


@pytest.mark.parametrize("role", [role for role in BOX.roles.values() if role.wake])
def test_every_role_that_wakes_is_called(role):
    addressed = (
        rf"{re.escape(role.name[:-1])}\w*, (wake up|keep your eyes closed and (put out|listen))"
    )
    assert re.search(addressed, " ".join(script(role.id, "--seed", "1")))


ALIENS = "alien alien cow psychic rascal exposer blob"


def test_a_seed_draws_the_instructions_of_a_game_with_that_seed():
    texts = set()
    for seed in range(6):
        told = " ".join(script(ALIENS, "--seed", str(seed)))
        assert f"from the seed {seed}" in told
        texts.add(told.replace(f"seed {seed}", ""))
        game = moments(Game.deal(list("ABCD"), ALIENS.split(), seed), Random(0))[-1]
        (parity,), (shape,) = game.announced["psychic"], game.announced["blob"]
        assert f"card (only a player with an {parity} number). [Pause.] Psychic, close" in told
        assert f"your {shape.split('-')[0]} neighbour survives" in told
    assert len(texts) > 3


def test_the_first_alien_game_needs_no_narrator_who_sits_out():
    told = " ".join(script("alien alien synthetic-alien cow psychic rascal exposer", "--seed", "3"))
    assert "without playing" not in told
    assert "Cow, keep your eyes closed and put out a fist" in told


def test_the_script_forks_on_the_oracles_reply():
    scripts = (" ".join(script("oracle alien", "--seed", str(seed))) for seed in range(60))
    told = next(each for each in scripts if "pass their cards on" in each)
    granted, otherwise = told.split('was "granted", read this')[1].split("Otherwise, read this")
    assert "among themselves" in granted and "among themselves" not in otherwise


def test_an_instruction_for_the_narrator_alone_is_read_out_too():
    news = "{announce: whether, of: centre-cards, is: wolf}"
    steps = f"instruction: {{roll: [up, down]}}\nnarrator: {{follow: {{up: {news}, down: {news}}}}}"
    rules = house_rules({"rooster": f"name: Rooster\nteam: village\nwake: dawn\n{steps}"})
    lines = onuw_rules.script(["rooster", "werewolf"], rules, seed=1)
    assert [line.aside for line in lines if "centre cards is a wolf" in line.text] == [False, True]


def test_the_doppelganger_has_her_extra_calls():
    assert calls("doppelganger werewolf minion robber insomniac") == [
        "Doppelgänger",
        "Doppelgänger, if you copied the Minion",
        "Werewolves",
        "Minion",
        "Robber",
        "Insomniac",
        "Doppelgänger, if you copied the Insomniac",
    ]
    hers = script("doppelganger werewolf robber insomniac")[1]
    assert "If you copied the Robber, act now." in hers
    assert "If you copied the Werewolf, wake with the Werewolves." in hers


def test_the_copycat_needs_no_extra_call():
    assert calls("copycat minion insomniac") == ["Copycat", "Minion", "Insomniac"]


def test_those_who_are_sought_put_up_a_thumb():
    _, pack, minion, _ = script("werewolf dream-wolf minion")
    assert pack.startswith("Dream Wolf, keep your eyes closed and put up a thumb.")
    assert minion.startswith("Wolves, keep your eyes closed and put up a thumb.")
    assert minion.endswith("Everyone, hands back.")


def test_fear_keeps_a_thumb_down_for_its_own_group_alone():
    *_, pack, minion, _ = script("count werewolf dream-wolf minion")
    thumb, fear = "keep your eyes closed and put up a thumb", "the Mark of Fear sent you to sleep"
    assert pack.startswith(f"Dream Wolf, {thumb}, unless {fear}.")
    assert minion.startswith(f"Wolves, {thumb}, even if {fear}.")
    assert "sent you" not in " ".join(script("count renfield"))  # He wakes before dusk.


def test_nobody_looks_for_a_role_that_is_not_in_the_deck():
    assert "Apprentice" not in " ".join(script("assassin beholder seer"))


def test_tokens_are_set_out_and_looked_at():
    passages = script("cupid curator alpha-wolf")
    assert "extra Werewolf card" in passages[0]
    assert "Mark of Clarity" in passages[0]
    assert calls("cupid") == ["Cupid", "Everyone", "If you hold the Mark of Love"]
    assert passages[-1] == "If you hold an Artifact, look at your own artifact."


def test_the_script_follows_options_and_rulesets():
    assert "centre" not in script("werewolf", "--option", "lone-wolf=false")[1]
    ruleset = ("--ruleset", HOUSE / "big-table.yaml")
    assert calls("doppelganger sentinel", *ruleset)[:2] == ["Sentinel", "Doppelgänger"]


def test_a_role_may_override_its_narration():
    assert script("twin twin", "--roles", HOUSE)[1].startswith("Twins, wake up. Find your twin.")


def test_an_unknown_role_is_refused():
    assert onuw("script", "seer", "rober") == (
        2,
        "",
        "Unknown role 'rober'. Did you mean 'robber'?\n",
    )


def test_the_sheet_has_the_script_and_each_rule():
    page = onuw("script", "werewolf,werewolf,hunter,vampire", "--html").out
    for text in ("Werewolves, wake up.", "Werewolf &#215;2", "vote for dies too", "Epic Battle if"):
        assert text in page
    assert "http" not in page


def test_names_stay_text_on_the_sheet():
    odd = (
        f"{{name: '{HOSTILE}', team: own, wins: {{dead: odd}}, wake: 1, "
        f"night: {{view: self}}, narration: '{HOSTILE}'}}"
    )
    book = house_rules({"odd": odd})._book
    page = sheet(book, [book.roles["odd"]])
    assert "<script" not in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt; *a* [b](c) | `d` {e} $f &amp;amp;" in page
