"""What 5e shows of a combatant: the stat block and a trainer's limits."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.common.catching.balls import ball_name, known_balls
from rules.common.dues import marked
from rules.engine.needs import Needs
from rules.game.display import Note
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.editions import Edition, ball_of
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.bond import max_sr_of
from rules.poke5e.engine.effects.carried import ability_now
from rules.poke5e.engine.effects.census import further_abilities
from rules.poke5e.engine.effects.figures import ability_check
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.growth import bonding
from rules.poke5e.growth.changes import hit_dice_text
from rules.poke5e.growth.fields.hit_points import hit_dice_left, hit_die
from rules.poke5e.growth.fields.moves import learning_line, move_name, newly_open
from rules.poke5e.growth.fields.natures import effect_text
from rules.poke5e.growth.fields.points import points_due
from rules.poke5e.growth.summary import xp_text
from rules.poke5e.levels import pokeslots
from rules.poke5e.sheet import SKILL_ABILITY, Fight, Stats, money_text, skill_name, sr_text
from rules.text.words import signed

_THROWING_SKILLS = ("handling", "nature", "persuasion", "athletics")


def tags(play: Play, who: Combatant) -> Iterator[str]:
    if sr := Stats.of(who).sr:
        yield f"SR {sr_text(sr)}"


def _trainer_notes(play: Play, who: Combatant) -> Iterator[Note]:
    if who.level:
        slots = f"{len(play.table.team(who))} of {pokeslots(who.level)} Pokéslots"
        yield Note(f"{slots} · Max SR {max_sr_of(play, who)}", section="Team")
    if since := Fight.of(play.encounter).holds.get(who.key):
        yield Note(f"Holding a Timer Ball since round {since}")
    if (money := Stats.of(who).money) is not None:
        yield Note(money_text(money), section="Money")


def _skill_notes(play: Play, who: Combatant) -> Iterator[Note]:
    """Those in which it is proficient, those that were typed, and those that a trainer's throws use."""
    battle, stats, parts = battle_of(play), Stats.of(who), []
    teaching = [me for me in active_on(battle, who) if me.effect.handles(on.proficient)]
    taught = [name for name in SKILL_ABILITY if on.proficient.first(teaching, name)] if teaching else []
    throwing = _THROWING_SKILLS if who.is_trainer else ()
    for name in dict.fromkeys((*throwing, *stats.skills, *taught, *stats.modifiers)):
        need = Needs(play)
        bonus = ability_check(battle, need, who, name).bonus
        if not need.gaps:
            parts.append(f"{skill_name(name)} {signed(bonus)}")
        elif name in (*stats.skills, *taught):
            parts.append(skill_name(name))
    if parts:
        yield Note(" · ".join(parts), section="Skills")


def _growth_notes(edition: Edition, play: Play, who: Combatant) -> Iterator[Note]:
    stats = Stats.of(who)
    if who.side == "party" and who.level and who.max_hp:
        yield Note(f"{hit_dice_text(edition, who)} left", section="Hit dice")
    if stats.xp is not None:
        yield Note(xp_text(who), section="XP")
    may_evolve = any(
        one.key == who.key for _, one in marked(play, "evolve")
    )  # Its new form's moves would open instead.
    if who.side == "party" and not (play.encounter.round or may_evolve) and (new := newly_open(play, who)):
        lines, labels = (learning_line(play, who, id) for id in new), (move_name(play, id) for id in new)
        yield Note("", tuple(lines), labels=tuple(labels), section="To learn")


def notes(edition: Edition, play: Play, who: Combatant) -> Iterator[Note]:
    stats = Stats.of(who)
    if who.is_trainer:
        yield from _trainer_notes(play, who)
    yield from bonding.notes(play, who)
    yield from _skill_notes(play, who)
    if stats.nature:
        yield Note(f"{stats.nature.title()}: {effect_text(edition, stats.nature)}", section="Nature")
    yield from _growth_notes(edition, play, who)
    if who.ball and who.ball in known_balls(play) and (keepsake := ball_of(edition, play, who.ball).keepsake):
        yield Note(f"{ball_name(who.ball)}: {keepsake}", section="Ball")


def facts(edition: Edition, play: Play, who: Combatant) -> Mapping[str, Any]:
    stats = Stats.of(who)
    return {
        "xp": stats.xp,
        "pp": stats.pp or None,
        "sr": stats.sr,
        "scores": stats.scores or None,
        "ability": ability_now(who) or None,
        "further_abilities": tuple(further_abilities(play, who)) or None,
        "item": stats.item,
        "second_item": stats.second_item,
        "nature": stats.nature,
        "saves": stats.saves,
        "skills": stats.skills,
        "money": stats.money,
        "hit_dice": hit_dice_left(edition, who),
        "hit_die": hit_die(edition, who),
        "points": points_due(who),
    }
