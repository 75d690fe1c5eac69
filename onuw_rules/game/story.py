"""A game told for people."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from operator import attrgetter

from onuw_rules import phrases
from onuw_rules.engine.night import Night
from onuw_rules.engine.table import Fact, members
from onuw_rules.engine.vote import Ballot
from onuw_rules.game.events import Event, night_events
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.seating import Seating
from onuw_rules.game.view import says_little
from onuw_rules.language.model import Family, Role
from onuw_rules.language.syntax import CARD
from onuw_rules.phrases.events import Teller
from onuw_rules.spelling import listed


def story(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    sections = {
        "The night": [*_night(seating, night)] or ["Nobody woke."],
        "The cards so far" if night.turns else "Where the cards finished": [
            *_cards(seating, night, outcome)
        ],
        "True when seen, outdated by dawn": [] if night.turns else [*_outdated(seating, night)],
        "The vote": [*_vote(outcome)] if outcome else [],
    }
    return "\n\n".join(
        "\n".join([title, *(f"  {line}" for line in lines)])
        for title, lines in sections.items()
        if lines
    )


def _night(seating: Seating, night: Night) -> Iterator[str]:
    """A line for each turn."""
    dealt, book = night.table.dealt, seating.plan.book
    facts = sorted(night.log, key=attrgetter("slot", "seat"))
    for owner, same in groupby(facts, attrgetter("owner")):
        turns = list(same)
        # Most players find the token that they started with, and one line does for them all.
        usual = book.tokens.get(owner.starts_as) if isinstance(owner, Family) else None
        plain = [f for f in turns if f.kind == "saw-token" and f.details == (f.seat, usual)]
        summed_up = set(plain)
        yield from _turns(seating, dealt, (fact for fact in turns if fact not in summed_up))
        if owner and usual and plain:
            who = listed(seating.named(fact.seat for fact in plain))
            yield f"{owner.name}: {who} saw {phrases.the(usual)}."


def _turns(seating: Seating, dealt: tuple[Role, ...], facts: Iterable[Fact]) -> Iterator[str]:
    book = seating.plan.book
    for (seat, owner), turn in groupby(facts, attrgetter("seat", "owner")):
        events = [*night_events(seating, dealt, turn, None)]
        told = (e for e, next_ in pairwise([*events, None]) if e and not says_little(e, next_))
        line = _joined(told)
        if line and owner:
            copied = isinstance(owner, Role) and owner not in book.hosts(dealt[seat])
            yield f"{owner.name}{' (copied)' * copied}: {line}"
        elif line:
            yield line


def _joined(events: Iterable[Event]) -> str:
    """The events as one line, which need not name the player again."""
    parts: list[str] = []
    for event in events:
        who = f"{event.player} "
        if parts and parts[0].startswith(who) and event.text.startswith(who):
            parts[-1] = parts[-1].removesuffix(".") + ","
            parts.append(f"then {event.text.removeprefix(who)}")
        else:
            parts.append(event.text)
    return " ".join(parts)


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
            rows = zip(table.traces.tokens, plan.traces.tokens, strict=True)
            # The token that everyone starts with goes without saying.
            held = [
                token for now, start in rows if (token := now[place]) and token is not start[place]
            ]
            if held:
                remarks.append(f"with {listed(map(phrases.the, held))}")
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
        elif fact.kind == "met":
            yield from _no_longer_among(seating, night, fact)


def _no_longer_among(seating: Seating, night: Night, fact: Fact) -> Iterator[str]:
    group, found = fact.details
    table, words = night.table, [term.word for term in group]
    if any(term.relation for term in group):
        return
    became = dict(table.traces.became)
    for seat in members(found):
        now = became.get(table.layout[seat], table.printed(seat))
        if table.layout[seat] != seat and now.words.isdisjoint(words):
            finder, other = seating.players[fact.seat], seating.players[seat]
            among = phrases.kind_of(seating.plan.book, words, plural=True)
            yield (
                f"{finder} found {other} among the {among}. "
                f"By dawn {other}'s card was {phrases.a(table.printed(seat))}."
            )


def _no_longer(seating: Seating, fact: Fact, what: str, then: str, now: str) -> str:
    player = seating.players[fact.seat]
    thing = Teller(seating.plan.book, player, None).thing(seating.places[fact.details[0]], what)
    return f"{player} saw that {thing} was {then}. By dawn it was {now}."


def _vote(outcome: Outcome) -> Iterator[str]:
    votes = outcome.votes
    for player, tally in sorted(outcome.tally.items(), key=lambda each: -each[1]):
        if voters := [voter for voter, target in votes.items() if target == player]:
            weighed = "" if tally == len(voters) else f", which counted as {tally}"
            yield f"{listed(voters)} voted for {player}{weighed}."
    if silent := [voter for voter, target in votes.items() if target is None]:
        yield f"{listed(silent)} did not vote."
    yield from outcome.text.splitlines()
