"""What to call a target or a name: the player or place itself, and what lies there."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from onuw_rules.engine.targets import BY_SEAT, COPIED, CROWDS, FACE_UP, PICKED
from onuw_rules.language.grammar import TARGETS
from onuw_rules.language.model import Held, Role, Rulebook, Waker, vote_effects
from onuw_rules.language.steps import walk
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.spelling import CENTRE_PLACE
from onuw_rules.text import Message, Phrase, message


class Description(NamedTuple):
    """`who` has the forms `holding`, for what lies there, and `single`, for one of a group."""

    who: Message
    many: bool = False
    is_card: bool = False  # It is in the centre, so it is what lies there.
    target: str = ""  # The word of the language that it is, or is another name for.
    after_the: Message | None = None  # What follows "the", if it is described.
    found: Phrase | None = None  # What was sought, if it is whom the player met.
    bearing: Phrase | None = None  # What was sought, if it is where such cards were found.

    def holding(self, noun: Phrase) -> Message:
        return self.who.with_(noun=noun).in_form("holding")


class Names:
    """What to call each name that an owner's steps give, when `you` are told of them."""

    def __init__(self, book: Rulebook, owner: Waker | None, you: Message) -> None:
        self.book, self.glossary, self.you = book, glossary_of(book), you
        self.owner = owner
        self.given: dict[str, Description] = {}
        brought = owner.brings if isinstance(owner, Role) else {}
        for at in brought:
            if not CENTRE_PLACE.fullmatch(at):
                aside = message("places.card-aside", place=book.lexicon.word(at))
                self.given[at] = self._card(aside)
            elif len(brought) == 1:
                self.given[at] = self._card(message("places.extra-card"))
        hosts = book.with_hosts(owner) if owner else []
        steps = [step for host in hosts for step in host.night + host.jointly + host.narrator]
        for step in walk([*steps, *(owner.day if owner else ())]):
            if named := step.named(self):
                name, place = named
                # A name that is given in two ways has no one description.
                clashes = self.given.get(name, place) != place
                self.given[name] = self.titled(name) if clashes else place
        self._number_the_alike()

    @cached_property
    def at_the_vote(self) -> set[str]:
        """The names that the vote uses. By then, somebody else may hold the card."""
        owner = self.owner
        if not isinstance(owner, Held):
            return set()
        wins = owner.wins + (self.book.teams[owner.team].wins if isinstance(owner, Role) else ())
        return {term.word for term in vote_effects(owner.vote, wins).terms}

    def place(self, word: str, times: int = 1) -> Description:
        """A target, or `times` of one that is picked, or a name."""
        if times > 1 and word in PICKED:
            several = message(f"places.several.{word}", number=times, you=self.you)
            return Description(several, many=True)
        if word in self.given:
            return self.given[word]
        if word in TARGETS or word == COPIED:
            many = word in CROWDS or word == FACE_UP
            return Description(message(f"places.{word}", you=self.you), many, target=word)
        if word in BY_SEAT:
            return self._by_seat(*word.split(":"))
        if CENTRE_PLACE.fullmatch(word):
            numbered = message("places.numbered", place=self.glossary.word(word))
            return Description(numbered, is_card=True)
        return self.titled(word)

    def _by_seat(self, verb: str, value: str) -> Description:
        if value == "1":
            return self.place("neighbours" if verb == "each-side" else f"{verb}-neighbour")
        if value.isdigit():
            who = message(f"places.by-seat.{verb}", you=self.you, reach=int(value))
        else:
            which = message(f"places.by-number.{value}", you=self.you)
            who = message("places.by-number", which=which)
        return Description(who, many=True)

    def titled(self, name: str) -> Description:
        """A name that is said as it is written: "your target"."""
        title = self.book.lexicon.word(name)
        return Description(message("places.titled", you=self.you, name=title))

    def player(self, description: Message) -> Description:
        who = message("places.described", description=description)
        return Description(who, after_the=description)

    def centre_card(self, done: Message) -> Description:
        return self._card(message("places.centre-card", you=self.you, done=done))

    def those(self, done: Message) -> Description:
        return Description(message("places.those", you=self.you, done=done), many=True)

    def those_drawn(self) -> Description:
        return Description(message("places.drawn"), many=True)

    def those_noted(self) -> Description:
        return Description(message("places.noted"), many=True)

    def those_found(self, kind: Phrase) -> Description:
        return Description(message("places.found", you=self.you, kind=kind), many=True, found=kind)

    def those_with(self, kind: Phrase) -> Description:
        return Description(message("places.bearers", kind=kind), many=True, bearing=kind)

    def _card(self, description: Message) -> Description:
        who = message("places.described-card", description=description)
        return Description(who, is_card=True, after_the=description)

    def _number_the_alike(self) -> None:
        alike, so_far = Counter(self.given.values()), Counter[Description]()
        for name, place in self.given.items():
            if alike[place] > 1 and place.after_the:
                so_far[place] += 1
                nth = message("places.nth", nth=so_far[place], description=place.after_the)
                self.given[name] = self._card(nth) if place.is_card else self.player(nth)
            elif alike[place] > 1 and place.found:
                so_far[place] += 1
                nth = message("places.nth-group", nth=so_far[place], you=self.you)
                self.given[name] = Description(nth, many=True)
