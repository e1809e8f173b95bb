"""What a planned use will do, in words and as JSON."""

from collections.abc import Iterator

from rules.common.attacks import UseForecast
from rules.common.roster.who import names
from rules.dice.checks import percent
from rules.poke5e.engine.changes.consequences import Faints, Gives, Inflicts, Summons
from rules.poke5e.engine.effects.carried import as_active
from rules.poke5e.engine.effects.rule import Rule, each
from rules.poke5e.engine.effects.wording import summary, time_left
from rules.poke5e.engine.planning.odds import Odds, odds_of
from rules.poke5e.engine.planning.pools import pool_of
from rules.poke5e.engine.planning.reach import how_far, reach_of, reach_text
from rules.poke5e.engine.planning.shape import aims, consequences_of, save_abilities
from rules.poke5e.engine.records.d20 import roll_name
from rules.poke5e.engine.records.strike import NOBODY, Groups, Outcome, Strike, Use
from rules.text.words import signed

_TARGETS_SHOWN = 3


def by_target(groups: Groups) -> list[Groups]:
    keys = dict.fromkeys(group[0].target.key for group in groups)
    return [[group for group in groups if group[0].target.key == key] for key in list(keys)[:_TARGETS_SHOWN]]


def opening(use: Use, rule: Rule) -> str:
    others = [who for who in use.targets if who.key != use.user.key]
    on = f" on {names(use.targets if aims(use, rule) == 'allies' else others)}" if others else ""
    return f"{use.user.name} uses {use.move.name}{on}{', as an opportunity attack' if use.asked.opportunity else ''}"


def span_text(odds: Odds) -> str:
    return str(odds.least) if odds.least == odds.most else f"{odds.least}-{odds.most}"


def _effect_words(strike: Strike, following: object) -> str:
    if isinstance(following, Inflicts):
        return " and ".join(id.replace("-", " ") for id in following.statuses)
    if isinstance(following, Summons):
        return following.tag.replace("-", " ")
    if not isinstance(following, Gives):
        return ""
    if any(map(callable, following.changes.values())):
        return ""
    who = strike.target if following.side == "target" else strike.user
    me = as_active(strike.battle, who, following.effect.id, following.state(Outcome(strike)))
    return f"{summary(me)} ({time_left(me)})" if me.effect.spent_by and summary(me) else summary(me)


def _save_text(strike: Strike) -> str:
    """For a save that follows a hit: "STR DC 13 (50%)"."""
    test, dc = strike.save, strike.total_dc
    assert test
    return f"{test.ability.upper()} DC {dc}" + ("" if strike.target is NOBODY else f" ({percent(test.odds(dc))})")


def _whose(strike: Strike, following: object) -> str:
    on_its_user = isinstance(following, Gives | Inflicts) and following.side == "user"
    return "its user: " if on_its_user and strike.target.key != strike.user.key else ""


def is_fatal(rule: Rule) -> bool:
    """Whether its user faints."""
    return Faints("user") in (*each(rule.first), *each(rule.on_hit), *each(rule.then))


def _cost_text(strike: Strike, rule: Rule) -> str:
    if is_fatal(rule):
        return "its user faints"
    return "recoil" if strike.recoil or "lashes-back" in rule.traits else ""


def effects_text(strike: Strike, rule: Rule) -> str:
    """Return "burned on 19+", or "−1 to hit". Its cost comes first, since a narrow pane cuts the rest."""
    parts = (_cost_text(strike, rule), _side_effects_text(strike, rule), *_place_texts(strike, rule))
    return ", ".join(filter(None, (*parts, "recharges" if rule.recharges else "")))


def _place_texts(strike: Strike, rule: Rule) -> Iterator[str]:
    for clause in rule.place:
        who = strike.target if clause.moves == "target" else strike.user
        if (strike.side_effects or clause.when not in ("hit", "failed save")) and clause.can_move(strike.use, who):
            yield clause.gist.format(far=how_far(clause, strike.use, who))


def _side_effects_text(strike: Strike, rule: Rule) -> str:
    if not strike.side_effects:
        return ""
    if rule.gist:
        return rule.gist(strike) if callable(rule.gist) else rule.gist
    when = {id(one): f" on {face}{'+' if face < 20 else ''}" for face, many in rule.on_natural for one in each(many)}
    when |= {id(one): " at 5 under" for one in each(rule.on_bad_fail)}
    if strike.save and strike.lands != "save":
        when |= {id(one): f" unless it passes {_save_text(strike)}" for one in each(rule.on_failed_save)}
    following = (*consequences_of(rule), *each(rule.then))
    parts = [
        _whose(strike, one) + words + when.get(id(one), "")
        for one in following
        if (words := _effect_words(strike, one))
    ]
    return ", ".join(dict.fromkeys(parts))


