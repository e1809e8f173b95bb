"""Maximum HP as it follows the level and CON, and the hit dice behind it."""

import re
from functools import partial

from msgspec.structs import replace

from rules.common.health.hit_points import resize
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Kind
from rules.model.state import Combatant
from rules.poke5e.data.records import Block
from rules.poke5e.editions import Edition
from rules.poke5e.growth.tables import growth_rules
from rules.poke5e.sheet import Growth, Stats, score_modifier
from rules.poke5e.training import Counted
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import Unknown

_LEAST_HP = 8
_DICE = (4, 6, 8, 10, 12, 20)


def average(die: int) -> int:
    """Rounded up."""
    return die // 2 + 1


def stays_at_one(growth: Growth | None) -> bool:
    """Shedinja."""
    return growth is not None and growth.hp == 1


def scaled_hp(growth: Growth, level: int, con: int) -> int:
    """The listed HP, a level's gain for each level past the minimum, and any other CON for every level."""
    if stays_at_one(growth):
        return 1
    listed = score_modifier(growth.con)
    gained = (level - growth.min_level) * (average(growth.hit_die) + listed)
    return max(growth.hp + gained + level * (score_modifier(con) - listed), _LEAST_HP)


def _hp_by_data(who: Combatant, growth: Growth | None) -> int | None:
    if growth is None or who.level is None:
        return None
    return scaled_hp(growth, who.level, Stats.of(who).scores.get("con", growth.con))


def growth_of(block: Block) -> Growth:
    return Growth(block.hp, block.min_level, block.hit_die, block.scores.get("con", 10))


def listed_hp(block: Block, level: int) -> int:
    growth = growth_of(block)
    return scaled_hp(growth, level, growth.con)


def hp_at_level(who: Combatant, level: int) -> int:
    """What it would have left. A typed maximum stays."""
    growth = None if who.max_hp_typed else Stats.of(who).growth
    gained = (_hp_by_data(replace(who, level=level), growth) or 0) - (_hp_by_data(who, growth) or 0)
    return max((who.hp or 0) + gained, 1)


def move_max_hp(play: Play, who: Combatant, by: int) -> None:
    """Move maximum and current HP together. A row with no HP, or one that stays at 1, is left alone."""
    who = play.now(who)
    if by and who.max_hp is not None and not stays_at_one(Stats.of(who).growth):
        resize(play, who, min(max(who.max_hp + by, 1), limits.HP))


def follow_con(play: Play, before: Combatant) -> None:
    """Move HP that does not follow the data by the change in its CON modifier, for each level."""
    old, new = Stats.of(before), Stats.of(play.now(before))
    each_level = score_modifier(new.scores["con"]) - score_modifier(old.scores["con"])
    if each_level and before.max_hp and (before.max_hp_typed or not old.growth):
        if before.level is None:
            raise play.missing([(before, "lv")])
        move_max_hp(play, before, each_level * before.level)


def follow_data(play: Play, before: Combatant, old_growth: Growth | None) -> None:
    """Move HP that came from the data by as much as the data's figure has moved, so that rolled levels are kept."""
    who = play.now(before)
    old, new = _hp_by_data(before, old_growth), _hp_by_data(who, Stats.of(who).growth)
    if who.max_hp_typed or new is None:
        return
    if new == 1:
        maximum = 1
    else:
        maximum = new + Counted.of(who).hp if old is None or who.max_hp is None else max(who.max_hp + new - old, 1)
    if maximum != who.max_hp:
        resize(play, who, maximum)


def _usual_die(edition: Edition, who: Combatant) -> int | None:
    growth = Stats.of(who).growth
    if who.is_trainer:
        return growth_rules(edition).trainer_hit_die
    return growth.hit_die if growth else None


def hit_die(edition: Edition, who: Combatant) -> int | None:
    return Stats.of(who).hit_die or _usual_die(edition, who)


def need_hit_die(edition: Edition, who: Combatant) -> int:
    die = hit_die(edition, who)
    if die is None:
        line = f"set {who.number} hit-dice=d"
        raise Refusal(f"{who.name}'s hit die is not known: type it, such as {line}8.", line)
    return die


def most_hit_dice(edition: Edition, who: Combatant) -> int | None:
    if who.level is None:
        return None
    in_luxury = who.ball == "luxury" and growth_rules(edition).balls_help_rests
    return who.level + 1 if in_luxury else who.level


def hit_dice_left(edition: Edition, who: Combatant) -> int | None:
    most = most_hit_dice(edition, who)
    return None if most is None else max(most - Stats.of(who).hit_dice_spent, 0)


def _read_hit_dice(play: Play, text: str) -> tuple[int | None, int | None]:
    match = re.fullmatch(r"([0-9]{1,2})?(?:d([0-9]{1,2}))?", text.lower())
    if not match or (match[2] and int(match[2]) not in _DICE):
        raise Unknown(text, "hit dice", hint="type how many are left, the die, or both, such as 3, d8 or 3d8")
    return int(match[1]) if match[1] else None, int(match[2]) if match[2] else None


def _set_hit_dice(edition: Edition, play: Play, who: Combatant, value: tuple[int | None, int | None] | None) -> None:
    if value is None:
        Stats.edit(play, who, hit_die=None, hit_dice_spent=0)
        return
    left, die = value
    if die:
        Stats.edit(play, who, hit_die=None if die == _usual_die(edition, who) else die)
    if left is None:
        return
    most = most_hit_dice(edition, who)
    if most is None:
        raise play.missing([(who, "lv")])
    if left > most:
        raise Refusal(f"{who.name} has at most {most} hit dice at level {who.level}: type that or fewer.")
    Stats.edit(play, who, hit_dice_spent=most - left)


def _unusual_hit_dice(edition: Edition, who: Combatant) -> str | None:
    stats = Stats.of(who)
    left = str(hit_dice_left(edition, who)) if stats.hit_dice_spent and who.level else ""
    return (f"{left}d{stats.hit_die}" if stats.hit_die else left) or None


def hit_dice_field(edition: Edition) -> Field:
    return Field(
        "hit-dice",
        "how many are left, or the die: 3, d8 or 3d8",
        Kind("N|dN", _read_hit_dice),
        partial(_set_hit_dice, edition),
        late=True,
        value=partial(_unusual_hit_dice, edition),
    )
