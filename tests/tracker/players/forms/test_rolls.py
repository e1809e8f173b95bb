"""The form for a roll that is owed, and for a check."""

from tests.tracker.players.forms.reading_forms import dice_in, granted


def owed_form(player):
    (owed,) = player.hand.owed
    return player.form(owed.line)


def test_an_owed_save_has_its_bonus_and_its_edge(fighting):
    fighting.gm("status sparky restrained; use fanmade-a gale sparky !")
    form = owed_form(fighting)

    assert (dice_in(form), form.rolls[0].bonus) == (["DEX save d20 disadvantage"], "+6")  # 3 DEX + 3 PB
    assert "natural 4 (of 19, 4)" in granted(fighting, "check sparky roll=19,4").text
    assert fighting.hand.owed == ()


def test_a_death_save_is_a_plain_d20(fighting):
    fighting.gm("hit ash 30; next; next; next; next")

    assert dice_in(owed_form(fighting)) == ["Death save d20"]
    assert "1 passed, 0 failed" in granted(fighting, "check ash roll=10").text


def test_an_upkeep_roll_has_its_own_die(fighting):
    fighting.gm("status sparky paralyzed !; next; next; next; next")

    assert dice_in(owed_form(fighting)) == ["Paralyzed d4"]
    assert "A d4 cannot show 5" in fighting.why_not("check sparky roll=5")
    assert "it can act" in granted(fighting, "check sparky roll=2").text


def test_a_check_lists_each_skill_with_its_bonus(ash):
    form = ash.form("check sparky stealth")
    notes = {one.label: one.note for one in form.picks[0].options}

    assert (notes["Stealth"], notes["Acrobatics"], notes["Athletics"]) == ("+6", "+3", "−1")
    assert "= 16" in granted(ash, "check sparky stealth roll=10").text


def test_with_no_roll_owed_a_check_needs_its_skill(ash):
    assert "owes no roll" in ash.why_not("check sparky roll=10")
