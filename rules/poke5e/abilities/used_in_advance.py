"""Abilities that are used ahead of a move or a turn, to strengthen it."""

from collections.abc import Callable

from rules.common.turns.order import turn_of, turns
from rules.common.turns.owed import keep_standings, round_so_far
from rules.dex.types import TYPES
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import SHORT_REST
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.ending import bearing
from rules.poke5e.engine.changes.giving import THIS_TURN, THROUGH_ITS_NEXT_TURN, give
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo, OfMove, OfTypes, Picked
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Reaction, Rule
from rules.poke5e.engine.records.modifiers import MOVE
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.vocabulary.effects import move_kept
from rules.poke5e.vocabulary.questions import turn_has_come


def _one_roll(change: Callable[[Strike], object]) -> Callable[[Active, Strike], object]:
    return lambda me, strike: strike.damaging and me.spend(strike) and change(strike)


_MIGHTY = Effect(on.attacking(_one_roll(Strike.multiply_dice)), about="twice the dice on its next damage roll")
ability("huge-power pure-power", Feature(use=Rule(aims="self", then=user_gets(_MIGHTY)), uses=SHORT_REST))


def _simple(me: Active, strike: Strike) -> None:
    if me.recall(Picked).pick == "attack" and strike.attack and me.spend(strike):
        strike.add_to_hit(strike.power)
    elif me.recall(Picked).pick == "damage" and strike.damaging and me.spend(strike):
        strike.double_move()


_SIMPLE = Effect(on.attacking(_simple), remembers=Picked, about="twice the MOVE on its next {pick} roll")
ability("simple", Feature(use=Rule(aims="self", picks=("attack", "damage"), then=user_gets(_SIMPLE)), uses=SHORT_REST))


def _is_a_normal_attack(use: Use) -> bool:
    return use.move.type == "normal" and use.move.effect == "damage"


_DOWNLOADED = Effect(
    on.move_type(lambda me, use, type: "".join(me.recall(OfTypes).types) if _is_a_normal_attack(use) else type)
    | on.attacking(lambda me, strike: _is_a_normal_attack(strike.use) and me.spend(strike)),
    remembers=OfTypes,
    about="its next Normal attack is {types} type",
)
ability(
    "download",
    Feature(use=Rule(aims="self", type="", types=tuple(TYPES), then=user_gets(_DOWNLOADED)), uses=SHORT_REST),
)


def _spores(me: Active, strike: Strike) -> None:
    """At the one who was named or who has just saved, or else at the move's first target."""
    chosen = strike.use.target.key if me.state.target == me.who.key else me.state.target
    if strike.save and strike.inflicts and strike.target.key == chosen and me.spend(strike):
        strike.save_disadvantage()


def _its_target_saved(who: Combatant, outcome: Outcome) -> bool:
    saved = outcome.margin is not None and not outcome.failed_save
    return outcome.strike.user.key == who.key and saved and bool(outcome.strike.inflicts)


def _whose_save(outcome: Outcome) -> int:
    named, answering = outcome.target, outcome.use.answering
    return answering[0].target.key if answering and named.key == outcome.user.key else named.key


_MYCELIUM = Rule(
    aims="one",
    time="free",
    reaction=Reaction(_its_target_saved, before=True, anytime=True),
    then=user_gets(
        Effect(on.attacking(_spores), about="one save against a status has disadvantage"), target=_whose_save
    ),
)
ability("mycelium-might", Feature(use=_MYCELIUM, uses=SHORT_REST))

_CHOSEN = lasting("gorilla-tactics", Effect(remembers=OfMove, about="favours {move}"))


def _is_favoured(me: Active, strike: Strike) -> bool:
    chosen = bearing(me.battle, me.who, _CHOSEN.id)
    return chosen is None or move_kept(chosen) == strike.move.id


def _favour(me: Active, strike: Strike) -> None:
    if _is_favoured(me, strike):
        strike.double_move()


def _disfavour(me: Active, strike: Strike) -> None:
    if strike.damaging and not _is_favoured(me, strike):
        strike.ignore(lambda one: one.kind == "amount" and one.source is MOVE)


def _choose_by_using(me: Active, use: Use) -> None:
    if use.move.effect == "damage" and not bearing(me.battle, me.who, _CHOSEN.id):
        give(me, me.who, _CHOSEN, memo=OfMove(use.move.id))


def _has_chosen(use: Use) -> str | None:
    return f"{use.user.name} has already chosen" if bearing(use.battle, use.user, _CHOSEN.id) else None


ability(
    "gorilla-tactics",
    Feature(
        effect=Effect(on.basis(_disfavour) | on.attacking(_favour) | on.before_move(_choose_by_using)),
        use=Rule(
            aims="self", picks=lambda use: list(Stats.of(use.user).pp), needs=_has_chosen, then=user_gets(_CHOSEN)
        ),
    ),
)

# The GM says when these two hold, by using them.
_BESIDE_AN_ALLY = lasting("costar", Effect(attack_edge="advantage"))


def _remind_of_costar(me: Active, strike: Strike) -> None:
    remark = f"Within 5 ft of an ally, {me.name} gives advantage: add adv, or use {me.who.number} {me.id} first."
    if strike.attack and not (strike.attack.advantages or strike.use.asked.adv):
        strike.use.remark(remark)


ability(
    "costar",
    Feature(
        effect=Effect(on.review(_remind_of_costar)), use=Rule(aims="self", then=user_gets(_BESIDE_AN_ALLY, THIS_TURN))
    ),
)
ability("speed-boost", Feature(use=Rule(aims="self", then=user_gets(Effect(speed=10, about="in its element")))))


def _no_harm(me: Active, use: Use) -> str | None:
    """Ruling: the older text's "status-affecting" move is also any that deals no damage."""
    is_barred = use.damaging and turn_has_come(me)
    return f"cannot use a damaging move on this turn, by {me.name}" if is_barred else None


class _Place(Memo, frozen=True):
    initiative: float | None = None


def _back_to_its_place(me: Active) -> None:
    keep_standings(me.play, [me.now])
    me.play.edit(me.now, initiative=me.recall(_Place).initiative)


_AHEAD = Effect(
    on.forbids(_no_harm) | on.end(_back_to_its_place), remembers=_Place, about="goes first, with no damaging move"
)


def _jump_the_order(outcome: Outcome) -> None:
    """It takes a place of its own, so that its trainer keeps theirs."""
    play = outcome.use.play
    highest = max((turn.leader.initiative or 0 for turn in turns(play.table)), default=0)
    play.edit(outcome.user, initiative=highest + 1)


def _is_between_its_turns(use: Use) -> str | None:
    turn = turn_of(use.play.table, use.user.key)
    if turn and round_so_far(use.play.table).owes(use.user.key, turn.position):
        return f"{use.user.name} is still to act in this round, and {use.move.name} is used just before a round begins"
    unplaced = all(one.leader.initiative is None for one in turns(use.play.table))
    return f"{use.move.name} needs an order to go ahead of, which init all rolls" if unplaced else None


_PRANK = Rule(
    aims="self",
    needs=_is_between_its_turns,
    then=(
        user_gets(_AHEAD, THROUGH_ITS_NEXT_TURN, memo=lambda outcome: _Place(outcome.user.initiative)),
        _jump_the_order,
    ),
)
ability("prankster", Feature(use=_PRANK, uses=SHORT_REST))
ability("prankster", Feature(use=_PRANK, uses=SHORT_REST), edition="2018")
