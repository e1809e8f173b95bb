"""The table as the party knows it. A trainer's page is worked out on this, so no secret can bear on any of it."""

from msgspec.structs import replace

from rules.common.turns.order import turn_of
from rules.common.turns.owed import RoundSoFar
from rules.game.play import Play
from rules.model.state import NO_SHEETS, WATCHING, Combatant, Encounter, Table
from rules.text.words import quoted, slug
from tracker.views.public.table import in_sight


def playing(table: Table, key: int) -> Combatant | None:
    """Return the trainer who has this key, if a player may play them now."""
    who = table.get(key)
    return who if who and who.is_trainer and who.side == "party" and table.is_seen(who) else None


def is_theirs(trainer: Combatant, who: Combatant) -> bool:
    return trainer.key in (who.key, who.owner)


def seen_word(who: Combatant) -> str:
    """Return a row's name as one word of a request."""
    word = slug(who.seen_name)
    return quoted(who.seen_name) if word[0].isdigit() or not word[0].isalnum() else word


def from_outside(who: Combatant) -> Combatant:
    """Return a row as a name and a side, and nothing else. It has no number, so none can be asked for."""
    return Combatant(
        who.key,
        who.arrival,
        who.side,
        species=None if who.is_trainer else "Pokémon",
        nickname=who.seen_name,
        place=who.place,
        owner=who.owner,
        fainted=who.fainted,
        statuses=tuple(status for status in who.statuses if status.id == WATCHING),
    )


def _as_it_looks(seen: Play, who: Combatant) -> Combatant:
    sheets = {sheet.slot: sheet for one in seen.game.for_players for sheet in one.in_sight(seen, who)}
    statuses = tuple(replace(status, dc=None, rounds=None) for status in who.statuses)
    return replace(from_outside(who), initiative=who.initiative, statuses=statuses, sheets=NO_SHEETS.holding(sheets))


def _at_the_seen_turn(table: Table) -> Encounter:
    encounter, turn = table.encounter, turn_of(table, table.encounter.seen_turn)
    return replace(
        encounter,
        round=encounter.seen_round,
        turn=encounter.seen_turn,
        turn_position=turn.position if turn else None,
        sheets=encounter.sheets.without(RoundSoFar.slot),
    )


def as_the_party_knows(play: Play) -> Play:
    """No row has a number, and a ball that the GM has defined is unknown until one of the party has it."""
    seen = in_sight(play)
    rows = {
        key: replace(who, nickname=who.seen_name, number=None) if who.side == "party" else _as_it_looks(seen, who)
        for key, who in seen.table.combatants.items()
    }
    balls = {f"ball:{id}" for who in rows.values() for id in (*who.bag, who.ball)}
    defined = {key: rule for key, rule in play.table.definitions.items() if key in balls or not key.startswith("ball:")}
    table = replace(seen.table, combatants=rows, encounter=_at_the_seen_turn(seen.table), definitions=defined)
    return Play(play.game, table, play.data)
