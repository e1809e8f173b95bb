"""The odds that a preview states, for every kind of roll, beside icepool's."""

import pytest
from icepool import d4, d6, d8, d20

BEST, WORST = d20.highest(2), d20.lowest(2)
FIVE_E = "trainer Ash lv=9 handling=3 init=9; add pidgey lv=4 sr=2 hp=20 init=5"  # DC 16.
PTE = "new Sky pte; trainer Red tier=2; add pidgey tier=1 hp=20 evolutions=0"
ROCKET = "trainer Jessie; add ekans owner=jessie; add meowth; add koffing"
SICK = "trainer Ash; add eevee owner=ash lv=1 hp=9 str=14"


@pytest.mark.parametrize(
    ("table", "line", "wins"),
    [
        (FIVE_E, "ball 2", d20 + 3 >= 16),
        (FIVE_E, "ball 2 great adv mod=-2", BEST + 1 >= 11),
        (FIVE_E, "ball 2 dis", WORST + 3 >= 16),
        (FIVE_E, "ball 2 adv dis", d20 + 3 >= 16),
        (FIVE_E, "ball 2 mod=-10", d20 - 7 >= 16),
        (f"new Old 5e-2018; {FIVE_E}", "ball 2 great", d20 + 8 >= 18),
        (f"{PTE} rarity=rare", "ball 2 aim=20", d20 + 6 >= 17),
        (f"{PTE} rarity=unique shiny", "ball 2", d20.map(lambda face: face == 20 or face + 4 >= 27)),
        (f"{PTE} rarity=unique shiny", "ball 2 adv", BEST.map(lambda face: face == 20 or face + 4 >= 27)),
        (f"{PTE} rarity=legendary", "ball 2", d20 + 4 >= 27),
        (ROCKET, "battle 2", d6 == 6),
        (ROCKET, "battle 2 mod=-1", d6.lowest(2) == 6),
        (ROCKET, "battle 2 with=3,4 adv", d6.highest(4) == 6),
        (ROCKET, "action 2 0", d6.lowest(2) >= 4),
        (ROCKET, "action 2 3", d6.highest(3) >= 4),
        (f"{SICK}; status 2 paralyzed; next", "check 2", d4 > 1),
        (f"{SICK}; status 2 confused; next", "check 2", d8 >= 4),
        (f"{SICK}; status 2 asleep; next; next", "check 2", d20 >= 11),
        (f"{SICK}; status 2 frozen dc=13; next; next", "check 2", d20 + 2 >= 13),
        (f"{SICK}; status 2 frozen dc=13; status 2 flinched 5; next; next", "check 2", WORST + 2 >= 13),
    ],
)
def test_the_chance_is_icepools(gm, table, line, wins):
    gm(table)

    assert gm.preview(line, "chance") == float(wins.probability(True))


@pytest.mark.parametrize(("more", "die"), [("", d20), ("adv", BEST), ("dis", WORST)])
@pytest.mark.parametrize("ac", [3, 14, 40])
def test_the_chance_to_hit_is_icepools(gm, more, die, ac):
    gm(f"add eevee lv=1 str=14 dex=10; add pidgey hp=9 ac={ac}")
    hits = die.map(lambda face: face == 20 or (face != 1 and face + 4 >= ac)).probability(True)

    assert f"AC {ac}, {min(99, max(1, int(hits * 100 + 0.5)))}%" in gm(f"preview use 1 struggle 2 {more}").text
