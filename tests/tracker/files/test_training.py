"""Paths, specializations, origins, feats and bond, as rosters and sheets have them."""

from pathlib import Path

from rules.poke5e.sheet import Stats
from rules.poke5e.training import Training
from tests.tracker.files.test_rosters import load
from tests.tracker.files.test_workbooks import book


def training(gm):
    return {who.name: Training.of(who) for who in gm.table.combatants.values()}


def test_a_party_comes_in_under_the_usual_headers(gm):
    said = load(
        gm,
        "Name,Species,Trainer,Level,AC,Trainer Path,Specialisation,Region,Feats,Bond Level\n"
        'Ann,,,7,,Ace Trainer,"Kindler (Fire), Poké Fan",Sinnoh,—,\n'
        "Bo,,,18,,grunt path,Kindler x2; Water-type,Kanto,,-\n"
        "U,Rattata,Ann,5,14,,,,AC Up; Tireless,+2\n"
        "V,Rattata,Bo,8,15,,,,2x AC-Up,−1\n",
    )

    rows = training(gm)
    assert said == "Loaded a.csv: 4 lines, 4 new rows."
    assert rows["Ann"] == Training(path="ace-trainer", specializations=("kindler", "poke-fan"), origin="sinnoan")
    assert rows["Bo"] == Training(path="grunt", specializations=("kindler", "kindler", "swimmer"), origin="kantoan")
    assert [(rows[name].feats, rows[name].bond) for name in "UV"] == [(("ac-up", "tireless"), 2), (("ac-up",) * 2, -1)]
    assert [Stats.of(who).ac for who in gm.table.combatants.values()][2:] == [14, 15]


def test_a_feats_choice_and_a_mood_are_read(gm):
    said = load(
        gm,
        "Name,Species,Feats,Loyalty\n"
        "U,Rattata,Terrain Adept (Forest) & Tireless,Loyal\n"
        'V,Rattata,"Terrain Adept x2 (Hill, Swamp)",Upset (−1)\n'
        "W,Rattata,Terrain Adept: Desert,+2 Pleased\n"
        "X,Rattata,,Content (3)\nY,Rattata,,(2)\n",
    )

    rows = training(gm).values()
    assert [one.bond for one in rows] == [3, -1, 2, None, -2]
    assert [one.choices["terrain-adept"] for one in rows if one.feats] == [("forest",), ("hill", "swamp"), ("desert",)]
    assert said.endswith('Left out: the bond "Content (3)".')


def test_columns_that_mean_something_else_are_left_out_as_they_were(gm):
    said = load(
        gm,
        "Name,Species,Path,Origin,Region,Loyalty,Bond,Choice,Uses,Feast\n"
        "Ann,,N,Pallet Town,Kanto,,Owes Oak a debt,left,3,yes\n"
        "U,Rattata,Route 3,#REF!,Kanto,2,,,,\n"
        "V,Rattata,,,Johto,70,,,,\n",
    )

    assert "without the columns Path, Origin, Loyalty, Bond, Choice, Uses, Feast and Region" in said
    assert set(map(repr, training(gm).values())) == {repr(Training())}


def test_what_the_rules_do_not_allow_is_named_and_the_rest_of_its_row_is_kept(gm):
    said = load(
        gm,
        "Name,Species,Level,Path,Origin,Feat 1,Feat 2,Bond\n"
        "Ann,,5,Ace Trianer,Alola,AC Up,Chef,1\n"
        "U,Rattata,5,Grunt,Kanto,Tireless (at level 4),yes,2\n"
        ",,,Nurse,,,,\n",
    )

    rows = training(gm)
    assert (rows["Ann"], rows["U"]) == (
        Training(origin="alolan", feats=("chef",)),
        Training(feats=("tireless",), bond=2),
    )
    for one in ('path "Ace Trianer"', 'feat "AC Up"', 'bond "1"', 'path "Grunt"', 'origin "Kanto"', 'path "Nurse"'):
        assert one in said
    assert 'the choice "at level 4"' in said


def test_a_path_on_a_pokemons_row_is_its_trainers(gm):
    gm("trainer Bo lv=5; trainer Cy lv=5 path=grunt; trainer Di lv=5")

    said = load(
        gm,
        "Name,Species,Trainer,Path,Specialty,Trainer Origin\n"
        "U,Rattata,Ann,Nurse,Fire,Galar\nV,Rattata,Ann,Nurse,Fire,\nAnn,,,,,\n"
        "W,Rattata,Bo,Tactician,Bug,\nX,Rattata,Bo,Tactician,Bug,\nY,Rattata,Cy,Nurse,,\nZ,Rattata,,Hobbyist,,\n",
        "owner=di",
    )

    rows = training(gm)
    assert rows["Ann"] == Training(path="nurse", specializations=("kindler",), origin="galarian")
    assert rows["Bo"] == Training(path="tactician", specializations=("bug-maniac",))
    assert (rows["Cy"].path, rows["Di"].path, rows["U"]) == ("grunt", "hobbyist", Training())
    assert said.endswith('Left out: the path "Nurse".')


def test_a_markdown_sheet_and_a_team_have_them_too_but_happiness_is_no_bond(gm):
    Path("ann.md").write_text("# Ann\n- **Name:** Ann\n- **Subclass:** Type Master\n- **Origin:** Pallet Town\n")
    Path("team.txt").write_text(
        "U (Rattata)\nLevel: 5\nHappiness: 2\n\nV (Rattata)\nLevel: 5\nBond: +1\nFeats: AC Up; Tireless\n"
    )

    assert "without the column Origin" in gm("load ann.md").text
    assert "Left out: Happiness" in gm("load team.txt owner=ann").text

    rows = training(gm)
    assert (rows["Ann"].path, rows["U"].bond) == ("type-master", None)
    assert rows["V"] == Training(feats=("ac-up", "tireless"), bond=1)


def test_a_list_of_places_is_no_roster_and_a_list_of_trainers_paths_is(gm):
    workbook = book([["Species", "Level", "Trainer"], ["Rattata", 3, "Ann"]])
    for title, rows in {
        "Towns": [["Name", "Region"], ["Pewter", "Kanto"]],
        "Paths": [["Trainer", "Path"], ["Ann", "Grunt"]],
    }.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    workbook.save("a.xlsx")

    assert "the sheet Towns" in gm("load a.xlsx").text
    assert training(gm) == {"Ann": Training(path="grunt"), "Rattata": Training()}


def test_a_loaded_foes_training_is_not_shown_to_the_players(gm):
    load(
        gm,
        "Name,Species,Trainer,Foe,Lv,Path,Spec,Feats\nRex,,,yes,5,Grunt,Fire,\nU,Rattata,Rex,,5,,,Tireless\n",
    )

    seen = repr(gm.players()).lower()
    assert training(gm)["Rex"].path == "grunt"
    assert ("rex" in seen, [word for word in ("grunt", "kindler", "tireless") if word in seen]) == (True, [])
