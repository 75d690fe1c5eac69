"""A game told for people."""

from collections.abc import Iterator
from operator import attrgetter

from onuw_rules import phrases
from onuw_rules.dsl.syntax import CARD
from onuw_rules.engine.night import Night
from onuw_rules.engine.table import Fact
from onuw_rules.engine.vote import Ballot
from onuw_rules.game.events import night_events
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.seating import Seating
from onuw_rules.game.view import says_little
from onuw_rules.phrases.events import Teller
from onuw_rules.spelling import listed


def story(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    sections = {
        "The night": [*_night(seating, night)] or ["Nobody woke."],
        "The cards so far" if night.turns else "Where the cards finished": [
            *_cards(seating, night, outcome)
        ],
        "True when seen, outdated by dawn": [*_outdated(seating, night)],
        "The vote": [*_vote(outcome)] if outcome else [],
    }
    return "\n\n".join(
        "\n".join([title, *(f"  {line}" for line in lines)])
        for title, lines in sections.items()
        if lines
    )


def _night(seating: Seating, night: Night) -> Iterator[str]:
    facts = sorted(night.log, key=attrgetter("slot", "seat"))
    told = [(f, e) for f in facts for e in night_events(seating, night.table.dealt, [f], None)]
    lines: list[tuple[object, list[str]]] = []
    for index, (fact, event) in enumerate(told):
        turn = (fact.slot, fact.seat, fact.owner)
        if not lines or lines[-1][0] != turn:
            lines.append((turn, [f"{fact.owner.name}:"] if fact.owner else []))
        if not says_little(event, told[index + 1][1] if index + 1 < len(told) else None):
            lines[-1][1].append(event.text)
    return (" ".join(sentences) for _, sentences in lines)


def _cards(seating: Seating, night: Night, outcome: Outcome | None) -> Iterator[str]:
    plan, table = seating.plan, night.table
    roles = outcome._verdict.roles if outcome else Ballot(plan, table, (None,) * plan.seats).roles
    width = max(map(len, seating.places))
    for place, name in enumerate(seating.places):
        card, remarks = table.layout[place], []
        if card != place:
            remarks.append(f"from {seating.places[card]}")
        if table.traces.face_up >> card & 1:
            remarks.append("face up")
        if place < plan.seats:
            if held := [phrases.the(token) for row in table.traces.tokens if (token := row[place])]:
                remarks.append(f"with {listed(held)}")
            if roles[place] is not table.dealt[card]:
                remarks.append(f"now {phrases.a(roles[place])}")
        yield f"{name:<{width}}  {', '.join([table.dealt[card].name, *remarks])}"


def _outdated(seating: Seating, night: Night) -> Iterator[str]:
    table = night.table
    for fact in night.log:
        if fact.kind == "saw":
            place, card = fact.details
            then, now = seating.plan.book.face(table.dealt[card]), table.printed(place)
            if now is not table.dealt[card] and now is not then:
                yield _no_longer(seating, fact, CARD, phrases.a(then), phrases.a(now))
        elif fact.kind == "saw-token":
            place, token = fact.details
            held = table.traces.tokens[seating.plan.family_index[token.family]][place]
            if held is not token:
                later = phrases.the(held) if held else "gone"
                yield _no_longer(seating, fact, token.family, phrases.the(token), later)


def _no_longer(seating: Seating, fact: Fact, what: str, then: str, now: str) -> str:
    player = seating.players[fact.seat]
    thing = Teller(seating.plan.book, player, None).thing(seating.places[fact.details[0]], what)
    return f"{player} saw that {thing} was {then}. By dawn it was {now}."


def _vote(outcome: Outcome) -> Iterator[str]:
    votes = outcome.votes
    for player, tally in sorted(outcome.tally.items(), key=lambda each: -each[1]):
        if voters := [voter for voter, target in votes.items() if target == player]:
            yield f"{player}: {tally}, from {listed(voters)}"
    if silent := [voter for voter, target in votes.items() if target is None]:
        yield f"{listed(silent)} did not vote."
    yield from outcome.text.splitlines()
