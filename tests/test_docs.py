"""Every example in the README and the docs is run, in a copy of the files that they speak of."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from needs import need
from tabletop import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
NOT_OURS = shutil.ignore_patterns("node_modules")
NEEDS = {"research.md": ["pettingzoo", "pyspiel"]}


def blocks(page):
    return FENCE.findall(page.read_text(encoding="utf-8"))


def run_session(text):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "PYTHONUTF8": "1"}
    for example in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, wanted = re.split(r"(?<!\\)\n", example, maxsplit=1)
        if "node " in command:
            need("node", program=True)
        if "msgfmt " in command:
            need("msgfmt", program=True)
        done = subprocess.run(
            f"({command}) 2>&1",
            shell=True,
            env=env,
            input="",
            capture_output=True,
            encoding="utf-8",
        )
        assert doctest.OutputChecker().check_output(wanted, done.stdout, FLAGS), (
            f"$ {command}\n{done.stdout}"
        )
        assert wanted.strip() or not done.returncode, command


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name
)
@pytest.mark.no_cover
def test_the_examples(page, tmp_path, monkeypatch):
    for name in NEEDS.get(page.name, ()):
        need(name)
    for folder in ("docs", "roles"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=NOT_OURS)
    monkeypatch.chdir(tmp_path if page.parent == ROOT else tmp_path / "docs")
    names = {"__name__": "__main__"}
    for language, title, text in blocks(page):
        if title and (page.parent / title).exists():
            assert (page.parent / title).read_text(encoding="utf-8") == text, title
        elif title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(text, encoding="utf-8")
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs
        elif language == "console":
            run_session(text)
        else:
            assert language not in ("python", "yaml"), f"Nothing runs this block:\n{text}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == ["index.md"]
