"""Slices of the soak: random whole battles."""

import re
import subprocess
import sys

from tests.places import ROOT, SITE_DATA
from tests.soak import soak


def test_random_battles_in_both_editions_meet_no_fault(gm, install_real):
    for edition in ("2024", "2018"):
        install_real(gm, SITE_DATA / edition, edition)
    counts, faults = soak(gm, range(8))
    assert faults == []
    assert min(counts[done] for done in ("uses", "undos", "switches", "ranges compared", "autos")) > 0


def test_battles_on_stand_ins_enter_four_fifths_of_the_declarations_functions_with_no_fault():
    """In a process of its own, where no other test has imported a declaration."""
    command = [sys.executable, "-m", "tests.soak", "60", "136", "--stand-ins", "--quick", "--missed"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout.partition("Entered")[2] + done.stderr
    assert float(re.search(r"Entered ([0-9.]+)%", done.stdout)[1]) >= 80, done.stdout
