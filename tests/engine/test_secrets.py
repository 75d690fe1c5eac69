"""Non-interference: what a player has not witnessed makes no difference to what they are shown.

One player keeps their card and their habits, while all else is dealt and played again and again.
What they could have perceived is worked out here from the host's events, with no use of the
engine's own witnesses. Wherever that is the same, all that they are shown must be the same.
"""

import io
import json
import pickle
from itertools import pairwise
from random import Random

import pytest
from attrs import evolve
from tables import AWKWARD, FAN_ROLES, Table, for_tables
from tabletop import BOX, house_rules, moments, play

from onuw_rules import Game, IllegalChoice
from onuw_rules.engine.actor import Actor
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instruction import Menu, effects_of
from onuw_rules.engine.instructions.things import Swapped
from onuw_rules.engine.night import Night
from onuw_rules.engine.places import set_of
from onuw_rules.engine.table import Table as Cards
from onuw_rules.game import game as games
from onuw_rules.language.steps import walk
from onuw_rules.language.words.glimpse import Glimpse

LEARNT = {"saw", "saw-token", "met", "learnt", "copied", "revealed", "slept", "sensed", "acted"}
LEARNT |= {"glimpsed", "detected", "roused"}
PUBLIC = ("instructed", "replied", "timed")


def steps_behind(game, event):
    """All the steps of the role or token for which something was done, by its file."""
    book = game.rules._book
    owners = (each.get(event.role) for each in (book.roles, book.tokens, book.families))
    return [s for o in filter(None, owners) for s in walk(o.night + o.jointly + o.narrator)]


def audiences(game, event):
    """Who may be told of a draw."""
    steps = steps_behind(game, event)
    drawing = (step for step in steps if effects_of([step.instruction]).by_chance)
    return {
        "nobody" if isinstance(s, Glimpse) else getattr(s, "known_to", "") or "you" for s in drawing
    }


def may_be_watched(game, event, roles):
    """Whether the file lets one who acts as some roles look on."""
    words = {word for role in roles for word in role.words_met}
    steps = steps_behind(game, event)
    return any(getattr(s, "seen_by", ()) or words & {*getattr(s, "shown_to", ())} for s in steps)


def perceived(game, me, call):
    """All that could have reached the player's senses by the end of a call."""
    book = game.rules._book
    mine, found, face_up = {*book.hosts(book.roles[game.dealt[me]])}, [], False
    for event in game.events:
        if event.call is None or event.call > call:
            continue
        kind, data, role = event.kind, event.data, book.roles.get(event.role)
        family = book.families.get(data.get("family") or data.get("what"))
        face_up |= kind == "revealed"
        if event.player == me and kind in ("copied", "acted", "became"):
            mine |= {*book.hosts(book.roles[data["role"]])}
        if kind in PUBLIC or (kind == "told" and data["place"] == me):
            found.append((event.call, kind, data))
        elif kind in ("saw", "picked") and may_be_watched(game, event, mine):
            found.append((event.call, event.player, kind, data))
        elif kind == "rolled":
            told = audiences(game, event)
            if "everyone" in told or ("you" in told and (event.player == me or role in mine)):
                found.append((event.call, event.player == me, kind, data))
        elif kind == "lulled" and me in data["places"] and event.player != me:
            found.append((event.call, kind))
        elif (event.player == me and kind in LEARNT) or (role in mine and role.jointly):
            found.append((event.call, event.player, kind, data))
        elif kind == "tapped" and data["place"] == me:
            found.append((event.call, event.player, kind))
        elif (
            kind in ("revealed", "shown")
            or (kind == "heard" and data.get("to", me) == me)
            or (family and family.in_sight)
            or (face_up and kind in ("swapped", "rotated", "disguised", "undone"))
        ):  # It lies on the table for whoever wakes later, in this call or another.
            found.append((event.call, event.player and event.player < me, kind, data))
    return repr(found)


def powers_used(game, me):
    own = (entry for entry in game._night.log if entry.occasion.seat == game.players.index(me))
    return repr([(at.owner, fact) for at, fact in own if game._seating.plan.is_by_day(at)])


def in_the_open(game, asked):
    """After the count, the votes and choices are public. A player knows what they are asked."""
    by_day = [e for e in game.events if e.call is None and e.kind != "rolled"]
    return repr(
        [*((e.player, e.role, e.data) for e in by_day), *((p.role, p.options) for p in asked)]
    )


