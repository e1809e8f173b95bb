"""A row's sheet in a few lines, for the page of the whole party."""

from collections.abc import Iterator

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.engine.effects.census import abilities_in_doubt, further_abilities
from rules.poke5e.growth.changes import hit_dice_text
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.growth.tables import TOP_LEVEL
from rules.poke5e.levels import level_for, minimum_xp
from rules.poke5e.sheet import Stats, money_text, scores_text, xp_of
from rules.poke5e.traits import ability_name, ability_of, held_text


def xp_text(who: Combatant) -> str:
    """Return "900 of 2,000", the next level's minimum."""
    xp = xp_of(who)
    if who.level is None or who.level == TOP_LEVEL or who.is_trainer:
        return f"{xp:,}"
    if level_for(xp) > who.level:
        return f"{xp:,}, enough for level {level_for(xp)}"
    return f"{xp:,} of {minimum_xp(who.level + 1):,}"


def _traits(edition: Edition, play: Play, who: Combatant) -> Iterator[str]:
    stats = Stats.of(who)
    if stats.ac is not None:
        yield f"AC {stats.ac}"
    if abilities_in_doubt(play, who):
        yield f"{stats.abilities}?"
    yield from (ability_name(play, id) for id in dict.fromkeys((ability_of(who), *further_abilities(play, who))) if id)
    if stats.nature:
        yield stats.nature.title()
    if stats.item:
        yield f"holds {held_text(play, who)}"
    if stats.money is not None:
        yield money_text(stats.money)
    if who.level and who.max_hp:
        yield f"hit dice {hit_dice_text(edition, who)}"
    if who.level and not who.is_trainer:
        yield f"XP {xp_text(who)}"


def _move(play: Play, stats: Stats, id: str) -> str:
    figures = [str(pp) for pp in (stats.pp[id], stats.max_pp.get(id)) if pp is not None]
    return f"{move_name(play, id)} {'/'.join(figures)}".rstrip()


def summary(edition: Edition, play: Play, who: Combatant) -> list[str]:
    stats = Stats.of(who)
    moves = (_move(play, stats, id) for id in stats.pp)
    lines = " · ".join(_traits(edition, play, who)), scores_text(stats.scores), " · ".join(moves)
    return [line for line in lines if line]
