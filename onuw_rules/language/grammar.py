"""The shapes and keys that many words share: targets, groups, lists of steps, and `wins`."""

from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.targets import FACE_UP, GIVEN, HANDLED, HOLDING, PICKED, TEAM, Term
from onuw_rules.engine.vote import TEAMMATES, VOTED_FOR, VOTERS
from onuw_rules.language.conditions import Case
from onuw_rules.language.vocabulary import NIGHT_STEP, VOTE_CONDITION, VOTE_STEP
from onuw_rules.reading.nodes import Items, Pairs
from onuw_rules.reading.shapes import ID, Either, Id, Key, Made, Many, Record, Shape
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
SAME_FOR_ALL = {"players", "centre-cards", FACE_UP}
FROM_A_SEAT = GROUP_WORDS.keys() - SAME_FOR_ALL  # The groups that need a "you".

ROLE_OR_TAG = Id("role or tag")
WHAT = Id("family of tokens", {CARD: "The card, which is the default."})
TARGET = Id(None, TARGETS)
KNOWN = Id(None, UNPICKED)


def _relations(what: str, keys: dict[str, Key]) -> Verbs:
    verbs = Verbs(what, HOLDING)
    for relation, key in keys.items():
        verbs.add(
            lambda where, word, relation=relation: Term(word, relation),
            {relation: key._replace(field="word")},
        )
    return verbs


NIGHT_RELATIONS = _relations(
    "night group",
    {
        HOLDING: Key(Id("token"), "Those who hold this token now."),
        GIVEN: Key(Id("token"), "Those who have been given this token tonight."),
        HANDLED: Key(WHAT, "Those who have viewed or moved one tonight."),
    },
)
VOTE_RELATIONS = _relations(
    "vote group",
    {
        HOLDING: Key(Id("token"), "Those who end with this token."),
        TEAM: Key(Id("team"), "Those who end on this team."),
    },
)


def _group(words: Shape, relations: Verbs) -> Many:
    return Many(Either(Made(words, lambda word, _: Term(word)), Pairs, relations), single=True)


NIGHT_GROUP = _group(ROLE_OR_TAG, NIGHT_RELATIONS)
VOTE_GROUP = _group(Id(None, GROUP_WORDS), VOTE_RELATIONS)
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
_EXCEPT = Key(Many(KNOWN, single=True), "Places that you may not pick: names or fixed targets.")
POINTING = {"except": _EXCEPT, **AS, **LABEL}
ON_TOKENS = {"what": Key(WHAT, "Act on the tokens of this family, not on cards.")}

IS = Key(Many(ROLE_OR_TAG, single=True), "A role or tag, or a list of them.", field="among")


def targets(meaning: str, least: int = 1, most: int = 8) -> Key:
    """The key that lists where a step points."""
    return Key(Many(TARGET, least == 1, least, most), meaning, required=True, field="targets")