def shown(game, me, call):
    """The player's view, the public one, and the answers to things that they may say wrongly."""
    view = game.view(me, call)
    answers = []
    if call is None or view.prompt:
        for words in [*game.words, game.words[:2], game.words[-5:-3], "nobody"]:
            try:
                answers.append(game.act(me, words) and "accepted")
            except IllegalChoice as error:
                answers.append([str(error), error.to_dict()])
    return json.dumps([view.to_dict(), repr(view), game.public(call).to_dict(), answers])


def worlds(table, me, count):
    """Games in which the player has one card and one way of choosing, and all else varies."""
    start, rng = table.deal()
    cards, seat = list(start.dealt.values())[: len(table.deck)], table.players.index(me)
    for _ in range(count):
        one, other = rng.sample([place for place in range(len(cards)) if place != seat], 2)
        cards[one], cards[other] = cards[other], cards[one]
        piles = {pile: rng.sample(tokens, len(tokens)) for pile, tokens in start.piles.items()}
        played, answers = [table._replace(seed=rng.randrange(3)).arrange(cards, piles)], 0
        while played[-1].prompts:
            prompt = rng.choice(played[-1].prompts)
            luck = Random(f"{table.seed}/{answers}") if prompt.player == me else rng
            answers += prompt.player == me
            played.append(played[-1].act(prompt.player, luck.choice(prompt.options)))
        yield played


def compare(table, me, count=6):
    """Gives how many moments could be compared with one of another world."""
    seen, compared = {}, 0

    def expect(world, moment, text):
        nonlocal compared
        first_world, first_text = seen.setdefault(moment, (world, text))
        assert text == first_text, "a leak"
        compared += world != first_world

    for world, played in enumerate(worlds(table, me, count)):
        end, dawn, answers = played[-1], len(played[0].calls), 0
        for call in range(dawn):
            expect(world, (call, perceived(end, me, call)), shown(end, me, call))
        for game, later in pairwise(played):
            now = game.prompts[0].call
            asked = [prompt for prompt in game.prompts if prompt.player == me]
            if game.prompts[0].kind == "after":
                expect(
                    world,
                    (perceived(end, me, dawn), powers_used(game, me), in_the_open(game, asked)),
                    shown(game, me, None),
                )
            elif game.phase == "day":
                # Whoever holds a power by day is told so, and has seen only what it showed so far.
                powers = [prompt.role for prompt in asked]
                moment = (answers, perceived(game, me, dawn), powers_used(game, me), *powers)
                expect(world, moment, shown(game, me, None))
            elif asked:
                expect(world, (now, answers, perceived(game, me, now)), shown(game, me, now))
            else:  # While others are asked, the player is shown no more than they will be.
                waiting, done = game.view(me, now), end.view(me, now)
                assert waiting == evolve(done, night=waiting._night), "a leak"
                assert all(event in done.events for event in waiting.events), "a leak"
            if now:
                assert game.view(me, now - 1) == end.view(me, now - 1), "the past has changed"
            answers += bool(asked) and asked[0] not in later.prompts
    return compared


@for_tables(70, most=4)
def test_what_a_player_has_not_witnessed_changes_nothing_that_they_are_shown(table):
    compare(table, table.players[table.seed % len(table.players)])


def victims_feel_a_swap(monkeypatch):
    def record(self, fact, witnesses=None, honest=Actor.record):
        if isinstance(fact, Swapped):
            witnesses = self.occasion.witnesses | set_of(fact.places)
        honest(self, fact, witnesses)

    monkeypatch.setattr(Actor, "record", record)


def prompt_ids_count_every_answer(monkeypatch):
    def at(seating, runner, luck, honest=games.game_at):
        game = honest(seating, runner, luck)
        prompts = tuple(evolve(p, id=f"{p.id}/{len(runner.log)}") for p in game.prompts)
        return evolve(game, prompts=prompts)

    monkeypatch.setattr(games, "game_at", at)


def a_view_lists_the_deal(monkeypatch):
    def view(game, player, call=None, honest=Game.view):
        return evolve(honest(game, player, call), phase=" ".join(game.dealt.values()))

    monkeypatch.setattr(Game, "view", view)


def a_refusal_names_the_card(monkeypatch):
    def act(game, player, choice, honest=Game.act):
        try:
            return honest(game, player, choice)
        except IllegalChoice as error:
            raise IllegalChoice(error.kind, f"{error} {game.dealt.get(choice)}") from None

    monkeypatch.setattr(Game, "act", act)


@pytest.mark.parametrize("ruleset", ["box", "table-party"])
@pytest.mark.parametrize(
    "plant",
    [
        victims_feel_a_swap,
        prompt_ids_count_every_answer,
        a_view_lists_the_deal,
        a_refusal_names_the_card,
    ],
)
def test_a_planted_leak_is_caught(plant, ruleset, monkeypatch):
    table = Table(BOX.variant(ruleset), BOX.suggested_deck(4), 1)
    assert sum(compare(table, me) for me in "AB") > 20
    plant(monkeypatch)
    with pytest.raises(AssertionError, match="a leak"):
        for me in table.players:
            compare(table, me)


