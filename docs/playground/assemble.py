"""Puts the playground into a built site: its scripts, Pyodide, and the wheel with what it needs."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from importlib.metadata import files as installed_files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from hatchling.builders.wheel import WheelBuilder

from onuw_rules.playground.starters import starters

HERE = Path(__file__).parent
NPM = HERE / "node_modules"
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.*", "pyodide-lock.json", "python_stdlib.zip")
_DEPENDENCIES = ("attrs", "pyyaml")


def is_installed() -> bool:
    wanted = json.loads((HERE / "package.json").read_text("utf-8"))["dependencies"]
    return all((NPM / package).is_dir() for package in wanted)


def assemble(out: Path) -> None:
    (out / "pyodide").mkdir(parents=True, exist_ok=True)
    for pattern in _OF_PYODIDE:
        for file in (NPM / "pyodide").glob(pattern):
            shutil.copyfile(file, out / "pyodide" / file.name)
    with ZipFile(out / "dependencies.zip", "w", ZIP_DEFLATED) as archive:
        for path, name in _python_of(_DEPENDENCIES):
            archive.write(path, name)
    with TemporaryDirectory() as scratch:
        builder = WheelBuilder(str(HERE.parent.parent))
        (wheel,) = builder.build(directory=scratch, versions=["standard"])
        shutil.copyfile(wheel, out / "onuw_rules.whl")
        listed = Path(scratch, "starters.json")
        listed.write_text(json.dumps(starters(HERE.parent / "house")), "utf-8")
        _bundle(out, f"--alias:starters={listed}")


def _python_of(packages: tuple[str, ...]) -> Iterator[tuple[Path, str]]:
    """Their modules and their licences. PyYAML does without its C extension."""
    for package in packages:
        for file in installed_files(package):
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                yield file.locate(), file.as_posix()


def _bundle(out: Path, *flags: str) -> None:
    esbuild = shutil.which("esbuild", path=NPM / ".bin")
    usual = ("--bundle", "--format=esm", "--minify", "--target=safari16,chrome110,firefox115")
    command = [esbuild, "main.js", "worker.js", *usual, *flags, f"--outdir={out}"]
    subprocess.run([*command, "--log-level=warning"], cwd=HERE, check=True)
