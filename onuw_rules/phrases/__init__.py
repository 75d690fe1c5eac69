"""The rules in English, made from the syntax tree."""

from typing import TYPE_CHECKING

from onuw_rules.lazy import on_demand

if TYPE_CHECKING:
    from onuw_rules.phrases.events import event_text
    from onuw_rules.phrases.nouns import a, kind_of, possessive, the
    from onuw_rules.phrases.rules import prompt_text, rule_text, step_rule, token_text, wins_text
    from onuw_rules.phrases.vote import fact_text
else:
    __getattr__ = on_demand(__name__, ("nouns", "events", "rules", "vote"))

__all__ = [
    "a",
    "event_text",
    "fact_text",
    "kind_of",
    "possessive",
    "prompt_text",
    "rule_text",
    "step_rule",
    "the",
    "token_text",
    "wins_text",
]
