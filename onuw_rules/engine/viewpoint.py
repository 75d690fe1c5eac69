"""What things are called when a fact is told."""

from collections.abc import Callable, Container, Iterable, Mapping
from typing import NamedTuple

from onuw_rules.engine.pieces import CARD, FamilyId, Owner, RoleId, TeamId, TokenId, What
from onuw_rules.engine.places import Place, Seat
from onuw_rules.spelling import CENTRE_PLACE
from onuw_rules.text import Message, Noun, Phrase, Series, all_of, any_of, message
from onuw_rules.text.lexicon import Lexicon

DEED = "events.deed"


class Glossary(NamedTuple):
    """The names in one rulebook, by id."""

    roles: Mapping[RoleId, Noun]
    tokens: Mapping[TokenId, Noun]
    families: Mapping[FamilyId, Noun]
    kinds: Mapping[str, Phrase]  # Roles, tags and the cards of each team.
    things: Mapping[What, Phrase]  # A card, or any token of a family, as a common noun.
    manners: Mapping[TokenId, Phrase]
    teams: Mapping[TeamId, Noun]
    lexicon: Lexicon

    def owner(self, owner: Owner) -> Noun:
        nouns = {"role": self.roles, "token": self.tokens, "family": self.families}
        return nouns[owner.kind][owner.id]

    def word(self, word: str) -> Phrase:
        """A label, or a place that is no player's. In English it is spelt as it is typed."""
        if CENTRE_PLACE.fullmatch(word):
            return message("places.centre-place", digits=word.partition("-")[2])
        return self.roles[word].as_typed() if word in self.roles else self.lexicon.label(word)

    def quoted(self, label: str) -> Message:
        """A label as it is said aloud."""
        return message("events.label", word=self.lexicon.word(label))

    def any_kind(self, words: Iterable[str]) -> Series:
        """`this role or that tag`."""
        return any_of(self.kinds[word] for word in words)


class Viewpoint(NamedTuple):
    """`doer` did the deed, unless no player did. `listener` is being told, unless the host is."""

    glossary: Glossary
    places: tuple[Phrase, ...]
    seats: int
    doer: Seat | None
    listener: Seat | None
    instruction: Callable[[Owner, tuple[str, ...]], Phrase]  # What some announced words call for.
    unmet: Container[str] = ()  # The roles that nobody at this table can be met as.

    def did(self, deed: Message) -> Message:
        """The sentence that says that the doer did something: `Ben` and `tapped you`."""
        if self.doer is None:
            return message(DEED, who=message("places.narrator"), deed=deed)
        who = message("events.you") if self.doer == self.listener else self.places[self.doer]
        return message(DEED, who=who, deed=deed)

    def name(self, place: Place) -> Phrase:
        """`Ben`, `you` or `yourself`."""
        if place != self.listener:
            return self.places[place]
        return message("events.yourself" if place == self.doer else "events.you")

    def word(self, word: Place | str) -> Phrase:
        """One word of a choice."""
        return self.name(word) if isinstance(word, int) else self.glossary.word(word)

    def names(self, places: Iterable[Place]) -> Series:
        return all_of(map(self.name, places))

    def holding(self, place: Place, what: What = CARD) -> Phrase:
        """What lies at a place: `Ben's card`, `your card` or `centre-1`."""
        if place >= self.seats:
            return message("events.lying-at", place=self.places[place])
        noun = self.glossary.things[what]
        if place == self.listener:
            return message("events.yours", noun=noun)
        if place == self.doer:
            return message("events.their-own", noun=noun)
        return message("events.somebodys", player=self.places[place], noun=noun)
