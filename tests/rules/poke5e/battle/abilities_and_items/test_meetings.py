"""Where abilities and items meet separate attacks, waiting saves, other moves and later lines. The texts are real."""

import pytest

from tests.rules.poke5e.battle.conftest import BODY

KICKS = "use 1 double-kick 2"


@pytest.fixture
def fight(duel):
    duel("set 1 moves=double-kick,pound")
    return duel


def test_fur_coat_halves_only_the_first_of_two_kicks(fight):
    fight(f"set 2 ability=fur-coat; {KICKS} roll=15,15 damage=4,8; use 2 fur-coat")
    assert fight.row(2, "hp") == 100 - (4 + 2) * 2 // 2 - (8 + 2) * 2


def test_friend_guard_asks_for_each_kicks_sum_if_it_had_only_the_total(fight):
    fight(f"add rattata name=W {BODY}friend-guard; set 2 types=water; {KICKS} roll=15,15 damage=12")
    assert "one a hit" in fight.refusal("use W friend-guard")
    assert "came to 12" in fight.refusal("use W friend-guard damage=4,4")
    fight("use W friend-guard damage=4,8")
    assert fight.row(2, "hp") == 100 - (4 + 2) // 2 - (8 + 2)


def test_analytic_helps_the_second_kick_when_the_first_misses(fight):
    fight("set 1 ability=analytic; set 2 hp=1/200")
    assert fight.preview(KICKS, "faint_chance") == pytest.approx(1 - 0.3 * 0.3**2)
    assert fight.result(f"set 2 hp=100/200; {KICKS} roll=2,3,15", "hits") == 1
    assert fight.preview("use 1 pound 2", "chance") == 0.7
    fight(f"{KICKS} roll=15,2")
    assert fight.preview("use 1 pound 2", "chance") == pytest.approx(0.91)


@pytest.mark.parametrize("ability", ["", "mold-breaker"])
def test_weak_armor_is_already_lower_for_the_second_kick(fight, ability):
    assert fight.result(f"set 1 ability={ability}; set 2 ability=weak-armor; {KICKS} roll=7,6", "hits") == 2
    assert fight.row(2, "ac") == 12 - 2


def test_toxic_chain_calls_for_a_save_on_each_hit(fight):
    fight(f"set 1 ability=toxic-chain; {KICKS} roll=15,15 theirs=20,13")
    assert fight.statuses(2) == ["badly-poisoned"]


def test_poison_puppeteer_charms_once_a_players_save_is_in(fight):
    fight("trainer Ann lv=5; set 2 owner=ann; set 1 ability=poison-puppeteer moves=malignant-chain")
    fight("use 1 malignant-chain 2 roll=15; check 2 1")
    assert fight.statuses(2) == ["badly-poisoned", "charmed"]


def test_beast_boost_counts_a_faint_from_its_own_damage_over_time(fight):
    fight("set 1 ability=beast-boost moves=fire-spin; set 2 hp=9/200; use 1 fire-spin 2 roll=15 damage=6; next; next")
    assert fight.preview("save 1 dex", "bonus") == 3 + 3


