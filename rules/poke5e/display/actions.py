"""What a row could do now: its moves with their odds, the reactions that are open, and the lines to suggest."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, Literal

from msgspec.structs import replace

from rules.game.actions import UNAIMED, Action, Aim, Amount, Choices, OpenReaction, Outlook, Wording
from rules.game.play import Play
from rules.game.prospects import Prospect
from rules.game.rolls import Roll
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.state import Combatant, Table
from rules.poke5e.data.lookup import STRUGGLE, move_of
from rules.poke5e.data.wording import text_at
from rules.poke5e.engine.changes.items_and_uses import counter_of, uses_left
from rules.poke5e.engine.effects.effect import tier
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.effects.talents import BOND, usable_talents
from rules.poke5e.engine.planning.bars import bars, can_use
from rules.poke5e.engine.planning.forecast import by_target, effects_text
from rules.poke5e.engine.planning.odds import odds_of
from rules.poke5e.engine.planning.options import (
    Option,
    a_move,
    a_talent,
    choices,
    known_moves,
    option_for,
    own_features,
    pp_left,
    prepare,
    talents_to_pick,
)
from rules.poke5e.engine.planning.reach import area_holds, most_targets, reach_bars, reach_of, reach_text
from rules.poke5e.engine.planning.shape import aims, attack_count, consequences_of, does, lands
from rules.poke5e.engine.planning.strikes import plan
from rules.poke5e.engine.reactions.brief import brief_offers
from rules.poke5e.engine.reactions.offers import reactions_of
from rules.poke5e.engine.reactions.window import is_offered, offer_line, offered, offers_open
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.strike import Groups, Strike, Use
from rules.poke5e.engine.resolving.prospects import as_chosen, prospect_of
from rules.poke5e.sheet import Stats
from rules.text.limits import ROWS


def suggests(play: Play, who: Combatant) -> Iterator[Proposal]:
    yield from offered(play)[:2]
    user = play.table.battler(who)
    if any(move_of(play, id) for id in Stats.of(user).pp) and can_use(battle_of(play), user, "move", STRUGGLE.id):
        yield propose("use", user, Blank("move"))


def _left_text(use: Use, what: Option) -> str:
    if what.feature and (uses := what.feature.uses):
        return f"{uses_left(use.play, uses.payer(use), what.move.id, uses)} left"
    return f"{pp_left(use.user, what.move)} PP" if what.move.pp else ""


def _left_in_full(use: Use, what: Option) -> str:
    if what.feature and (uses := what.feature.uses):
        left, payer = _left_text(use, what).removesuffix(" left"), uses.payer(use)
        return f"{left}/{uses.most(use.play, payer)} left"
    most = Stats.of(use.user).max_pp.get(what.move.id, what.move.pp)
    return f"{pp_left(use.user, what.move)}/{most} PP" if what.move.pp else ""


def _caveat(rule: Rule) -> str:
    if rule.charge:
        return "charges"
    if rule.reaction and not (rule.reaction.about and rule.time != "reaction"):  # Most talents take none.
        return "reaction"
    return "partly by hand" if rule.manual else ""


def _roll_text(strike: Strike) -> str:
    if strike.check:
        return f"{strike.check.figure} v {strike.save.figure if strike.save else f'DC {strike.total_dc}'}"
    if strike.lands == "save" and strike.save:
        return f"{strike.save.ability.upper()} {strike.total_dc}"
    return strike.attack.figure if strike.attack else ""


def _wording(strike: Strike, rule: Rule, what: Option) -> Wording:
    use, who = strike.use, strike.use.user
    text = text_at(what.move, tier(who.level or 1))
    reach = reach_text(use, rule), str(reach_of(use, rule) or "")
    wording = Wording(_left_text(use, what), *reach, text=text, uses_in_full=_left_in_full(use, what))
    if strike.use.need.gaps:
        return wording
    if what.kind == "talent":
        effects = effects_text(strike, rule) or ("" if strike.does else text)
    else:
        effects = ", ".join(filter(None, (effects_text(strike, rule), _caveat(rule))))
    return replace(wording, roll=_roll_text(strike), effects=effects)


def _rolls(use: Use, rule: Rule, groups: Groups, faces: Sequence[int]) -> list[Roll]:
    from rules.poke5e.display.own_rolls import own_rolls  # Only a trainer's page asks.

    return own_rolls(use, rule, groups, faces)


def _outlook(use: Use, rule: Rule, what: Option, **chosen: Any) -> Outlook:
    use, rule = as_chosen(use, rule, what, chosen)
    groups = plan(use, rule)
    strike, chain = groups[0][0], groups[0][0].chain
    wording, rolls = partial(_wording, strike, rule, what), partial(_rolls, use, rule, groups)
    hits = range(chain.least + 1, chain.most + 2) if chain.dice[0] else ()
    if use.need.gaps:
        lacks = tuple(dict.fromkeys(field for _, field in use.need.gaps))
        return Outlook(wording, strike.type, rolls, lacks, hits=hits)
    odds = odds_of(by_target(groups)[0], rule)
    has_range = strike.does and not (strike.blocked or "deals-more" in rule.traits)
    return Outlook(
        wording,
        strike.type,
        rolls,
        lands="save" if strike.check else strike.lands,
        chance=odds.chance,
        amount=Amount(odds.least, odds.most, strike.does == "healing") if has_range else None,
        mean=odds.mean,
        faints=odds.faints if strike.damaging or odds.faints else None,
        hits=hits,
    )


def _aim(use: Use, rule: Rule) -> Aim:
    """`use` has no targets but those that its rule supplies. Where the rule does not settle a side, it is "any"."""
    whom, count = aims(use, rule), attack_count(use, rule)
    most = most_targets(use, rule)
    if whom in ("self", "field"):
        return UNAIMED
    if whom != "named":
        side: Literal["ally", "any"] = "ally" if does(use, rule) == "healing" else "any"
        return Aim(side, 0, None, holds=ROWS) if most is None else Aim(side, 0, most)
    is_hostile = use.damaging or use.move.attack or lands(use, rule) != "auto" or "for-opponents" in rule.traits
    return Aim("opponent" if is_hostile else "any", 0 if use.targets else 1, most, count > 1, area_holds(use, rule))


def _choices(use: Use, rule: Rule, what: Option) -> tuple[Choices, Choices]:
    """Return those that its user makes, and those that they may: one has a default, or is otherwise rolled."""
    asking = rule if choices(use, rule) else what.rule
    every = choices(use, asking)
    return (every, {}) if asking.default_pick is None and not rule.decides else ({}, every)


def action_for(
    battle: Battle, who: Combatant, what: Option, target: Combatant | None, others: Sequence[Combatant] | None = None
) -> Action:
    """Given any `others`, or an empty list of them, these are the targets that a line has named, whoever they are."""
    move = what.move
    use, rule = prepare(battle, who, what)
    aim = _aim(use, rule)
    is_for_them = aim.least or (aim.most and target and (others is not None or are_allies(who, target)))
    if target := target if is_for_them else None:
        use, rule = prepare(battle, who, what, [target, *others] if others else [target])
    found = list(islice(bars(use, rule, what), 2))
    barred = next((bar.short or bar.cause for bar in found), "")
    needs_no_moment = rule.reaction and rule.reaction.anytime and (what.kind == "talent" or use.time != "reaction")
    must_answer = rule.reaction and rule.reaction.before and not needs_no_moment
    if must_answer and not (barred or is_offered(battle.play, who, move.id)):
        barred = "a reaction, with no move to answer"
    line, outlook = propose("use", who, move.id), partial(_outlook, use, rule, what)
    needed, optional = _choices(use, rule, what)
    falls_short = reach_of(use, rule) if found and found == list(reach_bars(use, rule)) else None
    is_open = falls_short or not barred
    may_gamble = is_open and use.damaging and does(use, rule) == "damage" and not (needed or optional)
    return Action(
        move.id,
        move.name,
        line,
        aim,
        outlook,
        target,
        use.time,
        barred,
        needed,
        optional,
        prospect=partial(prospect_of, use, rule, what) if is_open else lambda **_: Prospect(recalls=what.rule.recalls),
        falls_short=falls_short,
        is_last_resort=move is STRUGGLE,
        gambles=talents_to_pick(battle, who) if may_gamble else (),
        is_feature=what.kind == "talent" and who.is_trainer,
    )


def _talent_action(battle: Battle, who: Combatant, what: Option, target: Combatant | None) -> Action:
    """One that could answer what has just happened has that offer's line. Most others are for its user's own side."""
    play = battle.play
    if offer := next((one for one in offers_open(play) if (one.key, one.id) == (who.key, what.move.id)), None):
        wording = Wording(_left_text(prepare(battle, who, what)[0], what), effects="answers now", text=what.move.text)
        return Action(offer.id, offer.name, offer_line(play, offer), UNAIMED, lambda: Outlook(lambda: wording))
    own_side = sorted(play.table.team(who), key=lambda one: one.place != "out") or [who]
    first = action_for(battle, who, what, own_side[0])
    if first.aim.side == "opponent":
        return action_for(battle, who, what, target)
    others = (action_for(battle, who, what, one) for one in (*own_side[1:], target) if one)
    return next((one for one in chain([first], others) if not one.barred), first)


def _talent_actions(battle: Battle, who: Combatant, target: Combatant | None) -> Iterator[Action]:
    """A reaction is listed only while it can be used, and one that is no part of a turn only between fights."""
    for what in map(a_talent, usable_talents(battle.play, who)):
        reaction = what.rule.reaction
        if battle.play.encounter.round and what.rule.aims == "self" and not (reaction or what.rule.time):
            continue
        if not reaction or reaction.anytime or is_offered(battle.play, who, what.move.id):
            yield _talent_action(battle, who, what, target)


def actions(play: Play, who: Combatant, target: Combatant | None) -> Iterator[Action]:
    battle = battle_of(play)
    if who.is_trainer:
        yield from _talent_actions(battle, who, target)
        return
    known = (move for id in known_moves(battle, who) if (move := move_of(play, id)))
    moves = [action_for(battle, who, a_move(move), target) for move in known]
    yield from moves
    if moves and all(move.barred or move.spends == "reaction" for move in moves):
        struggle = action_for(battle, who, a_move(STRUGGLE), target)
        if not struggle.barred:
            yield struggle
    for kind, id in own_features(play, who):
        what = option_for(play, kind, id)
        if what and what.feature and what.feature.use and kind != "legendary" and not what.rule.reaction:
            yield action_for(battle, who, what, target)


def _for_its_turn(play: Play, trainer: Combatant) -> Iterator[Option]:
    """One that can answer a roll is kept for that. One that goes by a score which nobody has given is passed over."""
    for talent in usable_talents(play, trainer):
        if talent.use and not talent.use.reaction and set(talent.goes_by) <= Stats.of(trainer).scores.keys():
            yield a_talent(talent)


def other_actions(play: Play, who: Combatant, target: Combatant) -> Iterator[Action]:
    battle = battle_of(play)
    if not who.is_trainer:
        yield action_for(battle, who, a_move(STRUGGLE), target)
    elif are_allies(who, target):
        for one in _for_its_turn(play, who):
            is_aimed = one.rule.does or consequences_of(one.rule)
            yield (
                action_for(battle, who, one, target)
                if is_aimed
                else replace(action_for(battle, who, one, None), aim=UNAIMED)
            )
    for id in who.bag if are_allies(who, target) else ():
        what = option_for(play, "bag", id)
        if what and what.feature and what.feature.use and what.feature.consumed and not what.rule.manual:
            yield action_for(battle, who, what, target)


def _share_spent(play: Play, id: str, uses: Uses | None, after: Table) -> float:
    """They may be counted on any row."""
    if uses is None:
        return 0
    rows = ((who, now) for who in play.table.combatants.values() if (now := after.get(who.key)) and now is not who)
    counter = counter_of(id, uses)
    counts = ((who, Fighter.of(now).used.get(counter, 0) - Fighter.of(who).used.get(counter, 0)) for who, now in rows)
    return sum(count / uses.most(play, who) for who, count in counts if count > 0)


def reactions(play: Play) -> Iterator[OpenReaction]:
    for offer in (*offers_open(play), *brief_offers(play)):
        who = play.table.combatants[offer.key]
        what = next((one for one in reactions_of(play, who) if one.move.id == offer.id), None)
        asked, optional = _choices(*prepare(battle_of(play), who, what), what) if what else ({}, {})
        uses = what.feature.uses if what and what.feature else None
        reaction = OpenReaction(who, offer.name, offer_line(play, offer), offer.first, asked, bool(uses))
        if what and what.kind == "talent":  # One that turns a roll takes just the points that it needs.
            amounts = () if offer.first else tuple(filter(str.isdigit, optional.get("pick", ())))
            reaction = replace(reaction, cost=partial(_share_spent, play, offer.id, uses), amounts=amounts)
        yield reaction


def move_ids(play: Play, who: Combatant) -> list[str]:
    return [] if who.is_trainer else known_moves(battle_of(play), who)


def feature_ids(play: Play, who: Combatant) -> list[str]:
    """A Pokémon has its trainer's too, but for `bond`: `pikachu bond 2` could as well mean to set it."""
    trainer = play.table.get(who.owner)
    shared = [one for one in usable_talents(play, trainer) if one.id != BOND] if trainer else []
    return [one.id for one in (*usable_talents(play, who), *shared)]
