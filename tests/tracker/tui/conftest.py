import re

import pytest

from tests.gm import text_of
from tracker.tui.controller import Controller
from tracker.tui.frame import Frame


class Screen:
    """The GM's screen with no terminal. In `keys`, a named key stands in braces: "2-7{enter}"."""

    def __init__(self, gm):
        self.controller = Controller(gm.workspace)
        self.frame = Frame(self.controller)

    def __call__(self, keys="", size=(80, 24)):
        for name, typed in re.findall(r"\{(.*?)\}|(.)", keys):
            self.controller.press(name or typed, typed or None)
            self.frame.lines(*size)
        return text_of(self.frame.lines(*size))

    @property
    def prompt(self):
        return self.controller.prompt.editor.text


@pytest.fixture
def screen_of():
    return Screen
