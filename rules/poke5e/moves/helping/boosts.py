"""Moves that strengthen their user."""

from msgspec.structs import replace

from rules.game.rolls import a_further_die
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import end, end_effects_of
from rules.poke5e.engine.changes.giving import THE_FIGHT, THROUGH_ITS_NEXT_TURN, UNTIL_ITS_TURN
from rules.poke5e.engine.changes.hit_points import give_temp_hp, heals
from rules.poke5e.engine.effects.effect import Active, Effect, by_level, tier
from rules.poke5e.engine.effects.figures import is_, modifier
from rules.poke5e.engine.effects.memos import OfMove, Picked
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import ABILITIES, Stats
from rules.poke5e.vocabulary.consequences import counting_this_turn, takes
from rules.poke5e.vocabulary.effects import move_kept
from rules.poke5e.vocabulary.granting import for_user
from rules.poke5e.vocabulary.questions import left_by, turn_has_come
from rules.poke5e.vocabulary.side_rolls import its_sum, roll_aside

_ONE_A_TIER = by_level(1, 2, 3, 4)
_TWO_FROM_LEVEL_10 = by_level(1, 1, 2, 2)
_MENTAL = {"int", "wis", "cha"}
_DOUBLE_STAB = Effect(
    on.attacking(lambda me, strike: strike.double_stab()), about="double STAB", tags=("raising", "doubling")
)

declare("focus-energy", for_user(Effect(critical_range=2)))
declare("agility", for_user(Effect(speed=20)))
declare("autotomize", for_user(Effect(speed=10, most_stacks=3)))
declare("hone-claws", for_user(Effect(attack=1, damage=1, most_stacks=3)))
declare("rock-polish", for_user(Effect(ac=2, speed=20)))
declare("coil", for_user(Effect(attack=1, damage=1, ac=1)))
declare("shift-gear", for_user(Effect(attack=1, damage=1, speed=10)))
declare("meditate", for_user(Effect(attack=_ONE_A_TIER, saves=_ONE_A_TIER)))
declare("quiver-dance", for_user(Effect(ac=_TWO_FROM_LEVEL_10, attack=1, damage=1)))
declare("victory-dance", for_user(Effect(ac=_TWO_FROM_LEVEL_10, attack=_TWO_FROM_LEVEL_10, saves=_TWO_FROM_LEVEL_10)))
declare("sharpen", for_user(Effect(attack_die=by_level(4, 4, 6, 6))))
declare("shell-smash", for_user(Effect(ac=-1, damage_once=lambda me: me.pb)))
declare("cosmic-power", for_user(Effect(save_edge="advantage")))
declare("geomancy", for_user(Effect(speed=10, attack_edge="advantage", save_edge="advantage")))
declare(
    "no-retreat",
    for_user(Effect(attack_edge="advantage", save_edge="advantage", tags=("stops-switching",), traits=("trapped",))),
)
declare("calm-mind tail-glow", for_user(_DOUBLE_STAB))
_VEILED = Effect(on.turn_end(lambda me: heals(me, me.who, me.pb)), about="regains its PB each turn")
declare("aqua-ring", Rule(aims="self", on_hit=user_gets(_VEILED, counting_this_turn)))
declare("bulk-up", for_user(Effect(ac=_ONE_A_TIER, damage=_ONE_A_TIER)))


def _bulk_choices(use: Use) -> tuple[str, ...]:
    bulk = left_by(use.battle, use.user, "bulk-up")
    return (bulk.recall(Picked).pick,) if bulk else ("attack", "ac")


_BULK = Effect(
    attack=lambda me: 1 if me.recall(Picked).pick == "attack" else 0,
    ac=lambda me: 1 if me.recall(Picked).pick == "ac" else 0,
    remembers=Picked,
    most_stacks=5,
)
_BULKS_UP = for_user(_BULK, stacks=lambda outcome: tier(outcome.use.level) + 1)


def _bulk_gist(strike: Strike) -> str:
    figure = {"attack": "to hit", "ac": "AC"}.get(strike.use.asked.pick, "to hit or AC")
    return f"+{tier(strike.use.level) + 1} {figure}, up to +5"


declare("bulk-up", replace(_BULKS_UP, picks=_bulk_choices, gist=_bulk_gist), "2018")


def _dragon_dance(me: Active, strike: Strike) -> None:
    if strike.melee:
        strike.add_damage(me.figure(me.pb))


_DANCING = Effect(
    on.attacking(_dragon_dance),
    speed=10,
    about="+PB melee damage; add adv to a melee attack after a 10 ft run-up",
    tags=("raising",),
)
declare("dragon-dance", for_user(_DANCING))
declare("dragon-dance", for_user(Effect(attack=lambda me: me.pb)), "2018")


def _calm_down_if_idle(me: Active) -> None:
    memory = Memory.of(me.now)
    if not (memory.attacked or memory.hurt_by):
        end(me)


def _strong(me: Active, test: Test) -> None:
    if test.purpose == "check" and test.ability == "str":
        test.advantage()


