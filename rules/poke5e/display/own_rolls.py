"""The dice that the user of a move would roll, as far as they can be told before any has been judged."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.game.rolls import Roll, a_further_die, a_sum, shared_out
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.odds import is_critical
from rules.poke5e.engine.planning.pools import Pool, chain_pool, pool_of
from rules.poke5e.engine.records.d20 import Test, check_name
from rules.poke5e.engine.records.strike import Groups, SoFar, Strike, Use
from rules.poke5e.engine.resolving.real_dice import attack_tests


def _numbered(name: str, index: int, count: int) -> str:
    return f"{name} {index + 1}" if count > 1 else name


def _as_it_lands(strike: Strike, faces: Sequence[int]) -> tuple[Strike, bool]:
    """Return it as it would be if every attack so far hit, and whether it is then critical."""
    strike = strike.after(SoFar(strike.index))
    natural = strike.attack.check.kept(faces[: strike.attack.check.count]) if strike.attack and faces else 0
    critical = is_critical(strike, natural)
    return strike.landing_on(natural, critical) if natural else strike, critical


def _sum_of(name: str, pool: Pool, critical: bool = False) -> Roll:
    notes = [*(["critical"] if critical else ()), *([f"the {pool.keep} of two rolls"] if pool.keep else ())]
    return a_sum(f"{name} ({', '.join(notes)})" if notes else name, pool.dice)


def _sums(use: Use, strikes: Sequence[Strike], faces: Sequence[Sequence[int]]) -> list[Roll]:
    """There are none where its targets would take different dice, or a chain's length is left to the tracker."""
    count, by_index = len({strike.index for strike in strikes}), dict[int, set[Roll]]()
    name = "Healing" if strikes[0].does == "healing" else "Damage"
    for planned in strikes:
        strike, critical = _as_it_lands(planned, faces[planned.index] if faces else ())
        if strike.does and (pool := pool_of(strike, critical)).dice:
            by_index.setdefault(strike.index, set()).add(_sum_of(_numbered(name, strike.index, count), pool, critical))
    if len(by_index) != count or any(len(ways) > 1 for ways in by_index.values()):
        return []
    sums = [by_index[index].pop() for index in sorted(by_index)]
    if not strikes[0].chain.dice[0]:
        return sums
    further = (_sum_of(f"Hit {hit + 2}", chain_pool(strikes[0], hit)) for hit in range((use.asked.hits or 0) - 1))
    return [*sums, *further] if use.asked.hits else []


def _tests(strikes: Sequence[Strike]) -> dict[str, Test]:
    if check := strikes[0].check:
        return {check_name(check.rolled): check}
    attacks = attack_tests(strikes)
    return {_numbered("Attack", index, len(attacks)): test for index, test in attacks.items()}


def first_rolls(use: Use, rule: Rule) -> Iterator[Roll]:
    if use.obedience:
        yield a_further_die("To obey", 20)
    yield from rule.rolls(use) if rule.rolls else ()


def own_rolls(use: Use, rule: Rule, groups: Groups, faces: Sequence[int]) -> list[Roll]:
    """Where its dice go by a first roll or by a secret, its damage is left to the tracker."""
    if rule.charge:  # This is only its first half.
        return list(first_rolls(use, rule))
    strikes = [strike for group in groups for strike in group]
    tests, is_known = _tests(strikes), not any(who.key == use.user.key for who, _ in use.need.gaps)
    d20s = [test.as_a_roll(name, is_known) for name, test in tests.items()]
    further = [
        replace(roll, name=_numbered(roll.name, index, len(tests)))
        for index, test in enumerate(tests.values())
        for roll in test.further_rolls
    ]
    is_open = rule.decides or rule.becomes or "goes-by-secrets" in rule.traits
    sums = [] if is_open else _sums(use, strikes, shared_out(faces, d20s))
    return [*first_rolls(use, rule), *d20s, *further, *sums]
