"""Ordinary actions, reactions, and what a path, an origin or a feat gives."""

import pytest

from rules.poke5e.engine.effects.talents import every_talent
from tests.tracker.players.forms.reading_forms import dice_in, granted, offered, tried

MOMENTS = (
    "use hero pound rattata-a roll=2 mod=-6",
    "use rattata-a tackle hero roll=19",
    "check ash athletics dc=15 roll=13",
)


@pytest.mark.parametrize("name", ["Sparky", "Ash"])
def test_every_ordinary_action_runs_from_its_button(fighting, name):
    lines = {one.label: one.line for one in fighting.card(name).buttons if one.place == "action"}

    assert {"Dash", "Disengage", "Dodge", "Grapple", "Help", "Hide", "Ready", "Shove", "Check"} <= set(lines)
    assert [label for label, line in lines.items() if tried(fighting, line)] == []


def test_every_feature_of_level_15_runs_or_shows_the_bar_that_the_gm_would_meet(real):
    edition, seen = real.gm.workspace.game.edition, set()
    fields = [f"{kind}={one.id}" for kind in ("path", "origin") for one in every_talent(edition, kind)]
    fields += [f"feats={one.id}" for one in every_talent(edition, "feat") if one.use and not one.for_pokemon]
    real.gm("set hero bond=2")
    for field in fields:
        real.gm(f"set ash {field} !")
        for move in (one for one in real.card("Ash").moves if one.line not in seen):
            seen.add(move.line)
            if bar := tried(real, move.line):
                real.ask(real.filled_in(move.line))
                assert move.barred
                assert bar in real.gm.refusal("yes")
                real.gm("dismiss ash")
        for moment in MOMENTS if field.startswith("path") else ():
            real.gm(moment)
            assert [line for line in real.buttons("now").values() if tried(real, line)] == []
            real.gm("undo")
        real.gm("undo")
    assert {"use ash cheerleader", "use ash analyst", "use ash pokechef"} <= seen


def test_capture_styler_is_aimed_at_the_wild(real):
    real.gm("set ash path=ranger")

    assert offered(real.form("use ash capture-styler").picks[0]) == ["Rattata A", "Rattata B"]
    assert tried(real, "use ash capture-styler") == ""


@pytest.mark.parametrize(
    ("path", "button", "die"),
    [("ace-trainer", "Battle Master", "Battle Master d10"), ("grunt", "Dark Advantage", "Second d20 d20")],
)
def test_a_feature_that_turns_a_miss_takes_its_die_and_keeps_the_damage_rolled(real, path, button, die):
    real.gm(f"set ash path={path}; set rattata-a ac=18")
    real.ask("use hero pound rattata-a roll=2 damage=16")
    real.gm("yes")
    line = real.buttons("now")[button]

    assert dice_in(real.form(line)) == [die]
    assert "16 on 2d8" in granted(real, real.filled_in(line)).text


def test_advantage_bought_beforehand_asks_for_no_die(real):
    real.gm("set ash path=grunt")

    assert dice_in(real.form("use ash dark-advantage hero")) == []


def test_protect_asks_for_a_d20_from_its_second_use(real):
    real.gm("set hero moves=protect ac=5; use rattata-a tackle hero roll=19")
    assert dice_in(real.form(real.buttons("now")["Protect"])) == []
    granted(real, "use hero protect")
    real.gm("next; next; next; next; use rattata-a tackle hero roll=19")

    assert dice_in(real.form(real.buttons("now")["Protect"])) == ["It needs 16 or more d20"]
    granted(real, "use hero protect roll=16")
    assert real.gm.row("hero", "hp") == 200


def test_a_reaction_with_no_moment_waits_for_the_gm_even_with_trust(real):
    real.gm("set hero moves=spore; players ash trusted")
    real.ask("use hero spore rattata-a")

    assert [answer for answer, _ in real.told()] == ["waiting"]
