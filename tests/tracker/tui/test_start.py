"""What the app's start leaves for later, or leaves out. The benchmark times it."""

import subprocess
import sys

from tests.places import ROOT

_START = """
import sys
import tracker.shell.screens
from rules import catalog
catalog.game("5e")
import tracker.tui.gm_app
"""
_NOT_FOR_THE_FIRST_FRAME = (
    *("click", "hashlib", "rapidfuzz", "ssl", "tinydb", "textual.widgets._tree", "tracker.web", "rules.pte"),
    *("rules.poke5e.abilities.", "rules.poke5e.items.", "rules.poke5e.moves.", "tracker.language.parser"),
    *("rules.tactics.auto", "rules.tactics.worth", "rules.common.narration", "tracker.tui.gm.playing_on"),
    *("tracker.verbs.", "rules.common.cards", "rules.poke5e.cards", "rules.capabilities.cards", "rules.rocket.cards"),
)


def _after_the_start(code):
    command = [sys.executable, "-c", _START + code]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split()


def test_the_start_imports_nothing_that_only_a_later_line_needs():
    modules = _after_the_start("print(*sys.modules)")

    assert "textual.app" in modules
    assert [name for name in modules if name.startswith(_NOT_FOR_THE_FIRST_FRAME)] == []
