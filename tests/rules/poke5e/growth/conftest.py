import pytest


@pytest.fixture
def ann(with_current_data):
    """Ann is row 1, and her Pebblit row 2: level 5, 34 HP, a d6, AC 12, STR 8, DEX 16, CON 12, WIS 10 and CHA 14."""
    with_current_data("trainer Ann lv=12; add pebblit owner=ann lv=5 moves=jab,hum")
    return with_current_data


@pytest.fixture
def ann_2018(with_current_data):
    with_current_data("new Classic 5e-2018; trainer Ann lv=12; add pebblit owner=ann lv=5 moves=jab,hum")
    return with_current_data
