import re

import pytest


@pytest.fixture
def fight(with_current_data):
    """Ann (1) has 2, 3 and 4, and Bo (5) has 6. All start from 0 XP. The wild 7 is worth 200 x 5 x 1/2 = 500."""
    with_current_data("trainer Ann lv=5; add 3 voltmoth owner=ann moves=jab; trainer Bo lv=5")
    with_current_data("add voltmoth owner=bo moves=jab; add voltmoth lv=5; next")
    return with_current_data


def xp(gm, *numbers):
    return [gm.row(number, "xp") for number in numbers or (2, 3, 4, 6)]


def test_xp_is_split_by_trainer_and_then_among_those_that_were_out(fight):
    fight("send 3 for=2; send 4 for=3; faint 7; end")
    assert fight.dues() == ["xp"]

    assert "1 XP is left over" in fight("award").text
    assert xp(fight) == [83, 83, 83, 250]
    assert fight.dues() == ["level:6"]
    assert "No XP" in fight.refusal("award")


def test_those_that_used_a_move_take_their_trainers_share_even_if_fainted(fight):
    fight("use 2 jab 7 roll=2; faint 2; send 3; faint 7; end; pc 2; award; withdraw voltmoth-a")

    assert (fight.row("voltmoth-a", "xp"), *xp(fight, 3, 6)) == (250, None, 250)


def test_each_encounter_pays_its_own_and_a_swap_between_fights_counts_for_nothing(fight):
    fight("faint 7; end; send 3 for=2; recall 6; add voltmoth lv=1; faint wild; end; award")

    assert xp(fight) == [250, 100, None, 250]


@pytest.mark.parametrize(
    ("who", "shares"),
    [("3,4,6", [None, 166, 166, 166]), ("ann", [500, None, None, None]), ("party", [250, None, None, 250])],
)
def test_those_named_share_equally_and_a_trainer_stands_for_their_pokemon(fight, who, shares):
    fight(f"faint 7; end; award {who}")

    assert xp(fight) == shares


def test_with_no_pokemon_out_the_gm_says_who(fight):
    fight("faint 7; end; award none; recall 2,6; add voltmoth lv=1; faint wild; end")
    assert "award 2,3" in fight.refusal("award")
    fight("award 4")

    assert xp(fight) == [None, None, 100, None]


def test_a_dismissed_due_stays_away_until_the_next_end_and_the_xp_waits(fight):
    fight("faint 7; end; dismiss; encounter Cave")
    assert fight.dues() == []
    fight("add voltmoth lv=1; faint wild; end")
    assert fight.state("due")["xp"].startswith("600 XP")


@pytest.mark.parametrize(
    "secret",
    [
        "add mossback hidden; faint mossback",
        "add mossback hidden; faint mossback; remove mossback",
        "trainer Cy foe; add husk owner=cy; add mossback owner=cy; faint mossback",
    ],
)
def test_xp_from_a_row_never_revealed_is_named_to_the_gm_and_reaches_no_player(fight, secret):
    reply = fight(f"{secret}; faint 7; end")
    assert "leaves out 2,000 XP for Mossback" in reply.text
    assert (reply.result["xp"], reply.result["unrevealed_xp"]) == (2500, 2000)
    fight("award")

    assert xp(fight, 2, 6) == [250, 250]
    assert not re.search("2,?[05]00", str(fight.players()))


def test_a_foes_pokemon_counts_after_it_is_called_back(fight):
    fight("trainer Cy foe; add mossback owner=cy name=Tiny; add husk owner=cy; faint tiny; send husk")

    assert fight.result("end", "xp", "unrevealed_xp") == (2000, 0)


def test_a_beaten_trainer_owes_a_d4_hundreds_for_each_of_their_highest_level(fight):
    fight("trainer Cy foe; add mossback owner=cy lv=7; add husk owner=cy lv=3; faint mossback")
    assert "prize" not in fight("preview end").text
    prize = re.search(r"prize is ₽([0-9,]+) \(7d4 × ₽100\)", fight("faint husk; end").text)

    assert int(prize[1].replace(",", "")) in range(700, 2801, 100)


def test_2018_has_no_prize_money(ann_2018):
    assert "prize" not in ann_2018("trainer Cy foe; add husk owner=cy; faint husk; end").text


def test_an_encounter_built_by_hand_shows_its_xp_as_xp(fight):
    def banners():
        play = fight.workspace.draft()
        return [(one.text, one.public) for ruleset in play.game.rulesets for one in ruleset.banners(play)]

    assert banners() == []  # Once the fight is on, the question is settled.
    fight("end; add voltmoth lv=7 hidden")

    # 50 x 10 levels x 1.2 for two reserves.
    assert fight.state("budget", "encounter_xp") == ({"low": 600, "moderate": 900, "high": 1200}, 700)
    assert banners() == [("700 XP", False)]
    fight("add mossback")
    assert banners() == [("2,700 XP", False)]


@pytest.fixture
def duel(with_current_data):
    """Ann (1) has 2 and Bo (3) has 4. The wild 5 is worth 500, and round 1 has not begun."""
    with_current_data("trainer Ann lv=5; add voltmoth owner=ann moves=jab; trainer Bo lv=5")
    with_current_data("add voltmoth owner=bo moves=jab; add voltmoth lv=5")
    return with_current_data


@pytest.mark.parametrize(
    "lines",
    [
        "recall 4; next",
        "recall 4",
        "flee 4; next",
        "pc 4; next",
        "remove 5; faint 4; end; add voltmoth lv=5; next",
        "remove 5; faint 4; end; add voltmoth lv=5; next; recall 4",
    ],
)
def test_an_onlooker_takes_no_xp(duel, lines):
    assert duel.result(f"{lines}; faint wild; end; award", "shares") == {"2": 500}


@pytest.mark.parametrize("lines", ["next; recall 4", "next; flee 4", "next; faint 4", "faint 4", "4 jab 5; recall 4"])
def test_one_that_was_in_the_fight_shares_though_it_did_not_last(duel, lines):
    assert duel.result(f"{lines}; faint wild; end; award", "shares") == {"2": 250, "4": 250}
