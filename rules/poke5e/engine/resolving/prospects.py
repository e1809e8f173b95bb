"""What a use can be expected to bring: its damage from the plan, and the rest by trying each of its consequences."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import prod
from typing import Any

from rules.dice.distribution import Distribution, certain, mixture
from rules.game.play import Play
from rules.game.prospects import Change, Prospect, Steady
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.census import every_lasting
from rules.poke5e.engine.effects.rule import Consequences, Rule
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.planning.forecast import by_target
from rules.poke5e.engine.planning.odds import bad_fail_chance, fail_chance, hit_chances, over_every_roll
from rules.poke5e.engine.planning.options import Option, a_move, prepare, with_talents_picked
from rules.poke5e.engine.planning.shape import does
from rules.poke5e.engine.planning.strikes import if_it_hesitates, plan, plan_strike
from rules.poke5e.engine.records.asked import Asked
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.strike import NOBODY, Groups, Outcome, Strike, Use
from rules.poke5e.engine.resolving.landing import follow
from rules.poke5e.engine.resolving.rolling import is_immune
from rules.poke5e.engine.resolving.stages import move_it_becomes
from rules.poke5e.engine.turns.tidying import tidy

_FAILS_BADLY, _MIDDLING, _FACES = -5, 11, 20
_RECHARGING_TURNS = 1.2  # Its user can do something else meanwhile.


def _stages(strike: Strike, rule: Rule) -> Iterator[tuple[Fraction, int, tuple[Consequences, ...]]]:
    """Yield each set of consequences that come together, with its chance and the margin of its target's save."""
    yield Fraction(1), 0, (rule.first, rule.then)
    if strike.target is NOBODY or strike.blocked or is_immune(strike):
        return
    reaches = strike.gets_past
    if strike.lands != "save":
        reaches *= strike.check.odds(strike.total_dc) if strike.check else sum(hit_chances(strike))
        yield reaches, 0, (rule.on_hit,)
        yield 1 - reaches, 0, (rule.on_miss,)
    if strike.attack and strike.side_effects:
        for face, consequences in rule.on_natural:
            yield min(strike.attack.naturals().at_least(face), reaches), 0, (consequences,)
    if strike.save and strike.side_effects:
        fails, badly = fail_chance(strike), bad_fail_chance(strike) if rule.on_bad_fail else 0
        yield reaches * (fails - badly), -1, (rule.on_failed_save,)
        yield reaches * badly, _FAILS_BADLY, (rule.on_failed_save, rule.on_bad_fail)
        yield reaches * (1 - fails), 0, (rule.on_passed_save,)


def _attacks_it_lasts(use: Use, targets: list[Combatant]) -> int | None:
    """Of what a move has left. A plain attack is planned, to see what that would use up."""
    given = [me for me in every_lasting(use.battle) if me.origin == use.move.id]
    spends: set[tuple[int, str]] = set()
    if any(me.who.key == use.user.key and me.effect.handles(on.attacking) for me in given):
        spends = plan(*prepare(use.battle, use.play.now(use.user), a_move(STRUGGLE), targets))[0][0].spends
    return max((me.state.stacks for me in given if me.effect.spent_by or (me.who.key, me.id) in spends), default=None)


def _changes(
    then: Play, user: Combatant, what: Option, targets: list[Combatant], asked: Asked, dealt: int
) -> list[Change]:
    """One that is concentrating is taken to hold on to what it has."""
    play = then.another(Steady())
    use, rule = prepare(battle_of(play), user, what, targets, asked)
    if use.concentration and Fighter.of(user).concentrating:
        return []
    strike, start, changes = plan(use, rule)[0][0], play.table, []
    use.need.met()
    for chance, margin, stage in _stages(strike, rule):
        if chance and any(stage):
            play.table = start
            outcome = Outcome(strike, True, True, hits=1, made=[strike], hit_with=[0], rolled=dealt, dealt=dealt)
            outcome.naturals = outcome.totals = outcome.misses = [_MIDDLING]
            outcome.margin, use.outcomes = margin if strike.save else None, [outcome]
            for consequences in stage:
                follow(consequences, outcome)
            tidy(use.battle)
            if play.table is not start:
                changes.append(Change(float(chance), play.table, _attacks_it_lasts(use, targets)))
    return changes


