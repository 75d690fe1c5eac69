"""Whatever is passed to a public function, it works or raises a `RulesError`."""

import inspect
import io
from collections import deque
from functools import partial

import pytest
from junk import escapes
from tabletop import BOX, names

import onuw_rules
from onuw_rules import (
    Claim,
    ClaimBuilder,
    Game,
    Host,
    RandomBot,
    Rules,
    RulesError,
    TalkingBot,
    deduce,
    judge,
    sample,
    script,
    simulate,
)
from onuw_rules.adapters import pipe

ABC, SEERS = names(3), ["seer"] * 3
GAME = Game.arrange({"A": "seer", "B": "mason", "C": "mason"}, ["villager"] * 3)
VIEW, PROMPT = GAME.view("A"), GAME.prompts[0]
DAY = GAME.act("A", "B").view("A")
HOST = Host.begin(GAME, 0).advance(0)  # At the Seer's call.
# Each public function, with the arguments that it cannot do without.
CALLS = {
    "Game.deal": partial(Game.deal, players=ABC),
    "Game.arrange": partial(Game.arrange, deal=dict.fromkeys(ABC, "seer"), centre=SEERS),
    "Game.act": partial(GAME.act, player="A", choice="B"),
    "Game.view": partial(GAME.view, player="A"),
    "Game.from_json": partial(Game.from_json, text=GAME.to_json()),
    "Game.public": GAME.public,
    "Game.word_name": GAME.word_name,
    "in_language": onuw_rules.in_language,
    "Host.begin": partial(Host.begin, game=GAME, now=0),
    "Host.view": HOST.view,
    "Host.news": HOST.news,
    "Host.answer": partial(HOST.answer, player="A", choice="B"),
    "Host.tap": partial(HOST.tap, player="A", word="B"),
    "Host.tapped": HOST.tapped,
    "Host.timed_out": HOST.timed_out,
    "Host.tick": HOST.tick,
    "Host.advance": HOST.advance,
    "Host.with_timer": partial(HOST.with_timer, now=0, length=1),
    "Host.from_json": Host.from_json,
    "judge": partial(judge, final=dict.fromkeys(ABC, "seer"), votes={"A": "B", "B": "A", "C": "A"}),
    "script": partial(script, deck=SEERS),
    "Prompt.accepts": PROMPT.accepts,
    "Prompt.next_words": PROMPT.next_words,
    "Rules.load": Rules.load,
    "Rules.variant": BOX.variant,
    "Rules.suggested_deck": partial(BOX.suggested_deck, players=3),
    "Rules.check_deck": partial(BOX.check_deck, deck=SEERS * 2, players=3),
    "Rules.check_names": BOX.check_names,
    "Claim": lambda **parts: deduce(ABC, {"A": Claim(**parts)}),
    "Claim.of": Claim.of,
    "Claim.from_dict": Claim.from_dict,
    "Claim.text": partial(Claim(dealt="seer", met=["A"]).text, rules=BOX),
    "ClaimBuilder.begin": partial(ClaimBuilder.begin, view=DAY),
    "ClaimBuilder.answer": ClaimBuilder.begin(DAY).answer,
    "Deduction.example": deduce(ABC).example,
    "RandomBot": RandomBot,
    "RandomBot.choose": partial(RandomBot().choose, view=VIEW, claims={}),
    "RandomBot.claim": partial(RandomBot().claim, view=DAY, claims={}),
    "TalkingBot": TalkingBot,
    "TalkingBot.choose": partial(TalkingBot(1).choose, view=DAY, claims={}),
    "TalkingBot.claim": partial(
        TalkingBot(1).claim,
        view=Game.arrange(dict.fromkeys(ABC, "tanner"), SEERS).view("A"),
        claims={},
    ),
    "deduce": partial(deduce, players=ABC),
    "sample": partial(sample, view=VIEW),
    "simulate": partial(simulate, players=3, games=1),
}
PARTS = list(inspect.signature(Claim).parameters)


@pytest.mark.parametrize("name", CALLS)
def test_no_argument_gives_a_bare_exception(name):
    call = CALLS[name]
    arguments = PARTS if name == "Claim" else inspect.signature(call).parameters
    assert list(escapes(call, arguments)) == []


def test_a_malformed_claim_cannot_be_told():
    assert list(escapes(lambda **parts: Claim(**parts).text(BOX), PARTS)) == []


def test_every_public_function_that_takes_arguments_is_tried():
    taking = set()
    for name in set(onuw_rules.__all__) - {"Bot"}:
        value = getattr(onuw_rules, name)
        members = {f"{name}.{key}": getattr(value, key) for key in vars(value) if key[0] != "_"}
        for title, each in {name: value, **members}.items():
            if inspect.isfunction(each) and set(inspect.signature(each).parameters) - {"self"}:
                taking.add(title)
    assert taking - CALLS.keys() == set()


def test_the_pipe_takes_only_rules_and_streams():
    serve = partial(pipe.serve, rules=BOX, requests=io.BytesIO(), replies=io.BytesIO())
    assert list(escapes(serve, ["rules", "requests", "replies"])) == []
    with pytest.raises(RulesError, match="'rules' must be"):
        serve(rules="box")


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: simulate(3, rules="box"), "rules"),
        (lambda: simulate(3, bots="talking"), "bots"),
        (lambda: simulate(3, bots=int), "bots"),
        (lambda: simulate(3, executor=4), "executor"),
        (lambda: Claim.of(GAME), "view"),
        (lambda: deduce(ABC, seed=[1]), "seed"),
        (lambda: deduce(ABC, budget=10**400), "budget"),
    ],
)
def test_the_error_names_the_argument(call, argument):
    with pytest.raises(RulesError, match=argument) as caught:
        call()
    assert caught.value.data == {"argument": argument}


def test_odd_seeds_that_have_always_worked_still_do():
    assert Game.deal(ABC, seed=10**4000) == Game.deal(ABC, seed=str(10**4000))
    for seed in (0.5, b"x"):
        assert sample(VIEW, seed=seed) == sample(VIEW, seed=seed)
    assert simulate(3, 5, seed=(1, 2), progress=False).games == 5


def test_a_choice_in_a_sequence_that_cannot_be_sliced_is_refused_like_any_other():
    assert GAME.act("A", deque(["B"])) == GAME.act("A", "B")
    with pytest.raises(RulesError, match="cannot choose"):
        GAME.act("A", deque(["A"]))
