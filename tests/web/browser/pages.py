"""What the browser tests do on a page."""

import pytest

from tests.web.browser.webkit.expecting import Expectation
from tests.web.rig import IN_WEBKIT

if IN_WEBKIT:
    expect = Expectation
else:
    expect = pytest.importorskip("playwright.sync_api", reason="Playwright is absent").expect
    expect.set_options(timeout=20_000)


def row(page, name):
    return page.locator("#order > li", has_text=name)


def fill_in(phone, button, *targets, **dice):
    phone.get_by_role("button", name=button).first.tap()
    expect(phone.locator("#ask-title")).to_be_visible()
    for target in targets:
        phone.get_by_role("dialog").get_by_label(target).check()
    for name, face in dice.items():
        phone.locator(f"[name={name}]").fill(face)


def send(phone, button, *targets, **dice):
    fill_in(phone, button, *targets, **dice)
    phone.get_by_role("button", name="Ask the GM").tap()


def fits_across(page):
    return page.evaluate("() => document.documentElement.scrollWidth") == page.viewport_size["width"]
