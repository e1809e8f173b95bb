"""Keeping a row's own AC, maximum HP and PP in step with its talents' `Gains`. rises.py has its scores.

A figure that is typed has the last word in its line, and so already counts them. Any later change moves it.
"""

from collections.abc import Iterator, Sequence

from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.poke5e.engine.effects.talents import feats_and_features
from rules.poke5e.growth.fields.feats import give_points_back
from rules.poke5e.growth.fields.hit_points import move_max_hp
from rules.poke5e.growth.fields.rises import follow_rises
from rules.poke5e.sheet import MOST_AC, Stats
from rules.poke5e.training import Counted, Training
from rules.text.words import listed, signed


def _due(play: Play, who: Combatant) -> Counted:
    held = [(one.name, one.gains, times) for one, times in feats_and_features(play, who).items() if one.gains]
    return Counted(
        ac={name: gains.ac * times for name, gains, times in held if gains.ac},
        hp=sum(gains.hp(play, who) * times for _, gains, times in held),
        pp=sum(gains.pp * times for _, gains, times in held),
    )


def _move_pp(play: Play, who: Combatant, by: int) -> None:
    stats = Stats.of(play.now(who))
    most = {id: max(pp + by, 1) if pp else pp for id, pp in stats.max_pp.items()}
    left = {id: pp if pp is None or not most.get(id) else max(pp + by, 0) for id, pp in stats.pp.items()}
    Stats.edit(play, who, max_pp=most, pp=left)


def follow_talents(play: Play, who: Combatant) -> None:
    follow_rises(play, who)
    who = play.now(who)
    had, due, ac = Counted.of(who), _due(play, who), Stats.of(who).ac
    if due == had:
        return
    if ac is not None:
        Stats.edit(play, who, ac=min(max(ac + due.total_ac - had.total_ac, 0), MOST_AC))
    move_max_hp(play, who, due.hp - had.hp)
    _move_pp(play, who, due.pp - had.pp)
    Counted.edit(play, who, ac=due.ac, hp=due.hp, pp=due.pp)


def _what_moved(before: Combatant, who: Combatant) -> Iterator[str]:
    had = Stats.of(before).scores
    yield from (f"{name.upper()} {score}" for name, score in Stats.of(who).scores.items() if score != had.get(name))
    if Stats.of(before).ac != Stats.of(who).ac:
        yield f"AC {Stats.of(who).ac}"
    if before.max_hp != who.max_hp:
        yield f"{who.hp}/{who.max_hp} HP"
    if more := Counted.of(who).pp - Counted.of(before).pp:
        yield f"{signed(more)} PP for each move"


def _has_other_talents(old: Combatant, new: Combatant) -> bool:
    return old.level != new.level or old.owner != new.owner or Training.of(old) is not Training.of(new)


def react(play: Play, before: Table, changed: Sequence[int]) -> None:
    """Follow whatever else a line has changed, such as a level, an owner or a trainer's choice."""
    if before.derived is play.table.derived:  # The rows stand as they did.
        return
    for old, new in play.changed_rows(before, changed):
        if not _has_other_talents(old, new):
            continue
        give_points_back(play, old, new)
        for who in (one for one in play.table.here_and_in_pc if new.key in (one.key, one.owner)):
            follow_talents(play, who)
            if moved := listed(_what_moved(who, play.now(who))):
                play.say(f"{who.name} now has {moved}.")
