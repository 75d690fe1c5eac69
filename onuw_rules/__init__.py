"""The rules of One Night Ultimate Werewolf. What `__all__` lists is kept for good."""

from typing import TYPE_CHECKING

from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.lazy import on_demand

if TYPE_CHECKING:
    from onuw_rules.analysis.bots import Bot, RandomBot, TalkingBot
    from onuw_rules.analysis.simulation import Rate, Simulation, simulate
    from onuw_rules.deduction.answers import Deduction, deduce
    from onuw_rules.deduction.sampling import sample
    from onuw_rules.game.calls import Call
    from onuw_rules.game.claims import Claim
    from onuw_rules.game.events import Event
    from onuw_rules.game.game import Game
    from onuw_rules.game.lobby import RoleInfo, TokenInfo
    from onuw_rules.game.outcome import Death, Outcome
    from onuw_rules.game.prompts import Prompt
    from onuw_rules.game.rules import Rules
    from onuw_rules.game.view import View

__all__ = [
    "Bot",
    "Call",
    "Claim",
    "Death",
    "Deduction",
    "Event",
    "Game",
    "IllegalChoice",
    "Outcome",
    "Prompt",
    "RandomBot",
    "Rate",
    "RoleInfo",
    "Rules",
    "RulesError",
    "Simulation",
    "TalkingBot",
    "TokenInfo",
    "View",
    "deduce",
    "sample",
    "simulate",
]

if not TYPE_CHECKING:
    __getattr__ = on_demand(
        __name__,
        (
            "game.rules",
            "game.lobby",
            "game.game",
            "game.outcome",
            "game.claims",
            "deduction.answers",
            "deduction.sampling",
            "analysis.bots",
            "analysis.simulation",
        ),
    )
