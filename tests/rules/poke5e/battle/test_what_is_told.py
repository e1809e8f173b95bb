"""The GM is given each term of each number. The players are told what they could see, and no figure of a foe's."""

from fractions import Fraction

import pytest

from rules.common.dues import dues
from rules.model.measures import Distance
from rules.poke5e.data.move_record import Area, Range
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import summons
from rules.poke5e.engine.changes.hit_points import give_temp_hp
from rules.poke5e.engine.effects.effect import Effect
from rules.poke5e.engine.effects.rule import Rule
from tests.rules.poke5e.battle.conftest import BODY
from tests.rules.poke5e.battle.inventing import GALE, JAB, give_to_ann


def players_hear(gm, line):
    """Return the newest lines of the players' log, from the use on."""
    gm(line)
    log = gm.players()[0]["log"]
    return log[max(at for at, text in enumerate(log) if " uses " in text) + 1 :]


def test_the_working_of_an_attack(gm, invent):
    def plan(strike):
        strike.multiply_dice()
        strike.add_dice(1, 4)
        strike.multiply(Fraction(3, 2))
        strike.multiply(2)

    invent.move("Rush", "damage=1d6+1 type=bug", Rule(plan=plan))
    invent.put(1, Effect(on.review(lambda me, strike: strike.add_damage(1)), attack=1, attack_die=-4, damage=2), "Zeal")
    invent.put(2, Effect(on.attacked(lambda me, strike: strike.add_ac(1)), ac=2), "Shell")
    gm("status 1 burned; status 2 prone; set 2 types=grass")

    assert gm("use 1 rush 2 roll=3,15 mod=1 dice=2 damage=5").text.startswith(
        "U uses Rush on V. Attack: natural 15 (of 3, 15) + 2 MOVE + 3 PB + 1 Zeal + 1 the GM − 2 Zeal = 20,"
        " with advantage (prone), against AC 15 = 12 base + 2 Shell + 1 Shell."
        " Damage 14 = 5 on 2d6+1d4 (×2 for Rush, 1d4 for Rush, the lower of two for burned)"
        " + 1 Rush + 2 MOVE + 3 Zeal + 3 STAB; ×2 for Rush, ×3/2 for Rush = 42. V takes 84 bug"
    )


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (JAB, "Attack: natural 15 + 2 MOVE + 3 PB = 20, against AC 12. Damage 8 = 6 on 1d12 + 2 MOVE. V takes 8"),
        ("use 1 jab roll=15 damage=6", "Attack: natural 15 + 2 MOVE + 3 PB = 20. Damage 8 = 6 on 1d12 + 2 MOVE."),
        ("use 1 jab 2 roll=6", "It misses V (AC 12)."),
        ("use 1 jab 2 total=14", "Attack: 14 in all, against AC 12."),
        (f"{JAB} adv dis", "with advantage (the GM) cancelled (the GM)"),
        (f"{GALE} theirs=11", "DEX save: natural 11 + 2 DEX = 13. V saves against Gale (13 against DC 13)."),
        (f"{GALE} theirs=11", "Damage 9 = 7 on 2d6 + 2 MOVE; ×1/2 for the save = 4."),
        (f"{GALE} saved", "V saves against Gale."),
        (f"status 2 stunned; {GALE}", "V fails its save against Gale (stunned)."),
    ],
)
def test_the_gm_is_told(gm, invent, line, told):
    assert told in gm(line).text


@pytest.mark.parametrize(
    ("line", "heard"),
    [
        (JAB, ["V is hit."]),
        ("use 1 jab 2 roll=6", ["U misses V."]),
        ("use 1 jab 2 roll=20", ["U lands a critical hit on V!", "V is hit."]),
        ("use 1 flurry 2 roll=15,15", ["U lands 2 hits on V!", "V is hit."]),
        ("use 1 flurry 2 roll=15,20", ["U lands 2 hits, with a critical on V!", "V is hit."]),
        (f"{GALE} theirs=10", ["V fails its save against U's Gale.", "V is hit."]),
        (f"{GALE} saved", ["V saves against U's Gale.", "V is hit."]),
        ("use 1 sap 2", ["V is under U's Sap."]),
        ("use 2 sap 2", []),
        ("use 1 ward 2", []),
        ("use 1 drizzle", ["The weather is rain."]),
    ],
)
def test_the_players_hear(gm, invent, line, heard):
    invent.move("Flurry", "damage=1d6 attacks=2")
    invent.charm("Sap", Effect(ac=-2))
    invent.move("Ward", rule=Rule(on_hit=lambda outcome: give_temp_hp(outcome.battle, outcome.target, 4)))
    invent.move("Drizzle", rule=Rule(aims="field", then=summons("rain")), rounds=2)
    gm("set 2 hp=200")

    assert players_hear(gm, line) == heard


@pytest.mark.parametrize(
    ("effect", "told", "heard"),
    [
        (Effect(immune_to=("water",)), "V takes nothing: it is immune (Charm).", "It has no effect on V."),
        (Effect(out_of_reach="sky"), "It does nothing to V: it is out of reach, by Charm.", "U does nothing to V."),
    ],
)
def test_only_the_gm_learns_why_a_move_did_nothing(gm, invent, effect, told, heard):
    invent.put(2, effect)

    assert told in gm(JAB).text
    assert gm.players()[0]["log"][-1] == heard


