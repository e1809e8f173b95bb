"""A trainer's sheet, written and read back."""

import csv
from pathlib import Path

import pytest

from rules import catalog

OF_ONE_SESSION = ("id", "init", "owner", "turn", "due")
PARTY = (
    'trainer "=Ash, *the* 1st" lv=5 hp=21/28 dex=14 handling=-1 nature=3 money=1200 bag=poke:5,fizz-tonic:2',
    "set 1 skills=stealth caught=husk weight=60kg",
    "add voltmoth owner=1 name=- lv=7 nature=jolly ability=night-owl item=lucky-pin moves=zap,gale shiny gender=f",
    "set 2 pp.zap=1/9 xp=20500 affection=2 points=2 hit-dice=3; hit 2 9; temp 2 3; status 2 poisoned 3",
    "add pebblit owner=1 name=Total dex=18 ability= nature=brave; faint 3",
    "add husk owner=1 name=#1 sr=1/4; pc 4",
    "add mossback owner=1; send mossback for=2",
)


def everyone(gm):
    rows = [*gm.state("combatants"), *gm.result("show pc", "combatants")]
    return {row["name"]: {key: one for key, one in row.items() if key not in OF_ONE_SESSION} for row in rows}


@pytest.mark.parametrize("file", ["ash.md", "ash.csv"])
def test_a_sheet_reads_back_the_same(with_current_data, file):
    gm = with_current_data
    gm(*PARTY, f"write 1 {file}")
    before = everyone(gm)

    said = gm("new Again", f"load {file}").text

    assert said == f"Loaded {file}: 5 lines, 5 new rows."
    assert everyone(gm) == before


def test_a_pokemon_that_was_read_back_grows_as_it_would_have(with_current_data):
    gm = with_current_data
    gm("trainer Ash; add pebblit owner=1 lv=4 ability=stony-stare nature=calm; write ash a.csv")
    growing = "level 2 !; evolve 2 !; level 2 !"
    gm(growing)
    grown = everyone(gm)

    gm("new Again; load a.csv", growing)

    assert everyone(gm) == grown


@pytest.mark.parametrize("file", ["red.md", "red.csv"])
def test_a_pte_sheet_reads_back_the_same(pte, file):
    pte("trainer Red lv=3 hp=40 speed=10", "add caterpie owner=1 lv=2 rarity=common hp=9/20 injuries=1 sky=4 robust")
    pte(f"write red {file}")
    before = everyone(pte)

    pte("new Again pte", f"load {file}")

    assert everyone(pte) == before


@pytest.mark.parametrize("rules", catalog.GAMES)
def test_every_field_can_say_what_a_row_has(rules):
    fields = catalog.game(rules).fields.values()
    silent = type(next(iter(fields)))("", "", None, None).value

    unsaid = {field.name for field in fields if field.value is silent and not field.worked_out}
    assert unsaid <= {"owner", "name", "species"}


def test_a_name_stays_text(with_current_data):
    with_current_data(*PARTY, "write 1 a.csv; write 1 a.md")

    cells = [cell for row in csv.reader(Path("a.csv").read_text("utf-8-sig").splitlines()) for cell in row]
    assert "'=Ash, *the* 1st" in cells
    assert [cell for cell in cells if cell.startswith(("=", "+", "@"))] == []
    assert Path("a.md").read_text().startswith(r"# \=Ash, \*the\* 1st")


def test_a_players_sheet_keeps_the_gms_secrets_unless_told(gm):
    gm('trainer Ash note="is the heir"; add zorua owner=1 shown=Eevee; add mew owner=1 hidden; add pidgey owner=1')

    assert "add secrets" in gm("write ash a.md").text
    assert not [word for word in ("heir", "Zorua", "Mew") if word in Path("a.md").read_text()]
    assert "already exists" in gm.refusal("write ash a.md secrets")

    gm("write ash a.md secrets !")
    before = everyone(gm)
    gm("new Again; load a.md")
    assert everyone(gm) == before


def test_a_sheet_is_markdown_or_csv(gm):
    gm("trainer Ash")

    assert ".md or .csv" in gm.refusal("write ash a.xlsx")
