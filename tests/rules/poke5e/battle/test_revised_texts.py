"""A declaration fires only for the rule that it was written for, here on invented texts."""

import json

import pytest

from rules.poke5e.coverage import coverage
from rules.poke5e.data.fingerprint import fingerprint
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine.effects import registry
from rules.poke5e.engine.planning.move_rules import rule_for
from tests.invented import write_data
from tracker.files.data.installing import import_data

FLAVOUR = "You grumble like an old door."
RULE = "Whoever hears it must pass a WIS save, or has -1 on attack rolls."
LENS = "Whoever peers through it has +1 on attack rolls."


@pytest.fixture
def install(gm, house_duel, tmp_path, monkeypatch):
    """Install texts of our own under the ids of a declared move and item, whose rules were read against the first."""
    folder = write_data(tmp_path / "data")

    def install(text=f"{FLAVOUR} {RULE}", lens=LENS):
        move = {"id": "growl", "name": "Growl", "type": "normal", "power": ["cha"], "pp": 9, "description": text}
        item = {"id": "wide-lens", "name": "Wide Lens", "type": "held item", "description": lens}
        (folder / "moves.json").write_text(json.dumps({"values": [move | {"save": {"attribute": "wis"}}]}))
        (folder / "items.json").write_text(json.dumps({"values": [item]}))
        import_data(gm.home, [folder], "2024")
        gm.restart()

    install()
    read = {
        ("moves", "growl", ""): [gm.workspace.data.get("moves", "growl", Move).fingerprint],
        ("items", "widelens", ""): [fingerprint(LENS, flavoured=False)],
    }
    monkeypatch.setattr(registry, "_fingerprints", lambda: read)
    rule_for.cache_clear()
    yield install
    rule_for.cache_clear()


def extent(gm, kind, id):
    return next(extent for extent, ids in coverage("2024", gm.workspace.data)[kind].items() if id in ids)


def growl(gm):
    """Return what is left to the GM, and then V's bonus to hit."""
    left = gm.result("set 1 moves=growl; use 1 growl 2 theirs=1", "manual")
    return " ".join(left), gm.preview("use 2 struggle 1", "to_hit")


@pytest.mark.parametrize("flavour", [FLAVOUR, "Your throat makes the noise of a distant cart."])
def test_new_flavour_leaves_it_whole(gm, install, flavour):
    install(f"{flavour} {RULE}")

    assert (extent(gm, "moves", "growl"), growl(gm)) == ("whole", ("", 4))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"{FLAVOUR} {RULE}".replace("-1", "-2"), "-2"),
        (f"{FLAVOUR} {RULE}".replace("WIS", "CON"), "-1"),
        (f"{FLAVOUR} {RULE} It also drops whatever it is holding.", "drops whatever"),
        (f"You grumble, and your speed is halved. {RULE}", "speed is halved"),
    ],
)
def test_a_revised_number_or_an_added_rule_stops_the_declaration(gm, install, text, named):
    install(text)
    left, to_hit = growl(gm)

    assert (extent(gm, "moves", "growl"), named in left, to_hit) == ("partial", True, 5)


@pytest.mark.parametrize(
    ("text", "applied"),
    [
        (LENS.replace("peers", "squints"), True),
        (LENS.replace("+1", "+2"), False),
        (f"{LENS} It cannot be used in rain.", False),
    ],
)
def test_a_revised_item_is_named_and_not_applied(gm, install, text, applied):
    install(lens=text)
    to_hit, left = gm("set 1 item=wide-lens") and gm.preview("use 1 struggle 2", "to_hit", "manual")

    assert (to_hit, left) == ((6, ()) if applied else (5, (f"U's Wide Lens is not applied: {text}",)))
    assert extent(gm, "items", "wide-lens") == ("whole" if applied else "text")
