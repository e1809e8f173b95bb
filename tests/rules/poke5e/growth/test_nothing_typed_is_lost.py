"""Whatever befalls a Pokémon, the figures that the GM typed stay, moved only as the rules say."""

from random import Random

import pytest

from rules.text.refusal import Refusal

SPECIES = ["pebblit", "cobblit", "cragmaw", "voltmoth", "mossback"]
EVENTS = [
    *(f"set 3 species={name}" for name in SPECIES),
    *("level 3", "level 3 roll=2", "evolve 3 !", "set 3 lv=4", "set 3 nature=roll", "set 3 nature=", "set 3 con=+1 !"),
    *("rest", "rest short", "rest center", "hit 3 2", "set 3 moves=+zap", "set 3 moves=-zap", "end"),
]


@pytest.mark.parametrize("seed", range(6))
def test_typed_figures_outlast_any_run_of_events(ann, seed):
    rng = Random(seed)
    dex, wis = rng.randint(14, 18), rng.randint(8, 12)  # Sometimes the data's own.
    ann(f"add pebblit owner=ann lv=5 dex={dex} wis={wis} hp=70 ac=12 types=ice moves=mend skills=arcana xp=6001")
    least_hp = 70
    for line in rng.choices(EVENTS, k=30):
        try:
            ann(line)
        except Refusal:
            continue
        row = ann.row(3)

        assert (row["scores"]["dex"], row["scores"]["wis"], row["types"], row["xp"]) == (dex, wis, ("ice",), 6001), line
        assert ("mend" in row["pp"], "arcana" in row["skills"]) == (True, True), line
        assert row["max_hp"] >= least_hp, line
        least_hp = row["max_hp"]
