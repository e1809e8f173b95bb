"""What connections may cost the server."""

import signal
import time
from collections import Counter
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

from tests.web.rig import connection, fetch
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
