"""The kinds of file, and the keys of each."""

from collections.abc import Mapping

from onuw_rules.directory import run_together
from onuw_rules.language import words
from onuw_rules.language.grammar import GROUP_WORDS, NIGHT_STEPS, ROLE_OR_TAG, TARGETS, WHAT, WINS
from onuw_rules.language.model import (
    EVERY_EVIL_TEAM,
    LOOKING,
    MAX_PLAYERS,
    MOVING,
    OWN_TEAM,
    WAKE_PATTERN,
    Ruling,
    Setting,
    Wake,
)
from onuw_rules.language.pictures import Picture
from onuw_rules.language.vocabulary import NIGHT_CONDITION, NIGHT_STEP, VOTE_CONDITION, VOTE_STEP
from onuw_rules.language.words.announce import STANDING
from onuw_rules.language.words.may import optional
from onuw_rules.language.words.roll import HEAVIEST
from onuw_rules.reading.nodes import Pairs
from onuw_rules.reading.shapes import (
    ID,
    PROSE,
    TRUTH,
    ById,
    CardName,
    Choice,
    Either,
    Id,
    Key,
    Made,
    Many,
    Record,
    Scalar,
    as_id,
    whole_number,
)
from onuw_rules.spelling import CENTRE, CENTRE_PLACE, slug
from onuw_rules.text.lexicon import Translation

words.define_all()

KIND = Choice(
    "kind",
    {
        "role": "A card. This is the default.",
        "team": "A side, and how it wins.",
        "tokens": "A family of tokens, of which a seat holds one at most.",
        "situation": "Something that may hold at the vote.",
        "ruleset": "An edition, or a table's house rules.",
    },
)
_WAKE = Scalar(
    "a wake: a number with optional letters, such as 2, 2B, -6 or 5.5",
    Wake.parse,
    {"type": ["number", "string"], "pattern": f"^({WAKE_PATTERN}|dusk|dawn)$"},
)


def _extra_place(text: str) -> str | None:
    if CENTRE in run_together(text):  # Then it is meant for the centre, and must say where.
        is_numbered = CENTRE_PLACE.fullmatch(slug(text)) and len(text) <= len("centre-99")
        return slug(text) if is_numbered else None
    return None if slug(text) in GROUP_WORDS or slug(text) in TARGETS else as_id(text)


_EXTRA_PLACE = Id(
    None, spelling=ID._replace(wanted="a place of its own, such as centre-4", convert=_extra_place)
)
# As `PROSE`, but its line breaks and its indents are kept.
_LINES = PROSE._replace(convert=lambda text: PROSE.convert(text) and text)
_RULING = Record(
    {
        "text": Key(PROSE, "What was decided.", required=True),
        "to-change": Key(
            _LINES, "The lines of a ruleset that would decide otherwise, as one text."
        ),
    },
    lambda where, **fields: Ruling(**fields),
)
_GENDERS = {"m": "Masculine.", "f": "Feminine.", "n": "Neuter.", "c": "Common."}
_TRANSLATION = Either(
    Made(PROSE, lambda name, _: Translation(name)),
    Pairs,
    Record(
        {
            "name": Key(PROSE, "What people call it in this language."),
            "gender": Key(Choice("gender", _GENDERS), "The gender of that name."),
            "forms": Key(ById(PROSE, PROSE), "The name where it changes, as under 'plural'."),
            "texts": Key(
                ById(PROSE, PROSE),
                "After each of the file's own words or sentences, its translation.",
            ),
        },
        lambda where, **fields: Translation(**fields),
    ),
)
_DECLARED = {
    "name": Key(PROSE, "What people call it."),
    "translations": Key(
        ById(_TRANSLATION), "By language, its name, alone or with its gender, forms and texts."
    ),
    "author": Key(PROSE, "Who made it."),
    "notes": Key(Many(PROSE, single=True, least=0), "Advice for the docs. Never the rule itself."),
    "rulings": Key(Many(_RULING, least=0), "Points on which the rule books are silent."),
}
_WAKER = {
    "wake": Key(_WAKE, "When it is called: lower numbers first, 'dusk' just before 0, or 'dawn'."),
    "night": Key(NIGHT_STEPS._replace(least=0), "The steps that it takes when called, in order."),
    "narration": Key(PROSE, "What the narrator tells it to do, in place of the generated words."),
}
_NARRATED = {
    "instruction": Key(
        NIGHT_STEPS._replace(least=0, most=1),
        "A 'roll', whose branches may hold one more. The narrator makes it as the call begins, "
        "wherever the card lies. Everyone hears the labels, and the steps 'follow' them.",
        field="announces",
    ),
    "narrator": Key(
        NIGHT_STEPS._replace(least=0),
        "Steps that the narrator takes as the call ends, wherever the card lies. The narrator has "
        "no seat, picks by chance, and may look under a lock.",
    ),
}
_HOLDER = {
    "picture": Key(
        Made(PROSE, Picture), "A PNG, JPEG or WebP file of up to 500 kB, in this file's folder."
    ),
    "anchored": Key(
        TRUTH,
        "A step that would move this card, or the holder's, moves none, and 'convert' leaves it "
        "as it is. Nobody is told.",
    ),
    "addled": Key(
        TRUTH,
        "At night, each face-down card that its player, or the holder, looks at or asks about "
        "shows a random card of the deck. They move and convert none. They are not told.",
    ),
    "vote": Key(Many(VOTE_STEP, single=True, least=0), "What its final holder does at the vote."),
    "wins": Key(WINS, "How its final holder wins: a condition, or lines of 'when' and 'if'."),
}
_WHEN_COPIED = {
    "at-once": "The copier takes its steps straight away. This is the default.",
    "after": "The copier takes its steps straight after this role's own wake.",
    "never": "The copier takes no steps.",
}
_PRONOUNS = {"they": "The default.", "she": "She, her.", "he": "He, his.", "it": "It, its."}

