"""`Game`: one immutable moment of a game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from attrs import frozen

from onuw_rules.engine import daytime
from onuw_rules.engine.daytime import runner_for
from onuw_rules.engine.facts import Entry
from onuw_rules.engine.instruction import Move
from onuw_rules.engine.night import Night, Runner, nightfall
from onuw_rules.engine.places import Seat
from onuw_rules.engine.powers import Answer, Question, Votes
from onuw_rules.engine.setup import Revision
from onuw_rules.engine.table import Table
from onuw_rules.engine.witnessing import for_the_host, in_public, witnessed
from onuw_rules.errors import RulesError
from onuw_rules.game import dealing, records, saves
from onuw_rules.game.announcements import Announced, heard_in
from onuw_rules.game.arguments import whole_number
from onuw_rules.game.becomings import becomings
from onuw_rules.game.calls import Call, calls_of
from onuw_rules.game.count import choices_in, count
from onuw_rules.game.events import KnownVotes, day_events, night_event
from onuw_rules.game.game_file import game_file
from onuw_rules.game.lobby import RoleInfo, TokenInfo, role_info, situation_text, token_info_in
from onuw_rules.game.luck import Fixed, Luck, luck_for
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.prompts import Prompt, day_prompts, night_prompts, vote_prompts
from onuw_rules.game.records import Record
from onuw_rules.game.refusals import not_asked, refusal, stale
from onuw_rules.game.report import report
from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import Names, Piles, Seating, with_names
from onuw_rules.game.snapshots import table_data, tables
from onuw_rules.game.view import PublicView, View
from onuw_rules.text import message, say
from onuw_rules.text.quoting import as_text

if TYPE_CHECKING:
    from onuw_rules.game.event_kinds import AnyEvent
    from onuw_rules.types import Phase, TableDict


@frozen(eq=False, repr=False)
class Game:
    """A game, secrets and all. Keep it on the host, and send each player their `view`.

    Get one from `Game.deal`, `Game.arrange` or `Game.from_json`.

    What is marked "Host only" is secret until the game is over. Anyone may see the other
    attributes.
    """

    prompts: tuple[Prompt, ...]
    """The choices that are being waited for.

    Host only: it gives away who is awake.
    """
    outcome: Outcome | None
    """How the game ended. None until the last vote, and any choice after the count."""
    _seating: Seating
    _night: Night
    _votes: Votes
    _luck: Luck
    _answers: tuple[Answer, ...] = ()  # What has been chosen and drawn after the votes.

    @staticmethod
    def deal(
        players: Sequence[str],
        deck: Sequence[str] | str | None = None,
        seed: int | str | None = None,
        rules: Rules | None = None,
        *,
        piles: Piles | None = None,
        chance: Fixed | None = None,
        announced: Announced | None = None,
        names: Names | None = None,
    ) -> Game:
        """Shuffle and deal. Returns the game at its first prompt.

        `deck` is the cards, or the name of a suggested deck. `piles` replaces, by pile, the tokens
        that are shuffled into it. `chance` fixes, by player, what is first rolled or drawn for
        them, as `{"Ada": ["Ben"]}`. `announced` fixes, by role, the words of the instruction that
        the narrator draws. `names` has, by player, what sentences are to call any of them, who are
        then only ids.
        """
        seating = dealing.seat(players, deck, rules, piles)
        seed = dealing.given_seed(seed)
        seating = with_names(seating, names)
        luck = luck_for(seating, seed, chance, announced)
        return start(seating, dealing.deal(seating, seed), luck)

    @staticmethod
    def arrange(
        deal: Mapping[str, str],
        centre: Sequence[str] = (),
        rules: Rules | None = None,
        *,
        piles: Piles | None = None,
        chance: Fixed | None = None,
        seed: int | str | None = None,
        announced: Announced | None = None,
        names: Names | None = None,
    ) -> Game:
        """Start from a known deal, in seat order. Returns the game at its first prompt.

        `piles` gives the top of each pile, and the rest lies below in its listed order. `chance`,
        `announced` and `names` are as in `deal`, and `seed` settles what is rolled or drawn beyond
        them.
        """
        seating, table = dealing.arrange(deal, centre, rules, piles)
        seating = with_names(seating, names)
        luck = luck_for(seating, dealing.given_seed(seed), chance, announced)
        return start(seating, table, luck)

    def act(self, player: str, choice: str | Sequence[str], prompt_id: str | None = None) -> Game:
        """Make a player's choice. Returns the game after it, and leaves this one as it was.

        A choice is a list of words, or one string of them, as `"centre-1 centre-2"`. With
        `prompt_id`, only that prompt is answered.
        """
        prompts, seating, night = self.prompts, self._seating, self._night
        # Most often it is the first prompt's player, with an option just as it is listed.
        index = 0 if prompts and prompts[0].player == player else self._prompt_index(player)
        prompt = prompts[index]
        if prompt_id is not None and prompt_id != prompt.id:
            raise stale(prompt)
        try:
            move: Move | None = prompt._moves[choice if type(choice) is tuple else (choice,)]
        except (KeyError, TypeError):
            move = prompt._match(choice)
        if move is None:
            raise refusal(prompt, choice)
        if night.turns:
            runner = runner_for(seating.plan, night)
            runner.answer(night.waiting(prompt._seat), move)
            return game_at(seating, runner, self._luck.run(seating, runner))
        if prompt._asker:
            return self._after_a_choice_by_day(prompt, move)
        if prompt._question:
            return self._counted_again(prompt._question, move)
        return self._after_a_vote(index, move)

    @property
    def rules(self) -> Rules:
        """The rules that it is played by."""
        return self._seating.rules

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone at the table, in seat order."""
        return self._seating.players

    @property
    def names(self) -> dict[str, str]:
        """What sentences call each player. One who was given no name is called by their id."""
        return self._seating.names

    @property
    def deck(self) -> tuple[str, ...]:
        """The cards that were shuffled, in alphabetical order."""
        return self._seating.plan.deck

    @property
    def roles(self) -> dict[str, RoleInfo]:
        """The roles on the table, by id, told without what cannot happen with this deck."""
        book, printed = self._seating.book, self._seating.printed
        shown = (book.roles[role.dealt_as] for role in printed if role.dealt_as)
        return {role.id: role_info(book, role, printed) for role in (*printed, *shown)}

    @property
    def tokens(self) -> dict[str, TokenInfo]:
        """The tokens that this deck can bring into play, by id, told with who gives them."""
        book, printed, ids = self._seating.book, self._seating.printed, self._seating.plan.tokens
        return {id_: token_info_in(book, book.tokens[id_], printed) for id_ in ids}

    @property
    def situations(self) -> dict[str, str]:
        """By id, those that may hold at the vote with this deck, each with a sentence on when."""
        seating = self._seating
        ids = (situation.id for situation in seating.plan.vote.situations)
        return {id_: situation_text(seating.book, id_, seating.printed) for id_ in ids}

    @property
    def may_become(self) -> dict[str, tuple[str, ...]]:
        """For each card that may change at night with this deck, the roles that it may end as.

        A real table has to ask its holder, and tell `judge` under `became`. It may err high.
        """
        return becomings(self._seating)

    @property
    def piles(self) -> dict[str, tuple[str, ...]]:
        """The tokens that were shuffled into each pile in play, in alphabetical order."""
        return {pile: tuple(sorted(tokens)) for pile, tokens in self._seating.plan.piles.items()}

    @property
    def words(self) -> tuple[str, ...]:
        """Every word that a choice may hold with this deck: the places, then the labels."""
        return self._seating.vocabulary

    @property
    def calls(self) -> tuple[Call, ...]:
        """The night's public schedule. It depends on the rules and the deck alone."""
        return calls_of(self._seating.book, self._seating.plan)

    @property
    def phase(self) -> Phase:
        """One of "night", "day" and "over".

        Host only: by when it changes, it gives away who was not asked.
        """
        return "night" if self._night.turns else "day" if self.prompts else "over"

    @property
    def dealt(self) -> dict[str, str]:
        """The card that began the night at each place.

        Host only: it gives away everything.
        """
        return dict(zip(self._seating.places, self._night.table.dealt, strict=True))

    @property
    def announced(self) -> dict[str, list[str]]:
        """By role, the words that have been announced so far: its instruction, then any reply.

        Host only: it gives away how far the night has gone.
        """
        return heard_in(self._seating, self._night.log)

    @property
    def has_announcements(self) -> bool:
        """Whether this deck and ruleset have anything to be `announced`."""
        return bool(self._seating.plan.narrator_turns)

    @property
    def has_powers_by_day(self) -> bool:
        """Whether this deck may give somebody a prompt of the kind "day"."""
        return len(self._seating.plan.slots) > self._seating.plan.night_slots

    @property
    def events(self) -> tuple[AnyEvent, ...]:
        """All that has happened, in wake order.

        Host only: it gives away everything.
        """
        seating, votes = self._seating, tuple(self._votes_cast().items())
        night = [night_event(seating, entry, None) for entry in for_the_host(self._night.log)]
        return (*night, *day_events(seating, votes, self._answers, None))

    @property
    def tables(self) -> tuple[TableDict, ...]:
        """For each of `events`, where the cards and the tokens lay just after it.

        Host only: it gives away everything.
        """
        seating = self._seating
        events_by_day = len(self._votes_cast()) + len(self._answers)
        at_dawn = (table_data(seating, self._night.table) for _ in range(events_by_day))
        return (*tables(seating, self._night), *at_dawn)

    @property
    def history(self) -> tuple[Game, ...]:
        """The game before each choice that has been made, so `history[-1]` is an undo.

        Choices that were open together, as votes are, come in seat order. A game that was opened
        from a save has its history too.

        Host only: it gives away everything.
        """
        record = self._saved()
        # If the seed gave every draw, none has to be fixed, and a moment can go on in any way.
        unfixed = record._replace(chance=((),) * len(record.players), announced=())
        with suppress(RulesError):
            *earlier, last = _moments(self.rules, unfixed)
            if last == self:
                return tuple(earlier)
        return tuple(_moments(self.rules, record))[:-1]

    def view(self, player: str, call: int | None = None) -> View:
        """Look at the game as one player. Returns all that they may know now, and nothing else.

        The engine runs ahead to the next choice. With `call`, the view is held back to that one
        of `calls`, so that when a player learns something does not depend on the deal.
        """
        seating, night, latest = self._seating, self._night, self._held_back(call)
        seat = seating.seat(player)
        known = tuple(witnessed(self._log(latest), seat))
        dealt = seating.plan.roles[night.table.dealt[seat]].dealt_as
        prompt = None
        for each in self.prompts:
            if each._seat == seat:
                prompt = each
                break
        if latest is not None:
            if prompt and (prompt.call is None or prompt.call > latest):
                prompt = None
            return View("night", None, seating, known, (), (), dealt, prompt, seat)
        votes, answers = self._shown_by_day()
        if not (votes or night.turns or prompt):  # They have voted, and others have not.
            votes = ((seat, self._votes[seat]),)
        return View(self.phase, self.outcome, seating, known, votes, answers, dealt, prompt, seat)

    def public(self, call: int | None = None) -> PublicView:
        """Look at the game as a spectator. Returns what everyone at the table knows.

        `call` holds it back, as it does a player's view.
        """
        seating, latest = self._seating, self._held_back(call)
        known = tuple(in_public(self._log(latest), seating.plan.everyone))
        if latest is not None:
            return PublicView("night", None, seating, known, (), ())
        return PublicView(self.phase, self.outcome, seating, known, *self._shown_by_day())

    def word_name(self, word: str) -> str:
        """Find what a button is to show for a player, a place or a label. Returns its name.

        It is what sentences call the word, in the language that is in use.
        """
        return say(self._seating.title(as_text(word)))

    def report(self) -> dict[str, Any]:
        """Sum the game up for a referee. Returns what `onuw resolve --json` prints.

        Host only: it gives away everything.
        """
        return report(self._seating, self._night, self.outcome)

    def story(self) -> str:
        """Tell the game for people. Returns the night, where the cards finished, and the vote.

        Host only: it gives away everything.
        """
        from onuw_rules.game.story import story

        return story(self._seating, self._night, self.outcome)

    def to_svg(self) -> str:
        """Draw the night, with a line for each card. Returns the text of an SVG picture.

        Host only: it gives away everything.
        """
        from onuw_rules.game.picture import picture

        return picture(self._seating, self._night, self.outcome)

    def to_yaml(self) -> str:
        """Write the game down, once the night is over. Returns a game file for `onuw resolve`.

        It has the votes once the game is over, and names house files without carrying them.

        Host only: it gives away everything.
        """
        if self._night.turns:
            raise RulesError("night-not-over", message("game.night-not-over"))
        return self._file()

    def to_json(self) -> str:
        """Save the game at any moment, with its house files. Returns JSON text.

        Host only: it gives away everything.
        """
        return saves.write(self.rules, self._saved())

    @staticmethod
    def from_json(text: str | bytes) -> Game:
        """Open what `to_json` gave, in this release or an earlier one. Returns that game."""
        rules, record = saves.read(text)
        with saves.replaying():
            game = replay(rules, record)
        return game if record.revision is Revision.LATEST else _migrated(game)

    def _after_a_choice_by_day(self, prompt: Prompt, move: Move) -> Game:
        seating, turn = self._seating, self._night.waiting(prompt._seat)
        runner = Runner(seating.plan, self._night._replace(turns=(turn,)))
        runner.answer(turn, move)
        luck = self._luck.run(seating, runner)
        night = daytime.after(self._night, turn, runner)
        prompts = day_prompts(seating, night, self.prompts)
        return Game(prompts, None, seating, night, self._votes, luck)

    def _after_a_vote(self, prompt_index: int, move: Move) -> Game:
        prompts, votes = list(self.prompts), list(self._votes)
        voter = prompts.pop(prompt_index)._seat
        votes[voter] = move.places[0] if move.places else None
        if prompts:
            return Game(tuple(prompts), None, self._seating, self._night, tuple(votes), self._luck)
        return _counted(self._seating, self._night, tuple(votes), self._luck, ())

    def _counted_again(self, question: Question, move: Move) -> Game:
        """The game after a choice that the count had stopped for."""
        answer = question.answered(question.chances.outcomes.index(move.chose.words))
        answers = (*self._answers, answer)
        return _counted(self._seating, self._night, self._votes, self._luck, answers)

    def _prompt_index(self, player: str) -> int:
        seat = self._seating.find_seat(player)
        for index, prompt in enumerate(self.prompts):
            if prompt._seat == seat:
                return index
        raise not_asked(self._seating, player)

    def _held_back(self, call: int | None) -> int | None:
        """The last call that is to be shown, unless all may be."""
        if call is not None and (latest := whole_number(call, "call")) < self._seating.plan.calls:
            return latest
        return None

    def _log(self, latest: int | None) -> Sequence[Entry]:
        """The night as the table lived it, up to a call."""
        log: Sequence[Entry] = self._night.log
        if self._seating.plan.simultaneous:
            log = sorted(log, key=attrgetter("occasion.call", "occasion.slot"))
        return log if latest is None else [each for each in log if each.occasion.call <= latest]

    def _shown_by_day(self) -> tuple[KnownVotes, tuple[Answer, ...]]:
        """Everyone sees the votes once all are cast, but no draw until the end."""
        if self.outcome:
            return tuple(enumerate(self._votes)), self._answers
        if self.prompts[0]._question:
            return tuple(enumerate(self._votes)), choices_in(self._answers)
        return (), ()

    def _votes_cast(self) -> dict[Seat, Seat | None]:
        waiting = {prompt._seat for prompt in self.prompts if prompt.kind != "after"}
        return {voter: vote for voter, vote in enumerate(self._votes) if voter not in waiting}

    def _luck_left(self) -> Luck:
        return self._luck.spent() if self.outcome else self._luck

    def _record(self) -> Record:
        luck, votes = self._luck_left(), self._votes_cast()
        return records.record(self._seating, self._night, luck, votes, self._answers)

    def _saved(self) -> Record:
        """The record with its seed, so that an earlier moment can go on in another way."""
        return self._record()._replace(seed=self._luck.seed)

    def _file(self) -> str:
        """A game file holds the whole of a vote, or none of it."""
        votes, answers = (self._votes, self._answers) if self.outcome else ((), ())
        return game_file(self._seating, self._night, self._luck_left(), votes, answers)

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

    def __reduce__(self) -> tuple[object, ...]:
        return replay, (self.rules, self._saved())

    def __deepcopy__(self, memo: object) -> Game:
        return self


