import json
import shutil
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.catalog import DATA
from rules.poke5e.data.records import Block, Condition, Described, Evolution, Stage
from rules.text.refusal import Refusal
from saves import installed_data
from tests.invented import write_data
from tracker.files.data.installing import import_data
from tracker.files.data.status import status


@pytest.fixture
def folder(tmp_path):
    return write_data(tmp_path / "mine")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def hp_in_each_edition(gm):
    return [gm.result(f"new Of{rules} {rules}; add voltmoth; show 1", "hp") for rules in ("5e", "5e-2018")]


def test_abilities_items_and_evolutions_become_records(with_current_data):
    data = with_current_data.workspace.data

    assert data.get("abilities", "softglow", Described) == Described(
        "soft-glow", "Soft Glow", "It gives off a faint light."
    )
    assert data.get("items", "tm01zap", Described) == Described("tm-1", "TM01 Zap", "", "TM", 2000)
    assert data.get("evolutions", "cobblit", tuple[Evolution, ...]) == (
        Evolution("Cragmaw", (Condition("level", 10), Condition("item", "Gloom Stone")), 9),
    )
    assert [data.get("stages", name, Stage) for name in ("pebblit", "cragmaw", "husk")] == [
        Stage(1, 3),
        Stage(3, 3),
        Stage(1, 1),
    ]
    block = data.get("blocks", "cragmaw", Block)
    assert (block.ability_ids, block.hidden_ability, block.skills) == (
        ("gritty", "looming"),
        "night-owl",
        ("athletics",),
    )


def test_a_plain_name_evolves_as_the_form_that_it_stands_for(site_2024):
    data = site_2024.workspace.data

    for name in ("gimmighoul", "gimmighoulchest", "gimmighoulroaming"):
        assert [one.to for one in data.get("evolutions", name, tuple[Evolution, ...])] == ["Gholdengo"]
        assert data.get("stages", name, Stage) == Stage(1, 2)


def test_an_editions_own_data_wins_and_new_data_never_changes_a_save(gm, folder):
    import_data(gm.home, [folder], None)
    gm("add voltmoth")
    edit(folder / "pokemon.json", '"hp": 14', '"hp": 99')

    import_data(gm.home, [folder / "pokemon.json"], "2024")
    gm("add voltmoth")

    assert (gm.row(1, "hp"), gm.row(2, "hp")) == (14, 99)
    assert gm.result("new Old 5e-2018; add voltmoth; show 1", "hp") == 14


def test_the_sites_root_gives_each_edition_its_own_and_names_what_is_not_ours(gm, tmp_path):
    root = tmp_path / "site" / "srd" / "v1"
    edit(write_data(root / "2018") / "pokemon.json", '"hp": 14', '"hp": 18')
    write_data(root / "2024")
    (root / "2024" / "biomes.json").write_text('{"values": [{"id": "bog", "name": "Bog", "description": "Wet."}]}')
    (root / "2024" / "._moves.json").write_bytes(b"\0\5")
    (root / "index.html").write_text("<p>")

    said = import_data(gm.home, [tmp_path / "site"], None)

    assert said.count("5 abilities, 5 items and 2 TMs") == 2
    assert said.endswith("Skipped 2024/biomes.json and v1/index.html.")
    assert hp_in_each_edition(gm) == [14, 18]


def test_an_editions_folder_serves_the_other_only_until_that_has_its_own(gm, tmp_path):
    edit(write_data(tmp_path / "2018") / "pokemon.json", '"hp": 14', '"hp": 18')
    assert "serves 2018 too" in import_data(gm.home, [write_data(tmp_path / "2024")], None)
    assert gm.result("new Early 5e-2018; add voltmoth; show 1", "hp") == 14

    import_data(gm.home, [tmp_path / "2018"], None)

    assert hp_in_each_edition(gm) == [14, 18]


def test_a_folder_with_nothing_of_ours_or_a_damaged_file_installs_nothing(gm, folder, tmp_path):
    (tmp_path / "empty").mkdir()
    with pytest.raises(Refusal, match="There is no Pokémon 5e data in"):
        import_data(gm.home, [tmp_path / "empty"], None)
    (folder / "items.json").write_text('{"values": [')
    with pytest.raises(Refusal, match=r"items\.json is cut off"):
        import_data(gm.home, [folder], None)

    assert not gm.home.data.exists()


def test_an_odd_record_is_named_and_costs_nothing_else(gm, folder):
    edit(folder / "pokemon.json", '"hp": 40', '"hp": "lots"')
    edit(folder / "moves.json", '"class": "80"', '"class": "85"')
    edit(folder / "items.json", '{"values": [', '{"values": [7, ')

    said = import_data(gm.home, [folder], None)

    assert "6 species, 6 moves" in said
    assert "Left out, as unreadable: Mossback, record 1." in said
    assert "left to you: Gale" in said


ODD = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["id", "type", "value", "class", "rows", "tiers", "start"]), inner, max_size=3
        )
    ),
    max_leaves=5,
)


