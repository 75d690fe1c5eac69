"""What a test needs beyond the `test` extra. With ONUW_REQUIRE_ALL=1, nothing is skipped."""

import importlib.util
import os
import shutil

import pytest


def need(name, *, program=False):
    if shutil.which(name) if program else importlib.util.find_spec(name):
        return
    if os.environ.get("ONUW_REQUIRE_ALL") == "1":
        pytest.fail(f"{name} is not installed, and ONUW_REQUIRE_ALL=1", pytrace=False)
    pytest.skip(f"{name} is not installed", allow_module_level=True)
