"""A page for each role. It opens with what holds in the role's own box, and adds the rest below."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from onuw_rules.engine.instruction import walk
from onuw_rules.engine.instructions.pointing import Point
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.places import has
from onuw_rules.engine.targets import TARGETS, Circle
from onuw_rules.game.game import Game
from onuw_rules.game.rules import Rules
from onuw_rules.game.story import chapters
from onuw_rules.language.announcing import announceable
from onuw_rules.language.in_play import Pool, pruner_for
from onuw_rules.language.model import Role, Rulebook, Token, vote_effects
from onuw_rules.language.timing import side_changes
from onuw_rules.language.wording.rules import (
    family_rule,
    goal_of,
    rule_in_parts,
    token_rule,
    when_it_holds,
)
from onuw_rules.manual import markdown as md
from onuw_rules.manual.boxes import at_home, boxes
from onuw_rules.manual.cast import gifts, whole_night
from onuw_rules.manual.examples import example
from onuw_rules.manual.files import source_of
from onuw_rules.manual.instructions import instruction_table
from onuw_rules.manual.labels import box_name, copying, team_of, wakes
from onuw_rules.manual.meetings import Pair
from onuw_rules.manual.pages.links import box_link, meeting_path, portrait
from onuw_rules.manual.pages.meeting import Meetings
from onuw_rules.manual.watchers import watchers
from onuw_rules.text import Message, Phrase, Prose, Series, commas, message, prose, say

UP = "../"


class Reading(NamedTuple):
    """A role as it is among certain cards."""

    deeds: Prose
    goal: Prose

    def besides(self, told: Container[Prose]) -> Iterator[str]:
        """Those of its parts that have not been told already."""
        for label, part in (("pages.role.deeds", self.deeds), ("pages.role.goal", self.goal)):
            if part not in told:
                yield md.term(message(label), part)


def reading_of(book: Rulebook, role: Role, cards: Pool) -> Reading:
    rule = rule_in_parts(book, role, cards)
    goal = [*goal_of(book, role, cards).sentences, *rule.provisos]
    if side_changes(pruner_for(book, cards).steps(role.vote)) and not rule.provisos:
        goal.append(message("pages.role.may-change-sides"))
    return Reading(prose(rule.deeds), prose(goal))


def role_files(rules: Rules, role: Role, met: Meetings) -> Iterator[tuple[str, str]]:
    """The page, and the picture of its example."""
    book, game = rules._book, example(rules, role)
    if game:
        yield f"roles/{role.id}.svg", game.to_svg() + "\n"
    page = md.page(
        role.title,
        *_opening(book, role),
        md.section(message("pages.role.meetings"), _meetings(role, met, at_home(book, role))),
        md.section(message("pages.role.example"), *(_example(game, role) if game else ())),
        md.section(message("pages.role.other-boxes"), *_other_boxes(book, role, met)),
        md.section(message("pages.role.fine-print"), *_fine_print(book, role)),
        md.section(message("pages.role.files"), *_files(rules, role, game)),
    )
    yield f"roles/{role.id}.md", page


def _opening(book: Rulebook, role: Role) -> Iterator[Phrase]:
    home = at_home(book, role)
    deeds, goal = reading_of(book, role, home)
    watching = watchers(book, role, home)
    yield f"{portrait(role, UP)} {say(_facts(book, role))}"
    if role.author:
        yield md.text(message("pages.role.author", author=role.author))
    reminder = md.strong(message("pages.role.final-card")) if _moves_its_card(book, role) else ""
    yield md.section(message("pages.role.deeds"), md.text(deeds), reminder)
    yield md.section(message("pages.role.tokens"), *token_rules(book, gifts(book, role)))
    yield md.section(
        message("pages.role.watchers"),
        md.text(prose(watching) if watching else message("pages.role.unwatched")),
        _if_copied(book, role, home),
    )
    whose = message("pages.role.goal-of-the-card") if reminder else ""
    situations = md.text(prose(_situations(book, role, home)))
    yield md.section(message("pages.role.goal"), md.text(goal), situations, whose)
    yield md.section(message("pages.instructions"), *_instructions(book, role))


def _situations(book: Rulebook, role: Role, cards: Pool) -> Iterator[Phrase]:
    """For each situation that gives the role's team another goal, when it holds."""
    pruner, team = pruner_for(book, cards), book.teams[role.team]
    for situation in book.situations.values():
        if situation.wins.keys() & team.called and pruner.is_possible(situation.id):
            yield from when_it_holds(pruner, situation)


def _if_copied(book: Rulebook, role: Role, among: Sequence[Role]) -> str:
    copied = prose(copying(book, role, among))
    return md.term(message("pages.role.copied"), copied) if copied.sentences else ""


def _facts(book: Rulebook, role: Role) -> Series:
    facts: dict[str, Phrase] = {
        "pages.role.team": md.strong(team_of(book, role)),
        "pages.role.wake": md.strong(say(wakes(book, role), "never")),
        "pages.role.box": box_link(role.box, UP),
    }
    if role.box:
        facts["pages.role.in-box"] = role.in_box
    told = (message("pages.role.fact", label=message(id_), value=v) for id_, v in facts.items())
    return Series("series.dots", tuple(told))


