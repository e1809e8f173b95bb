"""Rolling and landing a use on all its targets. Where a player must save, that target waits."""

from msgspec.structs import replace

from rules.poke5e.engine.changes.saves import Owed, owe
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.records.course import Waiting, course_of
from rules.poke5e.engine.records.d20 import roll_name
from rules.poke5e.engine.records.strike import Groups, Use
from rules.poke5e.engine.resolving.bookkeeping import spend_effects
from rules.poke5e.engine.resolving.damage_dice import has_a_sum_to_split, take_real_sums, total_of
from rules.poke5e.engine.resolving.landing import land
from rules.poke5e.engine.resolving.rolling import Landing, needs_no_dice, roll_to_land, say_attack
from rules.text.words import a


def _drop_sums_of_misses(use: Use, groups: Groups, hurt: list[Landing]) -> None:
    """A player rolls damage for each of several attacks before they hear which have hit."""
    attacks = {strike.index for group in groups for strike in group}
    if len(use.play.dice.left("damage")) == len(attacks) > 1 and hurt and not has_a_sum_to_split(use.battle):
        sums = use.play.dice.take("damage", len(attacks))
        hits = dict.fromkeys(
            (strike.index, pool) for one in hurt for strike, pool in zip(one.strikes, one.pools, strict=False)
        )
        use.play.dice.give("damage", [sums[index] for index, _ in hits])


def roll_all(use: Use, rule: Rule, groups: Groups) -> list[Landing]:
    landings = [roll_to_land(group) for group in groups]
    use.outcomes = [landing.outcome for landing in landings]
    if landed := [landing for landing in landings if landing.outcome.landed]:
        landed[0].strikes[0].comes_later = False
    spend_effects(use, landings)
    if use.play.dice.left("damage"):
        hurt = [one for one in landings if one.pools and not needs_no_dice(one.strikes[0])]
        _drop_sums_of_misses(use, groups, hurt)
        take_real_sums(use.battle, [one.pools for one in hurt])
    return landings


def land_or_wait(landing: Landing, rule: Rule) -> None:
    """Once the save is in, the whole line is played again with it."""
    outcome = landing.outcome
    strike, use = outcome.strike, outcome.use
    if outcome.waiting:
        total_of(use, landing.pools)
    else:
        say_attack(landing)
        land(landing, rule)
    if outcome.waiting and strike.save:
        test, dc = strike.save, strike.total_dc
        owed = Owed("save", strike.target.key, test.rolled, dc, use.move.name, source=use.user.key, roll=test.name)
        owed = replace(owed, edge=test.net_edge)
        owe(use.play, owed)
        course_of(use.play).waiting.append(Waiting(owed, test, test.name))
        use.play.say(f"{strike.target.name} must make {a(roll_name(test.rolled))} against DC {dc}.")
