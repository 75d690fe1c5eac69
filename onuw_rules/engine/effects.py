"""What an instruction declares of itself.

The schedule, the checker, the script, the tensor and deduction read these declarations, and so
need to know no word of the language.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from onuw_rules.engine.facts import Fact
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import CARD, Acting, PileId, RoleId, TeamId, TokenId, What
from onuw_rules.engine.targets import Group, Term, every_term
from onuw_rules.errors import Where


class Mention(NamedTuple):
    """A target, a name or a group that some line speaks of."""

    term: Term
    where: Where


class Known(NamedTuple):
    """What a player knows of the cards at a target.

    That is its one card, or each card if it is a `group`, or only whether any is `among` these.
    """

    target: str
    group: bool = False
    among: frozenset[str] = frozenset()


class Premise(NamedTuple):
    """What the player must know already, for a line to tell them nothing new."""

    known: Known
    where: Where


class Heed(NamedTuple):
    """A word that some line expects to be announced for an `owner`, or else for its own."""

    word: str
    owner: str
    where: Where


class Effects(NamedTuple):
    """All that something may do. What is left out, it never does."""

    tells: tuple[type[Fact], ...] = ()  # The facts that it records.

    # At the places that are pointed at.
    looks_at: tuple[What, ...] = ()
    inspects: bool = False  # It reads cards that the player does not see.
    sees_through: bool = False  # It reads what they count as, and not what they look like.
    # Its facts always tell whether any of the cards is of these roles or tags. A later step may
    # then branch on that, so to declare more than they tell gives a secret away.
    detects: tuple[frozenset[str], ...] = ()
    moves: tuple[What, ...] = ()
    turns_up: bool = False
    gives: tuple[TokenId, ...] = ()
    draws: tuple[PileId, ...] = ()
    converts: bool = False  # The cards there come to count as another role.
    counts_as: tuple[RoleId, ...] = ()  # Those of the roles that are named.
    overlays: tuple[RoleId, ...] = ()  # Those of them under which a card keeps its vote steps.
    disguises: bool = False  # The cards there come to look like another role.
    looks_as: tuple[RoleId, ...] = ()  # Those of the roles that are named.
    rouses: bool = False  # The players there wake, and take its inner instructions.
    alerts: bool = False  # The players there witness it too.
    lulls: bool = False  # The players there wake no more.
    hides_places: bool = False  # Its facts do not say where the player pointed.
    proclaims: bool = False  # Everyone witnesses it, now or at dawn.
    has_onlookers: bool = False  # Players at other places witness it.
    watches: tuple[str, ...] = ()  # The relations of the deeds of which it tells, at dawn.

    # To the player who acts.
    seeks: tuple[Group, ...] = ()  # They learn who is in these groups.
    senses: tuple[Group, ...] = ()  # They learn only whether some players are in these.
    becomes: tuple[RoleId, ...] = ()
    matches: tuple[RoleId, ...] = ()  # They become one of these only if a card is like it.
    joins: tuple[TeamId, ...] = ()
    weighs: tuple[Group, ...] = ()  # It multiplies the votes of these groups.
    mimics: bool = False  # They become whatever some card shows.
    copies: tuple[Acting, ...] = ()  # For each role that they take up, when its steps are taken.
    acts: tuple[RoleId, ...] = ()  # Those of the roles taken up that are named.
    acts_a_card: bool = False  # The role taken up is whatever some card shows.
    sleeps: bool = False

    by_chance: bool = False
    rolls: tuple[str, ...] = ()  # The labels that chance may give.
    says: tuple[str, ...] = ()  # Those that players may be told.
    replies: bool = False  # It gives the narrator something to pass on.

    # Names, and what else it depends on.
    binds: tuple[str, ...] = ()
    mentions: tuple[Mention, ...] = ()
    premises: tuple[Premise, ...] = ()
    options: tuple[str, ...] = ()
    heeds: tuple[Heed, ...] = ()
    awaits: tuple[Moment, ...] = ()  # At the vote, the moments from which its answer is known.

    @property
    def reads(self) -> tuple[What, ...]:
        """What it sees, or asks about, of that which lies at the places."""
        return (*self.looks_at, CARD) if self.inspects or self.turns_up else self.looks_at

    @property
    def changes(self) -> tuple[What, ...]:
        """What it moves or alters of that which lies at the places."""
        return (*self.moves, CARD) if self.converts or self.disguises else self.moves

    @property
    def handles(self) -> tuple[What, ...]:
        return self.reads + self.changes

    @property
    def alters_the_table(self) -> bool:
        return bool(self.changes or self.turns_up or self.gives or self.draws or self.lulls)

    @property
    def involves_others(self) -> bool:
        """Whether players who have no turn in it may see it, or take part."""
        return self.has_onlookers or self.rouses

    @property
    def alters_the_player(self) -> bool:
        return bool(self.becomes or self.matches or self.mimics or self.copies or self.sleeps)

    @property
    def sends_to_sleep(self) -> bool:
        return self.sleeps or self.lulls

    @property
    def acts_at_once(self) -> bool:
        """Whether another role's steps may be taken in the middle of it."""
        return any(acting is not Acting.WHEN_CALLED for acting in self.copies)

    @property
    def terms(self) -> list[Term]:
        return [mention.term for mention in self.mentions]


NO_EFFECTS = Effects()


def mentions(terms: Iterable[Term], where: Where) -> tuple[Mention, ...]:
    return tuple(Mention(term, where) for term in every_term(terms))


def combined(several: Iterable[Effects]) -> Effects:
    """All that any of them may do, in their order."""
    some = [each for each in several if each is not NO_EFFECTS]
    if len(some) < 2:
        return some[0] if some else NO_EFFECTS
    values = [_either(each) if any(each) else each[0] for each in zip(*some, strict=True)]
    return Effects._make(values)


def _either(values: tuple[bool | tuple[object, ...], ...]) -> bool | tuple[object, ...]:
    """One field of several effects, of which some is set: all the tuples joined, or else True."""
    lists = [value for value in values if not isinstance(value, bool)]
    return tuple(chain.from_iterable(lists)) if lists else True
