"""Applying a rolled use to one target: its damage or healing, and all that follows."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from operator import attrgetter

from msgspec.structs import replace

from rules.common.attacks import note_hit
from rules.dice.checks import Breakdown, Term
from rules.model.log import public_if_party
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.damage import credit_faint, deal, hurt
from rules.poke5e.engine.changes.hit_points import heal
from rules.poke5e.engine.effects.active import active_on, heeding
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.rule import Consequences, Rule, each
from rules.poke5e.engine.effects.secrets import as_known
from rules.poke5e.engine.planning.odds import after_multipliers
from rules.poke5e.engine.planning.pools import Pool, joined_text
from rules.poke5e.engine.planning.strikes import plan_strike
from rules.poke5e.engine.records.harm import Harm, Origin
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.engine.resolving.damage_dice import sums_of, total_of
from rules.poke5e.engine.resolving.rolling import Landing, is_immune, make_save, needs_no_dice

_WHOLE = Fraction(1)


def follow(consequences: Consequences, outcome: Outcome) -> None:
    for consequence in each(consequences):
        consequence(outcome)


def _summed(terms: Iterable[Term]) -> list[Term]:
    values: dict[str, int] = {}
    for term in terms:
        values[term.label] = values.get(term.label, 0) + term.value
    return [Term(label, value) for label, value in values.items()]


def _dice_notes(strike: Strike, pools: Sequence[Pool]) -> Iterator[str]:
    modifiers = strike.modifiers
    for one in modifiers.of("dice"):
        if one.operation in ("multiply", "add"):
            yield f"{'×' if one.operation == 'multiply' else '+'}{one.amount} for {one.source.name}"
        elif one.operation == "set" and one.source.kind == "own" and one.source.name != strike.move.name:
            yield one.source.name
    for one in modifiers.of("other dice"):
        yield f"{one.amount[0]}d{one.amount[1]} for {one.source.name}"
    if pools[0].keep:
        cause = modifiers.name("dice", "advantage") or modifiers.name("dice", "disadvantage")
        yield f"the {pools[0].keep} of two for {cause}"


def _added_up(landing: Landing, strikes: Sequence[Strike]) -> tuple[int, int, list[Term], Fraction]:
    """Return the damage before types, with its dice's sum, its other terms and the share that a save leaves."""
    outcome, strike = landing.outcome, strikes[0]
    terms = _summed([term for one in strikes for term in one.bonus])
    if strike.bad_fail_bonus and outcome.margin is not None and outcome.margin <= -5:
        terms.append(Term("for failing by 5", strike.bad_fail_bonus))
    terms += strike.bonus_once
    rolled = total_of(outcome.use, landing.pools)
    share = _WHOLE if outcome.margin is None or outcome.failed_save else strike.on_save
    return after_multipliers(strike, rolled + sum([term.value for term in terms]), share), rolled, terms, share


def _as_rolled(landing: Landing) -> int | None:
    """The same damage as its user's player would add it up, unless they could not."""
    if any(one.modifiers.of("by its target") for one in landing.strikes):
        return None
    return _added_up(landing, [replace(one, modifiers=as_known(one.modifiers)) for one in landing.strikes])[0]


def _say_amount(landing: Landing, amount: int, rolled: int, terms: list[Term], share: Fraction) -> None:
    strike, pools = landing.strikes[0], landing.pools
    if pools:
        notes = ", ".join(_dice_notes(strike, pools))
        terms.insert(0, Term(f"on {joined_text(pools)}" + (f" ({notes})" if notes else ""), rolled))
    changes = [f"×{one.amount} for {one.source.name}" for one in strike.modifiers.of("amount", "multiply")]
    if share != 1:
        changes.append(f"×{share} for the save")
    whole, scaled = (
        Breakdown(strike.does.title(), tuple(terms)),
        f"; {', '.join(changes)} = {amount}" if changes else "",
    )
    if strike.target is NOBODY:
        strike.use.play.say(
            f"{whole}{scaled}.", public_if_party(strike.user, "{} rolls {}.", f"{amount} {strike.does}")
        )
    else:
        strike.use.play.say(f"{whole}{scaled}.", topic="working")


def _first_share(landing: Landing) -> Fraction:
    """The part of some separate attacks' damage that the first of them dealt."""
    strikes = landing.strikes
    dice = sums_of(landing.outcome.use, landing.pools) or [0]
    first = dice[0] + strikes[0].total_bonus
    rest = sum(dice[1:]) + sum(term.value for one in strikes[1:] for term in one.bonus)
    return Fraction(max(first, 0), max(first + rest, first, 1))


