import os
import shutil
import subprocess
from collections import Counter
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tests.gm import Gm
from tests.invented import write_data
from tests.places import DATA, SITE_DATA, TALLGRASS, compile_source
from tracker.files.data.installing import import_data

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def pytest_sessionstart():
    if "PYTEST_XDIST_WORKER" not in os.environ:
        compile_source()


def pytest_terminal_summary(terminalreporter):
    """Give each reason for a skip once. `-rs` would take a line for each of some hundreds of tests."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{reason} ({count})")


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
def with_current_data(gm, tmp_path):
    """The invented data in the current shape alone, which has abilities and items."""
    import_data(gm.home, [write_data(tmp_path / "data")], None)
    return gm


@pytest.fixture(scope="session")
def install_real(tmp_path_factory):
    """Give a GM a folder of the real data. Each is imported once, and copied after that."""

    @cache
    def imported(folder, edition):
        first = Gm(tmp_path_factory.mktemp("real"))
        import_data(first.home, [folder], edition)
        return first.home.data

    def install(gm, folder, edition):
        if not folder.exists():
            pytest.skip("the real 5e data, in ../shared, is absent")
        shutil.copytree(imported(folder, edition), gm.home.data, dirs_exist_ok=True)
        return gm

    return install


@pytest.fixture
def with_real_data(gm, install_real):
    """The real data in its older shape: species, moves and evolutions."""
    return install_real(gm, DATA, None)


@pytest.fixture
def site_2024(gm, install_real):
    """A 2024 session, with all that `fetch` brings."""
    return install_real(gm, SITE_DATA / "2024", "2024")


@pytest.fixture
def site_2018(gm, install_real):
    """A 2018 session, with all that `fetch` brings."""
    install_real(gm, SITE_DATA / "2018", "2018")
    gm("new Classic 5e-2018")
    return gm


@pytest.fixture(params=["2024", "2018"])
def each_site(request):
    """A session of each edition in turn. `each_site.workspace.game.edition` says which."""
    return request.getfixturevalue(f"site_{request.param}")


@pytest.fixture
def shell():
    """Run the installed command, and check that no traceback shows."""

    def run(*arguments, **more):
        done = subprocess.run([TALLGRASS, *map(str, arguments)], capture_output=True, text=True, timeout=60, **more)
        assert "Traceback" not in done.stderr
        return done

    return run