@pytest.mark.parametrize(("ability", "hp"), [("cheek-pouch", 100 + 30 + 200 // 10), ("ripen", 100 + 2 * 30)])
@pytest.mark.parametrize("line", ["use 1 stuff-cheeks", "use 1 bug-bite 2 roll=15", "use 1 sitrus-berry"])
def test_a_berry_counts_as_eaten_whatever_eats_it(fight, ability, hp, line):
    fight(f"set 1,2 item=sitrus-berry; set 1 ability={ability} moves=stuff-cheeks,bug-bite; {line}")
    assert fight.row(1, "hp") == hp


def test_harvest_regrows_a_berry_that_a_move_ate(fight):
    fight("set 1 ability=harvest item=oran-berry moves=stuff-cheeks; use 1 stuff-cheeks; next dice=3")
    assert fight.row(1, "item") == "oran-berry"


@pytest.mark.parametrize(("sent", "dealt"), [("X", 2 * 8), ("V", 8)])
def test_stakeout_sees_a_switch_that_takes_two_lines(fight, sent, dealt):
    fight(f"trainer Ann lv=5 init=1; set 2 owner=ann; add rattata name=X owner=ann {BODY}; set 1 ability=stakeout")
    assert fight.result(f"recall 2; send {sent}; use 1 pound {sent} roll=15 damage=6", "dealt") == dealt


@pytest.mark.parametrize("rise", ["use ann x-defense 2", "set 2 ability=stamina; use 1 pound 2 roll=15"])
def test_a_mirror_herb_copies_a_rise_in_the_target_of_a_use(fight, rise):
    fight(f"trainer Ann lv=5 init=1; set 2 owner=ann; set 1 item=mirror-herb; {rise}; use 1 mirror-herb")
    assert fight.row(1, "ac", "item") == (12 + 2, None)


def test_a_mirror_herb_is_shared_outside_a_fight(fight):
    fight("trainer Ann lv=5 init=1; set 2 owner=ann item=mirror-herb; end")
    assert "Egg Move" in fight("use V mirror-herb").text
    assert fight.row("V", "item") is None


def test_a_quick_claw_counts_in_the_pairs_one_roll_of_2018(duel_2018):
    duel_2018("trainer Ann lv=5 dex=12; set 2 owner=ann item=quick-claw; init ann roll=10")
    assert duel_2018.row("ann", "init") == 10 + 1 + 3


@pytest.mark.parametrize("blow", ["hit 2 500 fire", "set 2 hp=1/200; use 1 ember 2 roll=15 damage=6"])
def test_soul_heart_follows_a_faint_that_is_settled_again(fight, blow):
    fight(f"add rattata name=W {BODY}soul-heart; set 1 moves=ember; set 2 moves=endure item=occa-berry")
    for line, dexterity in ((blow, 14 + 2), ("use 2 occa-berry", 14 + 2), ("use 2 endure", 14)):
        fight(line)
        assert fight.preview("save W dex", "bonus") == (dexterity - 10) // 2 + 3


def test_regenerator_heals_once_when_u_turn_is_settled_again(fight):
    fight(f"trainer Ann lv=5; set 1 owner=ann ability=regenerator moves=u-turn; add rattata name=W owner=ann {BODY}")
    fight("set 2 item=tanga-berry; use 1 u-turn 2 roll=15 damage=6; use 2 tanga-berry")
    assert fight.row(1, "place", "hp") == ("benched", 100 + 5)


def test_json_gives_the_ability_that_counts_and_players_and_files_the_rows_own(fight, tmp_path):
    fight("trainer Ann lv=5; set 1 owner=ann ability=guts; set 2 ability=mummy; use 1 pound 2 roll=15")
    assert fight.row(1, "ability") == "mummy"
    assert [row.get("ability") for row in fight.players()[0]["combatants"] if row["name"] == "U"] == ["guts"]
    fight(f"write ann {tmp_path / 'party.csv'}")
    assert "guts" in (tmp_path / "party.csv").read_text().lower()


@pytest.mark.parametrize("move", ["poison-sting", "ember"])
def test_a_faint_from_its_poison_or_burn_counts_for_the_row_that_gave_it(fight, move):
    fight(f"set 1 ability=eelevate moves={move}; use 1 {move} 2 roll=19; set 2 hp=1/200; next; next")
    assert fight.preview("save 1 dex", "bonus") == (14 + 2 - 10) // 2 + 3


def test_zero_to_hero_is_offered_when_a_hit_hurts_its_trainer(fight):
    fight("trainer Ann lv=5 hp=20; set 1 owner=ann ability=zero-to-hero")
    assert "use 1 zero-to-hero" in fight("hit ann 3").text
    fight("use 1 zero-to-hero")
    assert fight.row(1, "ac") == 12 + 4
    assert "zero-to-hero" not in fight("hit ann 3").text


@pytest.mark.parametrize("water", ["ability=multitype item=splash-plate", "ability=rks-system item=water-memory-disc"])
def test_tera_replaces_the_type_of_an_ability_or_item_and_keeps_its_stab(fight, water):
    fight(f"set 2 {water} moves=water-gun,ember,pound; status 2 tera type=fire")
    assert list(fight.row(2, "types")) == ["fire"]
    bonuses = [fight.preview(f"use 2 {move} 1", "damage_bonus") for move in ("water-gun", "ember", "pound")]
    assert bonuses == [2 + 3, 2 + 3, 2]
