"""Saying each figure that a line has changed."""

from collections.abc import Collection, Iterable

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.editions import Edition
from rules.poke5e.engine.effects.bond import bond_figure, bond_of, bond_word, max_sr_of
from rules.poke5e.growth.fields.hit_points import hit_dice_left, hit_die
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.growth.fields.points import points_due
from rules.poke5e.levels import pokeslots, proficiency
from rules.poke5e.sheet import ABILITIES, Stats, money_text, skill_name, speeds_text, sr_text, xp_of
from rules.poke5e.traits import ability_name, ability_of, held_text
from rules.text.words import capitalized, signed


def hit_dice_text(edition: Edition, who: Combatant) -> str:
    """Those that are left: "3d8"."""
    left, die = hit_dice_left(edition, who), hit_die(edition, who)
    if left is None:
        return ""
    return f"{left}d{die}" if die else str(left)


def _by_level(edition: Edition, play: Play, who: Combatant) -> dict[str, str]:
    if who.level is None:
        return {}
    figures = {"PB": signed(proficiency(who.level))}
    if who.is_trainer:
        return figures | {"Pokéslots": str(pokeslots(who.level)), "Max SR": str(max_sr_of(play, who))}
    return figures | {"STAB": signed(edition.stab(who.level))}


def _figures(edition: Edition, play: Play, who: Combatant) -> dict[str, str]:
    stats, ability = Stats.of(who), ability_of(who)
    return {
        "HP": f"{who.hp}/{who.max_hp}" if who.max_hp else "",
        "temporary HP": str(who.temp_hp),
        "AC": "" if stats.ac is None else str(stats.ac),
        **{name.upper(): str(stats.scores.get(name, "")) for name in ABILITIES},
        "hit dice": hit_dice_text(edition, who),
        **_by_level(edition, play, who),
        "types": "/".join(who.types).title(),
        "size": (who.size or "").title(),
        "SR": sr_text(stats.sr) if stats.sr else "",
        "speed": speeds_text(stats.speeds, " + "),
        "saves": "/".join(stats.saves).upper(),
        "skills": "/".join(map(skill_name, stats.skills)),
        "ability": ability_name(play, ability) if ability else "",
        "nature": stats.nature.title() if stats.nature else "none",
        "item": held_text(play, who),
        "moves": "/".join(move_name(play, id) for id in stats.pp),
        bond_word(play): "" if who.is_trainer else bond_figure(bond_of(who)),
        "XP": "" if stats.xp is None else f"{xp_of(who):,}",
        "money": "" if stats.money is None else money_text(stats.money),
        "points": str(points_due(who)),
    }


def _pp_changes(play: Play, before: Combatant) -> Iterable[str]:
    old = Stats.of(before).pp
    for id, left in Stats.of(play.now(before)).pp.items():
        if old.get(id) is not None and left is not None and old[id] != left:
            yield f"{move_name(play, id)} {old[id]} → {left} PP"


def changes(edition: Edition, play: Play, before: Combatant, but: Collection[str] = ()) -> list[str]:
    """Return "AC 13 → 14" for each figure that differs. One that was not known before has nothing to differ from."""
    old, new = _figures(edition, play, before), _figures(edition, play, play.now(before))
    if not old["XP"] and new["XP"] and before.level:
        old["XP"] = f"{xp_of(before):,}"
    known = [label for label, figure in old.items() if figure and label not in but]
    figures = [f"{label} {old[label]} → {new.get(label) or 'none'}" for label in known if old[label] != new.get(label)]
    return [*figures, *_pp_changes(play, before)]


def say_changes(edition: Edition, play: Play, before: Combatant, but: Collection[str] = ()) -> None:
    if text := ", ".join(changes(edition, play, before, but)):
        play.say(f"{capitalized(text)}.")
