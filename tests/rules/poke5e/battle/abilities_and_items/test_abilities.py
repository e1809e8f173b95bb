"""Abilities that work by themselves, with the real texts. Pound is 1d12 + 2 from U, and has 3 STAB from V."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY

HIT = "use 1 pound 2 roll=15 damage=6"


@pytest.fixture
def fight(duel):
    duel("set 1,2 moves=pound,ember,growl,thunder-wave")
    return duel


@pytest.fixture
def sides(fight):
    """V is Ann's, who is row 3 and has W, row 4, in reserve."""
    fight(f"trainer Ann lv=5 init=1; set 2 owner=ann; add rattata name=W owner=ann types=normal moves=pound {BODY}")
    return fight


@pytest.mark.parametrize(
    ("ability", "move", "hp"),
    [
        ("thick-fat", "ember", 96),
        ("fluffy", "ember", 84),
        ("fluffy", "pound", 96),
        ("water-absorb", "water-gun", 104),
        ("poison-heal", "poison-sting", 104),
        ("levitate", "mud-slap", 100),
        ("wonder-guard", "pound", 100),
        ("wonder-guard", "karate-chop", 84),
        ("bulletproof", "bullet-punch", 100),
        ("ice-face", "pound", 96),
    ],
)
def test_a_defence_changes_8_damage(fight, ability, move, hp):
    fight(f"set 1 moves={move}; set 2 ability={ability}; use 1 {move} 2 roll=12 damage=6")
    assert fight.row(2, "hp") == hp


def test_mold_breaker_ignores_a_defence_but_not_a_sting_or_a_weakness(fight):
    fight(f"set 1 ability=mold-breaker; set 2 ability=fluffy; {HIT}; use 1 ember 2 roll=15 damage=6")
    assert fight.row(2, "hp") == 100 - 8 - 16
    fight(f"set 2 ability=static; {HIT} dice=4")
    assert fight.row(1, "hp") == 97


def test_sturdy_rolls_only_against_half_its_hp_and_the_preview_knows(fight):
    fight(f"set 2 ability=sturdy hp=17/200; {HIT} dice=4")
    assert fight.row(2, "hp") == 9
    fight(f"{HIT} dice=3")
    assert fight.row(2, "hp") == 5
    # Unhalved, 3+ on 1d12 or 2d12 does it; halved, 8+.
    plain, critical = (10 / 12 + 5 / 12) / 2, (143 / 144 + 123 / 144) / 2
    assert fight.preview("use 1 pound 2", "faint_chance") == pytest.approx(13 / 20 * plain + 1 / 20 * critical)


def test_shell_armor_leaves_a_critical_its_usual_dice(fight):
    fight("set 2 ability=shell-armor")
    assert "1d12 cannot make 20" in fight.refusal("use 1 pound 2 roll=20 damage=20")


def test_guts_lifts_poisons_disadvantage_and_adds_2_only_in_2024(each_site):
    each_site(f"add rattata name=U types=bug moves=pound {BODY}; add rattata name=V {BODY}")
    each_site("set 1 ability=guts; status 1 poisoned")
    expected = {"2024": (7, 4, 0.8), "2018": (5, 2, 0.7)}[each_site.workspace.game.edition]
    assert each_site.preview("use 1 pound 2", "to_hit", "damage_bonus", "chance") == expected


def test_skill_link_of_2018_makes_a_second_hit_sure(duel_2018):
    duel_2018("set 1 moves=fury-attack ability=skill-link")
    assert "at least 2" in duel_2018.refusal("use 1 fury-attack 2 roll=15 hits=1")
    assert duel_2018.result("use 1 fury-attack 2 roll=15 dice=1", "hits") == 2


def test_keen_eye_lifts_only_the_disadvantage_of_sight(fight):
    fight("set 1 ability=keen-eye; status 1 blinded")
    assert fight.preview("use 1 pound 2", "chance") == 0.7
    fight("status 1 poisoned")
    assert fight.preview("use 1 pound 2", "chance") == pytest.approx(0.49)


def test_a_sting_is_rolled_for_each_attack_that_hits(fight):
    fight("set 1 moves=double-kick; set 2 ability=rough-skin; use 1 double-kick 2 roll=15,15 dice=4,4")
    assert fight.row(1, "hp") == 94


def test_aftermath_deals_half_the_blow_and_innards_out_the_hp_lost(fight):
    fight(f"set 2 ability=aftermath hp=3/200; {HIT}")
    assert fight.row(1, "hp") == 96
    fight(f"set 2 ability=innards-out hp=3/200; {HIT}")
    assert fight.row(1, "hp") == 93


