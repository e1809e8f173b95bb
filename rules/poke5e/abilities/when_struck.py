"""Abilities that answer a move or damage that their bearer has taken."""

from collections.abc import Callable

from rules.poke5e.abilities.vocabulary import EAGER, GUARD, UNBREAKABLE, attacks_that_hit, once
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.ending import bearing, end
from rules.poke5e.engine.changes.giving import THE_FIGHT, THROUGH_ITS_NEXT_TURN, UNTIL_ITS_TURN, Lasts, give
from rules.poke5e.engine.changes.hit_points import make_faint
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import matchup
from rules.poke5e.engine.effects.memos import OfMove
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Rule
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.vocabulary.effects import for_the_fight, move_kept
from rules.poke5e.vocabulary.families import is_wind
from rules.poke5e.vocabulary.plans import Holds
from rules.poke5e.vocabulary.questions import turn_has_come

Answer = Callable[[Active, Outcome], object]


def _on_contact(face: int, sides: int, answer: Answer) -> Effect:
    """A die is rolled for each melee attack that hits."""

    def when_struck(me: Active, outcome: Outcome) -> None:
        if not outcome.melee_hit:
            return
        for _ in range(attacks_that_hit(outcome)):
            if me.rolls(face, sides):
                answer(me, outcome)

    return Effect(on.struck(when_struck))


def _stings(type: str) -> Effect:
    return _on_contact(4, 4, lambda me, outcome: hurts(me, outcome.user, me.pb, type))


def _gives_status(status: str) -> Effect:
    def answer(me: Active, outcome: Outcome) -> None:
        me.play.say(f"{me.who.name}'s {me.name} acts on {outcome.user.name}.")
        inflict(me.battle, outcome.user, status, me.who)

    return _on_contact(10, 10, answer)


def _cursed(me: Active, use: Use) -> str | None:
    barred = use.move.id == move_kept(me) and not me.state.fresh
    return f"cannot use {use.move.name} this turn, by {me.name}" if barred else None


_CURSED = lasting("cursed-body", Effect(on.forbids(_cursed), remembers=OfMove, about="no {move}"))
_STUCK = lasting("gooey", Effect(speed_times=0))
_PERISHING = lasting("perish-body", Effect(on.expire(lambda me: make_faint(me.battle, me.who)), about="then it faints"))


def _curse(me: Active, outcome: Outcome) -> None:
    give(me, outcome.user, _CURSED, THROUGH_ITS_NEXT_TURN, memo=OfMove(outcome.move.id))


def _perish_body(me: Active, outcome: Outcome) -> None:
    if not outcome.melee_hit:
        return
    for who in (me.who, outcome.user):
        if not bearing(me.battle, who, _PERISHING.id):
            give(me, who, _PERISHING, Lasts(3, "start"))


ability("static", _stings("electric"))
ability("effect-spore", _stings("grass"))
ability("poison-point", _stings("poison"))
ability("iron-barbs", _stings("steel"))
ability("rough-skin", _stings(""))
ability("flame-body", _gives_status("burned"))
ability("stench", _gives_status("flinched"))
ability("cursed-body", _on_contact(4, 4, _curse))
ability("gooey", _on_contact(3, 4, lambda me, outcome: give(me, outcome.user, _STUCK, THROUGH_ITS_NEXT_TURN)))
ability("perish-body", Effect(on.struck(_perish_body)))


