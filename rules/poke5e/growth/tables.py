"""The tables by which a party grows, in each edition."""

from collections.abc import Mapping

from msgspec import Struct

from rules.poke5e.editions import Edition

TOP_LEVEL = 20
POINT_LEVELS = (4, 8, 12, 16, 20)
TRAINER_POINT_LEVELS = (4, 8, 12, 16, 19)
TRAINER_POINTS = 2
PATH_LEVEL = 2
SPECIALIZATION_LEVELS = (1, 7, 18)
POINTS_BY_STAGES = {1: 4, 2: 3, 3: 2}
SCORE_CAP = 20
EVOLVING_HP_A_LEVEL = 2
Nature = Mapping[str, int]
"""What a nature adds to each score, or to "ac"."""


class GrowthRules(Struct, frozen=True):
    natures: Mapping[str, Nature]
    trainer_hit_die: int
    most_into_one_score: int | None  # Of an evolution's points.
    most_over_listed: int | None  # How far those points can take a score past the new form's listed one.
    evolves_into_hidden_ability: bool
    peak_caps: tuple[int, int]  # At the top level: below SR 15, and from it.
    center_restores_all: bool  # PP and hit dice too.
    balls_help_rests: bool  # A Luxury Ball's extra hit die, and a Heal Ball's second roll.
    prize_money: bool


def _natures_2024() -> dict[str, Nature]:
    order = ("str", "con", "dex", "wis", "cha")
    grid = (  # +1 to the row's score and -1 to the column's.
        ("hardy", "lonely", "brave", "adamant", "naughty"),
        ("bold", "docile", "relaxed", "impish", "lax"),
        ("timid", "hasty", "serious", "jolly", "naive"),
        ("modest", "mild", "quiet", "bashful", "rash"),
        ("calm", "gentle", "sassy", "careful", "quirky"),
    )
    return {
        name: {} if raised == lowered else {raised: 1, lowered: -1}
        for raised, row in zip(order, grid, strict=True)
        for lowered, name in zip(order, row, strict=True)
    }


def _natures_2018() -> dict[str, Nature]:
    lowered_by_bonus = {
        ("str", 2): {"reckless": "dex", "rash": "con", "brave": "wis", "arrogant": "cha"},
        ("dex", 2): {"skittish": "str", "hasty": "con", "energetic": "cha", "clumsy": "wis"},
        ("con", 2): {"apathetic": "dex", "stubborn": "wis", "grumpy": "cha", "relaxed": "str"},
        ("wis", 2): {"careful": "str", "curious": "con", "naughty": "cha"},
        ("cha", 2): {"cheerful": "str", "sassy": "dex", "innocent": "wis"},
        ("ac", 1): {"hardy": "dex", "nimble": "str"},
    }
    return {
        name: {raised: bonus, lowered: -2}
        for (raised, bonus), natures in lowered_by_bonus.items()
        for name, lowered in natures.items()
    }


_BY_YEAR = {
    "2024": GrowthRules(
        natures=_natures_2024(),
        trainer_hit_die=6,
        most_into_one_score=4,
        most_over_listed=None,
        evolves_into_hidden_ability=True,
        peak_caps=(22, 30),
        center_restores_all=False,
        balls_help_rests=True,
        prize_money=True,
    ),
    "2018": GrowthRules(
        natures=_natures_2018(),
        trainer_hit_die=8,
        most_into_one_score=None,
        most_over_listed=4,
        evolves_into_hidden_ability=False,
        peak_caps=(SCORE_CAP, SCORE_CAP),
        center_restores_all=True,
        balls_help_rests=False,
        prize_money=False,
    ),
}


def growth_rules(edition: Edition) -> GrowthRules:
    return _BY_YEAR[edition.year]