def start(seating: Seating, table: Table, luck: Luck) -> Game:
    plan = seating.plan
    runner = runner_for(plan, nightfall(plan, table))
    return game_at(seating, runner, luck.run(seating, runner))


def game_at(seating: Seating, runner: Runner, luck: Luck) -> Game:
    """The game for a night that has run on to a player's choice, or to its end."""
    if not runner.turns or runner.stops_before(runner.turns[0]):
        runner.dawn()
        return before_the_vote(seating, runner.freeze(), luck)
    return Game(night_prompts(seating, runner), None, seating, runner.freeze(), (), luck)


def before_the_vote(seating: Seating, night: Night, luck: Luck) -> Game:
    """The game at dawn. Any turn that the night has left is for a power by day."""
    prompts = vote_prompts(seating)
    if night.turns:
        night = daytime.opened(seating.plan, night)
        prompts = day_prompts(seating, night, prompts)
    return Game(prompts, None, seating, night, (None,) * len(prompts), luck)


def _counted(
    seating: Seating, night: Night, votes: Votes, luck: Luck, answers: tuple[Answer, ...]
) -> Game:
    """The game once all have voted: over, or waiting for a choice after the count."""
    prompts, outcome, luck, answers = count(seating, night, votes, luck, answers)
    return Game(prompts, outcome, seating, night, votes, luck, answers)


def replay(rules: Rules, record: Record) -> Game:
    *_, last = _moments(rules, record)
    return last


def _moments(rules: Rules, record: Record) -> Iterator[Game]:
    """The game as it was dealt, and after each choice."""
    game = start(*records.as_dealt(rules, record))
    left = {player: list(each) for player, each in zip(record.players, record.choices, strict=True)}
    while waiting := [player for player, choices in left.items() if choices]:
        yield game
        asked = (prompt.player for prompt in game.prompts if left[prompt.player])
        player = next(asked, waiting[0])  # If none of them is asked, `act` refuses the record.
        game = game.act(player, left[player].pop(0))
    yield game


def _migrated(game: Game) -> Game:
    """An older game under today's rules, unless that would change what has happened in it."""
    with suppress(RulesError):
        migrated = replay(game.rules, game._saved()._replace(revision=Revision.LATEST))
        if (migrated._night.log, migrated.prompts) == (game._night.log, game.prompts):
            return migrated
    return game
