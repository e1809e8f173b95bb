"""A combatant's 5e figures."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.model.measures import Distance
from rules.model.state import Combatant, Record
from rules.poke5e.levels import SR_STEPS, minimum_xp
from rules.text.words import titled

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SKILL_ABILITY = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight-of-hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}
SKILL_ALIASES = {"animal-handling": "handling"}
MOST_AC = 99
MOST_XP = 9_999_999
MOST_MONEY = 999_999_999
ChosenBy = Literal["", "chance", "worth"]


class Growth(Record, frozen=True):
    """How a species from the data gains HP with its level."""

    hp: int
    min_level: int
    hit_die: int
    con: int = 10  # The score that the listed HP counts.


class Stats(Sheet, frozen=True):
    slot = "5e"
    bears_on_odds = True

    sr: float | None = None
    ac: int | None = None
    xp: int | None = None
    scores: dict[str, int] = {}
    moved: dict[str, int] = {}  # How far each score has been moved since it was set, as by points.
    nature: str | None = None
    evolved: bool = False
    tracks_typed: bool = False  # Whether the sheet `Typed` is whole. Release 1.0.0 kept none.
    money: int | None = None
    hit_die: int | None = None  # Only where it is not the usual one.
    hit_dice_spent: int = 0
    saves: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    modifiers: dict[str, int] = {}
    caught: tuple[str, ...] = ()
    moon_stone: bool = False
    growth: Growth | None = None
    speeds: dict[str, Distance] = field(default={}, name="speed")  # By mode, such as "walking".
    speeds_in_words: str = field(default="", name="speeds")  # Only as formats 1 and 2 stored them.
    abilities: str = ""
    ability: str | None = None  # Its id. None while it is unknown, and "" where it has none.
    item: str | None = None
    second_item: str | None = None  # Only beside a first.
    pp: dict[str, int | None] = {}  # The moves that it knows. None where the data has not said how many.
    moves_by: ChosenBy = ""  # How they were chosen, if nobody has typed them.
    max_pp: dict[str, int] = {}
    grace: dict[str, bool] = {}  # Statuses just shaken off, and whether a turn has begun since.
    longer_grace: dict[str, int] = {}  # The further turns of its own that any of those lasts.

    def __post_init__(self) -> None:
        if self.sr is not None and self.sr not in SR_STEPS:
            raise ValueError(f"{self.sr} is not an SR")
        for name in (*self.skills, *self.modifiers):
            if name not in SKILL_ABILITY:
                raise ValueError(f"{name} is not a skill")

    @property
    def items(self) -> tuple[str, ...]:
        """The ids of all that it holds."""
        return tuple(filter(None, (self.item, self.second_item)))

    def sketch(self) -> "Stats":
        """Of its PP, only whether there is any left."""
        pp = {id: 0 if left == 0 else None for id, left in self.pp.items()}
        return replace(self, pp=pp, grace=dict.fromkeys(self.grace, True), longer_grace={})


class Fight(Sheet, frozen=True):
    """An encounter's 5e figures."""

    slot = "5e-fight"

    acted: tuple[int, ...] = ()  # The keys of the party's Pokémon that have used a move.
    were_out: tuple[int, ...] = ()  # And of anyone's that have left the fight, or the party's that have fainted in it.
    banked_xp: int = 0  # From catches, and from the fainted who were removed.
    unrevealed: dict[str, int] = {}  # The XP, by name, of the fainted who were removed before the players met them.
    holds: dict[int, int] = {}  # The round in which each trainer began to hold a Timer Ball.


def sr_text(sr: float) -> str:
    return str(Fraction(sr))


def money_text(money: int) -> str:
    return f"₽{money:,}"


def scores_text(scores: Mapping[str, int]) -> str:
    return " ".join(f"{name.upper()} {scores[name]}" for name in ABILITIES if name in scores)


def speeds_text(speeds: Mapping[str, Distance], between: str = ", ") -> str:
    return between.join(f"{mode} {speed}" for mode, speed in speeds.items())


def skill_name(name: str) -> str:
    return titled(name).replace(" Of ", " of ")


def xp_of(who: Combatant) -> int:
    """One with no XP starts from its level's minimum."""
    xp = Stats.of(who).xp
    return minimum_xp(who.level or 1) if xp is None else xp


def score_modifier(score: int) -> int:
    return (score - 10) // 2


def modifier(need: Needs, who: Combatant, ability: str) -> int:
    return score_modifier(need(who, ability, Stats.of(who).scores.get(ability), 10))


def set_skill_modifier(name: str, play: Play, who: Combatant, value: int | None) -> None:
    modifiers = {**Stats.of(who).modifiers, name: value}
    Stats.edit(play, who, modifiers={skill: bonus for skill, bonus in modifiers.items() if bonus is not None})
