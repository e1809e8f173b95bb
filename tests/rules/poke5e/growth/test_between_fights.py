"""The stretch between two fights, where the party is not as tidy as in the rules' examples."""

from pathlib import Path

import pytest

from rules.text.refusal import Refusal


@pytest.mark.parametrize(("line", "hp"), [("use 1 revive 2 damage=5", 5 + 2), ("use 1 sacred-ash 2", 34 // 2)])
def test_a_revive_counts_from_0_however_the_faint_was_typed(gm, line, hp):
    gm("trainer Ann; add pidgey owner=ann lv=5 hp=34; faint 2")

    gm(line)

    assert gm.row(2, "hp", "fainted") == (hp, False)


def test_a_medicine_goes_in_the_bag_with_no_data(gm):
    gm("trainer Ann; add pidgey owner=ann lv=5 hp=4/34; bag 1 super potion 2")

    gm("use 1 super-potion 2 damage=10")

    assert (gm.row(1, "bag"), gm.row(2, "hp")) == ({"super-potion": 1}, 4 + 10 + 6)
    assert "potion" in gm.refusal("bag 1 potoin 1")


def test_award_party_passes_over_a_trainer_with_no_pokemon(ann):
    ann("trainer Cy; add pidgey lv=4 sr=1/4 hp=9; faint pidgey; end")

    reply = ann("award party")

    assert reply.result["shares"] == {"2": 200}
    assert "Cy had none out" in reply.text


def test_the_first_xp_given_shows_the_total(ann):
    assert "XP 6,000 → 6,200" in ann("set 2 xp=+200").text


def test_a_fight_that_a_file_plays_aside_earns_the_party_nothing(ann):
    Path("a.txt").write_text("encounter Boss\nadd pidgey lv=4 sr=1/4 hp=9\nfaint pidgey\nend\nencounter Encounter 1")

    assert "200 XP for rows that the players never met" in ann("load a.txt").text

    assert "No XP is waiting" in ann.refusal("award")


def test_a_file_that_plays_on_from_the_open_fight_earns_its_xp(ann):
    Path("a.txt").write_text("add pidgey lv=4 sr=1/4 hp=9\nfaint pidgey\nend\n" * 2)

    ann("load a.txt")

    assert ann.result("award", "xp") == 2 * 200


def test_no_form_is_offered_while_each_is_barred(site_2024):
    site_2024("trainer Ann lv=9; add eevee owner=ann lv=3")

    with pytest.raises(Refusal, match="not ready") as refused:
        site_2024("evolve 2")

    assert refused.value.fix == "help eevee"
    site_2024("evolve 2 into vaporeon !")
    assert site_2024.row(2, "species") == "Vaporeon"
