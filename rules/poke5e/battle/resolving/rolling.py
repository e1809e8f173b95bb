"""Rolling a planned use: which attacks hit, which saves fail, and the dice that those bring."""

from collections.abc import Sequence

from msgspec import Struct

from rules.dice.checks import Breakdown
from rules.model.log import public
from rules.poke5e.battle.planning.odds import hits, is_critical
from rules.poke5e.battle.planning.pools import Pool, chain_pool, pool_of, span
from rules.poke5e.battle.resolving.real_dice import save_name
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.changes.owed import roll_save, say_save
from rules.poke5e.effects.records.strike import NOBODY, Outcome, Strike
from rules.poke5e.effects.rule import Rule
from rules.text.refusal import Refusal


class Landing(Struct):
    """One target's outcome so far, with the strikes that reached it and their dice."""

    outcome: Outcome
    strikes: list[Strike] = []
    pools: list[Pool] = []


def _attack(strike: Strike, outcome: Outcome) -> tuple[bool, bool]:
    """Roll to hit, and return whether it did and whether it was critical."""
    test, play, finished = strike.attack, strike.use.play, strike.use.asked.total
    assert test
    if finished is None:
        rolled = test.roll(strike.battle, f"attack {strike.index}")
        natural, result, working = rolled.natural, rolled.total, rolled.working
        outcome.faces += rolled.faces
    else:
        natural, result, working = 0, finished, f"{finished} in all"
    hit = hits(strike, natural, result)
    against = f", against {Breakdown('AC', tuple(strike.ac)) if strike.ac[1:] else f'AC {strike.total_ac}'}"
    play.say(f"Attack: {working}{against if strike.ac else ''}.", topic="working" if strike.ac else "")
    (outcome.naturals if hit else outcome.misses).append(natural)
    if hit:
        outcome.totals.append(result)
    return hit, hit and is_critical(strike, natural)


def _further_hits(strike: Strike, pools: Sequence[Pool]) -> int:
    battle, asked, sums = strike.battle, strike.use.asked.hits, strike.use.play.dice.left("damage")
    if asked is not None:
        if asked > strike.chain_most + 1:
            raise Refusal(f"{strike.move.name} hits {strike.chain_most + 1} times at most: type fewer.")
        if asked <= strike.chain_least:
            raise Refusal(f"{strike.move.name} hits at least {strike.chain_least + 1} times here: type more.")
        return asked - 1
    if sums and not strike.use.play.dice.left("dice"):  # The real dice tell how many hits there were.
        chained = [chain_pool(strike, number) for number in range(strike.chain_most)]
        counts = range(strike.chain_least, len(chained) + 1)
        fitting = (count for count in counts if sums[0] in span([*pools, *chained[:count]]))
        battle.kept["further hits"] = (min(len(sums) - 1, strike.chain_most) or next(fitting, strike.chain_least),)
    if "further hits" in battle.kept:
        return battle.kept["further hits"][0]
    if strike.chain_rolled[0]:
        return sum(battle.faces("hits", *strike.chain_rolled)) - 1
    faces: list[int] = []
    while len(faces) < strike.chain_most - strike.chain_least and all(face >= strike.chain_from for face in faces):
        faces = battle.faces("chain", len(faces) + 1, 4)
    rolls = ", ".join(map(str, faces))
    battle.play.say(f"It hits again while a d4 shows {strike.chain_from}+, and rolls {rolls}.", topic="working")
    return strike.chain_least + sum(face >= strike.chain_from for face in faces)


def make_save(strike: Strike) -> int | None:
    """Return by how much the target's save passed, or None if it is for its player to roll."""
    use, test, target = strike.use, strike.save, strike.target
    assert test
    if use.asked.saved is not None and not use.battle.has_d20(save_name(strike)):
        margin = 0 if target.key in use.asked.saved else -1
        say_save(use.play, target, margin, use.move.name, use.user)
        return margin
    if target.side == "party" and not (test.passes or test.fails or use.battle.has_d20(save_name(strike))):
        return None
    return roll_save(use.battle, test, strike.total_dc, save_name(strike), use.move.name, use.user)


def is_immune(strike: Strike) -> bool:
    return strike.harm is not None and not strike.harm.multiplier


def _intercepted(strike: Strike) -> None:
    if strike.target is not NOBODY and strike.use.kind == "move" and not strike.blocked:
        for me in active_on(strike.battle, strike.use.play.now(strike.target)):
            if me.effect.intercepts and me.id not in strike.pierced:
                strike.cause = me.name
                me.effect.intercepts(me, strike)


def _roll_attacks(group: Sequence[Strike], rule: Rule) -> Landing:
    landing = Landing(Outcome(group[0]))
    outcome = landing.outcome
    for strike in group:
        hit, critical = _attack(strike, outcome) if strike.attack else (True, is_critical(strike, 0))
        outcome.made.append(strike)
        if hit:
            outcome.struck = True
            _intercepted(strike)
        if hit and not strike.blocked:
            if strike.by_roll and strike.attack:
                strike = strike.by_roll(strike, outcome.naturals[-1], critical)
            outcome.hit_with.append(strike.index)
            outcome.hits, outcome.critical = outcome.hits + 1, outcome.critical or critical
            landing.strikes.append(strike)
            landing.pools.append(pool_of(strike, critical))
            further = _further_hits(strike, landing.pools) if strike.chain[0] else 0
            landing.pools += [chain_pool(strike, number) for number in range(further)]
            outcome.hits += further
        elif rule.stops_on_miss:
            break
    return landing


def _roll_save(strike: Strike) -> Landing:
    outcome = Outcome(strike, made=[strike])
    if strike.target is NOBODY or strike.blocked or strike.is_wasted or strike.save is None:
        outcome.struck = True
    else:
        outcome.margin = make_save(strike)
        outcome.waiting, outcome.struck = outcome.margin is None, outcome.failed_save
    if outcome.struck or (outcome.margin is not None and strike.damaging and strike.on_save):
        _intercepted(strike)
    if strike.blocked or not (outcome.struck or outcome.waiting or strike.on_save):
        return Landing(outcome)
    outcome.hits = int(outcome.struck)
    return Landing(outcome, [strike], [pool_of(strike, is_critical(strike, 0))])


def roll_to_land(group: Sequence[Strike], rule: Rule) -> Landing:
    strike = group[0]
    landing = _roll_save(strike) if strike.lands == "save" else _roll_attacks(group, rule)
    outcome = landing.outcome
    outcome.landed = bool(outcome.hits) and not is_immune(strike)
    landing.pools = [pool for pool in landing.pools if pool.dice] if strike.does else []
    return landing


def say_attack(landing: Landing) -> None:
    outcome = landing.outcome
    strike, play = outcome.strike, outcome.use.play
    user, target = strike.user, strike.target
    if target is NOBODY:
        return
    blocked = next((one.blocked for one in outcome.made if one.blocked), "")
    if blocked and not outcome.hits:
        play.say(f"It does nothing to {target.name}: {blocked}.", public("{} does nothing to {}.", user, target))
    elif strike.attack and not outcome.hits:
        play.say(f"It misses {target.name} (AC {strike.total_ac}).", public("{} misses {}.", user, target))
    elif outcome.critical or outcome.hits > 1:
        what = f"{outcome.hits} hits" if outcome.hits > 1 else "a critical hit"
        if outcome.critical and outcome.hits > 1:
            what += ", with a critical"
        play.say(f"{what.capitalize()}!", public("{} lands {} on {}!", user, what, target))
