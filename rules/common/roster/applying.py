"""The order in which a line's fields are applied: the species, its house rule, what was typed, and what follows."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rules.common.health.hit_points import resize
from rules.common.roster.fields import HP, LEVEL_FIELD, MAX_HP, SPECIES_FIELD, take_species
from rules.common.roster.species import find_species
from rules.common.roster.typed import Typed
from rules.dex import Species
from rules.game.play import Play
from rules.grammar.commands import Given
from rules.model.state import Combatant
from rules.text.words import fold


def _house_fields(play: Play, species: Species) -> list[Given]:
    rule = play.table.definitions.get(f"species:{fold(species.name)}")
    lenient = Play(play.game, play.table, play.data)
    lenient.overruling = True  # They were accepted when they were defined, perhaps with other data installed.
    given = []
    for key, value in (rule.fields if rule else {}).items():
        name, _, part = key.partition(".")
        field, text = play.game.fields[name], f"{part}={value}" if part else value
        given.append(Given(field, field.kind.parse(lenient, text), text))
    return given


def at_full_health(given: Sequence[Given]) -> list[Given]:
    """For a newcomer, `hp=7` alone is 7/7 and `maxhp=20` alone is 20/20."""
    values = {one.field: one.value for one in given if one.field in (HP, MAX_HP) and one.value is not None}
    if not values:
        return list(given)
    current, maximum = values.get(HP) or (values[MAX_HP], None)
    both = Given(HP, (current, maximum or values.get(MAX_HP) or current), "")
    return [*(one for one in given if one.field not in values), both]


def _apply_house_rule(play: Play, who: Combatant, species: Species, keeps: Collection[str]) -> None:
    """Its figures count as the species' own, and not as typed."""
    typed = Typed.of(play.now(who)).fields
    for house in at_full_health(_house_fields(play, species)):
        if house.field.name in (*typed, *keeps):
            continue
        if house.field is HP:  # An evolution keeps its damage.
            resize(play, play.edit(who, max_hp_typed=True), house.value[1])
        else:
            house.field.apply(play, play.now(who), house.value)
    Typed.edit(play, who, fields=typed)


def as_listed(play: Play, who: Combatant) -> Combatant:
    """Return a Pokémon as its species alone would make it, by the data and the house rule."""
    species = find_species(play, who.species or "") or Species(who.species or "")
    trial = Play(play.game, replace(play.table, combatants={}, pc={}), play.data)
    fresh = trial.put(Combatant(who.key, who.key, "wild", who.number, species.name))
    take_species(trial, fresh, species)
    _apply_house_rule(trial, fresh, species, keeps=())
    return trial.now(fresh)


def _change_species(play: Play, who: Combatant, species: Species | None) -> Combatant:
    """Keep whatever the GM has made different from the old species. Return the row before the new house rule."""
    listed = who if who.is_trainer else as_listed(play, who)
    own = {name: getattr(who, name) for name in ("types", "size", "weight")}
    own = {name: value for name, value in own.items() if value and value != getattr(listed, name)}
    keeps = [*own, *(name for name, field in play.game.fields.items() if field.kept)]
    take_species(play, who, species)
    assert species
    changed = play.edit(who, **own)
    _apply_house_rule(play, who, species, keeps)
    has_own_hp = who.max_hp_typed and not (listed.max_hp_typed and listed.max_hp == who.max_hp)
    if has_own_hp and changed.max_hp:  # A house rule may raise it, but never takes from it.
        resize(play, play.now(who), max(changed.max_hp, play.now(who).max_hp or 0))
    return changed


def _derive(play: Play, before: Combatant) -> None:
    for ruleset in play.game.rulesets:
        ruleset.on_edit(play, before)


def _apply_species(play: Play, who: Combatant, given: Sequence[Given], is_new: bool) -> Combatant:
    """Return the row from which the games are to derive the rest of the line's changes."""
    species = next((one for one in given if one.field is SPECIES_FIELD), None)
    if species is None:
        return who
    if is_new:
        take_species(play, who, species.value)
        bare = play.now(who)
        _apply_house_rule(play, who, species.value, keeps=())
        return bare
    for level in (one for one in given if one.field is LEVEL_FIELD):  # It evolves at the level that the line gives.
        level.field.apply(play, who, level.value)
        _derive(play, who)
    return _change_species(play, play.now(who), species.value)


def apply_fields(play: Play, who: Combatant, given: Sequence[Given], is_new: bool = False) -> Combatant:
    """Apply a species' own figures, then its house rule, then the typed fields, then what the games derive."""
    before = _apply_species(play, play.now(who), given, is_new)
    for one in given:
        if not one.field.late and one.field is not SPECIES_FIELD:
            one.field.apply(play, play.now(who), one.value)
    _derive(play, before)
    late = [one for one in given if one.field.late]
    for one in sorted(late, key=lambda one: (one.field is not MAX_HP, one.field is not HP)):
        one.field.apply(play, play.now(who), one.value)
    return play.now(who)