def test_cursed_body_bars_the_move_on_the_next_turn_alone(fight):
    fight(f"set 2 ability=cursed-body; {HIT} dice=4; next; next")
    assert "Cursed Body" in fight.refusal(HIT)
    assert fight.result(f"next; next; {HIT} dice=1", "dealt") == 8


def test_perish_body_fells_both_as_their_third_turns_start(fight):
    fight(f"set 2 ability=perish-body; {HIT}; next; next; next; next")
    assert not fight.row(2, "fainted")
    fight("next")
    assert fight.row(2, "fainted")


def test_anger_point_doubles_the_dice_of_one_move_on_its_next_turn(fight):
    fight("set 2 ability=anger-point; use 1 pound 2 roll=20 damage=6; next")
    assert fight.result("use 2 pound 1 roll=15", "damage_dice") == "2d12"
    assert fight.preview("use 2 pound 1", "damage_dice") == "1d12"


def test_weak_armor_outlasts_a_recall_but_not_the_fight(sides):
    sides(f"set 2 ability=weak-armor; {HIT}; send 4 for=2; send 2 for=4")
    assert sides.row(2, "ac") == 11
    sides("end")
    assert sides.row("V", "ac") == 12


@pytest.mark.parametrize(
    ("ability", "to_hit"), [("", 4), ("clear-body", 5), ("hyper-cutter", 5), ("contrary", 6), ("defiant", 6)]
)
def test_what_growl_does_to_the_attack_roll(fight, ability, to_hit):
    fight(f"set 2 ability={ability}; use 1 growl 2 theirs=1")
    assert fight.preview("use 2 pound 1", "to_hit") == to_hit


def test_mirror_armor_gives_the_source_the_same_effect(fight):
    fight("set 1,2 ability=mirror-armor; use 1 growl 2 theirs=1")
    assert (fight.preview("use 1 pound 2", "to_hit"), fight.preview("use 2 pound 1", "to_hit")) == (4, 4)


def test_unaware_ignores_ac_gained_in_the_fight(fight):
    fight("set 1 ability=unaware; status 2 braced ac=+3")
    assert fight.preview("use 1 pound 2", "chance") == 0.7


def test_opportunist_copies_an_enemys_gain_once(sides):
    sides("set 1 ability=opportunist; status 2 braced ac=+3; hit 2 1")
    assert sides.row(1, "ac") == 15


def test_the_veils_of_2018_leave_out_their_bearer(each_site):
    each_site(f"add rattata name=U moves=hypnosis {BODY}; add rattata name=V {BODY}; set 2 ability=sweet-veil")
    each_site("use 1 hypnosis 2 theirs=1")
    assert each_site.statuses(2) == {"2024": [], "2018": ["asleep"]}[each_site.workspace.game.edition]


def test_a_players_save_against_an_ability_is_asked_for(sides):
    sides(f"set 1 ability=toxic-chain; {HIT}")
    assert "save:2" in sides.dues()
    sides("check 2 13")
    assert sides.statuses(2) == ["badly-poisoned"]


def test_a_recall_sets_off_natural_cure_and_regenerator_once(sides):
    sides("set 2 ability=natural-cure; set 4 ability=regenerator; status 2 burned")
    sides("send 4 for=2; send 2 for=4", "send 4 for=2; send 2 for=4")
    assert (sides.statuses(2), sides.row(4, "hp")) == ([], 105)


def test_cloud_nine_stops_a_weather_ability_and_gas_stops_any(fight):
    fight("set 2 ability=sand-veil; scene sandstorm")
    assert [fight(f"set 1 ability={id}") and fight.row(2, "ac") for id in ("", "cloud-nine", "neutralizing-gas")] == [
        14,
        12,
        12,
    ]


def test_the_quicker_bringer_decides_the_weather_and_none_acts_indoors(fight):
    fight("set 1 dex=18 ability=drought; set 2 ability=drizzle")
    assert fight.state("scene") == ("sun",)
    fight("scene none; scene indoors; set 1 ability=sand-stream")
    assert fight.state("scene") == ("indoors",)


def test_a_primal_weather_holds_until_its_bearer_falls(fight):
    fight("set 1 moves=ember,sunny-day; set 2 ability=primordial-sea; use 1 sunny-day; use 1 ember 2 roll=15")
    assert (fight.state("scene"), fight.row(2, "hp")) == (("rain",), 100)
    fight("hit 2 100")
    assert fight.state("scene") == ()


