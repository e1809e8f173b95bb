"""Medicines that heal, revive, cure or restore PP."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets
from rules.poke5e.engine.changes.dying import is_dead
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.changes.giving import Lasts
from rules.poke5e.engine.changes.hit_points import heal, more_healing
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.rule import Consequence, Consequences, Rule
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.growth.bonding import lower_bond
from rules.poke5e.items.vocabulary import curing, drained_moves, for_one_that_is_up, medicine, restores_pp
from rules.poke5e.statuses.ailments import AILMENTS, POISONS
from rules.poke5e.vocabulary.consequences import says
from rules.poke5e.vocabulary.plans import heals_half

_TEN_MINUTES = 100  # Rounds.
_MOST_REVIVED = 6
_SLOW_HP = 70


def _for_the_fainted(use: Use) -> str | None:
    if dead := next(filter(is_dead, use.targets), None):
        return f"{dead.name} is dead"
    up = next((who for who in use.targets if not who.fainted), None)
    return f"{up.name} has not fainted" if up else None


def _healing(dice: str, then: Consequences = (), needs: Callable[[Use], str | None] = for_one_that_is_up) -> Rule:
    return Rule(aims="one", does="healing", dice=dice, needs=needs, then=then, traits=("revives",))


def _giving(*consequences: Consequence) -> Rule:
    return Rule(aims="one", needs=for_one_that_is_up, on_hit=consequences)


def _drink(hp: int) -> Rule:
    """A trainer drinks it as a bonus action, and gives it as an action."""
    given = _healing(str(hp))
    drunk = replace(given, time="bonus action")
    return replace(given, instead=lambda use: drunk if use.kind == "bag" and use.targets == [use.user] else None)


def _bitter(outcome: Outcome) -> None:
    play, who = outcome.use.play, outcome.target
    if who.owner and outcome.roll("bitterness", 1, 4) == 1:
        seen = public_if_party(who, "{} dislikes the taste.")
        play.say(f"A d4 shows 1: {who.name} dislikes the taste, and its {lower_bond(play, who)}.", seen)


medicine("potion", _healing("2d4+2"))
medicine("super-potion", _healing("3d6+6"))
medicine("hyper-potion", _healing("4d12+10"))
medicine("energy-powder", _healing("3d6+6", _bitter))
medicine("energy-root", _healing("4d12+10", _bitter))
for _id, _hp in (("fresh-water", 7), ("soda-pop", 10), ("berry-juice", 20), ("lemonade", 30), ("moomoo-milk", 50)):
    medicine(_id, _drink(_hp))

medicine("revive", _healing("2d4+2", needs=_for_the_fainted))
medicine("max-revive", _healing("4d12+10", needs=_for_the_fainted))
medicine("revival-herb", _healing("4d12+10", _bitter, _for_the_fainted))


_ASH = replace(_healing("0", says("It takes five minutes."), _for_the_fainted), plan=heals_half)
medicine("sacred-ash", _ASH, _MOST_REVIVED)

medicine("antidote", _giving(curing(*POISONS)))
medicine("burn-heal", _giving(curing("burned")))
medicine("ice-heal", _giving(curing("frozen")))
medicine("awakening", _giving(curing("asleep")))
medicine("paralyze-heal", _giving(curing("paralyzed")))
medicine("heal-powder", _giving(curing(), _bitter))
medicine("full-heal", _giving(curing(), target_gets(Effect(never=AILMENTS, about="gains no status"), Lasts(1))))


class _Dose(Memo, frozen=True):
    hp: int = _SLOW_HP

    @classmethod
    def of_use(cls, use: Use) -> "_Dose":
        return cls(_SLOW_HP + sum(amount for _, amount in more_healing(use, use.target)))


def _say_what_adds(strike: Strike) -> None:
    for me, amount in more_healing(strike.use, strike.target):
        strike.use.remark(f"{me.name} adds {amount} to its {_SLOW_HP} HP.")


def _slow_acting(cures: bool) -> Rule:
    """Ruling: outside a fight the ten minutes simply pass, and so they do when a fight ends."""

    def act(battle: Battle, who: Combatant, name: str, dose: _Dose) -> None:
        heal(battle, who, dose.hp, name)
        if cures:
            relieve(battle, who)

    def ripen(me: Active) -> None:
        end(me, say=False)
        act(me.battle, me.who, me.name, me.recall(_Dose))

    waiting = Effect(
        on.expire(ripen) | on.fight_end(ripen), about="{hp} HP to come", remembers=_Dose, lasts_past_fight=True
    )
    given = only_if(
        lambda outcome: outcome.use.play.encounter.round,
        target_gets(waiting, Lasts(_TEN_MINUTES)),
        lambda outcome: act(outcome.battle, outcome.target, outcome.move.name, _Dose.of_use(outcome.use)),
    )
    return replace(_giving(given), plan=_say_what_adds)


medicine("max-potion", _slow_acting(cures=False))
medicine("full-restore", _slow_acting(cures=True))


medicine("ether", Rule(aims="one", picks=drained_moves, on_hit=restores_pp(5)))
medicine("max-ether", Rule(aims="one", picks=drained_moves, on_hit=restores_pp(10)))
medicine("elixir", Rule(aims="one", on_hit=restores_pp(5)))
medicine("max-elixir", Rule(aims="one", on_hit=restores_pp(10)))
