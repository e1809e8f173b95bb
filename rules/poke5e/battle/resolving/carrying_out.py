"""Carrying out a use, from its plan to its end."""

from msgspec.structs import replace

from rules.common.attacks import UseRolled
from rules.common.health.statuses import drop_statuses
from rules.model.log import public
from rules.poke5e.battle.planning.forecast import forecast, opening
from rules.poke5e.battle.planning.remarks import add_remarks, note_what_is_left
from rules.poke5e.battle.planning.shape import aimed_at
from rules.poke5e.battle.planning.strikes import plan, plan_strike
from rules.poke5e.battle.planning.usable import RECHARGING, Usable, a_move, prepare_called
from rules.poke5e.battle.resolving.bookkeeping import pay, remember
from rules.poke5e.battle.resolving.landing import follow
from rules.poke5e.battle.resolving.real_dice import refuse_unwanted_dice, take_real_d20s
from rules.poke5e.battle.resolving.striking import roll_and_land
from rules.poke5e.battle.turns.upkeep import confusion_stops
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.changes.concentration import concentrate_anew, end_concentration
from rules.poke5e.effects.changes.ending import end_effects
from rules.poke5e.effects.changes.giving import THROUGH_ITS_NEXT_TURN, Lasts
from rules.poke5e.effects.effect import Effect, tier
from rules.poke5e.effects.records.strike import NOBODY, Groups, Outcome, Use
from rules.poke5e.effects.rule import Rule
from rules.poke5e.effects.sheets import Fighter
from rules.poke5e.moves.lookup import move_of
from rules.poke5e.moves.vocabulary.consequences import user_gets
from rules.poke5e.moves.wording import text_at

_MOST_CALLS = 3  # A move that becomes another may become a third, but not for ever.


def _announce(use: Use, rule: Rule) -> None:
    players = () if use.kind == "legendary" or rule.unseen else public("{} uses {}.", use.user, use.move.name)
    use.play.say(f"{opening(use, rule)}.", players)
    for remark in use.remarks:
        use.play.say(remark, topic="aside")


def _see_if_it_fails(use: Use) -> None:
    """Confusion, or an effect on its user, may set `use.failed`."""
    if use.kind != "move":
        return
    use.failed = use.failed or confusion_stops(use.battle, use.user)
    for me in active_on(use.battle, use.user):
        if me.effect.before_move and not use.failed:
            me.effect.before_move(me, use)


def _finish(use: Use, rule: Rule, outcome: Outcome) -> None:
    battle, play = use.battle, use.play
    follow(rule.then, outcome)
    if rule.recharges:
        user_gets(RECHARGING, THROUGH_ITS_NEXT_TURN)(outcome)
    if rule.manual and use.concentration and Fighter.of(play.now(use.user)).concentrating is None:
        user_gets(Effect(id=f"{use.move.id}.held"), Lasts(use.rounds))(outcome)
    if use.kind == "move":
        drop_statuses(play, use.user, ["z-move"], say=False)
    bearer = use.target if use.kind == "bag" and use.targets else use.user
    for me in active_on(battle, play.now(bearer)):
        hook = me.effect.after_move if use.kind == "move" else me.effect.after_item
        if hook and use.kind in ("move", "item", "bag"):
            hook(me, use)


def _begin_charge(use: Use, rule: Rule, what: Usable) -> None:
    assert rule.charge
    play, strike = use.play, plan_strike(use, Rule(aims="self", does="", power=rule.power), use.target, 0)
    use.need.met()
    play.forecast = f"{use.user.name} begins {use.move.name}, to finish it on its next turn"
    play.chance()
    pay(use, what)
    play.announce("{} begins {}.", use.user, use.move.name)
    _see_if_it_fails(use)
    if not use.failed:
        if use.concentration:
            end_concentration(use.battle, use.user)
        user_gets(rule.charge.meanwhile, THROUGH_ITS_NEXT_TURN, charging=True)(Outcome(strike))


