"""What people may call the roles and tokens of a rulebook."""

from functools import lru_cache

from onuw_rules.directory import Directory
from onuw_rules.language.model import Rulebook


@lru_cache(maxsize=16)
def role_directory(book: Rulebook) -> Directory:
    return Directory("role", {r.id: (r.name, *r.also_called) for r in book.roles.values()})


@lru_cache(maxsize=16)
def token_directory(book: Rulebook) -> Directory:
    return Directory("token", {token.id: (token.name,) for token in book.tokens.values()})
