"""A game tree with explicit chance: first the deal, card by card, and then each token drawn.

The engine settles all chance when a game is made. So when a draw reaches a part of a pile that
chance has not chosen yet, chance chooses, and the game is replayed with the pile so stacked.
Shuffling whole piles at the root would multiply the tree by every order of tokens never drawn.
"""

from collections import Counter
from functools import reduce

from attrs import evolve, frozen

from onuw_rules import Game, IllegalChoice
from onuw_rules.adapters._position import Outlook, Position, action_words

__all__ = ["DECK", "Node", "chance_words"]

DECK = ""  # No pile has this name.


def chance_words(game: Game) -> list[str]:
    return sorted({word for bag in _bags(game).values() for word in bag})


def _bags(game: Game) -> dict[str, tuple[str, ...]]:
    return {DECK: game.deck, **game.piles}


@frozen
class Node:
    """Chance moves if there is a `bag` to draw from: the deck or a pile."""

    sample: Game  # Any deal. Only what is public is read from it.
    bag: str | None = DECK
    drawn: tuple[tuple[str, str], ...] = ()  # Each bag drawn from, with what came out.
    actions: tuple[int, ...] = ()
    position: Position | None = None  # The latest that owes nothing to chance.

    @property
    def playing(self) -> Position:
        assert self.position and self.bag is None, "chance is to move"
        return self.position

    def outlook(self, seat: int) -> Outlook | None:
        return self.position.outlook(self.sample.players[seat]) if self.position else None

    def odds(self) -> list[tuple[int, float]]:
        if self.bag is None:
            return []
        left = Counter(_bags(self.sample)[self.bag]) - Counter(self._top(self.bag))
        words = enumerate(chance_words(self.sample))
        return [(index, left[word] / left.total()) for index, word in words if word in left]

    def after(self, action: int) -> "Node":
        if self.bag is None:
            position = self.playing.after(action)
            return evolve(self, actions=(*self.actions, action))._reaching(position)
        if action not in (legal := [index for index, _ in self.odds()]):
            message = f"Chance cannot draw {action!r} now. It can draw {legal}."
            raise IllegalChoice("illegal-action", message, legal=legal)
        node = evolve(self, drawn=(*self.drawn, (self.bag, chance_words(self.sample)[action])))
        dealt = len(node._top(DECK)) == len(self.sample.deck)
        return node._reaching(node._replayed()) if dealt else node

    def _top(self, bag: str) -> list[str]:
        return [word for source, word in self.drawn if source == bag]

    def _replayed(self) -> Position:
        sample, cards = self.sample, self._top(DECK)
        deal = dict(zip(sample.players, cards, strict=False))
        piles = {pile: self._top(pile) for pile in sample.piles}
        game = Game.arrange(deal, cards[len(deal) :], sample.rules, piles=piles)
        return reduce(Position.after, self.actions, Position(game))

    def _reaching(self, position: Position) -> "Node":
        for pile, tokens in self.sample.piles.items():
            # Two piles may share a token. Then both are settled, which changes no odds.
            draws = sum(
                event.kind == "drew" and event.data["token"] in tokens
                for event in position.game.events
            )
            if len(self._top(pile)) < min(draws, len(tokens)):
                return evolve(self, bag=pile)
        return evolve(self, bag=None, position=position)

    def __str__(self) -> str:
        words = action_words(self.sample)
        drawn, said = (word for _, word in self.drawn), (words[each] for each in self.actions)
        return f"Drawn: {' '.join(drawn)}\nSaid: {' '.join(said)}"

    def __deepcopy__(self, memo: object) -> "Node":
        return self
