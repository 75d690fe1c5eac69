"""The rules of One Night Ultimate Werewolf. What `__all__` lists is kept for good."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.game.calls import Call
from onuw_rules.game.claims import Claim
from onuw_rules.game.events import Event
from onuw_rules.game.game import Game
from onuw_rules.game.outcome import Death, Outcome
from onuw_rules.game.prompts import Prompt
from onuw_rules.game.rules import RoleInfo, Rules, TokenInfo
from onuw_rules.game.view import View

if TYPE_CHECKING:
    from onuw_rules.analysis.bots import Bot, RandomBot, TalkingBot
    from onuw_rules.analysis.simulation import Rate, Simulation, simulate
    from onuw_rules.deduction.answers import Deduction, deduce
    from onuw_rules.deduction.sampling import sample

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

    def __getattr__(name: str) -> Any:
        """Deduction and bots are imported when first asked for, so that play starts quickly."""
        if name in __all__:
            for module in (
                "deduction.answers",
                "deduction.sampling",
                "analysis.bots",
                "analysis.simulation",
            ):
                if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                    return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
