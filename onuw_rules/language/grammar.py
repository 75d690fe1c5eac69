"""The words for steps and conditions. The parser, the schema and the reference all read this."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from onuw_rules.errors import RulesError, Where
from onuw_rules.language import syntax
from onuw_rules.language.syntax import AT_THE_VOTE, CARD, CROWDS, FIXED, PICKED, Case, Term
from onuw_rules.reading.nodes import Items, Pairs, Text
from onuw_rules.reading.shapes import (
    ID,
    Choice,
    Either,
    Id,
    Key,
    Made,
    Many,
    Nothing,
    Reading,
    Record,
    Schema,
    Shape,
    whole_number,
)
from onuw_rules.reading.verbs import Verbs
from onuw_rules.spelling import slug


class Conditions(Verbs):
    """Unlike steps, several may share a mapping, and then all must hold."""

    def build(self, verbs: Mapping[str, Text], node: Pairs, reading: Reading) -> Any:
        if len(verbs) == 1:
            return super().build(verbs, node, reading)
        if narrowing := [key for key, _ in node.pairs if slug(key.text) == "is"]:
            message = "'is' could belong to either condition here. Set them apart under 'all'."
            raise RulesError("ambiguous-is", message, narrowing[0].where)
        keys = {verb: self.forms[verb].keys[verb]._replace(field=verb) for verb in verbs}
        found = Record(keys).fields(node, reading)
        parts = [
            self.forms[verb].build(
                where=key.where, **{self.forms[verb].keys[verb].field: found[verb]}
            )
            for verb, key in verbs.items()
        ]
        return syntax.Junction(where=node.where, parts=tuple(parts))

    def alternatives(self, definitions: Schema) -> list[Schema]:
        alone = {
            verb: form.keys[verb]._replace(required=False)
            for verb, form in self.forms.items()
            if sum(key.required for key in form.keys.values()) == 1
        }
        several = {**Record(alone).schema(definitions), "minProperties": 2}
        return [*super().alternatives(definitions), several]


def _group(words: Shape, relations: Verbs) -> Many:
    return Many(Either(Made(words, lambda word, _: Term(word)), Pairs, relations), single=True)


def _relation(verbs: Verbs, relation: str, shape: Shape, meaning: str) -> None:
    verbs.add(
        lambda where, word: Term(word, relation), {relation: Key(shape, meaning, field="word")}
    )


ROLE_OR_TAG = Id("role or tag")
WHAT = Id("family of tokens", {CARD: "The card, which is the default."})
TARGET = Id(None, {**PICKED, **FIXED, **CROWDS})
KNOWN = Id(None, {**FIXED, **CROWDS})

NIGHT_RELATIONS = Verbs("night group", "holding")
_relation(NIGHT_RELATIONS, "holding", Id("token"), "Those who hold this token now.")
_relation(NIGHT_RELATIONS, "given", Id("token"), "Those who have been given this token tonight.")
_relation(NIGHT_RELATIONS, "viewed-or-moved", WHAT, "Those who have viewed or moved one tonight.")
VOTE_RELATIONS = Verbs("vote group", "holding")
_relation(VOTE_RELATIONS, "holding", Id("token"), "Those who end with this token.")
_relation(VOTE_RELATIONS, "team", Id("team"), "Those who end on this team.")
VOTE_GROUP = _group(Id(None, {**FIXED, **CROWDS, **AT_THE_VOTE}), VOTE_RELATIONS)


def _conditions(what: str, group: Shape, headcounts: Mapping[str, str], **more: Key) -> Conditions:
    verbs = Conditions(what, "somebody")
    for test, meaning in headcounts.items():
        keys = {test: Key(group, meaning, field="group"), **more}
        verbs.add(partial(syntax.Headcount, test=test), keys)
    verbs.add(syntax.Option, {"option": Key(Id("option"), "This option is on.", field="option")})
    verbs.add(syntax.Junction, {"all": Key(Many(verbs), "All of these hold.", field="parts")})
    verbs.add(
        partial(syntax.Junction, either=True),
        {"any": Key(Many(verbs), "At least one of these holds.", field="parts")},
    )
    verbs.add(syntax.Not, {"not": Key(verbs, "This does not hold.", field="part")})
    return verbs


def _terms(words: Shape) -> Many:
    return Many(Made(words, lambda word, _: Term(word)), single=True)


_KNOWN_TO_BE = "Only those whose cards are this. You must have viewed them, or learnt just that."
NIGHT_CONDITION = _conditions(
    "condition",
    _terms(KNOWN),
    {"somebody": "This name stands for somebody.", "nobody": "This name stands for nobody."},
    **{"is": Key(_terms(ROLE_OR_TAG), _KNOWN_TO_BE, field="among")},
)
_IS = Key(Many(ROLE_OR_TAG, single=True), "A role or tag, or a list of them.", field="among")
NIGHT_CONDITION.add(
    syntax.CardIs,
    {
        "card": Key(
            KNOWN, "The card here, which you have viewed, is one of these.", field="target"
        ),
        "is": _IS._replace(required=True),
    },
)
VOTE_CONDITION = _conditions(
    "vote condition",
    VOTE_GROUP,
    {
        "somebody": "At least one player is in this group.",
        "nobody": "No player is in this group.",
        "dead": "At least one of this group is dead.",
        "alive": "None of this group is dead.",
    },
    **{"is": Key(VOTE_GROUP, "Only those who are in this group too.", field="among")},
)
VOTE_CONDITION.add(
    syntax.During, {"during": Key(Id("situation"), "This situation holds.", field="situation")}
)

_CASE = Record(
    {
        "when": Key(VOTE_CONDITION, "When this line applies. Without it, always."),
        "if": Key(VOTE_CONDITION, "What you then need in order to win.", required=True),
    },
    lambda where, if_, when=None: Case(when, if_),
)
WINS = Either(Made(VOTE_CONDITION, lambda needs, _: (Case(None, needs),)), Items, Many(_CASE))


def _branching(steps: Shape, condition: Shape) -> dict[str, Key]:
    return {
        "if": Key(condition, "Take one list of steps or another.", field="condition"),
        "then": Key(steps, "The steps to take if the condition holds.", required=True),
        "else": Key(steps, "The steps to take if it does not."),
    }


NIGHT_STEP = Verbs("step", "view")
STEPS = Many(NIGHT_STEP, single=True, most=100)

_LABEL = {"label": Key(ID, "In 'one-of', the word that a player says to take this branch.")}
_AS = {"as": Key(ID, "A name by which later steps, 'vote' and 'wins' speak of it.", field="name")}
_EXCEPT = Key(Many(KNOWN, single=True), "Places that you may not pick: names or fixed targets.")
_POINTING = {"except": _EXCEPT, **_AS, **_LABEL}
_WHAT = {"what": Key(WHAT, "Act on the tokens of this family, not on cards.")}


def _at(meaning: str, least: int = 1, most: int = 8) -> Key:
    return Key(Many(TARGET, least == 1, least, most), meaning, required=True, field="targets")


def _self_swap(where: Where, said: bool, **rest: Any) -> syntax.Swap:
    return syntax.Swap(where=where, targets=("self", "centre"), **rest)


def _give(where: Where, gift: str | dict[str, Any], **rest: Any) -> syntax.Give:
    source: dict[str, Any] = {"token": gift} if isinstance(gift, str) else {"pile": gift["top_of"]}
    return syntax.Give(where=where, what="", **source, **rest)


_TOP_OF = Record({"top-of": Key(Id("pile"), "The pile to draw from, unseen.", required=True)})
_ACTS = {
    "at-once": "Act the role out now, unless its 'when-copied' or 'together' says otherwise.",
    "when-called": "Wake when the role is called, as if you had been dealt it.",
}
_QUESTIONS = {
    "how-many": "How many of the cards are that.",
    "whether": "Whether any of the cards is that.",
    "same-team": "Whether the cards are all of one team.",
}
_SLEEP = (
    "You do not wake again tonight. A group that wakes 'together' misses you if you would have "
    "woken with it, or if you share its tag and have no 'night'. Anyone else still meets you."
)
_add = NIGHT_STEP.add
_add(syntax.View, {"view": _at("Look at the cards at these places."), **_WHAT, **_POINTING})
_add(syntax.Swap, {"swap": _at("Exchange two cards, unseen.", 2, 2), **_WHAT, **_POINTING})
_add(
    _self_swap,
    {
        "self-swap-with-centre": Key(
            Nothing(), "Exchange your card with a centre card that you pick, unseen.", field="said"
        ),
        **_POINTING,
    },
)
_add(
    syntax.Rotate,
    {"rotate": _at("Pick left or right, and move each of these cards one place on."), **_LABEL},
)
_add(syntax.Reveal, {"reveal": _at("Turn these cards face up for everyone."), **_POINTING})
_add(
    syntax.Learn,
    {
        "learn": Key(
            Choice("question", _QUESTIONS),
            "Learn one fact about some cards, without seeing them.",
            field="question",
        ),
        "of": _at("The cards that the question is about."),
        "is": _IS,
        **_POINTING,
    },
)
_add(
    syntax.Meet,
    {
        "meet": Key(
            _group(ROLE_OR_TAG, NIGHT_RELATIONS),
            "Learn which other players act tonight as this role or tag, or are in this group.",
            field="group",
        ),
        **_AS,
        **_LABEL,
    },
)
_add(
    partial(syntax.Pick, what=""),
    {"pick": _at("Point at somebody, touching nothing, so as to name them."), **_POINTING},
)
_add(partial(syntax.Tap, what=""), {"tap": _at("These players learn who tapped."), **_POINTING})
_add(
    _give,
    {
        "give": Key(
            Either(Id("token"), Pairs, _TOP_OF),
            "Place a token. It stays with the seat when cards move.",
            field="gift",
        ),
        "to": _at("Who gets it."),
        **_POINTING,
    },
)
_add(
    syntax.Copy,
    {
        "copy": _at("Look at a card, and make the card that you were dealt that role.", most=1),
        "acts": Key(Choice("time", _ACTS), "When you take the role's steps."),
        **_POINTING,
    },
)
_add(
    syntax.Become,
    {
        "become": Key(
            Many(Id("role"), single=True),
            "The card that you were dealt, wherever it lies, is now this role. You do not act it.",
            field="roles",
        ),
        "to-match": Key(KNOWN, "Take the first role that shares its id or a tag with this card."),
        **_LABEL,
    },
)
_add(
    lambda said, **rest: syntax.Sleep(**rest),
    {"sleep": Key(Nothing(), _SLEEP, field="said"), **_LABEL},
)
for _verb, _block, _shape, _meaning in (
    ("may", syntax.May, STEPS, "Take these steps, or pass and take none."),
    ("one-of", syntax.OneOf, Many(NIGHT_STEP, most=20), "Take one of these steps, as you choose."),
    ("do", syntax.Do, STEPS, "Several steps as one branch of 'one-of'."),
):
    _add(_block, {_verb: Key(_shape, _meaning, field="steps"), **_LABEL})
_add(syntax.If, {**_branching(STEPS, NIGHT_CONDITION), **_LABEL})

VOTE_STEP = Verbs("vote step", "protect")
VOTE_STEPS = Many(VOTE_STEP, single=True, most=100)

_FROM = {"everything": "From the vote and from 'kill'.", "vote": "From the vote alone."}
_DESPITE = {"protection": "Even if they are protected."}
_add = VOTE_STEP.add
_add(
    syntax.Protect,
    {
        "protect": Key(VOTE_GROUP, "Drop the votes for them. They cannot die.", field="group"),
        "from": Key(Choice("danger", _FROM), "What they are safe from; by default, everything."),
    },
)
_add(
    syntax.Kill,
    {
        "kill": Key(VOTE_GROUP, "They die too, after the votes are counted.", field="group"),
        "despite": Key(Choice("word", _DESPITE), "What does not save them."),
    },
)
_add(
    syntax.VoteCounts,
    {"vote-counts": Key(whole_number(0, 30), "Your vote counts this often.", field="times")},
)
_add(
    lambda where, become: syntax.Become(where=where, roles=(become,)),
    {"become": Key(Id("role"), "You are this role, before the votes are counted.")},
)
_add(syntax.Join, {"join": Key(Id("team"), "Change team, and keep your role.", field="team")})
_add(
    syntax.CannotWin,
    {"cannot-win": Key(VOTE_GROUP, "They lose, whatever else holds.", field="group")},
)
_add(syntax.If, _branching(VOTE_STEPS, VOTE_CONDITION))
