"""Berries. Each is offered as a reaction. All but those that soften a blow can be eaten at any time too."""

from msgspec.structs import replace

from rules.model.state import Combatant
from rules.poke5e.effects.conditions import AILMENTS, POISONS
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.figures import hp_share
from rules.poke5e.effects.giving import THIS_MOVE
from rules.poke5e.effects.harm import Harm
from rules.poke5e.effects.inflicting import relieve
from rules.poke5e.effects.rule import Reaction, Rule
from rules.poke5e.effects.strike import Outcome, Use
from rules.poke5e.items.medicines import drained_moves, medicine, restores_pp
from rules.poke5e.moves.consequences import cures, target_gets
from rules.poke5e.moves.reactions import when
from rules.poke5e.sheet import Stats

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


def _curing(*statuses: str) -> Rule:
    return Rule(aims="one", reaction=_on_getting(statuses), despite=statuses, on_hit=cures(*statuses))


def _ailments(use: Use) -> list[str]:
    return [status.id for status in use.target.statuses if status.id in AILMENTS]


def _cures_the_pick(outcome: Outcome) -> None:
    relieve(outcome.battle, outcome.target, [outcome.use.asked.pick])


medicine("cheri-berry", replace(_curing("paralyzed"), despite=("Paralysis",)))
medicine("chesto-berry", _curing("asleep"))
medicine("pecha-berry", _curing(*POISONS))
medicine("rawst-berry", _curing("burned"))
medicine("aspear-berry", _curing("frozen"))
medicine("persim-berry", _curing("confused"))
medicine("lum-berry", replace(_curing(*AILMENTS), picks=_ailments, on_hit=_cures_the_pick))


def _falls_under_half(who: Combatant, outcome: Outcome) -> bool:
    hurt = outcome.dealt and outcome.strike.target.key == who.key
    recoiled = outcome.strike.recoil and outcome.strike.user.key == who.key
    return bool(hurt or recoiled) and hp_share(outcome.use.play.now(who)) * 2 < 1


def _runs_out_of_pp(who: Combatant, outcome: Outcome) -> bool:
    return outcome.user.key == who.key and Stats.of(outcome.user).pp.get(outcome.move.id) == 0


_UNDER_HALF = Reaction(_falls_under_half, anytime=True)
_OUT_OF_PP = Reaction(_runs_out_of_pp, anytime=True)
medicine("oran-berry", Rule(aims="one", does="healing", dice="2d4+2", reaction=_UNDER_HALF))
medicine("sitrus-berry", Rule(aims="one", does="healing", dice="30", reaction=_UNDER_HALF))
medicine("leppa-berry", Rule(aims="one", reaction=_OUT_OF_PP, picks=drained_moves, on_hit=restores_pp(10)))


def _softening(type: str) -> Rule:
    def defending(me: Active, harm: Harm) -> None:
        for _ in range(me.borne.number if harm.type == type else 0):
            harm.halve()

    return Rule(
        aims="self",
        reaction=when(lambda outcome: outcome.dealt and outcome.strike.type == type, before=True),
        on_hit=target_gets(Effect(defending=defending), THIS_MOVE, number=lambda outcome: outcome.strike.potency),
    )


for _name, _type in _SOFTENED.items():
    medicine(f"{_name}-berry", _softening(_type))
