"""The roster's verbs and fields."""

from rules.common.roster import fields, rows
from rules.game.ruleset import Ruleset

ROSTER = Ruleset(
    commands=(rows.add, rows.trainer, rows.set_, rows.flee, rows.remove, rows.hide, rows.reveal), fields=fields.FIELDS
)
