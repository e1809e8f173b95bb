"""What a row could do now: its moves with their odds, and the lines to suggest."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.dice.checks import percent
from rules.game.display import Action
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE, move_of
from rules.poke5e.data.wording import text_at
from rules.poke5e.engine.changes.items_and_uses import uses_left
from rules.poke5e.engine.effects.effect import tier
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.planning.bars import bars, can_use
from rules.poke5e.engine.planning.forecast import by_target, effects_text, is_fatal, span_text
from rules.poke5e.engine.planning.odds import Odds, odds_of
from rules.poke5e.engine.planning.options import (
    Option,
    a_move,
    choices,
    known_moves,
    option_for,
    own_features,
    pp_left,
    prepare,
)
from rules.poke5e.engine.planning.pools import pool_of
from rules.poke5e.engine.planning.shape import aims
from rules.poke5e.engine.planning.strikes import plan
from rules.poke5e.engine.reactions.window import is_offered, offered
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.strike import Groups, Strike
from rules.poke5e.sheet import Stats


def suggests(play: Play, who: Combatant) -> Iterator[str]:
    yield from offered(play)[:2]
    user = play.table.battler(who)
    if any(move_of(play, id) for id in Stats.of(user).pp) and can_use(battle_of(play), user, "move", STRUGGLE.id):
        yield f"use {user.number} "


def _odds_text(strike: Strike, odds: Odds) -> str:
    roll = strike.attack.figure if strike.attack else ""
    if strike.lands == "save" and strike.save:
        roll = f"{strike.save.ability.upper()} {strike.total_dc}"
    return f"{roll}, {percent(odds.chance)}" if roll and odds.chance is not None else roll


def _left_text(who: Combatant, what: Option) -> str:
    if what.feature and what.feature.uses:
        return f"{uses_left(who, what.move.id, what.feature.uses)} left"
    return f"{pp_left(who, what.move)} PP" if what.move.pp else ""


def _caveat(rule: Rule) -> str:
    if rule.charge:
        return "charges"
    if rule.reaction:
        return "reaction"
    return "partly by hand" if rule.manual else ""


def _with_odds(action: Action, groups: Groups, rule: Rule) -> Action:
    strike, odds = groups[0][0], odds_of(by_target(groups)[0], rule)
    has_range = strike.does and not (strike.blocked or "deals-more" in rule.traits)
    amount = f"{'heals ' if strike.does == 'healing' else ''}{span_text(odds)}" if has_range else ""
    return replace(
        action,
        odds=_odds_text(strike, odds),
        outcome=", ".join(filter(None, (amount, effects_text(strike, rule), _caveat(rule)))),
        faints=percent(odds.faints) if odds.faints is not None and (strike.damaging or odds.faints) else "",
        worth=-1 if rule.reaction or is_fatal(rule) else odds.mean / (2 if rule.charge else 1),
        dice=pool_of(strike).text if strike.does else "",
    )


def _action(battle: Battle, who: Combatant, what: Option, target: Combatant | None) -> Action:
    move = what.move
    use, rule = prepare(battle, who, what)
    aimed = aims(use, rule) == "named" and not use.targets
    line = f"use {who.number} {move.id}"
    if aimed and target:
        use, rule = prepare(battle, who, what, [target])
        line += f" {target.number}"
    barred = next((cause for cause, _ in bars(use, rule, what)), "")
    if rule.reaction and rule.reaction.before and not (barred or is_offered(battle.play, who, move.id)):
        barred = "a reaction, with no move to answer"
    groups = plan(use, rule)
    strike, options = groups[0][0], choices(use, rule)
    action = Action(
        move.name,
        line,
        strike.type,
        _left_text(who, what),
        barred=barred,
        text=text_at(move, tier(who.level or 1)),
        needs_target=aimed,
        spends=use.time,
        own_roll=strike.attack is not None,
        choices=options if rule.default_pick is None else {},
    )
    if use.need.gaps:
        return replace(action, outcome=f"needs {use.need.gaps[0][1]}=")
    return _with_odds(action, groups, rule)


def actions(play: Play, who: Combatant, target: Combatant | None) -> Iterator[Action]:
    if who.is_trainer:
        return
    battle = battle_of(play)
    known = (move for id in known_moves(battle, who) if (move := move_of(play, id)))
    moves = [_action(battle, who, a_move(move), target) for move in known]
    yield from moves
    if moves and all(move.barred or move.spends == "reaction" for move in moves):
        struggle = _action(battle, who, a_move(STRUGGLE), target)
        if not struggle.barred:
            yield struggle
    for kind, id in own_features(who):
        what = option_for(play, kind, id)
        if what and what.feature and what.feature.use and kind != "legendary" and not what.rule.reaction:
            yield replace(_action(battle, who, what, target), worth=-1)


def move_ids(play: Play, who: Combatant) -> list[str]:
    return [] if who.is_trainer else known_moves(battle_of(play), who)
