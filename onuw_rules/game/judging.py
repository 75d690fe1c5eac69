"""`judge`: who won, from the table alone."""

from collections.abc import Iterator, Mapping, Sequence

from onuw_rules.errors import RulesError
from onuw_rules.game import dealing
from onuw_rules.game.announcements import Announced
from onuw_rules.game.arguments import mapping, optional_mapping, strings
from onuw_rules.game.game import Game
from onuw_rules.game.luck import Fixed, Luck, luck_for
from onuw_rules.game.outcome import Outcome
from onuw_rules.game.refusals import left_over, missing_votes, must_choose
from onuw_rules.game.rules import Rules, given_rules
from onuw_rules.game.seating import Names, with_names
from onuw_rules.game.turned_up import Showing, at_dawn, check_tokens, laid_out
from onuw_rules.game.unannounced import with_what_matters
from onuw_rules.language import needs
from onuw_rules.language.directories import role_directory, token_directory
from onuw_rules.language.model import Role, Rulebook, Token
from onuw_rules.spelling import unknown
from onuw_rules.text import message

Lists = Mapping[str, str | Sequence[str]]  # By player, one word or several.


def judge(
    final: Mapping[str, str],
    votes: Mapping[str, str],
    rules: Rules | None = None,
    *,
    became: Lists | None = None,
    tokens: Lists | None = None,
    centre: Sequence[str] = (),
    announced: Announced | None = None,
    after: Lists | None = None,
    chance: Fixed | None = None,
    seed: int | str | None = None,
    names: Names | None = None,
) -> Outcome:
    """Settle a vote from the cards as they were turned up, in seat order. Returns the outcome.

    The arguments are the keys of a game file with `final`. By player, `became` has what their card
    had turned into, `tokens` those that they hold, and `after` their choices after the count: each
    is a word or a list of them. The rest is as in `Game.arrange`. If the result depends on what is
    left out, that is an error.
    """
    rules, final = given_rules(rules), mapping(final, "final")
    book, announced = rules._book, _lists(announced, "announced")
    changed, held = _lists(became, "became"), _lists(tokens, "tokens")
    picks = _lists(after, "after")
    for player in (*changed, *held, *picks):
        if player not in final:
            raise unknown("player", player, final)
    showing = {}
    for player, card in final.items():
        roles = [book.roles[role_directory(book).require(w)] for w in changed.get(player, ())]
        pieces = [book.tokens[token_directory(book).require(w)] for w in held.get(player, ())]
        check_tokens(book, player, pieces)
        showing[player] = Showing(rules._role(card), tuple(roles), tuple(pieces))
    seating, table = laid_out(rules, showing, strings(centre, "centre"), announced)
    seating, seed = with_names(seating, names), dealing.given_seed(seed)

    def play(luck: Luck) -> Game:
        return _voted(at_dawn(seating, table, luck), mapping(votes, "votes"), picks)

    luck = luck_for(seating, seed, chance, announced)
    game = with_what_matters(play, luck.spent() if seed is None else luck)
    assert game.outcome
    check_nothing_is_missing(game.outcome)
    return game.outcome


def check_nothing_is_missing(outcome: Outcome) -> None:
    """Refuse a result that rests on the night, or on centre cards that were not given."""
    seating = outcome._seating
    for rule in _in_force(outcome):
        _check_it_needs_no_night(seating.book, rule)
        brought = {place for role in seating.printed for place in role.brings}
        for word in needs.centre_places(rule):
            wanted = brought if word == "centre-cards" else {word} & brought
            if not seating.plan.centre or wanted - set(seating.plan.unseated):
                problem = message("game.needs-the-centre", owner=rule.noun)
                raise RulesError("missing-centre", problem, source=rule.id)


def _check_it_needs_no_night(book: Rulebook, rule: needs.Ruled) -> None:
    for word in needs.of_the_night(book, rule):
        problem = message("game.needs-the-night", owner=rule.noun, word=word)
        raise RulesError("missing-night", problem, source=rule.id, word=word)


def _in_force(outcome: Outcome) -> Iterator[needs.Ruled]:
    book, ballot = outcome._seating.book, outcome._ballot()
    for seat, role in enumerate(ballot.roles):
        yield from (book.roles[each] for each in (role, *ballot.powers_from.get(seat, ())))
    yield from (book.teams[team] for team in ballot.seats_by_team)
    yield from (book.tokens[token] for token in ballot.holders)
    yield from book.situations.values()


def _voted(game: Game, votes: Mapping[str, str], picks: Mapping[str, Sequence[str]]) -> Game:
    for player, vote in votes.items():
        game = game.act(player, vote)
    if silent := [prompt.player for prompt in game.prompts if prompt.kind == "vote"]:
        raise missing_votes(silent)
    left = {player: list(words) for player, words in picks.items()}
    while game.prompts:
        prompt = game.prompts[0]
        # Whether it is asked at all may depend on the night.
        source = prompt._question and game.rules._book.waker(prompt._question.source)
        if isinstance(source, Role | Token):
            _check_it_needs_no_night(game.rules._book, source)
        if not left.get(prompt.player):
            raise must_choose(prompt)
        game = game.act(prompt.player, left[prompt.player].pop(0))
    for player, words in left.items():
        if words:
            assert game.outcome
            check_nothing_is_missing(game.outcome)  # The night may be why they were not asked.
            raise left_over(player, words)
    return game


def _lists(given: Lists | None, what: str) -> dict[str, tuple[str, ...]]:
    return {
        key: (value,) if isinstance(value, str) else strings(value, what)
        for key, value in optional_mapping(given, what).items()
    }
