"""Whole rules: of a role, of a token, of a situation, and of one prompt."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

from onuw_rules.engine.instruction import effects_of
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import CARD
from onuw_rules.engine.targets import HOLDING
from onuw_rules.language.conditions import Case, Settled
from onuw_rules.language.in_play import pruner_for
from onuw_rules.language.model import (
    DAWN,
    DUSK,
    EVERY_EVIL_TEAM,
    Family,
    Role,
    Rulebook,
    Situation,
    Team,
    Token,
    Wake,
    Waker,
    vote_effects,
)
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import NightStep, VoteStep, compiled
from onuw_rules.language.timing import timed
from onuw_rules.language.wording.glossary import glossary_of, group_of, pronoun
from onuw_rules.language.wording.instructions import (
    heeds_its_own,
    how_it_is_drawn,
    is_announced,
    narrator_rule,
    regardless,
)
from onuw_rules.language.wording.night import NightWording
from onuw_rules.language.wording.traits import nature, stopped_teams, what_lapses
from onuw_rules.language.wording.vote import VoteWording
from onuw_rules.text import Message, Phrase, Prose, any_of, message, prose

Deck = Iterable[Role] | None
SLEEPS = message("rules.sleeps")
_CANNOT_WIN = message("vote.you-cannot-win")


class Rule(NamedTuple):
    """All that sets a role apart. Its `goal` is empty if that is only its team's."""

    deeds: list[Phrase]
    goal: list[Phrase]
    provisos: list[Phrase]


def rule_of(book: Rulebook, role: Role, deck: Deck = None) -> Prose:
    """With a `deck`, what cannot happen with it is left out."""
    return prose(sentence for part in rule_in_parts(book, role, deck) for sentence in part)


def rule_in_parts(book: Rulebook, role: Role, deck: Deck = None) -> Rule:
    pruner = _pruner(book, role, deck)
    night = [*_night(pruner if deck else Pruner(book), role)]
    powers = pruner.steps(tuple(s for s in role.vote if not heeds_its_own(vote_effects((s,)))))
    vote = VoteWording(book, role).steps(powers)
    if (night or role.day) and vote and not powers[0].speaks_of_votes:
        vote[0] = message("rules.at-the-vote", sentence=vote[0])
    cases = _cases(pruner, role, _personal_goal(book, role))
    goal = [] if is_announced(cases) else _goal(book, role, cases)
    news = [each for step in role.at_dawn for each in step.sentences(NightWording(book, role))]
    by_day = _day(pruner, role)
    manners = book.lexicon.text(role.manners)
    deeds = [*nature(book, role), *(night or [SLEEPS]), *news, *by_day, manners, *vote]
    return Rule(deeds, goal, [*stopped_teams(pruner, role), *what_lapses(book, role, powers)])


def goal_of(book: Rulebook, role: Role, deck: Deck = None) -> Prose:
    """How whoever ends with the role wins."""
    team = book.teams[role.team]
    if role.becomes_a_copy:
        return prose([message("rules.wins-as-copied"), message("rules.uncopied", team=team.noun)])
    cases = _cases(_pruner(book, role, deck), role, team.wins)
    if role.announces and is_announced(cases):
        return prose(how_it_is_drawn(book, role, "rules.goal-is-drawn"))
    return prose(_goal(book, role, cases) or [_CANNOT_WIN])


def known_goal(
    book: Rulebook,
    role: Role,
    deck: tuple[Role, ...],
    tokens: tuple[Token, ...],
    announced: tuple[str, ...],
) -> Prose:
    """How a player wins who has a role and some tokens, and has heard the role's instruction."""
    joined = [team for token in tokens for step in token.vote for team in step.effects().joins]
    of_tokens = tuple(case for token in reversed(tokens) for case in token.wins)
    if role.becomes_a_copy or not (joined or of_tokens or announced):
        return goal_of(book, role, deck)
    team = book.teams[joined[-1] if joined else role.team]
    pruner = _pruner(book, role, deck)._replace(team=team.id, announced=announced or None)
    cases = [*pruner.cases(of_tokens + role.wins + team.wins).values()]
    return prose(_goal(book, role, cases) or [_CANNOT_WIN])


def team_rule(book: Rulebook, team: Team) -> Prose:
    """How its members win."""
    cases = pruner_for(book)._replace(team=team.id).cases(team.wins).values()
    return prose(VoteWording(book).wins([*cases]) or [_CANNOT_WIN])


