"""The allow-list. Whatever the players are shown comes through here, and anything not named here is a secret."""

from typing import Any

from msgspec.structs import replace

from rules import catalog
from rules.common.health.hit_points import band
from rules.common.turns import order
from rules.common.turns.owed import upcoming
from rules.game.play import Play
from rules.model.state import Combatant, Table
from saves.session import Session
from tracker.views.gm import whole_number, with_whole_numbers
from tracker.views.public.as_json import view_json
from tracker.views.public.log import public_log
from tracker.views.public.result import last_result
from tracker.views.public.rows_view import Figures, SeenColumn, SeenRow, SeenStatus
from tracker.views.public.view import PlayerView


def seen_rows(table: Table) -> list[Combatant]:
    """Those in sight, in order, and then the party's bench."""
    bench = [who for who in table.combatants.values() if who.place == "benched"]
    return [who for who in (*order.rows(table), *bench) if table.is_seen(who)]


def in_sight(play: Play) -> Play:
    """Return the table without its unseen rows. Figures are worked out on this, so that none can depend on them."""
    table = play.table
    seen = {key: who for key, who in table.combatants.items() if table.is_seen(who)}
    if len(seen) == len(table.combatants):
        seen = table.combatants
    return Play(play.game, replace(table, combatants=seen, parked={}), play.data)


def has_the_turn(table: Table) -> list[Combatant]:
    """Return those whose turn the players take it to be. A hidden row's turn leaves that as it was."""
    turn = order.turn_of(table, table.encounter.seen_turn)
    seen = [who for who in turn.members if table.is_seen(who)] if turn else []
    return seen if any(who.key == table.encounter.seen_turn for who in seen) else []


def _face_of(turn: list[Combatant]) -> Combatant | None:
    """Return the row that a turn is named after: the first that can act, or else a Pokémon before its trainer."""
    return next((who for who in turn if not who.fainted), turn[-1] if turn else None)


def _next_to_act(seen: Table, marked: list[Combatant]) -> Combatant | None:
    turn, _ = upcoming(seen)
    if not (turn and marked) or turn.members[0] in marked:
        return None
    return _face_of(turn.members)


def _public_facts(play: Play, who: Combatant) -> dict[str, Any]:
    public: dict[str, Any] = {}
    for ruleset in play.game.rulesets:
        if keys := [fact.key for fact in ruleset.public_facts if fact.of in ("anyone", who.side)]:
            facts = ruleset.facts(play, who)
            public |= {key: facts[key] for key in keys if key in facts}
    return with_whole_numbers(public)


def _figures(table: Table, who: Combatant) -> Figures:
    owner = table.get(who.owner)
    return Figures(
        lv=who.level,
        hp=who.hp,
        max_hp=who.max_hp,
        temp_hp=who.temp_hp,
        init=whole_number(who.initiative),
        owner=owner.seen_name if owner else None,
        bag=who.bag or None,
        disguised=bool(who.shown),
        species=None if who.shown else who.species,
        types=() if who.shown else who.types,
    )


def _row(seen: Play, who: Combatant, marked: Combatant | None, following: Combatant | None) -> SeenRow:
    in_party = who.side == "party"
    return SeenRow(
        name=who.seen_name,
        side=who.side,
        place=who.place,
        is_trainer=who.is_trainer,
        turn=who is marked,
        next=who is following,
        follows=order.follows(seen.table, who),
        fainted=who.fainted,
        sits_out=seen.table.sits_out(who),
        band=band(seen, who),
        statuses={one.id: SeenStatus(one.tier, one.rounds if in_party else None) for one in who.statuses},
        facts=_public_facts(seen, who),
        cells=tuple(tuple(column.public(seen, who)) for column in seen.game.columns if column.public),
        figures=_figures(seen.table, who) if in_party else None,
    )


def table_view(session: Session, play: Play | None = None) -> PlayerView:
    """Return what everyone at the table may know. `play` is the session's table with its installed data."""
    play = play or Play(catalog.game(session.table.rules), session.table)
    rows, acting, seen = seen_rows(play.table), has_the_turn(play.table), in_sight(play)
    marked, following = _face_of(acting), _next_to_act(seen.table, acting)
    return PlayerView(
        session=session.name,
        rules=play.game.id,
        has_turns=play.game.has_turns,
        round=play.encounter.seen_round,
        turn=marked.seen_name if marked else None,
        next=following.seen_name if following else None,
        scene=play.encounter.scene,
        banners=tuple(one for ruleset in play.game.rulesets for one in ruleset.banners(seen) if one.public),
        columns=tuple(SeenColumn(column.title, column.role) for column in play.game.columns if column.public),
        long_forms={kind.short: kind.id for kind in play.game.statuses.values() if kind.short},
        rows=tuple(_row(seen, who, marked, following) for who in rows),
        log=public_log(session),
        result=last_result(session),
    )


def players_json(play: Play, session: Session) -> dict[str, Any]:
    return view_json(table_view(session, play))