_TEAMS = Id("team", {EVERY_EVIL_TEAM: "Every evil team."})

ROLE = {
    **_DECLARED,
    "also-called": Key(
        Many(PROSE, single=True, least=0), "Other names that people may type for its card."
    ),
    "team": Key(
        Id("team", {OWN_TEAM: "A team of its own, which wins as its 'wins' says."}),
        "The team of whoever ends with this card.",
    ),
    "in-box": Key(
        whole_number(1, MAX_PLAYERS), "How many of its cards the box holds; by default, 1."
    ),
    "tags": Key(
        Many(Id(None), single=True, least=0), "What other roles and the win rules call it."
    ),
    "like": Key(Id("role"), "Take from this role every rule that the file does not give."),
    "proper-name": Key(TRUTH, "Sentences put no 'the' or 'a' before its name."),
    "pronoun": Key(Choice("pronoun", _PRONOUNS), "How sentences speak of it."),
    **_WAKER,
    **_NARRATED,
    "day": Key(
        Made(NIGHT_STEPS, optional),
        "Steps that whoever holds this card at dawn may take, at any time before they vote. They "
        "look at cards, ask and pick, in private, with no name from the night. What comes of a "
        "pick goes under 'vote'.",
    ),
    "dealt-as": Key(
        Id("role"),
        "Its player is told that they were dealt this role, and takes its night steps for real. "
        "Nothing else of that role comes with it.",
    ),
    "wakes-with": Key(Id("role"), "A role whose wake and steps it shares, before its own."),
    "together": Key(TRUTH, "All who act as it, copiers too, wake at the same moment."),
    "jointly": Key(
        Many(NIGHT_STEP, single=True, least=0),
        "Steps after 'night' that the first in seat order takes for all who woke together.",
    ),
    "when-copied": Key(Choice("time", _WHEN_COPIED), "When a copier takes its steps."),
    "looks-like": Key(Id("role"), "What anyone who views this card takes it for."),
    "fools": Key(
        Many(ROLE_OR_TAG, single=True),
        "Only those who are acting as one of these roles or tags take it for what it 'looks-like'.",
    ),
    "met-as": Key(
        Many(ROLE_OR_TAG, single=True, least=0),
        "What those who 'meet' take it for, in place of its tags. An empty list hides them all.",
    ),
    "at-dawn": Key(
        Many(STANDING, single=True, least=0, most=10),
        "What everyone is told at dawn whenever this card is in the deck, as with 'announce'.",
    ),
    "manners": Key(PROSE, "What its player must or must not do by day. Nothing enforces it."),
    "brings": Key(
        ById(Id("role"), _EXTRA_PLACE),
        "Extra cards, outside the shuffle, by place. One that lies elsewhere than at 'centre-4' or "
        "the like is no centre card.",
    ),
    **_HOLDER,
    "death-stops": Key(
        Many(_TEAMS, single=True, least=0), "The teams that cannot win if its final holder dies."
    ),
}

