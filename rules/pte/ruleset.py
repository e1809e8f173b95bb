"""PTE as a ruleset."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.common.catching.throwing import SHORTCUTS, ball_command
from rules.game.display import Note
from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Mechanics, Ruleset
from rules.model.state import Combatant
from rules.pte import capture, injuries, sheet, stats, statuses


def _tags(play: Play, who: Combatant) -> Iterator[str]:
    tier, rarity = play.game.mechanics.tier(who), sheet.Stats.of(who).rarity
    yield from filter(None, (tier and f"Tier {tier}", rarity and rarity.title()))
    yield from injuries.tags(play, who)


def _notes(play: Play, who: Combatant) -> Iterator[Note]:
    for module in (capture, injuries, stats):
        yield from module.notes(play, who)


def _facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    own, evasion = sheet.Stats.of(who), stats.evasion(play, who)
    figures = {"injuries": own.injuries, "hp_cap": injuries.hp_cap(who), "rarity": own.rarity, "speed": own.speed}
    return figures | {"evasion": evasion and evasion.total}


PTE = Ruleset(
    sheets=(sheet.Stats,),
    commands=(ball_command(capture.CAPTURE),),
    fields=sheet.FIELDS,
    statuses=statuses.KINDS,
    stats=("attack", "defense", "special-attack", "special-defense"),
    mechanics=Mechanics(
        hp_floor=None,
        hp_cap=injuries.hp_cap,
        band=injuries.band,
        type_multiplier=injuries.type_multiplier,
        roll_initiative=stats.initiative,
        capture=capture.CAPTURE,
        tiered_statuses=True,
    ),
    on_species=sheet.on_species,
    on_edit=injuries.hold_to_cap,
    on_damage=injuries.on_damage,
    react=stats.follow_speed,
    columns=(stats.EVASION, injuries.INJURIES),
    tags=_tags,
    notes=_notes,
    shortcuts=SHORTCUTS,
    facts=_facts,
    public_facts=(PublicFact("injuries", "party"), PublicFact("hp_cap", "party")),
    dues=injuries.dues,
    topics=(capture.BALLS,),
)
