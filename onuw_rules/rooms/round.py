"""One game in a room: a `Host`, with the decoys, the table talk and the ways to end a day."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

from onuw_rules import Call, Claim, Game, Host, Prompt, RulesError, View
from onuw_rules.rooms.dream import Dream
from onuw_rules.rooms.settings import Settings
from onuw_rules.text import Message, message

DUSK, NIGHT, DAY, VOTE, TALLY, OVER = "dusk", "night", "day", "vote", "tally", "over"
AFTER = "after"  # Somebody has a choice to make after the count.
BALLOT = "ballot"  # In place of a prompt's id, for a tap that is to be a vote.
DUSK_SECONDS = 60
VOTE_SECONDS = 30

Choice = Sequence[str]
StandIn = Callable[[View], Choice | None]  # It answers for bots, and gives None for people.


class Moment(NamedTuple):
    """How far a round has come. It changes when the clock moves on, and never with a move."""

    stage: str
    call: Call | None
    turn: int


@frozen
class Round:
    hosted: Host
    part_of_day: str = DAY  # After the talk come the last call to vote, and then the bots' votes.
    done: frozenset[str] = frozenset()  # Who is ready at dusk, or has confirmed in this turn.
    dreamt: Mapping[str, Choice] = field(factory=dict)  # By player, the taps on a decoy.
    claims: Mapping[str, Claim] = field(factory=dict)
    bots_spoke: bool = False

    @staticmethod
    def begin(game: Game, settings: Settings, now: float) -> "Round":
        turn, day = settings.call, settings.discussion
        hosted = Host.begin(game, now, dusk=DUSK_SECONDS, turn=turn, day=day, after=VOTE_SECONDS)
        return Round(hosted)

    @property
    def game(self) -> Game:
        return self.hosted.game

    @property
    def stage(self) -> str:
        return self.part_of_day if self.hosted.stage == DAY else self.hosted.stage

    @property
    def ends(self) -> float | None:
        return None if self.stage == TALLY else self.hosted.ends

    @property
    def moment(self) -> Moment:
        return Moment(self.stage, self.hosted.call, self.hosted.turn)

    @property
    def voted(self) -> Collection[str]:
        return self.hosted.held if self.hosted.stage == DAY else self.game.players

    def task(self, player: str) -> Prompt | Dream | None:
        """What there is to tap and confirm. While anyone may have a prompt, the rest dream."""
        if call := self.hosted.call:
            told = message("rooms.resting" if player in self.done else "rooms.asleep")
            when = f"{call.index}.{self.hosted.turn}"
            return self.hosted.view(player).prompt or self._dream(player, when, told)
        if self.stage not in (DAY, VOTE) or not self.game.has_powers_by_day:
            return None
        if (prompt := self.hosted.view(player).prompt) and prompt.kind == "day":
            return prompt
        if player in self.done or player in self.voted:
            return None
        return self._dream(player, DAY, message("rooms.no-power"))

    def ballot(self, player: str) -> Prompt | None:
        """The vote, once any power by day has been used or passed, or a choice after the count."""
        prompt = self.hosted.view(player).prompt if self.stage in (DAY, VOTE, AFTER) else None
        return prompt if prompt and prompt.kind != "day" else None

    def tapped(self, player: str) -> Choice:
        return self.dreamt.get(player) or self.hosted.tapped(player)

    def ready(self, player: str) -> "Round":
        self.check_stage(DUSK)
        return evolve(self, done=self.done | {player})

    def tap(self, player: str, prompt_id: str, word: str) -> "Round":
        ballot = self.ballot(player) if prompt_id == BALLOT else None
        task = ballot or self._open_task(player, prompt_id)
        if isinstance(task, Prompt):
            return evolve(self, hosted=self.hosted.tap(player, word))
        words = task.after_tap(self.tapped(player), word)
        return evolve(self, dreamt={**self.dreamt, player: words})

    def confirm(self, player: str, prompt_id: str) -> "Round":
        task, words = self._open_task(player, prompt_id), self.tapped(player)
        if not task.accepts(words):
            raise RulesError("unfinished-choice", message("rooms.unfinished-choice"))
        hosted = self.hosted if isinstance(task, Dream) else self.hosted.answer(player, words)
        dreamt = {**self.dreamt, player: ()}
        return evolve(self, hosted=hosted, dreamt=dreamt, done=self.done | {player})

    def claim(self, player: str, claim: Claim) -> "Round":
        return evolve(self, claims={**self.claims, player: claim})

    def with_bots_claims(self, claims: Mapping[str, Claim]) -> "Round":
        return evolve(self, claims={**self.claims, **claims}, bots_spoke=True)

    def vote(self, player: str, word: str, now: float) -> "Round":
        self.check_stage(DAY, VOTE, AFTER)
        if self.stage != AFTER and not self.ballot(player):
            raise RulesError("wrong-stage", message("rooms.not-now"))
        hosted = self.hosted.answer(player, word)
        # Nobody else is asked after the count, so there is nothing to wait for.
        return evolve(self, hosted=hosted.advance(now) if self.stage == AFTER else hosted)

    def hurry(self, now: float) -> "Round":
        """End the talk, with a last call to vote."""
        self.check_stage(DAY)
        return evolve(self, hosted=self.hosted.with_timer(now, VOTE_SECONDS), part_of_day=VOTE)

    def waits_for_nobody(self, people: Collection[str]) -> bool:
        """Whether the stage may end early. The night never does."""
        if self.stage == DUSK:
            return self.done >= set(people)
        if self.stage == AFTER:
            return self.game.prompts[0].player not in people
        return self.stage in (DAY, VOTE) and set(self.voted) >= set(people)

    def advance(self, stand_in: StandIn, now: float) -> "Round":
        """The next stage, or turn. Bots answer only now, so that their speed tells nothing."""
        if self.stage in (DAY, VOTE):
            return evolve(self, part_of_day=TALLY)
        hosted = _stood_in_for(self.hosted, stand_in).advance(now)
        if hosted.stage == DAY:
            hosted = _stood_in_for(hosted, stand_in)
        return evolve(self, hosted=hosted, done=frozenset(), dreamt={})

    def finish(self, bot_votes: Mapping[str, Choice], now: float) -> "Round":
        """Count the votes. One that a person cast before they left their seat to a bot stands."""
        hosted = self.hosted
        for bot, vote in bot_votes.items():
            if bot not in hosted.held:
                hosted = hosted.answer(bot, vote)
        return evolve(self, hosted=hosted.advance(now))

    def resumed(self, now: float) -> "Round":
        """After a restart, nobody is timed out before their phone can find its way back."""
        length = self.hosted.length
        least = min(length, VOTE_SECONDS) if self.stage == DAY else length
        if self.ends is None or self.ends >= now + least:
            return self
        began = now + least - length  # The timer keeps its length, with `least` of it left.
        return evolve(self, hosted=self.hosted.with_timer(began, length))

    def to_dict(self) -> dict[str, Any]:
        return {
            "hosted": self.hosted.to_json(),
            "part-of-day": self.part_of_day,
            "done": sorted(self.done),
            "dreamt": self.dreamt,
            "claims": {player: claim.to_dict() for player, claim in self.claims.items()},
            "bots-spoke": self.bots_spoke,
        }

    @staticmethod
    def from_dict(saved: dict[str, Any]) -> "Round":
        return Round(
            hosted=Host.from_json(saved["hosted"]),
            part_of_day=saved["part-of-day"],
            done=frozenset(saved["done"]),
            dreamt={player: tuple(words) for player, words in saved["dreamt"].items()},
            claims={player: Claim.from_dict(claim) for player, claim in saved["claims"].items()},
            bots_spoke=saved["bots-spoke"],
        )

    def check_stage(self, *stages: str) -> None:
        if self.stage not in stages:
            raise RulesError("wrong-stage", message("rooms.not-now"))

    def _dream(self, player: str, when: str, told: Message) -> Dream:
        return Dream(f"dream.{when}.{self.game.players.index(player)}", self.game.words, told)

    def _open_task(self, player: str, prompt_id: str) -> Prompt | Dream:
        if (task := self.task(player)) and task.id == prompt_id:
            return task
        raise RulesError("stale-prompt", message("rooms.stale-prompt"))


def offered(task: Prompt | Dream, tapped: Choice) -> list[str]:
    """The words that can be taken back, added, or started afresh from."""
    return list(dict.fromkeys((*tapped, *task.next_words(tapped), *task.next_words())))


def _stood_in_for(hosted: Host, stand_in: StandIn) -> Host:
    """The host once the bots have made every choice but their votes."""
    for player in hosted.game.players:
        while (view := hosted.view(player)).prompt and player not in hosted.held:
            if view.prompt.kind == "vote" or (choice := stand_in(view)) is None:
                break
            hosted = hosted.answer(player, choice)
    return hosted
