"""What is said of a role wherever it is listed: its box, team and wake, and how it is copied."""

from collections.abc import Iterable, Iterator

from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.targets import COPIED
from onuw_rules.language.model import Role, Rulebook
from onuw_rules.language.wording.glossary import group_of
from onuw_rules.manual.cast import plan_for
from onuw_rules.manual.copiers import When, when_copied
from onuw_rules.text import Message, Phrase, Text, all_of, message
from onuw_rules.text.phrases import BOX


def box_name(box: str) -> Message:
    name = Text(box, BOX) if box else message("pages.house")
    return message("pages.box", box=name).in_form(box)


def copies_of(role: Role, number: int) -> Message:
    return message("pages.cards", role=role.title, number=number)


def team_of(book: Rulebook, role: Role) -> Phrase:
    return message("pages.role.as-copied") if role.becomes_a_copy else book.teams[role.team].title


def wakes(book: Rulebook, role: Role) -> Phrase:
    moments = dict.fromkeys(str(book.wake(host)) for host in book.hosts(role) if host.is_called)
    return all_of(map(book.lexicon.label, moments)) if moments else message("pages.role.sleeps")


def copying(book: Rulebook, role: Role, among: Iterable[Role]) -> Iterator[Message]:
    """What each of some roles that copies does with this one."""
    face = book.face(role)
    for copier in among:
        if not copier.becomes_a_copy or copier is role:
            continue
        timing = when_copied(plan_for(book, (copier, role)), copier, [face])
        hosts = [host for host in book.hosts(face) if host.id in timing]
        hosts.sort(key=lambda host: timing[host.id] is not When.AT_ONCE)
        becomes = "pages.copier.takes-over" if face.copies and not hosts else "pages.copier.becomes"
        deeds = [_deed(book, host, timing[host.id]) for host in hosts]
        deeds = deeds or [message("pages.copier.rests")]
        all_deeds = all_of([message(becomes, role=face.noun), *deeds])
        yield message("pages.copier.does", copier=copier.noun, deeds=all_deeds)


def _deed(book: Rulebook, host: Role, when: When) -> Message:
    if when is When.AT_ONCE:
        points = (each for each in walk(host.night_routine.instructions) if isinstance(each, Point))
        spares = any(COPIED in point.except_ for point in points)
        return message("pages.copier.at-once-sparing" if spares else "pages.copier.at-once")
    if when is When.AFTER:
        return message("pages.copier.after", role=host.noun)
    if host.together:
        return message("pages.copier.with", role=group_of(book, host))
    return message("pages.copier.called", role=host.noun)
