import json
import shutil
from pathlib import Path

import pytest

from rules.text.refusal import Refusal
from saves import recovery
from saves.format.records import FORMAT

SAMPLES = sorted(Path(__file__).parent.glob("format-*/*/"))


def only_keys_of(old, new):
    """Leave out the keys that later releases have added to a record."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    kept = {key: new.get(key) for key in old}
    if isinstance(old.get("statuses"), dict):
        kept["statuses"] = {id: only_keys_of(old["statuses"].get(id), one) for id, one in new["statuses"].items()}
    return kept


def test_every_format_has_samples():
    assert {sample.parent.name for sample in SAMPLES} == {f"format-{number}" for number in range(1, FORMAT + 1)}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_a_sample_of_each_format_opens_whole(gm, sample):
    """Beside each sample is what `show` gave when it was made, and its lines, newest first."""
    shutil.copytree(sample, gm.home.sessions / sample.name)
    then = json.loads(sample.with_suffix(".expected").read_text(encoding="utf-8"))

    gm(*["undo"] * len(then["lines"]))
    assert (gm.table.combatants, gm.table.pc, gm.table.parked, gm.table.definitions) == ({}, {}, {}, {})
    gm(*["redo"] * len(then["lines"]))

    now = json.loads(json.dumps(gm.state()))
    for old, new in zip(then["show"].pop("combatants"), now["combatants"], strict=True):
        assert only_keys_of(old, new) == old
    assert then["show"].pop("due").keys() <= now["due"].keys()  # Their wording may change.
    assert only_keys_of(then["show"], now) == then["show"]
    assert [step.line for step in gm.workspace.session.chain()] == then["lines"]


def test_a_newer_format_is_refused_untouched(gm):
    gm("new Kanto; add pidgey")
    current = gm.workspace.session.folder / "current.json"
    current.write_text(current.read_text().replace(f'"format":{FORMAT}', f'"format":{FORMAT + 1},"novelty":1'))
    before = gm.files()

    assert "newer Tallgrass" in gm.refusal("add pidgey")
    with pytest.raises(Refusal, match="newer Tallgrass"):
        recovery.recover(gm.home, "Kanto")
    assert gm.files() == before
