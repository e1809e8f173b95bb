"""What capabilities show of a combatant. Each appears only once it is in use."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.capabilities.collisions import bulk_lines, weight_class
from rules.capabilities.falling import what_fells
from rules.capabilities.flight import can_only_fall, can_take_off, least_flight, shortfall, would_stall
from rules.capabilities.intelligence import meaning
from rules.capabilities.maneuvers import handling, has_flight
from rules.capabilities.power import bearers, bearing, carriers_of, height, limits_of, passengers, power_text, shares
from rules.capabilities.sheet import MODES, Body, Burden, Load, Motion, intelligence, power
from rules.capabilities.speed import allowance, cannot_act, left_to_move, moves_by, own_rules, pace
from rules.capabilities.telling import effects, load_name
from rules.capabilities.throwing import range_working, throw_range
from rules.common.roster.who import names
from rules.common.turns.owed import acting
from rules.dice.checks import RULING
from rules.game.display import Cell, Column, Note
from rules.game.play import Play
from rules.grammar.proposals import Blank, Proposal, propose
from rules.model.measures import Weight, figure
from rules.model.state import Combatant
from rules.text.words import signed

_LOAD_TONES = {"none": "dim", "heavy": "warn", "staggering": "bad", "dragging": "bad"}
_MODE_REMINDERS = {
    "teleporter": "One teleport a round, within its line of sight; only Air Balancer or flight ends it aloft",
    "burrow": "Its tunnel is as large as it is",
}


def _position(play: Play, who: Combatant, carried: bool) -> Iterator[Cell]:
    motion = Motion.of(who)
    up = height(play.table, who) if carried else motion.height
    where: str = "falling" if motion.falling else motion.mode
    if carried:
        where = "carried"
    if where == "sky" and up.amount:
        yield Cell(f"↑{up}", "motion")
    elif where != "overland" or up.amount:
        yield Cell(f"{where} ↑{up}" if up.amount else where, "bad" if where == "falling" else "motion")


def _load(play: Play, who: Combatant) -> Iterator[Cell]:
    borne = bearing(play.table, who)
    if borne.lb:
        band = "overloaded" if borne.too_much else borne.band.replace("none", "")
        yield Cell(f"{band} {borne.weight}".lstrip(), _LOAD_TONES[borne.band], "" if band else "Load")
        if borne.penalty and not own_rules(play, who):
            yield Cell(signed(borne.penalty), _LOAD_TONES[borne.band], "Load penalty")


def _still_to_move(play: Play, who: Combatant) -> Iterator[Cell]:
    """What it has left, once it has moved. A flier shows that on its turn too, with what it must still fly."""
    motion, turn = Motion.of(who), [one.key for one in acting(play.table)]
    may_fly_now = motion.flying and has_flight(who) and (who.key in turn or not turn)
    if who.fainted or motion.falling or not (motion.moves or may_fly_now):
        return
    if left := left_to_move(play, who):
        yield Cell(f"({left} left)", "dim")
    if who.key in turn and (short := shortfall(play, who)):
        stalls = would_stall(play, who)
        yield Cell(f"{figure(short)} m short", "warn") if stalls else Cell(f"min {figure(short)} m", "dim")


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    carried = bool(carriers_of(play.table, who))
    if not (carried or Motion.slot in who.sheets or Burden.slot in who.sheets):
        return ()
    cells = list(_position(play, who, carried))
    if Motion.of(who).sprinting:
        cells.append(Cell("sprint", "motion"))
    return [*cells, *_still_to_move(play, who), *_load(play, who)]


def _public_cells(play: Play, who: Combatant) -> Sequence[Cell]:
    """A load would give away a passenger's weight, and so an unseen row or a disguise."""
    carried = any(map(play.table.is_seen, carriers_of(play.table, who)))
    cells = list(_position(play, who, carried))
    aboard = passengers(play.table, who)
    if who.side == "party" and all(one.side == "party" and play.table.is_seen(one) for one in aboard):
        cells += _load(play, who)
    return cells


MOVE_AND_LOAD = Column("Move / load", "extra", _cells, _public_cells)


def _share_text(play: Play, load: Load, share: Weight) -> str:
    name = load_name(play.table, load)
    text = name if name == str(share) else f"{share} {name}"
    return f"{text} (its share{RULING})" if len(bearers(play.table, load)) > 1 else text


