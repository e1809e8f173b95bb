"""Abilities that learn about another Pokémon, or that copy or replace an ability."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import opponents
from rules.poke5e.data.lineage import block_of
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.move_record import Move
from rules.poke5e.data.wording import plain_dice
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import store
from rules.poke5e.engine.changes.giving import place
from rules.poke5e.engine.effects.carried import ability_now
from rules.poke5e.engine.effects.census import has_ability
from rules.poke5e.engine.effects.effect import Active, Changes, Effect, Handler, tier
from rules.poke5e.engine.effects.figures import matchup
from rules.poke5e.engine.effects.memos import OfAbility, as_saved
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Rule
from rules.poke5e.engine.effects.sheets import EffectState, Memory
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import ability_of, held_text, ordinary_abilities
from rules.poke5e.vocabulary.effects import for_the_fight
from rules.poke5e.vocabulary.questions import has_innate_ability

Look = Callable[[Battle, Combatant, Combatant], object]
_UNTRACEABLE = ("flower-gift", "forecast", "illusion", "imposter", "multitype", "trace", "wonder-guard", "zen-mode")
_REPLACED = Effect(about="its ability is {ability}", remembers=OfAbility)
_UNTIL_RECALLED = lasting("*.borrowed", _REPLACED)
_FOR_GOOD = for_the_fight("*.kept", _REPLACED)
_EMPTIED = for_the_fight("*.emptied", replace(_REPLACED, about="it has no ability"))


def _on_entering(
    look: Look,
    fits: Callable[[Battle, Combatant], object] = lambda battle, who: True,
    otherwise: Handler = lambda me: None,
) -> Feature:
    """It looks at the one opponent at once. Among several, `use` names one."""

    def on_enter(me: Active) -> None:
        choices = [who for who in opponents(me.battle, me.who) if fits(me.battle, who)]
        if len(choices) == 1:
            look(me.battle, me.who, choices[0])
        elif choices:
            me.play.say(f"{me.who.name}'s {me.name} needs an opponent: use {me.who.number} {me.id} WHO.")
        else:
            otherwise(me)

    def needs(use: Use) -> str | None:
        if len(use.targets) != 1:
            return f"{use.move.name} needs one opponent to be named"
        return None if fits(use.battle, use.target) else f"{use.move.name} cannot work on {use.target.name}"

    use = Rule(needs=needs, on_hit=lambda outcome: look(outcome.battle, outcome.user, outcome.target))
    return Feature(effect=Effect(on.enter(on_enter)), use=use)


def _damaging_moves(battle: Battle, who: Combatant) -> list[Move]:
    return [move for id in Stats.of(who).pp if (move := move_of(battle.play, id)) and move.effect == "damage"]


def _frisk(battle: Battle, who: Combatant, other: Combatant) -> None:
    held = held_text(battle.play, other) or "nothing"
    battle.play.say(f"{who.name}'s Frisk finds that {other.name} holds {held}.")


def _anticipate(battle: Battle, who: Combatant, other: Combatant) -> None:
    moves = (move for move in _damaging_moves(battle, other) if move.type in TYPES)
    threat = "a move" if any(matchup(battle, who, move.type) > 1 for move in moves) else "no move"
    battle.play.say(f"{who.name}'s Anticipation finds that {other.name} has {threat} to which it is vulnerable.")


def _forewarn(battle: Battle, who: Combatant, other: Combatant) -> None:
    """Ruling: the strongest is the one whose dice have the highest mean."""

    def mean(move: Move) -> float:
        count, sides, constant = plain_dice(move.dice[tier(other.level or 1)] if move.dice else "") or (0, 0, 0)
        return count * (sides + 1) / 2 + constant

    best = max(_damaging_moves(battle, other), key=mean, default=None)
    found = f"{other.name}'s strongest move is {best.name}" if best else f"{other.name} has no damaging move"
    battle.play.say(f"{who.name}'s Forewarn finds that {found}.")


ability("frisk", _on_entering(_frisk))
ability("anticipation", _on_entering(_anticipate))
ability("forewarn", _on_entering(_forewarn))


def _replace(battle: Battle, who: Combatant, by: str, effect: Effect, new: str) -> None:
    """The newest replacement counts, so an older one of the same id goes first."""
    id = effect.id_from(by)
    store(battle.play, who, id, None)
    place(battle, who, id, EffectState(by=who.key, memo=as_saved(OfAbility(new))))


def _can_be_traced(battle: Battle, who: Combatant) -> bool:
    return ability_now(who) not in (None, "", *_UNTRACEABLE) and not has_innate_ability(battle, who)


def _trace(battle: Battle, who: Combatant, other: Combatant) -> None:
    _replace(battle, who, "trace", _FOR_GOOD, ability_now(other) or "")


def _traceable(me: Active) -> list[Combatant]:
    return [who for who in opponents(me.battle, me.who) if _can_be_traced(me.battle, who)]


def _ask_for_abilities(me: Active) -> None:
    for who in opponents(me.battle, me.who):
        if ability_now(who) is None:
            me.play.say(f"{me.who.name}'s {me.name} needs to know {who.name}'s ability: set {who.number} ability=.")


def _trace_the_first_seen(me: Active, changes: Changes) -> None:
    choices = _traceable(me)
    if len(choices) == 1 and me.id in Memory.of(me.who).entered:
        _trace(me.battle, me.who, choices[0])


def _trace_at_random(me: Active) -> None:
    if choices := _traceable(me):
        _trace(me.battle, me.who, choices[me.roll(1, len(choices)) - 1] if len(choices) > 1 else choices[0])
    else:
        _ask_for_abilities(me)


def _trace_once_told(me: Active, changes: Changes) -> None:
    told = any(ability_now(old) is None and ability_now(new) for old, new in changes)
    if told and me.id in Memory.of(me.who).entered and _traceable(me):
        _trace_at_random(me)


_TRACE = _on_entering(_trace, _can_be_traced, otherwise=_ask_for_abilities)
ability("trace", replace(_TRACE, effect=_TRACE.effect.plus(on.after_line(_trace_the_first_seen))))
ability("trace", Effect(on.enter(_trace_at_random) | on.after_line(_trace_once_told)), edition="2018")


def _ordinary_ability(battle: Battle, who: Combatant) -> str:
    """Its own, unless that is its hidden one."""
    own, block = ability_of(who), block_of(battle.play, who.species)
    if own and not (block and own == block.hidden_ability):
        return own
    return next(iter(ordinary_abilities(who)), "")


def _inherit(me: Active, changes: Changes) -> None:
    """From the fainted teammate whose place it takes."""
    if not any(new.key == me.who.key and old.place == "benched" for old, new in changes):
        return
    trainer = me.play.table.get(me.who.owner)
    replaced = [old for old, new in changes if old.owner == me.who.owner and old.place == "out" != new.place]
    fallen = [who for who in replaced or (me.play.table.team(trainer) if trainer else ()) if who.fainted]
    if fallen and not has_innate_ability(me.battle, fallen[-1]) and (id := _ordinary_ability(me.battle, fallen[-1])):
        _replace(me.battle, me.who, me.id, _UNTIL_RECALLED, id)


ability("receiver power-of-alchemy", Effect(on.after_line(_inherit)))


def _rubs_off(me: Active, who: Combatant, effect: Effect) -> bool:
    if who.is_trainer or has_ability(me.play, who, me.id) or has_innate_ability(me.battle, who):
        return False
    _replace(me.battle, who, me.id, effect, me.id)
    return True


def _wandering_spirit(me: Active, outcome: Outcome) -> None:
    theirs = ability_now(outcome.user)
    if outcome.melee_hit and _rubs_off(me, outcome.user, _FOR_GOOD):
        _replace(me.battle, me.who, me.id, _FOR_GOOD if theirs else _EMPTIED, theirs or "")
        if theirs is None:
            cure = f"cure {me.who.number} {me.id}, and set {me.who.number} ability="
            outcome.battle.leave(f"{me.who.name} takes {outcome.user.name}'s ability, which is unknown: {cure}.")


ability("mummy", Effect(on.struck(lambda me, outcome: outcome.melee_hit and _rubs_off(me, outcome.user, _FOR_GOOD))))
ability("wandering-spirit", Effect(on.struck(_wandering_spirit)))
ability(
    "lingering-aroma",
    Effect(
        on.struck(lambda me, outcome: outcome.melee_hit and _rubs_off(me, outcome.user, _UNTIL_RECALLED))
        | on.striking(lambda me, outcome: outcome.melee_hit and _rubs_off(me, outcome.target, _UNTIL_RECALLED))
    ),
)
