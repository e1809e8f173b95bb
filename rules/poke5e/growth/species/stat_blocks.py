"""Copying a species' figures from the installed data, so that new data never changes a save."""

from rules.common.roster.naming import told_apart
from rules.common.roster.typed import is_typed
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.data.records import Block
from rules.poke5e.editions import Edition
from rules.poke5e.growth.fields.gains import follow_talents
from rules.poke5e.growth.fields.hit_points import follow_data, growth_of
from rules.poke5e.growth.fields.natures import adjustments, with_nature_and_talents
from rules.poke5e.growth.fields.training import settle_training
from rules.poke5e.growth.fields.traits import matching_ability
from rules.poke5e.growth.species.origins import work_out_typed
from rules.poke5e.sheet import SKILL_ABILITY, SKILL_ALIASES, Stats
from rules.poke5e.training import Counted
from rules.text.words import fold

DATA_FIELDS = ("lv", "hp", "sr", "ac", "size", "str", "dex", "con", "int", "wis", "cha")


def skills_of(block: Block) -> tuple[str, ...]:
    skills = (SKILL_ALIASES.get(name, name) for name in block.skills)
    return tuple(dict.fromkeys(name for name in skills if name in SKILL_ABILITY))


def take_body(play: Play, who: Combatant, block: Block) -> None:
    """What always goes with the species."""
    Stats.edit(play, who, growth=growth_of(block), speeds=block.speeds, abilities=block.abilities)
    play.edit(who, level=play.now(who).level or block.min_level, size=block.size)


def _listed_scores(edition: Edition, who: Combatant, block: Block) -> dict[str, int]:
    """The species' scores with its nature, talents and points, but for those that were typed."""
    stats, listed = Stats.of(who), with_nature_and_talents(edition, who, block.scores)
    scores = {name: score + stats.moved.get(name, 0) for name, score in listed.items()}
    return scores | {name: score for name, score in stats.scores.items() if is_typed(who, name)}


def take_figures(edition: Edition, play: Play, before: Combatant) -> None:
    """Give a newcomer its species' figures, or correct a species: what came from the data follows, and the rest stays.

    The scores and HP of one that has evolved came from no one stat block, so they stay too.
    """
    who = play.now(before)
    stats, block = Stats.of(who), block_of(play, who.species)
    if block is None:
        Stats.edit(play, who, growth=None, speeds={}, abilities="")
        return
    ac = block.ac + adjustments(edition, stats.nature).get("ac", 0) + Counted.of(who).total_ac
    figures: dict[str, object] = {"sr": block.sr, "ac": ac, "saves": block.saves, "skills": skills_of(block)}
    if stats.ability:
        figures["ability"] = matching_ability(play, before, block)
    Stats.edit(play, who, **{name: value for name, value in figures.items() if not is_typed(who, name)})
    take_body(play, who, block)
    if not stats.evolved:
        Stats.edit(play, who, scores=_listed_scores(edition, who, block))
        follow_data(play, before, stats.growth)


def keep_letter(play: Play, before: Combatant) -> None:
    """Pidgey B, corrected, is Spearow B."""
    who = play.now(before)
    if who.lettered_as and who.lettered_as == fold(before.species or "") and not (who.shown or who.nickname):
        told_apart(play, play.edit(who, lettered_as=fold(who.species or "")), play.table.combatants.values())


def fill_skills(play: Play, who: Combatant) -> None:
    """Give its species' skills to a Pokémon that was added when the data had none."""
    who = play.now(who)
    stats = Stats.of(who)
    if stats.growth and not (stats.skills or is_typed(who, "skills")) and (block := block_of(play, who.species)):
        Stats.edit(play, who, skills=skills_of(block))


def on_edit(play: Play, before: Combatant) -> None:
    settle_training(play, before)
    work_out_typed(play, play.now(before))
    fill_skills(play, before)
    follow_data(play, before, Stats.of(play.now(before)).growth)
    follow_talents(play, before)
