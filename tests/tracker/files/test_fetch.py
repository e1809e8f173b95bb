import ssl
from datetime import datetime
from threading import Event

import pytest
import trustme

from rules.text.refusal import Refusal
from tests.invented import write_data
from tests.places import API_DATA, SITE_DATA
from tests.server import serving
from tracker.files.data import download, installing

EVERYTHING = "7 species, 6 moves, 2 evolutions, 5 abilities, 5 items and 2 TMs"


@pytest.fixture
def site(tmp_path):
    write_data(tmp_path / "site" / "srd" / "v1" / "2024")
    return tmp_path / "site"


def installed(gm):
    return {path: path.read_bytes() for path in gm.home.data.rglob("*") if path.is_file()}


def test_fetching_the_real_site(shell):
    if not SITE_DATA.exists():
        pytest.skip("the real 5e data, in ../shared, is absent")
    with serving(SITE_DATA.parent.parent) as url:
        said = shell("data", "fetch", "--url", url, "--edition", "2018").stdout

    counts = "1,151 species, 830 moves, 538 evolutions, 340 abilities, 305 items and 256 TMs"
    assert said == f"Installed {counts} for the 2018 edition.\n"


def test_a_site_with_no_abilities_or_items_still_gives_the_rest(shell):
    if not API_DATA.exists():
        pytest.skip("the real 5e data, in ../shared, is absent")
    with serving(API_DATA) as url:
        assert "The site had no abilities, items or TMs." in shell("data", "fetch", "--url", url).stdout

    assert shell("data").stdout.startswith("2024: 10 species, 34 moves")
    assert "17/17 HP" in shell("do", "add bulbasaur").stdout


def test_fetch_reports_progress_and_a_running_session_takes_up_the_data(gm, site):
    progress = []
    assert gm.refusal("add voltmoth")
    with serving(site) as url:
        assert EVERYTHING in gm(f"fetch url={url}").later(progress.append)

    assert gm.result("add voltmoth; show 1", "hp") == 14
    assert any("moves.json: " in line for line in progress)


def test_fetch_in_a_session_gets_its_edition(gm, site):
    species = write_data(site / "srd" / "v1" / "2018") / "pokemon.json"
    species.write_text(species.read_text().replace('"hp": 14', '"hp": 18'))
    gm("new Old 5e-2018")
    with serving(site) as url:
        assert "for the 2018 edition" in gm(f"fetch url={url}").later(len)

    assert gm.result("add voltmoth; show 1", "hp") == 18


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
        (_reply(b'{"values": []}'), "holds no moves"),
        (_reply(b'{"values": [{"pp": {"uses": 5}}]}'), "not in a shape"),
        (_reply(b"", 65 * 2**20), "64 MB"),
    ],
)
def test_a_bad_reply_leaves_the_old_data_whole_and_says_why(gm, site, monkeypatch, misbehave, why):
    monkeypatch.setattr(download, "SILENCE", 0.3)
    installing.import_data(gm.home, [site], "2024")
    before = installed(gm)

    with serving(site, misbehave) as url, pytest.raises(Refusal, match=why):
        installing.fetch_data(gm.home, "2024", url, len)

    assert installed(gm) == before


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """One that this computer trusts, as it would a school's or an office's own."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return authority


def test_a_file_of_authorities_that_cannot_be_read_is_named(gm, site, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "nowhere.pem")

    with serving(site) as url, pytest.raises(Refusal, match="SSL_CERT_FILE names nowhere"):
        installing.fetch_data(gm.home, "2024", url, len)


@pytest.mark.parametrize("as_on_macos", [False, True])
def test_a_certificate_of_an_authority_that_the_gm_names_is_taken(gm, site, authority, monkeypatch, as_on_macos):
    if as_on_macos:  # There nothing loads OpenSSL's default paths, of which the variable is one.
        monkeypatch.setattr(ssl.SSLContext, "set_default_verify_paths", lambda context: None)
    with serving(site, certificate=authority.issue_cert("127.0.0.1")) as url:
        assert EVERYTHING in installing.fetch_data(gm.home, "2024", url, len)


@pytest.mark.parametrize(
    ("issue", "why"),
    [
        (lambda trusted: trustme.CA().issue_cert("127.0.0.1"), "issuer.*ca-certificates"),
        (lambda trusted: trusted.issue_cert("elsewhere.example"), "mismatch.*check the address"),
        (lambda trusted: trusted.issue_cert("127.0.0.1", not_after=datetime(2020, 1, 1)), "expired.*computer's date"),
    ],
)
def test_a_bad_certificate_is_refused_with_its_cause(gm, site, authority, issue, why):
    with serving(site, certificate=issue(authority)) as url, pytest.raises(Refusal, match=f"certificate.*{why}"):
        installing.fetch_data(gm.home, "2024", url, len)

    assert not gm.home.data.exists()
