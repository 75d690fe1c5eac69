"""The errors for a node that does not have the shape that is asked of it."""

from onuw_rules.errors import RulesError, Where
from onuw_rules.reading.nodes import Items, Node, Pairs, Text
from onuw_rules.text import Phrase, message


def expected(what: Phrase, node: Node) -> RulesError:
    if isinstance(node, Items):
        problem = message("reading.found-list", wanted=what)
    elif isinstance(node, Pairs):
        problem = message("reading.found-mapping", wanted=what)
    elif node.text:
        problem = message("reading.found-text", text=node.text, wanted=what)
    else:
        problem = message("reading.found-nothing", wanted=what)
    return RulesError("wrong-shape", problem, node.where)


def wrong_length(length: int, least: int, most: int, where: Where) -> RulesError:
    if least == most:
        problem = message("reading.wrong-length", length=length, wanted=least)
    elif length < least:
        problem = message("reading.too-few-items", length=length, least=least)
    else:
        problem = message("reading.too-many-items", length=length, most=most)
    return RulesError("wrong-length", problem, where)


def repeated_key(key: Text, first_line: int) -> RulesError:
    problem = message("reading.repeated-key", key=key.text, line=first_line)
    return RulesError("repeated-key", problem, key.where, key=key.text)


def missing_key(key: str, meaning: str, where: Where) -> RulesError:
    problem = message("reading.missing-key", key=key, meaning=meaning)
    return RulesError("missing-key", problem, where, key=key)