TEAM = {
    **_DECLARED,
    "evil": Key(
        ROLE_OR_TAG,
        "The team is evil, and is present if a player ends as this role or tag. Without 'wins', it "
        "wins if one does and none of them dies.",
    ),
    "wins": Key(WINS, "How its members win."),
}
TOKEN = {
    **_DECLARED,
    "like": Key(Id("token"), "Take from this token every rule that is not given here."),
    "makes": Key(Id("role"), "Its final holder is this role, in place of the card."),
    "keeps": Key(
        Choice("word", {"vote": "The card's 'vote' steps, but for 'become' and 'join'."}),
        "What 'makes' leaves of the card. Such a token gives way to one that leaves nothing.",
    ),
    "manners": Key(PROSE, "What its holder must do by day. Everyone sees such a token."),
    **_WAKER,
    **_HOLDER,
}
_DESPITE_A_LOCK = {LOOKING: "To look, and to ask.", MOVING: "To move, to change and to give."}
FAMILY = {
    **_DECLARED,
    "tokens": Key(ById(Record(TOKEN), Id(None)), "The family's tokens, by id."),
    "starts-as": Key(
        Id("token"),
        "Everyone starts with this one, and a new one replaces the old in secret. Without it, "
        "everyone sees which seats hold one, and they can be given no other.",
    ),
    "secret": Key(TRUTH, "Nobody sees which seats hold one, though none does at first."),
    "extends": Key(Id("family of tokens"), "The file only adds its 'tokens' to this family."),
    "when": Key(
        NIGHT_CONDITION,
        "It is in play, with no card to bring it, if this holds of the options and the deck.",
    ),
    "locks": Key(Many(WHAT, single=True), "What nobody can view, move or give at a holder's seat."),
    "allows": Key(Choice("deed", _DESPITE_A_LOCK), "What can be done there all the same."),
    "piles": Key(ById(Many(Id("token"))), "Piles to draw from, shuffled for each game."),
    **_WAKER,
    **_NARRATED,
}
SITUATION = {
    **_DECLARED,
    "when": Key(VOTE_CONDITION, "When it holds."),
    "deaths": Key(whole_number(1, MAX_PLAYERS), "The next most voted die too, up to this many."),
    "wins": Key(ById(VOTE_CONDITION, _TEAMS), "By team, or for 'evil', what it then needs to win."),
    "goal": Key(WINS, "How each player then wins, in place of any other goal."),
}
_SETTING = Either(
    Made(TRUTH, lambda default, _: Setting(default)),
    Pairs,
    Record(
        {
            "default": Key(TRUTH, "Whether it is on unless a game says otherwise.", required=True),
            "text": Key(PROSE, "What it does, for a lobby to show."),
        },
        lambda where, **fields: Setting(**fields),
    ),
)


def _changes(keys: Mapping[str, Key], kind: str, what: str) -> Key:
    return Key(ById(Record(keys), Id(kind)), f"New keys for {what}, by id.", field=kind)


_CHANGE = Record(
    {
        "roles": _changes(ROLE, "role", "roles"),
        "teams": _changes(TEAM, "team", "teams"),
        "tokens": _changes(TOKEN, "token", "tokens"),
        "families": _changes(FAMILY, "family of tokens", "families of tokens"),
        "situations": _changes(SITUATION, "situation", "situations"),
    }
)
RULESET = {
    **_DECLARED,
    "extends": Key(Id("ruleset"), "Start from this ruleset."),
    "players": Key(Many(whole_number(3, MAX_PLAYERS), least=2, most=2), "The fewest and the most."),
    "centre": Key(whole_number(0, 9), "How many cards are dealt to the centre; by default, 3."),
    "roles": Key(Many(CardName()), "The official roles allowed. House roles always are."),
    "simultaneous": Key(TRUTH, "Everyone chooses at once, and the night resolves in wake order."),
    "options": Key(ById(_SETTING), "Options, each with its default."),
    "decks": Key(
        ById(Many(Many(CardName()))),
        "Suggested decks by name, one for each number of players. The first name is the default.",
    ),
    "weights": Key(
        ById(ById(whole_number(0, HEAVIEST)), Id("role or family")),
        "By role, and then by label, new weights for its 'instruction'.",
    ),
    "change": Key(_CHANGE, "Keys that replace those of other files."),
}

_OWN_ID = Key(ID, "By default, the file's name or, in a file of several, its own 'name'.")

FILES = {
    kind: Record({"kind": Key(KIND, "What the file declares."), "id": _OWN_ID, **keys})
    for kind, keys in zip(KIND.words, (ROLE, TEAM, FAMILY, SITUATION, RULESET), strict=True)
}
# A key may come by `like`, `extends` or `change`, so these are asked for once all are merged.
REQUIRED = {
    "role": ("name", "team"),
    "team": ("name", "wins"),
    "token": ("name",),
    "tokens": ("name", "tokens"),
    "situation": ("name", "when"),
    "ruleset": (),
}
# A team that is evil has a goal without stating one.
DOES_FOR = {"evil": "wins"}
