"""Effects and conditions that several moves share."""

from collections.abc import Callable
from fractions import Fraction

from rules.common.health.statuses import drop_statuses
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.builtin.conditions import AILMENTS, STATUSES
from rules.poke5e.effects.builtin.weather import in_scene
from rules.poke5e.effects.changes.ending import all_borne, end
from rules.poke5e.effects.changes.giving import THROUGH_ITS_NEXT_TURN
from rules.poke5e.effects.effect import MODIFIERS, Active, Effect
from rules.poke5e.effects.figures import has_ailment, hp_share, is_, speeds
from rules.poke5e.effects.records.harm import LIMIT, Harm, Step
from rules.poke5e.effects.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.effects.rule import Charge, Consequences, Rule
from rules.poke5e.effects.sheets import Memory
from rules.poke5e.levels import proficiency
from rules.poke5e.moves.lookup import move_of
from rules.poke5e.moves.vocabulary.consequences import Gives, target_gets

NEXT_ATTACK_AT_DISADVANTAGE = Effect(attack_edge="disadvantage", spent_by="attack")
NEXT_ROLL_AT_DISADVANTAGE = Effect(attack_edge="disadvantage", targets_save_edge="advantage", spent_by="roll")
"""Its next attack has disadvantage; or, if its next move calls for a save, the targets have advantage."""
OPEN_TO_THE_NEXT_ATTACK = Effect(to_be_hit_edge="advantage", spent_by="attacked")
PROTECT_AND_DETECT = ("protect", "detect")


def hampered_for_a_turn() -> Gives:
    """The target attacks with disadvantage until its next turn has ended."""
    return target_gets(Effect(attack_edge="disadvantage"), THROUGH_ITS_NEXT_TURN)


def double_dice_if(holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    return lambda strike: strike.multiply_dice() if holds(strike) else None


def double_move_if(holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    return lambda strike: strike.double_move() if holds(strike) else None


def times_if(times: Fraction | int, holds: Callable[[Strike], object]) -> Callable[[Strike], None]:
    return lambda strike: strike.multiply(times) if holds(strike) else None


def streak(strike: Strike) -> int:
    """The rounds running, before this one, in which this move has landed."""
    memory = Memory.of(strike.user)
    running = (memory.last_move, memory.last_round) == (strike.move.id, strike.use.play.encounter.round - 1)
    return memory.streak if running else 0


def is_stuck(battle: Battle, who: Combatant) -> bool:
    """Whether it is held, or has no speed left."""
    feet = speeds(battle, who).values()
    return is_(battle, who, "grappled", "restrained") or (bool(feet) and not any(feet))


def _needs_to_move(use: Use) -> str | None:
    return (
        f"{use.user.name} cannot move, so it cannot begin {use.move.name}" if is_stuck(use.battle, use.user) else None
    )


def _safe_from_lingering_moves(me: Active, harm: Harm) -> None:
    if harm.reason and move_of(me.play, harm.reason):
        harm.immune()


def vanishing(where: str) -> Charge:
    """A first turn spent out of reach, such as in the "sky", "underground" or "underwater"."""
    away = Effect(out_of_reach=where, defending=_safe_from_lingering_moves, about="out of reach")
    return Charge(away, needed=_needs_to_move)


def move_of_effect(me: Active) -> str:
    """The id of the move, ability or item that gave an effect."""
    return me.id.partition(".")[0]


def borne_from(battle: Battle, who: Combatant, move: str) -> Active | None:
    """The effect that a move has left on a row, as that row is given."""
    return next((me for me in all_borne(battle, who, as_given=True) if move_of_effect(me) == move), None)


def stockpiled(battle: Battle, who: Combatant) -> int:
    stock = borne_from(battle, who, "stockpile")
    return stock.borne.stacks if stock else 0


def has_status(battle: Battle, who: Combatant) -> bool:
    return has_ailment(who) or is_(battle, who, *AILMENTS)


def in_sun(strike: Strike) -> bool:
    return in_scene(strike.battle, "sun")


def stat_changes(battle: Battle, who: Combatant) -> list[Active]:
    """Ruling: the passing effects and the GM's modifiers that change a figure, but no condition, ability or item."""
    given = (me for me in active_on(battle, who) if me.kind == "move" and me.id not in STATUSES)
    by_hand = (me for me in active_on(battle, who) if me.kind == "status" and me.effect is MODIFIERS)
    return [me for me in (*given, *by_hand) if me.changes() and "form" not in me.effect.tags]


def raising(battle: Battle, who: Combatant) -> list[Active]:
    """The stat changes that are no fixed figure, such as a doubled STAB."""
    return [me for me in active_on(battle, who) if "raising" in me.effect.tags and not me.changes()]


def reset_stats(battle: Battle, who: Combatant) -> None:
    who = battle.play.now(who)
    for me in (*stat_changes(battle, who), *raising(battle, who)):
        if me.kind == "status":
            drop_statuses(battle.play, who, [me.id])
        elif me.owner.key == who.key:
            end(me)


def ignores_defences(me: Active) -> bool:
    """For `pierces`: an ability that makes its bearer harder to hit or to hurt."""
    effect = me.effect
    to_hit = (effect.ac, effect.to_be_hit, effect.to_be_hit_edge, effect.attacked, effect.intercepts)
    to_hurt = (effect.immune_to, effect.absorbs, effect.resists, effect.resists_further, effect.halves)
    return me.kind == "ability" and any((*to_hit, *to_hurt, effect.defending))


def _reduces(step: Step) -> bool:
    count, sides = step.dice
    return step.stage != LIMIT and step.change(1000, count * sides) < 1000


def ignores_reductions(strike: Strike) -> None:
    """For `last_word`: no move's effect on the target lessens the damage. Whatever else those do still counts."""
    if harm := strike.harm:
        moves = {me.name for me in active_on(strike.battle, strike.target) if me.kind == "move"}
        harm.steps = [step for step in harm.steps if not (step.label in moves and _reduces(step))]
        harm.resistances = [cause for cause in harm.resistances if cause not in moves]
        harm.further_resistances = [cause for cause in harm.further_resistances if cause not in moves]


def denies(*reactions: str) -> Callable[[Strike], None]:
    def plan(strike: Strike) -> None:
        strike.denies = reactions

    return plan


def crushes_the_healthy(strike: Strike) -> None:
    """Add PB against a target with over half its HP."""
    if strike.target is not NOBODY and hp_share(strike.target) * 2 > 1:
        strike.add_damage(proficiency(strike.use.level))


def on_natural(face: int, consequences: Consequences) -> Rule:
    """An attack whose only rule is what follows from a high die."""
    return Rule(on_natural=((face, consequences),))


def unless_saved(words: str) -> Callable[[Strike], str]:
    """For `gist`: what follows a hit if its target then fails a save."""

    def gist(strike: Strike) -> str:
        dc = sum(term.value for term in strike.dc)
        return f"{words} unless it passes {strike.save.ability.upper()} DC {dc}" if strike.save else ""

    return gist


def this_round(outcome: Outcome) -> int:
    return outcome.use.play.encounter.round


def hint(sentence: str, *picks: str) -> Callable[[Strike], None]:
    """For `plan` or `last_word`: tell the GM of a `pick=`, unless the line has made one of these."""

    def remark(strike: Strike) -> None:
        if strike.use.asked.pick not in picks and sentence not in strike.use.remarks:
            strike.use.remarks.append(sentence)

    return remark
