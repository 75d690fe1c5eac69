"""When a bot lies, and with what: an honest player's night, from a game that looks alike."""

from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random

from onuw_rules.deduction.answers import question
from onuw_rules.deduction.budget import Effort
from onuw_rules.deduction.findings import worlds
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.deduction.worlds import next_at_night, played
from onuw_rules.engine.facts import Fact, Shown
from onuw_rules.engine.instructions.news import Heard
from onuw_rules.engine.pieces import RoleId
from onuw_rules.files.questions import TRUST_ALL
from onuw_rules.game.claims import Claim, cards_claimed
from onuw_rules.game.view import View
from onuw_rules.language.model import Rulebook
from onuw_rules.spelling import PASS

_EFFORT = Effort(stories=0, search=0, sample=3000)
_NIGHTS = 12  # That are tried, for each set of cards.


def honest_team(book: Rulebook) -> str:
    """The side with nothing to hide, which is the one that most official roles are on."""
    return Counter(role.team for role in book.roles.values() if role.box).most_common(1)[0][0]


def feels_honest(view: View) -> bool:
    """Whether the last role that the player knew themselves to hold is of the honest team."""
    book, role = view._seating.book, view.dealt
    for _, fact in view._night:
        role = fact.own_role(view._seat) or role
    return book.roles[role].team == honest_team(book)


def lie(view: View, claims: Mapping[str, Claim], random: Random) -> Claim | None:
    """Make up an honest player's night, on a card that nobody has claimed if that can be done.

    If no such night is found, the claim is of a card alone.
    """
    roles, team = view._seating.plan.roles, honest_team(view._seating.book)
    cards = [roles[card].dealt_as for card in view.deck]
    honest = Counter(card for card in cards if roles[card].team == team)
    heard = question(view._seating, claims, TRUST_ALL).claims.values()
    claimed = Counter(card for claim in heard for card in cards_claimed(claim)[:1])
    unclaimed = honest - claimed
    for some in filter(None, (unclaimed, honest)):
        stories = [Claim.of(other) for other in _lookalikes(view, list(some), random)]
        # Somebody who could have learnt something, and passed, is not believed.
        if stories:
            return next((each for each in stories if PASS not in (each.chose or ())), stories[0])
    return Claim(dealt=random.choice(list(unclaimed or honest))) if honest else None


def _lookalikes(view: View, cards: list[RoleId], random: Random) -> Iterator[View]:
    """The same player's views of other games, in which they felt honest with one of the cards."""
    seating = view._seating
    seen = Claim(dealt=cards, tokens=view.tokens, face_up=view.face_up)
    asked = question(seating, {view.player: seen}, TRUST_ALL, announced=view.announced)
    for world in worlds(Inquiry(asked, None, _EFFORT, random), _NIGHTS, to_dawn=True):
        other = played(seating, world, random, next_at_night).view(view.player)
        if feels_honest(other) and _in_the_open(other) == _in_the_open(view):
            yield other


def _in_the_open(view: View) -> object:
    """What everyone knows that the player's story has to agree with."""

    def is_public(fact: Fact) -> bool:
        is_news = isinstance(fact, Heard) and not fact.to
        return is_news or (isinstance(fact, Shown) and fact.seat == view._seat)

    public = [fact for _, fact in view._night if is_public(fact)]
    return view.tokens, view.face_up, view.announced, public
