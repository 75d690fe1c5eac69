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
    for seats in _smallest(set_of(claims), clash):
        if len(answers) > _MAX_QUESTIONS:
            answers.append(None)
            break
        found.append(members(seats))
    return sorted(found, key=lambda seats: (len(seats), seats)), None not in answers


def _smallest(everyone: Seats, clash: Callable[[Seats], bool]) -> Iterator[Seats]:
    """Any clash not yet found lies within one of the largest sets that hold no known one."""
    largest, sound = [everyone], set[Seats]()
    while untried := [seats for seats in largest if seats not in sound]:
        seats = untried[0]
        if not clash(seats):
            sound.add(seats)
            continue
        for seat in members(seats):
            fewer = seats & ~only(seat)
            if any(_within(fewer, each) for each in sound):
                continue
            if clash(fewer):
                seats = fewer
            else:
                sound.add(fewer)
        yield seats
        split = {each for each in largest if not _within(seats, each)}
        split |= {
            each & ~only(s) for each in largest if _within(seats, each) for s in members(seats)
        }
        largest = [a for a in sorted(split) if not any(a != b and _within(a, b) for b in split)]


def _within(some: Seats, others: Seats) -> bool:
    return not some & ~others


def reason(
    possibilities: Possibilities, seats: tuple[Seat, ...], notes: Mapping[Seat, Advice]
) -> Message:
    """A sentence with each speaker's card, and no more of their night than the clash needs."""
    inquiry = possibilities.inquiry
    seating, claims = inquiry.question.seating, {s: inquiry.question.claims[s] for s in seats}
    if not seats:
        return message("deduction.not-as-given")
    for part in reversed([key for key in KEYS if key not in ("certain", "partial", "dealt")]):
        for seat, claim in claims.items():
            less = without(claim, part)
            if less != claim and possibilities.possible({**claims, seat: less}) is False:
                claims[seat] = less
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
