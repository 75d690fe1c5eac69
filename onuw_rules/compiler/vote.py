"""The vote for one deck. What cannot happen with it is left out, and so is never asked."""

from onuw_rules.engine.effects import combined
from onuw_rules.engine.moments import Moment
from onuw_rules.engine.pieces import TokenId
from onuw_rules.engine.powers import Circumstance, Goal, Line, VoteRules
from onuw_rules.engine.targets import TEAM_IN
from onuw_rules.language.conditions import Case, VoteCondition
from onuw_rules.language.grammar import SAME_FOR_ALL
from onuw_rules.language.in_play import InPlay, role_words, roles_called
from onuw_rules.language.model import ONE_VOTE_KILLS, Role, Rulebook, Token, vote_effects
from onuw_rules.language.pruning import Pruner
from onuw_rules.language.steps import VoteDeed, VoteSteps, walk
from onuw_rules.language.timing import awaited, foregone, powers


def vote_rules(playing: InPlay) -> VoteRules:
    pruner, roles, tokens = playing.pruner, playing.roles, playing.tokens
    book = pruner.book
    holders: list[Role | Token] = [*roles, *tokens]
    whole = combined(
        vote_effects(each.vote, each.wins) for each in holders if each.vote or each.wins
    )
    teams = {*(role.team for role in roles), *whole.joins}
    situations = [each for each in book.situations.values() if pruner.is_possible(each.id)]
    lines = [*(book.teams[team].wins for team in teams), *(each.goal for each in situations)]
    goals = vote_effects(wins=[case for each in lines for case in each])
    asked = combined((whole, goals, *(each.when.effects() for each in situations)))
    rules = VoteRules(
        called={**dict.fromkeys(role_words(book), ()), **roles_called(roles)},
        evil={team: word for team, word in book.evil.items() if word not in pruner.absent},
        role_powers={role.id: powers(pruner.steps(role.vote)) for role in roles if role.vote},
        token_powers={token.id: powers(pruner.steps(token.vote)) for token in tokens if token.vote},
        role_goals={role.id: _goal(pruner, role.wins) for role in roles if role.wins},
        token_goals={each.id: _goal(pruner, each.wins, each.id) for each in tokens if each.wins},
        team_goals={
            team: _goal(pruner._replace(team=team), book.teams[team].wins) for team in teams
        },
        situations=tuple(
            Circumstance(
                each.id, each.when.simplified(pruner), each.deaths, _goal(pruner, each.goal).lines
            )
            for each in situations
        ),
        fewest_votes=1 if book.options.get(ONE_VOTE_KILLS) else 2,
        awaits_results=max(awaited(whole), awaited(goals)) >= Moment.WINS,
        by_chance=whole.by_chance,
        labels=frozenset(whole.rolls),
        terms=tuple(asked.terms),
    )
    return rules.but(at_dawn=_at_dawn(playing, rules)) if rules.role_powers or tokens else rules


def _at_dawn(playing: InPlay, rules: VoteRules) -> VoteRules | None:
    """None unless somebody may change team before any vote is cast."""
    pruner = playing.pruner
    by_role = {role: foregone(pruner.steps(role.vote)) for role in playing.roles}
    by_token = {token.id: foregone(pruner.steps(token.vote)) for token in playing.tokens}
    changes_team = (not _stays(pruner.book, role, steps) for role, steps in by_role.items())
    if not any(by_token.values()) and not any(changes_team):
        return None
    asked = vote_effects(
        tuple(step for each in (*by_role.values(), *by_token.values()) for step in each)
    )
    if asked.awaits:
        situations = (pruner.book.situations[each.id] for each in rules.situations)
        asked = combined((asked, *(each.when.effects() for each in situations)))
    return rules.but(
        role_powers={role.id: powers(steps) for role, steps in by_role.items() if steps},
        token_powers={token: powers(steps) for token, steps in by_token.items() if steps},
        awaits_results=False,
        terms=tuple(asked.terms),
    )


def _stays(book: Rulebook, role: Role, steps: VoteSteps) -> bool:
    """Whether all that the steps can do is to make a role another of its own team."""
    deeds = (step.effects() for step in walk(steps) if isinstance(step, VoteDeed))
    return all({book.roles[new].team for new in deed.becomes} == {role.team} for deed in deeds)


def _goal(pruner: Pruner, cases: tuple[Case, ...], token: TokenId | None = None) -> Goal:
    reached = pruner.cases(cases)
    conditions = [condition for case in reached.values() for condition in case if condition]
    return Goal(
        tuple(
            Line(when=left.when, needs=left.needs, stated=case.needs, token=token)
            for case, left in reached.items()
        ),
        personal=any(_is_personal(pruner.book, condition) for condition in conditions),
    )


def _is_personal(book: Rulebook, condition: VoteCondition) -> bool:
    """Whether it may hold for one player and not for another."""
    if not all(part.only_asks_of_groups for part in condition.simple_parts()):
        return True
    if any(term.relation == TEAM_IN for term in condition.effects().terms):
        return True
    words = (term.word for term in condition.effects().terms if not term.relation)
    return any(word not in role_words(book) and word not in SAME_FOR_ALL for word in words)
