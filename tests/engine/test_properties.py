"""What holds of every game, whatever the deck and the choices."""

import pickle
from collections import Counter
from itertools import permutations, product

import pytest
from tables import for_tables
from tabletop import moments

from onuw_rules import Game, IllegalChoice
from onuw_rules.engine.effects import combined
from onuw_rules.language.model import vote_effects

SHIELD = "shield"


def cards(game):
    report = game.report()
    return [*report["final"].values(), *report["centre"], *report.get("aside", {}).values()]


@for_tables(most=10)
def test_every_game_ends_and_no_card_is_made_or_lost(table):
    start, rng = table.deal()
    book = table.rules._book
    brought = {at: card for role in table.deck for at, card in book.roles[role].brings.items()}
    played = moments(start, rng)
    for game in played:
        assert Counter(cards(game)) == Counter([*table.deck, *brought.values()])
    assert [game.phase for game in played[-len(table.players) - 1 :]] == [
        *["day"] * len(table.players),
        "over",
    ]
    assert [game for game in played if game.outcome] == played[-1:]


@for_tables()
def test_the_events_account_for_where_every_card_lies_and_all_that_was_seen(table):
    """A second, naive table is kept from the events alone."""
    game = moments(*table.deal())[-1]
    book, lying, shielded, disguised = table.rules._book, game.dealt, set(), {}
    for event in game.events:
        data = event.data
        if moves_cards(event):
            ring = data["places"]
            assert shielded.isdisjoint(ring)
            lying |= {place: lying[ring[index - 1]] for index, place in enumerate(ring)}
            disguised |= {place: disguised.get(ring[n - 1]) for n, place in enumerate(ring)}
        elif event.kind == "disguised":
            assert shielded.isdisjoint(data["places"])
            disguised |= dict.fromkeys(data["places"], data["role"])
        elif event.kind in ("saw", "revealed") and may_be_addled(game, event.player):
            assert data["place"] not in shielded
        elif event.kind in ("saw", "revealed"):
            assert data["place"] not in shielded
            card, viewer = book.roles[lying[data["place"]]], book.roles.get(event.role)
            is_fooled = event.player and viewer and not viewer.words.isdisjoint(card.fools)
            face = card.looks_like if is_fooled else book.face(card).id
            assert data["role"] == (disguised.get(data["place"]) or face)
        elif event.kind == "learnt":
            assert shielded.isdisjoint(data["places"])
        elif event.kind == "gave" and data["family"] in (SHIELD, "artifact"):
            assert data["place"] not in shielded
            shielded |= {data["place"]} if data["family"] == SHIELD else set()
        elif event.kind == "swapped" and data["what"] == SHIELD:
            shielded ^= set(data["places"]) if len(shielded & set(data["places"])) == 1 else set()
    assert list(lying.values()) == cards(game)


def may_be_addled(game, player):
    book, tokens = game.rules._book, game._seating.plan.tokens
    own = [event for event in game.events if event.player == player]
    roles = [event.data["role"] for event in own if event.kind in ("copied", "became")]
    by_role = player and any(book.roles[role].addled for role in [game.dealt[player], *roles])
    return by_role or any(book.tokens[token].addled for token in tokens)


def moves_cards(event):
    is_a_swap = event.kind == "swapped" and event.data["what"] == "card"
    return is_a_swap or event.kind in ("rotated", "undone")


def cards_after_each_event(game):
    lying = dict(game.dealt)
    for event in game.events:
        if moves_cards(event):
            ring = event.data["places"]
            lying = lying | {place: lying[ring[n - 1]] for n, place in enumerate(ring)}
        yield lying


