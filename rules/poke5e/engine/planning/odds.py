"""The exact odds of a planned use against one target."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.checks import Term
from rules.dice.distribution import Distribution, certain, dice_sum, mixture, scaled
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.pools import chain_pool, pool_of
from rules.poke5e.engine.planning.strikes import if_it_hesitates, plan_strike
from rules.poke5e.engine.records.harm import LIMIT, Harm
from rules.poke5e.engine.records.strike import NOBODY, SoFar, Strike

_SURE, _NEVER = Fraction(1), Fraction(0)
Case = tuple[Fraction, Distribution]
"""A chance, and the damage if it comes to pass."""


def total(terms: Sequence[Term]) -> int:
    return sum(term.value for term in terms)


class _Aim(Struct, frozen=True):
    """All that decides what an attack's roll comes to."""

    ac: int
    misses_up_to: int
    sure_hit: bool
    critical_from: int
    never_critical: bool
    sure_critical: bool

    def hits(self, natural: int, rolled: int) -> bool:
        if 0 < natural <= self.misses_up_to:
            return False
        if self.sure_hit or natural >= min(self.critical_from, 20):
            return True
        return natural != 1 and rolled >= self.ac

    def is_sealed(self, natural: int) -> bool:
        """Whether that die hits or misses whatever is added to it."""
        return self.hits(natural, self.ac) == self.hits(natural, self.ac - 1)

    def is_critical(self, natural: int) -> bool:
        return not self.never_critical and (self.sure_critical or natural >= self.critical_from)


def aim_of(strike: Strike) -> _Aim:
    return _Aim(
        strike.total_ac,
        strike.misses_up_to,
        bool(strike.modifiers.of("sure hit")),
        strike.critical_from,
        bool(strike.modifiers.of("no critical")),
        bool(strike.modifiers.of("sure critical")),
    )


def is_critical(strike: Strike, natural: int) -> bool:
    """Of an attack that hits."""
    return aim_of(strike).is_critical(natural)


@lru_cache(maxsize=256)
def _chances_of(aim: _Aim, naturals: Distribution, extras: Distribution) -> tuple[Fraction, Fraction]:
    ways = {False: 0, True: 0}
    for natural, natural_ways in naturals.ways.items():
        for extra, extra_ways in extras.ways.items():
            if aim.hits(natural, natural + extra):
                ways[aim.is_critical(natural)] += natural_ways * extra_ways
    every = naturals.total * extras.total
    return Fraction(ways[False], every), Fraction(ways[True], every)


def hit_chances(strike: Strike) -> tuple[Fraction, Fraction]:
    """Return the chance of a plain hit, and that of a critical one."""
    if strike.attack is None:
        return (_NEVER, _SURE) if is_critical(strike, 0) else (_SURE, _NEVER)
    return _chances_of(aim_of(strike), strike.attack.naturals(), strike.attack.extras())


def fail_chance(strike: Strike) -> Fraction:
    if strike.use.asked.saved is not None:
        return _NEVER if strike.target.key in strike.use.asked.saved else _SURE
    if strike.check and strike.save:
        totals = strike.check.naturals() + strike.check.extras()
        return 1 - sum((ways * strike.save.odds(dc) for dc, ways in totals.ways.items()), _NEVER) / totals.total
    return 1 - strike.save.odds(strike.total_dc) if strike.save else _SURE


def bad_fail_chance(strike: Strike) -> Fraction:
    if strike.save is None or strike.save.passes or strike.use.asked.saved is not None:
        return _NEVER
    if strike.save.fails:
        return _SURE if strike.save.fails_by >= 5 else _NEVER
    return 1 - strike.save.odds(strike.total_dc - 4)


def after_multipliers(strike: Strike, amount: int, share: Fraction) -> int:
    """The move's own multipliers, and then the share that a save leaves."""
    amount = max(amount, 0)
    for times in (*(one.amount for one in strike.modifiers.of("amount", "multiply")), share):
        amount = amount * times.numerator // times.denominator
    return amount


def _further_hits(strike: Strike) -> Distribution:
    goes_on, asked = Fraction(5 - strike.chain.goes_on_from, 4), strike.use.asked.hits
    cases, sums = [], certain(0)
    for count in range(strike.chain.most + 1):
        rolled = count - strike.chain.least
        chance = goes_on**rolled * (1 - goes_on if count < strike.chain.most else 1) if rolled >= 0 else _NEVER
        if strike.chain.rolled[0]:
            rolls = dice_sum(*strike.chain.rolled)
            chance = Fraction(rolls.ways.get(count + 1, 0), rolls.total)
        cases.append((chance if asked is None else Fraction(asked == count + 1), sums))
        sums += chain_pool(strike, count).distribution()
    return mixture(cases) if any(chance for chance, _ in cases) else certain(0)


