import pytest

from tests.web.rig import CHROMIUM, chromium


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is absent")
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Open a link. No script may fail, and nothing may break the page's policy or come from anywhere else."""
    pages, faults = [], []

    def open_page(link, device):
        page = browser.new_page(**device)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(link) or faults.append(request.url))
        page.goto(link)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
