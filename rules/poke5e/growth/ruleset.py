"""The sheet and how it grows, as a ruleset."""

from collections.abc import Iterator
from functools import partial

from rules.game.display import Due
from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Mechanics, Ruleset
from rules.model.state import Combatant
from rules.poke5e import last_level, sheet
from rules.poke5e.editions import Edition
from rules.poke5e.growth import bonding, detail, lookups, rests
from rules.poke5e.growth.encounters import budget, find, verbs
from rules.poke5e.growth.fields import choices, gains, moves, points, traits
from rules.poke5e.growth.fields.table import fields
from rules.poke5e.growth.rewards import award, features, leveling, prizes, xp
from rules.poke5e.growth.species import evolution, stat_blocks
from rules.poke5e.growth.summary import summary
from rules.poke5e.growth.tables import TOP_LEVEL
from rules.poke5e.levels import pokeslots
from rules.poke5e.training import Counted, Rises


def _on_arrive(play: Play, who: Combatant) -> None:
    moves.draw_moves(play, who)
    traits.draw_ability(play, who)
    bonding.follow_max_sr(play, who)
    features.say_feats_by_name(play, who)


def _on_end(edition: Edition, play: Play) -> None:
    xp.total_xp(edition, play)
    prizes.roll_prizes(edition, play)
    if any(who.side != "party" for who in play.table.combatants.values()):
        last_level.forget_levels(play)


def _on_set(edition: Edition, play: Play, before: Combatant) -> None:
    evolution.after_set(edition, play, before)
    moves.say_if_unlisted(play, before)
    bonding.after_set(play, before)


def _dues(play: Play) -> Iterator[Due]:
    """An evolution comes before the next level, which it would otherwise miss its new hit die for."""
    yield from award.dues(play)
    yield from evolution.dues(play)
    yield from points.dues(play)
    yield from choices.dues(play)
    yield from leveling.dues(play)


def growth(edition: Edition) -> Ruleset:
    return Ruleset(
        sheets=(sheet.Stats, sheet.Fight, Counted, Rises, points.Points, award.Owed, last_level.LastLevels),
        commands=(
            verbs.generate_command(edition),
            verbs.tune,
            find.find,
            award.award,
            leveling.level_command(edition),
            evolution.evolve_command(edition),
            rests.rest_command(edition),
        ),
        fields=fields(edition),
        data_fields=stat_blocks.DATA_FIELDS,
        mechanics=Mechanics(
            top_level=TOP_LEVEL,
            slots=lambda trainer: trainer.level and pokeslots(trainer.level),
        ),
        on_species=partial(evolution.on_species, edition),
        on_edit=stat_blocks.on_edit,
        on_set=partial(_on_set, edition),
        on_arrive=_on_arrive,
        on_turn_start=lambda play, who: last_level.forget_levels(play),
        on_rest=partial(rests.on_rest, edition),
        on_end=partial(_on_end, edition),
        on_shift=partial(xp.react, edition),
        react=gains.react,
        tags=detail.tags,
        notes=partial(detail.notes, edition),
        summary=partial(summary, edition),
        facts=partial(detail.facts, edition),
        public_facts=(
            PublicFact("item", "party", "Holds"),
            PublicFact("second_item", "party", "Also holds"),
            PublicFact("nature", "party", "Nature"),
            PublicFact("xp", "party", "XP"),
            PublicFact("money", "party", "Money"),
            PublicFact("scores", "party", "Scores"),
            PublicFact("pp", "party"),
        ),
        table_facts=partial(budget.table_facts, edition),
        banners=partial(budget.banners, edition),
        lookups=lookups.lookups(edition),
        dues=_dues,
    )
