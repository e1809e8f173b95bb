"""A real server on loopback, a plain HTTP client for it, and Debian's Chromium."""

import json
import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from tests.places import TALLGRASS

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
IN_WEBKIT = os.environ.get("PAGE_BROWSER") == "webkit"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1920, "height": 1080}}


class Served:
    """`tallgrass players --web`, from its start until `stop`. `program` is what to run in place of `tallgrass`."""

    def __init__(self, home, *options, program=(TALLGRASS,)):
        command = [*program, "--home", str(home), "players", "--web", "--json", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        first = self.process.stdout.readline()
        assert first, self.process.communicate()[1]
        self.links = json.loads(first)
        self.table, self.trainers = self.links["table"], self.links["trainers"]

    def stop(self):
        """Return what else it printed."""
        self.process.terminate()
        return "".join(self.process.communicate(timeout=20))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()


def connection(url):
    assert urlsplit(url).hostname.startswith("127.")
    return HTTPConnection(urlsplit(url).netloc, timeout=20)


def fetch(url, body=None, headers=None, method=None):
    """Return the status, text and headers. With no `method` it is a GET, or a POST if there is a body."""
    path = urlsplit(url)._replace(scheme="", netloc="").geturl()
    with closing(connection(url)) as server:
        server.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
        response = server.getresponse()
        return response.status, response.read().decode(), response.headers


def state(link):
    status, text, _ = fetch(f"{link}/state")
    assert status == 200, text
    return json.loads(text)


def ask(link, line, **more):
    return fetch(f"{link}/ask", json.dumps({"line": line, **more}))[:2]


def form(link, line):
    return fetch(f"{link}/form?{urlencode({'line': line})}")[:2]


def withdraw(link, **query):
    return fetch(f"{link}/ask?{urlencode(query)}", method="DELETE")[:2]


class Events:
    """A stream of server-sent events."""

    def __init__(self, url):
        self._server = connection(url)
        self._server.request("GET", urlsplit(url).path)
        self.response = self._server.getresponse()

    def next(self):
        """Return the next event's data, or None at the stream's end."""
        for line in self.response:
            if line.startswith(b"data: ") and line.strip() != b"data: {}":
                return line.removeprefix(b"data: ").strip().decode()
        return None

    def close(self):
        self.response.close()
        self._server.close()


@contextmanager
def chromium(program=CHROMIUM):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, closing(playwright.chromium.launch(executable_path=program)) as browser:
        yield browser
