import pytest
from effort import use_profiles

from onuw_rules.game import rules
from onuw_rules.language import sources
from onuw_rules.reading import loader

use_profiles()


@pytest.fixture(params=["usual parser", "python parser"])
def either_parser(request, monkeypatch):
    """Run a test with PyYAML as it is installed, and as it is without its C extension."""
    if request.param == "python parser":
        monkeypatch.setattr(loader, "Loader", loader.PythonLoader)
    for remembered in (sources.from_text, rules._parsed, rules._linked, rules.compiled):
        remembered.cache_clear()