def test_two_dark_auras_double_once_and_aura_break_halves(fight):
    fight("set 1 moves=bite; set 1,2 ability=dark-aura")
    assert fight.result("use 1 bite 2 roll=15 damage=6", "dealt") == 16
    assert fight.result("set 2 ability=aura-break; use 1 bite 2 roll=15 damage=6", "dealt") == 4


def test_a_ruin_lowers_the_score_of_others_alone(fight):
    fight("set 2 ability=sword-of-ruin")
    assert (fight.preview("save 1 con", "bonus"), fight.preview("save 2 con", "bonus")) == (0, 2)


def test_arena_trap_holds_only_the_grounded(sides):
    sides("set 1 ability=arena-trap")
    assert "Arena Trap" in sides.refusal("send 4 for=2")
    sides("set 2 ability=levitate; send 4 for=2")
    assert sides.row(4, "place") == "out"


def test_stakeout_doubles_damage_to_the_replacement_through_its_next_turn(sides):
    sides("set 1 ability=stakeout; next; next; send 4 for=2; next")
    assert sides.result("use 1 pound 4 roll=15 damage=6", "dealt") == 16
    assert sides.result("next; use 1 pound 4 roll=15 damage=6", "dealt") == 8


def test_a_knockout_raises_beast_boost_and_an_allys_soul_heart(sides):
    sides(f"add rattata name=X {BODY}; set X ability=soul-heart; set 2 ability=beast-boost; set 1 hp=1/200")
    sides("use 2 pound 1 roll=15")
    assert (sides.preview("save 2 dex", "bonus"), sides.preview("save X dex", "bonus")) == (6, 6)


def test_protean_has_stab_and_keeps_the_type(fight):
    fight("set 1 ability=protean")
    assert fight.result("use 1 ember 2 roll=15 damage=6", "dealt") == 11
    assert fight.result("use 2 ember 1 roll=15 damage=6", "dealt") == 4


def test_pressure_takes_2_pp_and_truant_bars_the_next_round(fight):
    before = fight.row(1, "pp")["pound"]
    fight(f"set 1 ability=truant; set 2 ability=pressure; {HIT}; next; next")
    assert fight.row(1, "pp")["pound"] == before - 2
    assert "Truant" in fight.refusal(HIT)


def test_wandering_spirit_swaps_abilities(fight):
    fight(f"set 1 ability=compound-eyes; set 2 ability=wandering-spirit; {HIT}")
    assert (fight.preview("use 1 ember 2", "to_hit"), fight.preview("use 2 ember 1", "to_hit")) == (5, 6)


def test_trace_copies_the_only_opponent_and_receiver_the_fallen(sides):
    sides("set 2 ability=compound-eyes; set 1 ability=trace; set 4 ability=receiver; hit 2 100; send 4 for=2")
    assert (sides.preview("use 1 pound 4", "to_hit"), sides.preview("use 4 pound 1", "to_hit")) == (6, 6)


def test_zen_mode_holds_under_half_and_a_broken_shell_until_a_rest(sides):
    sides("set 1 ability=zen-mode; set 2 ability=shields-down")
    assert (sides.row(1, "ac"), sides.row(2, "ac")) == (12, 12)
    sides("hit 1,2 1")
    assert (sides.row(1, "ac"), sides.row(2, "ac")) == (16, 8)
    sides("heal 1,2 50")
    assert (sides.row(1, "ac"), sides.row(2, "ac")) == (12, 8)
    sides("end; rest short")
    assert sides.row("V", "ac") == 12


def test_power_construct_changes_species_and_heals(site_2024):
    site_2024("add zygarde-10-forme; hit 1 300")
    assert site_2024.row(1, "ac", "ability") == (18, "power-construct-50")
    assert site_2024.row(1, "hp") == site_2024.row(1, "max_hp")


def test_stall_goes_after_the_lowest(fight):
    fight(f"add rattata name=X init=15 {BODY}; set X ability=stall; next")
    assert fight.state("turn") == 2


def test_infiltrator_strikes_the_pokemon_behind_a_substitute(fight):
    fight(f"set 1 ability=infiltrator; set 2 moves=substitute; use 2 substitute; {HIT} dice=20")
    assert fight.row(2, "hp", "temp_hp") == (75 - 8, 25)


def test_clear_body_keeps_off_a_lowering_that_mold_breaker_gets_through(fight):
    fight("set 1 ability=mold-breaker; set 2 ability=clear-body; use 1 growl 2 theirs=1")
    assert fight.preview("use 2 pound 1", "to_hit") == 4
