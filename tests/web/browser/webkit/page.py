"""The part of Playwright's `Page` that the tests use. Each page is a window."""

from base64 import b64decode
from pathlib import Path

import pytest

from tests.web.browser.webkit.driver import DriverError, eventually
from tests.web.browser.webkit.locator import Finder

# WebDriver can run nothing ahead of a page, so these are heard only once it has loaded.
_LISTEN = """() => {
  window.heardFaults = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) => heardFaults.push(`${event.message ?? event.reason ?? event.violatedDirective}`));
}"""
_LACKING = {"route": "routing", "clock": "clock", "context": "browser contexts", "emulate_media": "emulation"}


class Page(Finder):
    def __init__(self, session, viewport):
        super().__init__(self)
        self._session = session
        session.post("/window", handle=session.call("GET", "/window/handles")[0])  # The last one used may be closed.
        self._handle = session.post("/window/new", type="window")["handle"]
        self.set_viewport_size(viewport)

    def __getattr__(self, name):
        if name in _LACKING:
            pytest.skip(f"WebDriver has no {_LACKING[name]}")
        raise AttributeError(name)

    def _call(self, method, path):
        self._session.post("/window", handle=self._handle)
        return self._session.call(method, path)

    def post(self, path, **fields):
        self._session.post("/window", handle=self._handle)
        return self._session.post(path, **fields)

    def run(self, script, *given):
        return self.post("/execute/sync", script=script, args=given)

    def evaluate(self, code, given=None):
        return self.run(f"const made = ({code}); return made instanceof Function ? made(arguments[0]) : made", given)

    def wait_for_function(self, code):
        def attempt():
            assert self.evaluate(code), code

        eventually(attempt, AssertionError, DriverError)

    def set_viewport_size(self, size):
        self.viewport_size, width, height = size, size["width"], size["height"]

        def attempt():
            toolbar = self._call("GET", "/window/rect")["height"] - self.evaluate("innerHeight")
            self.post("/window/rect", width=width, height=height + toolbar)
            assert self.evaluate("[innerWidth, innerHeight]") == [width, height]

        eventually(attempt, AssertionError, DriverError)

    def goto(self, url):
        self.post("/url", url=url)
        self.evaluate(_LISTEN)

    def reload(self):
        self.post("/refresh")
        self.evaluate(_LISTEN)

    def go_back(self):
        self.post("/back")

    def go_forward(self):
        self.post("/forward")

    @property
    def url(self):
        return self.evaluate("location.href")

    def content(self):
        return self.evaluate("document.documentElement.outerHTML")

    def screenshot(self, path):
        Path(path).write_bytes(b64decode(self._call("GET", "/screenshot")))

    def faults(self):
        return self.evaluate("window.heardFaults ?? []")

    def close(self):
        self._call("DELETE", "/window")
