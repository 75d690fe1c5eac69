"""Where a game's chance comes from: what was fixed beforehand, and after that its seed."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from onuw_rules.engine.chance import Chances, Rolled
from onuw_rules.engine.facts import Entry, Occasion, Words
from onuw_rules.engine.instruction import Lot
from onuw_rules.engine.night import Runner
from onuw_rules.engine.places import Seat
from onuw_rules.engine.powers import Answer
from onuw_rules.errors import RulesError
from onuw_rules.game.announcements import Announced, checked_words
from onuw_rules.game.arguments import mapping, strings
from onuw_rules.game.seating import Seating
from onuw_rules.game.shuffle import share
from onuw_rules.spelling import slug
from onuw_rules.text import Series, message

Fixed = Mapping[str, Sequence[str]]  # By player, the words of what chance is to give them.
Drawer = Seat | str  # A player, or the id of the role for which the narrator draws.
LEFT_OUT = "?"  # In place of a word, it has the narrator draw nothing more for that role.
_SHOWN = 12  # The most outcomes that an error lists.


class Undrawn(RulesError):
    """Something has to be drawn, in a game that has no seed and was not told what."""

    def __init__(self, seating: Seating, drawer: Drawer, chances: Chances) -> None:
        legal = _legal(seating, chances)
        if isinstance(drawer, str):
            problem = message("game.missing-announcement", role=drawer, legal=legal)
            super().__init__("missing-announcement", problem, role=drawer)
        else:
            player = seating.players[drawer]
            problem = message("game.missing-chance", player=player, legal=legal)
            super().__init__("missing-chance", problem, player=player)
        self.drawer, self.chances = drawer, chances
        self.spelled = [seating.spelled(outcome) for outcome in chances.outcomes]

    def __reduce__(self) -> tuple[object, ...]:
        """Another process gets a plain `RulesError`, which needs no seating to be made."""
        return RulesError, self.args, {"data": self.data}


class Luck(NamedTuple):
    """All the chance that a game has yet to use."""

    seed: str | None = None
    ahead: tuple[tuple[Drawer, tuple[str, ...]], ...] = ()  # The fixed words not used yet.

    def draw(
        self, seating: Seating, drawer: Drawer, nth: int, chances: Chances
    ) -> "tuple[int, Luck]":
        """The index of the outcome of somebody's `nth` draw, and the luck that is left."""
        words, size = self.of(drawer), len(chances.outcomes[0])
        if (index := _index_of(seating, words[:size], chances.outcomes)) is not None:
            return index, self.with_words(drawer, words[size:])
        if len(chances.outcomes) == 1:
            return 0, self
        if words:
            raise _illegal(seating, drawer, words[:size], chances)
        if self.seed is None:
            raise Undrawn(seating, drawer, chances)
        return seeded_draw(self.seed, drawer, nth, chances), self

    def run(self, seating: Seating, runner: Runner, for_players: bool = True) -> "Luck":
        """Run a night on to a player's choice, or to its end. Gives the luck that is left.

        Unless it draws `for_players` as well as for the narrator, it stops at their draws too.
        """
        luck = self
        while (turn := runner.run()) and type(lot := turn.question) is Lot:
            drawer = drawer_of(turn.occasion)
            if not (for_players or isinstance(drawer, str)):
                break
            if isinstance(drawer, str) and luck.of(drawer) == (LEFT_OUT,):
                runner.leave_out(turn)
                continue
            if lot.pile:
                index = 0  # A pile is shuffled already, so it gives its top token.
            else:
                nth = draws_so_far(drawer, runner.log, ())
                index, luck = luck.draw(seating, drawer, nth, lot.chances)
            runner.answer(turn, lot.moves[index])
        return luck

    def spent(self) -> "Luck":
        """Without the seed, which makes no difference to a game that is over."""
        return self._replace(seed=None) if self.seed is not None else self

    def of(self, drawer: Drawer) -> tuple[str, ...]:
        return dict(self.ahead).get(drawer, ())

    def with_words(self, drawer: Drawer, words: Iterable[str]) -> "Luck":
        ahead = dict(self.ahead) | {drawer: tuple(words)}
        return self._replace(ahead=tuple(ahead.items()))

    def with_more(self, drawer: Drawer, words: Iterable[str]) -> "Luck":
        return self.with_words(drawer, (*self.of(drawer), *words))


NO_LUCK = Luck()


def luck_for(
    seating: Seating, seed: int | str | None, fixed: Fixed | None, announced: Announced | None
) -> Luck:
    """With no seed, it gets one from the system's secure source."""
    luck = NO_LUCK
    if seating.plan.by_chance:
        luck = Luck(os.urandom(32).hex() if seed is None else str(seed))
    if fixed is not None:
        for player, words in mapping(fixed, "chance").items():
            luck = luck.with_words(seating.seat(player), strings(words, "chance"))
    if announced is not None:
        for role, words in mapping(announced, "announced").items():
            luck = luck.with_words(*checked_words(seating, role, strings(words, "announced")))
    return luck


def seeded_draw(seed: str, drawer: Drawer, nth: int, chances: Chances) -> int:
    """Each has their own run of draws, so the order in which people answer is no matter."""
    return chances.index_at(share(seed, f"chance/{drawer}/{nth}"))


def drawer_of(occasion: Occasion) -> Drawer:
    if occasion.seat is not None:
        return occasion.seat
    assert occasion.owner, "nothing is drawn at dawn"
    return occasion.owner.id


def draws_so_far(drawer: Drawer, log: Sequence[Entry], answers: Sequence[Answer]) -> int:
    drawers = [drawer_of(occasion) for occasion, fact in log if isinstance(fact, Rolled)]
    drawers += [answer.seat for answer in answers if isinstance(answer.fact, Rolled)]
    return drawers.count(drawer)


def _illegal(
    seating: Seating, drawer: Drawer, words: Sequence[str], chances: Chances
) -> RulesError:
    said, legal = " ".join(words), _legal(seating, chances)
    if isinstance(drawer, str):
        problem = message("game.illegal-announcement", role=drawer, said=said, legal=legal)
        return RulesError("illegal-announcement", problem, role=drawer)
    player = seating.players[drawer]
    problem = message("game.illegal-chance", player=player, said=said, legal=legal)
    return RulesError("illegal-chance", problem, player=player)


def _index_of(seating: Seating, words: Sequence[str], outcomes: Sequence[Words]) -> int | None:
    """The outcome that some words give. Places that are drawn alike may come in any order."""
    pairs = zip(words, outcomes[0], strict=False)
    said = tuple(
        slug(word) if isinstance(like, str) else seating.word(word) for word, like in pairs
    )
    if said in outcomes:
        return outcomes.index(said)
    return next((index for index, each in enumerate(outcomes) if {*each} == {*said}), None)


def _legal(seating: Seating, chances: Chances) -> Series:
    shown = (" ".join(seating.spelled(outcome)) for outcome in chances.outcomes[:_SHOWN])
    return Series("series.semicolons", tuple(shown))
