"""What the files declare: roles, teams, tokens, situations and rulesets."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import ClassVar, Literal, NamedTuple, Never

from onuw_rules.engine.code import Code
from onuw_rules.engine.effects import Effects, combined
from onuw_rules.engine.instruction import Instructions, Routine, effects_of
from onuw_rules.engine.instructions.narrating import Instruct, PassOn, standing_in
from onuw_rules.engine.pieces import Acting, Owner, team_word
from onuw_rules.errors import Where
from onuw_rules.language.conditions import Case, NightCondition, VoteCondition
from onuw_rules.language.grammar import FROM_A_SEAT
from onuw_rules.language.pictures import Picture
from onuw_rules.language.steps import NightSteps, VoteSteps, compiled, walk
from onuw_rules.spelling import CENTRE_PLACE
from onuw_rules.text import Noun, Text
from onuw_rules.text.lexicon import Lexicon, Translation

_NOTHING: Mapping[str, Never] = MappingProxyType({})

MAX_PLAYERS = 30
OWN_TEAM = "own"
EVERY_EVIL_TEAM = "evil"
LOOKING, MOVING = "looking", "moving"  # What a lock may allow.

# The options that the vote itself heeds, if a ruleset has them.
ABSTAIN = "abstain"
SELF_VOTE = "self-vote"
ONE_VOTE_KILLS = "one-vote-kills"

_GENDERS = {"he": "m", "she": "f", "it": "n"}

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


DUSK = Wake(-1e-9)  # After the wakes that have a minus sign.
DAWN = Wake(1e9)
_NEVER = Wake(float("inf"))


def centre_number(place: str) -> int:
    """4 for `centre-4`, and 0 for a place that is aside from the centre."""
    return int(place.split("-")[1]) if CENTRE_PLACE.fullmatch(place) else 0


class Ruling(NamedTuple):
    """A point on which the rule books are silent."""

    text: str
    to_change: str = ""  # The YAML of a ruleset, but for its `kind` and `extends`.


class Declared(Code):
    """Anything that a file declares. `kinds.py` has the meaning of each field that is a key."""

    id: str
    name: str
    where: Where
    box: str = ""  # The folder of an official file. A house file has none.
    author: str = ""
    notes: tuple[str, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    translations: Mapping[str, Translation] = _NOTHING  # By language.

    @cached_property
    def noun(self) -> Noun:
        """Its name, for a sentence to inflect."""
        return self._as_a_noun()

    def _as_a_noun(self, is_proper: bool = False, gender: str = "") -> Noun:
        named = {
            code: translation.of_the_name(self.name, is_proper)
            for code, translation in self.translations.items()
            if translation.name or translation.gender or translation.forms
        }
        return Noun(
            self.name,
            is_proper=is_proper,
            id=self.id,
            kind=type(self).__name__.lower(),
            gender=gender,
            translations=tuple(named.items()),
        )

    @property
    def title(self) -> Text:
        """Its name, as a label has it."""
        return self.noun.as_written()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


def _routine(instructions: Instructions) -> Routine:
    return Routine(instructions, effects_of(instructions))


def vote_effects(steps: VoteSteps = (), wins: Iterable[Case] = ()) -> Effects:
    """All that some steps of the vote and some ways to win speak of, or lead to."""
    of_steps = (step.effects() for step in walk(steps))
    of_goals = (condition.effects() for case in wins for condition in case if condition)
    return combined([*of_steps, *of_goals])


class Waker(Declared):
    """Anything that has steps at night."""

    kind: ClassVar[Literal["role", "token", "family"]]

    wake: Wake | None = None
    night: NightSteps = ()
    jointly: NightSteps = ()  # Only a role's file may give these two.
    day: NightSteps = ()
    announces: NightSteps = ()  # A file's `instruction`. In code, that word means a compiled step.
    narrator: NightSteps = ()
    narration: str = ""
    picture: Picture | None = None

    # Most roles are in no given deck, so these wait until they are needed.

    @cached_property
    def night_routine(self) -> Routine:
        return _routine(compiled(self.night))

    @cached_property
    def joint_routine(self) -> Routine:
        return _routine(compiled(self.jointly))

    @cached_property
    def day_routine(self) -> Routine:
        return _routine(compiled(self.day))

    @cached_property
    def opening_routine(self) -> Routine:
        """What the narrator does as its call begins."""
        return _routine((*compiled(self.announces), Instruct()) if self.announces else ())

    @cached_property
    def closing_routine(self) -> Routine:
        """What the narrator does as its call ends."""
        own = tuple(map(standing_in, compiled(self.narrator)))
        has_a_reply = effects_of((*compiled(self.night + self.jointly), *own)).replies
        return _routine((*own, PassOn()) if has_a_reply else own)

    @property
    def routines(self) -> tuple[Routine, ...]:
        players = self.night_routine, self.joint_routine
        return self.opening_routine, *players, self.closing_routine, self.day_routine

    @cached_property
    def night_effects(self) -> Effects:
        """All that may be done for it before the vote."""
        return combined(routine.effects for routine in self.routines)

    @property
    def is_called(self) -> bool:
        """Whether anything is done for it at night."""
        return bool(self.night or self.announces or self.narrator)

    @property
    def as_owner(self) -> Owner:
        """How the engine knows it."""
        return Owner(self.kind, self.id)


class Held(Waker):
    """A card or a token. Its powers and its goal go to whoever holds it at the vote."""

    anchored: bool = False
    addled: bool = False
    manners: str = ""
    vote: VoteSteps = ()
    wins: tuple[Case, ...] = ()

    def at_the_vote(self) -> Effects:
        """All that its powers and its own goal speak of, or lead to."""
        return vote_effects(self.vote, self.wins)


class Role(Held):
    kind = "role"

    team: str
    also_called: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    proper_name: bool = False
    in_box: int = 1
    pronoun: str = "they"
    wakes_with: str = ""
    together: bool = False
    when_copied: str = "at-once"
    looks_like: str = ""
    fools: tuple[str, ...] = ()
    dealt_as: str = ""
    met_as: tuple[str, ...] | None = None
    at_dawn: NightSteps = ()
    brings: Mapping[str, str] = _NOTHING  # A role, by the place that its card is put in.
    death_stops: tuple[str, ...] = ()

    def derive(self) -> None:
        self.words = frozenset((self.id, *self.tags))  # All that other files may call it.
        # What those who learn who is what take it for.
        self.words_met = self.words if self.met_as is None else frozenset((self.id, *self.met_as))
        self.words_seen = self.words | {team_word(self.team)}  # What a viewer reads off its face.

    @cached_property
    def noun(self) -> Noun:
        return self._as_a_noun(self.proper_name, _GENDERS.get(self.pronoun, ""))

    @property
    def copies(self) -> bool:
        """Whether one of its own steps takes up another role's night."""
        return bool(self.night_routine.effects.copies)

    @property
    def is_met_as_a_copy(self) -> bool:
        """Whether those who learn who is what may take it for a role that it took up."""
        return any(each is not Acting.ON_THE_SPOT for each in self.night_routine.effects.copies)

    @property
    def becomes_a_copy(self) -> bool:
        """Whether it also becomes that role, whatever it is."""
        return self.copies and self.night_routine.effects.mimics


