"""A slice of the soak: random whole battles on the real data."""

from tests.places import SITE_DATA
from tests.soak import soak


def test_random_battles_in_both_editions_meet_no_fault(gm, install_real):
    for edition in ("2024", "2018"):
        install_real(gm, SITE_DATA / edition, edition)
    counts, faults = soak(gm, range(24))
    assert faults == []
    assert min(counts[done] for done in ("uses", "undos", "switches", "ranges compared")) > 0
