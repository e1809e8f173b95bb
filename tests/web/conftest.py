import pytest

from tests.web.rig import Served


@pytest.fixture
def fight(gm):
    gm("trainer Ash lv=5 handling=2 hp=30 init=20; add eevee owner=ash hp=30 lv=3; trainer Misty init=15")
    gm("add gastly hidden hp=50 init=1; add pidgey lv=2 sr=1 hp=40 init=5; next")
    return gm


@pytest.fixture
def served(fight, home):
    with Served(home, "--port", "0") as server:
        yield server
    assert not fight.home.error_log.exists(), fight.home.error_log.read_text()
