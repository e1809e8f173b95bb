"""Carrying out a use from its plan to its end: paying for it, rolling it, landing it and remembering it."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from rules.common.attacks import UseRolled
from rules.common.health.statuses import drop_statuses
from rules.common.party.bag import take_from_bag
from rules.common.turns.spent import spend
from rules.model.log import public
from rules.poke5e.battle.damage_dice import pool_of, take_real_sums, total_of
from rules.poke5e.battle.forecast import forecast, opening
from rules.poke5e.battle.landing import drain_and_recoil, follow, land
from rules.poke5e.battle.odds import after_multipliers, total
from rules.poke5e.battle.planning import aimed_at, plan, plan_strike
from rules.poke5e.battle.remarks import add_remarks, note_what_is_left
from rules.poke5e.battle.rolling import Landing, is_immune, roll_to_land, say_attack, take_real_d20s
from rules.poke5e.battle.upkeep import confusion_stops
from rules.poke5e.battle.usable import RECHARGING, Usable, a_move, pp_left, prepare_called
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.belongings import set_item, spend_use
from rules.poke5e.effects.effect import Effect, tier
from rules.poke5e.effects.ending import bearing, concentrate_anew, end_concentration, end_effects, spend_stack
from rules.poke5e.effects.giving import THROUGH_ITS_NEXT_TURN, Lasts
from rules.poke5e.effects.hurting import hurt
from rules.poke5e.effects.owed import Owed, Used, owe
from rules.poke5e.effects.rule import Rule
from rules.poke5e.effects.sheets import Fighter, Memory
from rules.poke5e.effects.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.growth.xp import took_part
from rules.poke5e.moves.consequences import user_gets
from rules.poke5e.moves.lookup import move_of
from rules.poke5e.moves.wording import text_at
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal

Groups = Sequence[Sequence[Strike]]


def as_made(use: Use) -> Used:
    return Used(
        use.user, use.move.id, tuple(who.key for who in use.targets), use.kind, use.asked, dict(use.battle.kept)
    )


def _spend_pp(use: Use) -> None:
    play, who, move = use.play, use.play.now(use.user), use.move
    pp, left = Stats.of(who).pp, pp_left(who, move)
    if left < use.pp:
        play.cut_short(who, "pp", move.id)
    if move.id in pp:
        Stats.edit(play, who, pp={**pp, move.id: max(left - use.pp, 0)})
    else:
        used, counter = Fighter.of(who).used, f"long:pp {move.id}"
        Fighter.edit(play, who, used={**used, counter: used.get(counter, 0) + use.pp})


def _pay(use: Use, what: Usable) -> None:
    play, feature = use.play, what.feature
    if use.pp:
        _spend_pp(use)
    if use.time != "free" and play.encounter.round:
        spend(play, use.user, use.time)
    if use.kind == "move":
        took_part(play, use.user)
    elif use.kind == "bag":
        if feature and feature.consumed:
            take_from_bag(play, use.user, use.move.id)
    elif feature and feature.consumed:
        set_item(use.battle, use.user, "")
        Memory.edit(play, use.user, consumed=use.move.id, consumed_round=play.encounter.round)
    if feature and feature.uses:
        spend_use(use.battle, use.user, use.move.id, feature.uses)


def _announce(use: Use, rule: Rule) -> None:
    players = () if use.kind == "legendary" or rule.unseen else public("{} uses {}.", use.user, use.move.name)
    use.play.say(f"{opening(use, rule)}.", players)
    for remark in use.remarks:
        use.play.say(remark, topic="aside")


def _fails(use: Use) -> bool:
    if use.kind == "move":
        use.failed = use.failed or confusion_stops(use.battle, use.user)
        for me in active_on(use.battle, use.user):
            if me.effect.before_move and not use.failed:
                me.effect.before_move(me, use)
    return bool(use.failed)


def _spend_effects(use: Use, landings: Sequence[Landing]) -> None:
    made = [strike for landing in landings for strike in landing.outcome.made]
    for key, id, _ in dict.fromkeys((key, id, strike.index) for strike in made for key, id in strike.spends):
        if me := bearing(use.battle, use.play.table.combatants[key], id):
            spend_stack(me)
    labels = {label for strike in made for label in strike.labels()}
    for who in (use.user, *use.targets):
        for me in active_on(use.battle, who):
            if me.name in labels:
                use.play.came_of(None if me.kind == "field" else me.owner, me.id)


def _wait_for(landing: Landing, after_damage: bool) -> None:
    strike = landing.outcome.strike
    use, test = strike.use, strike.save
    assert test
    owed = Owed("save", strike.target.key, test.ability, total(strike.dc), use.move.name, source=use.user.key)
    passing = {id: borne for id, borne in Fighter.of(strike.target).effects.items() if borne.passing}
    owe(use.play, replace(owed, used=as_made(use), index=strike.index, after_damage=after_damage, passing=passing))
    use.play.say(f"{strike.target.name} must make a {test.ability.upper()} save against DC {owed.dc}.")


def _roll_and_land(use: Use, rule: Rule, groups: Groups) -> None:
    landings = [roll_to_land(group, rule) for group in groups]
    use.outcomes = [landing.outcome for landing in landings]
    if first := next((landing.strikes[0] for landing in landings if landing.outcome.landed), None):
        first.bonus_once = [*first.bonus_once, *first.bonus_if_first]
    _spend_effects(use, landings)
    needed = [one for one in landings if one.pools and not (is_immune(one.strikes[0]) and not _absorbs(one))]
    take_real_sums(use.battle, [landing.pools for landing in needed])
    for landing in landings:
        if landing.outcome.waiting:
            total_of(use.battle, landing.pools)
            _wait_for(landing, after_damage=False)
            continue
        say_attack(landing)
        land(landing, rule)
        if landing.outcome.waiting:
            _wait_for(landing, after_damage=True)
    drain_and_recoil(use, use.outcomes)
    if rule.backlash:
        _lash_back(groups[0][0], *rule.backlash)


def _lash_back(strike: Strike, share: Fraction, reason: str) -> None:
    """The roll counts whole, whatever its targets made of it."""
    battle, pools = strike.battle, [pool_of(strike)]
    take_real_sums(battle, [pools])
    rolled = total_of(battle, pools, insists=False) + total(strike.bonus) + total(strike.bonus_once)
    hurt(battle, strike.user, after_multipliers(strike, rolled, share), "", strike.move.name, reason=reason)


def _absorbs(landing: Landing) -> bool:
    harm = landing.strikes[0].harm
    return bool(harm and harm.absorbed)


def _remember(use: Use) -> None:
    memory, round = Memory.of(use.play.now(use.user)), use.play.encounter.round
    landed = any(outcome.landed for outcome in use.outcomes)
    running = (memory.last_move, memory.last_round) == (use.move.id, round - 1)
    attacks = [outcome for outcome in use.outcomes if outcome.strike.attack]
    Memory.edit(
        use.play,
        use.user,
        last_move=use.move.id,
        moves_used=tuple(dict.fromkeys((*memory.moves_used, use.move.id))),
        has_missed=memory.has_missed or any(outcome.misses for outcome in attacks),
        last_round=round,
        last_target=use.target.key or None,
        streak=(memory.streak + 1 if running else 1) if landed else 0,
        missed=not any(outcome.struck for outcome in attacks) if attacks else memory.missed,
        attacked=memory.attacked or any(outcome.strike.attack or outcome.strike.damaging for outcome in use.outcomes),
    )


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
    if use.move.text and (rule.story or rule.manual):
        play.say(text_at(use.move, tier(use.user.level or 1)), topic="aside")


def _begin_charge(use: Use, rule: Rule, what: Usable) -> None:
    assert rule.charge
    play, strike = use.play, plan_strike(use, Rule(aims="self", does="", power=rule.power), use.target, 0)
    use.need.met()
    play.forecast = f"{use.user.name} begins {use.move.name}, to finish it on its next turn"
    play.chance()
    _pay(use, what)
    play.announce("{} begins {}.", use.user, use.move.name)
    if not _fails(use):
        if use.concentration:
            end_concentration(use.battle, use.user)
        user_gets(rule.charge.meanwhile, THROUGH_ITS_NEXT_TURN, charging=True)(Outcome(strike))


def _called(use: Use, rule: Rule) -> tuple[Use, Rule] | None:
    id = rule.becomes(use) if rule.becomes else None
    move = move_of(use.play, id) if id else None
    if move is None:
        return None
    other, its_rule = prepare_called(use, a_move(move), use.targets if use.aimed_again is None else use.aimed_again)
    other.stands_for = use.stands_for or use.move.id
    return other, replace(its_rule, charge=None)


def decided(use: Use, rule: Rule) -> tuple[Use, Rule]:
    """Follow a move that turns into another, or whose rule the dice choose."""
    for _ in range(3):  # One such move may call another, but not for ever.
        if rule.decides and (other := rule.decides(use)):
            use.targets, rule = aimed_at(use, other), other
        called = _called(use, rule)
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
    called = _called(use, rule) if rule.foreseen else None
    if called is None:
        return use, rule, groups
    return (*called, _checked_plan(*called))


def _refuse_idle_dice(use: Use, rule: Rule, strike: Strike) -> None:
    asked, name = use.asked, use.move.name
    calls_for_a_save = strike.save or rule.others == "save"
    if asked.saved and (not calls_for_a_save or not set(asked.saved) <= {who.key for who in use.targets}):
        raise Refusal("Only a target of a save move can have saved: leave out saved, or name a target.")
    if asked.total is not None and (not strike.attack or use.play.dice.left("roll")):
        raise Refusal(f"{name} has no such roll to give here: leave out roll= or total=.")
    if asked.hits is not None and not strike.chain[0]:
        raise Refusal(f"{name} is not a chain of hits: leave out hits=.")
    may_roll = strike.does or rule.reaction or rule.decides or rule.becomes or rule.takes_sums
    if use.play.dice.left("damage") and not may_roll:
        raise Refusal(f"{name} rolls no damage here: leave out damage=, and apply any with hit.")


def rolled_result(use: Use) -> UseRolled:
    outcomes = use.outcomes
    decided = [one for one in outcomes if not one.waiting and (one.strike.target is not NOBODY or not one.strike.save)]
    unjudged = [one for one in decided if one.strike.target is NOBODY and one.naturals and one.naturals[0] != 20]
    success = any(one.hits for one in decided) if decided and not unjudged else None
    return UseRolled(
        success=False if use.failed else success,
        dice=tuple(face for faces in dict.fromkeys(tuple(one.faces) for one in outcomes) for face in faces),
        critical=any(one.critical for one in outcomes),
        hits=sum(one.hits for one in outcomes),
        dealt=sum(one.dealt for one in outcomes),
        healed=sum(one.healed for one in outcomes),
    )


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
        _refuse_idle_dice(use, rule, groups[0][0])
        play.report(forecast(*_foreseen(use, rule, groups), in_words=play.is_preview))
    play.chance()
    _announce(use, rule)
    _pay(use, what)
    if not rule.follows_up and not _fails(use) and (rule.decides or rule.becomes):
        use, rule = decided(use, rule)
        groups = _checked_plan(use, rule)
    if not use.failed:
        if use.concentration:
            concentrate_anew(use)
        if first_time:
            take_real_d20s(use, groups)
        follow(rule.first, Outcome(groups[0][0]))
    if use.failed:
        play.say(f"{use.move.name} fails: {use.failed}.", public("{} fails to use it.", use.user))
    else:
        _roll_and_land(use, rule, groups)
        _finish(use, rule, use.outcomes[0])
    is_aside = use.time == "reaction" or use.asked.answered or rule.follows_up  # These break no run of moves.
    if use.kind == "move" and not is_aside:
        _remember(use)
    return use
