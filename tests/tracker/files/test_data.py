from pathlib import Path
from threading import Event

import pytest

from rules.text.refusal import Refusal
from tests.invented import write_data
from tests.places import API_DATA
from tests.server import serving
from tracker.files import data


@pytest.fixture
def site(tmp_path):
    write_data(tmp_path / "site" / "srd" / "v1" / "2024")
    return tmp_path / "site"


def test_fetching_the_real_shape(shell):
    if not API_DATA.exists():
        pytest.skip("the real 5e data, in ../shared, is absent")
    with serving(API_DATA) as url:
        assert "10 species and 34 moves" in shell("data", "fetch", "--url", url).stdout

    assert shell("data").stdout.startswith("2024: 10 species")
    assert "17/17 HP" in shell("do", "add bulbasaur").stdout


def test_fetch_reports_progress_and_a_running_desk_takes_up_the_data(gm, site):
    progress = []
    assert gm.refusal("add voltmoth")
    with serving(site) as url:
        gm(f"fetch url={url}").later(progress.append)

    assert gm.result("add voltmoth; show 1", "hp") == 14
    assert any("moves.json: " in line for line in progress)


def _reply(body, length=None):
    def answer(handler):
        handler.send_response(200)
        handler.send_header("Content-Length", str(length or len(body)))
        handler.end_headers()
        handler.wfile.write(body)

    return answer


@pytest.mark.parametrize(
    ("misbehave", "why"),
    [
        (lambda handler: handler.send_error(404), "404"),
        (lambda handler: Event().wait(1), "timed out"),
        (lambda handler: None, "could not be fetched"),
        (_reply(b"<!doctype html>"), "web page"),
        (_reply(b'{"values": [', 999), "cut off"),
        (_reply(b'{"values": ['), "cut off"),
        (_reply(b'{"values": []}'), "holds no species"),
        (_reply(b"", 65 * 2**20), "64 MB"),
    ],
)
def test_a_bad_reply_leaves_the_old_data_whole_and_says_why(gm, site, monkeypatch, misbehave, why):
    monkeypatch.setattr(data, "SILENCE", 0.3)
    data.import_data(gm.home, [site], "2024")
    (installed,) = (gm.home.path / "data").iterdir()
    before = installed.read_bytes()

    with serving(site, misbehave) as url, pytest.raises(Refusal, match=why):
        data.fetch_data(gm.home, "2024", url, len)

    assert installed.read_bytes() == before


def test_an_editions_own_data_wins_and_new_data_never_changes_a_save(gm, site, tmp_path):
    data.import_data(gm.home, [site], None)
    gm("add voltmoth")
    own = write_data(tmp_path / "own") / "pokemon.json"
    own.write_text(own.read_text().replace('"hp": 14', '"hp": 99'))

    data.import_data(gm.home, [own], "2024")
    gm("add voltmoth")

    assert (gm.row(1, "hp"), gm.row(2, "hp")) == (14, 99)
    assert gm.result("new Old 5e-2018; add voltmoth; show 1", "hp") == 14


def test_a_backup_of_access_keys_is_neither_kept_nor_printed(shell, home):
    Path("mine.poke5e").write_text('{"trainers": [{"writeKey": "SECRET"}]}')

    done = shell("data", "import", "mine.poke5e")

    assert (done.returncode, "access keys" in done.stderr, "SECRET" in done.stderr) == (1, True, False)
    assert not (home / "data").exists()
