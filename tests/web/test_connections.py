"""What connections may cost the server."""

import select
import signal
import socket
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from urllib.parse import urlsplit

import pytest

from tests.web.rig import Events, Served, connection, fetch
from tracker.web import limits


def burst(served, url, count, held):
    """Ask `count` times while the server is paused, so that it reads them all at once."""
    clients = [held.enter_context(closing(connection(url))) for _ in range(count)]
    served.process.send_signal(signal.SIGSTOP)
    try:
        for client in clients:
            client.request("GET", urlsplit(url).path)
    finally:
        served.process.send_signal(signal.SIGCONT)
    return clients


def statuses(served, url, count):
    with ExitStack() as held:
        return Counter(held.enter_context(one.getresponse()).status for one in burst(served, url, count, held))


def test_streams_opened_at_once_cannot_pass_the_limit_and_each_gives_its_place_back(served):
    most, stream = limits.PAGES_A_LINK, f"{served.table}/updates"
    fetch(served.table)

    assert statuses(served, stream, most + 6) == {200: most, 429: 6}

    with ExitStack() as held:  # These leave before their first event.
        burst(served, f"{served.table}/events", most, held)
    deadline = time.monotonic() + 20
    while statuses(served, stream, most + 1) != {200: most, 429: 1}:
        assert time.monotonic() < deadline


def patched(code):
    return sys.executable, "-c", f"{code}\nfrom tracker.launch import main\nraise SystemExit(main())"


@pytest.fixture
def impatient(fight, home):
    program = patched("from tracker.web import limits; limits.HEAD_SECONDS = 0.4")
    with Served(home, "--port", "0", program=program) as server:
        yield server
    assert not fight.home.error_log.exists()


def plain_socket(link):
    return socket.create_connection(("127.0.0.1", urlsplit(link).port), timeout=20)


def test_connections_that_send_nothing_are_closed_and_an_open_page_is_not(impatient, fight):
    with closing(Events(f"{impatient.table}/events")) as events, ExitStack() as held:
        events.next()

        silent = [held.enter_context(plain_socket(impatient.table)) for _ in range(limits.CONNECTIONS)]

        assert {one.recv(1) for one in silent} == {b""}
        assert fetch(impatient.table)[0] == 200
        fight("hit eevee 4")
        assert events.next()


@pytest.mark.parametrize(
    "start",
    [
        "GET / HTTP/1.1\r\nSlow: ",
        "GET / HTTP/1.1\r\nHost: a\r\n\r\nGET / HTTP/1.1\r\nSlow: ",
        "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n",
    ],
    ids=["a first request", "a second request", "the body of a refused request"],
)
def test_a_connection_that_dribbles_is_closed(impatient, start):
    with plain_socket(impatient.table) as client, suppress(ConnectionError):
        client.sendall(start.encode())
        for _ in range(400):
            client.sendall(b"a")
            if select.select([client], [], [], 0.05)[0] and not client.recv(4096):
                return
        pytest.fail("It is still open.")


def test_a_server_that_cannot_follow_the_session_ends_as_a_fault(fight, home):
    with Served(home, "--port", "0", program=patched("from saves.disk import watch; watch.Observer = None")) as served:
        said = served.process.communicate(timeout=20)[1]

    assert (served.process.returncode, "met a fault" in said, "Traceback" in said) == (1, True, False)
    assert "NoneType" in fight.home.error_log.read_text()