_RAGING = Effect(
    on.testing(_strong) | on.turn_end(_calm_down_if_idle),
    damage_once=by_level(1, 2, 4, 6),
    resists=("normal",),
    about="advantage on STR checks, while it keeps fighting",
)
_WORKED_UP = Effect(
    on.turn_end(_calm_down_if_idle),
    attack=2,
    ends_when=lambda me: is_(me.battle, me.who, "incapacitated"),
    about="while it keeps fighting",
)
declare("rage", for_user(_RAGING))
declare("work-up", for_user(_WORKED_UP))


def _discharge(me: Active, strike: Strike) -> None:
    if turn_has_come(me):
        strike.double_stab()


_CHARGED = Effect(
    on.attacking(_discharge),
    ac=lambda me: 2 if me.state.fresh else 0,
    about="double STAB on its next turn",
    tags=("raising", "doubling"),
)
declare("charge", replace(for_user(_CHARGED, THROUGH_ITS_NEXT_TURN), gist="+2 AC, then double STAB on its next turn"))


def _plotting(me: Active, strike: Strike) -> None:
    """Ruling: it is enough that the move could use one of those scores."""
    if _MENTAL & set(strike.move.power or ()):
        strike.advantage()
        if strike.save and strike.save.ability in _MENTAL:
            strike.save_disadvantage()


declare(
    "nasty-plot",
    for_user(
        Effect(
            on.attacking(_plotting),
            about="its INT, WIS and CHA moves have advantage, and such saves against them disadvantage",
        )
    ),
)


def _forgotten(me: Active, use: Use) -> str | None:
    return f"has forgotten {use.move.name}, by {me.name}" if use.move.id == move_kept(me) else None


_FORGETS = for_user(Effect(on.forbids(_forgotten), saves=2, remembers=OfMove, about="cannot use {name}"))
declare("amnesia", replace(_FORGETS, picks=lambda use: [id for id in Stats.of(use.user).pp if id != "amnesia"]))


def _cannot_miss(me: Active, strike: Strike) -> bool:
    counts = turn_has_come(me) and strike.attack is not None and me.spend(strike)
    if counts:
        strike.cannot_miss()
    return counts


def _critical(me: Active, strike: Strike) -> None:
    if _cannot_miss(me, strike):
        strike.always_critical()


_SURE_HIT = "one attack on its next turn hits"
_TAKES_AIM = user_gets(Effect(on.attacking(_cannot_miss), about=_SURE_HIT), THROUGH_ITS_NEXT_TURN)
declare("lock-on mind-reader", Rule(aims="field", then=_TAKES_AIM, gist=_SURE_HIT))
declare(
    "laser-focus",
    for_user(Effect(on.attacking(_critical), about="its next turn's first attack is critical"), THROUGH_ITS_NEXT_TURN),
)


def _best_power(me: Active, strike: Strike) -> None:
    """The choice is free, so it is the best."""
    if strike.move.power:
        best = max(modifier(me.battle, strike.use.need, me.who, ability) for ability in ABILITIES)
        strike.set_power(best)


declare(
    "power-shift",
    for_user(Effect(on.basis(_best_power), spent_by="move", about="MOVE is its best modifier"), UNTIL_ITS_TURN),
)

declare(
    "fillet-away",
    Rule(
        aims="self",
        gist="takes 10, for advantage on its next attack and +15 ft speed",
        on_hit=(
            takes("user", 10),
            user_gets(Effect(attack_edge="advantage", spent_by="attack"), THE_FIGHT),
            user_gets(lasting("fillet-away.speed", Effect(speed=15)), UNTIL_ITS_TURN),
        ),
    ),
)
_CLANG = (3, 6)
declare(
    "clangorous-soul",
    Rule(
        aims="self",
        gist="takes 3d6, for +1 to hit, AC and damage",
        takes_sums=True,
        rolls=its_sum("Damage to itself", lambda use: _CLANG),
        on_hit=(
            takes("user", lambda outcome: roll_aside(outcome.use, _CLANG)),
            user_gets(Effect(attack=1, ac=1, damage=1, most_stacks=5)),
        ),
    ),
)

_PRESSURE_HP = 10


def _gain_temp_hp(me: Active) -> None:
    give_temp_hp(me.battle, me.who, _PRESSURE_HP)


def _lose_temp_hp(me: Active) -> None:
    """More than it gives must have come from something else."""
    if me.now.temp_hp <= _PRESSURE_HP:
        me.play.edit(me.now, temp_hp=0)


_PRESSURE_POINTS = (
    lasting("acupressure.attack", Effect(attack=1)),
    lasting("acupressure.damage", Effect(damage=2)),
    lasting("acupressure.hp", Effect(on.gain(_gain_temp_hp) | on.end(_lose_temp_hp), about="temporary HP")),
    lasting("acupressure.saves", Effect(saves=1)),
    lasting("acupressure.critical", Effect(critical_range=1)),
    lasting("acupressure.ac", Effect(ac=1)),
)


def _press_a_point(outcome: Outcome) -> None:
    end_effects_of(outcome.battle, outcome.user, "acupressure")
    face = outcome.roll("acupressure", 1, 6)
    outcome.use.play.say(f"A d6 shows {face}.", topic="working")
    user_gets(_PRESSURE_POINTS[face - 1])(outcome)


_PRESSES = Rule(aims="self", on_hit=_press_a_point, rolls=lambda use: [a_further_die("Which boost", 6)])
declare("acupressure", replace(_PRESSES, gist="one of six boosts, by a d6"))
