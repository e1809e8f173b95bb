"""An edition of Pokémon 5e as a ruleset."""

from collections.abc import Sequence
from functools import partial

from rules.common.catching.throwing import SHORTCUTS, ball_command
from rules.game.play import Play
from rules.game.ruleset import Mechanics, Ruleset
from rules.model.state import Table
from rules.poke5e import detail, sheet
from rules.poke5e.battle import attacks, statuses, upkeep
from rules.poke5e.catching import capture
from rules.poke5e.editions import Edition
from rules.poke5e.growth import generate, moves, stat_blocks, xp
from rules.poke5e.levels import pokeslots


def poke5e(edition: Edition) -> Ruleset:
    def react(play: Play, before: Table, changed: Sequence[int]) -> None:
        statuses.react(edition, play, before, changed)
        xp.bank_removed(edition, play, before, changed)

    def on_end(play: Play) -> None:
        xp.total_xp(edition, play)
        for who in play.table.combatants.values():
            if sheet.Stats.of(who).grace:
                sheet.Stats.edit(play, who, grace={})

    catching = capture.capture(edition)
    return Ruleset(
        sheets=(sheet.Stats, sheet.Fight),
        commands=(
            ball_command(catching),
            capture.hold_command(edition),
            upkeep.check_command(edition),
            attacks.use_command(edition),
            generate.generate_command(edition),
        ),
        fields=(*sheet.FIELDS, *moves.FIELDS),
        statuses=statuses.kinds(edition),
        data_fields=stat_blocks.DATA_FIELDS,
        mechanics=Mechanics(
            roll_initiative=sheet.roll_initiative,
            slots=lambda trainer: trainer.level and pokeslots(trainer.level),
            capture=catching,
        ),
        on_species=stat_blocks.on_species,
        on_edit=stat_blocks.rescale,
        on_arrive=moves.draw_moves,
        on_damage=statuses.thaw,
        on_status=statuses.on_status,
        on_expire=statuses.begin_grace,
        on_turn_start=partial(upkeep.turn_start, edition),
        on_turn_end=partial(upkeep.turn_end, edition),
        on_rest=moves.refill,
        on_end=on_end,
        react=react,
        columns=(detail.AC,),
        tags=detail.tags,
        notes=partial(detail.notes, edition),
        suggests=detail.suggests,
        shortcuts=SHORTCUTS,
        facts=detail.facts,
        dues=partial(upkeep.dues, edition),
        topics=(capture.balls_topic(edition),),
    )
