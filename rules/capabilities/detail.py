"""What capabilities show of a combatant. Each appears only once it is in use."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.capabilities.falling import weight_class
from rules.capabilities.flight import least_flight
from rules.capabilities.intelligence import meaning
from rules.capabilities.lifting import effects, load_name
from rules.capabilities.maneuvers import handling, is_policed
from rules.capabilities.power import LAST_PRINTED, bearing, carriers, carriers_of, height, limits_of, shares
from rules.capabilities.sheet import MODES, Body, Burden, Motion, intelligence, power
from rules.capabilities.speed import allowance, cannot_act, pace
from rules.capabilities.throwing import range_working, throw_range
from rules.common.roster.who import names
from rules.dice.checks import RULING
from rules.game.display import Cell, Column, Note
from rules.game.play import Play
from rules.model.measures import figure
from rules.model.state import Combatant
from rules.text.words import signed

_LOAD_TONES = {"none": "dim", "heavy": "warn", "staggering": "bad", "dragging": "bad"}


def _position(play: Play, who: Combatant, carried: bool) -> Iterator[Cell]:
    motion = Motion.of(who)
    up = height(play.table, who) if carried else motion.height
    where = "carried" if carried else "falling" if motion.rounds_fallen is not None else motion.mode
    if where != "overland" or up.amount:
        yield Cell(f"{where}{f' ↑{up}' if up.amount else ''}", "bad" if where == "falling" else "motion")


def _load(play: Play, who: Combatant) -> Iterator[Cell]:
    borne = bearing(play.table, who)
    if borne.lb:
        band = "overloaded" if borne.too_much else borne.band.replace("none", "")
        yield Cell(f"{band} {borne.weight}".lstrip(), _LOAD_TONES[borne.band])
        if borne.penalty:
            yield Cell(signed(borne.penalty), _LOAD_TONES[borne.band])


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    carried = bool(carriers_of(play.table, who))
    if not (carried or Motion.slot in who.sheets or Burden.slot in who.sheets):
        return ()
    return [*_position(play, who, carried), *[Cell("sprint", "motion")] * Motion.of(who).sprinting, *_load(play, who)]


def _public_cells(play: Play, who: Combatant) -> Sequence[Cell]:
    """A load would give away a passenger's weight, and so an unseen row or a disguise."""
    carried = any(map(play.table.is_seen, carriers_of(play.table, who)))
    passengers = filter(None, (play.table.get(load.id) for load in Burden.of(who).loads))
    plain = who.side == "party" and all(one.side == "party" and play.table.is_seen(one) for one in passengers)
    return [*_position(play, who, carried), *(_load(play, who) if plain else ())]


MOVE_AND_LOAD = Column("Move / load", "extra", _cells, _public_cells)


def _load_notes(play: Play, who: Combatant) -> Iterator[Note]:
    borne, limits = bearing(play.table, who), limits_of(who)
    if beneath := carriers_of(play.table, who):
        yield Note(f"Carried by {names(beneath)}", (f"drop {beneath[0].number}",))
    if borne.lb:
        parts = (
            f"{share} {load_name(play.table, load)}".removesuffix(f" {share}")
            + f" (its share{RULING})" * (len(carriers(play.table).get(load.id, ())) > 1)
            for load, share in shares(play.table, who)
        )
        yield Note(f"Carries {' + '.join(parts)}: {effects(borne)}", (f"drop {who.number}",), _LOAD_TONES[borne.band])
    if limits and (borne.lb or Body.of(who).power):
        ruled = RULING * ((power(who) or 0) > LAST_PRINTED)
        bands = f"heavy {limits.heavy_from:,}-{limits.heavy_to:,} lb, staggers to {limits.staggering:,}"
        yield Note(f"Power {power(who)}{ruled}: {bands}, drags {borne.most or limits.dragging:,}")


def _motion_notes(play: Play, who: Combatant) -> Iterator[Note]:
    motion, body, most = Motion.of(who), Body.of(who), allowance(play, who)
    if motion.flying and is_policed(who):
        least = least_flight(play, who)
        duty = f"must fly {figure(least)} m a round, flew {motion.moved}" if least else "can hover"
        owed = f"; {figure(motion.level_owed)} m level before it climbs" if motion.level_owed else ""
        yield Note(f"{handling(who).name} flier: {duty}{owed}", (f"land {who.number}",))
    others = [f"{mode.title()} {metres}" for mode in MODES if (metres := body.capability(mode)) and mode != motion.mode]
    moved = ", ".join(filter(None, (f"moved {motion.moved}", pace(play, who)))) if motion.moves else ""
    if parts := list(filter(None, (most.working and f"Moves {most.working}", moved, ", ".join(others)))):
        yield Note(" · ".join(parts))
    if motion.mode == "teleporter":
        yield Note(
            "One teleport a round, within its line of sight; only Air Balancer or flight ends it aloft", tone="dim"
        )
    if motion.mode == "burrow":
        yield Note("Its tunnel is as large as it is", tone="dim")
    if motion.forfeits_action:
        yield Note(f"No Standard Action {cannot_act(play, who)}", tone="warn")


def notes(always: bool, play: Play, who: Combatant) -> Iterator[Note]:
    """With `always`, show too what everyone has by default: Throwing Range, Weight Class and Intelligence."""
    yield from _load_notes(play, who)
    yield from _motion_notes(play, who)
    body, mind = Body.of(who), intelligence(who)
    trained = (body.athletics_rank, body.combat_rank, body.superpowered) != (2, 2, False)
    if throw_range(who) and (trained or (always and who.is_trainer)):
        yield Note(f"Throws {range_working(who)}")
    if who.weight and (always or Body.slot in who.sheets):
        yield Note(f"{who.weight}, Weight Class {weight_class(who.weight)}", tone="dim")
    if mind and (always or body.intelligence):
        yield Note(meaning(mind, who.is_trainer), tone="dim")


def suggests(play: Play, who: Combatant) -> Iterator[str]:
    if who.place == "out" and not who.fainted:
        if Motion.of(who).airborne:
            yield f"move {who.number} "
        elif is_policed(who):
            yield f"fly {who.number} "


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
