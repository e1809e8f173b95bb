"""Picking things and combatants up, and putting them down."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rules.capabilities.falling import begin_fall
from rules.capabilities.power import Bearing, bearing, carriers_of, height, lifters, limits_of
from rules.capabilities.sheet import Burden, Load, Motion, power
from rules.common.roster.who import ONE, Rows, names, subject
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.grammar.commands import command, keyed, optional, required
from rules.grammar.kinds import LONG_NAME, WEIGHT, Choice, Kind, whole
from rules.model.log import public
from rules.model.measures import Weight
from rules.model.state import Combatant, Table
from rules.text.refusal import Refusal
from rules.text.words import Unknown, listed, matching, quoted, signed


def effects(borne: Bearing) -> str:
    penalty = f"Speed {signed(borne.penalty)} stages, Evasion and Accuracy {signed(borne.penalty)}"
    return {
        "none": "no penalty",
        "heavy": penalty,
        "staggering": f"{penalty}; moves 1 m, no Standard Action",
        "dragging": "more than it can drag" if borne.too_much else "moves 1 m a round",
    }[borne.band]


def _summary(borne: Bearing) -> str:
    return f"{borne.weight}, {'light' if borne.band == 'none' else borne.band}: {effects(borne)}"


def load_name(table: Table, load: Load) -> str:
    passenger = table.get(load.id)
    return passenger.name if passenger else load.label or str(load.weight or "")


def _is_weight(text: str) -> bool:
    return bool(re.match(r"[-+.0-9]", text))


def _liftable(play: Play, text: str) -> object:
    """A number after WHO is always a weight."""
    return (WEIGHT if _is_weight(text) else ONE).parse(play, text)


def _pick_up(play: Play, who: Rows, passenger: Combatant) -> None:
    for one in who:
        if passenger.key == one.key or passenger.key in lifters(play.table, one):
            raise Refusal(f"{one.name} cannot lift itself or its own carrier: name another.")
        if one in carriers_of(play.table, passenger):
            raise Refusal(f"{one.name} already carries {passenger.name}: drop {one.number} lets go.")
    if passenger.place != "out":
        raise Refusal(f"{passenger.name} is not out: name someone who is, or a weight.")
    Motion.edit(play, passenger, mode="overland", height=Motion().height, rounds_fallen=None, level_owed=0)


@command(
    "lift",
    "Add a weight, or another combatant, to the load",
    "lift 1 90 crate",
    subject(),
    required(
        "what",
        Kind(
            "WEIGHT|NAME",
            _liftable,
            ONE.choices,
            lambda play, words: (WEIGHT if _is_weight(words[0]) else ONE).span(play, words),
        ),
    ),
    optional("label", replace(LONG_NAME, label="LABEL")),
    keyed("wheels", whole(2, 3)),
    aliases=("carry",),
)
def lift(play: Play, who: Rows, what: Weight | Combatant, label: str = "", wheels: int = 1) -> None:
    need = Needs(play)
    for one in who:
        need(one, "power", power(one), 0)
        if one.fainted or one.place != "out":
            play.forbid(f"{one.name} {'has fainted' if one.fainted else 'is not out'}")
    if isinstance(what, Combatant):
        need(what, "weight", what.weight, None)
        need.met()
        _pick_up(play, who, what)
    need.met()
    load = (
        Load(what.key, None, label, wheels)
        if isinstance(what, Combatant)
        else Load(play.new_key(), what, label, wheels)
    )
    for one in who:
        Burden.edit(play, one, loads=(*Burden.of(one).loads, load))
    for one in map(play.now, who):
        borne = bearing(play.table, one)
        if borne.too_much:
            play.forbid(f"{borne.weight} is past {one.name}'s Dragging Limit of {borne.most} lb", "lift less")
        if borne.band == "dragging" and Motion.of(one).airborne:
            limit = f"{(limits := limits_of(one)) and limits.staggering} lb"
            play.forbid(f"{one.name} cannot drag in the air, and {borne.weight} is past {limit}", f"land {one.number}")
        told = public("{} lifts {}.", one, what if isinstance(what, Combatant) else str(what))
        play.say(f"{one.name} lifts {load_name(play.table, load)}. Load {_summary(borne)}.", told)


def _let_go(play: Play, who: Combatant, dropped: Sequence[Load], held: Table) -> None:
    """Release loads. A passenger that nobody else holds falls from where it was in `held`."""
    if who.key in play.table.combatants or who.key in play.table.pc:
        Burden.edit(play, who, loads=tuple(load for load in Burden.of(play.now(who)).loads if load not in dropped))
    for passenger in filter(None, (play.table.get(load.id) for load in dropped)):
        up = height(held, held.get(passenger.key) or passenger)
        if up.amount and passenger.place == "out" and not carriers_of(play.table, passenger):
            begin_fall(play, passenger, up)


def _at_hand(play: Play, who: Combatant) -> list[Load]:
    """Its loads, but for a passenger who waits in a parked encounter."""
    return [load for load in Burden.of(who).loads if not play.table.is_parked(load.id)]


def _load_choices(play: Play) -> list[Choice]:
    loads = _at_hand(play, play.subject) if play.subject else []
    return [Choice(quoted(load_name(play.table, load))) for load in loads]


def _named_loads(play: Play, who: Combatant, label: str) -> list[Load]:
    """The latest load that a label or a passenger's name picks out."""
    loads = _at_hand(play, who)
    by_name = {name: load for load in loads for name in (load_name(play.table, load), load.label) if name}
    found = matching(label, by_name)
    if len(set(found.values())) > 1:
        raise Refusal(f"That could be {listed(found, 'or')}: type more of it.")
    if not found:
        raise Unknown(label, f"something that {who.name} carries", by_name)
    return [next(iter(found.values()))]


@command(
    "drop",
    "Put down one load, or all",
    "drop 1 crate",
    subject(),
    optional("label", replace(LONG_NAME, label="LABEL", choices=_load_choices)),
)
def drop(play: Play, who: Rows, label: str = "") -> None:
    laden, held = [one for one in who if _at_hand(play, one)], play.table
    if not laden:
        raise Refusal(f"There is nothing for {names(who)} to drop: lift adds a load.")
    for one in laden:
        dropped = _named_loads(play, one, label) if label else _at_hand(play, one)
        what = listed(load_name(play.table, load) for load in dropped)
        play.say(f"{one.name} drops {what}.", public("{} drops a load.", one))
        _let_go(play, one, dropped, held)
        if (borne := bearing(play.table, play.now(one))).lb:
            play.say(f"Load {_summary(borne)}.")


def part_company(play: Play, before: Table, changed: Sequence[int]) -> None:
    """A passenger that leaves stops counting, and a carrier that leaves lets its passengers go."""
    if before.encounter.key != play.encounter.key:
        return
    for old in filter(None, map(before.get, changed)):
        new = play.table.get(old.key)
        if old.place == "out" and not (new and new.place == "out"):
            for carrier in filter(None, (play.table.get(one.key) for one in carriers_of(before, old))):
                _let_go(play, carrier, [load for load in Burden.of(carrier).loads if load.id == old.key], before)
            if Burden.slot in old.sheets:
                _let_go(play, old, [load for load in Burden.of(old).loads if load.weight is None], before)


def leave_behind(play: Play) -> None:
    """At an encounter's end the party lets go of whoever is not coming along."""
    leaving = {key for key, who in play.table.combatants.items() if who.side != "party"}
    for who in play.table.combatants.values():
        if Burden.slot in who.sheets:
            Burden.edit(play, who, loads=tuple(load for load in Burden.of(who).loads if load.id not in leaving))
