"""Every item is asked for from the bag, with a face in every box, and runs at `yes`."""

import pytest

from tests.tracker.players.forms.reading_forms import tried

PARTS = 2
TRUE_BARS = (
    "cannot evolve by it just now",
    "Nectar does nothing for Hero",
    "is taken during a long rest, and not in a fight",
    "No other Pokémon has just raised a figure",
)


@pytest.mark.parametrize("part", range(PARTS))
def test_every_item_runs_or_says_why_not(real, part):
    play = real.gm.workspace.draft()
    ids = list(play.game.mechanics.item_ids(play))[part::PARTS]
    real.gm("add pidgey owner=ash lv=5; faint pidgey; set hero pp.pound=1 gender=female; set wild gender=male")
    for start in range(0, len(ids), 20):
        real.gm(f"set ash bag={','.join(ids[start : start + 20])}")
        lines = [item.line for item in real.hand.bag if item.count]
        bars = {line: tried(real, line) for line in lines}

        assert len(lines) == len(ids[start : start + 20])
        assert {line: bar for line, bar in bars.items() if bar and not bar.endswith(TRUE_BARS)} == {}
        real.gm("undo")
