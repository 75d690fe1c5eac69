"""The rules in English, made from the syntax tree."""

from onuw_rules.phrases.nouns import a, kind_of, possessive, the
from onuw_rules.phrases.rules import prompt_text, rule_text, step_rule, token_text, wins_text
from onuw_rules.phrases.vote import fact_text

__all__ = [
    "a",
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
