"""Rolling and landing a use on all its targets. Where a player must save, that target waits."""

from fractions import Fraction

from msgspec.structs import replace

from rules.poke5e.battle.planning.odds import after_multipliers
from rules.poke5e.battle.planning.pools import pool_of
from rules.poke5e.battle.resolving.bookkeeping import spend_effects
from rules.poke5e.battle.resolving.damage_dice import take_real_sums, total_of
from rules.poke5e.battle.resolving.landing import drain_and_recoil, land
from rules.poke5e.battle.resolving.rolling import Landing, needs_no_dice, roll_to_land, say_attack
from rules.poke5e.effects.changes.hit_points import hurt
from rules.poke5e.effects.changes.saves import Owed, owe
from rules.poke5e.effects.records.strike import Groups, Strike, Use, as_made
from rules.poke5e.effects.rule import Rule
from rules.poke5e.effects.sheets import Fighter


def _wait_for(landing: Landing, after_damage: bool) -> None:
    strike = landing.outcome.strike
    use, test = strike.use, strike.save
    assert test
    owed = Owed("save", strike.target.key, test.ability, strike.total_dc, use.move.name, source=use.user.key)
    owed = replace(owed, scene=use.play.encounter.scene)
    passing = {id: borne for id, borne in Fighter.of(strike.target).effects.items() if borne.passing}
    owe(use.play, replace(owed, used=as_made(use), index=strike.index, after_damage=after_damage, passing=passing))
    use.play.say(f"{strike.target.name} must make a {test.ability.upper()} save against DC {owed.dc}.")


def roll_and_land(use: Use, rule: Rule, groups: Groups) -> None:
    landings = [roll_to_land(group, rule) for group in groups]
    use.outcomes = [landing.outcome for landing in landings]
    if first := next((landing.strikes[0] for landing in landings if landing.outcome.landed), None):
        first.bonus_once = [*first.bonus_once, *first.bonus_if_first]
    spend_effects(use, landings)
    needed = [one for one in landings if one.pools and not needs_no_dice(one.strikes[0])]
    take_real_sums(use.battle, [landing.pools for landing in needed])
    for landing in landings:
        if landing.outcome.waiting:
            total_of(use.battle, landing.pools)
            _wait_for(landing, after_damage=False)
            continue
        say_attack(landing)
        land(landing, rule)
        if landing.outcome.waiting:
            _wait_for(landing, after_damage=True)
    drain_and_recoil(use, use.outcomes)
    if rule.backlash:
        _lash_back(groups[0][0], *rule.backlash)


def _lash_back(strike: Strike, share: Fraction, reason: str) -> None:
    """The roll counts whole, whatever its targets made of it."""
    battle, pools = strike.battle, [pool_of(strike)]
    take_real_sums(battle, [pools])
    rolled = total_of(battle, pools, insists=False) + strike.total_bonus
    hurt(battle, strike.user, after_multipliers(strike, rolled, share), "", strike.move.name, reason=reason)
