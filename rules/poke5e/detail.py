"""What 5e shows of a combatant: AC, the stat block, moves and a trainer's limits."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.common.catching.balls import ball_name, known_balls
from rules.engine.needs import Needs
from rules.game.display import Cell, Column, Note, for_the_party
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.battle.figures import figures
from rules.poke5e.battle.statuses import in_danger
from rules.poke5e.catching.capture import ball_of, disobedience
from rules.poke5e.editions import Edition
from rules.poke5e.growth.moves import move_of
from rules.poke5e.growth.traits import ability_of
from rules.poke5e.levels import level_for, max_sr, pokeslots
from rules.poke5e.sheet import ABILITIES, Fight, Stats, skill, sr_text
from rules.text.words import listed, signed


def _ac(play: Play, who: Combatant) -> Sequence[Cell]:
    ac = Stats.of(who).ac
    return () if ac is None else [Cell(str(ac))]


AC = Column("AC", "figure", _ac, for_the_party(_ac))


def tags(play: Play, who: Combatant) -> Iterator[str]:
    if sr := Stats.of(who).sr:
        yield f"SR {sr_text(sr)}"


def _trainer_notes(play: Play, who: Combatant) -> Iterator[Note]:
    facts = []
    for name in ("handling", "nature", "persuasion", "athletics"):
        need = Needs(play)
        bonus = skill(need, who, name)
        facts += [] if need.gaps else [f"{name.title()} {signed(bonus)}"]
    if who.level:
        facts += [f"{len(play.table.team(who))} of {pokeslots(who.level)} Pokéslots", f"Max SR {max_sr(who.level)}"]
    if since := Fight.of(play.encounter).holds.get(who.key):
        facts.append(f"holding a Timer Ball since round {since}")
    if facts:
        yield Note(" · ".join(facts))


def _move_label(edition: Edition, play: Play, who: Combatant, id: str, left: int | None) -> str:
    move, need = move_of(play, id), Needs(play)
    numbers = str(figures(edition, need, who, move)) if move else ""
    label = f"{move.name if move else id.replace('-', ' ').title()}{'' if left is None else f' ×{left}'}"
    return f"{label} ({numbers})" if numbers and not need.gaps else label


def notes(edition: Edition, play: Play, who: Combatant) -> Iterator[Note]:
    stats, owner = Stats.of(who), play.table.get(who.owner)
    if who.is_trainer:
        yield from _trainer_notes(play, who)
    if in_danger(edition, play, who):
        yield Note("At 0 HP in a wild fight: it makes death saves", tone="bad")
    if owner and (warning := disobedience(who, owner)):
        yield Note(warning, tone="warn")
    if stats.pp:
        labels = tuple(_move_label(edition, play, who, id, left) for id, left in stats.pp.items())
        yield Note("", tuple(f"use {who.number} {id} " for id in stats.pp), labels=labels)
    if stats.grace:
        yield Note(f"Cannot be {listed(stats.grace, 'or')} again until its next turn has ended")
    scores = " ".join(f"{name.upper()} {stats.scores[name]}" for name in ABILITIES if name in stats.scores)
    saves = f"saves {', '.join(stats.saves).upper()}" * bool(stats.saves)
    if block := " · ".join(filter(None, (scores, saves, stats.speeds, stats.abilities))):
        yield Note(block)
    if stats.xp is not None:
        earned = level_for(stats.xp)
        yield Note(f"{stats.xp:,} XP{f', enough for level {earned}' if earned > (who.level or 20) else ''}")
    if who.ball and who.ball in known_balls(play) and (keepsake := ball_of(edition, play, who.ball).keepsake):
        yield Note(f"{ball_name(who.ball)}: {keepsake}")


def suggests(play: Play, who: Combatant) -> Iterator[str]:
    user = play.table.battler(who)
    if Stats.of(user).pp and play.data and user.place == "out" and not user.fainted:
        yield f"use {user.number} "


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    stats = Stats.of(who)
    return {
        "xp": stats.xp,
        "pp": stats.pp or None,
        "sr": stats.sr,
        "ac": stats.ac,
        "scores": stats.scores or None,
        "ability": ability_of(who) or None,
        "item": stats.item,
    }
