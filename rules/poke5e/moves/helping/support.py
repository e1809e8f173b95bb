"""Moves that help an ally, and those that cure."""

from rules.game.rolls import Roll, a_further_die
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets, user_gets
from rules.poke5e.engine.changes.ending import bearing, end
from rules.poke5e.engine.changes.giving import THIS_MOVE, THROUGH_USERS_NEXT_TURN, UNTIL_USERS_TURN, Lasts
from rules.poke5e.engine.changes.hit_points import heal, heals
from rules.poke5e.engine.changes.saves import ask_save
from rules.poke5e.engine.effects.census import has_ability
from rules.poke5e.engine.effects.effect import Active, Effect, by_level, tier
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.memos import Memo
from rules.poke5e.engine.effects.registry import declare, lasting, lent
from rules.poke5e.engine.effects.rule import Reaction, Rule
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.levels import proficiency
from rules.poke5e.statuses.ailments import POISONS
from rules.poke5e.vocabulary.consequences import cure_or_say
from rules.poke5e.vocabulary.granting import for_allies, for_allies_if, for_user
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.plans import heals_half
from rules.poke5e.vocabulary.questions import left_by

_D6_FROM_LEVEL_10 = by_level(4, 4, 6, 6)
_TWO_FROM_LEVEL_10 = by_level(1, 1, 2, 2)


def _for_another(effect: Effect) -> Rule:
    return Rule(needs=one_other, on_hit=target_gets(effect))


declare(
    "growth", Rule(aims="one", on_hit=target_gets(Effect(attack_die=_D6_FROM_LEVEL_10, save_die=_D6_FROM_LEVEL_10)))
)
declare("aromatic-mist", for_allies(Effect(save_die=_D6_FROM_LEVEL_10)))
declare("tailwind", for_allies(Effect(speed_times=2, tags=("zone",))))
declare("coaching", _for_another(Effect(attack=_TWO_FROM_LEVEL_10, ac=_TWO_FROM_LEVEL_10)))


def _emboldened(me: Active, strike: Strike) -> None:
    if strike.melee:
        strike.advantage()


_HOWLING = Effect(on.attacking(_emboldened), about="advantage on melee attacks within 5 ft of the howler")
declare("howl", for_allies(_HOWLING, THROUGH_USERS_NEXT_TURN))


def _is_grass(outcome: Outcome) -> bool:
    return "grass" in types_of(outcome.battle, outcome.target)


def _is_magnetic(outcome: Outcome) -> bool:
    return has_ability(outcome.use.play, outcome.target, "plus", "minus")


def _tilled(me: Active, strike: Strike) -> None:
    if strike.type == "grass":
        strike.double_stab()


_TILLED = Effect(on.attacking(_tilled), about="double Grass STAB", tags=("zone",))
_FLUX = Effect(ac=lambda me: proficiency(me.level), save_edge="advantage")
declare("flower-shield", for_allies_if(_is_grass, Effect(ac=2), "+2 AC for Grass types"))
declare("rototiller", for_allies_if(_is_grass, _TILLED, "double Grass STAB for Grass types"))
declare(
    "magnetic-flux",
    for_allies_if(_is_magnetic, _FLUX, "+PB AC and advantage on saves, with Plus or Minus", UNTIL_USERS_TURN),
)
declare(
    "gear-up", for_allies_if(_is_magnetic, Effect(attack_edge="advantage"), "advantage on attacks, with Plus or Minus")
)


def _cheered(me: Active) -> int:
    return _TWO_FROM_LEVEL_10(me) * (2 if "dragon" in types_of(me.battle, me.who) else 1)


def _until_a_critical(me: Active, outcome: Outcome) -> None:
    if outcome.critical:
        end(me)


declare(
    "dragon-cheer",
    _for_another(Effect(on.striking(_until_a_critical), critical_range=_cheered, about="until it lands one")),
)


def _ends_on_a_failure(me: Active, who: Combatant, margin: int) -> None:
    if margin < 0:
        end(me)


