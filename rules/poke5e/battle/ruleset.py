"""The battle, as a ruleset."""

from functools import partial

from rules.game.play import Play
from rules.game.ruleset import Mechanics, Ruleset
from rules.poke5e import sheet
from rules.poke5e.battle import attacks, statuses, upkeep
from rules.poke5e.editions import Edition


def _end_grace(play: Play) -> None:
    for who in play.table.combatants.values():
        if sheet.Stats.of(who).grace:
            sheet.Stats.edit(play, who, grace={})


def battle(edition: Edition) -> Ruleset:
    return Ruleset(
        commands=(upkeep.check_command(edition), attacks.use_command(edition)),
        statuses=statuses.kinds(edition),
        mechanics=Mechanics(roll_initiative=sheet.roll_initiative),
        on_damage=statuses.thaw,
        on_status=statuses.on_status,
        on_expire=statuses.begin_grace,
        on_turn_start=partial(upkeep.turn_start, edition),
        on_turn_end=partial(upkeep.turn_end, edition),
        on_end=_end_grace,
        react=partial(statuses.react, edition),
        dues=partial(upkeep.dues, edition),
    )
