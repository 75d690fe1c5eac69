"""A small table at which two roles are made to act on whom we like, and nobody else does much."""

from collections.abc import Sequence
from typing import NamedTuple

from onuw_rules.engine.facts import Entry, Noticed
from onuw_rules.engine.instructions.changes import Slept
from onuw_rules.engine.places import Place, Seat
from onuw_rules.engine.targets import Term
from onuw_rules.engine.witnessing import for_the_host
from onuw_rules.game.game import Game
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.rules import Rules
from onuw_rules.game.story import turn_lines
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.manual.boxes import boxes, companions, first_box
from onuw_rules.manual.examples import players, seats_near
from onuw_rules.spelling import CENTRE, PASS
from onuw_rules.text import Phrase

FIRST, SECOND, THIRD, FOURTH = SEATS = range(4)  # The first two have the roles that meet.
Aim = Sequence[Place]  # Where a player would like to point, the likeliest first.


class Playing(NamedTuple):
    """A night that was staged. `offered` has every word that the second player could have said."""

    game: Game
    offered: frozenset[str]

    def deeds(self, *seats: Seat) -> list[Entry]:
        """What some players did as their roles."""
        return [
            entry
            for entry in for_the_host(self.game._night.log)
            if entry.occasion.seat in seats and not isinstance(entry.fact, Noticed | Slept)
            if entry.occasion.owner and entry.occasion.owner.kind == "role"
        ]

    def teams(self) -> Sequence[str]:
        return self.game._seating.plan.ballot(self.game._night.table).teams

    def lines(self) -> list[Phrase]:
        deeds = [*dict.fromkeys(self.deeds(FIRST, SECOND))]  # To pass twice is told once.
        return [*turn_lines(self.game._seating, self.game._night, deeds)]

    def voted(self, accused: Seat) -> Game:
        """Everyone votes for one of the two, who votes for the other."""
        game, names = self.game, self.game.players
        other = FIRST if accused == SECOND else SECOND
        while game.prompts:
            prompt = game.prompts[0]
            wanted = names[other if prompt.player == names[accused] else accused]
            game = game.act(prompt.player, wanted if prompt.accepts(wanted) else prompt.default)
        return game


class Stage:
    def __init__(self, rules: Rules, first: Role, second: Role) -> None:
        self.rules, self.book, self.first, self.second = rules, rules._book, first, second
        self.seats = seats_near(rules, len(SEATS))
        basic = boxes(self.book).get(first_box(self.book), self.book.allowed())
        self.filler = min(basic, key=_busyness)  # The role of everybody else.
        usual = companions(self.book, first.box or second.box)
        evil = [role for role in usual if _is_evil(self.book, role)]
        self.evil_filler = min(evil, key=_busyness, default=self.filler)

    def deck(self, with_evil: bool) -> list[str]:
        """The cards, in the order in which they lie."""
        hands = [self.first, self.second, *[self.filler] * (self.seats - 2)]
        if with_evil and not any(_is_evil(self.book, role) for role in hands):
            hands[-1] = self.evil_filler
        odd_one = self.evil_filler  # One centre card differs, so that a swap with it shows.
        if self.first.copies and Term(CENTRE) in self.first.night_effects.terms:
            odd_one, hands[SECOND] = self.second, self.filler
        size = self.book.ruleset.centre
        centre = [odd_one, *[self.filler] * (size - 1)] if size else []
        return [role.id for role in hands + centre]

    def play(self, first: Aim, second: Aim = (), with_evil: bool = False) -> Playing | None:
        """A night in which the two aim as they are told, or pass. None if it cannot be dealt."""
        deck = self.deck(with_evil)
        if self.seats < len(SEATS) or self.rules.check_deck(deck, self.seats):
            return None
        names = players(self.book, deck, self.seats)
        deal = dict(zip(names, deck, strict=False))
        game = Game.arrange(deal, deck[self.seats :], self.rules, seed=0)
        offered: set[str] = set()
        aims = {names[FIRST]: first, names[SECOND]: second}
        while game.phase == "night":
            prompt = game.prompts[0]
            if prompt.player == names[SECOND]:
                offered.update(*prompt.options)
            wanted = [game._seating.places[place] for place in aims.get(prompt.player, ())]
            game = game.act(prompt.player, _nearest(prompt, wanted))
        return Playing(game, frozenset(offered))


def _nearest(prompt: Prompt, wanted: list[str]) -> tuple[str, ...]:
    """The option that best fits an aim. With none, it is to pass, or to keep away from the two."""
    if not wanted:
        return (PASS,) if prompt.accepts(PASS) else prompt.options[-1]
    options = [each for each in prompt.options if each != (PASS,)] or prompt.options
    return max(options, key=lambda option: [word in option for word in wanted])


def _is_evil(book: Rulebook, role: Role) -> bool:
    return not role.words.isdisjoint(book.evil.values())


def _busyness(role: Role) -> tuple[bool, ...]:
    """How much a role would get in the way, as something to sort by."""
    has_steps = role.is_called or bool(role.wakes_with or role.day or role.at_dawn)
    has_a_side = bool(role.vote or role.wins or role.tags or role.team == role.id)
    return not role.box, bool(role.brings or role.announces), has_steps, has_a_side
