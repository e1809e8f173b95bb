"""XP for defeats and catches."""

from collections.abc import Sequence

from rules.engine.draft import Missing
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.log import public
from rules.model.state import Combatant, Table
from rules.poke5e.editions import Edition
from rules.poke5e.sheet import Fight, Stats


def _is_defeated(who: Combatant) -> bool:
    return who.fainted and who.side != "party" and not who.is_trainer


def _worth(edition: Edition, need: Needs, who: Combatant) -> int:
    level, sr = need(who, "lv", who.level, 0), need(who, "sr", Stats.of(who).sr, 0.0)
    return edition.defeat_xp(level, sr) if level and sr else 0


def _bank(play: Play, xp: int) -> None:
    Fight.edit_encounter(play, banked_xp=Fight.of(play.encounter).banked_xp + xp)


def took_part(play: Play, who: Combatant) -> None:
    """Note that a Pokémon has used a move, which earns it a share of this encounter's XP."""
    acted = Fight.of(play.encounter).acted
    if who.side == "party" and not who.is_trainer and who.key not in acted:
        Fight.edit_encounter(play, acted=(*acted, who.key))


def earn_for_catch(edition: Edition, play: Play, who: Combatant) -> None:
    xp = play.result["xp"] = _worth(edition, Needs(play), who) // 5
    _bank(play, xp)
    play.say(f"The party earns {xp:,} XP.")


def bank_removed(edition: Edition, play: Play, before: Table, changed: Sequence[int]) -> None:
    """Keep the XP of the fainted who have been taken off the table."""
    for key in changed if before.encounter.key == play.encounter.key else ():
        if (who := before.get(key)) and _is_defeated(who) and key not in play.table.combatants:
            need = Needs(play)
            _bank(play, _worth(edition, need, who))
            if need.gaps:
                play.say(f"{who.name} counts for no XP, having no {need.gaps[0][1]}.")


def total_xp(edition: Edition, play: Play) -> None:
    need = Needs(play)
    defeats = sum(_worth(edition, need, who) for who in play.table.combatants.values() if _is_defeated(who))
    if need.gaps and not play.overruling:
        raise Missing(need.gaps, " for the XP, or end ! to leave that out")
    play.overruled |= bool(need.gaps)
    banked = Fight.of(play.encounter).banked_xp
    xp = play.result["xp"] = defeats + banked
    working = f" ({defeats:,} for the fainted, {banked:,} for catches and those removed)" if banked else ""
    if xp:
        play.say(f"{xp:,} XP{working}.", public("The party earns {} XP.", f"{xp:,}"), "xp", {"XP": xp})