def token_rule(book: Rulebook, token: Token) -> Prose:
    """What the token means to its holder."""
    pruner, wording = Pruner(book), VoteWording(book, token)
    told: list[Phrase] = [*_locks(book, book.families[token.family])]
    if token.anchored:
        told.append(message("rules.anchored"))
    if token.addled:
        told.append(message("rules.addled"))
    if token.makes:
        makes = "rules.makes-and-keeps" if token.keeps else "rules.makes"
        told.append(message(makes, role=book.roles[token.makes].noun))
    if token.manners:
        told.append(book.lexicon.text(token.manners))
    told += holders_night(book, token) + wording.steps(pruner.steps(token.vote))
    told += wording.wins([*pruner.cases(token.wins).values()])
    return prose(told or [message("rules.does-nothing")])


def token_rule_in(book: Rulebook, token: Token, deck: tuple[Role, ...]) -> Prose:
    """The same, with the roles of a deck that give it, and those whose goal it is."""
    told: list[Phrase] = [token_rule(book, token)]
    if token.id == book.families[token.family].starts_as:
        told.append(message("rules.starting-token"))
    elif givers := [role.noun for role in deck if _may_give(book, role, token)]:
        told.append(message("rules.given-by", roles=any_of(givers)))
    for role in deck:
        terms = vote_effects(wins=role.wins + _personal_goal(book, role)).terms
        if any((term.relation, term.word) == (HOLDING, token.id) for term in terms):
            told.append(message("rules.aimed-at", role=role.noun, goal=goal_of(book, role, deck)))
    return prose(told)


def _may_give(book: Rulebook, role: Role, token: Token) -> bool:
    effects = role.night_effects
    drawn_from = (book.family_of_pile(pile).id for pile in effects.draws)
    return token.id in effects.gives or token.family in drawn_from


def family_rule(book: Rulebook, family: Family) -> Prose:
    """What the players know of where its tokens lie, and what any holder does."""
    if family.starts_as:
        lies = message("pages.sheet.secret-tokens", token=book.tokens[family.starts_as].noun)
    elif family.secret:
        lies = message("pages.tokens.unseen", noun=family.noun.common())
    else:
        lies = message("pages.sheet.open-tokens")
    return prose([lies, *holders_night(book, family)])


def _locks(book: Rulebook, family: Family) -> Iterator[Message]:
    for what in family.locks:
        locks = "rules.locks-card" if what == CARD else "rules.locks-token"
        yield message(locks, noun=glossary_of(book).things[what]).in_form(family.allows)


def when_it_holds(pruner: Pruner, situation: Situation) -> list[Phrase]:
    """The part of a situation's rule that no goal tells."""
    book = pruner.book
    when = situation.when.simplified(pruner) if pruner.is_possible(situation.id) else situation.when
    condition = when.describe(VoteWording(book), True)
    told: list[Phrase] = [message("rules.situation", situation=situation.noun, condition=condition)]
    if situation.deaths > 1:
        told.append(message("rules.more-deaths", deaths=situation.deaths))
    return told


def situation_rule(book: Rulebook, situation: Situation) -> Prose:
    pruner = Pruner(book)
    told = when_it_holds(pruner, situation)
    for team, needs in situation.wins.items():
        members = message("rules.an-evil-player")
        if team != EVERY_EVIL_TEAM:
            members = message("vote.some", party=message("vote.member", team=book.teams[team].noun))
        if isinstance(left := needs.simplified(pruner), Settled):
            sure = "rules.then-always-wins" if left.answer else "rules.then-cannot-win"
            told.append(message(sure, members=members))
        else:
            condition = left.describe(VoteWording(book), True)
            told.append(message("rules.then-wins", members=members, condition=condition))
    if situation.goal:
        told.append(message("rules.replaces-every-goal"))
        told += VoteWording(book).wins([*pruner.cases(situation.goal).values()])
    return prose(told)


def holders_night(book: Rulebook, held: Waker) -> list[Phrase]:
    """What is done at night for a token, or for a family of them."""
    if not held.wake:
        return []
    pruner, when = Pruner(book), _when(book, held.wake)
    told = NightWording(book, held).tell(pruner.steps(regardless(held.night)), when)
    if held.announces:
        drawn, example = how_it_is_drawn(book, held, "rules.instruction-is-drawn")
        told += [drawn if told else when.with_(sentence=drawn), example]
    return told + narrator_rule(pruner, held, regardless(held.narrator))


