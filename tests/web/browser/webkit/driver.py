"""Debian's WebKit on a screen of its own, through WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection

IS_INSTALLED = bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))
PATIENCE = 20
_SLIM_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border: 0 }"  # Or no window is narrower than 447 px.


class DriverError(Exception):
    pass


def eventually(attempt, *passing):
    """Repeat it until it raises none of `passing`."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*passing):
            return attempt()
        time.sleep(0.05)
    return attempt()


class Session:
    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + eventually(lambda: self.post("", capabilities={}), ConnectionRefusedError)["sessionId"]

    def call(self, method, path, body=None):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=60)) as driver:
            driver.request(method, self._path + path, body)
            response = driver.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value

    def post(self, path, **fields):
        return self.call("POST", path, json.dumps(fields))


@contextmanager
def session(folder):
    """`folder` is for the browser's settings and caches."""
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_SLIM_TOOLBAR)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as running:

        def start(*command, **more):
            process = running.enter_context(subprocess.Popen(command, text=True, **more))
            running.callback(process.terminate)
            return process

        screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "3840x2400x24", stdout=subprocess.PIPE)
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        own |= {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        start("WebKitWebDriver", f"--port={port}", env=os.environ | own)
        opened = Session(port)
        running.callback(opened.call, "DELETE", "")
        yield opened
