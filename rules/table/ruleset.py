"""The table as a ruleset: the first in every session."""

from collections.abc import Sequence

from rules.play import Play
from rules.ruleset import Ruleset
from rules.state import Table
from rules.table import (
    balls,
    catching,
    definitions,
    detail,
    dues,
    durations,
    encounters,
    fields,
    health,
    notes,
    odds,
    party,
    roster,
    stages,
    statuses,
    turns,
)


def _react(play: Play, before: Table, changed: Sequence[int]) -> None:
    durations.remember_places(play, before, changed)
    odds.report_change(play, before, changed)


TABLE = Ruleset(
    commands=(
        *(roster.add, roster.trainer, roster.set_, health.hit, health.heal, health.temp, health.faint, health.revive),
        *(statuses.status_, statuses.cure, dues.dismiss, turns.init, turns.next_, roster.flee, roster.remove),
        *(roster.hide, roster.reveal, stages.stage, notes.scene, notes.roll, notes.note),
        *(catching.befriend, balls.bag, party.send, party.recall, party.pc, party.withdraw, party.rest),
        *(encounters.encounter, encounters.end),
        *(definitions.define_species, definitions.define_ball, definitions.define_status),
    ),
    fields=fields.FIELDS,
    react=_react,
    columns=(detail.STATUS, odds.CATCH),
    tags=detail.tags,
    notes=detail.notes,
    suggests=detail.suggests,
    dues=party.over_slots,
    topics=(detail.STATUSES,),
)
