"""Declarations are imported one module at a time, by an index."""

import subprocess
import sys

from rules.poke5e.engine.effects.index import INDEX
from tests.places import ROOT


def _python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True, check=True).stdout


def _declared(index):
    rows = (line.split("\t") for line in index.splitlines())
    return {(kind, id) for kind, _, ids in rows for id in ids.split()}


def test_the_index_is_up_to_date():
    assert INDEX.read_text(encoding="utf-8") == _python("-m", "scripts.index"), "run scripts.fingerprints"


def test_no_id_depends_on_which_module_a_fight_needs_first():
    assert _declared(_python("-m", "scripts.index", "--backwards")) == _declared(INDEX.read_text(encoding="utf-8"))


def test_a_saved_effect_brings_in_its_own_module_and_not_the_others():
    printed = _python(
        "-c",
        "import sys; from rules.poke5e.engine.effects.registry import effect_called;"
        "print(effect_called('stamina').ac, 'rules.poke5e.items.berries' in sys.modules)",
    )

    assert printed.split() == ["2", "False"]