class Team(Declared):
    wins: tuple[Case, ...] = ()  # In a `Rulebook`, with all that `sides.py` adds.
    evil: str = ""  # The role or tag that makes it present.
    stopped_by: tuple[str, ...] = ()  # The roles whose death keeps it from winning.

    @property
    def called(self) -> tuple[str, ...]:
        """The words by which other files may mean it, the most particular first."""
        return (self.id, EVERY_EVIL_TEAM) if self.evil else (self.id,)

    def at_the_vote(self) -> Effects:
        """All that its ways to win speak of."""
        return vote_effects(wins=self.wins)


class Token(Held):
    kind = "token"

    family: str
    makes: str = ""
    keeps: str = ""


class Family(Waker):
    """Tokens of which a seat holds one at most."""

    kind = "family"

    tokens: tuple[str, ...]
    starts_as: str = ""
    locks: tuple[str, ...] = ()
    secret: bool = False
    when: NightCondition | None = None
    allows: str = ""
    piles: Mapping[str, tuple[str, ...]] = _NOTHING

    @property
    def in_sight(self) -> bool:
        """Whether everyone can see which seats hold one."""
        return not self.starts_as and not self.secret

    @property
    def hides(self) -> tuple[str, ...]:
        """What cannot be seen at a holder's seat."""
        return () if self.allows == LOOKING else self.locks

    @property
    def fixes(self) -> tuple[str, ...]:
        """What cannot be moved, changed or given there."""
        return () if self.allows == MOVING else self.locks


