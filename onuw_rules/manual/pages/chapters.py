"""The pages that go across the boxes: the wake order, the tokens and the rulings."""

from collections.abc import Iterator, Sequence

from onuw_rules.engine.plan import Plan
from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Declared, Family, Role, Rulebook, Ruling, Token, Waker
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.rules import holders_night, token_rule
from onuw_rules.manual import markdown as md
from onuw_rules.manual.boxes import boxes, position
from onuw_rules.manual.cast import gifts, plan_for
from onuw_rules.manual.copiers import When, when_copied
from onuw_rules.manual.files import overruling
from onuw_rules.manual.instructions import instruction_table
from onuw_rules.manual.pages.links import portrait, role_link
from onuw_rules.text import Message, Phrase, Prose, Series, all_of, commas, message, prose

_TIMING = {
    When.AT_ONCE: "pages.wake-order.on-copying",
    When.CALLED: "pages.wake-order.at-this-wake",
    When.AFTER: "pages.wake-order.after-this-wake",
}


def _link(declared: Declared) -> str:
    if isinstance(declared, Role):
        return role_link(declared)
    return md.link(declared.title, "tokens.md")


def wake_order_page(book: Rulebook) -> str:
    roles = book.allowed()
    plan = plan_for(book, roles)

    def who_wakes(owner: Waker) -> Phrase:
        if not owner.night:
            return message("pages.wake-order.narrator", called=_link(owner))
        if not isinstance(owner, Role):
            return message("pages.wake-order.holders", token=_link(owner))
        awake = sorted((r for r in roles if owner in book.hosts(r)), key=lambda r: r is not owner)
        return "<br>".join(f"{portrait(role)} {_link(role)}" for role in awake)

    head = [message("pages.role.wake"), message("pages.wake-order.who")]
    owners = [*dict.fromkeys(book.waker(slot.owner) for slot in plan.slots[: plan.night_slots])]
    sleepers = [_link(role) for role in roles if not any(h.is_called for h in book.hosts(role))]
    rows = ([book.lexicon.label(str(book.wake(owner))), who_wakes(owner)] for owner in owners)
    return md.page(
        message("pages.wake-order"),
        message("pages.wake-order.about"),
        md.table(head, rows),
        message("pages.wake-order.sleepers", roles=all_of(sleepers)) if sleepers else "",
        md.section(message("pages.wake-order.copied"), _copiers(book, plan, owners)),
    )


def _copiers(book: Rulebook, plan: Plan, owners: list[Waker]) -> str:
    roles = book.allowed()
    faces = book.faces(roles)
    timings = {role: when_copied(plan, role, faces) for role in roles if role.becomes_a_copy}
    rows: list[list[Phrase]] = []
    for owner in (each for each in owners if isinstance(each, Role)):
        whens = [timing.get(owner.id) for timing in timings.values()]
        if any(whens):
            rows.append([_link(owner), *(message(_TIMING[when]) if when else "" for when in whens)])
    head: list[Phrase] = [message("pages.wake-order.copied-role"), *map(_link, timings)]
    return md.table(head, rows) if rows else ""


def tokens_page(book: Rulebook) -> str:
    given = {role: gifts(book, role) for role in book.allowed()}

    def row(token: Token) -> list[Phrase]:
        givers = commas(_link(role) for role, tokens in given.items() if token in tokens)
        notes = map(book.lexicon.text, token.notes)
        rule = Series("series.spaces", (token_rule(book, token), *notes))
        return [md.text(token.title), md.code(token.id), md.text(rule), givers]

    def section(family: Family) -> str:
        head = [message(f"pages.tokens.{column}") for column in ("token", "id", "rule", "givers")]
        return md.section(
            md.text(family.title),
            md.text(_family_rule(book, family)),
            instruction_table(book, family),
            md.table(head, (row(book.tokens[token]) for token in family.tokens)),
        )

    families = sorted(book.families.values(), key=lambda each: position(each.box, [*boxes(book)]))
    return md.page(message("pages.tokens"), message("pages.tokens.about"), *map(section, families))


def _who_sees(book: Rulebook, family: Family) -> Message:
    common = family.noun.common()
    if family.starts_as:
        return message("pages.tokens.secret", noun=common, token=book.tokens[family.starts_as].noun)
    return message("pages.tokens.unseen" if family.secret else "pages.tokens.in-sight", noun=common)


def _family_rule(book: Rulebook, family: Family) -> Prose:
    told: list[Phrase] = [_who_sees(book, family)]
    if family.when:
        condition = family.when.describe(NightWording(book, family), True)
        told.append(message("pages.tokens.when", condition=condition))
    told += holders_night(book, family)
    for pile, tokens in family.piles.items():
        names = all_of(book.tokens[token].title for token in tokens)
        told.append(message("pages.tokens.pile", pile=book.lexicon.label(pile), tokens=names))
    return prose([*told, *map(book.lexicon.text, family.notes)])


def rulings_page(rules: Rules, books: Sequence[Rulebook]) -> str:
    ruled = [*rules._book.declarations(), *(each.ruleset for each in books)]
    sections = (_rulings_on(rules, declared) for declared in ruled)
    return md.page(message("pages.rulings"), message("pages.rulings.about"), *sections)


def _rulings_on(rules: Rules, declared: Declared) -> str:
    title = message(f"pages.rulings.of.{declared.noun.kind}", name=md.text(declared.title))
    blocks = (block for ruling in declared.rulings for block in _ruling(rules, declared, ruling))
    return md.section(title, *blocks)


def _ruling(rules: Rules, declared: Declared, ruling: Ruling) -> Iterator[Phrase]:
    yield md.term(message("pages.rulings.ruling"), rules._book.lexicon.text(ruling.text))
    if ruling.to_change:
        yield md.fenced(overruling(rules, declared, ruling), "yaml")
    else:
        yield message("pages.rulings.unchangeable")
