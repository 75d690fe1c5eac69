"""`deduce`, and the answer that it gives."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import field, frozen

from onuw_rules.deduction.advice import advice, unfounded_claims
from onuw_rules.deduction.budget import DEFAULT_BUDGET, Effort
from onuw_rules.deduction.conflicts import conflicts, reason
from onuw_rules.deduction.findings import odds, worlds
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.deduction.odds import Cells
from onuw_rules.deduction.possibilities import Possibilities
from onuw_rules.deduction.worlds import next_at_night, played
from onuw_rules.errors import RulesError, Where
from onuw_rules.files.questions import TRUST_ALL, Question, question_at
from onuw_rules.game import dealing
from onuw_rules.game.announcements import Announced
from onuw_rules.game.arguments import amount, reporter, seeded, wrong_shape
from onuw_rules.game.claims import Claim
from onuw_rules.game.game import Game
from onuw_rules.game.rules import Rules
from onuw_rules.game.seating import Seating
from onuw_rules.game.view import View
from onuw_rules.reading.nodes import from_data
from onuw_rules.text import Phrase, commas, lines, message, say
from onuw_rules.text.columns import aligned
from onuw_rules.types import DeductionDict

Claims = Mapping[str, Claim | Mapping[str, Any]]
Rows = dict[str, dict[str, float]]

_ALWAYS = 1 - 1e-9


@frozen
class Deduction:
    """The odds, given some claims. Odds of zero are left out."""

    possible: bool | None
    """Whether any night fits. None if sampling found none, for them all or for one claim alone."""
    exact: bool
    """Whether every night was counted, and none was sampled."""
    error: float
    """Unless they are exact, every figure is likely to be within this of the truth."""
    dealt: Rows
    """By place, the odds of each card having begun the night there."""
    final: Rows
    """By place, the odds of each card lying there at dawn."""
    teams: Rows
    """By player, the odds of each team."""
    lying: dict[str, float]
    """By speaker, the odds that their claim does not hold."""
    conflicts: tuple[tuple[str, ...], ...]
    """If no night fits, the smallest sets of players whose claims cannot all be true."""
    reasons: tuple[str, ...] = field(eq=False)
    """A sentence for each of the conflicts."""
    advice: dict[str, str] = field(eq=False)
    """By speaker, what is wrong with a claim that no night fits by itself, and how to mend it."""
    _question: Question = field(eq=False, repr=False)
    _view: View | None = field(eq=False, repr=False)
    _effort: Effort = field(eq=False, repr=False)

    def example(self, seed: int | str | None = None) -> Game | None:
        """Play one night that fits. Returns the game at dawn, or None if no night was found."""
        random = seeded(seed)
        inquiry = Inquiry(self._question, self._view, self._effort, random)
        for world in worlds(inquiry, 1, to_dawn=False) if self.possible else ():
            return played(self._question.seating, world, random, next_at_night)
        return None

    @property
    def text(self) -> str:
        """Put the odds into words. Returns a table, or the reasons why no night fits."""
        notes = list(self.advice.values())
        if self.possible is False:
            return say(lines([message("deduction.impossible"), *self.reasons]))
        if not self.final:
            return say(lines([message("deduction.unproven"), *notes]))
        sampled = message("deduction.sampled", points=f"{self.error * 100:.1f}")
        return say(lines([aligned(self._rows()), *notes, *([] if self.exact else [sampled])]))

    def _rows(self) -> list[list[Phrase]]:
        seating = self._question.seating
        book = seating.book
        teams = [team for team in book.teams if any(team in each for each in self.teams.values())]
        has_liars = any(self.lying.values())
        head: list[Phrase] = ["", *(book.teams[team].title for team in teams)]
        if has_liars:
            head.append(message("deduction.lying"))
        rows = [[*head, message("deduction.final-card")]]
        for place, chances in self.final.items():
            likely = sorted(chances.items(), key=lambda each: (-round(each[1], 9), each[0]))
            cards = commas(f"{say(book.roles[role].title)} {_percent(p)}" for role, p in likely)
            sides = self.teams.get(place)
            shares = [_percent(sides.get(team, 0)) if sides else "" for team in teams]
            if has_liars:
                shares.append(_percent(self.lying[place]) if place in self.lying else "")
            rows.append([seating.title(place), *shares, cards])
        return rows

    def to_dict(self) -> DeductionDict:
        """Describe the answer for JSON. Returns a dict of its attributes."""
        return {
            "possible": self.possible,
            "exact": self.exact,
            "error": self.error,
            "dealt": self.dealt,
            "final": self.final,
            "teams": self.teams,
            "lying": self.lying,
            "conflicts": [list(each) for each in self.conflicts],
            "reasons": list(self.reasons),
            "advice": self.advice,
        }


def _percent(chance: float) -> str:
    """Only what is certain reads as 0 or 100."""
    if chance in (0, 1):
        return "100%" if chance else "-"
    if chance <= 0.005:
        return "<1%"
    return ">99%" if chance >= 0.995 else f"{chance:.0%}"


def deduce(
    players: Sequence[str] | View,
    claims: Claims | None = None,
    *,
    deck: Sequence[str] | str | None = None,
    rules: Rules | None = None,
    trust: str = TRUST_ALL,
    bluff: float | None = None,
    announced: Announced | None = None,
    suppose: Sequence[Mapping[str, Any]] | Mapping[str, Any] | None = None,
    budget: int = DEFAULT_BUDGET,
    seed: int | str | None = 0,
    progress: Callable[[int], None] | None = None,
) -> Deduction:
    """Weigh some claims. Returns the odds of each card at each place.

    In place of `players`, `deck` and `rules`, give a `View`, which is then certain knowledge.
    `claims` has, by speaker, a `Claim` or the keys of one. `trust`, `bluff`, `announced` and
    `suppose` are as in a claims file, and `trust` is `all` by default. What `budget` steps cannot
    count, a million by default, is sampled, by `seed`. `progress` is told of further steps taken.
    """
    view = players if isinstance(players, View) else None
    if view and (deck is not None or rules is not None):
        raise RulesError("wrong-shape", message("deduction.view-and-deck"))
    seating = players._seating if isinstance(players, View) else dealing.seat(players, deck, rules)
    asked = question(seating, claims, trust, bluff=bluff, announced=announced, suppose=suppose)
    effort = Effort.within(amount(budget, "budget"))
    return answer(Inquiry(asked, view, effort, seeded(seed), reporter(progress)))


def given_claims(claims: object) -> dict[str, Claim]:
    """The `claims` argument of a public function."""
    if not isinstance(claims, Mapping | None):
        raise wrong_shape("claims", message("deduction.some-claims"), claims)
    return {
        player: claim if isinstance(claim, Claim) else Claim.from_dict(claim)
        for player, claim in (claims or {}).items()
    }


def question(seating: Seating, claims: Claims | None, trust: str, **more: object) -> Question:
    """The arguments of a public function, read as the keys of a claims file are."""
    data = {player: claim.to_dict() for player, claim in given_claims(claims).items()}
    given = {key: value for key, value in more.items() if value is not None}
    try:
        keys = {"claims": data, "trust": trust, **given}
        return question_at(seating, {k: from_data(v, Where("", 0)) for k, v in keys.items()})
    except RulesError as error:
        for fault in error.faults:  # There is no file to point at.
            fault.where = None
        raise


def answer(inquiry: Inquiry) -> Deduction:
    """Find the odds, and explain whatever no night was found to fit."""
    asked, possibilities = inquiry.question, Possibilities(inquiry)
    unfounded = unfounded_claims(possibilities, inquiry.doubted(asked.claims))
    # Without `bluff` no liar tells a story that a fresh game could not, so then nothing fits.
    is_hopeless = asked.bluff is None and False in unfounded.values()
    cells, error = ({}, 0.0) if is_hopeless else odds(inquiry)
    if cells:
        # The survey may have borne out a claim for which, by itself, no night was found.
        unfounded = {
            seat: is_possible
            for seat, is_possible in unfounded.items()
            if cells.get(("lying", seat, ""), 0) > _ALWAYS
        }
        possible = None if asked.bluff is None and unfounded else True
    else:
        possible = possibilities.possible(asked.claims) if error else False
        unfounded = unfounded_claims(possibilities, asked.claims)
    notes = {
        seat: advice(possibilities, seat, is_sure=is_possible is False)
        for seat, is_possible in unfounded.items()
    }
    clashes, is_complete = conflicts(possibilities) if possible is False else ([], True)
    dealt, final, teams, lying = _by_name(asked, cells)
    return Deduction(
        possible=possible,
        exact=is_complete if possible is False else not error,
        error=0.0 if possible is False else error,
        dealt=dealt,
        final=final,
        teams=teams,
        lying=lying,
        conflicts=tuple(tuple(asked.seating.named(seats)) for seats in clashes),
        reasons=tuple(say(reason(possibilities, seats, notes)) for seats in clashes),
        advice={asked.seating.players[seat]: say(note.whole) for seat, note in notes.items()},
        question=asked,
        view=inquiry.view,
        effort=inquiry.effort,
    )


def _by_name(asked: Question, cells: Cells) -> tuple[Rows, Rows, Rows, dict[str, float]]:
    places = asked.seating.places
    rows: dict[str, Rows] = {"dealt": {}, "final": {}, "teams": {}, "lying": {}}
    for (aspect, place, what), chance in sorted(cells.items()):
        rounded = float(f"{chance:.12g}")  # So that what is certain comes to exactly 1.
        rows[aspect].setdefault(places[place], {})[what] = rounded
    speakers = asked.seating.named(asked.claims) if cells else []
    lying = {player: rows["lying"].get(player, {}).get("", 0.0) for player in speakers}
    return rows["dealt"], rows["final"], rows["teams"], lying
