"""What a row's card and JSON say of it: its effects, ability and item, defences and saves."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.dex.types import TYPES
from rules.engine.needs import Needs
from rules.game.display import Note
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.display.roster import effect_cell, lasting_effects
from rules.poke5e.engine.changes.dying import is_dying, tally
from rules.poke5e.engine.changes.items_and_uses import uses_left
from rules.poke5e.engine.changes.statuses import grace_ends
from rules.poke5e.engine.effects.carried import ability_now, effect_name
from rules.poke5e.engine.effects.census import abilities_in_doubt, abilities_now, own_effects
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.features import Known, known_ability, known_item
from rules.poke5e.engine.effects.figures import (
    armor_class,
    matchup,
    own_speeds,
    saving_throw,
    score,
    speeds,
    types_of,
)
from rules.poke5e.engine.effects.sheets import Fighter, first_copy, origin_of
from rules.poke5e.engine.effects.wording import described, summary
from rules.poke5e.engine.planning.options import LEGENDARY_USES
from rules.poke5e.engine.reactions.window import offered
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.sheet import ABILITIES, Stats, scores_text
from rules.poke5e.traits import ability_of
from rules.text.words import listed


def _defences(battle: Battle, who: Combatant) -> Iterator[Note]:
    multipliers = {type: matchup(battle, who, type) for type in TYPES} if who.types else {}
    groups = {
        "Weak": [type for type, times in multipliers.items() if times > 1],
        "Resists": [type for type, times in multipliers.items() if 0 < times < 1],
        "Immune": [type for type, times in multipliers.items() if not times],
    }
    yield from (Note(" ".join(types).title(), section=label) for label, types in groups.items() if types)


def _saves(battle: Battle, who: Combatant) -> Iterator[Note]:
    if not Stats.of(who).scores:
        return
    parts = []
    for ability in ABILITIES:
        need = Needs(battle.play)
        test = saving_throw(battle, need, who, ability)
        if not need.gaps:
            parts.append(f"{ability.upper()} {test.figure}")
    if parts:
        yield Note("  ".join(parts), section="Saves")


def _feature_note(play: Play, who: Combatant, known: Known, section: str) -> Note:
    feature, facts = known.feature, []
    if feature and feature.uses:
        facts.append(f"{uses_left(play, who, known.id, feature.uses)} of {feature.uses.most(play, who)} left")
    if (feature is None and not known.idle) or (feature and feature.manual):
        facts.append("partly yours to apply" if feature else "yours to apply")
    label = known.name + (f" ({', '.join(facts)})" if facts else "")
    line = propose("help", known.id)
    return Note("", (line,), labels=(label,), section=section)


def _features(play: Play, who: Combatant) -> Iterator[Note]:
    for id in abilities_now(play, who):
        yield _feature_note(play, who, known_ability(play, id), "Ability")
    if ability_now(who) is None and (possible := abilities_in_doubt(play, who)):
        lines = tuple(propose("set", [who], ability=one) for one in possible)
        yield Note(
            "not yet chosen", lines, labels=tuple(known_ability(play, one).name for one in possible), section="Ability"
        )
    for id in Stats.of(who).items:
        yield _feature_note(play, who, known_item(play, id), "Item")
    if Fighter.of(who).legendary:
        yield Note(
            f"{uses_left(play, who, '', LEGENDARY_USES)} of {LEGENDARY_USES.most(play, who)} left today",
            section="Legend",
        )


def _which_copy(me: Active) -> str:
    """Tell it from any other copy on the row: by its source, or for the row's own by its target."""
    table, state = me.play.table, me.state
    if sum(first_copy(id) == first_copy(me.id) for id in Fighter.of(me.who).effects) < 2:
        return ""
    aimed = state.by == me.who.key and state.target not in (None, me.who.key)
    other = table.get(state.target if aimed else state.by)
    return f" {'at' if aimed else 'by'} {other.name}" if other and table.is_seen(other) else ""


def _effect_notes(battle: Battle, who: Combatant) -> Iterator[Note]:
    play, fighter = battle.play, Fighter.of(who)
    for me in lasting_effects(play, who):
        cell = effect_cell(me)
        yield Note(cell.text + _which_copy(me) + described(me), tone=cell.tone, section="Effects")
    for me in own_effects(battle, who):
        if me.kind == "status" and me.state.figures and (words := summary(me)):
            yield Note(f"{me.name.capitalize()}: {words}", section="Effects")
    if (types := types_of(battle, who)) != who.types:
        yield Note(
            f"{'/'.join(types).title() or 'Typeless'} for now, and not {'/'.join(who.types).title()}",
            tone="warn",
            section="Effects",
        )
    if fighter.concentrating:
        yield Note(f"Concentrating on {effect_name(play, fighter.concentrating)}", section="Effects")
    for end in dict.fromkeys(grace_ends(who, id) for id in Stats.of(who).grace):
        safe = listed((id for id in Stats.of(who).grace if grace_ends(who, id) == end), "or")
        yield Note(f"Cannot be {safe} again until {end}", section="Effects")
    if who.hp == 0 and (is_dying(battle, who) or fighter.successes or fighter.failures):
        yield Note(f"Death saves: {tally(who)}", tone="bad", section="Effects")


def speed_notes(play: Play, who: Combatant) -> Iterator[Note]:
    battle = battle_of(play)
    if own_speeds(battle, who):
        yield Note(", ".join(f"{mode} {feet} ft" for mode, feet in speeds(battle, who).items()), section="Speed")


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    battle = battle_of(play)
    trainer = play.table.get(who.owner)
    if lines := [*offered(play, who), *(offered(play, trainer) if trainer else ())]:
        yield Note("", tuple(lines), section="React")
    yield from _effect_notes(battle, who)
    yield from _features(play, who)
    yield from _defences(battle, who)
    yield from _saves(battle, who)
    if scores := {name: score(battle, Needs(play), who, name) for name in Stats.of(who).scores}:
        yield Note(scores_text(scores), section="Scores")
    yield from speed_notes(play, who)


def _effect_facts(fighter: Fighter, id: str) -> dict[str, int | None]:
    """Of several copies, the most stacks and the longest time."""
    copies = [state for other, state in fighter.effects.items() if first_copy(other) == first_copy(id)]
    rounds = [state.rounds for state in copies if state.rounds is not None]
    longest = max(rounds) if len(rounds) == len(copies) else None
    return {"stacks": max(state.stacks for state in copies), "rounds": longest}


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    """Players get its own `ability`, as a copy may give a foe's away. For the GM, growth's facts replace it."""
    fighter = Fighter.of(who)
    effects: dict[str, dict[str, int | None]] = {}
    for id, _ in fighter.oldest_first():
        effects.setdefault(origin_of(id), _effect_facts(fighter, id))
    return {
        "ac": armor_class(battle_of(play), who),
        "effects": effects,
        "concentrating": fighter.concentrating,
        "ability": ability_of(who) or None,
    }
