"""Where the two editions differ in a fight. Their tables for growth are in growth/tables.py."""

from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from rules.common.catching.balls import AUTO, house_bonus
from rules.dice.checks import Term
from rules.game.play import Play
from rules.poke5e.balls import BALLS_2018, BALLS_2024, CERTAIN, Ball, flat
from rules.poke5e.levels import defeat_xp_2018, defeat_xp_2024, proficiency

OFF_FOR_A_WOUND = 5  # Of the capture DC, in 2024.
HP_A_POINT = 10  # Of the capture DC, in 2018.

COMMANDED = 2
"""How many Pokémon a trainer's action commands."""


class Edition(Struct, frozen=True):
    year: str
    hp_terms: Callable[[int, int], list[Term]]
    hp_steps: Callable[[int, int], Iterable[int]]
    balls: Mapping[str, Ball]
    ball_lowers_dc: bool  # Or else it adds to the roll.
    holds_timer: bool
    defeat_xp: Callable[[int, float], int]
    stab: Callable[[int], int]
    sleep_is_volatile: bool
    death_saves: bool  # For the party's Pokémon. Trainers make them in both.
    confusion_on_each_move: bool  # Or else as its turn starts.
    stab_for_each_target: bool
    one_out_at_once: bool  # For each trainer.
    hardest_concentration: int
    transformations: tuple[str, ...]
    mega_ac: int
    mega_rounds: int | None
    mega_temp_hp: int  # For each level.


def _wounds(hp: int, maximum: int) -> list[Term]:
    # The book says "below", so exactly half or exactly a tenth earns nothing.
    terms = []
    if hp * 2 < maximum:
        terms.append(Term("under half", -OFF_FOR_A_WOUND))
    if hp * 10 < maximum:
        terms.append(Term("under a tenth", -OFF_FOR_A_WOUND))
    return terms


EDITION_2024 = Edition(
    year="2024",
    hp_terms=_wounds,
    hp_steps=lambda hp, maximum: ((maximum - 1) // 2, (maximum - 1) // 10),
    balls=BALLS_2024,
    ball_lowers_dc=True,
    holds_timer=True,
    defeat_xp=defeat_xp_2024,
    stab=proficiency,
    sleep_is_volatile=False,
    death_saves=True,
    confusion_on_each_move=False,
    stab_for_each_target=True,
    one_out_at_once=False,
    hardest_concentration=30,
    transformations=("mega", "tera", "z-move", "dynamax"),
    mega_ac=2,
    mega_rounds=None,
    mega_temp_hp=0,
)
EDITION_2018 = Edition(
    year="2018",
    hp_terms=lambda hp, maximum: [Term("from HP", hp // HP_A_POINT)],
    hp_steps=lambda hp, maximum: (hp // HP_A_POINT * HP_A_POINT - 1,),
    balls=BALLS_2018,
    ball_lowers_dc=False,
    holds_timer=False,
    defeat_xp=defeat_xp_2018,
    stab=lambda level: (level + 1) // 4,
    sleep_is_volatile=True,
    death_saves=False,
    confusion_on_each_move=True,
    stab_for_each_target=False,
    one_out_at_once=True,
    hardest_concentration=9_999,
    transformations=("mega",),
    mega_ac=3,
    mega_rounds=5,
    mega_temp_hp=2,
)
EDITIONS = {edition.year: edition for edition in (EDITION_2024, EDITION_2018)}


def ball_of(edition: Edition, play: Play, id: str) -> Ball:
    house = house_bonus(play, id)
    if house is None:
        return edition.balls[id]
    return CERTAIN if house == AUTO else flat(int(house))
