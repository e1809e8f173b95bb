"""A wild Pokémon's catch odds as the GM sees them: on its row, and explained."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from rules.common.catching.balls import counts_balls, known_balls, short_name
from rules.common.catching.throwing import bars, dice_note
from rules.dice.checks import Breakdown, percent
from rules.engine.draft import Missing
from rules.game.capture import Attempt, Bar, Throw
from rules.game.display import Cell, Column, Note
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.text.refusal import Refusal
from rules.text.words import listed

_SHOWN_BALLS = 4


def thrower(play: Play) -> Combatant | None:
    """The trainer whose odds are shown: the latest to have a turn, or the only one."""
    latest = play.table.get(play.encounter.last_trainer)
    party = [latest] if latest else play.table.party_trainers
    return party[0] if len(party) == 1 else None


def catch_target(play: Play, who: Combatant) -> Breakdown | None:
    """The figure to beat with a Poké Ball, where there is one."""
    capture = play.game.mechanics.capture
    if capture and who.side == "wild" and not who.fainted:
        with suppress(Missing):
            return capture.target(play, who)
    return None


def _weigh(play: Play, who: Combatant, by: Combatant, ball: str = "poke") -> Attempt | Bar | Refusal:
    capture = play.game.mechanics.capture
    assert capture
    throw = Throw(who, by, ball)
    try:
        return next(bars(play, capture, throw), None) or capture.attempt(play, throw)
    except Refusal as refusal:
        return refusal


def _tone(odds: Fraction) -> str:
    return ("bad", "warn", "good", "good")[3 * odds.numerator // odds.denominator]


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    capture = play.game.mechanics.capture
    if capture is None or who.side != "wild" or who.fainted or who.place != "out":
        return ()
    by = thrower(play)
    outlook = _weigh(play, who, by) if by else None
    if isinstance(outlook, Bar):
        return [Cell(outlook.short, "dim")]
    if isinstance(outlook, Attempt) and outlook.target and (odds := outlook.odds) is not None:
        target = outlook.target
        return [Cell(f"{target.name} {target.total:>2}"), Cell(f"{percent(odds):>4}", _tone(odds))]
    try:
        target = capture.target(play, who)
    except Missing as missing:
        return [Cell(f"needs {missing.gaps[0][1]}", "dim")]
    return [Cell(f"{target.name} {target.total:>2}")]


def _whose(play: Play) -> str:
    by = thrower(play)
    return by.name if by and len(play.table.party_trainers) > 1 else ""


CATCH = Column("Catch", "odds", _cells, subtitle=_whose)


def ranked_balls(play: Play, who: Combatant, by: Combatant) -> list[tuple[str, Attempt, Fraction]]:
    """The balls in the bag, or the plain ones where balls are not counted, with their odds, best first."""
    known = known_balls(play)
    balls = [ball for ball in known if by.bag.get(ball)] if counts_balls(play, by) else known[:3]
    weighed = ((ball, _weigh(play, who, by, ball)) for ball in balls)
    able = [(ball, one, one.odds) for ball, one in weighed if isinstance(one, Attempt) and one.odds is not None]
    return sorted(able, key=lambda found: -found[2])


def _ball_note(play: Play, who: Combatant, by: Combatant) -> Iterator[Note]:
    ranked = ranked_balls(play, who, by)[:_SHOWN_BALLS]
    labels = []
    for ball, attempt, odds in ranked:
        target = f" {attempt.target.name} {attempt.target.total}" if attempt.target and not attempt.certain else ""
        labels.append(f"{short_name(ball)}{f' ×{by.bag[ball]}' if ball in by.bag else ''}{target} {percent(odds)}")
    if labels:
        lines = tuple(f"ball {who.number} {ball}" for ball, _, _ in ranked)
        yield Note("", lines, labels=tuple(labels))
    elif counts_balls(play, by) and not any(by.bag.get(ball) for ball in known_balls(play)):
        yield Note(f"{by.name} is out of balls", (f"bag {by.number} poke +1",), "warn")


def _easier(play: Play, who: Combatant, target: Breakdown) -> Iterator[str]:
    capture = play.game.mechanics.capture
    assert capture
    for hp in capture.hp_steps(who):
        if who.hp and 0 < hp < who.hp and (total := capture.target(play, replace(who, hp=hp)).total) < target.total:
            yield f"{target.name} {total} at {hp} HP"


def _asking(missing: Missing) -> Note:
    return Note(f"To catch it, give {listed(dict.fromkeys(name for _, name in missing.gaps))}", (missing.fix or "",))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    capture = play.game.mechanics.capture
    if capture is None or who.side != "wild" or who.fainted:
        return
    by = thrower(play)
    outlook = _weigh(play, who, by) if by else None
    try:
        target = capture.target(play, who)
    except Missing as missing:
        yield _asking(missing)
        return
    yield Note(str(target))
    if isinstance(outlook, Bar):
        yield Note(outlook.cause, tone="warn")
    elif isinstance(outlook, Missing):
        yield _asking(outlook)
    if by:
        yield from _ball_note(play, who, by)
    remarks = list(_easier(play, who, target))
    if by and isinstance(outlook, Attempt) and outlook.bonus:
        roll = ", ".join(filter(None, (f"{by.name} rolls d20 + {outlook.bonus.working}", dice_note(outlook))))
        remarks = [roll.replace("+ −", "−"), *remarks]
    if remarks:
        yield Note(" · ".join(remarks))
    if isinstance(outlook, Attempt):
        yield from (Note(remark, tone="dim") for remark in outlook.remarks)


def report_change(play: Play, before: Table, changed: Sequence[int]) -> None:
    """Say so when a line has made a catch easier or harder."""
    for key in changed if before.encounter.key == play.encounter.key else ():
        old, new = before.get(key), play.table.get(key)
        was = old and new and new.side == "wild" and catch_target(play, old)
        if was and new and (now := catch_target(play, new)) and now.total != was.total:
            play.say(f"{f'{new.name}: ' * (len(changed) > 1)}{now.name} {was.total} → {now.total}.")
