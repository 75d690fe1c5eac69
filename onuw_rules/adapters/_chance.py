"""A game tree with explicit chance: first the deal, card by card, and then each draw and roll.

It drives the night's loop as play does, but leaves each draw open for chance to answer. Shuffling
whole piles at the root would multiply the tree by every order of tokens that are never drawn.
"""

from collections import Counter
from math import prod
from typing import NamedTuple

from attrs import evolve, frozen

from onuw_rules import Game, IllegalChoice
from onuw_rules.adapters._position import Outlook, Position, action_words
from onuw_rules.engine.chance import Chances
from onuw_rules.engine.daytime import runner_for
from onuw_rules.engine.instruction import Lot, walk
from onuw_rules.engine.instructions.lots import DrawnPoint
from onuw_rules.engine.night import Night, Runner, nightfall
from onuw_rules.engine.plan import Plan
from onuw_rules.game.game import game_at
from onuw_rules.game.luck import NO_LUCK, Drawer, Undrawn, drawer_of
from onuw_rules.text import message

__all__ = ["DECK", "Node", "Roll", "chance_words", "most_chance_outcomes"]

DECK = ""  # No pile has this name.


def chance_words(game: Game) -> list[str]:
    return sorted({*game.deck, *(token for tokens in game.piles.values() for token in tokens)})


def most_chance_outcomes(game: Game) -> int:
    """The cards and tokens have the first actions, and the outcomes of a roll those after them."""
    plan = game._seating.plan
    # The most outcomes that each roll can have: at the vote, of a false sight, and in a step.
    sizes = [plan.seats, len(plan.vote.labels)] if plan.vote.by_chance else []
    sizes += [len(plan.roles)] if plan.may_addle else []
    for each in walk(instruction for slot in plan.slots for instruction in slot.instructions):
        if isinstance(each, DrawnPoint):
            spans = ((plan.places(pick, 0) or 0).bit_count() for pick in each.picks)
            sizes.append(prod(spans))
        elif each.effects().by_chance:  # A label, or else a place and a role, or a team.
            sizes.append(len(each.effects().rolls) or len(plan.layout) * len(plan.roles))
    return len(chance_words(game)) + max(sizes, default=0)


class Roll(NamedTuple):
    """What chance has to give somebody, other than a card or a token."""

    drawer: Drawer
    chances: Chances


@frozen
class Node:
    """Chance moves if there is a `bag` to draw from: the deck, a pile, or a roll's outcomes."""

    sample: Game  # Any deal. Only what is public is read from it.
    bag: str | Roll | None = DECK
    drawn: tuple[str, ...] = ()  # The cards, and then all else.
    actions: tuple[int, ...] = ()
    position: Position | None = None  # The latest that owes nothing to chance.
    night: Night | None = None  # The night, while it waits for a draw.

    @property
    def playing(self) -> Position:
        assert self.position and self.bag is None, "chance is to move"
        return self.position

    @property
    def _plan(self) -> Plan:
        return self.sample._seating.plan

    def outlook(self, seat: int) -> Outlook | None:
        return self.position.outlook(self.sample.players[seat]) if self.position else None

    def odds(self) -> list[tuple[int, float]]:
        """Each action that chance may take, and how likely it is."""
        if self.bag is None:
            return []
        if isinstance(self.bag, Roll):
            chances, first = self.bag.chances, len(chance_words(self.sample))
            possible = (index for index, weight in enumerate(chances.weights) if weight)
            return [(first + index, chances.odds(index)) for index in possible]
        if self.night:
            left = Counter(self._pile(self.night))
        else:
            left = Counter(self.sample.deck) - Counter(self.drawn)
        words = enumerate(chance_words(self.sample))
        return [(index, left[word] / left.total()) for index, word in words if word in left]

    def outcome(self, action: int) -> tuple[str, ...]:
        """The words for one of chance's actions."""
        words = chance_words(self.sample)
        if action < len(words):
            return (words[action],)
        outcomes = self.bag.chances.outcomes if isinstance(self.bag, Roll) else ()
        index = action - len(words)
        if index >= len(outcomes):  # OpenSpiel may ask about any action, at any node.
            return (str(action),)
        return self.sample._seating.spelled(outcomes[index])

    def after(self, action: int) -> "Node":
        if self.bag is None:
            return evolve(self, actions=(*self.actions, action))._after_word(self.playing)
        if action not in (legal := [index for index, _ in self.odds()]):
            problem = message("adapters.illegal-draw", action=repr(action), legal=str(legal))
            raise IllegalChoice("illegal-action", problem, legal=legal)
        words = self.outcome(action)
        return evolve(self, drawn=(*self.drawn, *words))._after_chance(words)

    def _after_chance(self, words: tuple[str, ...]) -> "Node":
        plan = self._plan
        if self.night:  # A draw or a roll in the night.
            runner, turn = runner_for(plan, self.night), self.night.turns[0]
            lot = turn.question
            assert isinstance(lot, Lot)
            spelled = [*map(self.sample._seating.spelled, lot.chances.outcomes)]
            runner.answer(turn, lot.moves[spelled.index(words)])
            return self._run(runner)
        if isinstance(self.bag, Roll):  # One after it. The last word is said again, with it fixed.
            assert self.position
            game = self.position.game
            fixed = evolve(game, luck=game._luck.with_more(self.bag.drawer, words))
            return self._after_word(evolve(self.position, game=fixed))
        if len(self.drawn) < len(plan.deck):  # The deal goes on.
            return self
        return self._run(runner_for(plan, nightfall(plan, plan.laid_out(self.drawn, ()))))

    def _after_word(self, position: Position) -> "Node":
        game, action = position.game, self.actions[-1]
        said, is_whole = position.saying(action)
        if is_whole and game.phase == "night":
            prompt, runner = game.prompts[0], runner_for(self._plan, game._night)
            runner.answer(game._night.waiting(prompt._seat), prompt._moves[said])
            return self._run(runner)
        try:
            return evolve(self, bag=None, position=position.after(action))
        except Undrawn as undrawn:
            return evolve(self, bag=Roll(undrawn.drawer, undrawn.chances), position=position)

    def _run(self, runner: Runner) -> "Node":
        turn = runner.run()
        if turn and isinstance(lot := turn.question, Lot):
            bag = lot.pile or Roll(drawer_of(turn.occasion), lot.chances)
            return evolve(self, bag=bag, night=runner.freeze())
        position = Position(game_at(self.sample._seating, runner, NO_LUCK))
        return evolve(self, bag=None, night=None, position=position)

    def _pile(self, night: Night) -> tuple[str, ...]:
        """What is left of the pile that is being drawn from."""
        assert isinstance(self.bag, str)
        return night.table.traces.piles[self._plan.pile_index(self.bag)]

    def __str__(self) -> str:
        words = action_words(self.sample)
        return f"Drawn: {' '.join(self.drawn)}\nSaid: {' '.join(words[a] for a in self.actions)}"

    def __deepcopy__(self, memo: object) -> "Node":
        return self
