"""What to call a target: the player or place itself, and the card or token that lies there."""

from collections import Counter
from typing import NamedTuple

from onuw_rules.language import syntax
from onuw_rules.language.model import Role, Rulebook, Waker
from onuw_rules.language.syntax import COPIED, PICKED
from onuw_rules.phrases.nouns import kind_of, one, ordinal, spoken, the
from onuw_rules.spelling import CENTRE_PLACE


class Place(NamedTuple):
    """Templates. `single` is one of a group, and `many` says whether it is a group."""

    who: str
    holding: str
    single: str = ""
    many: bool = False


PLACES = {
    "self": Place("{yourself}", "{your} {noun}"),
    "left-neighbour": Place("{your} left neighbour", "{your} left neighbour's {noun}"),
    "right-neighbour": Place("{your} right neighbour", "{your} right neighbour's {noun}"),
    "other-player": Place("another player", "another player's {noun}"),
    "any-player": Place("any player", "any player's {noun}"),
    "neighbour": Place("a neighbour", "a neighbour's {noun}"),
    "centre": Place("a centre card", "a centre card"),
    "neighbours": Place(
        "both {your} neighbours", "{your} neighbours' {nouns}", "a neighbour", True
    ),
    "others": Place("everyone else", "all the other players' {nouns}", "another player", True),
    "players": Place("everyone", "all the players' {nouns}", "a player", True),
    "centre-cards": Place("the centre cards", "all the centre cards", "a centre card", True),
    "face-up": Place(
        "everyone whose card is face up", "the face-up {nouns}", "one that is face up", True
    ),
    COPIED: Place("the player {you} copied", "the {noun} {you} copied"),
}
REPEATED = {
    "other-player": Place("{n} other players", "{n} other players' {nouns}", many=True),
    "any-player": Place("any {n} players", "any {n} players' {nouns}", many=True),
    "neighbour": PLACES["neighbours"],
    "centre": Place("{n} centre cards", "{n} centre cards", many=True),
}
_DEEDS: dict[type[syntax.Step], str] = {
    syntax.View: "looked at",
    syntax.Swap: "swapped with",
    syntax.Reveal: "revealed",
    syntax.Tap: "tapped",
    syntax.Copy: "copied",
    syntax.Learn: "asked about",
}


def place_for(word: str, names: dict[str, Place]) -> Place:
    if word not in names and CENTRE_PLACE.fullmatch(word):
        return Place(word, f"the card at {word}")
    return names.get(word) or PLACES.get(word) or titled(word)


def names_of(book: Rulebook, owner: Waker) -> dict[str, Place]:
    """What to call each name that the owner's steps bind. Players never hear the name itself."""
    hosts = book.hosts(owner) if isinstance(owner, Role) else [owner]
    steps = [s for h in hosts for s in h.night + (h.jointly if isinstance(h, Role) else ())]
    names: dict[str, Place] = {}
    if isinstance(owner, Role) and len(owner.brings) == 1:
        names = dict.fromkeys(owner.brings, Place("the extra centre card", "the extra centre card"))
    for step in syntax.walk(steps):
        if isinstance(step, syntax.Action | syntax.Meet) and step.name:
            place = _described(book, step, names)
            # A name that is bound in two ways has no one description.
            names[step.name] = place if names.get(step.name, place) == place else titled(step.name)
    alike, so_far = Counter(names.values()), Counter[Place]()
    for name, place in names.items():
        if alike[place] > 1 and not place.many:
            nth = f"the {ordinal(so_far[place])} {place.who.removeprefix('the ')}"
            so_far[place] += 1
            if place.who.startswith("the "):
                names[name] = place._replace(who=nth, holding=place.holding.replace(place.who, nth))
    return names


def titled(name: str) -> Place:
    """A name that is said as it is written: "your target"."""
    return Place(f"{{your}} {spoken(name)}", f"{{your}} {spoken(name)}'s {{noun}}")


def _described(book: Rulebook, step: syntax.Action | syntax.Meet, names: dict[str, Place]) -> Place:
    if isinstance(step, syntax.Meet):
        words = [term.word for term in step.group]
        plain = len(words) == 1 and not step.group[0].relation
        single, many = (
            _literal(kind_of(book, words, plural)) if plain else "player" + "s" * plural
            for plural in (False, True)
        )
        who = f"the {many} {{you}} found"
        return Place(who, f"the {{nouns}} of {who}", f"{one(single)} {{you}} found", True)
    picks = [target for target in step.targets if target in PICKED]
    if len(picks or step.targets) > 1:
        who = f"those {{you}} {_DEEDS.get(type(step), 'picked')}"
        return Place(who, f"the {{nouns}} of {who}", f"one of {who}", True)
    if not picks:
        return place_for(step.targets[0], names)
    if picks == ["centre"]:
        who = f"the centre card {{you}} {_DEEDS.get(type(step), 'picked')}"
        return Place(who, who)
    if isinstance(step, syntax.Pick):
        return titled(step.name)
    if isinstance(step, syntax.Give):
        gift = book.tokens[step.token] if step.token else book.family_of_pile(step.pile)
        who = f"the player who was given {_literal(the(gift))}"
    else:
        who = f"the player {{you}} {_DEEDS[type(step)]}"
    return Place(who, f"the {{noun}} of {who}")


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")
