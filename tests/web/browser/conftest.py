from contextlib import ExitStack

import pytest

from tests.web.browser.webkit import driver
from tests.web.browser.webkit.page import Page
from tests.web.rig import CHROMIUM, IN_WEBKIT, PHONE, Served, chromium


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is absent")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    if not driver.IS_INSTALLED:
        pytest.skip("WebKitWebDriver or Xvfb is absent")
    with driver.session(tmp_path_factory.mktemp("webkit")) as session:
        yield session


@pytest.fixture
def visit(request):
    """Open a link on a device."""
    return request.getfixturevalue("visit_in_webkit" if IN_WEBKIT else "visit_in_chromium")


@pytest.fixture
def phone_of(gm, home, visit):
    """Serve the session as it stands, and open a trainer's link on a phone."""
    with ExitStack() as running:
        yield lambda name: visit(running.enter_context(Served(home, "--port", "0")).trainers[name], PHONE)
    assert not gm.home.error_log.exists(), gm.home.error_log.read_text()


@pytest.fixture
def visit_in_chromium(browser):
    """No script may fail, and nothing may break the page's policy or come from anywhere else."""
    contexts, faults = [], []

    def open_page(link, device=None, beside=None):
        """`beside` is a page whose device, and so whose connections, the new tab shares."""
        contexts.append(beside.context if beside else browser.new_context(**device))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(link) or faults.append(request.url))
        page.goto(link)
        return page

    yield open_page
    for context in set(contexts):
        context.close()
    assert faults == []


@pytest.fixture
def visit_in_webkit(webkit):
    """No script may fail, nor break the page's policy. All windows share their connections."""
    pages = []

    def open_page(link, device=None, beside=None):
        pages.append(Page(webkit, beside.viewport_size if beside else device["viewport"]))
        pages[-1].goto(link)
        return pages[-1]

    yield open_page
    faults = [fault for page in pages for fault in page.faults()]
    for page in pages:
        page.close()
    assert faults == []
