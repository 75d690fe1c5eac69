"""A game in which the author is dealt their own role, and bots take the other seats."""

from random import Random
from typing import TypedDict

from onuw_rules.errors import raise_all
from onuw_rules.game.game import Game
from onuw_rules.game.story import chapters
from onuw_rules.manual.examples import dealt_to_the_first, deck_around
from onuw_rules.playground.drafts import Draft
from onuw_rules.spelling import PASS
from onuw_rules.text import message, say
from onuw_rules.types import PromptDict


class Ending(TypedDict):
    picture: str
    story: dict[str, list[str]]  # The lines under each title.


class Moment(TypedDict):
    """It has either a `prompt` or an `ending`."""

    you: str
    deck: list[str]
    events: list[str]
    prompt: PromptDict | None
    ending: Ending | None


def play(draft: Draft, roles: list[str], seed: int, choices: list[list[str]]) -> Moment:
    """The game after some of the author's choices. They have the first of the `roles`."""
    rules, dice = draft.rules, Random(seed)
    deck = deck_around(rules, *map(rules._role, roles))
    raise_all(rules.check_deck(deck, len(deck) - rules._book.ruleset.centre))
    wanted, rest = deck[: len(roles)], deck[len(roles) :]
    shuffled = wanted + dice.sample(rest, len(rest))
    game = _after_the_bots(dealt_to_the_first(rules, shuffled, dice, seed), dice)
    you = game.players[0]
    for choice in choices:
        game = _after_the_bots(game.act(you, choice), dice)
    view = game.view(you)
    return {
        "you": you,
        "deck": [game.roles[card].name for card in game.deck],
        "events": [event.text for event in view.events if event.kind != "voted"],
        "prompt": view.prompt.to_dict() if view.prompt else None,
        "ending": _ending(game) if game.outcome else None,
    }


def _after_the_bots(game: Game, dice: Random) -> Game:
    """They choose by lot, and pass only if they must."""
    while prompt := next((each for each in game.prompts if each.player != game.players[0]), None):
        options = [option for option in prompt.options if option != (PASS,)]
        game = game.act(prompt.player, dice.choice(options or prompt.options))
    return game


def _ending(game: Game) -> Ending:
    told = chapters(game._seating, game._night, game.outcome)
    del told["story.cards"]  # The picture has them.
    story = {say(message(title)): [*map(say, lines)] for title, lines in told.items()}
    return {"picture": game.to_svg(), "story": story}
