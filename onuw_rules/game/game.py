"""`Game`: one immutable moment of a game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import Any

from attrs import frozen

from onuw_rules.engine.dusk import dusk_of
from onuw_rules.engine.menu import Move
from onuw_rules.engine.night import Night, answer
from onuw_rules.engine.table import Traces, members
from onuw_rules.engine.vote import Votes
from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.game import dealing, records, saves
from onuw_rules.game.arguments import whole_number
from onuw_rules.game.calls import Call, calls_of
from onuw_rules.game.events import Event, night_events, vote_events
from onuw_rules.game.outcome import Outcome, outcome_of
from onuw_rules.game.prompts import Prompt, night_prompt, vote_prompts
from onuw_rules.game.refusals import refusal
from onuw_rules.game.rules import RoleInfo, Rules, role_info
from onuw_rules.game.seating import Piles, Seating, with_wakers_only
from onuw_rules.game.view import View
from onuw_rules.language.model import Role
from onuw_rules.spelling import unknown


@frozen(eq=False, repr=False)
class Game:
    """A game, secrets and all. Keep it on the host, and send each player their `view`.

    `prompts` are the choices being waited for. `outcome` is None until the last vote.
    """

    prompts: tuple[Prompt, ...]
    outcome: Outcome | None
    _seating: Seating
    _night: Night
    _votes: Votes

    @staticmethod
    def deal(
        players: Sequence[str],
        deck: Sequence[str] | str | None = None,
        seed: int | str | None = None,
        rules: Rules | None = None,
        *,
        piles: Piles | None = None,
    ) -> "Game":
        """Shuffle and deal. `deck` is the cards, or the name of a suggested deck.

        `piles` replaces the tokens that are shuffled into a pile.
        """
        return start(*dealing.deal(players, deck, seed, rules, piles))

    @staticmethod
    def arrange(
        deal: Mapping[str, str],
        centre: Sequence[str] = (),
        rules: Rules | None = None,
        *,
        piles: Piles | None = None,
    ) -> "Game":
        """Start from a known deal, in seat order. `piles` gives the top of each pile."""
        return start(*dealing.arrange(deal, centre, rules, piles))

    def act(self, player: str, choice: str | Sequence[str], prompt_id: str | None = None) -> "Game":
        """The game after a player's choice. With `prompt_id`, only that prompt is answered.

        A choice is a list of words, or one string of them.
        """
        prompts, seating, night = self.prompts, self._seating, self._night
        index = 0 if prompts and prompts[0].player == player else self._index(player)
        prompt = prompts[index]
        if prompt_id is not None and prompt_id != prompt.id:
            message = f"That prompt is no longer open for {prompt.player}."
            raise IllegalChoice("stale-prompt", message, player=prompt.player)
        try:
            move: Move | None = prompt._moves[choice]
        except (KeyError, TypeError):
            move = prompt._match(choice)
        if move is None:
            raise refusal(prompt, choice)
        if night.turns:
            return _at(seating, answer(seating.plan, night, prompt._seat, move))
        votes = list(self._votes)
        votes[prompt._seat] = move.places[0] if move.places else None
        if rest := prompts[:index] + prompts[index + 1 :] if index else prompts[1:]:
            return Game(rest, None, seating, night, tuple(votes))
        cast = tuple(votes)
        return Game((), outcome_of(seating, night.table, cast), seating, night, cast)

    @property
    def rules(self) -> Rules:
        return self._seating.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._seating.players

    @property
    def deck(self) -> tuple[str, ...]:
        """The cards that were shuffled, in alphabetical order."""
        return tuple(role.id for role in self._seating.plan.deck)

    @property
    def roles(self) -> dict[str, RoleInfo]:
        """The roles on the table, by id, told without what cannot happen with this deck."""
        plan = self._seating.plan
        return {role.id: role_info(plan.book, role, plan.roles) for role in plan.roles}

    @property
    def piles(self) -> dict[str, tuple[str, ...]]:
        """The tokens that were shuffled into each pile in play, in alphabetical order."""
        piles = self._seating.plan.piles.items()
        return {pile: tuple(sorted(token.id for token in tokens)) for pile, tokens in piles}

    @property
    def words(self) -> tuple[str, ...]:
        """Every word that a choice may hold with this deck: the places, then the labels."""
        return (*self._seating.places, *sorted(self._seating.labels))

    @property
    def calls(self) -> tuple[Call, ...]:
        """The night's public schedule. It depends on the rules and the deck alone."""
        return calls_of(self._seating.plan)

    @property
    def phase(self) -> str:
        """One of "night", "day" and "over"."""
        return "night" if self._night.turns else "day" if self.prompts else "over"

    @property
    def dealt(self) -> dict[str, str]:
        """The card that began the night at each place."""
        cards = (role.id for role in self._night.table.dealt)
        return dict(zip(self._seating.places, cards, strict=True))

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, in wake order."""
        seating, night = self._seating, self._night
        facts = sorted(night.log, key=attrgetter("slot", "seat"))
        told = night_events(seating, night.table.dealt, facts, None)
        return (*told, *vote_events(seating, self._votes, self._voters(), None))

    def view(self, player: str, call: int | None = None) -> View:
        """All that the player may know now, and nothing else.

        The engine runs ahead to the next choice. With `call`, the view is held back to that one
        of `calls`, so that when a player learns something does not depend on the deal.
        """
        seating, night = self._seating, self._night
        seat = seating.seat(player)
        name = seating.players[seat]
        dawn = seating.plan.calls
        latest = dawn if call is None else whole_number(call, "call")
        held_back = latest < dawn
        facts = [f for f in night.log if f.witnesses >> seat & 1 and f.call <= latest]
        facts.sort(key=attrgetter("call", "slot"))
        events = [*night_events(seating, night.table.dealt, facts, seat)]
        if not held_back:
            known = [voter for voter in self._voters() if voter == seat or self.outcome]
            events += vote_events(seating, self._votes, known, seat)
        own = (p for p in self.prompts if p.player == name)
        prompt = next((p for p in own if (dawn if p.call is None else p.call) <= latest), None)
        phase, outcome = ("night", None) if held_back else (self.phase, self.outcome)
        dealt = night.table.dealt[seat].id
        return View(
            name, self.players, self.deck, phase, dealt, prompt, (*events,), outcome, seating
        )

    def report(self) -> dict[str, Any]:
        """The referee's report, as `onuw resolve --json` prints it."""
        return records.report(self._seating, self._night, self.outcome)

    def story(self) -> str:
        """The game told for people: the night, where the cards finished, and the vote."""
        from onuw_rules.game.story import story

        return story(self._seating, self._night, self.outcome)

    def to_svg(self) -> str:
        """A picture of the night, with a line for each card."""
        from onuw_rules.game.picture import picture

        return picture(self)

    def to_yaml(self) -> str:
        """The game as a file that `onuw resolve` reads, once the night is over."""
        if self._night.turns:
            message = "A game file holds a whole night. Finish the night, or use to_json."
            raise RulesError("night-not-over", message)
        return records.game_file(self._seating, self._night, self.outcome)

    def to_json(self) -> str:
        """A save, which carries its house files. It holds every secret."""
        return saves.write(self.rules, self._record())

    @staticmethod
    def from_json(text: str | bytes) -> "Game":
        rules, record = saves.read(text)
        with saves.replaying():
            game = replay(rules, record)
        return _migrated(game) if record.wakers_only else game

    def _index(self, player: str) -> int:
        seat = self._seating.find_seat(player)
        if seat is None:
            fault = unknown("player", player, self.players)
            raise IllegalChoice(fault.kind, fault.message, **fault.data)
        for index, prompt in enumerate(self.prompts):
            if prompt._seat == seat:
                return index
        name = self.players[seat]
        raise IllegalChoice("no-prompt", f"{name} has nothing to choose now.", player=name)

    def _voters(self) -> tuple[int, ...]:
        waiting = sum(1 << prompt._seat for prompt in self.prompts)
        return () if self._night.turns else members(self._seating.plan.everyone ^ waiting)

    def _record(self) -> records.Record:
        return records.record(self._seating, self._night, self._votes, self._voters())

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self.outcome else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self.rules == other.rules and self._record() == other._record()

    def __hash__(self) -> int:
        return hash((self.rules, self._record()))

    def __repr__(self) -> str:
        return f"<Game of {len(self.players)} players, {self.phase}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return replay, (self.rules, self._record())

    def __deepcopy__(self, memo: object) -> "Game":
        return self


