"""Pokémon from the installed data: their figures, and HP that grows with the level."""

from rules.common.health.hit_points import resize
from rules.dex import Species
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.growth.lineage import block_of
from rules.poke5e.sheet import SKILL_ABILITY, SKILL_ALIASES, Growth, Stats

_LEAST_HP = 8
DATA_FIELDS = ("lv", "hp", "sr", "ac", "size", "str", "dex", "con", "int", "wis", "cha")


def on_species(play: Play, who: Combatant, species: Species) -> None:
    """Copy the species' figures, so that new data never changes a save."""
    Stats.edit(play, who, moon_stone=species.moon_stone, growth=None, speeds="", abilities="")
    if block := block_of(play, species.name):
        growth = Growth(block.hp, block.min_level, block.hit_die)
        figures = {"sr": block.sr, "ac": block.ac, "scores": block.scores, "saves": block.saves}
        skills = (SKILL_ALIASES.get(name, name) for name in block.skills)
        figures["skills"] = tuple(name for name in skills if name in SKILL_ABILITY)
        Stats.edit(play, who, **figures, growth=growth, speeds=block.speeds, abilities=block.abilities)
        play.edit(who, level=who.level or block.min_level, size=block.size)


def scaled_hp(growth: Growth, level: int, constitution: int) -> int:
    if growth.hp == 1:  # Shedinja.
        return 1
    each_level = growth.hit_die // 2 + 1 + (constitution - 10) // 2
    return max(growth.hp + (level - growth.min_level) * each_level, _LEAST_HP)


def rescale(play: Play, who: Combatant) -> None:
    stats = Stats.of(who)
    if stats.growth and who.level and not who.max_hp_typed:
        maximum = scaled_hp(stats.growth, who.level, stats.scores.get("con", 10))
        if maximum != who.max_hp:
            resize(play, who, maximum)
