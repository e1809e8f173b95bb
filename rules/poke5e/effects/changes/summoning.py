"""Bringing a weather or a terrain."""

from msgspec.structs import replace

from rules.common.scene import set_scene
from rules.common.turns.order import turn_of
from rules.model.log import public
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on, affected, is_present
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.builtin.weather import GROUPS
from rules.poke5e.effects.effect import Active
from rules.poke5e.effects.sheets import Battlefield, Borne, Fighter, Summoned
from rules.text.words import counted


def _fixed_by(battle: Battle, group: str) -> Active | None:
    rows = (who for who, own in affected(battle.play) if any(group in one.effect.fixes for one in own))
    effects = (me for who in rows if is_present(who) for me in active_on(battle, who))
    return next((me for me in effects if group in me.effect.fixes), None)


def summon(battle: Battle, by: Combatant, tag: str, borne: Borne, effect: str = "", insists: bool = False) -> None:
    """Bring a weather or a terrain. It counts down at its summoner's place in the order."""
    play, group, name = battle.play, GROUPS[tag], tag.replace("-", " ")
    if not insists and (fixed := _fixed_by(battle, group)):
        play.say(f"{fixed.name} keeps the {group} as it is.")
        return
    rounds = borne.rounds and borne.rounds + sum(me.effect.weather_rounds.get(tag, 0) for me in active_on(battle, by))
    turn = turn_of(play.table, by.key)
    borne = replace(borne, by=by.key, rounds=rounds, fresh=not play.encounter.round)
    summoned = Summoned(tag, borne, effect, turn.position if turn else None)
    Battlefield.edit_encounter(play, summoned={**Battlefield.of(play.encounter).summoned, group: summoned})
    set_scene(play, [tag])
    if borne.concentration:
        Fighter.edit(play, by, concentrating=borne.word)
    lasts = f" for {counted(rounds, 'round')}" if rounds else ""
    play.say(f"The {group} is {name}{lasts}.", public("The {} is {}.", group, name))
