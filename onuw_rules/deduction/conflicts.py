"""Who cannot all be telling the truth, and why."""

from collections.abc import Callable, Iterator

from onuw_rules import phrases
from onuw_rules.deduction.inquiry import Inquiry
from onuw_rules.engine.table import members
from onuw_rules.game.claims import KEYS, Claim, clauses
from onuw_rules.spelling import listed

_MAX_QUESTIONS = 3000


def conflicts(inquiry: Inquiry) -> tuple[list[tuple[int, ...]], bool]:
    """The smallest sets of seats whose claims clash, and whether that is surely all of them."""
    claims = inquiry.question.claims
    answers: list[bool | None] = []

    def clash(seats: int) -> bool:
        answers.append(inquiry.possible({seat: claims[seat] for seat in members(seats)}))
        return answers[-1] is False

    found = []
    for seats in _smallest(sum(1 << seat for seat in claims), clash):
        if len(answers) > _MAX_QUESTIONS:
            answers.append(None)
            break
        found.append(members(seats))
    return sorted(found, key=lambda seats: (len(seats), seats)), None not in answers


def _smallest(everyone: int, clash: Callable[[int], bool]) -> Iterator[int]:
    """Any clash not yet found lies within one of the largest sets that hold no known one."""
    largest, sound = [everyone], set[int]()
    while untried := [seats for seats in largest if seats not in sound]:
        seats = untried[0]
        if not clash(seats):
            sound.add(seats)
            continue
        for seat in members(seats):
            fewer = seats ^ 1 << seat
            if any(not fewer & ~each for each in sound):
                continue
            if clash(fewer):
                seats = fewer
            else:
                sound.add(fewer)
        yield seats
        split = {each for each in largest if seats & ~each}
        split |= {each ^ 1 << s for each in largest if not seats & ~each for s in members(seats)}
        largest = [a for a in sorted(split) if not any(a != b and not a & ~b for b in split)]


def reason(inquiry: Inquiry, seats: tuple[int, ...]) -> str:
    """A sentence with each speaker's card, and no more of their night than the clash needs."""
    seating, all_claims, _ = inquiry.question
    claims = {seat: all_claims[seat] for seat in seats}
    for part in reversed([key for key in KEYS if key not in ("certain", "dealt")]):
        for seat, claim in claims.items():
            less = Claim.from_dict({k: v for k, v in claim.to_dict().items() if k != part})
            if less != claim and inquiry.possible({**claims, seat: less}) is False:
                claims[seat] = less
    names = listed(seating.named(seats))
    together = {1: "", 2: " both"}.get(len(seats), " all")
    said = "; ".join(
        f"{seating.players[seat]} says they {listed(clauses(claim, seating.rules))}"
        for seat, claim in claims.items()
    )
    return (
        f"{names} cannot{together} be telling the truth: {said}; but {_obstacle(inquiry, claims)}."
    )


def _obstacle(inquiry: Inquiry, claims: dict[int, Claim]) -> str:
    plan, trust = inquiry.plan, inquiry.question.trust
    doubted = trust and not all(claim.certain for claim in claims.values())
    liars = ", even if those with reason to lie do" if doubted else ""
    cards = {claim.dealt for claim in claims.values()}
    if len(cards) == 1 and (card := cards.pop()):
        copies = sum(role.id == card for role in plan.deck)
        if copies < len(claims):
            kind = phrases.kind_of(plan.book, [card], plural=copies > 1)
            few = ", and too few of them have reason to lie" if doubted and copies else ""
            return f"the deck has {f'only {copies}' if copies else 'no'} {kind}{few}"
    known = f" and with what {inquiry.view.player} knows" if inquiry.view else ""
    return f"no night with this deck{known} goes like that{liars}"
