"""A game told for people."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from onuw_rules.engine.facts import Entry, Roused
from onuw_rules.engine.instructions.seeking import Met
from onuw_rules.engine.instructions.things import Saw, SawToken
from onuw_rules.engine.night import Night
from onuw_rules.engine.pieces import TokenId
from onuw_rules.engine.places import Seat, Seats, has, members
from onuw_rules.engine.plan import Plan
from onuw_rules.engine.powers import Answer
from onuw_rules.engine.table import Table
from onuw_rules.engine.viewpoint import DEED
from onuw_rules.engine.vote import Ballot
from onuw_rules.engine.witnessing import for_the_host, layouts, worth_telling
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.seating import Seating
from onuw_rules.game.verdict import verdict, votes
from onuw_rules.language.model import Family, Role, Waker
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.text import Message, Phrase, Series, all_of, commas, message, say
from onuw_rules.text.columns import padded, width_of


def story(seating: Seating, night: Night, outcome: Outcome | None) -> str:
    return "\n\n".join(
        "\n".join([say(message(title)), *(f"  {say(line)}" for line in told)])
        for title, told in chapters(seating, night, outcome).items()
    )


def chapters(
    seating: Seating, night: Night, outcome: Outcome | None
) -> dict[str, Sequence[Phrase]]:
    """The lines of each part of the story, by the id of its title."""
    ballot = outcome._ballot() if outcome else seating.plan.ballot(night.table)
    cards = "story.cards-so-far" if night.turns else "story.cards"
    log = for_the_host(night.log)
    by_day = [entry for entry in log if seating.plan.is_by_day(entry.occasion)]
    by_night = log[: len(log) - len(by_day)]
    sections: dict[str, Sequence[Phrase]] = {
        "story.night": [*turn_lines(seating, night, by_night)] or [message("story.nobody-woke")],
        cards: [*_cards(seating, night.table, ballot)],
        "story.outdated": [] if night.turns else [*outdated_lines(seating, night)],
        "story.day": [*turn_lines(seating, night, by_day)],
        "story.vote": [*_vote(seating, ballot, outcome._answers)] if outcome else [],
    }
    if not seating.has_a_night:
        del sections["story.night"]
    return {title: told for title, told in sections.items() if told}


def turn_lines(seating: Seating, night: Night, log: list[Entry]) -> Iterator[Phrase]:
    """A line for each turn."""
    book = seating.book
    for owner, same in groupby(log, attrgetter("occasion.owner")):
        entries = list(same)
        waker = book.waker(owner) if owner else None
        if not isinstance(waker, Family) or not waker.starts_as:
            yield from _turns(seating, night.table, waker, entries)
            continue
        # Most players find the token that they started with, and one line does for them all.
        plain = dict.fromkeys(entry for entry in entries if _finds_the_usual(entry, waker))
        others = [entry for entry in entries if entry not in plain]
        yield from _turns(seating, night.table, waker, others)
        if seats := [occasion.seat for occasion, _ in plain if occasion.seat is not None]:
            who, token = seating.called(seats), book.tokens[waker.starts_as].noun
            yield message("story.usual-token", family=waker.title, players=who, token=token)


def _finds_the_usual(entry: Entry, family: Family) -> bool:
    seat = entry.occasion.seat
    return seat is not None and entry.fact == SawToken(seat, family.id, family.starts_as)


def _turns(
    seating: Seating, table: Table, owner: Waker | None, entries: list[Entry]
) -> Iterator[Phrase]:
    book = seating.book
    roused = {occasion.seat for occasion, fact in entries if type(fact) is Roused}
    for seat, same in groupby(entries, attrgetter("occasion.seat")):
        turn = list(same)
        viewpoint = seating.viewpoint(seat, None)
        line = _as_one_line([fact.describe(viewpoint) for _, fact in worth_telling(turn)])
        if owner is None or seat is None:
            yield line
            continue
        dealt = book.with_hosts(book.roles[table.dealt[seat]])
        is_copied = (
            isinstance(owner, Role)
            and owner not in dealt
            and seat not in roused
            and not seating.plan.is_by_day(entries[0].occasion)
        )
        yield message(
            "story.copied-turn" if is_copied else "story.turn", owner=owner.title, line=line
        )


def _as_one_line(sentences: list[Message]) -> Series:
    """One player's sentences, in which a run of deeds names them only once."""
    joined: list[Message] = []
    for are_deeds, same in groupby(sentences, lambda sentence: sentence.id == DEED):
        run = list(same)
        if are_deeds:
            deeds = Series("series.then", tuple(each.argument("deed") for each in run))
            run = [message(DEED, who=run[0].argument("who"), deed=deeds)]
        joined += run
    return Series("series.spaces", tuple(joined))


