"""The GM's whole view of a session, as JSON and as pages."""

from collections.abc import Sequence
from time import localtime, strftime
from typing import Any

from rules.common.catching.odds import catch_target
from rules.common.dues import dues
from rules.common.encounters import worth_resuming
from rules.common.roster.who import label
from rules.common.suggestions import actions_of
from rules.common.turns import order
from rules.game.display import Due
from rules.game.play import Play
from rules.model.state import Combatant, Encounter
from rules.tactics.danger import Danger
from rules.text.words import counted
from saves.session import Session
from tracker.views import detail
from tracker.views.actions import action_lines, card_of, targets
from tracker.views.bars import DANGER_TONES, banner
from tracker.views.log import readable_steps
from tracker.views.roster import hp_cell, roster
from tracker.views.text import Line, Span, dotted, table, wrapped


def whole_number(number: float | None) -> float | None:
    return int(number) if number is not None and number.is_integer() else number


def with_whole_numbers(facts: dict[str, Any]) -> dict[str, Any]:
    return {key: whole_number(value) if isinstance(value, float) else value for key, value in facts.items()}


def _game_facts(play: Play, who: Combatant) -> dict[str, Any]:
    facts = {key: value for ruleset in play.game.rulesets for key, value in ruleset.facts(play, who).items()}
    return with_whole_numbers(facts)


def combatant_json(play: Play, who: Combatant) -> dict[str, Any]:
    owner, target = play.table.get(who.owner), catch_target(play, who)
    return {
        "id": who.number,
        "name": who.name,
        "species": who.species,
        "side": who.side,
        "place": who.place,
        "owner": owner and owner.number,
        "lv": who.level,
        "init": whole_number(who.initiative),
        "hp": who.hp,
        "max_hp": who.max_hp,
        "temp_hp": who.temp_hp,
        "fainted": who.fainted,
        "statuses": {status.id: {"rounds": status.rounds, "tier": status.tier} for status in who.statuses},
        "stages": who.stages,
        "catch_target": target and target.total,
        "ball": who.ball,
        "bag": who.bag or None,
        "types": play.game.mechanics.types(play, who),
        **{name: getattr(who, name) for name in ("size", "gender", "note", "shown", "shiny", "hidden")},
        **_game_facts(play, who),
    }


def state_json(play: Play, session_name: str, asked: Sequence[Due] = ()) -> dict[str, Any]:
    turn, rows = order.current_turn(play.table), order.rows(play.table)
    benched = [who for who in play.table.combatants.values() if who.place == "benched"]
    return {
        "session": session_name,
        "rules": play.game.id,
        "encounter": play.encounter.name,
        "round": play.encounter.round,
        "turn": turn and turn.leader.number,
        "order": [one.leader.number for one in order.turns(play.table)],
        "scene": play.encounter.scene,
        "due": {due.name: str(due).rstrip() for due in (*dues(play), *asked)},
        "combatants": [combatant_json(play, who) for who in (*rows, *benched)],
        **{key: value for ruleset in play.game.rulesets for key, value in ruleset.table_facts(play).items()},
    }


def banners(play: Play, danger: Danger | None) -> list[Line]:
    """Return the rehearsed danger, the scene and whatever else holds for the whole table."""
    shown = [one for ruleset in play.game.rulesets for one in ruleset.banners(play)]
    said = {one.tag for one in shown}
    scene = ", ".join(tag for tag in play.encounter.scene if tag not in said)
    rating = [Span(f"{danger} danger", DANGER_TONES[danger])] if danger else []
    return list(filter(None, (rating, [Span(scene, "motion")] if scene else [], *map(banner, shown))))


def heading(play: Play, session_name: str) -> list[Line]:
    """Return the session, the encounter and the round."""
    round = [Span(f"Round {play.encounter.round}", "accent strong")] if play.encounter.round else []
    return [[Span(session_name, "name")], [Span(play.encounter.name)], round]


def _rowless(play: Play, who: Combatant) -> Line:
    """Return one line for a Pokémon that is benched or in the PC."""
    owner = play.table.get(who.owner)
    name = detail.numbered_name(who) + (f" lv {who.level}" if who.level else "")
    return [
        Span(name, action=f"show {label(who)}"),
        Span(f" ({owner and owner.name}) ", "dim"),
        *hp_cell(play, who, 6),
    ]


def state_page(
    play: Play, session_name: str, width: int, asked: Sequence[Due] = (), danger: Danger | None = None
) -> list[Line]:
    rows = order.rows(play.table)
    title = dotted([*heading(play, session_name), *banners(play, danger), [Span(play.game.title, "dim")]])
    lines = wrapped(title, width, 2)
    lines += roster(play, rows, width) if rows else [[Span("Nobody is here yet: add or trainer brings someone.")]]
    lines += [
        [Span("Benched: ", "dim"), *_rowless(play, who)]
        for who in play.table.combatants.values()
        if who.place == "benched"
    ]
    return lines + [line for due in (*dues(play), *asked) for line in wrapped(detail.due_line(due), width, 2)]


def combatant_page(play: Play, who: Combatant, width: int) -> list[Line]:
    figures = [_rowless(play, who)] if who.place == "pc" else roster(play, [who], width)
    lines = [*wrapped(dotted([detail.title(play, who), detail.tags(play, who)]), width, 2), *figures]
    lines += detail.labelled(detail.in_full(detail.notes_of(play, who)), width)
    target = next(iter(targets(play, who)), None) if who.place == "out" else None
    if who.place != "pc" and (actions := list(map(card_of, actions_of(play, who, target)))):
        title = "Features to use" if who.is_trainer else f"Moves, at {target.name}" if target else "Moves"
        lines += [[Span(title, "key")], *action_lines(actions, None, width)]
    return lines


def pc_page(play: Play, width: int) -> list[Line]:
    return [
        [Span(f"In the PC: {len(play.table.pc)}", "strong")],
        *(_rowless(play, who) for who in play.table.pc.values()),
    ]


def encounters_json(play: Play) -> list[dict[str, Any]]:
    def one(encounter: Encounter, rows: int, is_open: bool) -> dict[str, Any]:
        return {"name": encounter.name, "round": encounter.round, "rows": rows, "open": is_open}

    here = sum(who.side != "party" for who in play.table.combatants.values())
    parked = (one(other.encounter, len(other.combatants), False) for other in worth_resuming(play.table))
    return [one(play.encounter, here, True), *parked]


def encounters_page(play: Play, width: int) -> list[Line]:
    rows = [
        (one["name"], str(one["round"]), str(one["rows"]), "open" if one["open"] else "parked")
        for one in encounters_json(play)
    ]
    return table([("Encounter", "Round", "Wild and foes", ""), *rows], width)


def where_play_stopped(play: Play, session: Session) -> str:
    last, turn = next(readable_steps(session), None), order.current_turn(play.table)
    if last is None:
        return f"{session.name} is a new {play.game.title} session."
    place = (
        f"round {play.encounter.round}, {turn.members[0].name}'s turn" if turn else counted(len(play.table.out), "row")
    )
    when = strftime("%a %d %b %H:%M", localtime(session.head.saved))
    return f"Resumed {play.encounter.name}, {place}, from {when}."
