"""What the battle shows of a row: its AC, its effects, its defences and saves, and its moves with their odds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.dice.checks import percent
from rules.engine.needs import Needs
from rules.game.display import Action, Banner, Cell, Column, Note, for_the_party
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.battle.damage_dice import pool_of
from rules.poke5e.battle.forecast import by_target, effects_text, is_fatal, span_text
from rules.poke5e.battle.legendary import DAILY
from rules.poke5e.battle.odds import Odds, odds_of, total
from rules.poke5e.battle.offers import offered
from rules.poke5e.battle.planning import aims, plan
from rules.poke5e.battle.usable import (
    Usable,
    a_move,
    bars,
    choices,
    known_moves,
    own_features,
    pp_left,
    prepare,
    usable,
)
from rules.poke5e.effects.active import ability_now, effect_name, own_effects, standing
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.belongings import item_of, uses_left
from rules.poke5e.effects.dying import is_dying, tally
from rules.poke5e.effects.effect import Active, tier
from rules.poke5e.effects.features import Known, known_ability, known_item
from rules.poke5e.effects.figures import armor_class, listed_speeds, matchup, saving_throw, score, speeds, types_of
from rules.poke5e.effects.sheets import Battlefield, Fighter
from rules.poke5e.effects.strike import Strike
from rules.poke5e.effects.wording import described, summary
from rules.poke5e.growth.traits import possible_abilities
from rules.poke5e.moves.lookup import STRUGGLE, move_of
from rules.poke5e.moves.wording import text_at
from rules.poke5e.sheet import ABILITIES, Stats, scores_text
from rules.text.words import listed


def _ac(play: Play, who: Combatant) -> Sequence[Cell]:
    base = Stats.of(who).ac
    ac = None if base is None else armor_class(Battle(play), who)
    if ac is None or base is None:
        return ()
    return [Cell(str(ac), "" if ac == base else "good" if ac > base else "warn")]


def _lasting(play: Play, who: Combatant) -> list[Active]:
    if Fighter.slot not in who.sheets:
        return []
    battle = Battle(play)
    return [standing(battle, who, own) for own in own_effects(play, who) if own.kind == "move"]


def _cell(me: Active) -> Cell:
    stacks = f" ×{me.borne.stacks}" if me.borne.stacks > 1 else ""
    return Cell(me.name + stacks, "good" if me.borne.by == me.who.key else "warn")


def _effects(play: Play, who: Combatant) -> Sequence[Cell]:
    cells = [_cell(me) for me in _lasting(play, who) if not me.effect.holds_status]
    return list({cell.text: cell for cell in cells}.values())


def is_known_to_players(me: Active) -> bool:
    """An effect is, if it is a move's that they could have seen. The rest would tell an ability or an item."""
    source = me.source
    if source is None or not me.play.table.is_seen(source):
        return False
    return source.side == "party" or move_of(me.play, me.id.partition(".")[0]) is not None


def _seen_effects(play: Play, who: Combatant) -> Sequence[Cell]:
    cells = [_cell(me) for me in _lasting(play, who) if not me.effect.holds_status and is_known_to_players(me)]
    return list({cell.text: cell for cell in cells}.values())


AC = Column("AC", "figure", _ac, for_the_party(_ac))
EFFECTS = Column("Effects", "extra", _effects, _seen_effects)


def _defences(battle: Battle, who: Combatant) -> Iterator[Note]:
    multipliers = {type: matchup(battle, who, type) for type in TYPES} if who.types else {}
    groups = {
        "Weak": [type for type, times in multipliers.items() if times > 1],
        "Resists": [type for type, times in multipliers.items() if 0 < times < 1],
        "Immune": [type for type, times in multipliers.items() if not times],
    }
    yield from (Note(" ".join(types).title(), section=label) for label, types in groups.items() if types)


def _saves(battle: Battle, who: Combatant) -> Iterator[Note]:
    parts = []
    for ability in ABILITIES if Stats.of(who).scores else ():
        need = Needs(battle.play)
        test = saving_throw(battle, need, who, ability)
        if not need.gaps:
            parts.append(f"{ability.upper()} {test.figure}")
    if parts:
        yield Note("  ".join(parts), section="Saves")


def _feature_note(who: Combatant, known: Known, section: str) -> Note:
    feature, facts = known.feature, []
    if feature and feature.uses:
        facts.append(f"{uses_left(who, known.id, feature.uses)} of {feature.uses.most(who)} left")
    if (feature is None and not known.idle) or (feature and feature.manual):
        facts.append("partly yours to apply" if feature else "yours to apply")
    label = known.name + (f" ({', '.join(facts)})" if facts else "")
    line = f"help {known.id}"
    return Note("", (line,), labels=(label,), section=section)


def _features(play: Play, who: Combatant) -> Iterator[Note]:
    if id := ability_now(who):
        yield _feature_note(who, known_ability(play, id), "Ability")
    elif id is None and (possible := possible_abilities(who)):
        lines = tuple(f"set {who.number} ability={one}" for one in possible)
        yield Note(
            "not yet chosen", lines, labels=tuple(known_ability(play, one).name for one in possible), section="Ability"
        )
    if id := item_of(who):
        yield _feature_note(who, known_item(play, id), "Item")
    if Fighter.of(who).legendary:
        yield Note(f"{uses_left(who, '', DAILY)} of {DAILY.most(who)} left today", section="Legend")


