"""The part of Playwright's `Locator` that the tests use."""

import re
from pathlib import Path

from tests.web.browser.webkit.driver import DriverError, eventually

_FINDING = Path(__file__).with_name("finding.js").read_text(encoding="utf-8")
_READY = """one => {
  if (!isVisible(one) || one.matches(":disabled")) throw new Error("It is hidden or disabled");
  one.scrollIntoView({ block: "center", behavior: "instant" });
  return one;
}"""
_SELECT = """(one, wanted) => {
  one.selectedIndex = [...one.options].find((option) => [option.value, option.label].includes(wanted)).index;
  ["input", "change"].forEach((kind) => one.dispatchEvent(new Event(kind, { bubbles: true })));
}"""


def _sendable(given):
    if isinstance(given, re.Pattern):
        return {"pattern": given.pattern, "flags": "i" if given.flags & re.IGNORECASE else ""}
    return given


class Finder:
    """What a page and a locator share."""

    def __init__(self, page, steps=()):
        self.page, self.steps = page, steps

    def _then(self, *step):
        return Locator(self.page, (*self.steps, list(map(_sendable, step))))

    def locator(self, css, **filters):
        return self._then("css", css).filter(**filters)

    def get_by_role(self, role, name=None, exact=False, level=None):
        return self._then("role", role, name, exact, level)

    def get_by_label(self, text, exact=False):
        return self._then("label", text, exact)

    def get_by_text(self, text, exact=False):
        return self._then("text", text, exact)


class Locator(Finder):
    def filter(self, has_text=None, has_not_text=None, visible=None):
        found = self if has_text is None else self._then("having", has_text, True)
        found = found if has_not_text is None else found._then("having", has_not_text, False)
        return found if visible is None else found._then("visible", visible)

    def nth(self, index):
        return self._then("nth", index)

    @property
    def first(self):
        return self.nth(0)

    @property
    def last(self):
        return self.nth(-1)

    def all(self):
        return [self.nth(index) for index in range(self.count())]

    def evaluate_all(self, function, given=None):
        script = f"{_FINDING}\nreturn ({function})(find(arguments[0]), arguments[1])"
        return self.page.run(script, self.steps, given)

    def evaluate(self, function, given=None):
        eventually(lambda: self.evaluate_all("found => void only(found)"), DriverError)
        return self.evaluate_all(f"(found, given) => ({function})(only(found), given)", given)

    def count(self):
        return self.evaluate_all("found => found.length")

    def is_visible(self):
        return self.evaluate_all("found => found.length > 0 && isVisible(only(found))")

    def is_hidden(self):
        return not self.is_visible()

    def is_checked(self):
        return self.evaluate("one => (one.control ?? one).checked")

    def is_enabled(self):
        return self.evaluate("one => !one.matches(':disabled')")

    def input_value(self):
        return self.evaluate("one => one.value")

    def inner_text(self):
        return self.evaluate("one => one.innerText")

    def text_content(self):
        return self.evaluate("one => one.textContent")

    def all_inner_texts(self):
        return self.evaluate_all("found => found.map((one) => one.innerText)")

    def all_text_contents(self):
        return self.evaluate_all("found => found.map((one) => one.textContent)")

    def get_attribute(self, name):
        return self.evaluate("(one, name) => one.getAttribute(name)", name)

    def bounding_box(self):
        return self.evaluate("one => one.getBoundingClientRect().toJSON()")

    def _act(self, action, **fields):
        def attempt():
            (element,) = self.evaluate(_READY).values()
            self.page.post(f"/element/{element}/{action}", **fields)

        eventually(attempt, DriverError)

    def click(self):
        self._act("click")

    tap = click  # WebKitGTK's WebDriver has no touch.

    def set_checked(self, wanted):
        if self.is_checked() != wanted:
            self.click()
        assert self.is_checked() == wanted

    def check(self):
        self.set_checked(True)

    def uncheck(self):
        self.set_checked(False)

    def fill(self, text):
        self._act("clear")
        if text:
            self._act("value", text=text)

    def select_option(self, value=None, label=None):
        eventually(lambda: self.evaluate(_READY), DriverError)
        self.evaluate(_SELECT, label or value)
