"""`hit` as 5e has it: abilities and reactions can answer it."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.attacks import note_hit
from rules.common.health.hit_points import hit, rolled_damage
from rules.common.roster.who import Rows
from rules.dice.notation import Dice
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.damage import deal
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.figures import defend
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.text.words import listed


def _say_what_was_passed_by(battle: Battle, who: Combatant) -> None:
    effects = [me for me in active_on(battle, who) if not me.state.passing]
    if any(me.effect.handles(on.defending) for me in effects):
        harm = Harm(Origin.HIT, who, "")
        defend(harm, effects)
        if causes := dict.fromkeys(harm.modifiers.names("step")):
            battle.play.say(f"With no type the damage is exact, so {listed(causes)} did not act on it.", topic="aside")


def deal_by_hand(play: Play, who: Combatant, amount: int, type: str, by: str = "") -> int:
    return deal(battle_of(play), Harm(Origin.HIT if type else Origin.EXACT, who, type), amount, by)


def _hit(play: Play, who: Rows, amount: Dice, type: str = "", direct: bool = False, roll: Sequence[int] = ()) -> None:
    battle, total = battle_of(play), rolled_damage(play, who, amount, type, roll)
    for target in who:
        before = play.now(target)
        if deal_by_hand(play, before, total, type) and not (type or play.terse):
            _say_what_was_passed_by(battle, before)
    if wild := [target for target in who if target.side == "wild"]:
        note_hit(play, wild[-1])
    battle.hand_over(who[0])


HIT_VERB = replace(hit, run=_hit)
