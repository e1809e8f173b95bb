"""Abilities that are offered in answer to a move."""

from collections.abc import Callable

from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import (
    BREAKS_GUARDS,
    LONG_REST,
    SHORT_REST,
    has_tag,
    is_direct,
    is_hostile,
    only,
    partly,
)
from rules.poke5e.battle.odds import total
from rules.poke5e.effects.belongings import has_use, use_up
from rules.poke5e.effects.d20 import Test
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.figures import are_allies, hp_share
from rules.poke5e.effects.giving import THIS_MOVE, place, timed
from rules.poke5e.effects.harm import Harm
from rules.poke5e.effects.hurting import heals
from rules.poke5e.effects.inflicting import inflict
from rules.poke5e.effects.registry import ability, lasting
from rules.poke5e.effects.rule import Consequences, Feature, Reaction, Rule, Uses
from rules.poke5e.effects.strike import Outcome, Strike, Use
from rules.poke5e.effects.switching import reserves
from rules.poke5e.levels import proficiency
from rules.poke5e.moves.consequences import from_move, switches_out, target_gets, target_is, user_gets
from rules.poke5e.moves.reactions import when, when_damaged
from rules.poke5e.moves.vocabulary import NEXT_ATTACK_AT_DISADVANTAGE


def _guarding(happened: Callable[[Outcome], object], allies: bool = False) -> Reaction:
    """It comes before the move, unless that move ignores abilities."""
    return when(
        lambda outcome: happened(outcome) and not has_tag(outcome.battle, outcome.strike.user, BREAKS_GUARDS),
        before=True,
        allies=allies,
    )


def _free_guard(happened: Callable[[Outcome], object], then: Consequences) -> Feature:
    return Feature(use=Rule(aims="self", time="free", reaction=_guarding(happened), then=then), uses=LONG_REST)


def _an_enemy_hits(who: Combatant, outcome: Outcome) -> bool:
    user = outcome.strike.user
    is_enemy = is_hostile(user, who) if who.key == outcome.target.key else not are_allies(who, user)
    return outcome.hit and is_enemy and not has_tag(outcome.battle, user, BREAKS_GUARDS)


def _needs_a_target(use: Use) -> str | None:
    return None if len(use.targets) == 1 else f"{use.move.name} needs one target to be named"


_DAUNTS = Rule(
    time="free",
    reaction=Reaction(_an_enemy_hits, before=True),
    needs=_needs_a_target,
    on_hit=target_gets(NEXT_ATTACK_AT_DISADVANTAGE),
)
ability("intimidate cute-charm", Feature(use=_DAUNTS, uses=SHORT_REST))
ability(
    "guard-dog",
    partly(
        "give dis to an Intimidation check against it.",
        Effect(anchored=True, receiving=lambda me, new: "block" if new.id.startswith("intimidate.") else None),
    ),
)


def _would_miss_by_2(outcome: Outcome) -> bool:
    strike = outcome.strike
    plain = (
        sum for natural, sum in zip(outcome.naturals, outcome.totals, strict=True) if natural < strike.critical_from
    )
    return outcome.hit and not strike.sure_hit and any(sum < total(strike.ac) + 2 for sum in plain)


def _is_hurt_by_an_attack(outcome: Outcome) -> bool:
    return outcome.hit and outcome.dealt > 0


def _first_attack_only(me: Active, strike: Strike) -> None:
    if strike.attack and me.spend(strike):
        strike.disadvantage()


_HALVED = Effect(defending=only(lambda harm: harm.move, Harm.halve))
ability("heavy-metal", _free_guard(_would_miss_by_2, user_gets(Effect(ac=2), THIS_MOVE)))
ability(
    "light-metal", _free_guard(lambda outcome: outcome.hit, user_gets(Effect(attacked=_first_attack_only), THIS_MOVE))
)
ability("fur-coat", _free_guard(_is_hurt_by_an_attack, user_gets(_HALVED, THIS_MOVE)))


def _a_friend_is_hurt(who: Combatant, outcome: Outcome) -> object:
    return who.key != outcome.strike.target.key and _guarding(_is_hurt_by_an_attack, allies=True).answers(who, outcome)


_GUARDED = lasting("friend-guard", _HALVED)


def _guard_a_friend(outcome: Outcome) -> None:
    for answered in outcome.use.answering[:1]:
        place(outcome.battle, answered.strike.target, _GUARDED.id, timed(from_move(outcome), THIS_MOVE))


ability(
    "friend-guard",
    Feature(
        use=Rule(aims="self", time="free", reaction=Reaction(_a_friend_is_hurt, before=True), then=_guard_a_friend),
        uses=LONG_REST,
    ),
)


