import pytest

from tests.fuzz import type_at_random


@pytest.mark.parametrize("seed", range(3))
def test_random_lines_keys_and_sizes_meet_no_fault(with_current_data, screen_of, seed):
    assert type_at_random(with_current_data, seed, 20, screen_of) > 0