_DECORATED = Effect(
    on.hurt(lambda me, harm, dealt: ask_save(me, me.who, "con", min(max(10, dealt // 2), 30)))
    | on.save(_ends_on_a_failure),
    attack_edge="advantage",
    about="a CON save keeps it when hurt",
)
declare("decorate", Rule(aims="one", on_hit=target_gets(_DECORATED)))

# Helping Hand lends a die, which is offered after each roll that it could help.

_HELPING_SIDES = (6, 8, 10, 12)


def _roll_to_help(who: Combatant, outcome: Outcome) -> str:
    """Return which of a row's rolls in a move could take the die, if any."""
    strike = outcome.strike
    if strike.user.key != who.key:
        return "save" if strike.target.key == who.key and outcome.failed_save else ""
    if outcome.misses:
        return "attack"
    return "damage" if outcome.dealt and outcome.battle.edition.year == "2024" else ""


class _Die(Memo, frozen=True):
    sides: int = 0


class _Help(Memo, frozen=True):
    roll: str = ""  # "attack", "damage" or "save".
    face: int = 0
    attack: int = 0  # Its index.


def _helps_a_strike(me: Active, strike: Strike) -> None:
    help = me.recall(_Help)
    if help.roll == "attack" and strike.index == help.attack:
        strike.add_to_hit(help.face)
    elif help.roll == "damage":
        strike.add_damage(help.face, once=True)


def _helps_a_save(me: Active, test: Test) -> None:
    if me.recall(_Help).roll == "save" and test.purpose == "save":
        test.add(me.recall(_Help).face)


def _first_miss(outcome: Outcome) -> int:
    return next((one.index for one in outcome.made if one.index not in outcome.hit_with), 0)


_HELPED = lasting(
    "helping-hand.added", Effect(on.attacking(_helps_a_strike) | on.testing(_helps_a_save), remembers=_Help)
)


def _the_held_die(use: Use) -> list[Roll]:
    held = left_by(use.battle, use.user, "helping-hand")
    return [a_further_die("Helping die", held.recall(_Die).sides)] if held else []


def _add_the_die(outcome: Outcome) -> None:
    use, held = outcome.use, left_by(outcome.battle, outcome.user, "helping-hand")
    if held is None:
        return
    sides = held.recall(_Die).sides
    face = use.roll("helping die", 1, sides)
    end(held, say=False)
    use.play.say(f"{use.user.name} adds {face}, on a d{sides}, to its roll.")
    if use.answering:
        helped = use.answering[0]
        user_gets(_HELPED, THIS_MOVE, memo=_Help(_roll_to_help(use.user, helped), face, _first_miss(helped)))(outcome)


def _not_yet_helped(use: Use) -> str | None:
    if bearing(use.battle, use.target, "helping-hand"):
        return f"{use.target.name} already has a helping die"
    return one_other(use)


_SPENDS_IT = Rule(
    aims="self",
    time="free",
    reaction=Reaction(_roll_to_help, before=True, anytime=True),
    rolls=_the_held_die,
    on_hit=_add_the_die,
)
_HELP = lent(
    "helping-die", "Spends the die that Helping Hand gave, on the roll just made. dice= gives its face.", _SPENDS_IT
)
_HELD_DIE = Effect(lends=_HELP, remembers=_Die, about="a d{sides} for one roll: use {row} helping-die")
declare(
    "helping-hand",
    Rule(
        needs=_not_yet_helped,
        on_hit=target_gets(_HELD_DIE, memo=lambda outcome: _Die(_HELPING_SIDES[tier(outcome.use.level)])),
        gist=lambda strike: f"a d{_HELPING_SIDES[tier(strike.use.level)]} for one roll",
    ),
)

# Cures and rest.


def _refresh(outcome: Outcome) -> None:
    cure_or_say(outcome, (*POISONS, "paralyzed", "burned"))


def _purify(outcome: Outcome) -> None:
    if cure_or_say(outcome):
        outcome.healed += heal(outcome.battle, outcome.user, 2 * outcome.use.level, outcome.move.name)


def _one_that_has_fainted(use: Use) -> str | None:
    return one_other(use) or (None if use.target.fainted else f"{use.target.name} has not fainted")


_SLACKING = Effect(
    on.expire(lambda me: heals(me, me.who, (me.who.max_hp or 0) // 2)),
    conditions=("incapacitated",),
    about="then regains half its HP",
    traits=("trapped",),
)
declare("aromatherapy heal-bell", Rule(aims="allies", on_hit=cure_or_say, gist="cures every status"))
declare("refresh", Rule(aims="self", on_hit=_refresh, gist="cures poison, paralysis and a burn"))
declare("purify", Rule(needs=one_other, on_hit=_purify, gist="cures every status, which heals its user"))
declare(
    "revival-blessing",
    Rule(aims="named", does="healing", needs=_one_that_has_fainted, plan=heals_half, traits=("revives",)),
)
declare("slack-off", for_user(_SLACKING, Lasts(2)))
