"""A game tree with explicit chance: first the deal, card by card, and then each token drawn.

It drives the night's loop as play does, but leaves each draw open for chance to answer. Shuffling
whole piles at the root would multiply the tree by every order of tokens that are never drawn.
"""

from collections import Counter

from attrs import evolve, frozen

from onuw_rules import Game, IllegalChoice
from onuw_rules.adapters._position import Outlook, Position, action_words
from onuw_rules.engine.instruction import Lot
from onuw_rules.engine.night import Night, Runner, nightfall
from onuw_rules.game.game import game_at
from onuw_rules.text import message

__all__ = ["DECK", "Node", "chance_words"]

DECK = ""  # No pile has this name.


def chance_words(game: Game) -> list[str]:
    return sorted({*game.deck, *(token for tokens in game.piles.values() for token in tokens)})


@frozen
class Node:
    """Chance moves if there is a `bag` to draw from: the deck or a pile."""

    sample: Game  # Any deal. Only what is public is read from it.
    bag: str | None = DECK
    drawn: tuple[str, ...] = ()  # The cards, and then the tokens.
    actions: tuple[int, ...] = ()
    position: Position | None = None  # The latest that owes nothing to chance.
    night: Night | None = None  # The night, while it waits for a draw.

    @property
    def playing(self) -> Position:
        assert self.position and self.bag is None, "chance is to move"
        return self.position

    def outlook(self, seat: int) -> Outlook | None:
        return self.position.outlook(self.sample.players[seat]) if self.position else None

    def odds(self) -> list[tuple[int, float]]:
        if self.bag is None:
            return []
        if self.night:
            left = Counter(self._tokens(self.night))
        else:
            left = Counter(self.sample.deck) - Counter(self.drawn)
        words = enumerate(chance_words(self.sample))
        return [(index, left[word] / left.total()) for index, word in words if word in left]

    def after(self, action: int) -> "Node":
        if self.bag is None:
            return evolve(self, actions=(*self.actions, action))._after_word(action)
        if action not in (legal := [index for index, _ in self.odds()]):
            problem = message("adapters.illegal-draw", action=repr(action), legal=str(legal))
            raise IllegalChoice("illegal-action", problem, legal=legal)
        word, plan = chance_words(self.sample)[action], self.sample._seating.plan
        node = evolve(self, drawn=(*self.drawn, word))
        if self.night:
            runner, turn = self._runner(self.night), self.night.turns[0]
            assert turn.question
            runner.answer(turn, turn.question.moves[self._tokens(self.night).index(word)])
            return node._run(runner)
        if len(node.drawn) < len(plan.deck):
            return node
        return node._run(self._runner(nightfall(plan, plan.laid_out(node.drawn, ()))))

    def _after_word(self, action: int) -> "Node":
        game, (said, is_whole) = self.playing.game, self.playing.saying(action)
        if not is_whole or game.phase != "night":
            return evolve(self, position=self.playing.after(action))
        prompt, runner = game.prompts[0], self._runner(game._night)
        runner.answer(game._night.waiting(prompt._seat), prompt._moves[said])
        return self._run(runner)

    def _runner(self, night: Night) -> Runner:
        plan = self.sample._seating.plan
        return Runner(plan, night, plan.simultaneous)

    def _run(self, runner: Runner) -> "Node":
        turn = runner.run()
        if turn and isinstance(turn.question, Lot):
            return evolve(self, bag=turn.question.pile, night=runner.freeze())
        position = Position(game_at(self.sample._seating, runner))
        return evolve(self, bag=None, night=None, position=position)

    def _tokens(self, night: Night) -> tuple[str, ...]:
        """What is left of the pile that is being drawn from."""
        assert self.bag
        return night.table.traces.piles[self.sample._seating.plan.pile_index(self.bag)]

    def __str__(self) -> str:
        words = action_words(self.sample)
        return f"Drawn: {' '.join(self.drawn)}\nSaid: {' '.join(words[a] for a in self.actions)}"

    def __deepcopy__(self, memo: object) -> "Node":
        return self
