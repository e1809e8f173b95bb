"""A combatant's 5e figures, and the fields that set them."""

import re
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.common.roster.species import SPECIES
from rules.dice.checks import Breakdown, Check, Term
from rules.engine.needs import Needs
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.grammar.commands import Field, sheet_field
from rules.grammar.kinds import MODIFIER, Change, Choice, Kind, change, one_of, several, whole
from rules.model.state import Combatant, Record
from rules.poke5e.levels import SR_STEPS, minimum_xp, proficiency
from rules.text.refusal import Refusal
from rules.text.words import brief, fold

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SKILL_ABILITY = {
    "athletics": "str",
    **dict.fromkeys(("acrobatics", "sleight-of-hand", "stealth"), "dex"),
    **dict.fromkeys(("arcana", "history", "investigation", "nature", "religion"), "int"),
    **dict.fromkeys(("handling", "insight", "medicine", "perception", "survival"), "wis"),
    **dict.fromkeys(("deception", "intimidation", "performance", "persuasion"), "cha"),
}
SKILL_ALIASES = {"animal-handling": "handling"}
_MOST_XP = 9_999_999


class Growth(Record, frozen=True):
    """How a species from the data gains HP with its level."""

    hp: int
    min_level: int
    hit_die: int


class Stats(Sheet, frozen=True):
    slot = "5e"
    sr: float | None = None
    ac: int | None = None
    xp: int | None = None
    scores: dict[str, int] = {}
    saves: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    modifiers: dict[str, int] = {}
    caught: tuple[str, ...] = ()
    moon_stone: bool = False
    growth: Growth | None = None
    speeds: str = ""
    abilities: str = ""
    ability: str | None = None  # Its id. None while it is unknown, and "" where it has none.
    item: str | None = None
    pp: dict[str, int | None] = {}  # The moves that it knows. None where the data has not said how many.
    max_pp: dict[str, int] = {}
    grace: dict[str, bool] = {}  # Statuses just shaken off, and whether a turn has begun since.

    def __post_init__(self) -> None:
        if self.sr is not None and self.sr not in SR_STEPS:
            raise ValueError(f"{self.sr} is not an SR")


class Fight(Sheet, frozen=True):
    """An encounter's 5e figures."""

    slot = "5e-fight"
    acted: tuple[int, ...] = ()  # The keys of the party's Pokémon that have used a move.
    banked_xp: int = 0  # From catches, and from the fainted who were removed.
    holds: dict[int, int] = {}  # The round in which each trainer began to hold a Timer Ball.


def sr_text(sr: float) -> str:
    return str(Fraction(sr))


def modifier(need: Needs, who: Combatant, ability: str) -> int:
    return (need(who, ability, Stats.of(who).scores.get(ability), 10) - 10) // 2


def skill(need: Needs, who: Combatant, name: str) -> int:
    """The whole modifier if the GM gave it, else the ability's, with PB for a proficiency."""
    stats, ability = Stats.of(who), SKILL_ABILITY[name]
    if name in stats.modifiers or ability not in stats.scores:
        return need(who, name, stats.modifiers.get(name), 0)
    return modifier(need, who, ability) + (proficiency(need.level(who)) if name in stats.skills else 0)


def save_bonus(need: Needs, who: Combatant, ability: str) -> int:
    return modifier(need, who, ability) + (proficiency(need.level(who)) if ability in Stats.of(who).saves else 0)


def roll_initiative(play: Play, who: Combatant, real: Sequence[int] | None) -> tuple[float, str]:
    dexterity = (Stats.of(who).scores.get("dex", 10) - 10) // 2
    roll = Breakdown("", (Term("on the die", play.make(Check(1, 20, 1), real)[0]), Term("DEX", dexterity)))
    return float(roll.total), roll.working


_DATE = re.compile(r"\d+[-/. ]+[^\W\d]{3,}\.?([-/. ]+\d+)?|[^\W\d]{3,}[-/. ]+\d+|\d+[-/.]\d+[-/.]\d+([ T].*)?|4\d{4}")


def _read_sr(play: Play, text: str) -> float:
    number = text.replace(",", ".").replace("⅛", "1/8").replace("¼", "1/4").replace("½", "1/2").lstrip("'")
    if _DATE.fullmatch(text):
        raise Refusal(f"{brief(text)} is a date, which a spreadsheet makes of an SR like 1/4: type 0.25 there instead.")
    if re.fullmatch(r"(0 )?1/[248]|[0-9]{0,2}\.?[0-9]{1,6}", number):
        sr = float(Fraction(number.removeprefix("0 ")))
        if sr in SR_STEPS:
            return sr
    raise Refusal(f"{brief(text)} is not an SR: type 1/8, 1/4, 1/2 or a whole number up to 15.")


def _entry_field(table: str, name: str, help: str, kind: Kind) -> Field:
    def apply(play: Play, who: Combatant, value: int | None) -> None:
        entries = {**getattr(Stats.of(who), table), name: value}
        Stats.edit(play, who, **{table: {key: entry for key, entry in entries.items() if entry is not None}})

    return Field(name, help, kind, apply)


def _set_xp(play: Play, who: Combatant, value: Change | None) -> None:
    had = Stats.of(who).xp
    xp = None if value is None else value.of(minimum_xp(who.level or 1) if had is None else had)
    if xp is not None and not 0 <= xp <= _MOST_XP:
        raise Refusal(f"XP runs from 0 to {_MOST_XP:,}, and {who.name} would have {xp:,}: type another amount.")
    Stats.edit(play, who, xp=xp)


_SKILL = one_of("SKILL", "a skill", SKILL_ABILITY, SKILL_ALIASES)
_SPECIES_ID = replace(SPECIES, parse=lambda play, text: fold(SPECIES.parse(play, text).name))
_SR = Kind("SR", _read_sr, lambda play: (Choice(sr_text(sr)) for sr in SR_STEPS))
FIELDS = (
    sheet_field(Stats, "sr", "Species Rating, 1/8 to 15", _SR),
    sheet_field(Stats, "ac", "Armor Class", whole(0, 99)),
    *(_entry_field("scores", name, "ability score", whole(1, 40)) for name in ABILITIES),
    Field("xp", "experience; +200 adds", change(_MOST_XP), _set_xp, late=True, kept=True),
    replace(_entry_field("modifiers", "handling", "Animal Handling modifier", MODIFIER), aliases=("animal-handling",)),
    *(_entry_field("modifiers", name, "skill modifier", MODIFIER) for name in SKILL_ABILITY if name != "handling"),
    sheet_field(Stats, "skills", "proficiencies", several(_SKILL)),
    sheet_field(Stats, "caught", "species caught before", several(_SPECIES_ID)),
)
