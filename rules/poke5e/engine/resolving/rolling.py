"""Rolling a planned use: which attacks hit, which saves fail, and the dice that those bring."""

from collections.abc import Sequence

from msgspec import Struct

from rules.dice.checks import Breakdown
from rules.model.log import Public, public, public_if_party
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.casting import begin_cast, roll_cast
from rules.poke5e.engine.changes.saves import roll_save, say_save
from rules.poke5e.engine.effects.active import heeding
from rules.poke5e.engine.effects.secrets import roll_as_known
from rules.poke5e.engine.planning.odds import aim_of, is_critical
from rules.poke5e.engine.planning.pools import Pool, chain_pool, pool_of
from rules.poke5e.engine.records.cast import Cast
from rules.poke5e.engine.records.d20 import Rolled, check_name
from rules.poke5e.engine.records.strike import NOBODY, Outcome, SoFar, Strike
from rules.poke5e.engine.resolving.chains import further_hits


class Landing(Struct):
    """One target's outcome so far, with the strikes that reached it and their dice."""

    outcome: Outcome
    strikes: list[Strike] = []
    pools: list[Pool] = []


def _in_vain(cast: Cast, hit: bool) -> str:
    """A line that is settled again repeats nothing that has not changed, so its working says this."""
    if hit:
        return ", and it still hits" if any(turn.edge == "disadvantage" for turn in cast.turns) else ""
    return ", and it still misses" if any(turn.adds > 0 or turn.edge == "advantage" for turn in cast.turns) else ""


def _attack_for_players(strike: Strike, rolled: Rolled, hit: bool, critical: bool) -> Public:
    assert strike.attack
    user, roll = strike.user, roll_as_known(strike.attack, rolled)
    if strike.target is NOBODY:
        return public_if_party(user, "{} rolls {} to hit.", roll)
    verdict = "." if strike.blocked else ": a critical hit!" if critical else ": a hit." if hit else ": a miss."
    return public_if_party(user, "{} rolls {} at {}{}", roll, strike.target, verdict)


def _say_working(strike: Strike, working: str, verdict: str, players: Public) -> None:
    """With no target there is no AC, and the roll is itself the result."""
    terms = strike.modifiers.terms("ac")
    if not terms:
        strike.use.play.say(f"Attack: {working}.", players)
        return
    ac = Breakdown("AC", tuple(terms)) if len(terms) > 1 else f"AC {strike.total_ac}"
    strike.use.play.say(f"Attack: {working}, against {ac}{verdict}.", players, "working")


def _attack(strike: Strike, outcome: Outcome) -> tuple[bool, bool]:
    """Roll to hit, and return whether it did and whether it was critical."""
    use = strike.use
    assert strike.attack
    cast = begin_cast(use.battle, strike.attack, None if strike.target is NOBODY else strike.total_ac, strike)
    rolled = roll_cast(use.battle, cast, use.asked.total)
    natural, result = rolled.natural, rolled.total
    outcome.faces += rolled.faces
    aim = aim_of(strike)
    hit = aim.hits(natural, result)
    cast.passed, cast.is_sealed = None if cast.needs is None else hit, aim.is_sealed(natural)
    critical = hit and aim.is_critical(natural)
    if not strike.use.play.terse:
        _say_working(strike, rolled.working, _in_vain(cast, hit), _attack_for_players(strike, rolled, hit, critical))
    if hit:
        outcome.naturals.append(natural)
        outcome.totals.append(result)
    else:
        outcome.misses.append(natural)
        if cast.turns and any(turn.leaves_the_die for turn in cast.turns):
            outcome.standing.append(natural)
    return hit, critical


def _check(strike: Strike, outcome: Outcome) -> int:
    """Roll its user's own check, and return the total."""
    test, play = strike.check, strike.use.play
    assert test
    rolled = roll_cast(strike.battle, begin_cast(strike.battle, test, None if strike.save else strike.total_dc, strike))
    outcome.faces += rolled.faces
    if play.terse:
        return rolled.total
    verdict = "a success" if rolled.total >= strike.total_dc else "a failure"
    against = "" if strike.save else f" against DC {strike.total_dc}, {verdict}"
    what = check_name(test.rolled)
    players = public_if_party(strike.user, "{}'s {}: {}.", what, roll_as_known(test, rolled))
    play.say(f"{what}: {rolled.working}{against}.", players)
    return rolled.total


def make_save(strike: Strike) -> int | None:
    """Return by how much the target's save passed, or None if it is for its player to roll."""
    use, test, target = strike.use, strike.save, strike.target
    assert test
    if use.asked.saved is not None and not use.battle.has_d20(test.name):
        cast = begin_cast(use.battle, test, strike.total_dc, strike, use.user)
        passes = cast.passed = target.key in use.asked.saved or bool(test.passes)
        margin = 0 if passes else -1
        if not passes:
            use.battle.failed_saves.setdefault(target.key, test.name)
        say_save(use.play, cast, margin, use.move.name)
        return margin
    if called := use.battle.kept.get(f"{test.name} called"):
        test.as_called(*called)
    if use.play.waits_for(target) and not (test.passes or test.fails or use.battle.has_d20(test.name)):
        return None
    return roll_save(use.battle, test, strike.total_dc, use.move.name, use.user, strike)


