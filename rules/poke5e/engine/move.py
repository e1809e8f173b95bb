"""The order of a move. An ability or an item is used in the same way."""

from rules.model.log import public
from rules.poke5e.engine.changes.concentration import concentrate_anew
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.options import Option
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.engine.resolving.bookkeeping import note_in_memory, pay
from rules.poke5e.engine.resolving.landing import drain_and_recoil, follow
from rules.poke5e.engine.resolving.obeying import obeys
from rules.poke5e.engine.resolving.placing import say_place
from rules.poke5e.engine.resolving.real_dice import take_real_d20s
from rules.poke5e.engine.resolving.stages import (
    announce,
    begin_charge,
    checked_plan,
    final_form,
    finish,
    foresee,
    see_if_it_fails,
)
from rules.poke5e.engine.resolving.striking import land_or_wait, roll_all


def carry_out(use: Use, rule: Rule, what: Option) -> Use:
    """Play a prepared use from its plan to its end, and return it as it turned out."""
    if use.kind == "move" and use.time == "action":
        end_effects(use.battle, use.user, lambda me: me.state.charging, say=False)
    if rule.charge:
        return begin_charge(use, rule, what)

    groups = foresee(use, rule)  # Every strike is planned by planning/strikes.py. A preview goes no further.
    if not obeys(use):
        return use
    if use.hesitates:
        groups = checked_plan(use, rule)
    announce(use, rule)
    pay(use, what)
    if "follows-up" not in rule.traits:
        see_if_it_fails(use)
        if not use.failed and (rule.decides or rule.becomes):
            use, rule = final_form(use, rule)
            groups = checked_plan(use, rule)
    if not use.failed:
        if use.concentration:
            concentrate_anew(use)
        take_real_d20s(use, groups)
        follow(rule.first, Outcome(groups[0][0]))
    if use.failed:
        use.play.say(f"{use.move.name} fails: {use.failed}.", public("{} fails to use it.", use.user))
    else:
        say_place(use, rule, "before")
        landings = roll_all(use, rule, groups)  # Attacks, saves, and whatever intercepts them.
        for landing in landings:
            land_or_wait(landing, rule)  # Its damage by changes/damage.py, the rule's consequences, and answers.
        drain_and_recoil(use, use.outcomes)
        finish(use, rule)
    note_in_memory(use, rule)
    return use
