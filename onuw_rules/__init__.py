"""The rules of One Night Ultimate Werewolf. What `__all__` lists is kept for good."""

from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.game.events import Event
from onuw_rules.game.game import Game
from onuw_rules.game.outcome import Death, Outcome
from onuw_rules.game.prompts import Call, Prompt
from onuw_rules.game.rules import RoleInfo, Rules, TokenInfo
from onuw_rules.game.view import View

__all__ = [
    "Call",
    "Death",
    "Event",
    "Game",
    "IllegalChoice",
    "Outcome",
    "Prompt",
    "RoleInfo",
    "Rules",
    "RulesError",
    "TokenInfo",
    "View",
]
