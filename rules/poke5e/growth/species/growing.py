"""What evolving does to a Pokémon's figures."""

from msgspec.structs import replace

from rules.common.dues import unmark
from rules.common.health.hit_points import resize
from rules.common.roster.applying import as_listed
from rules.common.roster.typed import note_typed
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lineage import stages_in_line
from rules.poke5e.data.records import Block, Evolution
from rules.poke5e.editions import Edition
from rules.poke5e.growth.fields.hit_points import average, hit_die, move_max_hp, stays_at_one
from rules.poke5e.growth.fields.natures import with_nature_and_talents
from rules.poke5e.growth.fields.points import Grant, Points, give_points
from rules.poke5e.growth.fields.traits import matching_ability
from rules.poke5e.growth.species.stat_blocks import skills_of, take_body
from rules.poke5e.growth.tables import EVOLVING_HP_A_LEVEL, POINT_LEVELS, POINTS_BY_STAGES, growth_rules
from rules.poke5e.last_level import just_gained
from rules.poke5e.sheet import MOST_AC, Stats
from rules.poke5e.training import Counted
from rules.text.words import fold


def hp_for_new_die(edition: Edition, play: Play, before: Combatant) -> int:
    """What the level that it has just gained is worth more, by the new form's hit die. A rolled die stands."""
    gained, old, new = just_gained(play, before), hit_die(edition, before), hit_die(edition, play.now(before))
    return average(new) - average(old) if gained and gained.by_average and old and new else 0


def _work_out_level_points(edition: Edition, play: Play, who: Combatant, old: Block) -> None:
    """Before a first evolution, what a score has over its listed one came from levels, as far as they gave so many."""
    stats, listed = Stats.of(who), with_nature_and_talents(edition, who, old.scores)
    if stats.evolved:
        return
    levels = sum(level <= (who.level or 1) for level in POINT_LEVELS)
    most = levels * POINTS_BY_STAGES[stages_in_line(play, who.species) or 1]
    over = {name: min(score - listed[name], most) for name, score in stats.scores.items()}
    Points.edit(play, who, from_levels={name: points for name, points in over.items() if points > 0})


def _give_points(edition: Edition, play: Play, before: Combatant, points: int, old: Block, new: Block) -> None:
    rules = growth_rules(edition)
    grant = Grant(points, most_into_one=rules.most_into_one_score)
    if rules.most_over_listed is not None:
        _work_out_level_points(edition, play, before, old)
        listed = with_nature_and_talents(edition, before, new.scores)
        grant = replace(grant, tops={name: score + rules.most_over_listed for name, score in listed.items()})
    give_points(play, before, grant)


def grow(edition: Edition, play: Play, before: Combatant, evolution: Evolution, old: Block, new: Block) -> None:
    if before.level is None:
        raise play.missing([(before, "lv")])
    stats = Stats.of(before)
    ac = old.ac + Counted.of(before).total_ac if stats.ac is None else stats.ac
    Stats.edit(
        play,
        before,
        evolved=True,
        ac=min(max(ac + new.ac - old.ac, 0), MOST_AC),
        sr=new.sr if stats.sr in (None, Stats.of(as_listed(play, before)).sr) else stats.sr,
        saves=tuple(dict.fromkeys((*stats.saves, *new.saves))),
        skills=tuple(dict.fromkeys((*stats.skills, *skills_of(new)))),
        ability=matching_ability(play, before, new, growth_rules(edition).evolves_into_hidden_ability),
    )
    if house := play.table.defined("species").get(fold(play.now(before).species or "")):
        note_typed(play, before, *(name for name in stats.scores if name in house.fields))  # Scores are kept.
    take_body(play, before, new)
    move_max_hp(play, before, EVOLVING_HP_A_LEVEL * before.level + hp_for_new_die(edition, play, before))
    if stays_at_one(Stats.of(play.now(before)).growth) and not before.max_hp_typed:
        resize(play, play.now(before), 1)
    _give_points(edition, play, before, evolution.points, old, new)
    unmark(play, "evolve", before)
