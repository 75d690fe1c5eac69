"""The frames for one player's eyes."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from onuw_rules import Prompt, RulesError, View
from onuw_rules.rooms.round import AFTER, BALLOT, DUSK, Round, offered
from onuw_rules.rooms.screens import lateness
from onuw_rules.rooms.screens.frame import Frame, frame
from onuw_rules.rooms.talk import Draft
from onuw_rules.text.catalogue import in_use

# Secret frames are all this long, so that even under TLS their size says nothing.
SECRET_BYTES = 8192
NARRATED_BYTES = 32768  # Announcements make for longer notes, and the deck says if there are any.
TRANSLATED_TIMES = 2  # Another language may need more bytes than English.
SEATS_PER_SIZE = 10  # A larger table has more names to tell.


def you(round_: Round | None, player: str) -> Frame:
    if round_ is None:
        return frame("you", {})
    view = round_.hosted.view(player)
    belief = view.belief
    secrets: dict[str, Any] = {
        "stage": round_.stage,
        "dealt": view.dealt,
        "wins": belief.wins,
        "belief": {"role": belief.role, "tokens": belief.tokens, "text": belief.text},
        "centre": view.centre,
        "tokens": view.tokens,
        "face-up": view.face_up,
        "notes": [*_notes(round_, view)],
    }
    if round_.stage == DUSK:
        secrets["ready"] = player in round_.done
    if task := round_.task(player):
        pointed = round_.tapped(player)
        secrets["prompt"] = {
            "id": task.id,
            "text": task.text,
            "pointed": pointed,
            "offered": offered(task, pointed),
            "whole": task.accepts(pointed),
        }
    if ballot := round_.ballot(player):
        secrets["ballot"] = _ballot(round_, ballot)
    return _padded("you", secrets, round_)


def story(round_: Round, player: str, draft: Draft) -> Frame:
    told: dict[str, Any] = {"answers": draft.answers}
    if prompt := draft.prompt:
        told["text"] = prompt.text
        told["offered"] = prompt.next_words(draft.words)
        told["word-names"] = {w: round_.game.word_name(w) for w in (*draft.words, *told["offered"])}
        told["whole"] = prompt.accepts(draft.words)
    if draft.claim:
        told["claim"] = draft.claim.text(round_.game.rules, speaker=player)
    return _padded("story", told, round_)


def refused(why: RulesError, round_: Round | None) -> Frame:
    return _padded("refused", {"kind": why.kind, "message": why.message}, round_)


def _notes(round_: Round, view: View) -> Iterator[dict[str, Any]]:
    late = round_.hosted.timed_out(view.player)
    for index, event in enumerate(view.events):
        note: dict[str, Any] = {"kind": event.kind, "player": event.player, "call": event.call}
        note["text"] = event.text
        if index in late:
            note |= {"text": lateness.told_to_its_player(round_.game, event), "timed-out": True}
        if event.kind in ("saw", "glimpsed", "revealed", "saw-token"):
            note["seen"] = event.data
        yield note


def _ballot(round_: Round, prompt: Prompt) -> dict[str, Any]:
    """`pointed` is the vote that has been cast, and `tapped` one that has yet to be."""
    ballot = {
        "id": BALLOT,
        "offered": prompt.next_words(),
        "pointed": round_.hosted.held.get(prompt.player, ()),
        "tapped": round_.hosted.tapped(prompt.player),
    }
    return {**ballot, "text": prompt.text} if round_.stage == AFTER else ballot


def _padded(type_: str, fields: Mapping[str, Any], round_: Round | None) -> Frame:
    """The frame, filled up with spaces to the next multiple of the secret size."""
    text = frame(type_, fields).text
    spaces = -len(text.encode()) % _secret_size(round_)
    return Frame(type_, text + " " * spaces)


def _secret_size(round_: Round | None) -> int:
    size = NARRATED_BYTES if round_ and round_.game.has_announcements else SECRET_BYTES
    if round_:
        size *= math.ceil(len(round_.game.players) / SEATS_PER_SIZE)
    return size * TRANSLATED_TIMES if in_use() else size
