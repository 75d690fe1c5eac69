"""Days at which everybody has had their say, for the benchmarks of deduction and of the bots."""

from onuw_rules import Game, Rules, TalkingBot

WITH_A_COPIER = "base + doppelganger"
DECKS = ["base", WITH_A_COPIER, "daybreak", "bonus", "vampire", "alien", "villains", "battle"]


def deck_of(name, players):
    if name != WITH_A_COPIER:
        return list(Rules.load().suggested_deck(players, name))
    deck = deck_of("base", players)
    deck[deck.index("villager")] = "doppelganger"
    return deck


def day_of(name, size, seed):
    """A game that bots have played as far as the vote, and what each of them has claimed."""
    players, bot = [f"P{seat}" for seat in range(size)], TalkingBot(seed)
    game = Game.deal(players, deck_of(name, size), seed=seed)
    while game.phase == "night":
        player = game.prompts[0].player
        game = game.act(player, bot.choose(game.view(player), {}))
    claims = {}
    for player in players:
        claims[player] = bot.claim(game.view(player), claims)
    return game, claims


def arguments_of(game, claims):
    """For `deduce`, as somebody would ask who has heard it all and trusts the village."""
    heard = game.public().announced
    return {
        "players": game.players,
        "claims": claims,
        "deck": game.deck,
        "announced": heard,
        "trust": "village",
    }
