"""Berries. Each is offered as a reaction. All but those that soften a blow can be eaten at any time too."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.common.turns.spent import spent
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import THIS_MOVE, THROUGH_ITS_NEXT_TURN, Lasts
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import Active, Changes, Effect
from rules.poke5e.engine.effects.figures import hp_share
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.rule import Reaction, Rule, each
from rules.poke5e.engine.planning.bars import can_use
from rules.poke5e.engine.reactions.brief import offer_briefly
from rules.poke5e.engine.reactions.offers import is_its_moment
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.items.vocabulary import curing, drained_moves, for_one_that_is_up, medicine, restores_pp
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.ailments import AILMENTS, POISONS, SEIZED
from rules.poke5e.vocabulary.reactions import when

_SOFTENED = {
    "occa": "fire",
    "passho": "water",
    "wacan": "electric",
    "rindo": "grass",
    "yache": "ice",
    "chople": "fighting",
    "kebia": "poison",
    "shuca": "ground",
    "coba": "flying",
    "payapa": "psychic",
    "tanga": "bug",
    "charti": "rock",
    "kasib": "ghost",
    "haban": "dragon",
    "colbur": "dark",
    "babiri": "steel",
    "chilan": "normal",
    "roseli": "fairy",
}


def _on_getting(statuses: tuple[str, ...]) -> Reaction:
    return replace(when(lambda outcome: set(outcome.statuses) & set(statuses)), anytime=True)


def _offered_when(happened: Callable[[Combatant, Combatant], object]) -> Effect:
    """A move makes its own offers. This is for any other line, and is given the holder as it was and as it is."""

    def after_line(me: Active, changes: Changes) -> None:
        if not any(new.key == me.who.key and happened(old, new) for old, new in changes):
            return
        is_free = "reaction" not in spent(me.play, me.who) and can_use(me.battle, me.who, "item", me.id)
        if is_free and not is_its_moment(me):
            line = offer_briefly(me.play, me.who, me.id, me.name)
            me.play.say(f"{me.who.name} could eat its {me.name} ({line}).", topic="aside")

    return Effect(on.after_line(after_line))


def _berry(id: str, rule: Rule, held: Effect | None = None) -> None:
    """Its eater's effects are told by the rule itself, which a move such as Bug Bite also follows."""

    def eaten(outcome: Outcome) -> None:
        on.berry.fire(active_on(outcome.battle, outcome.target), id, outcome.use)

    medicine(id, replace(rule, on_hit=(*each(rule.on_hit), eaten)), held=held)


def _ailments(use: Use) -> list[str]:
    return [status.id for status in use.target.statuses if status.id in AILMENTS]


def _cures_the_pick(outcome: Outcome) -> None:
    curing(outcome.use.asked.pick)(outcome)


def _curing_berry(id: str, *statuses: str) -> None:
    """It can be eaten in spite of what it cures, and so in a turn that paralysis has cost."""
    despite = (*statuses, SEIZED.id) if "paralyzed" in statuses else statuses
    rule = Rule(aims="one", reaction=_on_getting(statuses), despite=despite, on_hit=curing(*statuses))
    if statuses == AILMENTS:
        rule = replace(rule, picks=_ailments, on_hit=_cures_the_pick)
    _berry(id, rule, held=_offered_when(lambda old, new: any(new.has(one) and not old.has(one) for one in statuses)))


_curing_berry("cheri-berry", "paralyzed")
_curing_berry("chesto-berry", "asleep")
_curing_berry("pecha-berry", *POISONS)
_curing_berry("rawst-berry", "burned")
_curing_berry("aspear-berry", "frozen")
_curing_berry("persim-berry", "confused")
_curing_berry("lum-berry", *AILMENTS)


def _falls_under_half(who: Combatant, outcome: Outcome) -> bool:
    hurt = outcome.dealt and outcome.strike.target.key == who.key
    recoiled = outcome.strike.recoil and outcome.strike.user.key == who.key
    return bool(hurt or recoiled) and hp_share(outcome.use.play.now(who)) * 2 < 1


def _runs_out_of_pp(who: Combatant, outcome: Outcome) -> bool:
    return outcome.user.key == who.key and Stats.of(outcome.user).pp.get(outcome.move.id) == 0


def _for_leppa(use: Use) -> list[str]:
    """As a reaction, it is for the move that has just run out."""
    return [use.answering[0].move.id] if use.answering and not use.asked.pick else drained_moves(use)


_UNDER_HALF = Reaction(_falls_under_half, anytime=True)
_OUT_OF_PP = Reaction(_runs_out_of_pp, anytime=True)
for _id, _dice in (("oran-berry", "2d4+2"), ("sitrus-berry", "30")):
    _berry(
        _id,
        Rule(aims="one", does="healing", dice=_dice, reaction=_UNDER_HALF, needs=for_one_that_is_up),
        held=_offered_when(lambda old, new: hp_share(new) * 2 < 1 <= hp_share(old) * 2),
    )
_berry("leppa-berry", Rule(aims="one", reaction=_OUT_OF_PP, picks=_for_leppa, on_hit=restores_pp(10)))


def _until_it_is_needed(outcome: Outcome) -> Lasts:
    """Eaten ahead of damage over time, it waits for that."""
    return THROUGH_ITS_NEXT_TURN if outcome.use.kind == "item" and not outcome.use.answering else THIS_MOVE


class _Potency(Memo, frozen=True):
    times: int = 1


def _softening_berry(id: str, type: str) -> None:
    def defending(me: Active, harm: Harm) -> None:
        if harm.type == type:
            for _ in range(me.recall(_Potency).times):
                harm.halve()

    def is_spent(me: Active, harm: Harm, dealt: int) -> None:
        if harm.type == type and not me.state.passing:
            end(me, say=False)

    def answers(who: Combatant, outcome: Outcome) -> object:
        return outcome.strike.target.key == who.key and outcome.strike.type == type and outcome.dealt

    about = f"takes half {type} damage once"
    softened = Effect(on.defending(defending) | on.hurt(is_spent), remembers=_Potency, about=about)
    eaten = target_gets(softened, _until_it_is_needed, memo=lambda outcome: _Potency(outcome.strike.potency))
    _berry(id, Rule(aims="self", reaction=Reaction(answers, before=True, to_hits=True), on_hit=eaten))


for _name, _type in _SOFTENED.items():
    _softening_berry(f"{_name}-berry", _type)
