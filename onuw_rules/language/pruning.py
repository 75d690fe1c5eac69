"""Leaving out of a rule what cannot matter at this table, so that nobody reads or runs it."""

from collections.abc import Iterator
from typing import NamedTuple

from onuw_rules.engine.targets import AMONG, EVIL, Evil, Group, Term, evil_terms
from onuw_rules.language.conditions import Case, Settled
from onuw_rules.language.model import Rulebook
from onuw_rules.language.steps import S


class Pruner(NamedTuple):
    """The options are always known. `absent` holds roles and tags that nobody can end as."""

    book: Rulebook
    absent: frozenset[str] = frozenset()
    unseen: frozenset[str] = frozenset()  # Those that no card can show. It includes the `absent`.
    disguises: frozenset[str] = frozenset()  # Those that somebody is met as, without being them.
    knows_the_deck: bool = False
    team: str = ""  # That of the player, if it is known.
    before_any_death: bool = False
    printed: frozenset[str] | None = None  # The roles and tags on the cards, if they are known.
    announced: tuple[str, ...] | None = None  # The words of the owner's instruction, if known.
    found: frozenset[str] = frozenset()  # The names that are known to stand for somebody.
    may_hide_cards: bool = True  # A token that keeps a card from being seen may be in play.

    @property
    def names_the_evil(self) -> bool:
        """Whether the evil teams are few enough to be named, and not spoken of as a whole."""
        return self.knows_the_deck or len(self.book.evil) <= 2

    def group(self, group: Group) -> Group:
        return tuple(kept for term in group for kept in self._term(term))

    def sought(self, group: Group) -> Group:
        """What is left of a group that a player looks for at night."""
        unmet = self.absent - self.disguises
        return tuple(term for term in group if term.relation or term.word not in unmet)

    def kinds(self, kinds: tuple[str, ...]) -> tuple[str, ...]:
        """Those of some roles and tags that a card may show."""
        return tuple(kind for kind in kinds if kind not in self.unseen)

    def evil_terms(self, which: Evil) -> Group:
        """The roles and tags that can make some evil teams present."""
        return self.group(evil_terms(self.book.evil, which, self.team))

    def steps(self, steps: tuple[S, ...]) -> tuple[S, ...]:
        return tuple(kept for step in steps for kept in step.simplified(self))

    def cases(self, cases: tuple[Case, ...]) -> dict[Case, Case]:
        """The lines of `wins` that can be reached, each with what is left of it."""
        reached = {}
        for case in cases:
            when = case.when.simplified(self) if case.when else None
            if when is None or (isinstance(when, Settled) and when.answer):
                reached[case] = Case(None, case.needs.simplified(self))
                break
            if not isinstance(when, Settled):
                reached.setdefault(case, Case(when, case.needs.simplified(self)))
        return reached

    def is_possible(self, situation: str) -> bool:
        when = self.book.situations[situation].when.simplified(self._replace(team=""))
        return not isinstance(when, Settled) or when.answer

    def _term(self, term: Term) -> Iterator[Term]:
        if term.relation == EVIL and (self.team or term.word == Evil.ANY):
            named = self.evil_terms(Evil(term.word))
            names_them = self.names_the_evil or term.word == Evil.OWN or not named
            yield from named if names_them else (term,)
        elif term.parts:
            parts = tuple(map(self.group, term.parts))
            narrowed_to_nobody = term.relation == AMONG and term.parts[1] and not parts[1]
            if parts[0] and not narrowed_to_nobody:
                yield term._replace(parts=parts)
        elif term.relation or term.word not in self.absent:
            yield term
