"""What a test needs beyond the `test` extra. With ONUW_REQUIRE_ALL=1, nothing is skipped."""

import importlib.util
import os
import shutil
from pathlib import Path

import pytest


def is_all_required():
    return os.environ.get("ONUW_REQUIRE_ALL") == "1"


def need(name, *, program=False):
    if not (shutil.which(name) if program else importlib.util.find_spec(name)):
        _lacking(f"{name} is not installed")


def _lacking(what):
    if is_all_required():
        pytest.fail(f"{what}, and ONUW_REQUIRE_ALL=1", pytrace=False)
    pytest.skip(what, allow_module_level=True)


def need_file(path, how):
    if not path.exists():
        _lacking(f"{path.name} is missing: {how}")


def need_folder(variable):
    """The folder that an environment variable names."""
    if variable not in os.environ:
        _lacking(f"{variable} is not set")
    return Path(os.environ[variable])