@for_tables()
def test_the_final_card_sets_the_team(table):
    game = moments(*table.deal())[-1]
    book, report = table.rules._book, game.report()
    changed = {game.dealt[e.player] for e in game.events if e.kind in ("copied", "became")}
    for event, lying in zip(game.events, cards_after_each_event(game), strict=True):
        if event.kind == "converted":
            changed |= {lying[place] for place in event.data["places"]}
    for player, card in report["final"].items():
        held = [
            book.tokens[row[player]] for row in report.get("tokens", {}).values() if player in row
        ]
        role = book.roles[card]
        if card not in changed and not role.vote and not any(token.makes for token in held):
            assert (game.outcome.roles[player], report["teams"][player]) == (card, role.team)


@for_tables()
def test_only_the_dealt_or_copied_role_acts(table):
    game = moments(*table.deal())[-1]
    book = table.rules._book
    roles = {player: [game.dealt[player]] for player in game.players}
    for event in (event for event in game.events if event.call is not None and event.player):
        if event.kind in ("copied", "became", "acted"):
            roles[event.player].append(event.data["role"])
        elif event.kind == "roused" and event.role in book.roles:
            roles[event.player].append(event.role)
        acted = {h.id for role in roles.get(event.player, ()) for h in book.hosts(book.roles[role])}
        by_day = {role.id for role in book.roles.values() if role.day}
        assert event.role in {None, *acted, *by_day, *book.tokens, *book.families}


@for_tables()
def test_once_marks_are_in_play_each_player_holds_exactly_one(table):
    deck = list(table.deck)
    deck[table.seed % len(deck)] = "pickpocket"
    table = table._replace(deck=tuple(deck))
    for game in moments(*table.deal()):
        assert list(game.report()["tokens"]["mark"]) == table.players


@for_tables(30)
def test_acting_never_changes_the_earlier_game(table):
    game, rng = table.deal()
    while game.prompts:
        prompt = rng.choice(game.prompts)
        before = (game.to_json(), game.report(), game.prompts, game.view(prompt.player).to_dict())
        later = [game.act(prompt.player, option) for option in prompt.options]
        assert before == (
            game.to_json(),
            game.report(),
            game.prompts,
            game.view(prompt.player).to_dict(),
        )
        assert len({game, *later}) == 1 + len(later)
        game = rng.choice(later)


@for_tables(30, most=4)
def test_every_option_is_accepted_and_every_other_choice_refused(table):
    start, rng = table.deal()
    for game in moments(start, rng)[: -len(table.players)]:
        prompt = game.prompts[0]
        sayable = [words for size in (0, 1, 2) for words in product(game.words, repeat=size)]
        offered = {option: game.act(prompt.player, option) for option in prompt.options}
        for words in sayable:
            if prompt.accepts(words):
                # An option, or the same one with its like targets the other way round.
                same = words if words in offered else words[::-1]
                assert game.act(prompt.player, words) == offered[same]
            else:
                assert words not in offered
                with pytest.raises(IllegalChoice, match="Legal: "):
                    game.act(prompt.player, words)
        for player in set(game.players) - {each.player for each in game.prompts}:
            with pytest.raises(IllegalChoice, match="nothing to choose"):
                game.act(player, prompt.options[0])


@for_tables(30, most=5)
def test_next_words_lead_to_every_option_and_to_nothing_else(table):
    def reached(prompt, said):
        following = prompt.next_words(said)
        assert following or prompt.accepts(said), "a dead end"
        yield from [said] * prompt.accepts(said)
        for word in following:
            yield from reached(prompt, (*said, word))

    for prompt in {p for game in moments(*table.deal()) for p in game.prompts}:
        orders = {words for option in prompt.options for words in permutations(option)}
        assert set(reached(prompt, ())) == set(filter(prompt.accepts, orders)) >= {*prompt.options}
        assert prompt.default in prompt.options


@for_tables()
def test_a_prompt_has_an_id_of_its_own_and_a_call_that_calls_it(table):
    played = moments(*table.deal())
    prompts = {prompt for game in played for prompt in game.prompts}
    assert len({prompt.id for prompt in prompts}) == len(prompts) == len(played) - 1
    calls = played[0].calls
    for prompt in (each for each in prompts if each.kind == "night"):
        call = calls[prompt.call]
        copier = any(table.rules._book.roles[role].copies for role in call.roles)
        assert prompt.role in call.roles + call.tokens or copier


