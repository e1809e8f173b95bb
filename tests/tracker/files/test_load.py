from pathlib import Path

import pytest

CSV = "species,count,lv,sr,hp,name,hidden,shown\nFlabébé,2,3,1/4,20,,,\nditto,1,5,2,7/30,Zoë,yes,Oddish\n"
LINES = "add 2 flabébé lv=3 sr=1/4 hp=20\nadd ditto lv=5 sr=2 hp=7/30 name=Zoë hidden shown=Oddish\n"
LOADED = [
    ("Flabébé A", 3, 0.25, 20, 20, False, None),
    ("Flabébé B", 3, 0.25, 20, 20, False, None),
    ("Zoë", 5, 2, 7, 30, True, "Oddish"),
]


def rows(gm):
    keys = ("name", "lv", "sr", "hp", "max_hp", "hidden", "shown")
    return [tuple(map(row.get, keys)) for row in sorted(gm.state("combatants"), key=lambda row: row["id"])]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", LINES),
        ("a.txt", f"# The meadow\n\n{LINES}".replace("\n", "\r\n")),
        ("a.csv", CSV),
        ("a.txt", CSV),
        ("a.csv", CSV.replace(",", ";").replace("1/4", "0,25").replace("\n", "\r\n")),
        ("a.tsv", CSV.replace(",", "\t").replace("1/4", "0.25")),
        ("a.csv", CSV.replace("Flabébé,2,3", "Flabébé,2E+00,3.0").replace("count", "Qty")),
        ("a.CSV", "Friday night,,,\n,,,\n" + CSV.replace("species,count,lv", "Pokémon, COUNT ,Level") + ",,,,\n\n"),
    ],
)
def test_a_file_as_people_save_it(gm, name, text, encoding):
    Path(name).write_bytes(text.encode(encoding))

    gm(f"load {name}")

    assert rows(gm) == LOADED
    assert Path(name).read_bytes() == text.encode(encoding)


@pytest.mark.parametrize(
    ("name", "encoding"), [("₽500", "utf-8"), ("½", "utf-8"), ("Zoë", "cp1252"), ("Zoë", "utf-16-le")]
)
def test_a_short_file_is_not_taken_for_another_encoding(gm, name, encoding):
    Path("a.csv").write_bytes(f"species,name\npidgey,{name}\n".encode(encoding))

    assert gm.result("load a.csv; show 1", "name") == name


@pytest.mark.parametrize("date", ["4-Jan", "Jan-04", "01/04/2027", "2027-01-04", "04. Jan", "46391"])
def test_an_sr_that_became_a_date(gm, date):
    Path("a.csv").write_text(CSV.replace("1/4", date))

    assert "Line 2" in (refusal := gm.refusal("load a.csv"))
    assert "is a date" in refusal


def test_every_fault_is_reported_and_nothing_is_loaded(gm):
    Path("a.txt").write_text("add pidgey\nadd pigdey\n\nundo\nset 1 lv=30\nload a.txt\nnew Other\n")
    refusal = gm.refusal("load a.txt")

    assert [f"Line {number}:" in refusal for number in range(1, 8)] == [False, True, False, True, True, True, True]
    assert "did you mean Pidgey" in refusal
    assert gm.refusal("preview load a.txt") == refusal


def test_a_load_is_one_step_and_is_not_repeated_by_accident(gm):
    Path("a.txt").write_text(LINES)
    assert "No faults" in gm("preview load a.txt").text
    assert rows(gm) == []

    gm("load a.txt; undo; load a.txt")
    assert "already been loaded" in gm.refusal("load ./a.txt")
    gm("end; load a.txt")
    assert rows(gm) == LOADED


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing to load"),
        (b"\x7f\x03\x04\x00\x00\x00\x08\x00\xff\xfe\x00", "not a text file"),
        (b"species,levle\npidgey,3\n", "did you mean"),
        (b"species,lv\npidgey,3,4\n", "no header"),
        (b"lv,hp\n3,4\n", "species or name header"),
        (b"#" * (2 * 2**20 + 1), "2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_loaded_says_why(gm, content, cause):
    Path("a.csv" if content else "a.txt").write_bytes(content)

    assert cause in gm.refusal("load a.csv" if content else "load a.txt")


def test_a_column_of_the_gms_own_is_left_out_and_named(gm):
    Path("a.csv").write_text("species,Remarks,lv\npidgey,by the gate,3\n")

    assert "without the column Remarks" in gm("load a.csv").text
    assert gm.row(1, "lv", "note") == (3, None)


def test_what_is_not_a_file(gm):
    assert "no such file" in gm.refusal("load missing.txt")
    assert "not a plain file" in gm.refusal("load .")


def test_control_characters_in_a_file_never_enter(gm):
    Path("a.csv").write_text("species,name\npidgey,\x1b[31mRed\u202e\x07\n")

    assert gm.result("load a.csv; show 1", "name") == "[31mRed"


def test_a_second_load_can_be_overruled(gm):
    Path("a.txt").write_text("add pidgey\n")

    gm("load a.txt; load a.txt !")

    assert [row[0] for row in rows(gm)] == ["Pidgey", "Pidgey B"]


def test_a_long_file_plays_every_line_and_logs_only_its_start_and_what_a_recap_counts(gm, monkeypatch):
    monkeypatch.setattr("rules.common.files.running._MOST_LOGGED", 50)
    gm("add 10 pidgey hp=100; add zubat hp=101")
    Path("a.txt").write_text("hit wild 1\n" * 100)

    gm("load a.txt")

    assert [row[3] for row in rows(gm)] == [0] * 10 + [1]
    texts = [entry.text for entry in next(gm.workspace.session.steps_back()).entries]
    assert (len(texts) < 100, sum("faints" in text for text in texts), "too long" in texts[-1]) == (True, 10, True)