def _cards(seating: Seating, table: Table, ballot: Ballot) -> Iterator[Message]:
    plan, glossary = seating.plan, glossary_of(seating.book)
    names = [*map(say, seating.titles)]
    width = max(map(width_of, names))
    for place, name in enumerate(names):
        card = table.layout[place]
        told: list[Phrase] = [glossary.roles[table.dealt[card]].as_written()]
        if card != place:
            told.append(message("story.from", place=seating.titles[card]))
        if has(table.traces.face_up, card):
            told.append(message("story.face-up"))
        if place < plan.seats:
            if tokens := [glossary.tokens[token] for token in _unusual_tokens(plan, table, place)]:
                told.append(message("story.with", tokens=all_of(tokens)))
            if ballot.roles[place] != table.dealt[card]:
                told.append(message("story.now", role=glossary.roles[ballot.roles[place]]))
        yield message("story.place", place=padded(name, width), card=commas(told))


def _unusual_tokens(plan: Plan, table: Table, seat: Seat) -> Iterator[TokenId]:
    """The token that everyone starts with goes without saying."""
    for now, at_first in zip(table.traces.tokens, plan.traces.tokens, strict=True):
        if (token := now[seat]) and token not in at_first:
            yield token


def outdated_lines(seating: Seating, night: Night) -> Iterator[Message]:
    """A line for each thing that a player found out, and that was no longer so at dawn."""
    table, glossary = night.table, glossary_of(seating.book)
    for (occasion, fact), layout in layouts(seating.plan.layout, night.log):
        if occasion.seat is None or not occasion.witnesses:
            continue
        viewpoint, player = seating.viewpoint(occasion.seat, None), seating.shown[occasion.seat]
        match fact:
            case Saw(place, role):
                now = table.printed(place)
                was_true = role == table.dealt[layout[place]]
                if was_true and role != now:
                    then, card = glossary.roles[role], viewpoint.holding(place)
                    was = message("story.card-was", player=player, card=card, then=then)
                    yield was.with_(now=glossary.roles[now])
            case SawToken(place, family, token):
                held = table.traces.tokens[seating.plan.family_index[family]][place]
                if held != token:
                    then, what = glossary.tokens[token], viewpoint.holding(place, family)
                    later = glossary.tokens[held] if held else message("story.gone")
                    yield message("story.token-was", player=player, what=what, then=then, now=later)
            case Met(group, found, _) if not any(term.relation for term in group):
                kinds = [term.word for term in group]
                for seat in _no_longer_among(seating.plan, table, found, kinds):
                    met = message("story.met-was", player=player, other=seating.shown[seat])
                    now_role = glossary.roles[table.printed(seat)]
                    yield met.with_(kinds=glossary.any_kind(kinds), now=now_role)


def _no_longer_among(plan: Plan, table: Table, found: Seats, kinds: list[str]) -> Iterator[Seat]:
    """Those who were met, and whose card has been swapped for one of none of those kinds."""
    became = dict(table.traces.became)
    for seat in members(found):
        now = became.get(table.layout[seat], table.printed(seat))
        if table.layout[seat] != seat and plan.roles[now].met_as.isdisjoint(kinds):
            yield seat


def _vote(seating: Seating, ballot: Ballot, answers: Sequence[Answer]) -> Iterator[Message]:
    yield from votes(seating, ballot)
    for seat, source, _, fact in answers:
        line = fact.describe(seating.viewpoint(seat, None))
        yield message("story.turn", owner=seating.book.waker(source).title, line=line)
    yield from verdict(seating, ballot)
