"""`Host`: a game at a table's pace. A front-end passes it the time and the taps."""

import math
import secrets
from collections.abc import Sequence
from typing import Any

from attrs import evolve, frozen

from onuw_rules.errors import IllegalChoice
from onuw_rules.game.arguments import instance, seconds, wrong_shape
from onuw_rules.game.calls import Call
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import HOSTED, Prompt
from onuw_rules.game.refusals import not_asked, refusal, why_not_next
from onuw_rules.game.view import PublicView, View
from onuw_rules.hosting import pacing, state
from onuw_rules.hosting.notes import late_answers, new_among, notes
from onuw_rules.hosting.state import Pace, State
from onuw_rules.text import message
from onuw_rules.text.quoting import as_text
from onuw_rules.types import Note, Stage


@frozen(repr=False)
class Host:
    """One immutable moment of a hosted game. It keeps the game to its public schedule.

    Get one from `Host.begin` or `Host.from_json`. It reads no clock: times are seconds, on any that
    you like.
    """

    _state: State

    @staticmethod
    def begin(
        game: Game,
        now: float,
        *,
        dusk: float = 0,
        turn: float = 20,
        day: float = 300,
        after: float = 30,
    ) -> "Host":
        """Start to host a game. Returns the host at dusk or, with none, at the first call.

        `dusk` is the time to look at one's card, `turn` that for each step of each turn of a call,
        `day` that for the day, and `after` that for each choice after the count.
        """
        game, now = instance(game, Game, "game", message("game.a-game")), seconds(now, "now")
        given = {"dusk": dusk, "turn": turn, "day": day, "after": after}
        pace = Pace(**{name: seconds(value, name, least=0) for name, value in given.items()})
        at_dusk = State(
            id=secrets.token_hex(6),
            pace=pace,
            game=game,
            opening=game,
            stage="dusk",
            ends=now + pace.dusk,
            length=pace.dusk,
        )
        return Host(at_dusk).tick(now)

    @property
    def game(self) -> Game:
        """The game, secrets and all. It may be further on than the table."""
        return self._state.game

    @property
    def stage(self) -> Stage:
        """One of "dusk", "night", "day", "after" and "over". Anyone may know it."""
        return self._state.stage

    @property
    def call(self) -> Call | None:
        """The call that the night has come to. None at any other stage."""
        return self.game.calls[self._state.call] if self.stage == "night" else None

    @property
    def turn(self) -> int:
        """Which of the call's turns it is, from 0."""
        return self._state.turn

    @property
    def ends(self) -> float | None:
        """When this turn or stage is up. None once the game is over."""
        return self._state.ends

    @property
    def length(self) -> float:
        """How long this turn or stage was given. A role may shorten the day."""
        return self._state.length

    @property
    def held(self) -> dict[str, tuple[str, ...]]:
        """By player, the vote, or the choice after the count, that they can still change."""
        return dict(self._state.held)

    def view(self, player: str) -> View:
        """Look at the table as one player. Returns all that they may be shown now.

        The id of its prompt differs from that of any prompt of any other hosted game.
        """
        view = pacing.view(self._state, player)
        if not view.prompt:
            return view
        id_ = f"{view.prompt.id}{HOSTED}{self._state.id}"
        return evolve(view, prompt=evolve(view.prompt, id=id_))

    def public(self) -> PublicView:
        """Look at the table as a spectator. Returns all that anyone may be shown now."""
        return pacing.public(self._state)

    def news(self, since: "Host | None" = None) -> tuple[Note, ...]:
        """Find what to send. Returns the notes that are new since an earlier moment, or all.

        A note goes `to` one player or, if that is None, to everyone.
        """
        if since is not None and not (isinstance(since, Host) and since._id == self._id):
            raise wrong_shape("since", message("game.a-host"), since)
        if since is self:
            return ()
        return tuple(new_among(self._notes(), since._notes() if since else ()))

    def answer(
        self, player: str, choice: str | Sequence[str], prompt_id: str | None = None
    ) -> "Host":
        """Take a player's whole choice. Returns the host after it.

        The use of a power is final. A vote, or a choice after the count, is `held`, and may be
        changed until the time is up.
        """
        prompt = self._open(player, prompt_id)
        if prompt.kind in ("night", "day"):
            return self._but(game=self.game.act(prompt.player, choice))
        move = prompt._match(choice)
        if move is None:
            raise refusal(prompt, choice)
        words = prompt._seating.spelled(move.chose.words)
        return self._but(held={**self._state.held, prompt.player: words})

    def tap(self, player: str, word: str, prompt_id: str | None = None) -> "Host":
        """Add a word to what a player has `tapped`, take it back, or start afresh from it.

        Returns the host after it. Any other word raises an `IllegalChoice` that says why. If the
        time runs out on a whole choice, that is their answer.
        """
        prompt, words = self._open(player, prompt_id), self.tapped(player)
        word = prompt._seating.canonical(as_text(word))
        if word in prompt.next_words(words):
            words = (*words, word)
        elif word in words:
            words = words[: words.index(word)]
        elif word in prompt.next_words():
            words = (word,)
        else:
            why = why_not_next(prompt, words, word)
            raise IllegalChoice("not-offered", why, player=prompt.player)
        return self._but(pointed={**self._state.pointed, prompt._own_id: words})

    def tapped(self, player: str) -> tuple[str, ...]:
        """Look up a player's taps. Returns the words so far for their open prompt."""
        prompt = self.view(player).prompt
        return self._state.pointed.get(prompt._own_id, ()) if prompt else ()

    def timed_out(self, player: str) -> tuple[int, ...]:
        """Find the answers that time-outs gave. Returns their indices in the player's `events`."""
        return tuple(late_answers(self._state, self.view(player)))

    def tick(self, now: float) -> "Host":
        """Pass the time. Returns this host or, if the time is up, what `advance` does.

        It never skips a turn or a stage.
        """
        is_up = seconds(now, "now") >= (math.inf if self.ends is None else self.ends)
        return self.advance(now) if is_up else self

    def advance(self, now: float) -> "Host":
        """End this turn or stage now, as when all have voted. Returns the host at the next one.

        A whole choice that was held or tapped stands. Anyone else who was asked times out, and gets
        the prompt's `default`. To end a turn of the night early gives secrets away.
        """
        now = seconds(now, "now")
        return self if self.stage == "over" else Host(pacing.advanced(self._state, now))

    def with_timer(self, now: float, length: float) -> "Host":
        """Set the timer afresh, as after a restart. Returns the host with so long from now."""
        ends = seconds(now, "now") + seconds(length, "length", least=0)
        return self if self.stage == "over" else self._but(ends=ends, length=length)

    def to_json(self) -> str:
        """Save the host, with its game. Returns JSON text that holds every secret."""
        return state.write(self._state)

    @staticmethod
    def from_json(text: str | bytes) -> "Host":
        """Open what `to_json` gave, in this release or an earlier one. Returns that host."""
        return Host(state.read(text))

    @property
    def _id(self) -> str:
        return self._state.id

    def _but(self, **changes: Any) -> "Host":
        return Host(evolve(self._state, **changes))

    def _open(self, player: str, prompt_id: str | None) -> Prompt:
        seating = self.game._seating
        prompt = self.view(player).prompt if seating.find_seat(player) is not None else None
        if prompt_id is not None and not (prompt and prompt.id == prompt_id):
            raise IllegalChoice("stale-prompt", message("hosting.too-late"), player=as_text(player))
        if prompt is None:
            raise not_asked(seating, player)
        return prompt

    def _notes(self) -> list[Note]:
        return notes(self._state, self.public(), [*map(self.view, self.game.players)])

    def __hash__(self) -> int:
        return hash((self._id, self.game))

    def __repr__(self) -> str:
        return f"<Host of {len(self.game.players)} players, {self.stage}>"
