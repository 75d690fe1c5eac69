"""The rules of One Night Ultimate Werewolf. What `__all__` lists is kept for good."""

from typing import TYPE_CHECKING

from onuw_rules.errors import IllegalChoice, RulesError
from onuw_rules.lazy import on_demand
from onuw_rules.locales import in_language, languages

if TYPE_CHECKING:
    from onuw_rules.analysis.bots import Bot, RandomBot, TalkingBot
    from onuw_rules.analysis.simulation import Rate, Simulation, simulate
    from onuw_rules.deduction.answers import Deduction, deduce
    from onuw_rules.deduction.sampling import sample
    from onuw_rules.game.belief import Belief
    from onuw_rules.game.calls import Call
    from onuw_rules.game.claim_builder import ClaimBuilder
    from onuw_rules.game.claims import Claim
    from onuw_rules.game.event_kinds import AnyEvent as Event
    from onuw_rules.game.game import Game
    from onuw_rules.game.judging import judge
    from onuw_rules.game.lobby import FamilyInfo, RoleInfo, TokenInfo
    from onuw_rules.game.outcome import Death, Outcome
    from onuw_rules.game.prompts import Prompt
    from onuw_rules.game.rules import Rules
    from onuw_rules.game.view import PublicView, View
    from onuw_rules.hosting.host import Host
    from onuw_rules.manual.lines import ScriptLine, script

__version__ = "1.1.0"

__all__ = [
    "Belief",
    "Bot",
    "Call",
    "Claim",
    "ClaimBuilder",
    "Death",
    "Deduction",
    "Event",
    "FamilyInfo",
    "Game",
    "Host",
    "IllegalChoice",
    "Outcome",
    "Prompt",
    "PublicView",
    "RandomBot",
    "Rate",
    "RoleInfo",
    "Rules",
    "RulesError",
    "ScriptLine",
    "Simulation",
    "TalkingBot",
    "TokenInfo",
    "View",
    "deduce",
    "in_language",
    "judge",
    "languages",
    "sample",
    "script",
    "simulate",
]

if not TYPE_CHECKING:
    __getattr__ = on_demand(
        __name__,
        (
            "game.rules",
            "game.lobby",
            "game.game",
            "game.belief",
            "game.events",
            "game.outcome",
            "game.claims",
            "game.claim_builder",
            "hosting.host",
            "game.judging",
            "deduction.answers",
            "deduction.sampling",
            "analysis.bots",
            "analysis.simulation",
            "manual.lines",
        ),
    )