def _status_suffered(outcome: Outcome) -> str:
    """The status that the answered move gave."""
    return next((status for answered in outcome.use.answering for status in answered.statuses), "")


def _is_that_status(me: Active, status: str, source: Combatant | None) -> bool:
    return status == me.borne.word


def _bounce(me: Active, outcome: Outcome) -> None:
    inflict(me.battle, outcome.user, me.borne.word, me.who)


def _an_enemy_gives_a_status(outcome: Outcome) -> bool:
    return bool(outcome.statuses) and is_hostile(outcome.strike.user, outcome.strike.target)


def _fails_against_a_condition(outcome: Outcome) -> bool:
    return outcome.failed_save and bool(outcome.strike.inflicts or outcome.statuses)


def _passes(me: Active, test: Test) -> None:
    if test.purpose == "save" and "concentration" not in test.against:
        test.pass_at_once()


_SHRUGS, _BOUNCES = Effect(refuses_status=_is_that_status), Effect(refuses_status=_is_that_status, when_struck=_bounce)
ability("shield-dust", _free_guard(_an_enemy_gives_a_status, user_gets(_SHRUGS, THIS_MOVE, word=_status_suffered)))
ability("magic-bounce", _free_guard(lambda one: one.statuses, user_gets(_BOUNCES, THIS_MOVE, word=_status_suffered)))
ability("steadfast", _free_guard(_fails_against_a_condition, user_gets(Effect(testing=_passes), THIS_MOVE)))


def _draws(type: str) -> Feature:
    def is_aimed(outcome: Outcome) -> bool:
        strike = outcome.strike
        return strike.type == type and strike.damaging and is_direct(outcome.use)

    def redirect(outcome: Outcome) -> None:
        for answered in outcome.use.answering[:1]:
            drawn, keys = answered.strike.target.key, (who.key for who in answered.use.targets)
            outcome.use.redirects = tuple(dict.fromkeys(outcome.user.key if key == drawn else key for key in keys))

    reaction = _guarding(is_aimed, allies=True)
    return Feature(use=Rule(aims="self", reaction=reaction, then=(redirect, user_gets(_HALVED, THIS_MOVE))))


ability("lightning-rod", _draws("electric"))
ability("storm-drain", _draws("water"))


def _lashes_out(status: str, dc: Callable[[Use], int]) -> Feature:
    """At its attacker, or at those who are named."""
    rule = Rule(reaction=when_damaged(), lands="save", save=("dex",), dc=dc, on_failed_save=target_is(status))
    return Feature(use=rule)


ability("spicy-spray", _lashes_out("burned", lambda use: 11 + proficiency(use.level)))
ability("toxic-debris", _lashes_out("poisoned", lambda use: use.level + 2))
ability(
    "seed-sower",
    Feature(
        use=Rule(aims="field", reaction=when(_is_hurt_by_an_attack), becomes=lambda use: "grassy-terrain"),
        uses=Uses(3, "long"),
    ),
)


def _is_hurt_at_half(outcome: Outcome) -> bool:
    """Ruling: it is the HP that the damage leaves that counts."""
    return outcome.dealt > 0 and hp_share(outcome.target) * 2 <= 1


def _falls_under_half(outcome: Outcome) -> bool:
    return hp_share(outcome.target) * 2 < 1 <= hp_share(outcome.strike.target) * 2 and not outcome.target.fainted


def _cannot_leave(use: Use) -> str | None:
    if hp_share(use.user) * 2 > 1:
        return f"{use.user.name} has over half its HP"
    return None if reserves(use.play, use.user) else f"no Pokémon could take {use.user.name}'s place"


def _leaves(happened: Callable[[Outcome], object]) -> Rule:
    return Rule(aims="self", time="free", reaction=when(happened), needs=_cannot_leave, then=switches_out("user"))


def _wimp_out(me: Active, outcome: Outcome) -> None:
    if _falls_under_half(outcome):
        me.play.say(f"{me.who.name}'s {me.name}: it must run towards its trainer, and switch out if that is in range.")


def _regenerator(me: Active) -> None:
    if has_use(me) and heals(me, me.who, me.level):
        use_up(me)


ability("emergency-exit", Feature(use=_leaves(_is_hurt_at_half)))
ability("wimp-out", Feature(effect=Effect(when_struck=_wimp_out), use=_leaves(_falls_under_half)))
ability("regenerator", Feature(effect=Effect(on_recall=_regenerator), uses=LONG_REST))