def _load_notes(play: Play, who: Combatant) -> Iterator[Note]:
    borne, limits, strength = bearing(play.table, who), limits_of(who), power(who)
    if beneath := carriers_of(play.table, who):
        yield Note(f"Carried by {names(beneath)}", (propose("drop", [beneath[0]]),), section="Load")
    if borne.lb:
        parts = " + ".join(_share_text(play, load, share) for load, share in shares(play.table, who))
        yield Note(f"{parts}: {effects(play, who)}", (propose("drop", [who]),), _LOAD_TONES[borne.band], section="Load")
    if limits and strength and (borne.lb or Body.of(who).power):
        bands = f"heavy {limits.heavy} lb, staggers to {limits.staggering:,}, drags {borne.most or limits.dragging:,}"
        yield Note(f"Power {power_text(strength)}: {bands}", section="Load")


def _flight_notes(play: Play, who: Combatant) -> Iterator[Note]:
    motion = Motion.of(who)
    if not (motion.airborne and has_flight(who)):
        return
    if motion.flying and not who.fainted:
        least = least_flight(play, who)
        duty = f"must fly {figure(least)} m a round, flew {figure(motion.travelled)} m" if least else "can hover"
        owed = f"; {figure(motion.level_owed)} m level before it climbs" if motion.level_owed else ""
        yield Note(f"{handling(who).name} flier: {duty}{owed}", (propose("land", [who]),), section="Flight")
    if lines := bulk_lines(play, [who, *passengers(play.table, who)]):
        yield Note("A fall would need", tuple(lines), section="Flight")


def _speeds(play: Play, who: Combatant) -> Iterator[str]:
    motion, body, in_use = Motion.of(who), Body.of(who), moves_by(play, who)
    by_its_speed = own_rules(play, who)  # The game has a line of its own for that.
    if (motion.moves or not by_its_speed) and (working := allowance(play, who).working):
        yield f"Moves {working}"
    if motion.moves:
        yield ", ".join(filter(None, (f"moved {motion.moved}", None if by_its_speed else pace(play, who))))
    others = [f"{mode.title()} {metres}" for mode in MODES if (metres := body.capability(mode)) and mode != in_use]
    if others:
        yield ", ".join(others)


def _motion_notes(play: Play, who: Combatant) -> Iterator[Note]:
    motion = Motion.of(who)
    if speeds := " · ".join(_speeds(play, who)):
        yield Note(speeds, section="Speed")
    if motion.mode in _MODE_REMINDERS and not own_rules(play, who):
        yield Note(_MODE_REMINDERS[motion.mode], tone="dim", section="Speed")
    if motion.forfeits_action:
        yield Note(f"No Standard Action {cannot_act(play, who)}", tone="warn", section="Speed")


def notes(always: bool, play: Play, who: Combatant) -> Iterator[Note]:
    """With `always`, show too what everyone has by default: Throwing Range, Weight Class and Intelligence."""
    yield from _load_notes(play, who)
    yield from _flight_notes(play, who)
    yield from _motion_notes(play, who)
    body, mind = Body.of(who), intelligence(who)
    trained = (body.athletics_rank, body.combat_rank, body.superpowered) != (2, 2, False)
    if throw_range(who) and (trained or (always and who.is_trainer)):
        yield Note(range_working(who), section="Throws")
    if who.weight and (always or Body.slot in who.sheets):
        yield Note(f"{who.weight}, Weight Class {weight_class(who.weight)}", tone="dim", section="Body")
    if mind and (always or body.intelligence):
        yield Note(meaning(mind, who.is_trainer), tone="dim", section="Mind")


def suggests(play: Play, who: Combatant) -> Iterator[Proposal]:
    """Offer only what would not be refused."""
    if who.place != "out":
        return
    if can_only_fall(who) or what_fells(play, who):
        yield propose("fall", [who])
        if can_take_off(play, who):
            yield propose("fly", [who])
    elif Motion.of(who).airborne:
        if not who.fainted and ((left := left_to_move(play, who)) is None or left.amount):
            yield propose("move", [who], Blank("distance"))
    elif can_take_off(play, who):
        yield propose("fly", [who], Blank("height"))


def facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    motion, borne = Motion.of(who), bearing(play.table, who)
    return {
        "load": borne.band,
        "load_lb": borne.lb,
        **dict.fromkeys(("load_speed", "load_accuracy", "load_evasion"), borne.penalty),
        "standard_action": cannot_act(play, who) is None,
        "carried_by": [one.number for one in carriers_of(play.table, who)] or None,
        "mode": motion.mode,
        "airborne": motion.airborne,
        "height": height(play.table, who).metres,
        "movement": allowance(play, who).metres,
        "moved": motion.moved.metres,
        "pace": pace(play, who),
        "throw_range": throw_range(who),
        "weight_class": who.weight and weight_class(who.weight),
        "intelligence": intelligence(who),
    }
