"""Ability scores: set outright, or moved."""

from functools import partial

from rules.common.roster.typed import forget_typed, note_typed
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import Change, Kind, change, whole
from rules.model.state import Combatant
from rules.poke5e.growth.fields.hit_points import follow_con, follow_data
from rules.poke5e.growth.fields.points import spend_points
from rules.poke5e.growth.species.origins import work_out_typed
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal

_HIGHEST = 40
TITLES = {
    "str": "Strength",
    "dex": "Dexterity",
    "con": "Constitution",
    "int": "Intelligence",
    "wis": "Wisdom",
    "cha": "Charisma",
}


def _move(play: Play, who: Combatant, name: str, by: int) -> None:
    """Move a score, and with CON any HP that does not follow the data by itself."""
    work_out_typed(play, who)
    who = play.now(who)
    stats = Stats.of(who)
    if name not in stats.scores:
        raise play.missing([(who, name)])
    old, new = stats.scores[name], stats.scores[name] + by
    if not 1 <= new <= _HIGHEST:
        raise Refusal(f"{who.name}'s {name.upper()} is {old}, and a score runs from 1 to {_HIGHEST}: type less.")
    moved = {**stats.moved, name: stats.moved.get(name, 0) + by}
    Stats.edit(play, who, scores={**stats.scores, name: new}, moved=moved)
    if name == "con":
        follow_con(play, who)


def raise_score(play: Play, who: Combatant, name: str, by: int) -> None:
    """Move a score for good, as a vitamin does. It spends no points, and HP follows CON."""
    work_out_typed(play, play.now(who))
    before = play.now(who)
    _move(play, before, name, by)
    follow_data(play, before, Stats.of(before).growth)


def _set(play: Play, who: Combatant, name: str, score: int | None) -> None:
    stats = Stats.of(who)
    scores = {key: value for key, value in {**stats.scores, name: score}.items() if value is not None}
    Stats.edit(play, who, scores=scores, moved={key: by for key, by in stats.moved.items() if key != name})
    if score is None:
        forget_typed(play, who, name)
    else:
        note_typed(play, who, name)


def _apply(name: str, play: Play, who: Combatant, value: Change | None) -> None:
    old = Stats.of(who).scores.get(name)
    if value and value.relative:
        _move(play, who, name, value.amount)
    else:
        _set(play, who, name, value.amount if value else None)
    if value and old is not None:
        spend_points(play, play.now(who), name, old, value.of(old))


def _read(play: Play, text: str) -> Change:
    if text.startswith(("+", "-")):
        moved: Change = change(_HIGHEST).parse(play, text)
        return moved
    return Change(whole(1, _HIGHEST).parse(play, text), relative=False)


def _field(name: str) -> Field:
    help = f"{TITLES[name]} score; +1 raises it"
    return Field(name, help, Kind("N", _read), partial(_apply, name), value=lambda who: Stats.of(who).scores.get(name))


FIELDS = tuple(map(_field, TITLES))
