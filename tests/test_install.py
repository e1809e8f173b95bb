"""A wheel and a git URL, each in a new environment outside the checkout."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.places import ROOT
from tests.terminal.ptydrive import Term


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def shipped_files():
    """All that the packages hold, stylesheets and templates included."""
    paths = (path for package in ("rules", "saves", "tracker") for path in (ROOT / package).rglob("*"))
    files = (path for path in paths if path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."))
    return {path.relative_to(ROOT).as_posix() for path in files}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_the_demo(tmp_path, source):
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    if source == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        (package,) = tmp_path.glob("tallgrass-*.whl")
        assert shipped_files() - set(ZipFile(package).namelist()) == set()
    elif shutil.which("git") and (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    run(*pip, "--python", "env/bin/python", "install", "--no-compile", package)

    with Term([str(tmp_path / "env" / "bin" / "tallgrass"), "demo"], 80, 24) as term:
        term.wait_for("Butterfree", timeout=60)
        term.press("4b g", "DC 16, 75%")
