import pytest
from hypothesis import HealthCheck, settings

from onuw_rules.game import rules
from onuw_rules.language import sources
from onuw_rules.reading import loader

# The same examples on every run and every machine, however slow.
settings.register_profile(
    "steady", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("steady")


@pytest.fixture(params=["usual parser", "python parser"])
def either_parser(request, monkeypatch):
    """Run a test with PyYAML as it is installed, and as it is without its C extension."""
    if request.param == "python parser":
        monkeypatch.setattr(loader, "Loader", loader.PythonLoader)
    for remembered in (sources.from_text, rules._parsed, rules._linked, rules.compiled):
        remembered.cache_clear()
