"""The allow-list. Whatever the players are shown comes through here, and anything not named here is a secret."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from rules.common.health.hit_points import band
from rules.common.turns import order
from rules.game.play import Play
from rules.model.log import Entry, Named
from rules.model.state import Combatant, Table
from saves.formats import Step
from saves.session import Session
from tracker.views.gm import game_facts, whole_number
from tracker.views.log import readable_steps

_ANYONES_FACTS = ("mode", "airborne", "height")
_PARTY_FACTS = ("ac", "xp", "pp", "injuries", "hp_cap", "affection")
LOG_LINES = 30


def seen_rows(table: Table) -> list[Combatant]:
    """Those in sight, in order, and then the party's bench."""
    bench = [who for who in table.combatants.values() if who.place == "benched"]
    return [who for who in (*order.rows(table), *bench) if table.is_seen(who)]


def has_the_turn(table: Table) -> Combatant | None:
    turn = order.turn_of(table, table.encounter.seen_turn)
    seen = [who for who in turn.members if table.is_seen(who)] if turn else []
    return seen[0] if any(who.key == table.encounter.seen_turn for who in seen) else None


def _row(play: Play, who: Combatant, marked: Combatant | None) -> dict[str, Any]:
    facts, in_party = game_facts(play, who), who.side == "party"
    row = {
        "name": who.seen_name,
        "side": who.side,
        "place": who.place,
        "turn": who is marked,
        "fainted": who.fainted,
        "band": band(play, who),
        "statuses": {one.id: {"tier": one.tier, "rounds": one.rounds if in_party else None} for one in who.statuses},
        **{name: facts[name] for name in (*_ANYONES_FACTS, *_PARTY_FACTS * in_party) if name in facts},
    }
    if in_party:
        owner = play.table.get(who.owner)
        row |= {"lv": who.level, "hp": who.hp, "max_hp": who.max_hp, "temp_hp": who.temp_hp, "bag": who.bag or None}
        row |= {"init": whole_number(who.initiative), "owner": owner and owner.seen_name}
        row |= {} if who.shown else {"species": who.species, "types": who.types}
    return row


def _spoken(table: Table, veiled: dict[int, str | None], part: str | Named) -> str | None:
    """Return a part of a public line as it may be shown now, or None if it names someone hidden."""
    if isinstance(part, str):
        return part
    if who := table.get(part.key):
        return None if table.is_hidden(who) else who.seen_name if who.shown else part.name
    return veiled.get(part.key, part.name)


def public_entries(session: Session) -> Iterator[tuple[Step, list[tuple[Entry, str]]]]:
    """Yield each step, newest first, with those of its entries that players may read, in their wording."""
    veiled: dict[int, str | None] = {}
    for step in readable_steps(session):
        veiled = step.veiled | veiled if step.veiled else veiled
        worded = ((entry, [_spoken(session.table, veiled, part) for part in entry.public]) for entry in step.entries)
        yield step, [(entry, "".join(filter(None, parts))) for entry, parts in worded if parts and None not in parts]


def public_log(session: Session) -> list[str]:
    """The latest public lines of this encounter, oldest first."""
    lines: list[str] = []
    for step, entries in public_entries(session):
        if step.encounter != session.table.encounter.key or len(lines) >= LOG_LINES:
            break
        lines[:0] = [text for _, text in entries]
    return lines[-LOG_LINES:]


def players_json(play: Play, session: Session) -> dict[str, Any]:
    marked, rows = has_the_turn(play.table), seen_rows(play.table)
    # The figures are worked out with only those in sight, so that none can depend on a hidden row.
    in_sight = Play(play.game, replace(play.table, combatants={who.key: who for who in rows}))
    return {
        "session": session.name,
        "rules": play.game.id,
        "round": play.encounter.seen_round,
        "turn": marked and marked.seen_name,
        "scene": play.encounter.scene,
        "combatants": [_row(in_sight, who, marked) for who in rows],
        "log": public_log(session),
    }
