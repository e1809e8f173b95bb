import pytest

from tests.lines import LONG_NOTE


@pytest.fixture
def long(gm):
    """A session with sealed history, whose Pidgey has lost 1 HP forty times."""
    gm("new Kanto; add pidgey hp=99", *[f"1-1; {LONG_NOTE}"] * 40)
    assert len(list(gm.workspace.session.folder.glob("history-*.json"))) > 1
    return gm