def _move_it_becomes(use: Use, rule: Rule) -> tuple[Use, Rule] | None:
    id = rule.becomes(use) if rule.becomes else None
    move = move_of(use.play, id) if id else None
    if move is None:
        return None
    other, its_rule = prepare_called(use, a_move(move), use.targets if use.aimed_again is None else use.aimed_again)
    other.stands_for = use.stands_for or use.move.id
    return other, replace(its_rule, charge=None)


def final_form(use: Use, rule: Rule) -> tuple[Use, Rule]:
    """Follow a move that turns into another, or whose rule the dice choose."""
    for _ in range(_MOST_CALLS):
        if rule.decides and (other := rule.decides(use)):
            use.targets, rule = aimed_at(use, other), other
        called = _move_it_becomes(use, rule)
        if called is None:
            break
        use.play.announce("{}'s {} becomes {}.", use.user, use.move.name, called[0].move.name)
        use, rule = called
    return use, rule


def _checked_plan(use: Use, rule: Rule) -> Groups:
    groups = plan(use, rule)
    use.need.met()
    note_what_is_left(use, rule, groups)
    return groups


def _foreseen(use: Use, rule: Rule, groups: Groups) -> tuple[Use, Rule, Groups]:
    """Return the use whose figures a forecast gives: the move that this one is known to become, or itself."""
    called = _move_it_becomes(use, rule) if rule.foreseen else None
    if called is None:
        return use, rule, groups
    return (*called, _checked_plan(*called))


def rolled_result(use: Use) -> UseRolled:
    outcomes = use.outcomes
    decided = [one for one in outcomes if not one.waiting and (one.strike.target is not NOBODY or not one.strike.save)]
    unjudged = [one for one in decided if one.strike.target is NOBODY and one.naturals and one.naturals[0] != 20]
    success = any(one.hits and not one.strike.is_wasted for one in decided) if decided and not unjudged else None
    return UseRolled(
        success=False if use.failed else success,
        dice=tuple(face for faces in dict.fromkeys(tuple(one.faces) for one in outcomes) for face in faces),
        critical=any(one.critical for one in outcomes),
        hits=sum(one.hits for one in outcomes),
        dealt=sum(one.dealt for one in outcomes),
        healed=sum(one.healed for one in outcomes),
    )


def _take_effect(use: Use, rule: Rule, groups: Groups, first_time: bool) -> None:
    """It may have failed already, or fail by what its rule does `first`."""
    if not use.failed:
        if use.concentration:
            concentrate_anew(use)
        if first_time:
            take_real_d20s(use, groups)
        follow(rule.first, Outcome(groups[0][0]))
    if use.failed:
        use.play.say(f"{use.move.name} fails: {use.failed}.", public("{} fails to use it.", use.user))
        return
    roll_and_land(use, rule, groups)
    _finish(use, rule, use.outcomes[0])
    all_is_left = use.move.text in rule.manual  # And so its text is about to be given.
    if first_time and use.move.text and (rule.story or rule.manual) and not all_is_left:
        use.play.say(text_at(use.move, tier(use.user.level or 1)), topic="aside")


def carry_out(use: Use, rule: Rule, what: Usable, first_time: bool = True) -> Use:
    """Plan a use, which is as far as a preview goes, and then do all of it. Return it as it turned out."""
    play = use.play
    if use.kind == "move" and use.time == "action":
        end_effects(use.battle, use.user, lambda me: me.borne.charging, say=False)
    if rule.charge:
        _begin_charge(use, rule, what)
        return use
    groups = _checked_plan(use, rule)
    add_remarks(use, rule, groups)
    if first_time:
        refuse_unwanted_dice(use, rule, groups[0][0])
        play.report(forecast(*_foreseen(use, rule, groups), in_words=play.is_preview))
    play.chance()
    _announce(use, rule)
    pay(use, what)
    if not rule.follows_up:
        _see_if_it_fails(use)
        if not use.failed and (rule.decides or rule.becomes):
            use, rule = final_form(use, rule)
            groups = _checked_plan(use, rule)
    _take_effect(use, rule, groups, first_time)
    is_aside = use.time == "reaction" or use.asked.answered or rule.follows_up  # These break no run of moves.
    if use.kind == "move" and not is_aside:
        remember(use)
    return use
