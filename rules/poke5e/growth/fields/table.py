"""Every field of the 5e sheet, in order, with those that need no file of their own."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from rules.common.roster.species import SPECIES
from rules.common.roster.typed import forget_typed, is_typed, note_typed
from rules.game.play import Play
from rules.grammar.commands import Field, sheet_field
from rules.grammar.kinds import MODIFIER, Change, Choice, Kind, change, one_of, several, whole
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.growth.fields import bond, choices, moves, scores, training, traits, uses
from rules.poke5e.growth.fields.hit_points import hit_dice_field
from rules.poke5e.growth.fields.lists import ListChange, list_change
from rules.poke5e.growth.fields.natures import nature_field
from rules.poke5e.growth.fields.points import points_field
from rules.poke5e.levels import SR_STEPS
from rules.poke5e.sheet import (
    ABILITIES,
    MOST_AC,
    MOST_MONEY,
    MOST_XP,
    SKILL_ABILITY,
    SKILL_ALIASES,
    Stats,
    money_text,
    set_skill_modifier,
    skill_name,
    sr_text,
    xp_of,
)
from rules.text.refusal import Refusal
from rules.text.words import brief, fold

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


def _species_figure(name: str, help: str, kind: Kind) -> Field:
    """A figure that the data gives until the GM types it."""

    def apply(play: Play, who: Combatant, value: float | None) -> None:
        Stats.edit(play, who, **{name: value})
        if value is None:
            forget_typed(play, who, name)
        else:
            note_typed(play, who, name)

    return Field(name, help, kind, apply, value=lambda who: getattr(Stats.of(who), name))


def _proficiencies(name: str, help: str, kind: Kind) -> Field:
    def apply(play: Play, who: Combatant, value: ListChange | None) -> None:
        had: Sequence[str] = getattr(Stats.of(who), name)
        Stats.edit(play, who, **{name: value.of(had) if value else ()})
        note_typed(play, who, name)

    def value(who: Combatant) -> object:
        return getattr(Stats.of(who), name) or ("" if is_typed(who, name) else None)

    return Field(name, help, list_change(kind), apply, value=value)


def _set_xp(play: Play, who: Combatant, value: Change | None) -> None:
    xp = None if value is None else value.of(xp_of(who))
    if xp is not None and not 0 <= xp <= MOST_XP:
        raise Refusal(f"XP runs from 0 to {MOST_XP:,}, and {who.name} would have {xp:,}: type another amount.")
    Stats.edit(play, who, xp=xp)


def read_money(play: Play, text: str) -> Change:
    """`₽1,200` is 1200."""
    plain = re.sub(r"[₽$¥ ]|,(?=[0-9]{3}(?![0-9]))", "", text)
    amount: Change = change(MOST_MONEY).parse(play, plain or text)
    return amount


def _set_money(play: Play, who: Combatant, value: Change | None) -> None:
    if not who.is_trainer:
        raise Refusal(f"{who.name} is not a trainer and has no money: leave out money=.")
    had = Stats.of(who).money or 0
    money = None if value is None else value.of(had)
    if money is not None and not 0 <= money <= MOST_MONEY:
        raise Refusal(f"{who.name} has {money_text(had)}, and may have 0 to {MOST_MONEY:,}: type a smaller amount.")
    Stats.edit(play, who, money=money)


def _skill_field(name: str) -> Field:
    aliases = tuple(alias for alias, skill in SKILL_ALIASES.items() if skill == name)
    help = "Animal Handling modifier, added to a throw" if name == "handling" else f"{skill_name(name)} modifier"
    apply = partial(set_skill_modifier, name)
    return Field(name, help, MODIFIER, apply, aliases, value=lambda who: Stats.of(who).modifiers.get(name))


_SKILL = one_of("SKILL", "a skill", SKILL_ABILITY, SKILL_ALIASES)
_SAVE = one_of("ABILITY", "an ability score", ABILITIES, {title.lower(): name for name, title in scores.TITLES.items()})
_SPECIES_ID = replace(SPECIES, parse=lambda play, text: fold(SPECIES.parse(play, text).name))
SR = Kind("SR", _read_sr, lambda play: (Choice(sr_text(sr)) for sr in SR_STEPS))


_XP = Field(
    "xp", "experience; +200 adds", change(MOST_XP), _set_xp, late=True, kept=True, value=lambda who: Stats.of(who).xp
)
_MONEY = Field(
    "money",
    "a trainer's; +500 adds",
    Kind("N", read_money),
    _set_money,
    individual=True,
    value=lambda who: Stats.of(who).money,
)


def fields(edition: Edition) -> tuple[Field, ...]:
    return (
        _species_figure("sr", "Species Rating: how strong its kind is, 1/8 to 15", SR),
        replace(_species_figure("ac", "Armor Class: what an attack must reach", whole(0, MOST_AC)), late=True),
        *scores.FIELDS,
        *moves.FIELDS,
        *traits.FIELDS,
        *training.FIELDS,
        *bond.FIELDS,
        choices.FIELD,
        uses.FIELD,
        nature_field(edition),
        _XP,
        points_field(edition),
        hit_dice_field(edition),
        _MONEY,
        _proficiencies("saves", "saving throws that add the proficiency bonus; +dex adds one", _SAVE),
        _proficiencies("skills", "skills that add the proficiency bonus; +stealth adds one", _SKILL),
        *(_skill_field(name) for name in SKILL_ABILITY if name != "nature"),
        sheet_field(Stats, "caught", "species that a trainer has caught before", several(_SPECIES_ID)),
    )
