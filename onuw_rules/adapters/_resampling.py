"""Another way through the game tree, to a moment that one player cannot tell from this one."""

import json
from collections import deque
from collections.abc import Iterator
from random import Random

from onuw_rules import Game, RulesError, sample
from onuw_rules.adapters._chance import DECK, Node, Roll, chance_words
from onuw_rules.adapters._position import DONE, Outlook, action_words
from onuw_rules.text import message

__all__ = ["resampled"]

_TRIES = 200


def resampled(node: Node, seat: int, random: Random) -> list[int]:
    """The actions from the root, chance's included. A player to move here is to move there."""
    outlook = node.outlook(seat)
    if outlook is None:
        return []  # Nobody has seen a card yet.
    player = outlook.view.player
    to_move = node.bag is None and node.playing.speaker == player
    # A sample may have run past the moment of a player who is waiting, so another is drawn.
    for _ in range(_TRIES):
        (world,) = sample(outlook.view, seed=random.getrandbits(64))
        actions = []
        for action, reached in _retraced(world, outlook, random):
            actions.append(action)
            if reached.bag is not None or (to_move and reached.playing.speaker != player):
                continue
            if reached.playing.outlook(player).key == outlook.key:
                return actions
    raise RulesError("nothing-fits", message("adapters.nothing-fits", player=player))


def _retraced(world: Game, outlook: Outlook, random: Random) -> Iterator[tuple[int, Node]]:
    """Each action of the world, and where it leads. Where it is silent, others move by lot."""
    save, player = json.loads(world.to_json()), outlook.view.player
    bags = {pile: deque(tokens) for pile, tokens in save["piles"].items()}
    bags[DECK] = deque(save["cards"])
    to_say = {
        name: deque(word for choice in choices for word in (*choice, DONE))
        for name, choices in zip(world.players, save["choices"], strict=True)
    }
    to_say[player] += outlook.said
    record = world._record()
    rolled = {
        drawer: list(words) for drawer, words in (*enumerate(record.chance), *record.announced)
    }
    node = Node(world)
    while node.bag is not None or node.playing.speaker:
        if isinstance(node.bag, Roll):
            action = _rolled(node, rolled.get(node.bag.drawer, []), random)
        elif node.bag is not None:
            action = chance_words(world).index(bags[node.bag].popleft())
        else:
            position = node.playing
            words = to_say[position.game.prompts[0].player]
            if words and words[0] == DONE and not position.said:
                words.popleft()  # That choice could not have gone on, and so ended by itself.
            if words:
                action = action_words(world).index(words.popleft())
            elif position.speaker != player:
                action = random.choice(position.legal)
            else:
                return
        node = node.after(action)
        yield action, node


def _rolled(node: Node, words: list[str], random: Random) -> int:
    """The action that gives the next of some words, which are then used up."""
    actions, odds = zip(*node.odds(), strict=True)
    for action in actions:
        outcome = list(node.outcome(action))
        if words[: len(outcome)] == outcome:
            del words[: len(outcome)]
            return int(action)
    return int(random.choices(actions, odds)[0])
