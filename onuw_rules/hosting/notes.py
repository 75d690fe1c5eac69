"""All that a host has had to tell so far. What it has to send is what is new among these."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from operator import itemgetter
from typing import cast

from onuw_rules.engine.facts import Chose
from onuw_rules.engine.witnessing import worth_telling
from onuw_rules.game.event_kinds import AnyEvent
from onuw_rules.game.events import night_event
from onuw_rules.game.prompts import after_id, night_id, vote_id
from onuw_rules.game.seating import Seating
from onuw_rules.game.view import PublicView, View
from onuw_rules.hosting.state import DUSK, State
from onuw_rules.spelling import PASS
from onuw_rules.text import message, say
from onuw_rules.types import Note

Timed = tuple[int, Note]  # With the call that it belongs to.


def notes(state: State, public: PublicView, views: Sequence[View]) -> list[Note]:
    timed = [*_stage(state), *_public_night(public)]
    for view in views:
        timed += _private_night(state, public, view)
    told = [note for _, note in sorted(timed, key=itemgetter(0))]
    told += _day(state, public)
    if state.stage == "after":
        told.append(_note(None, "after", {}, say(message("hosting.after"))))
    if outcome := public.outcome:
        told.append(_note(None, "over", outcome.to_dict(), outcome.text))
    return told + [note for view in views for note in _waiting(state, view)]


def new_among(now: Sequence[Note], before: Sequence[Note]) -> Iterator[Note]:
    """They are counted, since the same note may have to be sent twice."""
    sent = Counter(map(json.dumps, before))
    for note in now:
        key = json.dumps(note)
        sent[key] -= 1
        if sent[key] < 0:
            yield note


def late_answers(state: State, view: View) -> Iterator[int]:
    """The indices in a view's events of its player's choices and vote that time-outs made."""
    seat, answered = view._seat, count()
    for index, (occasion, fact) in enumerate(view._night):
        is_an_answer = isinstance(fact, Chose) and occasion.seat == seat
        if is_an_answer and night_id(seat, next(answered)) in state.timed_out:
            yield index
    for index, (event, is_late) in enumerate(_day_events(state, view), len(view._night)):
        if is_late and event.player == view.player:
            yield index


def _day_events(state: State, view: View | PublicView) -> Iterator[tuple[AnyEvent, bool]]:
    """The votes and what followed them, each with whether it was the answer of a time-out."""
    answered = count()  # Choices after the count are numbered across the whole table.
    for event in view._day():
        seat = view._seating.seat(event.player)
        if event.kind == "voted":
            yield event, vote_id(seat) in state.timed_out
        elif event.kind == "chose":
            yield event, after_id(seat, next(answered)) in state.timed_out
        else:
            yield event, False


def _note(to: str | None, kind: str, data: object, text: str) -> Note:
    return cast(Note, {"to": to, "kind": kind, "data": data, "text": text})


def _event(to: str | None, event: AnyEvent) -> Note:
    return _note(to, "event", event.to_dict(), event.text)


def _stage(state: State) -> Iterator[Timed]:
    calls = state.game.calls
    if state.stage == "dusk":
        yield DUSK, _note(None, "dusk", {}, say(message("hosting.dusk")))
    elif state.stage == "night":
        call = calls[state.call]
        text = say(message("hosting.call", called=call.text))
        yield call.index, _note(None, "call", call.to_dict(), text)
    elif state.stage == "day":
        yield len(calls), _note(None, "day", {}, say(message("hosting.day")))


def _public_night(public: PublicView) -> Iterator[Timed]:
    for entry in public._night:
        yield entry.occasion.call, _event(None, night_event(public._seating, entry, None))


def _private_night(state: State, public: PublicView, view: View) -> Iterator[Timed]:
    seating, player, late = view._seating, view.player, set(late_answers(state, view))
    yield DUSK, _note(player, "dealt", {"role": view.dealt}, view._introduction)
    told_to_all = {(occasion.call, fact) for occasion, fact in public._night}
    worth_it = set(map(id, worth_telling(view._night)))  # Of two equal entries, only one may be.
    for index, entry in enumerate(view._night):
        call, event = entry.occasion.call, night_event(seating, entry, view._seat)
        if index in late:
            yield call, _timed_out(player, seating, player, event.data["choice"])
        elif id(entry) in worth_it and (call, entry.fact) not in told_to_all:
            yield call, _event(player, event)


def _day(state: State, public: PublicView) -> Iterator[Note]:
    for event, is_late in _day_events(state, public):
        if is_late and event.player and event.kind == "voted":
            yield _timed_out(None, public._seating, event.player, [event.data["for"] or PASS])
        elif is_late and event.player and event.kind == "chose":
            yield _timed_out(None, public._seating, event.player, event.data["choice"])
        else:
            yield _event(None, event)


def _timed_out(to: str | None, seating: Seating, player: str, choice: list[str]) -> Note:
    late = "hosting.timed-out" if to else "hosting.timed-out-in-public"
    text = say(message(late, player=seating.names[player], choice=seating.spoken(choice)))
    return _note(to, "timed-out", {"player": player, "choice": choice}, text)


def _waiting(state: State, view: View) -> Iterator[Note]:
    if prompt := view.prompt:
        yield _note(view.player, "prompt", prompt.to_dict(), prompt.text)
    if held := state.held.get(view.player):
        text = say(message("hosting.held", choice=view._seating.spoken(held)))
        yield _note(view.player, "held", {"choice": list(held)}, text)