def _hit_by_roll(strike: Strike, criticals: bool) -> Distribution:
    """For an attack whose damage depends on its die. The strike's own `bonus_once` is still to be added."""
    assert strike.attack

    cases, extras = [], strike.attack.extras()
    for natural, ways in strike.attack.naturals().ways.items():
        hitting = sum(count for extra, count in extras.ways.items() if aim_of(strike).hits(natural, natural + extra))
        critical = is_critical(strike, natural)
        if hitting and (criticals or not critical):
            landed = strike.landing_on(natural, critical)
            bonus = landed.total_bonus - total(strike.bonus_once)
            cases.append((Fraction(ways * hitting), pool_of(landed, critical).distribution() + certain(bonus)))
    return mixture(cases)


def _dice(strike: Strike, critical: bool) -> Distribution:
    if not strike.dice_table:
        return pool_of(strike, critical).distribution()
    return mixture(
        [
            (chance, pool_of(strike, critical, (strike.dice[0] * count, sides)).distribution())
            for chance, count, sides in strike.dice_table
        ]
    )


def _one_hit(strike: Strike, plain: Fraction, critical: Fraction) -> Distribution:
    if strike.by_roll and strike.attack:
        return _hit_by_roll(strike, bool(critical))
    cases = [(chance, _dice(strike, crit)) for chance, crit in ((plain, False), (critical, True)) if chance]
    sums = cases[0][1] if len(cases) == 1 else mixture(cases)
    sums += certain(strike.modifiers.total("amount"))
    return sums + _further_hits(strike) if strike.chain.dice[0] else sums


def _landed_once(strike: Strike, criticals: bool) -> tuple[Fraction, Distribution]:
    plain, critical = hit_chances(strike)
    hit = plain + critical
    return hit, _one_hit(strike, plain, critical if criticals or not plain else _NEVER) if hit else certain(0)


def _merged(cases: Sequence[Case]) -> Case:
    return sum((chance for chance, _ in cases), _NEVER), cases[0][1] if len(cases) == 1 else mixture(cases)


def _landed(group: Sequence[Strike], criticals: bool) -> Case:
    """Return the chance that anything lands, and the sum of the hits if it does."""
    if len(group) == 1:
        return _landed_once(group[0], criticals)
    minds = any(strike.follow_ons for strike in group)  # If not, it matters only whether any has hit.
    going: dict[SoFar, Case] = {SoFar(): (_SURE, certain(0))}
    landed: list[Case] = []
    for strike in group:
        following: dict[SoFar, list[Case]] = {}
        for earlier, (chance, sums) in going.items():
            hit, one = _landed_once(strike.after(earlier), criticals)
            if hit:
                following.setdefault(SoFar(earlier.hits + 1 if minds else 1), []).append((chance * hit, sums + one))
            if hit < 1 and not strike.stops_on_miss:
                following.setdefault(SoFar(earlier.hits, minds), []).append((chance * (1 - hit), sums))
            elif hit < 1 and earlier.hits:
                landed.append((chance * (1 - hit), sums))
        going = {earlier: _merged(cases) for earlier, cases in following.items()}
    landed += [case for earlier, case in going.items() if earlier.hits]
    return _merged(landed) if landed else (_NEVER, certain(0))


def _final(strike: Strike, sums: Distribution, share: Fraction) -> Distribution:
    once = total(strike.bonus_once)
    if strike.modifiers.of("amount", "multiply") or share != 1:
        amounts = sums.mapped(lambda amount: after_multipliers(strike, amount + once, share))
    else:
        amounts = scaled(sums + certain(once), 1, 1)
    return strike.harm.through(amounts) if strike.harm else amounts


class Odds(Struct, frozen=True):
    chance: Fraction | None  # To hit with the first attack, or that the save fails.
    least: int = 0  # The range of a use that lands with no critical, or whose save fails.
    most: int = 0
    mean: float = 0  # With misses and saves counted.
    faints: Fraction | None = None