def _amount(groups: Groups, rule: Rule) -> Distribution:
    strike = groups[0][0]
    if rule.may_be:
        each = [_amount([[plan_strike(strike.use, one, strike.target, 0)]], one) for one in rule.may_be(strike.use)]
        return mixture((Fraction(1), one) for one in each)
    if strike.blocked or strike.target is NOBODY:
        return certain(0)
    if strike.does:
        return over_every_roll(groups)
    return mixture([(strike.outright, certain(strike.target.max_hp or 0)), (1 - strike.outright, certain(0))])


def _goes_ahead(use: Use) -> float:
    """As where confusion is rolled on each move, or its bond is poor."""
    rolls = on.upkeep.answers(active_on(use.battle, use.user)) if use.user.statuses else ()
    obeys = float(use.obedience.goes_ahead) if use.obedience else 1
    return obeys * prod(float(upkeep.odds) for _, upkeep in rolls if upkeep and upkeep.at == "move")


def _named(use: Use) -> list[Combatant]:
    return [who for who in use.targets if who.key != use.user.key]


def as_chosen(use: Use, rule: Rule, what: Option, chosen: dict[str, Any]) -> tuple[Use, Rule]:
    """Return a use prepared again with a word for each of its choices."""
    if not chosen:
        return use, rule
    asked = with_talents_picked(use.battle, use.user, Asked(**chosen))
    return prepare(use.battle, use.user, what, _named(use), asked)


def prospect_of(use: Use, rule: Rule, what: Option, **chosen: str) -> Prospect:
    """Of a move that becomes another, only that one's damage is foreseen."""
    named, (use, rule) = _named(use), as_chosen(use, rule, what, chosen)
    its_use, its_rule = ("foreseen" in rule.traits and named and move_it_becomes(use, rule)) or (use, rule)
    amount, deals = certain(0), does(its_use, its_rule)
    if deals or its_rule.plan or its_rule.may_be:
        groups = by_target(plan(its_use, its_rule))[0]
        if {field for _, field in its_use.need.gaps} == {"ability"}:  # Few GMs choose them all, so it is passed over.
            return Prospect(recalls=what.rule.recalls)
        its_use.need.met()
        amount, deals = _amount(groups, its_rule), groups[0][0].does
        if (obedience := use.obedience) and obedience.otherwise == "hesitates":
            lapse = _amount(if_it_hesitates(groups, its_rule), its_rule)
            amount = mixture([(obedience.odds, amount), (1 - obedience.odds, lapse)])
    if its_use is not use and deals != "damage":
        amount = certain(0)
    mean = amount.mean
    own_share = groups[0][0].drain - groups[0][0].recoil if mean else 0
    follows = any((rule.first, rule.then, rule.on_hit, rule.on_miss, rule.on_failed_save, rule.on_bad_fail))
    least_face = min((face for face, _ in rule.on_natural), default=_FACES + 1)
    changes = partial(_changes, use.play, use.user, what, named, use.asked, round(mean))
    return Prospect(
        damage=amount if mean and deals not in ("healing", "reduction") else None,
        heals=mean if deals == "healing" else 0,
        own_hp=mean * own_share,
        turns=2 if rule.charge else _RECHARGING_TURNS if rule.recharges else 1,
        goes_ahead=_goes_ahead(use),
        changes=changes if follows or rule.on_natural else None,
        changes_chance=1 if follows else (_FACES + 1 - least_face) / _FACES,
        recalls=what.rule.recalls,
        is_unforeseen=bool(rule.becomes or rule.decides or rule.manual),
    )
