"""Abilities about changes to a row's figures: keeping them off, turning them round, copying and clearing them."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import holders, is_hostile, times_modifier, to_opponents, within
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import bearing, end_effects
from rules.poke5e.engine.changes.giving import give, place
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.census import has_ability
from rules.poke5e.engine.effects.effect import MODIFIERS, Active, Changes, Effect, Verdict
from rules.poke5e.engine.effects.registry import ability
from rules.poke5e.engine.effects.rule import Feature, Rule, Uses
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Outcome
from rules.poke5e.sheet import ABILITIES
from rules.poke5e.vocabulary.effects import for_the_fight
from rules.poke5e.vocabulary.stat_changes import has_an_opposite, losses_kept_off, lowers_some_attacks

_UNLOWERED = ("clear-body", "white-smoke", "full-metal-body")
_RUINS = {"beads-of-ruin": "cha", "sword-of-ruin": "con", "tablets-of-ruin": "str", "vessel-of-ruin": "wis"}


def _is_a_moves(effect: Active) -> bool:
    return move_of(effect.play, effect.origin) is not None


def _keeps(*figures: str) -> Effect:
    """An opponent's move cannot lower these."""

    def receiving(me: Active, new: Active) -> Verdict:
        if (new.source and not is_hostile(new.source, me.who)) or not _is_a_moves(new):
            return None
        if "attack" in figures and lowers_some_attacks(new):
            return "block"
        return tuple(name for name in new.lowered() if name in figures)

    return Effect(on.receiving(receiving))


def _mirror_armor(me: Active, new: Active) -> None:
    mirrored = {"attack", "ac", "speed", "speed_times", *ABILITIES}
    if new.source and new.source.key != me.who.key and (mirrored & set(new.lowered()) or lowers_some_attacks(new)):
        me.play.say(f"{me.who.name}'s {me.name} turns {new.name} on {new.source.name} too.")
        place(
            me.battle, new.source, new.id, replace(new.state, by=me.who.key) if lowers_some_attacks(new) else new.state
        )


ability(
    " ".join(_UNLOWERED),
    Effect(on.receiving(lambda me, new: None if new.state.by == me.who.key else losses_kept_off(new))),
)
ability("big-pecks", _keeps("ac"))
ability("hyper-cutter", _keeps("attack", "damage", "damage_once"))
ability(
    "contrary", Effect(on.receiving(lambda me, new: "invert" if _is_a_moves(new) and has_an_opposite(new) else None))
)
ability("mirror-armor", Effect(on.received(_mirror_armor)))


def _is_ruined(me: Active, who: Combatant) -> bool:
    """Of several with the same ability, only the first counts."""
    return not has_ability(me.play, who, *_RUINS, *_UNLOWERED) and holders(me.battle, me.id)[0].key == me.who.key


for _id, _score in _RUINS.items():
    ability(_id, Effect(spreads=Effect(scores={_score: -4}), reaches=_is_ruined, radius=60))

_COPIED = for_the_fight("opportunist", MODIFIERS)


def _gains(battle: Battle, who: Combatant, figure: str) -> int:
    return sum(max(one.changes().get(figure, 0), 0) for one in active_on(battle, who) if one.id != _COPIED.id)


def _opportunist(me: Active, changes: Changes) -> None:
    had = bearing(me.battle, me.who, _COPIED.id)
    before = had.state.figures if had else {}
    copied = dict(before)
    for old, new in changes:
        if old.place == new.place == "out" and to_opponents(me, new) and me.play.table.is_seen(new):
            for figure in ("ac", *ABILITIES):
                if (rise := _gains(me.battle, new, figure) - _gains(me.battle, old, figure)) > 0:
                    copied[figure] = copied.get(figure, 0) + rise
    if copied != before:
        give(me, me.who, _COPIED, figures=copied)


def _reset(outcome: Outcome) -> None:
    end_effects(outcome.battle, outcome.target, lambda one: one.changes().keys() & {"ac", "attack", *ABILITIES})


ability("opportunist", Effect(on.after_line(_opportunist)))
ability(
    "curious-medicine",
    Feature(
        use=Rule(aims="one", range=within(30), time="bonus action", on_hit=_reset),
        uses=Uses(times_modifier("int"), "long"),
    ),
)
