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


def button(phone, name):
    return phone.get_by_role("button", name=name).first


def fill_in(phone, name, *choices, **dice):
    """Open a button's form. Spaces part the faces for several boxes of one kind."""
    button(phone, name).tap()
    expect(phone.locator("#ask-title")).to_be_visible()
    for choice in choices:
        phone.get_by_role("dialog").get_by_label(choice).check()
    for kind, faces in dice.items():
        for at, face in enumerate(faces.split()):
            phone.locator(f"[name={kind}]").nth(at).fill(face)


def submit(phone):
    phone.locator("#send").tap()
    expect(phone.get_by_role("dialog")).to_be_hidden()


def send(phone, name, *choices, **dice):
    fill_in(phone, name, *choices, **dice)
    submit(phone)


def fits_across(page):
    return page.evaluate("() => document.documentElement.scrollWidth") == page.viewport_size["width"]