def _effect_notes(battle: Battle, who: Combatant) -> Iterator[Note]:
    play, fighter = battle.play, Fighter.of(who)
    for me in _lasting(play, who):
        yield Note(_cell(me).text + described(me), tone=_cell(me).tone, section="Effects")
    for own in own_effects(play, who):
        if own.kind == "status" and own.borne.modifiers and (words := summary(standing(battle, who, own))):
            yield Note(f"{own.name.capitalize()}: {words}", section="Effects")
    if (types := types_of(battle, who)) != who.types:
        yield Note(
            f"{'/'.join(types).title() or 'Typeless'} for now, and not {'/'.join(who.types).title()}",
            tone="warn",
            section="Effects",
        )
    if fighter.concentrating:
        yield Note(f"Concentrating on {effect_name(play, fighter.concentrating)}", section="Effects")
    if grace := Stats.of(who).grace:
        yield Note(f"Cannot be {listed(grace, 'or')} again until its next turn has ended", section="Effects")
    if who.hp == 0 and (is_dying(battle, who) or fighter.successes or fighter.failures):
        yield Note(f"Death saves: {tally(who)}", tone="bad", section="Effects")


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    battle = Battle(play)
    if lines := offered(play, who):
        yield Note("", tuple(lines), section="React")
    yield from _effect_notes(battle, who)
    yield from _features(play, who)
    yield from _defences(battle, who)
    yield from _saves(battle, who)
    if scores := {name: score(battle, Needs(play), who, name) for name in Stats.of(who).scores}:
        yield Note(scores_text(scores), section="Scores")
    if listed_speeds(who):
        yield Note(", ".join(f"{mode} {feet} ft" for mode, feet in speeds(battle, who).items()), section="Speed")


def suggests(play: Play, who: Combatant) -> Iterator[str]:
    yield from offered(play)[:2]
    user = play.table.battler(who)
    if user.place == "out" and not user.fainted and any(move_of(play, id) for id in Stats.of(user).pp):
        yield f"use {user.number} "


def _odds_text(strike: Strike, odds: Odds) -> str:
    roll = strike.attack.figure if strike.attack else ""
    if strike.lands == "save" and strike.save:
        roll = f"{strike.save.ability.upper()} {total(strike.dc)}"
    return f"{roll}, {percent(odds.chance)}" if roll and odds.chance is not None else roll


def _action(battle: Battle, who: Combatant, what: Usable, target: Combatant | None) -> Action:
    move = what.move
    use, rule = prepare(battle, who, what)
    aimed = aims(use, rule) == "named" and not use.targets
    if aimed and target:
        use, rule = prepare(battle, who, what, [target])
    line = f"use {who.number} {move.id}" + (f" {target.number}" if aimed and target else "")
    uses = what.feature.uses if what.feature else None
    left = f"{uses_left(who, move.id, uses)} left" if uses else f"{pp_left(who, move)} PP" if move.pp else ""
    barred = next((cause for cause, _ in bars(use, rule, what)), "")
    groups = plan(use, rule)
    strike, options = groups[0][0], choices(use, rule)
    action = Action(move.name, line, strike.type, left, barred=barred, text=text_at(move, tier(who.level or 1)))
    action = replace(
        action,
        needs_target=aimed,
        own_roll=strike.attack is not None,
        choices=options if rule.default_pick is None else {},
    )
    if use.need.gaps:
        return replace(action, outcome=f"needs {use.need.gaps[0][1]}=")
    odds = odds_of(by_target(groups)[0], rule)
    has_range = strike.does and not (strike.blocked or rule.deals_more)
    amount = f"{'heals ' if strike.does == 'healing' else ''}{span_text(odds)}" if has_range else ""
    timing = "charges" if rule.charge else "reaction" if rule.reaction else "partly by hand" if rule.manual else ""
    return replace(
        action,
        odds=_odds_text(strike, odds),
        outcome=", ".join(filter(None, (amount, effects_text(strike, rule), timing))),
        faints=percent(odds.faints) if odds.faints is not None and (strike.damaging or odds.faints) else "",
        worth=-1 if rule.reaction or is_fatal(rule) else odds.mean / (2 if rule.charge else 1),
        dice=pool_of(strike).text if strike.does else "",
    )


def actions(play: Play, who: Combatant, target: Combatant | None) -> Iterator[Action]:
    if who.is_trainer:
        return
    battle = Battle(play)
    moves = [move for id in known_moves(battle, who) if (move := move_of(play, id))]
    if moves and not any(pp_left(who, move) for move in moves):
        moves.append(STRUGGLE)
    yield from (_action(battle, who, a_move(move), target) for move in moves)
    for kind, id in own_features(who):
        what = usable(play, kind, id)
        if what and what.feature and what.feature.use and kind != "legendary" and not what.rule.reaction:
            yield replace(_action(battle, who, what, target), worth=-1)


def move_ids(play: Play, who: Combatant) -> list[str]:
    return [] if who.is_trainer else known_moves(Battle(play), who)


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    fighter = Fighter.of(who)
    effects: dict[str, dict[str, int | None]] = {}
    for id, borne in fighter.effects.items():
        effects.setdefault(id.partition(".")[0], {"stacks": borne.stacks, "rounds": borne.rounds})
    return {"ac": armor_class(Battle(play), who), "effects": effects, "concentrating": fighter.concentrating}


def banners(play: Play) -> Iterator[Banner]:
    """The weather and the terrain with the rounds that they have left."""
    for one in Battlefield.of(play.encounter).summoned.values():
        if one.borne.rounds and one.tag in play.encounter.scene:
            yield Banner(f"{one.tag.replace('-', ' ')} {one.borne.rounds}", public=False, tag=one.tag)
