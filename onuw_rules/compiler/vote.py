"""The vote for one deck. What cannot happen with it is left out, and so is never asked."""

from collections.abc import Iterable
from itertools import chain

from onuw_rules.engine.effects import combined
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import RoleId, TokenId
from onuw_rules.engine.powers import Circumstance, Goal, Line, VoteRules
from onuw_rules.engine.targets import TEAM_IN
from onuw_rules.language.conditions import Case, VoteCondition
from onuw_rules.language.grammar import SAME_FOR_ALL
from onuw_rules.language.in_play import InPlay, role_words, roles_called
from onuw_rules.language.model import ONE_VOTE_KILLS, Role, Rulebook, Situation, Token, vote_effects
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import VoteDeed, VoteSteps, walk
from onuw_rules.language.timing import awaited, foregone, powers, side_changes


def vote_rules(playing: InPlay) -> VoteRules:
    pruner, roles, tokens = playing.pruner, playing.roles, playing.tokens
    book = pruner.book
    holders: list[Role | Token] = [*roles, *tokens]
    of_holders = combined(
        vote_effects(each.vote, each.wins) for each in holders if each.vote or each.wins
    )
    teams = {role.team for role in roles}.union(of_holders.joins)
    situations = [each for each in book.situations.values() if pruner.is_possible(each.id)]
    cases = [case for team in teams for case in book.teams[team].wins]
    cases += [case for situation in situations for case in situation.goal]
    of_goals = vote_effects(wins=cases)
    asked = combined((of_holders, of_goals, *(each.when.effects() for each in situations)))
    called: dict[str, Iterable[RoleId]] = dict.fromkeys(role_words(book), ())
    called |= roles_called(roles)
    rules = VoteRules(
        called=called,
        evil={team: word for team, word in book.evil.items() if word not in pruner.absent},
        role_powers={role.id: powers(pruner.steps(role.vote)) for role in roles if role.vote},
        token_powers={token.id: powers(pruner.steps(token.vote)) for token in tokens if token.vote},
        role_goals={role.id: _goal(pruner, role.wins) for role in roles if role.wins},
        token_goals={each.id: _goal(pruner, each.wins, each.id) for each in tokens if each.wins},
        team_goals={
            team: _goal(pruner._replace(team=team), book.teams[team].wins) for team in teams
        },
        situations=tuple(_circumstance(pruner, each) for each in situations),
        fewest_votes=1 if book.options.get(ONE_VOTE_KILLS) else 2,
        awaits_results=max(awaited(of_holders), awaited(of_goals)) >= Moment.WINS,
        by_chance=of_holders.by_chance,
        labels=frozenset(of_holders.rolls),
        terms=tuple(asked.terms),
    )
    if not rules.role_powers and not tokens:
        return rules
    return rules.but(at_dawn=_at_dawn(playing, rules))


def _circumstance(pruner: Pruner, situation: Situation) -> Circumstance:
    when, goal = situation.when.simplified(pruner), _goal(pruner, situation.goal)
    return Circumstance(situation.id, when, situation.deaths, goal.lines)


def _at_dawn(playing: InPlay, rules: VoteRules) -> VoteRules | None:
    """The rules with only the powers that wait for no vote. None if they change nobody's team."""
    pruner = playing.pruner
    by_role = {role: foregone(pruner.steps(role.vote)) for role in playing.roles}
    by_token = {token.id: foregone(pruner.steps(token.vote)) for token in playing.tokens}
    teams_stand = all(_keeps_its_team(pruner.book, role, steps) for role, steps in by_role.items())
    if teams_stand and not any(map(side_changes, by_token.values())):
        return None
    asked = vote_effects(tuple(chain(*by_role.values(), *by_token.values())))
    if asked.awaits:
        situations = (pruner.book.situations[each.id] for each in rules.situations)
        asked = combined((asked, *(each.when.effects() for each in situations)))
    return rules.but(
        role_powers={role.id: powers(steps) for role, steps in by_role.items() if steps},
        token_powers={token: powers(steps) for token, steps in by_token.items() if steps},
        awaits_results=False,
        terms=tuple(asked.terms),
    )


def _keeps_its_team(book: Rulebook, role: Role, steps: VoteSteps) -> bool:
    """Whether the steps can at most make a role another of its own team."""
    deeds = (step for step in walk(steps) if isinstance(step, VoteDeed))
    changes = (deed.effects() for deed in deeds if side_changes((deed,)))
    return all({book.roles[new].team for new in each.becomes} == {role.team} for each in changes)


def _goal(pruner: Pruner, cases: tuple[Case, ...], token: TokenId | None = None) -> Goal:
    reached = pruner.cases(cases)
    lines = tuple(
        Line(when=pruned.when, needs=pruned.needs, stated=stated.needs, token=token)
        for stated, pruned in reached.items()
    )
    conditions = (condition for case in reached.values() for condition in case if condition)
    return Goal(lines, personal=any(_is_personal(pruner.book, each) for each in conditions))


def _is_personal(book: Rulebook, condition: VoteCondition) -> bool:
    """Whether it may hold for one player and not for another."""
    if not all(part.only_asks_of_groups for part in condition.simple_parts()):
        return True
    terms = condition.effects().terms
    if any(term.relation == TEAM_IN for term in terms):
        return True
    words = (term.word for term in terms if not term.relation)
    return any(word not in role_words(book) and word not in SAME_FOR_ALL for word in words)
