"""A page for each role."""

from collections.abc import Iterator

from onuw_rules import phrases
from onuw_rules.game.rules import Rules
from onuw_rules.language import syntax
from onuw_rules.language.model import Declared, Role, Rulebook, Ruling
from onuw_rules.manual import markdown as md
from onuw_rules.manual.cast import Copied, allowed, copied, gifts, night_steps
from onuw_rules.manual.examples import example
from onuw_rules.manual.files import source_of
from onuw_rules.phrases.nouns import a, bare, capital, sentences, several, the
from onuw_rules.spelling import listed


def role_files(rules: Rules, role: Role) -> Iterator[tuple[str, str]]:
    """The page, and the picture that it shows."""
    book, game = rules._book, example(rules, role)
    tokens = (
        f"**{md.text(t.name)}.** {md.text(phrases.token_text(book, t))}" for t in gifts(book, role)
    )
    options = (
        f"{md.code(name)} is {'on' if book.options[name] else 'off'}. "
        + md.text(book.ruleset.options[name].text)
        for name in _options(book, role)
    )
    rulings = (md.text(ruling.text) for ruling in role.rulings + _team_rulings(book, role))
    decided = md.bullets(rulings)
    played = []
    if game:
        yield f"roles/{role.id}.svg", game.to_svg() + "\n"
        played = [
            f"{game.players[0]} is dealt {md.text(the(role))}.",
            f"![Where each card went]({role.id}.svg)",
            md.fenced(game.story()),
            "The same game as a file for `onuw resolve`:",
            md.fenced(game.to_yaml(), "yaml"),
        ]
    source = source_of(rules, "role", role.id)
    changed = f"{md.text(book.ruleset.name)} changes this file." * (role.where != source.node.where)
    yield (
        f"roles/{role.id}.md",
        md.page(
            role.name,
            md.text(phrases.rule_text(book, role)),
            md.table(
                ["Id", "Team", "Wake", "Box"],
                [
                    [
                        md.code(role.id),
                        md.text(team_of(book, role)),
                        wakes(book, role),
                        box_of(role),
                    ]
                ],
            ),
            *map(md.text, role.notes),
            md.section("## How you win", md.text(phrases.wins_text(book, role))),
            md.section("## Tokens, as their holder is told", md.bullets(tokens)),
            md.section("## Options", md.bullets(options)),
            md.section("## When copied", md.bullets(map(md.text, copying(book, role)))),
            md.section(
                "## Rulings", decided, decided and "See [how to change them](../rulings.md)."
            ),
            md.section("## An example game", *played),
            md.section("## The file", changed, md.fenced(source.text, "yaml")),
        ),
    )


def box_of(declared: Declared) -> str:
    return capital(declared.box or "house")


def team_of(book: Rulebook, role: Role) -> str:
    return "As copied" if role.copies else book.teams[role.team].name


def wakes(book: Rulebook, role: Role) -> str:
    moments = dict.fromkeys(str(book.wake(host)) for host in book.hosts(role) if host.night)
    return listed(moments) or "sleeps"


def copying(book: Rulebook, role: Role) -> Iterator[str]:
    """What each role that copies does with this one."""
    face = book.face(role)
    for copier in allowed(book):
        if copier.copies and copier is not role:
            deeds = [_deed(book, copier, host) for host in book.hosts(face)]
            deeds.sort(key=lambda deed: "at once" not in deed)
            if face.copies and not any(deeds):
                becomes = "becomes whatever this card had become"
            else:
                becomes = f"becomes {a(face)}"
            acts = [*filter(None, deeds)] or ["does nothing more that night"]
            yield sentences([f"{the(copier)} {listed([becomes, *acts])}"])


def _deed(book: Rulebook, copier: Role, host: Role) -> str:
    match copied(book, copier, host):
        case Copied.AT_ONCE:
            actions = (s for s in syntax.walk(host.night) if isinstance(s, syntax.Action))
            spares = any(syntax.COPIED in action.except_ for action in actions)
            return "acts at once" + " (not on the player copied)" * spares
        case Copied.AFTER:
            return f"acts straight after {the(host)}'s wake"
        case Copied.WHEN_CALLED if host.together:
            return f"wakes with the {several(bare(host))}"
        case Copied.WHEN_CALLED:
            return f"acts when {the(host)} is called"
    return ""


def _options(book: Rulebook, role: Role) -> list[str]:
    steps = (*night_steps(book, role), *syntax.walk(role.vote))
    conditions = [step.condition for step in steps if isinstance(step, syntax.If)]
    conditions += [part for case in role.wins for part in case if part]
    tests = (test for condition in conditions for test in syntax.tests(condition))
    named = {test.option for test in tests if isinstance(test, syntax.Option)}
    return [name for name in book.options if name in named]


def _team_rulings(book: Rulebook, role: Role) -> tuple[Ruling, ...]:
    return book.teams[role.team].rulings if role.team == role.id else ()
