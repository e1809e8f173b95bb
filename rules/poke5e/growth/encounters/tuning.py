"""Moving the opponents' levels until a fight has some danger."""

from collections.abc import Iterator, Sequence
from random import Random

from msgspec.structs import replace

from rules.common.playing import follow_through
from rules.common.roster.applying import apply_fields
from rules.common.roster.fields import LEVEL_FIELD
from rules.game.play import Play
from rules.grammar.commands import Given
from rules.model.state import Combatant
from rules.poke5e.growth.encounters.good_moves import good_moves
from rules.poke5e.growth.fields.hit_points import hp_at_level
from rules.poke5e.growth.fields.moves import choose_moves, move_name, open_moves
from rules.poke5e.growth.tables import TOP_LEVEL
from rules.poke5e.sheet import Stats
from rules.tactics.danger import DANGERS, Danger
from rules.tactics.sides import sides
from rules.tactics.sizing.search import Rung, Search, Trial
from rules.tactics.sizing.verdict import in_words, recorded
from rules.tactics.sizing.weight import Fighter, weight_of
from rules.tactics.staging import need_a_fight, opened
from rules.text.refusal import Refusal
from rules.text.words import listed

Levels = tuple[tuple[int, int], ...]
"""Each row's key and its level."""
Tuning = tuple[Levels, int]
"""With the seed for any moves that are drawn afresh."""

_LADDERS = 3


def _set_levels(play: Play, levels: Levels, seed: int) -> None:
    """Moves that nobody typed are chosen again, as `add` would, once the level changes which are open."""
    for key, level in levels:
        before = play.table.get(key)
        if before is None or before.level == level:
            continue
        who = apply_fields(play, before, [Given(LEVEL_FIELD, level, str(level))])
        by = Stats.of(who).moves_by
        if by and open_moves(play, who) != open_moves(play, before):
            play.reseed(f"{seed} {key}")
            choose_moves(play, who, by, good_moves if by == "worth" else None)


def _lowest(who: Combatant) -> int:
    """One that was typed under its species' minimum goes no lower."""
    growth = Stats.of(who).growth
    return min(growth.min_level if growth else 1, who.level or 1)


def _rising(rows: Sequence[Combatant]) -> Iterator[Levels]:
    """Yield them from their lowest levels to the top, one level of one row at a time, so that a leader stays ahead."""
    for shift in range(-TOP_LEVEL, TOP_LEVEL):
        for above in range(len(rows)):
            wanted = ((who, (who.level or 1) + shift + (at < above)) for at, who in enumerate(rows))
            yield tuple(sorted((who.key, min(max(level, _lowest(who)), TOP_LEVEL)) for who, level in wanted))


def _search(start: Play, danger: Danger, seed: int) -> Search[Tuning]:
    rows = sides(start.table)[False].able
    as_it_is = tuple((who.key, who.level or 1) for who in rows)

    def rung(levels: Levels, seed: int) -> Rung[Tuning]:
        now = ((start.row(key), level) for key, level in levels)
        return Rung(weight_of(Fighter(hp_at_level(who, level), level, who.owner) for who, level in now), (levels, seed))

    def ladder(aim: float, tried: int) -> list[Rung[Tuning]]:
        """The fight as it stands comes first. Each later ladder raises the rows in another order."""
        if not tried:
            return [rung(as_it_is, seed)]
        order = Random(seed + tried).sample(rows, len(rows))
        return [rung(levels, seed + tried) for levels in dict.fromkeys(_rising(order))] if tried <= _LADDERS else []

    def staged(tuning: Tuning) -> Play:
        trial = start.another(Random())
        _set_levels(trial, *tuning)
        follow_through(trial)
        return trial

    return Search(danger, start, danger, seed, ladder, staged)


def _out_of_reach(start: Play, danger: Danger, trial: Trial[Tuning]) -> Refusal:
    summary, (levels, _) = trial.summary, trial.fight
    least, most = min(level for _, level in levels), max(level for _, level in levels)
    at = f"level {least}" if least == most else f"levels {least} to {most}"
    is_too_hard = DANGERS.index(summary.danger) > DANGERS.index(danger)
    advice = "remove an opponent, or take a weaker species" if is_too_hard else "add an opponent"
    if any(start.row(key).max_hp_typed for key, _ in levels):
        advice += ", or change the HP that you typed"
    nearest = f"The nearest is {summary.danger}, at {at}, where {in_words(summary)}"
    return Refusal(f"No levels make {start.encounter.name} {danger}. {nearest}: {advice}.")


def _choose(play: Play, start: Play, danger: Danger) -> Trial[Tuning] | None:
    """A file that is only being checked has nobody to rehearse for it."""
    need_a_fight(start.table)
    if unknown := [(who, "lv") for who in sides(start.table)[False].able if who.level is None]:
        raise start.missing(unknown)
    search = _search(start, danger, play.chance().getrandbits(32))
    if play.searcher is None:
        return None
    trial: Trial[Tuning] = play.searcher(search)
    if trial.summary.danger != danger:
        raise _out_of_reach(start, danger, trial)
    return trial


def _changes(play: Play, before: Combatant) -> str:
    who = play.now(before)
    hp = f", {who.hp}/{who.max_hp} HP" if who.max_hp != before.max_hp else ""
    known = list(Stats.of(who).pp)
    moves = f", with {listed(move_name(play, id) for id in known)}" if known != list(Stats.of(before).pp) else ""
    return f"{who.name}: level {before.level} → {who.level}{hp}{moves}."


def _put_back(play: Play, tuned: list[Combatant], key: int) -> None:
    parked = play.table.parked[key]
    rows = {
        who.key: replace(parked.combatants[who.key], level=who.level, hp=who.hp, max_hp=who.max_hp, sheets=who.sheets)
        for who in tuned
    }
    play.edit_table(parked=play.table.parked | {key: replace(parked, combatants=parked.combatants | rows)})


def tune(play: Play, asked: Danger, encounter: str | None) -> None:
    start, table = opened(play, encounter), play.table
    name = start.encounter.name
    if start.encounter.round:
        play.forbid(f"{name} is already in round {start.encounter.round}")
    play.forecast = f"Move the opponents' levels until {name} rehearses as {asked}"
    trial = None if play.replayed else _choose(play, start, asked)
    levels, seed = trial.fight if trial else ((), 0)
    drawn = play.draw("levels", lambda _: (f"{key} {level}" for key, level in levels))
    levels = tuple((int(key), int(level)) for key, level in map(str.split, drawn))

    play.table = start.table
    _set_levels(play, levels, seed)
    moved = [who for who in start.table.combatants.values() if play.now(who).level != who.level]
    _, words = recorded(play, trial, name, asked)
    play.say(f"{name} is {'now' if moved else 'already'} {asked}: {words}.")
    for who in moved:
        play.say(_changes(play, who))
    if start.encounter.key != table.encounter.key:
        tuned, play.table = [play.now(who) for who in moved], table
        _put_back(play, tuned, start.encounter.key)