@for_tables(rulesets=["box"])
def test_no_call_asks_more_players_than_it_has_turns(table):
    played = moments(*table.deal())
    asked = {(p.call, p.player) for game in played for p in game.prompts}
    for call in played[0].calls:
        assert sum(index == call.index for index, _ in asked) <= call.turns


@for_tables()
def test_no_call_asks_a_player_more_often_than_it_has_steps(table):
    played = moments(*table.deal())
    asked = {(p.call, p.player, p.id) for game in played for p in game.prompts if p.kind == "night"}
    for (index, _), times in Counter((call, player) for call, player, _ in asked).items():
        assert times <= played[0].calls[index].steps


def replayed(game, start, rename):
    """The choices of a finished game, made from another start under other names."""
    left = {rename[p]: list(c) for p, c in zip(game.players, game._record().choices, strict=True)}
    while start.prompts:
        player = start.prompts[0].player
        start = start.act(player, [rename.get(word, word) for word in left[player].pop(0)])
    return start


def renamed(value, rename):
    if isinstance(value, dict):
        return {rename.get(key, key): renamed(item, rename) for key, item in value.items()}
    if isinstance(value, list):
        return [renamed(item, rename) for item in value]
    return rename.get(value, value)


@for_tables()
def test_renaming_the_players_changes_nothing_else(table):
    game = moments(*table.deal())[-1]
    rename = dict(zip(game.players, ["Zoë", "No", "007", "1:30", "李", "B", "A A"], strict=False))
    other, _ = table.deal(list(rename.values()))
    assert replayed(game, other, rename).report() == renamed(game.report(), rename)


def goes_by_numbers(role):
    effects = combined((role.night_effects, vote_effects(role.vote, role.wins)))
    return effects.rouses or any(term.word.startswith("seats:") for term in effects.terms)


@for_tables()
def test_turning_the_table_changes_nothing_else(table):
    """Seat order does break ties, so no two players may share a wake at which they choose."""
    book = table.rules._book
    ordinary = [
        role
        for role in dict.fromkeys((*table.deck, *book.roles))
        if not book.roles[role].copies and not book.roles[role].wakes_with
        if not goes_by_numbers(book.roles[role])
    ]
    table = table._replace(deck=tuple(ordinary[: len(table.deck)]))
    start, rng = table.deal()
    game, turn = moments(start, rng)[-1], rng.randrange(1, len(table.players))
    deal = {player: game.dealt[player] for player in table.players[turn:] + table.players[:turn]}
    centre = list(game.dealt.values())[len(deal) :]
    record = game._record()
    chance = dict(zip(game.players, record.chance, strict=True))
    fixed = {"piles": dict(record.piles), "chance": chance, "announced": dict(record.announced)}
    turned = Game.arrange(deal, centre, table.rules, **fixed)

    def unordered(value):
        if isinstance(value, dict):
            return {k: v if k == "centre" else unordered(v) for k, v in value.items()}
        if isinstance(value, list):
            return sorted((unordered(v) if isinstance(v, dict) else v for v in value), key=repr)
        return value

    same = replayed(game, turned, {player: player for player in deal})
    assert unordered(same.report()) == unordered(game.report())


@for_tables(30)
def test_a_game_survives_saving_and_pickling_at_any_moment(table):
    for game in moments(*table.deal()):
        for copy in (Game.from_json(game.to_json()), pickle.loads(pickle.dumps(game))):
            assert (copy, hash(copy), copy.prompts) == (game, hash(game), game.prompts)
            assert (copy.report(), copy.to_json()) == (game.report(), game.to_json())
    assert copy.story() == game.story()
    assert [copy.view(p) for p in game.players] == [game.view(p) for p in game.players]
