import pytest

from rules.poke5e.engine.effects.effect import Effect
from tests.rules.poke5e.battle.inventing import Inventor


@pytest.mark.parametrize(("width", "headings"), [(200, ["Status", "Effects"]), (50, ["Effects"])])
def test_statuses_and_a_moves_effects_never_have_the_same_heading(gm, monkeypatch, width, headings):
    gm("add 2 pidgey lv=3 hp=20 ac=10 str=10 dex=10; status 1 prone")
    Inventor(gm, monkeypatch).put(1, Effect(attack=1))

    heading = next(line for line in gm.page("show", width).splitlines() if "Name" in line)

    assert [word for word in heading.split() if word in ("Status", "Effects")] == headings
