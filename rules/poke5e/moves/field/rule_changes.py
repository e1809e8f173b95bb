"""Moves that change the rules of the field, and those that are only told."""

from rules.common.reach import rise
from rules.common.turns.spent import spend, spent
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import bearing, end_effects, end_scene_tag, end_summoned
from rules.poke5e.engine.changes.giving import THIS_TURN, THROUGH_ITS_NEXT_TURN, UNTIL_USERS_TURN, give
from rules.poke5e.engine.changes.items_and_uses import berry_of, drop_item
from rules.poke5e.engine.changes.saves import ask_save
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.registry import declare, lasting, lent
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.effects.sheets import Battlefield
from rules.poke5e.engine.effects.weather import TERRAIN
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.consequences import says
from rules.poke5e.vocabulary.effects import for_the_fight, normal_moves_become, open_to_ground
from rules.poke5e.vocabulary.entering import enterable, marker_of
from rules.poke5e.vocabulary.granting import for_everyone
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.place import SWAPS_PLACES, in_its_zone, moves_itself, teleports

_HELPS_TO_FLEE = says("Fleeing from the wild, that is one success in the group's check.")
declare(
    "splash", Rule(aims="self", place=moves_itself("after", "{user} may leap up to {far} high.", "leaps {far}", 50))
)
declare("teleport", Rule(aims="self", place=teleports(30), then=_HELPS_TO_FLEE))
declare("teleport", Rule(aims="self", place=teleports(), then=_HELPS_TO_FLEE), "2018")


def _mind_their_heights(outcome: Outcome) -> None:
    """Whether the one that goes up can stay there is the GM's to judge."""
    if rise(outcome.use.play, outcome.user, outcome.target):
        outcome.use.play.say("They are at different heights: set each with fly or land.", topic="aside")


declare("ally-switch", Rule(place=SWAPS_PLACES, then=_mind_their_heights))


def _double_the_prize(outcome: Outcome) -> None:
    Battlefield.edit_encounter(outcome.use.play, doubles_prizes=True)
    outcome.use.play.say("Any prize money for this battle is doubled.")


def _give_up_the_action(outcome: Outcome) -> None:
    spend(outcome.use.play, outcome.user, "action")


def _has_its_action(use: Use) -> str | None:
    return f"{use.user.name} has already taken its action" if "action" in spent(use.play, use.user) else one_other(use)


declare("happy-hour", Rule(aims="field", then=_double_the_prize, gist="doubles the prize money"))
declare("assist", Rule(needs=_has_its_action, on_hit=(_give_up_the_action, says("{target} may take an action now."))))


def _no_flying(me: Active, use: Use) -> str | None:
    takes_off = use.move.id in ("fly", "bounce", "sky-drop")
    return f"cannot use {use.move.name} under {me.name}" if takes_off else None


_HEAVY = Effect(
    on.forbids(_no_flying)
    | on.matchup(open_to_ground)
    | on.suppresses(lambda me, other: "levitates" in other.effect.tags),
    raised=False,
)
_SWAPS_SAVES = Effect(on.saves_with(lambda me, ability: {"wis": "con", "con": "wis"}.get(ability, ability)))
_IONIZED = normal_moves_become("electric")
declare("gravity", for_everyone(_HEAVY, "no Fly, Bounce or Levitate; Ground hurts Flying types"))
declare("wonder-room", for_everyone(_SWAPS_SAVES, "WIS and CON saves change places"))
declare("ion-deluge", for_everyone(_IONIZED, "Normal moves are Electric", UNTIL_USERS_TURN))


def _defog(outcome: Outcome) -> None:
    """Ruling: it clears fog, terrain, any weather that a move has brought, and every zone."""
    play = outcome.use.play
    for group, one in Battlefield.of(play.encounter).summoned.items():
        if one.cause and move_of(play, one.cause):
            end_summoned(play, group)
    for tag in (tag for tag in play.encounter.scene if tag in ("fog", *TERRAIN)):
        end_scene_tag(play, tag)
    for who in play.table.out:
        end_effects(outcome.battle, who, lambda me: "zone" in me.effect.tags)


declare("defog", Rule(aims="field", then=_defog, gist="ends fog, terrain and every area that a move has left"))

_CHOKING = lasting(
    "corrosive-gas.choking",
    Effect(
        on.suppresses(lambda me, other: other.kind == "item" and Stats.of(me.who).sr != 15),
        attack_edge="disadvantage",
        check_edge="disadvantage",
    ),
)


def _breathe_gas(me: Active) -> None:
    if "poison" not in types_of(me.battle, me.who):
        ask_save(me, me.who, "con", me.state.dc)


def _choke(me: Active, who: Combatant, margin: int) -> None:
    if margin < 0:
        give(me, who, _CHOKING, THIS_TURN)


def _melt_berry(me: Active) -> None:
    while berry := berry_of(me.now):
        drop_item(me.battle, me.who, berry)
        me.play.say(f"{me.who.name}'s berry melts away.")


_GAS = Effect(
    on.gain(_melt_berry) | on.turn_start(in_its_zone(_breathe_gas)) | on.save(_choke),
    about="heavily obscured, a CON save each turn, cure it if a strong wind blows",
    tags=("zone",),
)
_GAS_MARKER = marker_of("corrosive-gas")
_GASSES = Rule(aims="allies", on_hit=target_gets(lasting("corrosive-gas", _GAS)), then=user_gets(_GAS_MARKER))
declare("corrosive-gas", enterable(_GASSES, "corrosive-gas", _GAS_MARKER))

# Tidy Up.

_CLUTTER = ("spikes", "stealth-rock", "sticky-web", "toxic-spikes", "substitute")


def _is_clutter(who: Combatant, outcome: Outcome) -> bool:
    return outcome.move.id in _CLUTTER and outcome.strike.user.key != who.key


def _sweep_it_away(outcome: Outcome) -> None:
    outcome.use.stops = f"{outcome.user.name} tidies it away"


def _tidying_dc(use: Use) -> int:
    tidying = bearing(use.battle, use.user, "tidy-up.watch")
    return tidying.state.dc if tidying else 10


def _only_substitutes(strike: Strike) -> None:
    if strike.target is not NOBODY and not bearing(strike.battle, strike.target, "substitute"):
        strike.block("it has no substitute")


def _end_substitute(outcome: Outcome) -> None:
    end_effects(outcome.battle, outcome.target, lambda me: me.id == "substitute")


_SWEEP = Rule(reaction=Reaction(_is_clutter, before=True), save=("con",), dc=_tidying_dc, on_failed_save=_sweep_it_away)
_TIDIES = lent(
    "tidy-away", "The reaction that Tidy Up gives: a hazard or a Substitute fails, unless its user saves.", _SWEEP
)
_WATCHING = for_the_fight("tidy-up.watch", Effect(lends=_TIDIES, about="may stop a hazard or a substitute"))
declare(
    "tidy-up",
    Rule(
        plan=_only_substitutes,
        on_failed_save=_end_substitute,
        gist="ends a substitute; its user has advantage on its next attack",
        then=(
            user_gets(Effect(attack_edge="advantage", spent_by="attack"), THROUGH_ITS_NEXT_TURN),
            user_gets(_WATCHING),
        ),
    ),
)
