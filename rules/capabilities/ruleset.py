"""Capabilities as a ruleset."""

from collections.abc import Sequence
from functools import partial

from rules.capabilities import (
    detail,
    dropping,
    falling,
    flight,
    lifting,
    movement,
    power,
    sheet,
    speed,
    throwing,
)
from rules.common.health import stages
from rules.game.display import Due, Topics
from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Mechanics, Ruleset, StatusKind
from rules.model.state import Combatant, Table, per_standing


def _on_shift(play: Play, before: Table, changed: Sequence[int]) -> None:
    dropping.let_go_perforce(play, before, changed)
    stages.end_on_recall(play, before, changed)
    movement.put_away(play, before, changed)


def _on_end(play: Play) -> None:
    dropping.leave_behind(play)
    movement.forget_the_round(play)


@per_standing
def _anyone_has_moved(table: Table) -> bool:
    return any(sheet.Motion.slot in who.sheets for who in table.combatants.values())


def _height(play: Play, who: Combatant) -> float:
    may_be_aloft = sheet.Motion.slot in who.sheets or _anyone_has_moved(play.table)
    return power.height(play.table, who).metres if may_be_aloft else 0


def _dues(play: Play) -> Sequence[Due]:
    if not _anyone_has_moved(play.table):
        return ()
    return *flight.stall_dues(play), *falling.falling_dues(play), *movement.burrow_dues(play)


def _cards(borrowed: bool) -> Topics:
    from rules.capabilities.cards import cards

    return cards(borrowed=borrowed)


def capabilities(*, always_shown: bool, falls_at_once: bool = False) -> Ruleset:
    """With `always_shown`, the detail pane has the figures that everyone has by default.

    `falls_at_once` is for a game that answers `Mechanics.travel`.
    """
    return Ruleset(
        sheets=(sheet.Body, sheet.Burden, sheet.Motion),
        commands=(
            lifting.lift,
            dropping.drop,
            throwing.toss,
            movement.mode_,
            flight.fly,
            flight.land,
            falling.fall_at_once if falls_at_once else falling.fall,
            movement.move,
            movement.sprint,
        ),
        fields=sheet.FIELDS,
        statuses=(
            StatusKind("escaping", volatile=True, reminder="twice the movement, three times with a Sprint"),
            StatusKind("slowed", aliases=("slow",), volatile=True, reminder="half the movement, and it only walks"),
        ),
        stats=("speed",),
        mechanics=Mechanics(
            tier=sheet.tier,
            cannot_act=speed.cannot_act,
            throw_range=throwing.throw_range,
            speed_stages=speed.speed_stages,
            load_penalty=lambda play, who: power.bearing(play.table, who).penalty,
            height=_height,
            airborne=flight.is_airborne,
            underground=power.is_underground,
            to_height=flight.to_height,
            approach=flight.approach,
            touch_down=flight.touch_down,
            stage_range=stages.PTE_RANGE,
        ),
        on_turn_start=movement.new_round,
        on_turn_end=movement.turn_end,
        on_end=_on_end,
        on_shift=_on_shift,
        react=falling.come_down,
        columns=(detail.MOVE_AND_LOAD,),
        notes=partial(detail.notes, always_shown),
        suggests=detail.suggests,
        facts=detail.facts,
        public_facts=tuple(PublicFact(key, "anyone") for key in ("mode", "airborne", "height")),
        fight_dues=_dues,
        for_players="rules.capabilities.for_players",
        topics=partial(_cards, not always_shown),
    )
