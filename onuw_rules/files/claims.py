"""Reading claims, and checking them against their table."""

from onuw_rules.directory import Directory, of_ids
from onuw_rules.engine.facts import Clue
from onuw_rules.engine.places import Place, Seat
from onuw_rules.errors import RulesError
from onuw_rules.files.choices import said, spelling
from onuw_rules.files.common import at, by_seat, pairs, with_keys, word, words
from onuw_rules.game.claims import KEYS, Claim
from onuw_rules.game.seating import Seating
from onuw_rules.game.words import MAX_WORDS, too_many, which_centre
from onuw_rules.language.directories import role_directory, token_directory
from onuw_rules.language.spellings import labels_in
from onuw_rules.reading import nodes
from onuw_rules.reading.misfits import expected
from onuw_rules.reading.nodes import Items, Node, Pairs, Text
from onuw_rules.reading.shapes import TRUTH, read_strictly
from onuw_rules.spelling import CENTRE, NO, YES, fold, slug, unknown
from onuw_rules.text import message
from onuw_rules.text.quoting import as_text

_CLAIM = with_keys(*KEYS)
_ANSWERS = {YES: YES, "true": YES, NO: NO, "false": NO}


def read_claims(node: Node | None, seating: Seating) -> dict[Seat, Claim]:
    """By seat, in canonical spelling. A claim may be false, but its words must mean something."""
    claims = {}
    for seat, _, value in by_seat(node, seating):
        if not nodes.is_empty(value):
            claims[seat] = _claim(value, seating, seating.players[seat])
    return dict(sorted(claims.items()))


def _claim(node: Node, seating: Seating, player: str) -> Claim:
    given = read_strictly(_CLAIM, node)
    for key, value in pairs(node):
        if isinstance(value, Text) and value.bare and not value.text:
            raise RulesError("wrong-shape", message("files.blank", key=key.text), key.where)
    return Claim.from_dict(
        {key: _part(key, value, seating, player) for key, value in given.items() if key in KEYS}
    )


def _part(key: str, node: Node, seating: Seating, speaker: str) -> object:
    """What a claim says under one of its keys."""
    book = seating.book
    match key:
        case "dealt":
            return _cards(node, role_directory(book))
        case "chose":
            # A word of a role that is not in the deck is false, and not malformed.
            steps = (step.instruction for role in book.roles.values() for step in role.night)
            known = seating.labels | labels_in(steps)
            return spelling(said(node, seating, speaker, known), seating)
        case "met":
            return _players(node, seating, speaker)
        case "saw":
            return _sightings(node, seating, role_directory(book), may_be_vague=True)
        case "face-up":
            return _sightings(node, seating, role_directory(book))
        case "saw-tokens":
            return _sightings(node, seating, token_directory(book))
        case "tokens":
            families = of_ids("family of tokens", book.families)
            return [(_id(of, families), _players(on, seating, speaker)) for of, on in pairs(node)]
        case "partial" | "certain":
            return read_strictly(TRUTH, node)
        case _:
            return [_clue(Clue(key), each, seating) for each in _few_words(node)]


def _id(node: Node, known: Directory) -> str:
    name = word(node, message("files.an-id", what=known.what))
    return known.require(name.text, node.where)


def _cards(node: Node, known: Directory) -> str | tuple[str, ...]:
    if not isinstance(node, Items):
        return _id(node, known)
    if not node.items:
        raise RulesError("wrong-shape", message("files.no-card-claimed"), node.where)
    cards = tuple(dict.fromkeys(_id(item, known) for item in node.items))
    return cards if len(cards) > 1 else cards[0]


def _few_words(node: Node) -> list[Text]:
    found = words(node, message("files.words"))
    if len(found) > MAX_WORDS:
        raise too_many()._at(node.where)
    return found


def _clue(clue: Clue, typed: Text, seating: Seating) -> str:
    with at(typed.where):
        if clue is Clue.TAPPED:
            return seating.players[seating.seat(typed.text)]
        if clue is Clue.TOLD:
            return of_ids("told word", seating.plan.effects.says).require(typed.text)
        return answer_word(typed.text, seating)


def answer_word(typed: str, seating: Seating) -> str:
    """A word of the answer to a question of the night, in its one spelling."""
    if typed in seating.players:
        return typed
    if slug(typed) in _ANSWERS:
        return _ANSWERS[slug(typed)]
    if typed.isascii() and typed.isdigit():
        return typed.lstrip("0") or "0"
    if isinstance(place := seating.word(typed), int):
        return seating.places[place]
    if role := role_directory(seating.book).find(typed):
        return role
    problem = message("files.not-an-answer", word=as_text(typed))
    raise RulesError("unknown-word", problem, word=as_text(typed), suggestion=None)


def _players(node: Node, seating: Seating, speaker: str) -> list[str]:
    seats = set()
    for each in said(node, seating, speaker):
        with at(each.where):
            seats.add(seating.seat(seating.spelled((each.word,))[0]))
    return seating.named(sorted(seats))


def _sightings(
    node: Node, seating: Seating, known: Directory, may_be_vague: bool = False
) -> list[tuple[str, str]]:
    """A list of [place, card] pairs, or a mapping from places."""
    wanted = message("files.sightings", what=known.what)
    found: list[tuple[Node, ...]] = []
    if isinstance(node, Pairs):
        found += pairs(node, fold)
    elif isinstance(node, Items):
        for item in node.items:
            if not isinstance(item, Items) or len(item.items) != 2:
                raise expected(wanted, item)
            found.append(item.items)
    else:
        raise expected(wanted, node)
    sightings = []
    for place, seen in found:
        name = word(place, message("files.a-place"))
        is_vague = may_be_vague and seating.plan.centre and seating.word(name.text) == CENTRE
        where = CENTRE if is_vague else seating.places[place_of(name, seating)]
        sightings.append((where, _id(seen, known)))
    return sightings


def place_of(name: Text, seating: Seating) -> Place:
    place = seating.word_in_any_language(name.text)
    if isinstance(place, int):
        return place
    error = unknown("place", name.text, seating.places, name.where)
    if advice := which_centre(name.text, seating):
        error._reword(advice)
        error.data["suggestion"] = None
    raise error
