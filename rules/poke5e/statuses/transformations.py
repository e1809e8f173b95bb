"""Mega Evolution, Terastallizing, Z-Moves and Dynamax: what each takes to begin, and what it does."""

import msgspec

from rules.common.health.statuses import drop_statuses
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.game.ruleset import StatusKind
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.editions import Edition
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import end, store
from rules.poke5e.engine.changes.hit_points import give_temp_hp
from rules.poke5e.engine.changes.items_and_uses import spend_use, uses_left
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Active, Condition, Effect
from rules.poke5e.engine.effects.figures import SCORE
from rules.poke5e.engine.effects.memos import OfAbility, OfTypes, as_saved
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.rule import Uses
from rules.poke5e.engine.effects.sheets import EffectState, Fighter
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Strike
from rules.poke5e.traits import ability_name

TRANSFORMATIONS = ("mega", "tera", "z-move", "dynamax")
STELLAR = "stellar"
"""A tera type that is on no chart. Ruling: its bearer keeps its own types, and has STAB on Stellar damage."""
_ONCE_A_DAY = Uses(1, "long")


def _mega_strike(me: Active, strike: Strike) -> None:
    strike.add_to_hit(strike.power)
    strike.add_dc(strike.power)
    strike.double_move()


def _mega_save(me: Active, test: Test) -> None:
    if test.purpose == "save":
        test.add(sum(one.amount for one in test.modifiers.of("test") if one.source.id == SCORE))


def type_taken(who: Combatant) -> str:
    """Its tera type, while it has one."""
    state = Fighter.of(who).statuses.get("tera")
    return next(iter(msgspec.convert(state.memo, OfTypes).types), "") if state and who.has("tera") else ""


def tera_state(type: str) -> EffectState:
    return EffectState(memo=as_saved(OfTypes((type,) if type else ())))


def _tera_types(me: Active, types: tuple[str, ...]) -> tuple[str, ...]:
    return types if type_taken(me.who) in ("", STELLAR) else (type_taken(me.who),)


def _tera_stab(me: Active, strike: Strike) -> None:
    if strike.type == type_taken(me.who) == STELLAR:
        strike.give_stab()
    elif strike.type in strike.own_types:
        strike.give_stab()
        if strike.type == type_taken(me.who):
            strike.double_stab()


def _z_strike(me: Active, strike: Strike) -> None:
    strike.cannot_miss()
    strike.add_dc(5)
    strike.multiply_dice()
    strike.double_move()
    if strike.adds_move:
        strike.add_healing(strike.power)


def _lose_temp_hp(battle: Battle, who: Combatant) -> None:
    """They end with the last transformation that gave any."""
    if who.temp_hp and not who.has("dynamax", *(["mega"] if battle.edition.mega_temp_hp else [])):
        battle.play.edit(who, temp_hp=0)
        battle.play.say(f"{who.name} loses its {who.temp_hp} temporary HP.")


def transformations(edition: Edition) -> tuple[Condition, ...]:
    def one(id: str, reminder: str, effect: Effect, gives_hp: object = False) -> Condition:
        kind = StatusKind(id, volatile=True, rounds=edition.mega_rounds, reminder=reminder)
        return Condition(kind, effect, ends_on=("faint",), on_lost=_lose_temp_hp if gives_hp else None)

    every = (
        one(
            "mega",
            "modifiers count twice for attacks, damage, saves and DCs; more AC",
            Effect(on.attacking(_mega_strike) | on.testing(_mega_save), ac=edition.mega_ac),
            edition.mega_temp_hp,
        ),
        one(
            "tera",
            "has one type, given with type=, and keeps its old STAB",
            Effect(
                on.types(_tera_types) | on.basis(_tera_stab),
                remembers=OfTypes,
                vulnerable_to=(STELLAR,),
                tags=("outranks-own-types",),
            ),
        ),
        one(
            "z-move",
            "its next move cannot miss, with DC +5 and twice the dice and MOVE",
            Effect(
                on.attacking(_z_strike) | on.after_move(lambda me, use: drop_statuses(me.play, me.who, [me.id], False))
            ),
        ),
        one(
            "dynamax",
            "rolls damage twice for the higher",
            Effect(on.attacking(lambda me, strike: strike.roll_twice_for_higher())),
            gives_hp=True,
        ),
    )
    return tuple(condition for condition in every if condition.kind.id in edition.transformations)


_ASPECT = lasting(
    "*.aspect",
    Effect(
        on.fight_end(lambda me: end(me, say=False)),
        remembers=OfAbility,
        lasts_past_fight=True,
        ends_when=lambda me: not me.who.has("tera"),
    ),
)


def _embody_aspect(play: Play, who: Combatant) -> None:
    """A species whose hidden ability is an Embody Aspect has it for as long as it has tera."""
    block = block_of(play, who.species)
    id = block.hidden_ability if block else ""
    if id and id.startswith("embody-aspect"):
        store(play, who, _ASPECT.id_from(id), EffectState(by=who.key, memo=as_saved(OfAbility(id))))
        play.say(f"{who.name} gains {ability_name(play, id)}.")


def tera_type(battle: Battle, who: Combatant) -> str:
    """The type that an ability has chosen for a row's tera, if one has."""
    return next((type for _, type in on.tera_type.answers(active_on(battle, who))), "")


def begin_transformation(battle: Battle, who: Combatant, id: str) -> None:
    play, edition, need = battle.play, battle.edition, Needs(battle.play)
    if uses_left(play, who, id, _ONCE_A_DAY) < 1:
        play.forbid(f"{who.name} has already used {id} since its last long rest")
    spend_use(battle, who, id, _ONCE_A_DAY)
    temporary = 0
    if id == "dynamax":
        temporary = need.hp(who)[0]
    elif id == "mega" and edition.mega_temp_hp:
        temporary = edition.mega_temp_hp * need.level(who)
    need.met()
    if id == "tera":
        _embody_aspect(play, who)
    if temporary:
        give_temp_hp(battle, who, temporary)
