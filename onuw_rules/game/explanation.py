"""All that led to the deaths, for somebody who has not followed the night."""

from collections.abc import Iterator

from onuw_rules.engine.places import Seat, members
from onuw_rules.engine.vote import Ballot
from onuw_rules.game import causes, verdict
from onuw_rules.game.seating import Seating
from onuw_rules.language.wording.glossary import glossary_of
from onuw_rules.text import Message, message


def explanation(seating: Seating, ballot: Ballot) -> list[Message]:
    """Causes come before their effects."""
    changes = [
        line for seat in range(seating.plan.seats) for line in _changes(seating, ballot, seat)
    ]
    return [
        *_tokens(seating, ballot),
        *changes,
        *verdict.votes(seating, ballot),
        *verdict.changes_of_side(seating, ballot),
        *_absent_evil(seating, ballot),
        *verdict.situations(seating, ballot),
        *_more_deaths(seating, ballot),
        *verdict.rescues(seating, ballot),
        *_too_few_votes(ballot),
        *verdict.deaths(seating, ballot),
    ]


def _tokens(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    """The token that everyone starts with goes without saying."""
    book, glossary = seating.book, glossary_of(seating.book)
    for token, holders in ballot.holders.items():
        if token != book.families[book.tokens[token].family].starts_as:
            players = seating.called(members(holders))
            yield message("verdict.held", players=players, token=glossary.tokens[token])


def _changes(seating: Seating, ballot: Ballot, seat: Seat) -> Iterator[Message]:
    glossary, player = glossary_of(seating.book), seating.shown[seat]
    for change in causes.changes(seating, ballot, seat):
        role, source = glossary.roles[change["role"]], change["source"]
        if change["kind"] == "moved":
            place = seating.title(source)
            yield message("verdict.took-over", player=player, role=role, place=place)
        elif change["kind"] == "became":
            card = glossary.roles[source]
            yield message("verdict.card-became", player=player, card=card, role=role)
        elif change["kind"] == "token":
            yield message("verdict.made", player=player, token=glossary.tokens[source], role=role)


def _absent_evil(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    """The evil teams of the deck that no player was there to stand for."""
    book = seating.book

    def words_of(roles: tuple[str, ...]) -> set[str]:
        return {word for role in roles for word in book.roles[role].words}

    absent = words_of(seating.plan.printed) - words_of(tuple(ballot.roles))
    for team in book.teams.values():
        if team.evil in absent:
            yield message("verdict.nobody-was", kind=glossary_of(book).kinds[team.evil])


def _more_deaths(seating: Seating, ballot: Ballot) -> Iterator[Message]:
    deaths = max((seating.book.situations[each].deaths for each in ballot.situations), default=1)
    if deaths > 1 and ballot.voted_out != ballot.leaders:
        yield message("verdict.more-deaths", deaths=deaths)


def _too_few_votes(ballot: Ballot) -> Iterator[Message]:
    if not ballot.voted_out and not ballot.spared:
        others = "protected" if ballot.safe_from_votes else ""
        yield message("verdict.too-few-votes", votes=ballot.rules.fewest_votes).in_form(others)