class Situation(Declared):
    when: VoteCondition
    deaths: int = 1
    wins: Mapping[str, VoteCondition] = _NOTHING  # By team.
    goal: tuple[Case, ...] = ()

    def at_the_vote(self) -> Effects:
        """All that its condition and its ways to win speak of."""
        conditions = (self.when, *self.wins.values())
        return combined((*(each.effects() for each in conditions), vote_effects(wins=self.goal)))

    def seat_words(self) -> list[str]:
        """Its groups that depend on who asks. A situation is asked from the first seat."""
        words = (term.word for term in self.when.effects().terms if not term.relation)
        return [word for word in dict.fromkeys(words) if word in FROM_A_SEAT]


class Setting(NamedTuple):
    """An option that a ruleset offers."""

    default: bool
    text: str = ""


class Ruleset(Declared):
    players: tuple[int, int] = (3, 10)
    centre: int = 3
    roles: tuple[str, ...] = ()  # The official roles that it allows. None listed means all.
    simultaneous: bool = False
    options: Mapping[str, Setting] = _NOTHING
    decks: Mapping[str, tuple[tuple[str, ...], ...]] = _NOTHING


class Rulebook(Code):
    """Every declaration, as one ruleset has it."""

    ruleset: Ruleset
    options: Mapping[str, bool]
    roles: Mapping[str, Role]
    teams: Mapping[str, Team]
    families: Mapping[str, Family]
    tokens: Mapping[str, Token]
    situations: Mapping[str, Situation]

    def derive(self) -> None:
        # The role or tag that makes each evil team present.
        self.evil = {team.id: team.evil for team in self.teams.values() if team.evil}

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(each.translations for each in (*self.declarations(), self.ruleset))

    def declarations(self) -> list[Declared]:
        """All but the ruleset."""
        tables = (self.roles, self.teams, self.families, self.tokens, self.situations)
        return [declared for table in tables for declared in table.values()]

    def allows(self, role: Role) -> bool:
        """Whether a deck may hold the role. A house role is always allowed."""
        return not role.box or not self.ruleset.roles or role.id in self.ruleset.roles

    def allowed(self) -> list[Role]:
        """The roles that a deck may hold, in wake order."""
        return self.in_wake_order(filter(self.allows, self.roles.values()))

    def in_wake_order(self, roles: Iterable[Role]) -> list[Role]:
        """Each of the roles once. Those that never wake come last."""
        return sorted(set(roles), key=lambda role: (self.wake(role) or _NEVER, role.id))

    def face(self, role: Role) -> Role:
        """What those who look at the role's card take it for, unless it `fools` only some."""
        return self.roles[role.looks_like] if role.looks_like and not role.fools else role

    def faces(self, cards: Iterable[Role]) -> list[Role]:
        """All that anybody may take some cards for."""
        faces: list[Role] = []
        for card in cards:
            to_the_fooled = self.roles[card.looks_like or card.id]
            faces += [self.face(card), to_the_fooled]
        return [*dict.fromkeys(faces)]

    def waker(self, owner: Owner) -> Waker:
        if owner.kind == "role":
            return self.roles[owner.id]
        return self.tokens[owner.id] if owner.kind == "token" else self.families[owner.id]

    def hosts(self, role: Role) -> Iterator[Role]:
        """The roles whose wakes this one takes: those that it wakes with, then itself."""
        if role.wakes_with:
            yield from self.hosts(self.roles[role.wakes_with])
        yield role

    def wake(self, waker: Waker) -> Wake | None:
        """When its own steps come: at its wake, or else straight after its host's."""
        return next((host.wake for host in reversed(self.with_hosts(waker)) if host.wake), None)

    def with_hosts(self, waker: Waker) -> list[Waker]:
        """The waker, after any roles that it wakes with."""
        return [*self.hosts(waker)] if isinstance(waker, Role) else [waker]

    def belongs(self, role: Role, group: Role) -> bool:
        """Whether a role's night is spent with a group, so that sleep takes it from them.

        It wakes with them, or it is of their kind and has nothing to do but show itself.
        """
        hosts = [*self.hosts(role)]
        never_wakes = not any(host.night for host in hosts)
        return group in hosts or (never_wakes and not role.words_met.isdisjoint(group.words))

    def may_change_at_night(self, role: Role) -> bool:
        """Whether a player who is dealt the role may, by its steps, become another."""
        nights = (host.night_effects for host in self.hosts(role))
        return any(night.becomes or night.matches or night.mimics for night in nights)

    def is_place_free(self, place: str) -> bool:
        """Whether a card can be brought to a place, to which none is dealt."""
        return not 0 < centre_number(place) <= self.ruleset.centre

    def family_of_pile(self, pile: str) -> Family:
        return next(family for family in self.families.values() if pile in family.piles)