def start(seating: Seating, dealt: tuple[Role, ...], traces: Traces) -> Game:
    return _at(seating, dusk_of(seating.plan).begin(dealt, traces))


def replay(rules: Rules, record: records.Record) -> Game:
    deal = dict(zip(record.players, record.cards, strict=False))
    centre = record.cards[len(record.players) :]
    seating, dealt, traces = dealing.arrange(deal, centre, rules, dict(record.piles), whole=True)
    game = start(with_wakers_only(seating) if record.wakers_only else seating, dealt, traces)
    left = {player: list(each) for player, each in zip(record.players, record.choices, strict=True)}
    while waiting := [player for player, choices in left.items() if choices]:
        player = next((p.player for p in game.prompts if left[p.player]), waiting[0])
        game = game.act(player, left[player].pop(0))
    return game


def _migrated(game: Game) -> Game:
    """A game of format 1 under today's rule, unless that would change what has happened in it."""
    with suppress(RulesError):
        migrated = replay(game.rules, game._record()._replace(wakers_only=False))
        if migrated._night.log == game._night.log:
            return migrated
    return game


def _at(seating: Seating, night: Night) -> Game:
    if not night.turns:
        prompts = seating.vote_prompts or vote_prompts(seating)
        return Game(prompts, None, seating, night, (None,) * len(prompts))
    if seating.plan.simultaneous:
        asked = (turn for turn in night.turns if turn.menu and not turn.move)
        prompts = tuple([night_prompt(seating, night, turn) for turn in asked])
    else:
        prompts = (night_prompt(seating, night, night.turns[0]),)
    return Game(prompts, None, seating, night, ())