def is_immune(strike: Strike) -> bool:
    return strike.harm is not None and strike.harm.is_shrugged_off


def needs_no_dice(strike: Strike) -> bool:
    """Whether its target is immune, and does not absorb it either."""
    return strike.harm is not None and not strike.harm.multiplier and not strike.harm.absorbed


def _let_effects_intercept(strike: Strike) -> None:
    if strike.target is not NOBODY and strike.use.kind == "move" and not strike.blocked:
        theirs = heeding(strike.battle, strike.use.play.now(strike.target), on.intercepts)
        on.intercepts.gather([me for me in theirs if me.id not in strike.pierced], strike)
        strike.modifiers.finish_phase()


def _add_hit(landing: Landing, strike: Strike, critical: bool) -> None:
    """With the further hits of its chain, if it has one."""
    outcome = landing.outcome
    if strike.attack:
        strike = strike.landing_on(outcome.naturals[-1], critical)
    outcome.hit_with.append(strike.index)
    outcome.critical = outcome.critical or critical
    landing.strikes.append(strike)
    landing.pools.append(pool_of(strike, critical))
    outcome.hits += 1
    if strike.chain.dice[0]:
        further = further_hits(strike, landing.pools)
        landing.pools += [chain_pool(strike, number) for number in range(further)]
        outcome.hits += further


def _roll_attacks(group: Sequence[Strike]) -> Landing:
    landing = Landing(Outcome(group[0]))
    outcome = landing.outcome
    earlier = SoFar()
    for planned in group:
        strike = planned.after(earlier)
        hit, critical = _attack(strike, outcome) if strike.attack else (True, is_critical(strike, 0))
        if strike.check:
            hit = _check(strike, outcome) >= strike.total_dc
        outcome.made.append(strike)
        if hit:
            outcome.struck = True
            _let_effects_intercept(strike)
        gets_through = hit and not strike.blocked
        earlier = SoFar(earlier.hits + gets_through, last_missed=not hit)
        if gets_through:
            _add_hit(landing, strike, critical)
        elif strike.stops_on_miss:
            break
    return landing


def _roll_save(strike: Strike) -> Landing:
    outcome = Outcome(strike, made=[strike])
    if strike.target is NOBODY or strike.blocked or strike.is_wasted or strike.save is None:
        outcome.struck = True
    else:
        if strike.check:
            strike.modifiers.add("dc", "add", _check(strike, outcome))
            strike.modifiers.finish_phase()
        outcome.margin = make_save(strike)
        outcome.waiting, outcome.struck = outcome.margin is None, outcome.failed_save
    if outcome.struck or (outcome.margin is not None and strike.damaging and strike.on_save):
        _let_effects_intercept(strike)
    if strike.blocked or not (outcome.struck or outcome.waiting or strike.on_save):
        return Landing(outcome)
    outcome.hits = 1 if outcome.struck else 0
    return Landing(outcome, [strike], [pool_of(strike, is_critical(strike, 0))])


def roll_to_land(group: Sequence[Strike]) -> Landing:
    strike = group[0]
    landing = _roll_save(strike) if strike.lands == "save" else _roll_attacks(group)
    outcome = landing.outcome
    outcome.landed = bool(outcome.hits) and not is_immune(strike)
    landing.pools = [pool for pool in landing.pools if pool.dice] if strike.does else []
    return landing


def say_attack(landing: Landing) -> None:
    outcome = landing.outcome
    strike, play = outcome.strike, outcome.use.play
    user, target = strike.user, strike.target
    if target is NOBODY or play.terse:
        return
    blocked = next((one.blocked for one in outcome.made if one.blocked), "")
    is_heard = user.side == "party" and strike.attack is not None  # With each of its rolls.
    if blocked and not outcome.hits:
        play.say(f"It does nothing to {target.name}: {blocked}.", public("{} does nothing to {}.", user, target))
    elif strike.attack and not outcome.hits:
        players = () if is_heard else public("{} misses {}.", user, target)
        play.say(f"It misses {target.name} (AC {strike.total_ac}).", players)
    elif outcome.critical or outcome.hits > 1:
        what = f"{outcome.hits} hits" if outcome.hits > 1 else "a critical hit"
        if outcome.critical and outcome.hits > 1:
            what += ", with a critical"
        is_news = not is_heard or outcome.hits > len(outcome.naturals)
        play.say(f"{what.capitalize()}!", public("{} lands {} on {}!", user, what, target) if is_news else ())
