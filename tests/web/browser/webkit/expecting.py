"""The part of Playwright's `expect` that the tests use. Each `to_` has its `not_to_`."""

import re

from tests.web.browser.webkit.driver import DriverError, eventually

_ROUNDING = 0.001  # WebKit gives 0.9999 for a whole box whose edges fall between pixels.
_IN_VIEWPORT = """one => new Promise((done) => {
  const observer = new IntersectionObserver(([entry]) => (observer.disconnect(), done(entry.intersectionRatio)));
  observer.observe(one);
})"""


def _says(text, wanted, whole):
    if isinstance(wanted, re.Pattern):
        return bool(wanted.search(text))
    text, wanted = " ".join(text.split()), " ".join(wanted.split())
    return text == wanted if whole else wanted in text


class Expectation:
    def __init__(self, locator, holds=True):
        self._locator, self._holds = locator, holds

    def __getattr__(self, name):
        if not name.startswith("not_"):
            raise AttributeError(name)
        return getattr(Expectation(self._locator, holds=False), name.removeprefix("not_"))

    def _until(self, read, is_right=bool):
        def attempt():
            seen = read()
            assert is_right(seen) == self._holds, f"{self._locator.steps} gives {seen!r}"

        eventually(attempt, AssertionError, DriverError)

    def to_contain_text(self, wanted):
        self._until(self._locator.text_content, lambda text: _says(text, wanted, whole=False))

    def to_have_text(self, wanted):
        each = wanted if isinstance(wanted, list) else [wanted]
        self._until(
            self._locator.all_text_contents,
            lambda texts: len(texts) == len(each) and all(map(_says, texts, each, [True] * len(each))),
        )

    def to_have_count(self, wanted):
        self._until(self._locator.count, lambda count: count == wanted)

    def to_have_value(self, wanted):
        self._until(self._locator.input_value, lambda value: _says(value, wanted, whole=True))

    def to_have_attribute(self, name, wanted):
        self._until(
            lambda: self._locator.get_attribute(name),
            lambda value: value is not None and _says(value, wanted, whole=True),
        )

    def to_be_visible(self):
        self._until(self._locator.is_visible)

    def to_be_hidden(self):
        self._until(self._locator.is_visible, lambda is_visible: not is_visible)

    def to_be_checked(self):
        self._until(self._locator.is_checked)

    def to_be_enabled(self):
        self._until(self._locator.is_enabled)

    def to_be_disabled(self):
        self._until(self._locator.is_enabled, lambda is_enabled: not is_enabled)

    def to_be_empty(self):
        self.to_have_text("")

    def to_be_in_viewport(self, ratio=0):
        self._until(lambda: self._locator.evaluate(_IN_VIEWPORT), lambda seen: seen > 0 and seen >= ratio - _ROUNDING)
