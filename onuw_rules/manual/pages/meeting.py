"""A page for each pair of roles that meet, and their index."""

from collections.abc import Iterable, Iterator, Mapping

from onuw_rules.game.game import Game
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.manual import markdown as md
from onuw_rules.manual.boxes import boxes, first_box
from onuw_rules.manual.labels import box_name
from onuw_rules.manual.meetings import Meeting, Pair
from onuw_rules.manual.pages.links import meeting_path, portrait, role_link
from onuw_rules.text import Message, Series, all_of, commas, message, prose

Meetings = Mapping[Pair, list[Meeting]]
_UP = "../../"


def meetings_page(book: Rulebook, met: Meetings) -> str:
    def entries(roles: Iterable[Role]) -> Iterator[Message]:
        for role in roles:
            pairs = [pair for pair in met if pair[0] is role]
            links = commas(md.link(pair[1].title, f"{meeting_path(pair)}.md") for pair in pairs)
            if pairs:
                yield message("pages.meetings.partners", role=md.strong(role.title), partners=links)

    sections = (
        md.section(box_name(box), md.bullets(entries(roles))) for box, roles in boxes(book).items()
    )
    return md.page(
        message("pages.meetings"),
        message("pages.meetings.about", box=box_name(first_box(book))),
        *sections,
    )


def meeting_files(book: Rulebook, pair: Pair, shown: list[Meeting]) -> Iterator[tuple[str, str]]:
    """The page, and a picture of each of its games in which a card moved."""
    sections = []
    for number, (lesson, lines, game) in enumerate(shown, 1):
        blocks = [md.text(prose([_the_deal(game, pair)])), md.bullets(map(md.text, lines))]
        if game._night.table.layout != game._seating.plan.layout:
            yield f"{meeting_path(pair)}.{number}.svg", game.to_svg() + "\n"
            blocks.append(md.picture(message("pages.role.picture"), f"{pair[1].id}.{number}.svg"))
        sections.append(md.section(md.text(prose([lesson])), *blocks))
    title = message("pages.meetings.pair", first=pair[0].title, second=pair[1].title)
    roles = " ".join(f"{portrait(role, _UP)} {role_link(role, _UP)}" for role in pair)
    yield f"{meeting_path(pair)}.md", md.page(title, roles, *sections)


def _the_deal(game: Game, pair: Pair) -> Series:
    """A role that is to be copied from the centre lies there."""
    first, second = (role.noun for role in pair)
    one, other = game.players[:2]
    of_the_second = message("pages.meetings.dealt", player=other, role=second)
    if game.dealt[other] != second.id:
        of_the_second = message("pages.meetings.in-the-centre", role=second)
    return all_of([message("pages.meetings.dealt", player=one, role=first), of_the_second])