def _when(book: Rulebook, wake: Wake) -> Message:
    """Players know the night by its roles, and not by its numbers."""
    if wake in (DUSK, DAWN):
        return message("rules.at-dusk" if wake == DUSK else "rules.at-dawn")
    called = [(role.wake, role) for role in book.allowed() if role.wake and role.night]
    if earlier := [role for at, role in sorted(called, key=itemgetter(0)) if at < wake]:
        return message("rules.after-the-call", role=earlier[-1].noun)
    return message("rules.at-nightfall")


def prompt_of(book: Rulebook, owner: Waker, step: NightStep, deck: Deck = None) -> Prose:
    """What a player is asked at a step."""
    pruner = pruner_for(book, deck) if deck else Pruner(book)
    return prose(step.prompt(NightWording(book, owner, pruner=pruner)))


def vote_prompt_of(book: Rulebook, owner: Waker, step: VoteStep) -> Prose:
    """What a player is asked after the count."""
    return prose(step.describe(VoteWording(book, owner)))


def step_rule(book: Rulebook, owner: Waker, step: NightStep) -> Message:
    """The same step in the third person, with no full stop."""
    deed = NightWording(book, owner, pronoun(owner)).clause(step).message()
    does = "rules.role-does" if isinstance(owner, Role) else "rules.holder-does"
    return message(does, owner=owner.noun, deed=deed)


def _pruner(book: Rulebook, role: Role, deck: Deck) -> Pruner:
    """A role that the table leaves out is still told whole."""
    pruner = pruner_for(book, deck)
    return Pruner(book) if role.id in pruner.absent else pruner


def _cases(pruner: Pruner, role: Role, of_the_team: tuple[Case, ...]) -> list[Case]:
    on_the_team = pruner._replace(team=role.team)
    return [*on_the_team.cases(role.wins + of_the_team).values()]


def _goal(book: Rulebook, role: Role, cases: list[Case]) -> list[Phrase]:
    """A goal that is never met does not mean a loss, to a role that can overrule results."""
    is_met = (not isinstance(case.needs, Settled) or case.needs.answer for case in cases)
    makes_winners = any(each.moment in (Moment.WINS, Moment.REVERSALS) for each in timed(role.vote))
    if cases and makes_winners and not any(is_met):
        return [message("rules.no-goal")]
    return VoteWording(book, role).wins(cases)


def _night(pruner: Pruner, role: Role) -> Iterator[Phrase]:
    """The role's own night and that of each role that it wakes with, in wake order."""
    book = pruner.book
    wording, lead = NightWording(book, role, pruner=pruner), None
    for host in sorted(book.hosts(role), key=lambda each: book.wake(each) or DAWN):
        if host is not role and host.night and not role.dealt_as:
            wakes = message("rules.wakes-with", role=group_of(book, host))
            yield lead.with_(sentence=wakes) if lead else wakes
            lead = None
        if steps := pruner.steps(regardless(host.night)):
            yield from wording.tell(steps, lead) + wording.asides(steps)
            lead = message("night.later")
        if steps := pruner.steps(regardless(host.jointly)):
            yield from wording.tell(steps, message("night.together"))
            yield message("rules.first-chooses")
        if host.announces and host is not role:
            yield message("rules.follows-the-host")
        elif host.announces:
            drawn, example = how_it_is_drawn(book, host, "rules.instruction-is-drawn")
            yield lead.with_(sentence=drawn) if host.wakes_with and lead else drawn
            yield example
        yield from _narrators_part(pruner, role, host)
        wording.last = None


def _narrators_part(pruner: Pruner, role: Role, host: Role) -> Iterator[Phrase]:
    """What is done as a host's call ends. If that is all of the call, it says when."""
    book, when = pruner.book, None
    if effects_of(compiled(host.narrator)).replies:
        yield message("rules.reply-is-made-up")
    if host.narrator and not (host.night or host.announces):
        when = _when(book, book.wake(host) or DAWN)
        if not any(each.night for each in book.hosts(role)):
            yield SLEEPS
    yield from narrator_rule(pruner, host, regardless(host.narrator), when)


def _day(pruner: Pruner, role: Role) -> list[Phrase]:
    told = NightWording(pruner.book, role).tell(pruner.steps(role.day), message("rules.by-day"))
    return [*told, message("rules.day-goes-with-the-card")] if told else []


def _personal_goal(book: Rulebook, role: Role) -> tuple[Case, ...]:
    """The team's way to win, where that is the point of the role."""
    team = book.teams[role.team]
    personal = any(term.word == "self" for term in vote_effects(wins=team.wins).terms)
    return team.wins if personal or team.where == role.where else ()
