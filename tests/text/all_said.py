"""All that players are told, gathered through the public API."""

import re
from random import Random
from xml.etree import ElementTree

from onuw_rules import Claim, ClaimBuilder, Game, Host, IllegalChoice, script

PLAYERS = ["甲", "乙", "丙", "丁", "戊"]
WRONG = ["甲", "乙", "丙", "centre-1", "centre-9", "pass", "虚"]


def of_the_rules(rules):
    for role in rules.roles.values():
        yield from (role.name, role.text, role.wins, role.manners or "", *role.notes)
    for each in (*rules.tokens.values(), *rules.families.values()):
        yield from (each.name, each.text)
    for names in (rules.teams, rules.rulesets, rules.option_texts):
        yield from names.values()


def decks_of(rules, rng):
    """Each role is dealt to a player in one of them."""
    cards = rng.sample(list(rules.roles), len(rules.roles))
    for first in range(0, len(cards), len(PLAYERS)):
        deck = (cards * 2)[first : first + len(PLAYERS)] + rng.sample(cards, 3)
        if not rules.check_deck(deck, len(PLAYERS)):
            yield deck


def of_a_game(rules, deck, rng):
    seed = rng.randrange(1000)
    yield from (line.text for line in script(deck, rules, seed=seed))
    game = Game.arrange(dict(zip(PLAYERS, deck, strict=False)), deck[-3:], rules, seed=seed)
    yield from (*map(game.word_name, game.words), *game.situations.values())
    yield from (token.text for token in game.tokens.values())
    yield from _of_a_host(game)
    while game.prompts:
        prompt = game.prompts[0]
        yield from (prompt.text, *_refusals(game, prompt.player))
        game = game.act(prompt.player, rng.choice(prompt.options))
    for view in map(game.view, PLAYERS):
        yield from (view.text, view.belief.text, view.belief.wins, Claim.of(view).text(rules))
    yield from _of_a_story(game.view("甲"), rules, rng)
    yield from (game.story(), *game.outcome.explanation, *game.outcome.reasons.values())
    yield from ElementTree.fromstring(game.to_svg()).itertext()


def _refusals(game, player):
    for word in WRONG:
        try:
            game.act(player, word)
        except IllegalChoice as refusal:
            yield refusal.message.replace("centre-9", "")  # What was typed is quoted.


def _of_a_host(game):
    host = Host.begin(game, 0, dusk=1)
    yield from (note["text"] for note in host.news())
    while host.stage != "over":
        before, host = host, host.advance(0)
        yield from (note["text"] for note in host.news(before))


def _of_a_story(view, rules, rng):
    builder = ClaimBuilder.begin(view)
    while builder.prompt:
        yield builder.prompt.text
        builder = builder.answer(rng.choice(builder.prompt.options))
    yield builder.claim.text(rules)


def of_every_role(rules):
    rng = Random(1)
    yield from of_the_rules(rules)
    for deck in decks_of(rules, rng):
        yield from of_a_game(rules, deck, rng)


def of_a_page(markdown):
    """Without its files, its ids and where its links lead."""
    return re.sub(r"(?s)```.*?```|`[^`]*`|\]\([^)]*\)|<br>|&\w+;", "", markdown)


def of_html(html):
    return re.sub(r"(?s)<style>.*?</style>|<[^>]*>|&#?\w+;", " ", html)