def test_a_draw_that_is_known_to_nobody_would_be_caught_if_it_were_told(monkeypatch):
    rules = house_rules({"trickster": FAN_ROLES["trickster"]})
    table = Table(rules, ("trickster", *["villager"] * 6), 1, shuffle=False)
    assert compare(table, "A") > 5
    monkeypatch.setattr(
        Actor, "record", lambda actor, fact, _=None, honest=Actor.record: honest(actor, fact)
    )
    with pytest.raises(AssertionError, match="a leak"):
        compare(table, "A")


@for_tables()
def test_nothing_that_a_player_learnt_or_chose_is_missing_from_their_view(table):
    played = moments(*table.deal())
    game, report = played[-1], played[-1].report()
    for player, choices in zip(game.players, game._record().choices, strict=True):
        view = game.view(player)
        told = [(event.kind, event.call, event.data) for event in view.events]
        for event in game.events:
            copier = getattr(game.rules._book.roles.get(event.role), "copies", False)
            # A copier of a copier is not told what they became.
            secret = event.kind in ("drew", "undone") or (event.kind == "became" and copier)
            secret |= "nobody" in audiences(game, event) and event.kind in ("rolled", "swapped")
            is_a_card = event.kind == "rolled" and event.data.get("label") in game.rules.roles
            secret |= is_a_card and game._seating.plan.may_addle
            secret |= event.kind == "met" and any(
                getattr(s, "is_secret", False) for s in steps_behind(game, event)
            )
            tapped = event.kind == "tapped" and event.data["place"] == player
            heard = event.kind == "heard" and event.data.get("to", player) == player
            if (
                (event.player == player and not secret)
                or tapped
                or heard
                or event.kind in ("shown", *PUBLIC)
            ):
                assert (event.kind, event.call, event.data) in told
        own = [e for e in view.events if e.player == player]
        answers = [e.data for e in own if e.kind in ("chose", "voted")]
        said = [data.get("choice") or [data["for"] or "pass"] for data in answers]
        assert said == [list(choice) for choice in choices]
        looks = [[e.data["place"], e.data["role"]] for e in view.events if e.kind == "saw"]
        assert looks == report["saw"].get(player, [])
        assert all(e.text in view.text for e in view.events if e.kind != "chose")
        assert list(view.face_up) == report.get("face-up", [])


@for_tables()
def test_the_calls_depend_on_the_deck_alone(table):
    start, rng = table.deal()
    cards = rng.sample(table.deck, len(table.deck))
    assert {game.calls for game in moments(table.arrange(cards), rng)} == {start.calls}
    assert [call.index for call in start.calls] == list(range(len(start.calls)))
    assert all(call.roles or call.tokens for call in start.calls)


def test_a_sleeper_sees_the_shield_only_at_dawn():
    game = play("sentinel villager seer", A="B")
    assert [game.view(player, call=1).tokens for player in "BC"] == [{}, {"shield": ["B"]}]
    assert game.view("B").tokens == {"shield": ["B"]}


def test_swapping_two_like_face_up_cards_is_not_noticed():
    def view(left):
        cards = f"lamplighter lamplighter villager {left} villager owl"
        centre = f"villager villager {'villager' if left == 'juggler' else 'juggler'}"
        return play(cards, centre, rules=AWKWARD, A="C", B="E").view("B").to_dict()

    assert view("juggler") == view("villager")


def held_by(value):
    """Every object that a pickle of the value would carry."""
    found = []

    class Collector(pickle.Pickler):
        def persistent_id(self, each):
            found.append(each)

    Collector(io.BytesIO()).dump(value)
    return found


def test_a_pickled_view_holds_nothing_of_the_others():
    deal = {"A": "revealer", "B": "robber", "C": "owl", "D": "seer"}
    game = Game.arrange(deal, ["villager"] * 3, AWKWARD).act("D", "A").act("B", "D").act("A", "D")
    view = game.view("C")
    assert pickle.loads(pickle.dumps(view)).to_dict() == view.to_dict()
    held = held_by(view)
    assert not any(isinstance(each, Night | Cards) for each in held)
    assert {each.reach.seat for each in held if isinstance(each, Menu)} == {2}
    entries = [each for each in held if isinstance(each, Entry)]
    assert [(e.occasion.witnesses, e.fact.kind) for e in entries] == [(set_of([2]), "noticed")]
