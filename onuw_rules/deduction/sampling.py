"""`sample`: playable games that fit all that one player knows."""

import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

from attrs import evolve

from onuw_rules.deduction.answers import Claims, question
from onuw_rules.deduction.budget import DEFAULT_BUDGET, Effort
from onuw_rules.deduction.findings import worlds
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.deduction.worlds import fresh_luck, played
from onuw_rules.engine.facts import Chose
from onuw_rules.engine.instructions.narrating import Instructed
from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.files.questions import TRUST_ALL, Question
from onuw_rules.game.arguments import amount, seeded, whole_number
from onuw_rules.game.game import Game, start
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.view import View, given_view
from onuw_rules.spelling import PASS
from onuw_rules.text import message

_STEPS_A_GAME = 30  # What one that is played by lot is taken to cost.
_QUICK_SHARE = 100  # The first, quick search has one part in so many of the budget.
_TRIES = 4  # Of each search, since a night that it draws may not fit the view's moment.


def sample(
    view: View,
    games: int = 1,
    claims: Claims | None = None,
    *,
    trust: str = TRUST_ALL,
    bluff: float | None = None,
    budget: int = DEFAULT_BUDGET,
    seed: int | str | None = None,
) -> list[Game]:
    """Draw games that fit all that a player knows. Returns a list of so many.

    Each is as likely as it is to be the real one. They stand at the view's moment, and nobody has
    voted whose vote the player cannot see. `claims`, `trust`, `bluff` and `budget` are as in
    `deduce`.
    """
    if given_view(view).outcome:
        raise RulesError("game-over", message("deduction.game-over"))
    games = max(0, whole_number(games, "games", below=sys.maxsize))
    budget = amount(budget, "budget")
    asked = question(view._seating, claims, trust=trust, bluff=bluff)
    candidates = _candidates(view, asked, games, budget, seeded(seed))
    fitting = (_voted(game, view) for game in candidates if _fits(game, view))
    found = list(islice(filter(None, fitting), games))
    if len(found) < games:
        raise RulesError("nothing-fits", message("deduction.nothing-found"))
    return found


def _voted(game: Game, view: View) -> Game | None:
    """The game after the votes and picks that the player knows of, if it has room for them."""
    for voter, target in view._votes:
        game = game.act(view.players[voter], PASS if target is None else view.players[target])
    if len(view._votes) < len(view.players):
        return game
    try:
        for seat, _, _, fact in view._answers:
            game = game.act(view.players[seat], view._seating.spelled(fact.words))
    except IllegalChoice:
        return None
    return game if game.view(view.player) == view else None


def _candidates(
    view: View, asked: Question, games: int, budget: int, random: Random
) -> Iterator[Game]:
    """Games that may fit the view, by the quick ways first.

    Those that do fit come with exactly the right odds, unless the last search goes over its budget.
    """

    def searched(steps: int, roughly: bool) -> Iterator[Game]:
        for _ in range(_TRIES):
            inquiry = Inquiry(asked, view, Effort.within(steps), random)
            found = worlds(inquiry, games, to_dawn=False, roughly=roughly)
            if not found:
                return
            for world in found:
                yield played(asked.seating, world, random, lambda game: _next_prompt(game, view))

    if not asked.claims:
        yield from searched(budget // _QUICK_SHARE, roughly=False)
        yield from (_played_by_lot(view, random) for _ in range(budget // _STEPS_A_GAME))
    yield from searched(budget, roughly=True)


def _played_by_lot(view: View, random: Random) -> Game:
    """Only the player's own card and choices, and what was announced, are as in the view."""
    seating = view._seating
    plan, cards = seating.plan, list(seating.plan.deck)
    fitting = [card for card in cards if plan.roles[card].dealt_as == view.dealt]
    own = random.choice(fitting) if len(set(fitting)) > 1 else fitting[0]
    cards.remove(own)
    random.shuffle(cards)
    cards.insert(view._seat, own)
    piles = [tuple(random.sample(pile, len(pile))) for pile in plan.traces.piles]
    luck = fresh_luck(plan, random)
    for _, fact in view._night:
        if isinstance(fact, Instructed):  # Every night that fits has these words.
            luck = luck.with_words(fact.source.id, fact.words)
    game = start(seating, plan.laid_out(cards, piles), luck)
    own_facts = (fact for occasion, fact in view._night if occasion.seat == view._seat)
    made = [seating.spelled(fact.words) for fact in own_facts if isinstance(fact, Chose)]
    while prompt := _next_prompt(game, view):
        choice = random.choice(prompt.options)
        if prompt.player == view.player:
            if not made or not prompt.accepts(made[0]):
                break  # The game has strayed from the view, and will be thrown away.
            choice = made.pop(0)
        game = game.act(prompt.player, choice)
    return game


def _next_prompt(game: Game, view: View) -> Prompt | None:
    """A prompt that was answered before the moment of the view."""
    if game.phase != "night":
        return None if view.phase == "night" else _used_power(game, view)
    if view.phase != "night":
        return game.prompts[0]
    others = [each for each in game.prompts if not view.prompt or each.id != view.prompt._own_id]
    is_at_the_prompt = not view.prompt or len(others) < len(game.prompts)
    if is_at_the_prompt and _has_caught_up(game, view):
        return None
    # The player's own come first.
    return min(others, key=lambda prompt: prompt.player != view.player, default=None)


def _used_power(game: Game, view: View) -> Prompt | None:
    """The prompt of a power by day that its player is known to have used or passed."""
    voters = {seat for seat, _ in view._votes}
    for prompt in game.prompts:
        if prompt.kind == "day":
            is_own = prompt._seat == view._seat
            is_over = not _has_caught_up(game, view) if is_own else prompt._seat in voters
            if is_over:
                return prompt
    return None


def _has_caught_up(game: Game, view: View) -> bool:
    """Whether the player has witnessed as much in the game as in the view."""
    return len(game.view(view.player)._night) >= len(view._night)


def _fits(game: Game, view: View) -> bool:
    """Whether the game, before any vote, looks to the player as the view does."""
    events, other = view.events[: len(view._night)], game.view(view.player)
    if view.phase != "night":
        has_the_same_power = _has_a_power(other) == _has_a_power(view)
        return other.events == events and other.phase == "day" and has_the_same_power
    if view.prompt:
        own_prompt = evolve(view.prompt, id=view.prompt._own_id)
        return other.events == events and other.prompt == own_prompt
    # A player who waits in the night cannot tell how far it has gone, so it may be further.
    return other.events[: len(events)] == events


def _has_a_power(view: View) -> bool:
    return bool(view.prompt and view.prompt.kind == "day")