def _roll_text(strike: Strike, odds: Odds) -> str:
    if strike.attack:
        against = "to hit" if odds.chance is None else f"against AC {strike.total_ac}, {percent(odds.chance)}"
        return ", with ".join(filter(None, (f"{strike.attack.figure} {against}", strike.attack.edge)))
    if strike.check:
        against = f"{roll_name(strike.save.rolled)} {strike.save.figure}" if strike.save else f"DC {strike.total_dc}"
        chance = "" if odds.chance is None else f", {percent(odds.chance)}"
        check = f"{roll_name(strike.check.rolled)} {strike.check.figure} against {against}{chance}"
        return ", with ".join(filter(None, (check, strike.check.edge)))
    if strike.lands == "save" and strike.save and not strike.is_wasted:
        fails = "" if odds.chance is None else f", fails {percent(odds.chance)}"
        save = f"{strike.save.ability.upper()} save DC {strike.total_dc}{fails}"
        return ", with ".join(filter(None, (save, strike.save.edge)))
    return ""


def _amount_text(strike: Strike, odds: Odds) -> str:
    if not strike.does:
        return f"faints {percent(odds.faints)}" if odds.faints else ""
    if strike.harm and not strike.harm.multiplier:
        return f"no damage: it is {strike.harm.matchup}"
    text = " ".join(filter(None, (span_text(odds), strike.does, strike.harm.matchup if strike.harm else "")))
    if strike.lands == "save" and strike.on_save != 1:
        text += " (half on a save)" if strike.on_save else " (none on a save)"
    return text if odds.faints is None else f"{text}, faints {percent(odds.faints)}"


def _target_text(groups: Groups, rule: Rule, odds: Odds) -> str:
    strike = groups[0][0]
    if strike.blocked:
        return f"it does nothing, as {strike.blocked}"
    times = f"{len(groups[0]) * len(groups)} times" if len(groups[0]) * len(groups) > 1 else ""
    amount = "" if "deals-more" in rule.traits else _amount_text(strike, odds)
    return ", ".join(filter(None, (times, _roll_text(strike, odds), amount)))


def _figures(use: Use, rule: Rule, strike: Strike, odds: Odds) -> UseForecast:
    has_dc = strike.save or (save_abilities(use, rule) and aims(use, rule) == "named")
    reach = reach_of(use, rule)
    return UseForecast(
        chance=None if odds.chance is None else float(odds.chance),
        faint_chance=None if odds.faints is None else float(odds.faints),
        to_hit=strike.attack.bonus if strike.attack else None,
        save_dc=strike.total_dc if has_dc and not strike.check else None,
        damage_dice=(pool_of(strike).text or None) if strike.does and not strike.dice_table else None,
        damage_bonus=strike.total_bonus if strike.does else None,
        range=round(reach.feet) if reach else None,
        manual=tuple(use.battle.manual),
    )


def forecast(use: Use, rule: Rule, groups: Groups, in_words: bool) -> UseForecast:
    """Return the figures against the first target, and leave the words for a preview to say."""
    targets = by_target(groups)[: _TARGETS_SHOWN if in_words else 1]
    odds = [odds_of(own, rule) for own in targets]
    strike = groups[0][0]
    if in_words:
        texts = [_target_text(own, rule, one) for own, one in zip(targets, odds, strict=True)]
        if len(texts) > 1:
            texts = [f"{own[0][0].target.name} {text}" for own, text in zip(targets, texts, strict=True) if text]
        if strike.target is NOBODY and strike.does:
            texts.append(f"{pool_of(strike).text}{signed(strike.total_bonus)}")
        figures = "; ".join(filter(None, (*texts, effects_text(strike, rule))))
        reach = f" ({words})" if (words := reach_text(use, rule)) else ""
        sentences = [f"{opening(use, rule)}{reach}{': ' if figures else ''}{figures}.", *use.remarks]
        if use.obedience:
            sentences.insert(1, f"{use.obedience.warning}{'' if odds[0].chance is None else ': the odds count that'}.")
        if use.battle.manual:
            sentences.append(f"Left to you: {' '.join(use.battle.manual)}")
        use.play.forecast = " ".join(sentences).rstrip(".")
    return _figures(use, rule, strike, odds[0])