def _chance(strike: Strike) -> Fraction | None:
    if strike.blocked or strike.is_wasted:
        return _NEVER
    if strike.target is NOBODY:
        return None
    if strike.check and not strike.save:
        return strike.check.odds(strike.total_dc)
    return (fail_chance(strike) if strike.lands == "save" else sum(hit_chances(strike), _NEVER)) * strike.gets_past


def _cases(group: Sequence[Strike]) -> list[tuple[Fraction, Distribution]]:
    strike = group[0]
    landed, sums = _landed(group, criticals=True)
    fails = fail_chance(strike) if strike.lands == "save" else _SURE
    badly = bad_fail_chance(strike) if strike.bad_fail_bonus else _NEVER
    cases = [(fails - badly, sums, _SURE), (1 - fails, sums, strike.on_save)]
    if badly:
        cases.append((badly, sums + certain(strike.bad_fail_bonus), _SURE))
    reaches = landed * strike.gets_past
    return [
        (reaches * chance, _final(strike, sums, share)) for chance, sums, share in cases if landed and chance and share
    ]


def over_every_roll(groups: Sequence[Sequence[Strike]]) -> Distribution:
    """Return the damage or the healing of the groups of strikes at one target, with misses and saves counted."""
    dealt = certain(0)
    for group in groups:
        cases = _cases(group)
        dealt += mixture([*cases, (1 - sum((chance for chance, _ in cases), _NEVER), certain(0))])
    return dealt


def _mixed(each: Sequence[Odds]) -> Odds:
    """The odds over equally likely cases."""

    def average(chances: list[Fraction | None]) -> Fraction | None:
        known = [chance for chance in chances if chance is not None]
        return sum(known, _NEVER) / len(known) if known else None

    return Odds(
        average([odds.chance for odds in each]),
        min(odds.least for odds in each),
        max(odds.most for odds in each),
        sum(odds.mean for odds in each) / len(each),
        average([odds.faints for odds in each]),
    )


def _may_be_used_up(harm: Harm) -> bool:
    """Whether a defence might meet only the first of several strikes."""
    defences = (*harm.steps, *harm.modifiers.of("resistance"), *harm.modifiers.of("immunity"))
    limits = any(one.amount.stage == LIMIT for one in harm.steps)
    return limits or any(isinstance(one.source, Active) and one.source.effect.when for one in defences)


def _if_it_obeys(groups: Sequence[Sequence[Strike]], rule: Rule) -> Odds:
    strike, target = groups[0][0], groups[0][0].target
    if rule.may_be:
        use = strike.use
        return _mixed([_if_it_obeys([[plan_strike(use, one, target, 0)]], one) for one in rule.may_be(use)])
    known = target is not NOBODY and target.hp is not None
    if "hurts-again" in rule.traits and not strike.blocked:
        return replace(_if_it_obeys(groups, replace(rule, traits=())), faints=None)
    if not strike.does or strike.blocked:
        return Odds(_chance(strike), faints=(_NEVER if strike.blocked else strike.outright) if known else None)
    sums = _landed(groups[0], criticals=False)[1]
    if strike.bad_fail_bonus:
        sums = mixture([(_SURE, sums), (_SURE, sums + certain(strike.bad_fail_bonus))])
    usual = _final(strike, sums, _SURE)
    if not (known and strike.harm) or "deals-more" in rule.traits:
        return Odds(_chance(strike), usual.least, usual.most)
    dealt = over_every_roll(groups)
    faints = _NEVER if target.fainted else dealt.at_least(strike.harm.to_faint)
    is_sure = len(groups) == 1 or not _may_be_used_up(strike.harm)
    return Odds(_chance(strike), usual.least, usual.most * len(groups), dealt.mean, faints if is_sure else None)


def odds_of(groups: Sequence[Sequence[Strike]], rule: Rule) -> Odds:
    """Work out the groups of strikes at one target. There are several only where it saves more than once."""
    odds, obedience = _if_it_obeys(groups, rule), groups[0][0].use.obedience
    if obedience is None:
        return odds
    hesitates, share = obedience.otherwise == "hesitates", obedience.odds
    lapse = _if_it_obeys(if_it_hesitates(groups, rule), rule) if hesitates else Odds(_NEVER)

    def weighed(obeying: Fraction | None, lapsing: Fraction | None) -> Fraction | None:
        return None if obeying is None else share * obeying + (1 - share) * (lapsing or _NEVER)

    mean = share * odds.mean + (1 - share) * lapse.mean
    return replace(
        odds, chance=weighed(odds.chance, lapse.chance), mean=mean, faints=weighed(odds.faints, lapse.faints)
    )
