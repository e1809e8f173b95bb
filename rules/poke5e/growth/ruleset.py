"""The sheet and how it grows, as a ruleset."""

from functools import partial

from rules.game.play import Play
from rules.game.ruleset import Mechanics, Ruleset
from rules.model.state import Combatant
from rules.poke5e import detail, sheet
from rules.poke5e.editions import Edition
from rules.poke5e.growth import generate, moves, stat_blocks, traits, xp
from rules.poke5e.levels import pokeslots


def _on_arrive(play: Play, who: Combatant) -> None:
    moves.draw_moves(play, who)
    traits.draw_ability(play, who)


def growth(edition: Edition) -> Ruleset:
    return Ruleset(
        sheets=(sheet.Stats, sheet.Fight),
        commands=(generate.generate_command(edition),),
        fields=(*sheet.FIELDS, *traits.FIELDS, *moves.FIELDS),
        data_fields=stat_blocks.DATA_FIELDS,
        mechanics=Mechanics(
            slots=lambda trainer: trainer.level and pokeslots(trainer.level),
            item_ids=traits.item_ids,
            item_name=traits.item_name,
        ),
        on_species=stat_blocks.on_species,
        on_edit=stat_blocks.rescale,
        on_arrive=_on_arrive,
        on_rest=moves.refill,
        on_end=partial(xp.total_xp, edition),
        react=partial(xp.bank_removed, edition),
        columns=(detail.AC,),
        tags=detail.tags,
        notes=partial(detail.notes, edition),
        suggests=detail.suggests,
        facts=detail.facts,
    )