def _aftermath(me: Active, outcome: Outcome) -> None:
    if outcome.fainted and outcome.strike.scope == "melee":
        hurts(me, outcome.user, outcome.dealt // 2)


def _innards_out(me: Active, outcome: Outcome) -> None:
    lost = outcome.strike.target.hp or 0
    if outcome.fainted and outcome.use.kind == "hit":
        outcome.battle.leave(f"If a move dealt that, its user takes {lost} from {me.who.name}'s {me.name}.")
    elif outcome.fainted:
        hurts(me, outcome.user, lost)


ability("aftermath", Effect(on.struck(_aftermath)))
ability("innards-out", Effect(on.struck(_innards_out)))


def _gains(effect: Effect, happened: Callable[[Outcome], object], lasts: Lasts = THE_FIGHT) -> Answer:
    return lambda me, outcome: happened(outcome) and give(me, me.who, effect, lasts)


def _hit_by(*types: str) -> Callable[[Outcome], object]:
    """Ruling: a move that deals damage through a successful save has hit."""
    return lambda outcome: outcome.strike.type in types and outcome.got_through


def _damaged_by(*types: str) -> Callable[[Outcome], object]:
    return lambda outcome: outcome.strike.type in types and outcome.dealt


def _soaks_up(type: str) -> Callable[[Outcome], object]:
    """It has been hit, though it took nothing."""
    return lambda outcome: outcome.strike.type == type and outcome.struck and not outcome.strike.blocked


def _deals(type: str) -> Holds:
    return lambda strike: strike.type == type and strike.damaging


def _is_electrified(outcome: Outcome) -> object:
    return _hit_by("electric")(outcome) and matchup(outcome.battle, outcome.target, "electric")


def _thermal_exchange(me: Active, harm: Harm, dealt: int) -> None:
    if harm.type == "fire":
        give(me, me.who, EAGER)


ability("justified", Effect(on.struck(_gains(EAGER, _hit_by("dark")))))
ability("toxic-boost", Effect(on.struck(_gains(EAGER, _hit_by("poison")))))
ability("rattled", Effect(on.struck(_gains(EAGER, _damaged_by("dark", "bug", "ghost")))))
ability("sap-sipper", Effect(on.struck(_gains(EAGER, _soaks_up("grass"))), immune_to=("grass",)))
ability("thermal-exchange", Effect(on.hurt(_thermal_exchange), never=("burned",)))

_STOKED = lasting(
    "flash-fire",
    Effect(on.attacking(once(_deals("fire"), Strike.double_stab)), about="twice the STAB on its next Fire move"),
)
_BAKED = lasting("well-baked-body", Effect(on.hurt(lambda me, harm, dealt: end(me)), ac=2, tags=(GUARD,)))
ability(
    "flash-fire",
    Feature(
        effect=Effect(on.struck(_gains(_STOKED, _soaks_up("fire"))), immune_to=("fire",)),
        use=Rule(aims="self", then=user_gets(_STOKED)),  # For open flames.
    ),
)
ability("well-baked-body", Effect(on.struck(_gains(_BAKED, _soaks_up("fire"), Lasts(10))), immune_to=("fire",)))


def _twice_as_fast_on_foot(me: Active, speeds: dict[str, int]) -> dict[str, int]:
    return {mode: feet * 2 if mode == "walking" else feet for mode, feet in speeds.items()}


_ANGRY = lasting(
    "anger-point",
    Effect(
        on.attacking(once(lambda strike: strike.damaging, Strike.multiply_dice)),
        about="twice the dice on one move",
        when=turn_has_come,
    ),
)
_BRACED = lasting("stamina", Effect(ac=2, tags=(GUARD,)))
_COMPACTED = lasting(
    "water-compaction", Effect(on.defending(lambda me, harm: harm.halve()), about="takes half damage", tags=(GUARD,))
)
_STEAMING = lasting("steam-engine", Effect(on.speeds(_twice_as_fast_on_foot), about="walks twice as fast"))
_DRIVEN = for_the_fight("motor-drive", Effect(speed=10, most_stacks=5))
_WEAKENED = for_the_fight("weak-armor", Effect(ac=-1, speed=5, most_stacks=5))


def _cracks_as_it_is_hit(me: Active, strike: Strike) -> None:
    weakened = bearing(me.battle, me.who, _WEAKENED.id)
    room = _WEAKENED.most_stacks - (weakened.state.stacks if weakened else 0)
    strike.follow_on(lambda later, earlier: later.add_ac(-min(earlier.hits, room)))


def _weak_armor(me: Active, outcome: Outcome) -> None:
    for _ in range(attacks_that_hit(outcome)):
        give(me, me.who, _WEAKENED)


ability("anger-point", Effect(on.struck(_gains(_ANGRY, lambda outcome: outcome.critical, THROUGH_ITS_NEXT_TURN))))
ability("stamina", Effect(on.struck(_gains(_BRACED, lambda outcome: outcome.dealt, UNTIL_ITS_TURN))))
ability("water-compaction", Effect(on.struck(_gains(_COMPACTED, _damaged_by("water"), UNTIL_ITS_TURN))))
ability("steam-engine", Effect(on.struck(_gains(_STEAMING, _damaged_by("fire", "water"), THROUGH_ITS_NEXT_TURN))))
ability("motor-drive", Effect(on.struck(_gains(_DRIVEN, _is_electrified))))
ability("weak-armor", Effect(on.attacked(_cracks_as_it_is_hit) | on.struck(_weak_armor), tags=(UNBREAKABLE,)))

_CHARGED = lasting(
    "electromorphosis",
    Effect(
        on.attacking(once(_deals("electric"), Strike.double_move)), about="twice the MOVE on its next Electric move"
    ),
)
_WOUND_UP = lasting(
    "wind-power",
    Effect(
        on.attacking(once(_deals("electric"), Strike.multiply_dice)), about="twice the dice on its next Electric attack"
    ),
)
_COTTON = lasting("cotton-down", Effect(about="difficult terrain within 10 ft, but for pure Grass types"))


def _feels_the_wind(outcome: Outcome) -> object:
    return is_wind(outcome.move) and outcome.got_through


ability("electromorphosis", Effect(on.hurt(lambda me, harm, dealt: give(me, me.who, _CHARGED))))
ability("cotton-down", Effect(on.hurt(lambda me, harm, dealt: give(me, me.who, _COTTON, UNTIL_ITS_TURN))))
ability(
    "wind-power",
    Effect(
        on.struck(_gains(_WOUND_UP, _feels_the_wind))
        | on.striking(
            _gains(_WOUND_UP, lambda outcome: outcome.target.key == outcome.user.key and is_wind(outcome.move))
        )
        | on.hurt(lambda me, harm, dealt: harm.cause == "sandstorm" and give(me, me.who, _WOUND_UP))
    ),
)
