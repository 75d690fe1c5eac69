"""What the files declare: roles, teams, tokens, situations and rulesets."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from attrs import Factory, field, frozen

from onuw_rules.errors import Where
from onuw_rules.language.syntax import FROM_A_SEAT, Case, Condition, Copy, Steps, terms, walk

MAX_PLAYERS = 30
OWN_TEAM = "own"
WAKE_PATTERN = r"(-?[0-9]{1,4}(?:\.[0-9]{1,4})?)[- ]?([A-Za-z]{0,3})"


class Wake(NamedTuple):
    """A moment of the night. Wakes compare in the order in which they come."""

    number: float
    letters: str = ""

    @classmethod
    def parse(cls, text: str) -> "Wake | None":
        if match := re.fullmatch(WAKE_PATTERN, text.replace("\N{MINUS SIGN}", "-")):
            return cls(float(match[1]), match[2].upper())
        return {"dusk": DUSK, "dawn": DAWN}.get(text.lower())

    def __str__(self) -> str:
        return {DUSK: "dusk", DAWN: "dawn"}.get(self) or f"{self.number:.8g}{self.letters}"


DUSK = Wake(-1e-9)
DAWN = Wake(1e9)


class Ruling(NamedTuple):
    text: str
    to_change: str = ""  # The YAML of a ruleset, but for its `kind` and `extends`.


@frozen(eq=False, kw_only=True, repr=False)
class Declared:
    id: str
    name: str
    where: Where
    box: str = ""  # The folder of an official file. A house file has none.
    notes: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


@frozen(eq=False, kw_only=True, repr=False)
class Waker(Declared):
    """Anything that has steps at night."""

    wake: Wake | None = None
    night: Steps = ()
    narration: str = ""


@frozen(eq=False, kw_only=True, repr=False)
class Role(Waker):
    team: str
    also_called: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    pronoun: str = "they"
    wakes_with: str = ""
    together: bool = False
    jointly: Steps = ()
    when_copied: str = "at-once"
    looks_like: str = ""
    brings: Mapping[str, str] = Factory(dict)
    vote: Steps = ()
    wins: tuple[Case, ...] = ()
    words: frozenset[str] = field(init=False)  # All that other files may call it.
    copies: bool = field(init=False)

    @words.default
    def _words(self) -> frozenset[str]:
        return frozenset((self.id, *self.tags))

    @copies.default
    def _copies(self) -> bool:
        return any(isinstance(step, Copy) for step in walk(self.night))


@frozen(eq=False, kw_only=True, repr=False)
class Team(Declared):
    wins: tuple[Case, ...]


@frozen(eq=False, kw_only=True, repr=False)
class Token(Waker):
    family: str
    makes: str = ""
    keeps: str = ""
    manners: str = ""
    vote: Steps = ()
    wins: tuple[Case, ...] = ()


@frozen(eq=False, kw_only=True, repr=False)
class Family(Waker):
    """Tokens of which a seat holds one at most."""

    tokens: tuple[str, ...]
    starts_as: str = ""
    locks: tuple[str, ...] = ()
    piles: Mapping[str, tuple[str, ...]] = Factory(dict)


@frozen(eq=False, kw_only=True, repr=False)
class Situation(Declared):
    when: Condition
    deaths: int = 1

    def seat_words(self) -> list[str]:
        """Its groups that depend on who asks. A situation is asked from the first seat."""
        words = (term.word for term, _ in terms((), [Case(None, self.when)]) if not term.relation)
        return [word for word in dict.fromkeys(words) if word in FROM_A_SEAT]


class Setting(NamedTuple):
    """An option that a ruleset offers."""

    default: bool
    text: str = ""


@frozen(eq=False, kw_only=True, repr=False)
class Ruleset(Declared):
    players: tuple[int, int] = (3, 10)
    centre: int = 3
    roles: tuple[str, ...] = ()  # The official roles that it allows. None listed means all.
    simultaneous: bool = False
    options: Mapping[str, Setting] = Factory(dict)
    decks: Mapping[str, tuple[tuple[str, ...], ...]] = Factory(dict)


@frozen(eq=False, kw_only=True, repr=False)
class Rulebook:
    """Every declaration, as one ruleset has it."""

    ruleset: Ruleset
    options: Mapping[str, bool]
    roles: Mapping[str, Role]
    teams: Mapping[str, Team]
    families: Mapping[str, Family]
    tokens: Mapping[str, Token]
    situations: Mapping[str, Situation]

    def allows(self, role: Role) -> bool:
        return not role.box or not self.ruleset.roles or role.id in self.ruleset.roles

    def face(self, role: Role) -> Role:
        """What anyone who looks at the role's card takes it for."""
        return self.roles[role.looks_like] if role.looks_like else role

    def hosts(self, role: Role) -> Iterator[Role]:
        """The roles whose wakes this one takes: those that it wakes with, then itself."""
        if role.wakes_with:
            yield from self.hosts(self.roles[role.wakes_with])
        yield role

    def wake(self, role: Role) -> Wake | None:
        """When the role's own steps come: at its wake, or else straight after its host's."""
        return next((host.wake for host in [*self.hosts(role)][::-1] if host.wake), None)

    def family_of_pile(self, pile: str) -> Family:
        return next(family for family in self.families.values() if pile in family.piles)
