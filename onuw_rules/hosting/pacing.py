"""The engine runs ahead to the next choice. This holds it to the public schedule."""

from attrs import evolve

from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.view import PublicView, View
from onuw_rules.hosting.state import State
from onuw_rules.types import Stage

_SHORTEST_DAY = 1  # Second.


def view(state: State, player: str) -> View:
    if not is_dark(state):
        return state.game.view(player)
    # A sleeper's view stands still for the whole turn, or it would tell when others answer.
    asleep = state.opening.view(player, state.call)
    return state.game.view(player, state.call) if asleep.prompt else asleep


def public(state: State) -> PublicView:
    return state.opening.public(state.call) if is_dark(state) else state.game.public()


def is_dark(state: State) -> bool:
    return state.stage in ("dusk", "night")


def advanced(state: State, now: float) -> State:
    """The next turn, or the next stage."""
    return _night_advanced(state, now) if is_dark(state) else _day_advanced(state, now)


def _night_advanced(state: State, now: float) -> State:
    calls = state.game.calls
    comes_again = state.stage == "night" and state.turn + 1 < calls[state.call].turns
    while late := _late_prompt(state, comes_again):
        state = _settled(state, late)
    if comes_again:
        state = evolve(state, turn=state.turn + 1)
    else:
        state = evolve(state, call=state.call + 1, turn=0)
    if state.call == len(calls):
        return _by_day(state, now)
    return _begun(state, "night", now, state.pace.turn * calls[state.call].steps)


def _late_prompt(state: State, call_comes_again: bool) -> Prompt | None:
    """If the call comes again, a player who was not asked in this turn has theirs to come."""
    for prompt in state.game.prompts:
        is_called = prompt.call is not None and prompt.call <= state.call
        if is_called and (not call_comes_again or view(state, prompt.player).prompt):
            return prompt
    return None


def _day_advanced(state: State, now: float) -> State:
    while unused := next((prompt for prompt in state.game.prompts if prompt.kind == "day"), None):
        state = _settled(state, unused)
    for prompt in state.game.prompts:  # Every vote, or one choice after the count.
        state = _settled(state, prompt)
    return _by_day(state, now)


def _settled(state: State, prompt: Prompt) -> State:
    """Answer a prompt with what its player has held or tapped, or else as a time-out."""
    words = state.held.get(prompt.player) or state.pointed.get(prompt.id, ())
    if not prompt.accepts(words):
        words = prompt.default
        state = evolve(state, timed_out=(*state.timed_out, prompt.id))
    return evolve(state, game=state.game.act(prompt.player, words))


def _by_day(state: State, now: float) -> State:
    game = state.game
    if game.outcome:
        return evolve(_begun(state, "over", now, 0), ends=None)
    if game.prompts[0].kind == "after":
        return _begun(state, "after", now, state.pace.after)
    return _begun(state, "day", now, _day_length(game, state.pace.day))


def _begun(state: State, stage: Stage, now: float, length: float) -> State:
    timed = evolve(state, stage=stage, ends=now + length, length=length)
    return evolve(timed, opening=state.game, pointed={}, held={})


def _day_length(game: Game, seconds: float) -> float:
    """What is left of the day, if everyone has heard that it is shorter."""
    for event in game.public().events:
        if event.kind == "timed":
            share = seconds * event.data.get("percent", 100) // 100
            seconds = max(min(share, event.data.get("seconds", seconds)), _SHORTEST_DAY)
    return seconds
