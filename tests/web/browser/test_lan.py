"""`players lan` between two network namespaces, which are joined to each other and to nothing else."""

import json
import shutil
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from tests.places import TALLGRASS
from tests.web.browser.pages import expect, row, send
from tests.web.rig import CHROMIUM, IN_WEBKIT, PHONE, chromium

LAPTOP, HANDSET = "192.168.77.1", "192.168.77.2"
GET = """
import http.client, sys
server = http.client.HTTPConnection(sys.argv[1], timeout=20)
try:
    server.request("GET", sys.argv[2])
    print(server.getresponse().status)
except ConnectionRefusedError:
    print("refused")
"""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True, capture_output=True, text=True)


@pytest.fixture
def network():
    """Give the words that run a program on the GM's laptop, and those that run one on a phone."""
    if not shutil.which("ip"):
        pytest.skip("ip is absent")
    laptop, handset = (f"tallgrass-{uuid4().hex}" for _ in range(2))
    with ExitStack() as made:
        try:
            for name in (laptop, handset):
                ip(f"netns add {name}")
                made.callback(ip, f"netns delete {name}")
            ip(f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {handset}")
        except subprocess.CalledProcessError:
            pytest.skip("network namespaces cannot be made here")
        for name, address in ((laptop, LAPTOP), (handset, HANDSET)):
            for words in (f"address add {address}/24 dev wlan0", "link set wlan0 up", "link set lo up"):
                ip(f"-n {name} {words}")
        yield ["ip", "netns", "exec", laptop], ["ip", "netns", "exec", handset]


@pytest.fixture
def link_from(fight, network):
    """Type a line on the laptop, and give the link that it prints."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*network[0], TALLGRASS, "do", "--json"], **pipes) as gm:

        def type_line(line):
            print(line, file=gm.stdin, flush=True)
            return json.loads(gm.stdout.readline())["result"]["link"]

        yield type_line


def answer(machine, link):
    command = [*machine, sys.executable, "-c", GET, urlsplit(link).netloc, urlsplit(link).path]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def test_another_machine_reaches_the_page_only_after_lan(network, link_from):
    laptop, handset = network
    local = link_from("players")
    outside = local.replace("127.0.0.1", LAPTOP)

    assert (answer(laptop, local), answer(handset, outside)) == ("200", "refused")
    assert (link_from("players lan"), answer(handset, outside)) == (outside, "200")


@pytest.mark.skipif(IN_WEBKIT, reason="WebKit is not run in another namespace")
@pytest.mark.skipif(not CHROMIUM, reason="Chromium is absent")
def test_a_phone_on_the_network_follows_and_asks_with_no_secure_context(network, link_from, fight, tmp_path):
    program, faults = tmp_path / "chromium", []
    program.write_text(f'#!/bin/sh\nexec {" ".join(network[1])} {CHROMIUM} --no-proxy-server "$@"\n')
    program.chmod(0o700)
    links = link_from("players lan"), link_from("players ash")
    with chromium(program) as browser:
        pages = tv, phone = browser.new_page(), browser.new_page(**PHONE)
        for page, link in zip(pages, links, strict=True):
            page.on("pageerror", lambda fault: faults.append(fault))
            page.goto(link)
        assert phone.evaluate("() => [location.hostname, isSecureContext]") == [LAPTOP, False]

        fight("set pidgey name=Gale")
        expect(row(tv, "Gale")).to_have_count(1)
        expect(row(phone, "Gale")).to_have_count(1)
        send(phone, "Poké Ball", roll="1")

    assert (fight.dues(), faults) == (["ask:1"], [])
