"""The tests are laid out as the package is."""

from collections import Counter

from tabletop import ROOT


def test_every_folder_of_the_package_has_a_folder_of_tests():
    package = {path.parent.name for path in ROOT.glob("onuw_rules/*/__init__.py")}
    tested = {path.parent.name for path in ROOT.glob("tests/*/test_*.py")}
    assert tested == package


def test_no_two_files_share_a_name():
    """They are all imported as top-level modules, so one would hide the other."""
    names = Counter(path.name for path in ROOT.glob("tests/**/*.py"))
    assert {name for name, count in names.items() if count > 1} <= {"conftest.py"}
