"""What declarations ask about a row, a strike or the field. None of it changes anything."""

from rules.model.state import Combatant
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.carried import ability_now, lasting_on
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.features import known_ability
from rules.poke5e.engine.effects.figures import is_, listed_speeds, speeds
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.effects.weather import in_scene
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.statuses.ailments import AILMENTS, has_ailment


def is_stuck(battle: Battle, who: Combatant) -> bool:
    """Whether it is held, or has no speed left."""
    feet = speeds(battle, who).values()
    return is_(battle, who, "grappled", "restrained") or (bool(feet) and not any(feet))


def left_by(battle: Battle, who: Combatant, move: str) -> Active | None:
    """The effect that a move has left on a row, as that row is given."""
    return next((me for me in lasting_on(battle, who, as_given=True) if me.origin == move), None)


def left_on(use: Use, who: Combatant) -> Active | None:
    """The effect that this user's earlier use of the move has left on a row, as that row is given."""
    effects = lasting_on(use.battle, who, as_given=True)
    return next((me for me in effects if me.origin == use.move.id and me.state.by == use.user.key), None)


def latest_move(who: Combatant) -> str:
    """A reaction counts too."""
    return next(reversed(Memory.of(who).moves_used), "")


def stockpiled(battle: Battle, who: Combatant) -> int:
    stock = left_by(battle, who, "stockpile")
    return stock.state.stacks if stock else 0


def has_status(battle: Battle, who: Combatant) -> bool:
    return has_ailment(who) or is_(battle, who, *AILMENTS)


def is_airborne(battle: Battle, who: Combatant) -> bool:
    return battle.play.game.mechanics.airborne(battle.play, who)


def in_sun(strike: Strike) -> bool:
    return in_scene(strike.battle, "sun")


def turn_has_come(me: Active) -> bool:
    """Whether the next turn of an effect that lasts through one has begun. Outside a fight it always has."""
    return not me.state.fresh or not me.play.encounter.round


def is_super_effective(strike: Strike) -> bool:
    return strike.harm is not None and strike.harm.is_doubled


def is_slowed_to_a_stop(me: Active) -> bool:
    """Being held does not count: only what takes feet off its speed does."""
    fastest = max(listed_speeds(me.who).values(), default=None)
    change = sum(one.figure(one.effect.speed) for one in active_on(me.battle, me.now))
    return fastest is not None and fastest + change <= 0


def left_by_this_move(use: Use) -> Active | None:
    """The effect that an earlier use of the move has left on its user."""
    return left_by(use.battle, use.user, use.move.id)


def is_incapacitated(me: Active) -> bool:
    return is_(me.battle, me.now, "incapacitated")


def has_innate_ability(battle: Battle, who: Combatant) -> bool:
    id = ability_now(who)
    feature = known_ability(battle.play, id).feature if id else None
    return feature is not None and "innate" in feature.effect.tags
