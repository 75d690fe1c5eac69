"""The pages that go across the boxes: the wake order, the tokens and the rulings."""

from collections.abc import Iterator, Sequence

from onuw_rules.game.rules import Rules
from onuw_rules.language.model import Declared, Family, Role, Rulebook, Ruling, Token, Waker
from onuw_rules.language.wording.glossary import noun
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.rules import holders_night, token_rule
from onuw_rules.manual import markdown as md
from onuw_rules.manual.cast import When, gifts, plan_for, when_copied
from onuw_rules.manual.files import declarations, overruling
from onuw_rules.manual.instructions import instruction_table
from onuw_rules.text import Phrase, Prose, Series, all_of, commas, message, prose

_TIMING = {
    When.AT_ONCE: "pages.wake-order.on-copying",
    When.CALLED: "pages.wake-order.at-this-wake",
    When.AFTER: "pages.wake-order.after-this-wake",
}


def _link(declared: Declared) -> str:
    if isinstance(declared, Role):
        return md.link(declared.name, f"roles/{declared.id}.md")
    return md.link(declared.name, "tokens.md")


def wake_order_page(book: Rulebook) -> str:
    roles = book.allowed()
    plan, faces = plan_for(book, roles), book.faces(roles)
    timings = {role: when_copied(plan, role, faces) for role in roles if role.becomes_a_copy}

    def row(owner: Waker) -> list[Phrase]:
        wake = str(book.wake(owner))
        if not owner.night:
            narrated = message("pages.wake-order.narrator", called=_link(owner))
            return [wake, narrated, *("" for _ in timings)]
        if not isinstance(owner, Role):
            holders = message("pages.wake-order.holders", token=_link(owner))
            return [wake, holders, *("" for _ in timings)]
        awake = sorted((r for r in roles if owner in book.hosts(r)), key=lambda r: r is not owner)
        whens = (timing.get(owner.id) for timing in timings.values())
        return [wake, commas(map(_link, awake)), *(message(_TIMING[w]) if w else "" for w in whens)]

    head: list[Phrase] = [message("pages.role.wake"), message("pages.wake-order.who")]
    head += [md.text(message("pages.wake-order.as-this", copier=noun(each))) for each in timings]
    owners = dict.fromkeys(book.waker(slot.owner) for slot in plan.slots[: plan.night_slots])
    sleepers = [_link(role) for role in roles if not any(h.is_called for h in book.hosts(role))]
    return md.page(
        message("pages.wake-order"),
        message("pages.wake-order.about"),
        md.table(head, map(row, owners)),
        message("pages.wake-order.sleepers", roles=all_of(sleepers)) if sleepers else "",
    )


def tokens_page(book: Rulebook) -> str:
    given = {role: gifts(book, role) for role in book.allowed()}

    def row(token: Token) -> list[Phrase]:
        givers = commas(_link(role) for role, tokens in given.items() if token in tokens)
        rule = Series("series.spaces", (token_rule(book, token), *token.notes))
        return [md.text(token.name), md.code(token.id), md.text(rule), givers]

    head = [message(f"pages.tokens.{column}") for column in ("token", "id", "rule", "givers")]
    return md.page(
        message("pages.tokens"),
        message("pages.tokens.about"),
        *(
            md.section(
                md.text(family.name),
                md.text(_family_rule(book, family)),
                instruction_table(book, family),
                md.table(head, (row(book.tokens[token]) for token in family.tokens)),
            )
            for family in book.families.values()
        ),
    )


def _family_rule(book: Rulebook, family: Family) -> Prose:
    common = noun(family).common()
    told: list[Phrase] = [message("pages.tokens.in-sight", noun=common)]
    if family.starts_as:
        told = [
            message("pages.tokens.secret", noun=common, token=noun(book.tokens[family.starts_as]))
        ]
    elif family.secret:
        told = [message("pages.tokens.unseen", noun=common)]
    if family.when:
        condition = family.when.describe(NightWording(book, family), True)
        told.append(message("pages.tokens.when", condition=condition))
    told += holders_night(book, family)
    for pile, tokens in family.piles.items():
        names = all_of(book.tokens[token].name for token in tokens)
        told.append(message("pages.tokens.pile", pile=pile, tokens=names))
    return prose([*told, *family.notes])


def rulings_page(rules: Rules, books: Sequence[Rulebook]) -> str:
    ruled = [*declarations(rules._book), *(each.ruleset for each in books)]
    return md.page(
        message("pages.rulings"),
        message("pages.rulings.about"),
        *(
            md.section(
                message(f"pages.rulings.of.{type(each).__name__.lower()}", name=md.text(each.name)),
                *(block for ruling in each.rulings for block in _ruling(rules, each, ruling)),
            )
            for each in ruled
        ),
    )


def _ruling(rules: Rules, declared: Declared, ruling: Ruling) -> Iterator[Phrase]:
    yield md.term(message("pages.rulings.ruling"), ruling.text)
    if ruling.to_change:
        yield md.fenced(overruling(rules, declared, ruling), "yaml")
    else:
        yield message("pages.rulings.unchangeable")