def _moves_its_card(book: Rulebook, role: Role) -> bool:
    """Whether one of its steps moves cards at a target that may be the player's own seat."""
    any_seat = Circle(seat=0, seats=5, places=8)
    routines = (routine for host in book.hosts(role) for routine in host.routines)
    for each in walk(instruction for routine in routines for instruction in routine.instructions):
        if isinstance(each, Point) and CARD in each.there.moves:
            places = (TARGETS[target](any_seat) for target in each.targets if target in TARGETS)
            if any(has(some, any_seat.seat) for some in places):
                return True
    return False


def token_rules(book: Rulebook, tokens: Sequence[Token]) -> Iterator[Phrase]:
    """What each token does, and then where those of its family lie."""
    for family in dict.fromkeys(token.family for token in tokens):
        for token in (each for each in tokens if each.family == family):
            name, rule = md.strong(prose([token.title])), md.text(token_rule(book, token))
            yield message("pages.role.token", emblem=portrait(token, UP), name=name, rule=rule)
        yield md.text(family_rule(book, book.families[family]))


def _instructions(book: Rulebook, role: Role) -> Iterator[Phrase]:
    for host in book.hosts(role):
        yield instruction_table(book, host)
        if any(each.is_conditional for each in announceable(host.announces)):
            yield message("pages.instructions.varying")


def _meetings(role: Role, met: Meetings, partners: Container[Role]) -> str:
    """For each way in which it meets some roles, the lesson of the first, and links to the rest."""
    as_the_first = {pair: pair[1] for pair in met if pair[0] is role}
    as_the_second = {pair: pair[0] for pair in met if pair[1] is role}
    told: list[Phrase] = []
    for partner_in in (as_the_first, as_the_second):
        pairs = (pair for pair, partner in partner_in.items() if partner in partners)
        for lessons in _lessons_by_way(met, pairs):
            first_pair, *others = lessons
            first = _meeting_link(prose([lessons[first_pair]]), first_pair)
            rest = commas(_meeting_link(partner_in[pair].title, pair) for pair in others)
            told.append(message("pages.role.also", first=first, rest=rest) if others else first)
    return md.bullets(told)


def _lessons_by_way(met: Meetings, pairs: Iterable[Pair]) -> Iterable[dict[Pair, Message]]:
    """For each way to meet, those of the pairs that meet so, each with its lesson."""
    found: dict[str, dict[Pair, Message]] = {}
    for pair in pairs:
        for meeting in met[pair]:
            found.setdefault(meeting.lesson.id, {})[pair] = meeting.lesson
    return found.values()


def _meeting_link(words: Phrase, pair: Pair) -> str:
    return md.link(words, f"{UP}{meeting_path(pair)}.md")


def _example(game: Game, role: Role) -> Iterator[Phrase]:
    yield md.text(message("pages.role.is-dealt", player=game.players[0], role=role.noun))
    yield md.picture(message("pages.role.picture"), f"{role.id}.svg")
    for title, lines in chapters(game._seating, game._night, game.outcome).items():
        if title != "story.cards":  # The picture has them.
            yield md.section(message(title), md.bullets(map(md.text, lines)), level=3)


def _other_boxes(book: Rulebook, role: Role, met: Meetings) -> Iterator[str]:
    """What each box changes when it is added, and then what is new if all of them are."""
    home = at_home(book, role)
    usual, watching = reading_of(book, role, home), watchers(book, role, home)
    told = {*usual}
    for box, roles in boxes(book).items():
        if added := [each for each in roles if each not in home]:
            reading = reading_of(book, role, Pool((*home, *added)))
            told.update(reading)
            newly_watching = (each for each in watchers(book, role, added) if each not in watching)
            yield md.section(
                message("pages.role.with-box", box=box_name(box)),
                *reading.besides(usual),
                md.text(prose(newly_watching)),
                _if_copied(book, role, added),
                _meetings(role, met, added),
                level=3,
            )
    every_card = Pool(book.allowed())
    whole = reading_of(book, role, every_card)
    yield md.section(message("pages.role.with-every-box"), *whole.besides(told), level=3)
    if [*_situations(book, role, every_card)]:
        yield say(message("pages.role.see-who-wins"))


def _fine_print(book: Rulebook, role: Role) -> Iterator[Phrase]:
    yield from map(md.text, map(book.lexicon.text, role.notes))
    yield md.section(message("pages.options"), md.bullets(_options(book, role)), level=3)
    of_the_team = book.teams[role.team].rulings if role.team == role.id else ()
    texts = (book.lexicon.text(each.text) for each in role.rulings + of_the_team)
    if rulings := md.bullets(map(md.text, texts)):
        yield md.section(
            message("pages.rulings"), rulings, message("pages.role.see-rulings"), level=3
        )


def _options(book: Rulebook, role: Role) -> Iterator[Message]:
    named = {*whole_night(book, role).options, *vote_effects(role.vote, role.wins).options}
    for name, on in book.options.items():
        if name in named:
            text = book.lexicon.text(book.ruleset.options[name].text)
            about = {"option": md.code(name), "text": md.text(text)}
            yield message("pages.role.option-on" if on else "pages.role.option-off", **about)


def _files(rules: Rules, role: Role, game: Game | None) -> Iterator[Phrase]:
    source = source_of(rules, "role", role.id)
    yield message("pages.role.file", id=md.code(role.id))
    if role.where != source.node.where:
        yield message("pages.role.changed", ruleset=md.text(rules._book.ruleset.title))
    yield md.fenced(source.text, "yaml")
    if game:
        yield message("pages.role.as-a-file")
        yield md.fenced(game.to_yaml(), "yaml")