def test_no_value_in_one_record_fails_the_import(folder):
    files = {path.name: json.loads(path.read_text())["values"] for path in sorted(folder.iterdir())}
    places = [(name, key) for name, records in files.items() for key in records[0]]
    places += [("moves.json", key) for key in ("range", "shape", "table", "save", "time", "duration", "higherLevels")]

    @settings(max_examples=150)
    @given(st.sampled_from(places), ODD)
    def check(place, value):
        name, key = place
        changed = files | {name: [files[name][0] | {key: value}, *files[name][1:]]}

        reading = DATA.read({name: json.dumps(records).encode() for name, records in changed.items()})

        assert {"mossback", "cragmaw"} <= reading.sections["blocks"].keys()
        assert "jab" in reading.sections["moves"]
        assert msgspec.msgpack.encode(reading.sections)

    check()


def test_files_are_kept_as_they_came_and_only_the_latest(gm, folder):
    import_data(gm.home, [folder], "2024")
    edit(folder / "moves.json", '"pp": 2', '"pp":   3')

    import_data(gm.home, [folder / "moves.json"], "2024")

    kept = sorted(path.read_bytes() for path in (gm.home.data / "2024").iterdir())
    assert kept == sorted(path.read_bytes() for path in folder.iterdir())


@pytest.fixture
def later_release(gm, folder, monkeypatch):
    """Data is installed, and then comes a reader that makes 77 of every 14 HP. Returns the files that it has read."""
    import_data(gm.home, [folder], "2024")
    shutil.rmtree(folder)
    readings = []

    def read(files):
        readings.append(len(files))
        return DATA.read({name: content.replace(b'"hp": 14', b'"hp": 77') for name, content in files.items()})

    monkeypatch.setattr(installed_data, "DATA", replace(DATA, reader=DATA.reader + 1, read=read))
    return readings


def test_a_later_reader_reads_the_kept_files_once(gm, later_release):
    gm("add voltmoth")
    gm.restart()
    gm("add voltmoth")

    assert (gm.row(1, "hp"), gm.row(2, "hp"), later_release) == (77, 77, [6])


def test_a_damaged_kept_file_leaves_what_was_made_of_it(gm, later_release):
    next((gm.home.data / "2024").glob("species-*")).write_text("{")

    assert gm.result("add voltmoth; show 1", "hp") == 14


def test_data_installed_by_the_first_release_works_and_says_what_it_lacks(gm, folder):
    shutil.copytree(Path(__file__).with_name("data-1.0.0"), gm.home.data)

    gm("add voltmoth; add mossback ac=5")
    assert gm.result("use 1 zap 2 roll=15 damage=4", "dealt") >= 4 + 3  # The dice and DEX; its types cancel out.
    assert "  tallgrass data fetch would add evolutions, abilities, items and TMs." in status(gm.home)

    assert "4 species, 6 moves, 5 items and 1 TM" in import_data(gm.home, [folder / "items.json"], "2024")
    gm.restart()
    assert "flying 40 ft" in gm.page("add voltmoth; show 3")
    assert gm.page("help mend").split("Range")[1].split()[0] == "self"


def test_the_older_shape_says_what_it_lacks(gm, tmp_path):
    said = import_data(gm.home, [write_data(tmp_path / "older", current=False)], "2018")

    assert said.endswith("tallgrass data fetch --edition 2018 would add abilities, items and TMs.")


def test_a_backup_of_access_keys_is_neither_kept_nor_printed(shell, home):
    Path("mine.poke5e").write_text('{"trainers": [{"writeKey": "SECRET"}]}')

    done = shell("data", "import", "mine.poke5e")

    assert (done.returncode, "access keys" in done.stderr, "SECRET" in done.stderr) == (1, True, False)
    assert not (home / "data").exists()


def test_each_record_is_listed_once_for_each_edition_that_it_serves(gm, folder, shell):
    assert json.loads(shell("data", "--json").stdout) == {}
    import_data(gm.home, [folder], None)

    found = json.loads(shell("data", "--json").stdout)

    assert list(found) == ["2024", "2018"]
    moves = [id for extent in ("whole", "partial", "text") for id in found["2018"]["moves"][extent]]
    assert sorted(moves) == ["gale", "hum", "jab", "mend", "riddle", "zap"]
    assert "riddle" not in found["2024"]["moves"]["whole"]  # Its dice are no dice.
    assert "soft-glow" in found["2024"]["abilities"]["text"]
    assert f"Applied whole in 2024: {len(found['2024']['moves']['whole'])} of 6 moves" in shell("data").stdout


def test_tms_are_not_counted_among_the_items_that_are_not_applied(with_current_data, shell):
    items = json.loads(shell("data", "--json").stdout)["2024"]["items"]

    assert sorted(id for ids in items.values() for id in ids) == ["dew-berry", "fizz-tonic", "gloom-stone", "lucky-pin"]
    assert "1 of 4 items" in shell("data").stdout
