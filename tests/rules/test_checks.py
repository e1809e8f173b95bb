from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice.checks import Breakdown, Check, Term, percent
from rules.dice.notation import parse_dice
from rules.text.refusal import Refusal

CHECKS = st.builds(
    Check,
    st.integers(1, 3),
    st.sampled_from([4, 6, 8, 20]),
    st.integers(-3, 24),
    st.sampled_from(["highest", "lowest"]),
)


@given(CHECKS)
def test_stated_odds_match_counting_every_roll(check):
    rolls = list(product(range(1, check.sides + 1), repeat=check.count))
    keep = max if check.keep == "highest" else min

    assert check.odds == Fraction(sum(keep(roll) >= check.needs for roll in rolls), len(rolls))
    assert check.odds == Fraction(sum(map(check.passes, rolls)), len(rolls))


@pytest.mark.parametrize(
    ("odds", "shown"),
    [("0", "0%"), ("1/1000", "1%"), ("1/8", "13%"), ("7/16", "44%"), ("399/400", "99%"), ("1", "100%")],
)
def test_only_a_certainty_shows_as_0_or_100(odds, shown):
    assert percent(Fraction(odds)) == shown


def test_a_breakdown_shows_the_terms_of_its_total():
    assert str(Breakdown("DC", (Term("base", 10), Term("hurt", -5)))) == "DC 5 = 10 base − 5 hurt"


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("7", icepool.Die([7])),
        ("d20", icepool.d20),
        ("2D6+3", 2 @ icepool.d6 + 3),
        ("4d6kh3", icepool.d6.highest(4, 3)),
        ("3d4kl-1", icepool.d4.lowest(3) - 1),
        ("d8-d4+2", icepool.d8 - icepool.d4 + 2),
    ],
)
def test_dice_notation_agrees_with_icepool(text, die):
    dice = parse_dice(text)
    faces = [product(range(1, pool.sides + 1), repeat=pool.count) for pool in dice.pools]

    totals = [dice.roll(lambda *_, rest=iter(roll): next(rest))[0] for roll in product(*faces)]  # noqa: B008

    assert icepool.Die(totals).simplify().equals(die.simplify())


@pytest.mark.parametrize("text", ["", "d", "2d", "0d6", "d0", "2d6kh3", "-3", "7q", "2d6++1", "1001d6", "d1001", "٣"])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(Refusal):
        parse_dice(text)