def test_the_players_hear_of_their_own_temporary_hp(gm, invent):
    invent.move("Ward", rule=Rule(on_hit=lambda outcome: give_temp_hp(outcome.battle, outcome.target, 4)))
    give_to_ann(gm, 2)

    assert players_hear(gm, "use 1 ward 2") == ["V has 4 temporary HP."]


@pytest.mark.parametrize(
    ("line", "told", "heard"),
    [
        (GALE, "V must save against Gale, DEX 13", "V owes a DEX save against Gale"),
        (f"use 2 hex 1; {JAB}", "V must save to keep concentrating, CON 10", "V owes a CON save to keep concentrating"),
        ("use 1 vines 2; next", "V must save to end Vines, STR 13", "V owes a STR save to end Vines"),
        ("status 2 paralyzed; next", "V is paralyzed (d4, can act on 2+)", "V is paralyzed: roll a d4"),
        ("hit 2 100; next", "V makes a death save (0 passed, 0 failed)", "V owes a death save"),
    ],
)
def test_a_player_is_asked_for_a_roll_without_its_dc(gm, invent, line, told, heard):
    invent.charm("Hex", Effect(ac=-2), concentration=True)
    invent.charm("Vines", Effect(repeat_save=("str", "start")))
    give_to_ann(gm, 2)
    gm(line)

    assert [(due.text, due.public, *map(str, due.lines)) for due in dues(gm.workspace.draft())] == [
        (told, heard, "check 2 ")
    ]


def test_saves_that_wait_are_counted_and_can_be_dropped(gm, invent):
    give_to_ann(gm, 2)
    gm(GALE)
    assert "V must save against Gale, DEX 13" in gm.page("show")
    assert "(and" not in gm.page("show")
    gm(GALE)

    assert "V must save against Gale, DEX 13 (and 1 more)" in gm.page("show")
    assert "V's save against Gale is dropped" in gm("next !").text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("help jab", "1d12 + MOVE at level 1"),
        ("help jab", "all of it"),
        ("help rain", "Water moves roll their damage twice"),
    ],
)
def test_help_on_a_move_or_a_weather(gm, invent, line, told):
    assert told in gm.page(line)


@pytest.mark.parametrize(
    ("name", "told"), [("soft-glow", "none of it"), ("fizz-tonic", "₽150"), ("gloom-stone", "It is dim.")]
)
def test_help_on_an_ability_or_an_item(with_current_data, name, told):
    assert told in with_current_data.page(f"help {name}")


@pytest.mark.parametrize(
    ("effect", "told"),
    [
        (Effect(ac=-2, scores={"str": 2}, attack_die=-4), "−2 AC, +2 STR, −d4 to hit"),
        (Effect(holds_status="restrained", repeat_save=("str", "end")), "restrained, STR 13 ends it"),
    ],
)
def test_a_preview_says_what_an_effect_would_do(gm, invent, effect, told):
    invent.charm("Spell", effect)

    assert f"U uses Spell on V: {told}" in gm("preview use 1 spell 2").text


@pytest.mark.parametrize(
    ("line", "success", "total", "heard"),
    [
        ("check 2 stealth 10 dc=13", False, 12, "V's Stealth check: 10 + 2 = 12."),
        ("save 2 wis 3,10 adv mod=1 dc=13", True, 13, "V's WIS save: 10 (of 3, 10) + 3 = 13, a success."),
        ("save 2 dex 9", None, 11, "V's DEX save: 9 + 2 = 11."),
    ],
)
def test_the_players_hear_their_own_roll_alone(house_duel, line, success, total, heard):
    assert house_duel.result(line, "success", "total") == (success, total)
    assert str(total) not in str(house_duel.players()[0]["log"])

    give_to_ann(house_duel, 2)
    house_duel(line)
    assert house_duel.players()[0]["log"][-1] == heard


@pytest.mark.parametrize(
    ("move", "warns"), [("jab", True), ("gale", False), ("flurry", False), ("burst", False), ("zap", True)]
)
def test_a_move_for_one_target_warns_when_it_is_aimed_at_two(gm, invent, move, warns):
    invent.move("Flurry", "damage=1d6 attacks=2")
    invent.move("Burst", "damage=1d6 save=dex", range=Range("self"), area=Area("cone", Distance(15, "ft")))
    invent.move("Zap", "damage=1d6 save=dex", range=Range("distance", Distance(30, "ft")))
    gm(f"add rattata name=W types=normal {BODY}")

    assert "for one target" not in gm(f"preview use 1 {move} 2").text
    for line in (f"preview use 1 {move} 2,3", f"use 1 {move} 2,3"):
        assert ("is for one target, and this names 2" in gm(line).text) == warns


@pytest.mark.parametrize("move", ["tackle", "growl", "flamethrower"])
def test_a_move_with_no_target_says_that_it_is_aimed_at_nobody(duel, move):
    duel(f"set 1 moves={move},bulk-up")
    assert "aimed at nobody" in duel(f"preview use 1 {move}").text
    assert "aimed at nobody" in duel(f"use 1 {move}").text
    assert "aimed at nobody" not in duel(f"use 1 {move} 2").text + duel("use 1 bulk-up").text
