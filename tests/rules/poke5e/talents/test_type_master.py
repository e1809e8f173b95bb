from tests.rules.poke5e.talents.conftest import coach

FIGURES = "to_hit", "damage_bonus"


def test_stab_rises_for_each_specialized_type_and_only_where_there_is_stab(coached):
    coached("set 1 path=type-master lv=2 specializations=poke-fan,poke-fan")
    assert coached.preview("use 2 jab 3", *FIGURES) == (5, 6)  # 2 MOVE + 3 STAB + 1, once for a repeat.
    assert coached.preview("use 2 gale 3", "damage_bonus") == 2
    assert coached.preview("use 3 jab 2", "damage_bonus") == 5
    coached("set 1 specializations=poke-fan,kindler; set 2 types=normal/fire")
    assert "+ 3 STAB + 2 Type Master" in coached("use 2 jab 3 roll=10 damage=4").text
    coached("set 2 types=fire/flying")
    assert coached.preview("use 2 gale 3", "damage_bonus") == 6  # Fire is specialized, though the move is Flying.


def test_a_stab_of_nothing_rises_too(coached_2018):
    coached_2018("set 1 path=type-master specializations=team-player; set 2 lv=1")
    assert coached_2018.preview("use 2 jab 3", "damage_bonus") == 3  # 2 MOVE + 0 + 1.


def test_the_later_features_serve_only_the_specialized_types(coached):
    coached("set 1 path=type-master lv=15 specializations=poke-fan,bird-keeper choice.storing-power=flying")
    assert coached.preview("use 2 jab 3", *FIGURES) == (7, 6)
    assert coached.preview("use 2 gale 3", "damage_bonus") == 6  # 2 MOVE, and STAB on any type.
    assert coached.preview("use 2 struggle 3", *FIGURES) == (7, 4)  # Its 2 and MOVE, which nothing raises.
    for types, dealt in (("normal", 5), ("normal/grass", 10), ("flying/rock", 5), ("grass", 20)):
        coached(f"set 2 hp=100 types={types}")
        assert coached.result("use 3 gale 2 damage=8 theirs=2", "dealt") == dealt  # Of 8 + 2 MOVE.
    assert coached.preview("use 2 jab 3", *FIGURES) == (5, 2)
    coached("set 2 types=normal/flying")
    assert coached.preview("use 2 jab 3", "to_hit") == 7
    assert "Flying" in next(line for line in coached.page("show 2").splitlines() if "Resists" in line)


def test_it_is_doubled_with_stab_and_counts_in_damage_over_time(site_2024):
    gm = coach(site_2024)
    gm("set 1 path=type-master specializations=poke-fan; set 2 ability=blaze hp=10")
    assert gm.preview("use 2 jab 3", "damage_bonus") == 10  # 2 MOVE + (3 + 1) x 2.
    gm("set 1 specializations=hiker; set 2 ability= types=rock moves=sandstorm")
    assert "3 + 4 STAB" in gm("use 2 sandstorm; next").text  # Half of level 5, rounded up.
