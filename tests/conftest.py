import gc
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from effort import use_profiles
from needs import is_all_required, need
from own_catalogues import pseudo_entries, write_catalogue

from onuw_rules.game import rules
from onuw_rules.language import sources
from onuw_rules.reading import loader

use_profiles()
# Dozens of tests start a new Python, and each would compile the whole library again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A worker keeps hundreds of rulebooks, so each full collection is slow.
gc.set_threshold(200_000, 20, 20)

# The first is Chromium without its windows, which opens a page much sooner.
BROWSERS = ["chromium-headless-shell", "chromium-browser", "chromium"]
FLAGS = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]


def pytest_configure(config):
    """A worker starts a second tracer over this one, which would run whenever that was paused."""
    if hasattr(config, "workerinput") and (plugin := config.pluginmanager.getplugin("_cov")):
        plugin.cov_controller.pause()


def pytest_collection_modifyitems(items):
    cases = Counter()
    for item in items:
        cases[item.function] += 1
        nth = cases[item.function]
        # Coverage trebles the time, so it leaves out properties, browsers and most of a long list.
        is_one_of_many = nth > 3 and nth % 8
        if hasattr(item.obj, "hypothesis") or "browser" in item.fixturenames or is_one_of_many:
            item.add_marker(pytest.mark.no_cover)
        if item.get_closest_marker("slow") and nth % 5 and not is_all_required():
            item.add_marker(pytest.mark.skip("slow, and ONUW_REQUIRE_ALL is not 1"))


@pytest.fixture(params=["usual parser", "python parser"])
def either_parser(request, monkeypatch):
    """Run a test with PyYAML as it is installed, and as it is without its C extension."""
    if request.param == "python parser":
        monkeypatch.setattr(loader, "Loader", loader.PythonLoader)
    for remembered in (sources.from_text, rules._parsed, rules._linked, rules.compiled):
        remembered.cache_clear()


@pytest.fixture
def own_language(tmp_path, monkeypatch):
    """Make the language `xx` from some entries, each by its id or its context and English."""
    monkeypatch.setenv("ONUW_CATALOGUES", str(tmp_path))
    return lambda entries, **header: write_catalogue(tmp_path / "xx.mo", entries, header)


@pytest.fixture
def pseudo(own_language):
    """The code of a language that has every entry, and no Latin letter."""
    own_language(pseudo_entries())
    return "xx"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The whole site, as `mkdocs build` makes it. ONUW_SITE may name one that is built already."""
    if "ONUW_SITE" in os.environ:
        return Path(os.environ["ONUW_SITE"])
    need("mkdocs")
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    run = subprocess.run(build, cwd=Path(__file__).parent.parent, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return folder


@pytest.fixture(scope="module")
def browser():
    need("playwright")
    program = next(filter(shutil.which, BROWSERS), BROWSERS[-1])
    need(program, program=True)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which(program), args=FLAGS)
