"""Who cannot all be telling the truth, and why."""

from collections.abc import Callable, Iterator, Mapping

from onuw_rules.deduction.advice import Advice
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.deduction.possibilities import Possibilities
from onuw_rules.engine.places import Seat, Seats, members, only, set_of
from onuw_rules.game.claims import KEYS, Claim, statements_of, without
from onuw_rules.game.statements import Voice, clauses
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.text import Message, Series, all_of, message

_MAX_QUESTIONS = 3000


def conflicts(possibilities: Possibilities) -> tuple[list[tuple[Seat, ...]], bool]:
    """The smallest sets of seats whose claims clash, and whether that is surely all of them."""
    claims = possibilities.inquiry.question.claims
    answers: list[bool | None] = []

    def clash(seats: Seats) -> bool:
        answers.append(possibilities.possible({seat: claims[seat] for seat in members(seats)}))
        return answers[-1] is False

    found = []
    for seats in _smallest_clashes(set_of(claims), clash):
        if len(answers) > _MAX_QUESTIONS:
            answers.append(None)
            break
        found.append(members(seats))
    return sorted(found, key=lambda seats: (len(seats), seats)), None not in answers


def _smallest_clashes(everyone: Seats, clash: Callable[[Seats], bool]) -> Iterator[Seats]:
    """Any clash not yet found lies within one of the largest sets that hold no known one."""
    largest, peaceful = [everyone], set[Seats]()
    while untried := [seats for seats in largest if seats not in peaceful]:
        seats = untried[0]
        if not clash(seats):
            peaceful.add(seats)
            continue
        for seat in members(seats):  # Leave out everyone without whom the rest still clash.
            fewer = seats & ~only(seat)
            if any(_within(fewer, each) for each in peaceful):
                continue
            if clash(fewer):
                seats = fewer
            else:
                peaceful.add(fewer)
        yield seats
        largest = _largest_without(seats, largest)


def _largest_without(clash: Seats, sets: list[Seats]) -> list[Seats]:
    """Each set that holds the whole clash gives way to those that lack one of its seats."""
    smaller: set[Seats] = set()
    for seats in sets:
        if _within(clash, seats):
            smaller.update(seats & ~only(seat) for seat in members(clash))
        else:
            smaller.add(seats)
    return [
        seats
        for seats in sorted(smaller)
        if not any(seats != other and _within(seats, other) for other in smaller)
    ]


def _within(some: Seats, others: Seats) -> bool:
    return not some & ~others


def reason(
    possibilities: Possibilities, seats: tuple[Seat, ...], notes: Mapping[Seat, Advice]
) -> Message:
    """A sentence with each speaker's card, and no more of their night than the clash needs."""
    if not seats:
        return message("deduction.not-as-given")
    inquiry = possibilities.inquiry
    seating, claims = inquiry.question.seating, _pared_down(possibilities, seats)
    voice = Voice(seating.rules, seating.names)
    accounts = (
        message(
            "deduction.says",
            player=seating.shown[seat],
            deeds=all_of(clauses(statements_of(claim), voice)),
        )
        for seat, claim in claims.items()
    )
    clash = message(
        {1: "deduction.one-lies", 2: "deduction.two-clash"}.get(len(seats), "deduction.all-clash"),
        players=seating.called(seats),
        accounts=Series("series.semicolons", tuple(accounts)),
        but=_why_not(inquiry, claims),
    )
    fix = notes[seats[0]].fix if len(seats) == 1 and seats[0] in notes else None
    return message("deduction.and-the-fix", fault=clash, fix=fix) if fix else clash


def _pared_down(possibilities: Possibilities, seats: tuple[Seat, ...]) -> dict[Seat, Claim]:
    """The claims of a clash, less each part without which they still clash."""
    claims = {seat: possibilities.inquiry.question.claims[seat] for seat in seats}
    for part in reversed([key for key in KEYS if key not in ("certain", "partial", "dealt")]):
        for seat, claim in claims.items():
            less = without(claim, part)
            if less != claim and possibilities.possible({**claims, seat: less}) is False:
                claims[seat] = less
    return claims


def _why_not(inquiry: Inquiry, claims: dict[Seat, Claim]) -> Message:
    seating, doubted = inquiry.question.seating, inquiry.doubted(claims)
    cards = {claim.dealt for claim in claims.values()}
    if len(cards) == 1 and isinstance(card := cards.pop(), str):
        plan, kind = seating.plan, glossary_of(seating.book).kinds[card]
        copies = sum(plan.roles[role].dealt_as == card for role in plan.deck)
        if not copies:
            return message("deduction.no-such-card", kind=kind)
        if copies < len(claims):
            too_few = message("deduction.too-few-cards", number=copies, kind=kind)
            return message("deduction.too-few-liars", but=too_few) if doubted else too_few
    no_night = message("deduction.no-night")
    if inquiry.view:
        no_night = message("deduction.no-night-for", player=seating.shown[inquiry.view._seat])
    if inquiry.question.announced or inquiry.question.supposed:
        no_night = message("deduction.as-given", but=no_night)
    return message("deduction.despite-liars", but=no_night) if doubted else no_night
