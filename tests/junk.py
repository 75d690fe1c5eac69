"""Values that are wrong for nearly any argument."""

from onuw_rules import Claim, Game, RandomBot, RulesError

GAME = Game.deal(["A", "B", "C"], seed=1)
VIEW = GAME.view("A")
JUNK = [
    *(None, True, -1, 4, 0.5, float("nan"), 10**400, -(10**400), 10**5000),
    *("", "box", "talking", "\ud800", "a\0", b"x"),
    *([], [1], [[]], ["?"], [10**5000], {1}, {1: 2}, {"A": 1}, {"village": "talking"}),
    *({"A": {1: 2}}, {"A": {"dealt": 10**5000}}, {"abstain": 10**5000}, {"A": [10**5000]}),
    *(object(), GAME, VIEW, RandomBot(), Claim(saw=1, met=2, tokens=3, chose=[4], dealt=5)),
]


def escapes(call, arguments):
    """The arguments and values that give some other exception."""
    for argument in arguments:
        for number, junk in enumerate(JUNK):
            try:
                call(**{argument: junk})
            except RulesError as error:
                assert str(error)
            except Exception as error:
                yield f"{argument}=JUNK[{number}]: {type(error).__name__}"
