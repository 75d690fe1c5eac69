"""The shapes and keys that many words share: targets, groups, lists of steps, and `wins`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from onuw_rules.engine.chance import Audience
from onuw_rules.engine.instructions.changes import RoleSource
from onuw_rules.engine.instructions.pointing import Limit
from onuw_rules.engine.pieces import CARD, RoleId, team_word
from onuw_rules.engine.targets import (
    AMONG,
    AWAKE,
    BY_SEAT,
    DEALT,
    ENDS_WITH,
    EVIL,
    FACE_UP,
    FURTHEST,
    GIVEN,
    HANDLED,
    HOLDING,
    MOVED,
    NEIGHBOURS_OF,
    PICKED,
    TEAM,
    TEAM_IN,
    TEAMMATES,
    TEAMMATES_OF,
    VIEWED,
    VISITED,
    VISITED_BY,
    VOTED_FOR,
    VOTED_FOR_BY,
    VOTERS,
    VOTERS_FOR,
    WHO,
    Evil,
    Fate,
    Group,
    Term,
    every_term,
)
from onuw_rules.errors import Where
from onuw_rules.language.conditions import Case
from onuw_rules.language.vocabulary import NIGHT_STEP, VOTE_CONDITION, VOTE_STEP
from onuw_rules.reading.nodes import Items, Pairs
from onuw_rules.reading.shapes import (
    ID,
    Choice,
    Either,
    Id,
    Key,
    Made,
    Many,
    Record,
    Shape,
    whole_number,
)
from onuw_rules.reading.verbs import Verbs

TARGETS = {
    "other-player": "Another player, whom you pick.",
    "any-player": "A player whom you pick, yourself allowed.",
    "neighbour": "The player on your left or on your right, as you pick.",
    "centre": "A centre card that you pick.",
    "self": "You.",
    "left-neighbour": "The player on your left: the next in seat order.",
    "right-neighbour": "The player on your right.",
    "neighbours": "Both of your neighbours.",
    "others": "Every player but you.",
    "players": "Every player.",
    "centre-cards": "Every centre card.",
    FACE_UP: "Everyone whose card lies face up.",
}
UNPICKED = {word: meaning for word, meaning in TARGETS.items() if word not in PICKED}
AT_THE_VOTE = {
    VOTERS: "Those who voted for you.",
    VOTED_FOR: "The player you voted for.",
    TEAMMATES: "The rest of your team.",
}
GROUP_WORDS = UNPICKED | AT_THE_VOTE
FIXED_FOR_ALL = ("players", "centre-cards")  # The same places from any seat, all game long.
SAME_FOR_ALL = {*FIXED_FOR_ALL, FACE_UP, "seats:even", "seats:odd"}
FROM_A_SEAT = {*GROUP_WORDS, *BY_SEAT} - SAME_FOR_ALL  # The groups that need a "you".

_NUMBERS = {
    "even": "The second seat, the fourth, and so on.",
    "odd": "The first seat, the third, and so on.",
    "higher": "Those after yours, to the last.",
    "lower": "Those before yours.",
}
_REACH = whole_number(1, FURTHEST)
SEATED = {
    "seats": Key(Choice("word", _NUMBERS), "The players whose seats have such a number."),
    "left": Key(_REACH, "So many players on your left."),
    "right": Key(_REACH, "So many players on your right."),
    "each-side": Key(_REACH, "So many players on each side of you."),
}


def _add_the_seated(verbs: Verbs, build: Callable[[str], object] = str) -> None:
    """`{left: 2}` is read as the one word `left:2`."""

    def read(verb: str, where: object, value: object) -> object:
        return build(f"{verb}:{value}")

    for verb, key in SEATED.items():
        verbs.add(partial(read, verb), {verb: key._replace(field="value")})


ROLE_OR_TAG = Id("role or tag")
WHAT = Id("family of tokens", {CARD: "The card, which is the default."})
_BY_SEAT = Verbs("target by seat", "seats")
_add_the_seated(_BY_SEAT)
TARGET = Either(Id(None, TARGETS), Pairs, _BY_SEAT)
KNOWN = Either(Id(None, UNPICKED), Pairs, _BY_SEAT)


NIGHT_RELATIONS = Verbs("night group", HOLDING)
VOTE_RELATIONS = Verbs("vote group", HOLDING)


def _group(words: Shape, relations: Verbs) -> Many:
    return Many(Either(Made(words, lambda word, _: Term(word)), Pairs, relations), single=True)


NIGHT_GROUP = _group(ROLE_OR_TAG, NIGHT_RELATIONS)
VOTE_GROUP = _group(Id(None, GROUP_WORDS), VOTE_RELATIONS)
_SEATS = Many(Made(KNOWN, lambda word, _: Term(word)), single=True)


def _of_a_word(relations: Verbs, relation: str, shape: Shape, meaning: str) -> None:
    """Add a relation to one word, as in `{team: ...}`."""
    key = Key(shape, meaning, field="word")
    relations.add(lambda where, word: Term(word, relation), {relation: key})


def _of_a_group(relations: Verbs, relation: str, shape: Shape, meaning: str) -> None:
    """Add a relation to another group, as in `{neighbours-of: ...}`."""
    key = Key(shape, meaning, field="group")
    relations.add(lambda where, group: Term("", relation, (group,)), {relation: key})


def _of_handling(relations: Verbs) -> None:
    """Add the relations that go by who has viewed or moved something."""
    for relation in (VIEWED, MOVED):
        meaning = f"Those who have {relation} a card that is printed with this role or tag."
        _of_a_word(relations, relation, ROLE_OR_TAG, meaning)
    meaning = "Those who have viewed or moved one tonight: anywhere, or 'at' a place."
    relations.add(
        lambda where, word, at=(): Term(word, HANDLED, (at,) if at else ()),
        {HANDLED: Key(WHAT, meaning, field="word"), "at": Key(_SEATS, "Where it lay then.")},
    )


_of_a_word(NIGHT_RELATIONS, HOLDING, Id("token"), "Those who hold this token now.")
_of_a_word(NIGHT_RELATIONS, GIVEN, Id("token"), "Those who have been given this token tonight.")
_of_a_word(NIGHT_RELATIONS, TEAM, Id("team"), "Those who were dealt or copied a role of this team.")
_of_a_group(NIGHT_RELATIONS, NEIGHBOURS_OF, NIGHT_GROUP, "Those who sit beside one of this group.")
_of_a_group(
    NIGHT_RELATIONS, AWAKE, NIGHT_GROUP, "Those of this group who have not been sent to sleep."
)
_of_a_group(NIGHT_RELATIONS, VISITED, _SEATS, "Those whose steps have pointed at this player.")
_of_a_group(NIGHT_RELATIONS, VISITED_BY, _SEATS, "Those at whom this player's steps have pointed.")
_of_handling(NIGHT_RELATIONS)

FATES = {
    Fate.HAS_MOST_VOTES: "They lead the count, with enough votes to die.",
    Fate.IS_VOTED_OUT: "The count would kill them, were nobody spared.",
    Fate.DIES: "They are dead.",
    Fate.LIVES: "They are not.",
    Fate.MEETS_GOAL: "They would win, were no result overruled.",
    Fate.WINS: "They win, once every result has been overruled.",
    Fate.LOSES: "They do not.",
}
_EVIL = {
    Evil.ANY: "Of any evil team.",
    Evil.OWN: "Of your own.",
    Evil.OTHER: "Of any but your own.",
}

_of_a_word(VOTE_RELATIONS, HOLDING, Id("token"), "Those who end with this token.")
_of_a_word(VOTE_RELATIONS, TEAM, Id("team"), "Those who end on this team.")
_of_a_word(
    VOTE_RELATIONS,
    EVIL,
    Choice("word", {str(word): meaning for word, meaning in _EVIL.items()}),
    "Those who end as the role or tag that makes an evil team present.",
)
_of_a_word(
    VOTE_RELATIONS,
    WHO,
    Choice("fate", {str(fate): meaning for fate, meaning in FATES.items()}),
    "Those of whom this is true.",
)
_of_a_group(VOTE_RELATIONS, NEIGHBOURS_OF, VOTE_GROUP, "Those who sit beside one of this group.")
_of_a_group(VOTE_RELATIONS, VOTERS_FOR, VOTE_GROUP, "Those who voted for one of this group.")
_of_a_group(VOTE_RELATIONS, VOTED_FOR_BY, VOTE_GROUP, "Those for whom one of this group voted.")
_of_a_group(VOTE_RELATIONS, TEAMMATES_OF, VOTE_GROUP, "The rest of the team of one of this group.")
_of_a_word(VOTE_RELATIONS, DEALT, ROLE_OR_TAG, "Those who were dealt this role or tag.")
_of_a_word(VOTE_RELATIONS, ENDS_WITH, ROLE_OR_TAG, "Those who end with a card that is so printed.")
_of_a_group(VOTE_RELATIONS, VISITED, VOTE_GROUP, "Those whose night pointed at one of this group.")
_of_a_group(VOTE_RELATIONS, VISITED_BY, VOTE_GROUP, "Those at whom this group's night pointed.")
_of_handling(VOTE_RELATIONS)
_of_a_word(
    VOTE_RELATIONS,
    TEAM_IN,
    Choice("word", {"reply": "The one that was given for your role."}),
    "Those who end on the team that a 'reply' named.",
)
_add_the_seated(VOTE_RELATIONS, Term)
VOTE_RELATIONS.add(
    lambda where, among, is_=(), except_=(): Term("", AMONG, (among, is_, except_)),
    {
        AMONG: Key(VOTE_GROUP, "Those of this group who are in 'is', and not in 'except'."),
        "is": Key(VOTE_GROUP, "A group that they must be in too."),
        "except": Key(VOTE_GROUP, "A group to leave out."),
    },
)


def is_a_group_word(word: str) -> bool:
    return word in GROUP_WORDS or word in BY_SEAT


def may_be_in_the_centre(group: Group) -> tuple[str, ...]:
    """The words of a group at the vote that are not sure to stand for players."""
    words = (term.word for term in every_term(group) if not term.relation)
    return tuple(word for word in words if not is_a_group_word(word) or word == "centre-cards")


NIGHT_STEPS = Many(NIGHT_STEP, single=True, most=100)
VOTE_STEPS = Many(VOTE_STEP, single=True, most=100)

_CASE = Record(
    {
        "when": Key(VOTE_CONDITION, "When this line applies. Without it, always."),
        "if": Key(VOTE_CONDITION, "What you then need in order to win.", required=True),
    },
    lambda where, if_, when=None: Case(when, if_),
)
WINS = Either(Made(VOTE_CONDITION, lambda needs, _: (Case(None, needs),)), Items, Many(_CASE))

# Keys, to be spread among a word's own.
LABEL = {"label": Key(ID, "In 'one-of', the word that a player says to take this branch.")}
AS = {"as": Key(ID, "A name by which later steps, 'vote' and 'wins' speak of it.", field="name")}
_EXCEPT = Key(
    Many(KNOWN, single=True),
    "Places that you may not pick: names or fixed targets. With no pick, a name to leave out.",
)
_AMONG = Key(Many(KNOWN, single=True), "The only places that you may pick: names or fixed targets.")
_AUDIENCES = {
    str(Audience.YOU): "The player is told. This is the default.",
    str(Audience.NOBODY): "Nobody is told, not even the player.",
    str(Audience.EVERYONE): "Everyone is told at once, but not whose turn it is.",
}
KNOWN_TO = {"known-to": Key(Choice("word", _AUDIENCES), "Who is told what chance gave.")}
BY_CHANCE = "chance"
_PICKERS = {"you": "The default.", BY_CHANCE: "Any legal pick, at even odds."}
PICKED_BY = {"picked-by": Key(Choice("picker", _PICKERS), "Who makes the pick.")}
POINTING = {"except": _EXCEPT, "among": _AMONG, **PICKED_BY, **KNOWN_TO, **AS, **LABEL}
SEEN_BY = {
    "seen-by": Key(
        Many(KNOWN, single=True),
        "Players who see you do it, and what you see, unless they were sent to sleep: names or "
        "fixed targets.",
    ),
    "shown-to": Key(
        Many(ROLE_OR_TAG, single=True),
        "The same, for whoever acts tonight as one of these roles or tags.",
    ),
}
ON_TOKENS = {"what": Key(WHAT, "Act on the tokens of this family, not on cards.")}

_OF_A_TEAM = Record(
    {TEAM: Key(Id("team"), "Any card that is printed for this team.", required=True)},
    lambda where, team: team_word(team),
)
IS = Key(
    Many(Either(ROLE_OR_TAG, Pairs, _OF_A_TEAM), single=True),
    "A role, a tag or a 'team', or a list of them.",
    field="kinds",
)
_AIMS = Verbs("target", "target")
_AIMS.add(
    lambda where, target, among=(), except_=(): (target, Limit(among, except_)),
    {
        "target": Key(
            Choice("target", {word: TARGETS[word] for word in PICKED}),
            "A pick that has limits of its own.",
            required=True,
        ),
        "among": _AMONG,
        "except": _EXCEPT,
    },
)
_add_the_seated(_AIMS)
_ACTING = {
    "at-once": "Take the role's steps now.",
    "when-called": "Wake when the role is called, as if you had been dealt it.",
}
AT_ONCE, WHEN_CALLED = _ACTING
ACTS = {"acts": Key(Choice("time", _ACTING), "When you take the role's steps.")}


class CardAt(NamedTuple):
    """In place of a role: whatever the card at a target shows."""

    target: str


CARD_AT = Record(
    {
        "card": Key(
            KNOWN, "Whatever role the card here shows. You must have seen it.", required=True
        )
    },
    lambda where, card: CardAt(card),
)


ROLE_OR_CARD = Either(Id("role"), Pairs, CARD_AT)


def role_source(role: RoleId | CardAt, where: Where) -> RoleSource:
    if isinstance(role, CardAt):
        return RoleSource((), role.target, where)
    return RoleSource((role,), "", where)


def targets(meaning: str, least: int = 1, most: int = 8) -> Key:
    """The key that lists where a step points."""
    aims = Many(Either(Id(None, TARGETS), Pairs, _AIMS), single=least == 1, least=least, most=most)
    return Key(aims, meaning, required=True, field="aims")
