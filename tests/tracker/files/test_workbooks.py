import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

ROSTER = [["Species", "Level", "SR", "HP", "Shiny"], ["Flabébé", 3, 0.25, 20.0, True]]
KEYS = ("species", "lv", "sr", "hp", "shiny")


def book(rows=ROSTER):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


def write_ods(rows):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        kind = 'boolean" office:boolean-value="true' if value is True else f'float" office:value="{value}'
        return f'<table:table-cell office:value-type="{kind}"/>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    with ZipFile("a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f'<office:document-content {spaces}><office:body><office:spreadsheet><table:table table:name="One">'
            f"{body}</table:table></office:spreadsheet></office:body></office:document-content>",
        )


@pytest.mark.parametrize("file", ["a.xlsx", "a.ods"])
def test_a_workbook_is_read_as_its_cells_show(gm, file):
    book().save("a.xlsx")
    write_ods(ROSTER)

    assert gm.result(f"load {file}; show 1", *KEYS) == ("Flabébé", 3, 0.25, 20, True)


def test_each_sheet_with_a_roster_is_loaded_and_the_others_are_named(gm):
    workbook = book([["Name", "Level"], ["Ash", 3]])
    team = workbook.create_sheet("Team")
    for row in (["Trainer", "Species"], ["Ash", "Pidgey"], [None, "Zubat"]):
        team.append(row)
    team.merge_cells("A2:A3")
    workbook.create_sheet("Loot").append(["Name", "Price"])
    workbook.create_sheet("Old").sheet_state = "hidden"
    workbook["Old"].append(["Species", "Level"])
    workbook["Old"].append(["Mewtwo", 20])
    workbook.save("a.xlsx")

    assert "Left out: the sheet Loot and the hidden sheet Old" in gm("load a.xlsx").text
    assert [(who.name, who.owner) for who in gm.table.combatants.values()] == [
        ("Ash", None),
        ("Pidgey", 1),
        ("Zubat", 1),
    ]


@pytest.mark.parametrize(
    ("cell", "value", "cause"),
    [
        ("C2", datetime.date(2027, 1, 4), 'Row 2: "2027-01-04" is a date'),
        ("D2", datetime.date(2027, 7, 20), 'Row 2: "2027-07-20" is a date'),
        ("D2", "#REF!", "Row 2: HP holds the error #REF!"),
        ("D2", "=B2*7", "formula in D2 that was never calculated"),
        ("XFD1048576", "stray", "too far from the rest"),
    ],
)
def test_a_cell_that_cannot_be_trusted(gm, cell, value, cause):
    workbook = book()
    workbook.active[cell] = value
    workbook.save("a.xlsx")

    assert cause in gm.refusal("load a.xlsx")


def test_a_workbook_that_unpacks_past_the_limit_or_is_cut_off(gm):
    book().save("a.xlsx")
    Path("cut.xlsx").write_bytes(Path("a.xlsx").read_bytes()[:900])
    with ZipFile("a.xlsx", "a", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(51 * 2**20))

    assert "limit of 50 MB" in gm.refusal("load a.xlsx")
    assert "is damaged" in gm.refusal("load cut.xlsx")


def test_a_word_document_is_named(gm):
    with ZipFile("a.docx", "w") as archive:
        archive.writestr("word/document.xml", "<w/>")

    assert "is a Word document" in gm.refusal("load a.docx")


@pytest.mark.parametrize(
    ("content", "what"),
    [
        ('{"name": "Rowan", "type": "character", "system": {"abilities": {}}}', "Foundry VTT export"),
        ('{"schema_version": 3, "character": {"attribs": []}}', "Roll20 export"),
        ('{"ImprovedInitiative.Creatures": []}', "Improved Initiative export"),
        ('{"trainers": [{"writeKey": "SECRET"}]}', "secret access keys"),
        ('{"values": [{"name": "SECRET", "minLevel": 1}]}', "data import installs it"),
        ('[{"name": "SECRET"}]', "another app's export"),
        ('<?xml version="1.0"?><root version="4" release="8">', "Fantasy Grounds export"),
        ("<!DOCTYPE html><p>", "web page"),
        ("%PDF-1.7", "a PDF"),
        ("Sparky|Pikachu|oranberry|static|growl,tackle|Timid||F|||6|", "packed Showdown team"),
        ("https://paste.example/abc123\n", "only a link"),
    ],
)
def test_a_file_that_is_not_read_is_named_for_what_it_is(gm, content, what):
    Path("party").write_text(content)

    assert what in (said := gm.refusal("load party"))
    assert "SECRET" not in said


def test_a_sessions_export_is_pointed_to_import(gm, shell):
    gm("add pidgey")
    assert shell("sessions", "export", "Campaign", "out.json").returncode == 0

    assert "tallgrass sessions import takes it" in gm.refusal("load out.json")
