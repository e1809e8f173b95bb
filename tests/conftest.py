import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings

from tests.gm import Gm
from tests.invented import write_data
from tests.places import DATA, TALLGRASS, compile_source
from tracker.files.data import import_data

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_sessionstart():
    if "PYTEST_XDIST_WORKER" not in os.environ:
        compile_source()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach a real GM's saves, nor write into the checkout."""
    monkeypatch.setenv("TALLGRASS_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def gm(home):
    return Gm(home)


@pytest.fixture
def pte(gm):
    gm("new Sky pte")
    return gm


@pytest.fixture(params=[True, False], ids=["current shape", "older shape"])
def with_data(request, gm, tmp_path):
    import_data(gm.home, [write_data(tmp_path / "data", request.param)], None)
    return gm


@pytest.fixture
def with_real_data(gm):
    if not DATA.exists():
        pytest.skip("the real 5e data, in ../shared, is absent")
    import_data(gm.home, [DATA], None)
    return gm


@pytest.fixture
def shell():
    """Run the installed command, and check that no traceback shows."""

    def run(*arguments, **more):
        done = subprocess.run([TALLGRASS, *map(str, arguments)], capture_output=True, text=True, timeout=60, **more)
        assert "Traceback" not in done.stderr
        return done

    return run