def _heal(outcome: Outcome, rule: Rule) -> None:
    revives = "revives" in rule.traits
    if outcome.target.fainted and not revives:
        outcome.use.play.say(f"{outcome.target.name} has fainted, and regains nothing.")
    outcome.healed += heal(outcome.battle, outcome.target, outcome.rolled, revives=revives)


def follow_save(outcome: Outcome, rule: Rule) -> None:
    if outcome.margin is None or not outcome.strike.side_effects:
        return
    if not outcome.failed_save:
        follow(rule.on_passed_save, outcome)
        return
    follow(rule.on_failed_save, outcome)
    if outcome.margin <= -5:
        follow(rule.on_bad_fail, outcome)


def _follow_naturals(outcome: Outcome, rule: Rule) -> None:
    strike = outcome.strike
    for face, consequences in rule.on_natural:
        if strike.use.asked.total is not None:
            strike.battle.leave(
                f"total= does not tell the natural die, so {strike.move.name}'s effect on {face}+ was not judged."
            )
        elif any(natural >= face for natural in (*outcome.naturals, *outcome.standing)):
            follow(consequences, outcome)


def _follow_hit(outcome: Outcome, rule: Rule) -> None:
    strike = outcome.strike
    follow(rule.on_hit, outcome)
    if not strike.side_effects:
        return
    _follow_naturals(outcome, rule)
    if strike.save and not outcome.target.fainted:
        outcome.margin = make_save(strike)
        outcome.waiting = outcome.margin is None
        follow_save(outcome, rule)


def _follow_rule(outcome: Outcome, rule: Rule) -> None:
    strike = outcome.strike
    if strike.lands == "save":
        if not (strike.blocked or is_immune(strike)):
            follow_save(outcome, rule)
    elif outcome.landed:
        _follow_hit(outcome, rule)
    elif not outcome.struck:
        follow(rule.on_miss, outcome)
        if outcome.standing and strike.side_effects and not (strike.blocked or is_immune(strike)):
            _follow_naturals(outcome, rule)


def _set_off(outcome: Outcome, theirs: list[Active]) -> None:
    """Let the effects on both sides answer."""
    strike = outcome.strike
    for afterwards in tuple(strike.afterwards):
        afterwards(outcome)
    if strike.use.kind != "move":
        return
    if outcome.target.fainted and not strike.target.fainted:
        credit_faint(outcome.battle, outcome.user, outcome.target)
    on.striking.fire(heeding(outcome.battle, outcome.user, on.striking), outcome)
    if strike.target.key != strike.user.key:
        on.struck.fire([me for me in theirs if me.id not in strike.pierced], outcome)


def land(landing: Landing, rule: Rule) -> None:
    outcome, struck = landing.outcome, next(filter(attrgetter("does"), landing.strikes), None)
    is_told = not outcome.strike.use.play.terse
    if has_dice := struck and not needs_no_dice(struck):
        added = _added_up(landing, landing.strikes)
        outcome.rolled = added[0]
        if is_told:
            _say_amount(landing, *added)
    if outcome.strike.target is NOBODY:
        return
    before = outcome.target
    theirs = active_on(outcome.battle, before)

    def then(dealt: int) -> None:
        outcome.dealt, outcome.fainted = dealt, outcome.target.fainted and not before.fainted
        _follow_rule(outcome, rule)
        _set_off(outcome, theirs)

    if struck and (harm := struck.harm):
        if struck.lands == "save" and struck.index:  # An earlier strike may have used up a defence.
            harm = plan_strike(outcome.use, rule, before, struck.index).harm or harm
        harm.critical, harm.inflicts = outcome.critical, struck.inflicts
        if harm.minds_first_hit and len(landing.strikes) > 1:
            harm.first_share = _first_share(landing)
        if has_dice:
            note_hit(outcome.use.play, before)
            harm.rolled = _as_rolled(landing) if is_told else None
        deal(outcome.battle, harm, outcome.rolled, then=then)
    else:
        if struck:
            _heal(outcome, rule)
        then(0)


def drain_and_recoil(use: Use, outcomes: list[Outcome]) -> None:
    """Ruling: both are shares of the damage after types, whatever HP the target had left."""
    if not any(outcome.dealt and (outcome.strike.drain or outcome.strike.recoil) for outcome in outcomes):
        return
    drained = int(sum(outcome.dealt * outcome.strike.drain for outcome in outcomes))
    recoil = int(sum(outcome.dealt * outcome.strike.recoil for outcome in outcomes))
    if drained and use.play.table.get(use.user.key):
        outcomes[0].healed += heal(use.battle, use.user, drained, use.move.name)
    if recoil and use.play.table.get(use.user.key):
        hurt(use.battle, Harm(Origin.RECOIL, use.user, ""), recoil, "recoil")
