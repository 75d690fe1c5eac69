"""What people may call the roles and tokens of a rulebook."""

from collections.abc import Mapping
from functools import lru_cache

from onuw_rules.directory import Directory
from onuw_rules.language.model import Declared, Rulebook


@lru_cache(maxsize=16)
def role_directory(book: Rulebook) -> Directory:
    names = {role.id: (role.name, *role.also_called) for role in book.roles.values()}
    return Directory("role", names, {id_: role.title for id_, role in book.roles.items()})


@lru_cache(maxsize=16)
def token_directory(book: Rulebook) -> Directory:
    return directory_of("token", book.tokens)


def directory_of(what: str, declared: Mapping[str, Declared]) -> Directory:
    names = {id_: (each.name,) for id_, each in declared.items()}
    return Directory(what, names, {id_: each.title for id_, each in declared.items()})
