"""The verb `players`. Nothing here listens or sends beyond loopback: 127.0.0.2 stands for the network."""

import json
import socket
import subprocess
import sys
import time
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno

from saves.players.links import Links
from tests.places import TALLGRASS
from tests.web.rig import fetch, state
from tracker.web import address, hosting, presence
from tracker.web.invitation import qr_lines


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    yield
    hosting._child.stop()


def test_it_starts_stops_and_comes_back_at_the_same_link(fight):
    table, ash = fight.result("players", "link"), fight.result("players ash", "link")
    assert (state(table)["turn"], state(ash)["you"]["trainer"]) == ("Ash", "Ash")
    assert all(part in fight.page("players", 80) for part in (table, "players lan", "ssh -L", "players 3"))

    fight("players off")
    with pytest.raises(ConnectionRefusedError):
        fetch(table)
    assert "not on" in fight.refusal("players off")

    assert (fight.result("players", "link"), fetch(table)[0]) == (table, 200)


def test_if_the_remembered_port_is_taken_it_takes_another(fight):
    old = urlsplit(fight.result("players", "link"))
    fight("players off")

    with socket.create_server(("127.0.0.1", old.port)):
        new = fight.result("players", "link")

    assert (urlsplit(new).path, urlsplit(new).port != old.port, fetch(new)[0]) == (old.path, True, 200)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has 127.0.0.2")
def test_lan_opens_the_same_links_until_the_page_is_off(fight, monkeypatch):
    monkeypatch.setattr(address, "EVERYWHERE", "127.0.0.2")
    local = fight.result("players", "link")

    opened = fight.result("players lan", "link")

    assert (opened, fetch(opened)[0]) == (local.replace("127.0.0.1", "127.0.0.2"), 200)
    assert urlsplit(fight.result("players ash", "link")).hostname == "127.0.0.2"
    assert fight.result("players off; players", "link") == local


def test_the_link_for_phones_has_the_address_of_the_real_network(monkeypatch):
    def machine(**addresses):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    links = Links({0: "KEY"}, "0.0.0.0", 8151)

    machine(lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.4", wlan0="192.168.1.20")
    assert (address.link(links, 0), "trust" in address.ways_in(links, "")[0]) == ("http://192.168.1.20:8151/KEY", True)
    machine(lo="127.0.0.1")
    assert "no network" in address.ways_in(links, "")[0]


def test_the_server_ends_with_a_gm_that_is_killed(fight):
    fight("players; players off")  # So that the port is remembered.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([TALLGRASS, "do", "--json"], **pipes) as gm:
        print("players", file=gm.stdin, flush=True)
        assert fetch(json.loads(gm.stdout.readline())["result"]["link"])[0] == 200
        gm.kill()

    deadline = time.monotonic() + 20
    while presence.is_served(fight.workspace.session.folder):
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_the_code_is_the_links_and_the_longest_fits_24_lines():
    link = f"http://192.168.100.100:65535/{'k' * 24}"
    cells = [line[0].text for line in qr_lines(link)]

    modules = [[cell in dark for cell in row[2:-2]] for row in cells for dark in ("▀█", "▄█")][2:-3]

    assert modules == [list(map(bool, row)) for row in segno.make_qr(link, error="L").matrix]
    assert len(cells) == 17


def test_a_foe_has_no_page(fight):
    fight("trainer Gary foe")

    assert "foe" in fight.refusal("players gary")


def test_nothing_else_loads_the_server(fight):
    code = "import sys, tracker.shell.cli, tracker.tui.gm_app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()

    assert not {"starlette", "uvicorn", "jinja2", "segno", "ifaddr", "tracker.web"} & set(loaded)
