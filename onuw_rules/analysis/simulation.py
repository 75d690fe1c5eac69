"""Win rates, from many games."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from math import sqrt
from random import Random, SystemRandom
from typing import NamedTuple

from attrs import Factory, define, field, frozen

from onuw_rules.analysis.bots import Bot, RandomBot
from onuw_rules.directory import one_of
from onuw_rules.engine.instruction import Lot
from onuw_rules.engine.night import Runner, nightfall
from onuw_rules.engine.pieces import RoleId, TeamId
from onuw_rules.engine.places import members
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.powers import at_random
from onuw_rules.engine.table import Deal, Table
from onuw_rules.engine.vote import Ballot
from onuw_rules.errors import RulesError, raise_all
from onuw_rules.game import dealing
from onuw_rules.game.arguments import amount, mapping, reporter, seeded, whole_number, wrong_shape
from onuw_rules.game.claims import Claim
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import vote_prompts
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.game.seating import Seating
from onuw_rules.game.shuffle import ordered
from onuw_rules.text import Phrase, lines, message, say
from onuw_rules.text.columns import aligned
from onuw_rules.text.quoting import as_text
from onuw_rules.types import SimulationDict

BotMaker = Callable[[int], Bot]
_BOT_MAKER = message("simulation.a-bot-maker")
_Z = 1.959964  # For 95%.
_BATCH_WITH_BOTS, _BATCH_AT_RANDOM = 10, 2000  # Games. Each batch has a seed of its own.


@frozen
class Rate:
    """A share of wins, and its 95% confidence interval."""

    share: float
    """The share of wins, from 0 to 1."""
    low: float
    """The low end of the interval."""
    high: float
    """The high end of the interval."""


@frozen
class Simulation:
    """Who won, over many games."""

    games: int
    """How many were played."""
    seed: int
    """The seed that gives these figures again."""
    teams: dict[str, Rate]
    """By team, the share of all games in which one of its members won."""
    roles: dict[str, Rate]
    """By role, the share of those who were dealt it who won."""
    _rules: Rules = field(repr=False)

    @property
    def text(self) -> str:
        """Put the figures into words. Returns a table of teams, and one of roles."""
        book = self._rules._book
        rows: list[list[Phrase]] = []
        for title, rates, names in (
            (message("simulation.team"), self.teams, book.teams),
            (message("simulation.dealt"), self.roles, book.roles),
        ):
            rows += [
                ["", "", ""],
                [title, message("simulation.wins"), message("simulation.interval")],
            ]
            for key, rate in rates.items():
                interval = message(
                    "simulation.range", low=f"{rate.low:.1%}", high=f"{rate.high:.1%}"
                )
                rows.append([names[key].title, f"{rate.share:.1%}", interval])
        heading = message("simulation.heading", games=self.games, seed=as_text(self.seed))
        return say(lines([heading, aligned(rows)]))

    def to_dict(self) -> SimulationDict:
        """Describe the figures for JSON. Returns what `onuw simulate --json` prints."""
        return {
            "games": self.games,
            "seed": self.seed,
            "win-rate": {team: rate.share for team, rate in self.teams.items()},
            "interval": {team: [rate.low, rate.high] for team, rate in self.teams.items()},
            "role-win-rate": {role: rate.share for role, rate in self.roles.items()},
            "role-interval": {role: [rate.low, rate.high] for role, rate in self.roles.items()},
        }


class _Batch(NamedTuple):
    rules: Rules
    players: int
    deck: tuple[str, ...]
    bots: dict[str, BotMaker]  # By the team of the card dealt. Random for any other.
    seed: str
    games: int


@define
class _Counts:
    """What some games add up to."""

    games: int = 0
    team_wins: Counter[TeamId] = Factory(Counter)
    role_wins: Counter[RoleId] = Factory(Counter)  # By the players who were dealt it.
    times_dealt: Counter[RoleId] = Factory(Counter)
    games_dealt_in: Counter[RoleId] = Factory(Counter)

    def add(self, other: "_Counts") -> None:
        self.games += other.games
        self.team_wins += other.team_wins
        self.role_wins += other.role_wins
        self.times_dealt += other.times_dealt
        self.games_dealt_in += other.games_dealt_in

    def team_rate(self, team: TeamId) -> Rate:
        return rate_of(self.team_wins[team] / self.games, self.games)

    def role_rate(self, role: RoleId) -> Rate:
        """Two cards of a role win and lose together, so the interval counts games, not cards."""
        return rate_of(self.role_wins[role] / self.times_dealt[role], self.games_dealt_in[role])


def simulate(
    players: int,
    games: int = 10_000,
    *,
    deck: Sequence[str] | str | None = None,
    rules: Rules | None = None,
    bots: BotMaker | Mapping[str, BotMaker] = RandomBot,
    seed: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], None] | None = None,
) -> Simulation:
    """Play many games with bots. Returns the rate at which each team and role won.

    The figures depend on `seed`, and not on the `executor` or its workers.
    `bots` makes a bot from a seed, or maps the team of the card dealt to such a maker.
    `progress` is told of further games played.
    """
    rules, progress = given_rules(rules), reporter(progress)
    if type(players) is not int or type(games) is not int or games < 1:
        raise RulesError("wrong-shape", message("simulation.not-whole-numbers"))
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong_shape("executor", message("simulation.an-executor"), executor)
    games = amount(games, "games")
    plan = seated(rules, players, deck).plan
    makers = _makers(bots, rules)
    seed = SystemRandom().getrandbits(32) if seed is None else seed
    size = _BATCH_WITH_BOTS if makers else _BATCH_AT_RANDOM
    cards = plan.deck
    batches = (
        _Batch(rules, players, cards, makers, f"{as_text(seed)}/{first}", min(size, games - first))
        for first in range(0, games, size)
    )
    total = _Counts()
    for counts in map(_play, batches) if executor is None else _spread(executor, batches):
        total.add(counts)
        if progress:
            progress(counts.games)
    teams = {plan.roles[role].team for role in plan.printed}.union(total.team_wins)
    by_team = {team: total.team_rate(team) for team in sorted(teams)}
    by_role = {role: total.role_rate(role) for role in cards if total.times_dealt[role]}
    return Simulation(games, seed, by_team, by_role, rules)


def _makers(bots: BotMaker | Mapping[str, BotMaker], rules: Rules) -> dict[str, BotMaker]:
    """By team, what makes its bots, unless they are random ones."""
    given = mapping(bots, "bots") if isinstance(bots, Mapping) else dict.fromkeys(rules.teams, bots)
    makers = {one_of("team", team, rules.teams): maker for team, maker in given.items()}
    for maker in makers.values():
        if not callable(maker):
            raise wrong_shape("bots", _BOT_MAKER, maker)
    return {team: maker for team, maker in makers.items() if maker is not RandomBot}


def _bot(maker: BotMaker, seed: int) -> Bot:
    bot = maker(seed)
    if not (hasattr(bot, "choose") and hasattr(bot, "claim")):
        raise wrong_shape("bots", _BOT_MAKER, bot)
    return bot


def seated(rules: Rules, players: int, deck: Sequence[str] | str | None) -> Seating:
    """A table of so many players, who are named by their seats."""
    raise_all(rules._seat_faults(whole_number(players, "players")))
    names = [say(message("simulation.player", seat=seat + 1)) for seat in range(players)]
    return dealing.seat(names, deck, rules)


def _spread(executor: Executor, batches: Iterator[_Batch]) -> Iterator[_Counts]:
    """`Executor.map` would submit every batch at once, in memory that grows with their number."""
    pending: deque[Future[_Counts]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(_play, batch))
            if len(pending) >= max(256, 4 * (os.cpu_count() or 1)):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _play(batch: _Batch) -> _Counts:
    seating, random = seated(batch.rules, batch.players, batch.deck), seeded(batch.seed)
    if batch.bots:
        return _count(seating.plan, _with_bots(seating, batch, random))
    return _count(seating.plan, _at_random(seating, batch.games, random))


def _count(plan: Plan, ballots: Iterator[Ballot]) -> _Counts:
    # What varies little is counted whole, and taken apart once at the end.
    centres: dict[Deal, int] = {}
    winning_teams: dict[frozenset[TeamId], int] = {}
    role_wins, seats = dict.fromkeys(plan.printed, 0), plan.seats
    for ballot in ballots:
        dealt, winners = ballot.table.dealt, members(ballot.winners)
        centre, teams = dealt[seats:], frozenset([ballot.teams[seat] for seat in winners])
        centres[centre] = centres.get(centre, 0) + 1
        winning_teams[teams] = winning_teams.get(teams, 0) + 1
        for seat in winners:
            role_wins[dealt[seat]] += 1

    counts = _Counts(games=sum(centres.values()), role_wins=Counter(role_wins))
    for teams, games in winning_teams.items():
        counts.team_wins.update(dict.fromkeys(teams, games))
    for role, copies in Counter((*plan.deck, *plan.brought)).items():
        for centre, games in centres.items():
            if held := copies - centre.count(role):
                counts.times_dealt[role] += held * games
                counts.games_dealt_in[role] += games
    return counts


def _at_random(seating: Seating, games: int, random: Random) -> Iterator[Ballot]:
    """The same loop as `Game`, with every question answered by lot on the spot."""
    plan, roll = seating.plan, random.random
    decide = at_random(roll)
    bits = 64 + 6 * len(plan.deck)  # Enough to make every order of the deck as likely.
    candidates = [
        [move.places[0] if move.places else None for move in prompt._moves.values()]
        for prompt in vote_prompts(seating)
    ]
    for _ in range(games):
        cards = ordered(plan.deck, random.getrandbits(bits))
        runner = Runner(plan, nightfall(plan, plan.laid_out(cards, ())))
        while (turn := runner.run()) and turn.question:
            moves = turn.question.moves
            if type(turn.question) is Lot:
                runner.answer(turn, moves[turn.question.chances.index_at(roll())])
            else:
                runner.answer(turn, moves[int(roll() * len(moves))])
        votes = tuple([options[int(roll() * len(options))] for options in candidates])
        yield plan.ballot(Table(runner.dealt, runner.layout, runner.traces), votes, decide)


def _with_bots(seating: Seating, batch: _Batch, random: Random) -> Iterator[Ballot]:
    for _ in range(batch.games):
        game = Game.deal(seating.players, batch.deck, random.getrandbits(64), batch.rules)
        bots = {}
        for player, role in zip(game.players, game._night.table.dealt, strict=False):
            maker = batch.bots.get(seating.plan.roles[role].team, RandomBot)
            bots[player] = _bot(maker, random.getrandbits(64))
        claims: dict[str, Claim] = {}
        speakers = random.sample(game.players, len(game.players))
        while game.prompts:
            while game.phase == "day" and speakers:
                player = speakers.pop()
                if claim := bots[player].claim(game.view(player), dict(claims)):
                    claims[player] = claim
            player = game.prompts[0].player
            game = game.act(player, bots[player].choose(game.view(player), dict(claims)))
        assert game.outcome
        yield game.outcome._ballot()


def rate_of(share: float, games: int) -> Rate:
    """Wilson's interval, which stays sound near 0 and 1."""
    pull = _Z**2 / games
    middle = (share + pull / 2) / (1 + pull)
    half = _Z * sqrt(share * (1 - share) / games + pull / games / 4) / (1 + pull)
    return Rate(share, max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half)))
