"""The stages of a move that come before its dice, and after them. ../move.py has their order."""

from msgspec.structs import replace

from rules.model.log import public
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.wording import text_at
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.concentration import end_concentration
from rules.poke5e.engine.changes.consequences import user_gets
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN, Lasts
from rules.poke5e.engine.effects.active import heeding
from rules.poke5e.engine.effects.effect import Effect, tier
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.planning.forecast import forecast, opening
from rules.poke5e.engine.planning.options import RECHARGING, Option, a_move, prepare_called
from rules.poke5e.engine.planning.remarks import add_remarks, note_what_is_left
from rules.poke5e.engine.planning.shape import aimed_at
from rules.poke5e.engine.planning.strikes import plan, plan_strike
from rules.poke5e.engine.records.strike import Groups, Outcome, Use
from rules.poke5e.engine.resolving.bookkeeping import pay
from rules.poke5e.engine.resolving.landing import follow
from rules.poke5e.engine.resolving.obeying import obeys
from rules.poke5e.engine.resolving.placing import say_place
from rules.poke5e.engine.resolving.real_dice import refuse_unwanted_dice

_MOST_CALLS = 3  # A move that becomes another may become a third, but not for ever.


def checked_plan(use: Use, rule: Rule) -> Groups:
    groups = plan(use, rule)
    use.need.met()
    note_what_is_left(use, rule, groups)
    return groups


def foresee(use: Use, rule: Rule) -> Groups:
    """Plan a use and report its odds, or those of the move that it is known to become."""
    play, groups = use.play, checked_plan(use, rule)
    if not play.terse:
        add_remarks(use, rule, groups)
    if not play.replayed:
        refuse_unwanted_dice(use, rule, groups[0][0])
        called = move_it_becomes(use, rule) if "foreseen" in rule.traits else None
        shown = (*called, checked_plan(*called)) if called else (use, rule, groups)
        if not play.terse:
            play.report(forecast(*shown, in_words=play.is_preview))
    play.chance()
    return groups


def announce(use: Use, rule: Rule) -> None:
    if use.play.terse:
        return
    is_secret = use.kind == "legendary" or "unseen" in rule.traits
    told = () if is_secret else public("{} uses {}.", use.user, use.move.name)
    use.play.say(f"{opening(use, rule)}.", told, topic="use")
    for remark in use.remarks:
        use.play.say(remark, topic="aside")


def see_if_it_fails(use: Use) -> None:
    if use.kind == "move":
        effects = heeding(use.battle, use.user, on.before_move)
        on.before_move.fire((me for me in effects if not use.failed), use)


def begin_charge(use: Use, rule: Rule, what: Option) -> Use:
    assert rule.charge
    play, strike = use.play, plan_strike(use, Rule(aims="self", does=""), use.target, 0)
    use.need.met()
    play.forecast = f"{use.user.name} begins {use.move.name}, to finish it on its next turn"
    if use.obedience:
        play.forecast += f". {use.obedience.warning}"
    play.chance()
    if not obeys(use):
        return use
    pay(use, what)
    play.announce("{} begins {}.", use.user, use.move.name)
    see_if_it_fails(use)
    if not use.failed:
        if use.concentration:
            end_concentration(use.battle, use.user)
        say_place(use, rule, "charging")
        user_gets(rule.charge.meanwhile, THROUGH_ITS_NEXT_TURN, charging=True, hesitant=use.hesitates)(Outcome(strike))
    return use


def move_it_becomes(use: Use, rule: Rule) -> tuple[Use, Rule] | None:
    id = rule.becomes(use) if rule.becomes else None
    move = move_of(use.play, id) if id else None
    if move is None:
        return None
    other, its_rule = prepare_called(use, a_move(move), use.targets if use.aimed_again is None else use.aimed_again)
    return other, replace(its_rule, charge=None)


def final_form(use: Use, rule: Rule) -> tuple[Use, Rule]:
    """Follow a move that turns into another, or whose rule the dice choose."""
    for _ in range(_MOST_CALLS):
        if rule.decides and (other := rule.decides(use)):
            use.targets, rule = aimed_at(use, other), other
        called = move_it_becomes(use, rule)
        if called is None:
            break
        use.play.announce("{}'s {} becomes {}.", use.user, use.move.name, called[0].move.name)
        use, rule = called
    return use, rule


def finish(use: Use, rule: Rule) -> None:
    battle, play, outcome = use.battle, use.play, use.outcomes[0]
    say_place(use, rule, "hit", "failed save", "caught", "after")
    follow(rule.then, outcome)
    if rule.recharges:
        user_gets(RECHARGING, THROUGH_ITS_NEXT_TURN)(outcome)
    if rule.manual and use.concentration and Fighter.of(play.now(use.user)).concentrating is None:
        user_gets(Effect(id=f"{use.move.id}.held"), Lasts(use.rounds))(outcome)
    if use.kind in ("move", "item", "bag"):
        bearer = play.now(use.target if use.kind == "bag" and use.targets else use.user)
        event = on.after_move if use.kind == "move" else on.after_item
        event.fire(heeding(battle, bearer, event), use)
    all_is_left = use.move.text in rule.manual  # And so its text is about to be given.
    if use.move.text and (rule.story or rule.manual) and not all_is_left:
        play.say(text_at(use.move, tier(use.user.level or 1)), topic="aside")
