"""The table as a ruleset: the first in every session."""

from collections.abc import Sequence

from rules.common import definitions, detail, dues, encounters, notes
from rules.common.catching import balls, odds, throwing
from rules.common.health import hit_points, stages, statuses
from rules.common.party import team
from rules.common.roster import fields, rows
from rules.common.turns import durations, passing
from rules.game.play import Play
from rules.game.ruleset import Ruleset
from rules.model.state import Table


def _react(play: Play, before: Table, changed: Sequence[int]) -> None:
    durations.remember_positions(play, before, changed)
    odds.report_change(play, before, changed)


COMMON = Ruleset(
    commands=(
        *(
            rows.add,
            rows.trainer,
            rows.set_,
            hit_points.hit,
            hit_points.heal,
            hit_points.temp,
            hit_points.faint,
            hit_points.revive,
        ),
        *(statuses.status_, statuses.cure, dues.dismiss, passing.init, passing.next_, rows.flee, rows.remove),
        *(rows.hide, rows.reveal, stages.stage, notes.scene, notes.roll, notes.note),
        *(throwing.befriend, balls.bag, team.send, team.recall, team.pc, team.withdraw, team.rest),
        *(encounters.encounter, encounters.end),
        *(definitions.define_species, definitions.define_ball, definitions.define_status),
    ),
    fields=fields.FIELDS,
    react=_react,
    columns=(detail.STATUS, odds.CATCH),
    tags=detail.tags,
    notes=detail.notes,
    suggests=detail.suggests,
    dues=team.over_slots,
    topics=(detail.STATUSES,),
)
