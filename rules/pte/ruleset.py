"""PTE as a ruleset."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rules.common.catching.throwing import SHORTCUTS, ball_command
from rules.game.display import Note, Topics
from rules.game.play import Play
from rules.game.public import PublicFact
from rules.game.ruleset import Mechanics, Ruleset
from rules.model.state import Combatant, Table
from rules.pte import actions, capture, injuries, moves, naming, previews, saves, sheet, skills, stats, statuses
from rules.pte.check import check
from rules.pte.define_move import define_move
from rules.pte.throw import define_throw
from rules.pte.use import use


def _tags(play: Play, who: Combatant) -> Iterator[str]:
    tier, rarity = play.game.mechanics.tier(who), sheet.Stats.of(who).rarity
    if tier:
        yield f"Tier {tier}"
    if rarity:
        yield rarity.title()
    yield from injuries.tags(play, who)


def _notes(play: Play, who: Combatant) -> Iterator[Note]:
    for module in (stats, capture, injuries, saves, skills, previews):
        yield from module.notes(play, who)


def _facts(play: Play, who: Combatant) -> Mapping[str, Any]:
    own, evasion = sheet.Stats.of(who), stats.known_evasion(play, who)
    figures = {"injuries": own.injuries, "hp_cap": injuries.hp_cap(who), "rarity": own.rarity}
    figures |= {"evasion": evasion.total if evasion else None, "accuracy": stats.accuracy(play, who).total}
    staged = {stat.replace("-", "_"): own.base(stat) for stat in sheet.STAGED}
    return {**figures, **staged, "dr": own.dr, "moves": own.moves, "ranks": skills.ranks(play, who)}


def _react(play: Play, before: Table, changed: Sequence[int]) -> None:
    stats.follow_speed(play, before, changed)
    actions.charge_for_switching(play, before, changed)


def _cards() -> Topics:
    from rules.pte.cards import cards

    return cards()


PTE = Ruleset(
    sheets=(sheet.Stats,),
    commands=(ball_command(capture.CAPTURE), use, check, define_move, define_throw, statuses.ease),
    fields=(*sheet.FIELDS, naming.FIELD, skills.FIELD),
    statuses=statuses.KINDS,
    stats=("attack", "defense", "special-attack", "special-defense"),
    mechanics=Mechanics(
        top_level=20,
        hp_floor=None,
        hp_cap=injuries.hp_cap,
        injuries=lambda who: sheet.Stats.of(who).injuries,
        band=injuries.band,
        type_multiplier=injuries.type_multiplier,
        roll_initiative=stats.initiative,
        capture=capture.CAPTURE,
        tiered_statuses=True,
        turn_actions=("Standard",),
        take_action=actions.take_action,
    ),
    on_species=sheet.on_species,
    on_edit=injuries.hold_to_cap,
    on_damage=injuries.on_damage,
    on_order_passes=saves.lapse,
    on_turn_start=saves.remind,
    react=_react,
    columns=(stats.EVASION, injuries.INJURIES),
    tags=_tags,
    notes=_notes,
    suggests=actions.suggests,
    shortcuts=SHORTCUTS,
    facts=_facts,
    public_facts=(PublicFact("injuries", "party"), PublicFact("hp_cap", "party")),
    actions=previews.actions,
    not_applied=previews.not_applied,
    known_moves=moves.known_moves,
    lookups=(moves.LOOKUP,),
    dues=lambda play: (*injuries.dues(play), *saves.dues(play)),
    topics=_cards,
    for_players="rules.pte.for_players",
)
