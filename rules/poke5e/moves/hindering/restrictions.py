"""Moves that limit what a target can use, or where it can go."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets, target_is, user_gets
from rules.poke5e.engine.changes.ending import amend, bearing, end_effects
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN, give
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.effect import Active, Effect, by_level, by_source
from rules.poke5e.engine.effects.memos import OfMove
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.ailments import POISONS
from rules.poke5e.vocabulary.effects import GRAPPLED, NO_LIMIT, move_kept
from rules.poke5e.vocabulary.escaping import escapable
from rules.poke5e.vocabulary.granting import for_allies, for_everyone, unless_it_saves
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.questions import is_slowed_to_a_stop, latest_move


def _only_at_the_source(me: Active, use: Use) -> str | None:
    aimed = not use.targets or any(who.key == me.state.by for who in use.targets)
    if use.damaging and aimed:
        return None
    return f"is under {me.name}, and can use only damaging moves at {me.source.seen_name if me.source else 'its user'}"


_PROVOKED = "can use only damaging moves, at whoever provoked it"
_POWDERED = Effect(
    on.forbids(_only_at_the_source),
    repeat_save=("wis", "end"),
    ends_with_source=True,
    about=_PROVOKED,
    tags=("redirects",),
)
declare("taunt", unless_it_saves(Effect(on.forbids(_only_at_the_source), about=_PROVOKED)))
declare("rage-powder", unless_it_saves(_POWDERED))


def _last_activated(use: Use, who: Combatant) -> str:
    charging = (me.origin for me in lasting_on(use.battle, who) if me.state.charging)
    return next(charging, latest_move(who))


def _has_used_a_move(use: Use) -> str | None:
    return one_other(use) or (None if _last_activated(use, use.target) else f"{use.target.name} has used no move yet")


_DISABLED = Effect(
    on.forbids(lambda me, use: f"has {use.move.name} disabled" if use.move.id == move_kept(me) else None)
    | on.gain(lambda me: end_effects(me.battle, me.who, lambda one: one.state.charging)),
    apart=by_source,
    remembers=OfMove,
    about="cannot use {name}",
)
_DISABLES = target_gets(_DISABLED, memo=lambda outcome: OfMove(_last_activated(outcome.use, outcome.target)))
declare(
    "disable",
    Rule(recalls="its last move", needs=_has_used_a_move, on_failed_save=_DISABLES, gist="cannot use its last move"),
)


def _shared_moves(me: Active, use: Use) -> str | None:
    shared = me.source and use.move.id in Stats.of(me.source).pp
    return f"is kept from {use.move.name} by {me.name}" if shared else None


def _costs_more(me: Active, use: Use) -> None:
    if use.pp:
        use.pp += by_level(1, 1, 2, 2)(me)


_JAILED = Effect(on.forbids(_shared_moves), apart=by_source, about="cannot use a move that its jailer knows")
declare("imprison", unless_it_saves(_JAILED))
declare("eerie-spell", unless_it_saves(Effect(on.preparing(_costs_more), about="its moves cost more PP")))


def _after_a_melee_attack(use: Use) -> str | None:
    memory = Memory.of(use.user)
    last = move_of(use.play, memory.last_move) if memory.last_round == use.play.encounter.round else None
    was_melee = last and last.attack and (last.scope == "melee" or last.is_melee_range)
    return None if was_melee else f"{use.move.name} must follow a melee attack in the same turn"


declare("tickle", Rule(needs=_after_a_melee_attack, on_failed_save=target_is("flinched")))

# Items and abilities.


def _no_item_helps(me: Active, strike: Strike) -> None:
    strike.block(f"{me.name} keeps items from it")


def _is_an_item(me: Active, other: Active) -> bool:
    return other.kind == "item" and other.owner.key == me.who.key


def _is_its_ability(me: Active, other: Active) -> bool:
    return other.kind == "ability" and other.owner.key == me.who.key and "innate" not in other.effect.tags


declare(
    "embargo", unless_it_saves(Effect(on.suppresses(_is_an_item) | on.treated(_no_item_helps), about="no item works"))
)
declare("magic-room", for_everyone(Effect(on.suppresses(_is_an_item)), "no held item works"))
declare("gastro-acid", Rule(on_hit=target_gets(Effect(on.suppresses(_is_its_ability), about="its ability is off"))))

# Traps.

_SHUT_IN = Effect(tags=("stops-switching",), traits=("trapped",))
declare("mean-look", unless_it_saves(_SHUT_IN))
declare("fairy-lock", for_allies(_SHUT_IN, THROUGH_ITS_NEXT_TURN))
declare(
    "telekinesis",
    Rule(
        on_failed_save=(
            target_gets(Effect(holds_status="grappled", raised=True, tags=("binding",))),
            target_gets(lasting("telekinesis.restrained", Effect(holds_status="restrained", tags=("binding",)))),
        )
    ),
)

_WEBBED = escapable(Effect(holds_status="restrained", tags=("binding",), traits=("trapped",)), "str")
declare("spider-web", Rule(on_hit=target_gets(_WEBBED), gist="restrained, cannot leave"))


_HALTED = lasting(
    "*.halted",
    Effect(
        holds_status="restrained",
        ends_when=lambda me: not is_slowed_to_a_stop(me) or not bearing(me.battle, me.who, me.origin),
        tags=("binding",),
    ),
)


def _restrain_if_halted(me: Active) -> None:
    if is_slowed_to_a_stop(me):
        give(me, me.now, _HALTED)


def _slowed(most_stacks: int) -> Effect:
    return Effect(on.gain(_restrain_if_halted), speed=-10, most_stacks=most_stacks)


_THREADS = target_gets(escapable(_slowed(NO_LIMIT)))
_VENOM = only_if(
    lambda outcome: not outcome.target.has(*POISONS),
    target_gets(lasting("toxic-thread.poison", Effect(holds_status="poisoned"))),
)
declare("cotton-spore", unless_it_saves(_slowed(1)))
declare("string-shot", Rule(on_hit=target_gets(escapable(_slowed(NO_LIMIT), "str")), gist="−10 ft speed"))
declare("toxic-thread", Rule(on_hit=(_THREADS, _VENOM), gist="poisoned, −10 ft speed"))

_MOST_SQUEEZES = 5
_LOCKED = lasting("octolock", replace(GRAPPLED, ac=-1, most_stacks=_MOST_SQUEEZES))


def _lock_of(me: Active) -> Active | None:
    held = me.play.table.get(me.state.target)
    locks = (one for one in lasting_on(me.battle, held) if one.effect.id == _LOCKED.id) if held else ()
    return next((one for one in locks if one.state.by == me.who.key), None)


def _squeeze(me: Active) -> None:
    lock = _lock_of(me)
    if lock and lock.state.stacks < _MOST_SQUEEZES:
        amend(lock, stacks=lock.state.stacks + 1)
        me.play.say(f"{me.name} tightens on {lock.who.name}: −{lock.state.stacks + 1} AC.")


_SQUEEZING = lasting(
    "octolock.grip", Effect(on.turn_start(_squeeze), ends_when=lambda me: not _lock_of(me), about="tightens each turn")
)
_LOCKS = (target_gets(_LOCKED), user_gets(_SQUEEZING))
_CONTEST = Rule(
    on_hit=_LOCKS, manual=("Roll the grapple as a contest. If the user loses it, cure the target's Octolock.",)
)
declare(
    "octolock",
    Rule(
        save=("str", "dex"),
        on_failed_save=_LOCKS,
        instead=lambda use: _CONTEST if use.battle.edition.year == "2018" else None,
        traits=("partial",),
    ),
)
