"""The fields that everyone has, and the order in which a line's fields are applied."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Any

from rules.common.health.hit_points import resize
from rules.common.roster.hp_fields import MAXIMUM, read_hp, set_hp, set_max_hp, set_temp_hp
from rules.common.roster.naming import check_nickname
from rules.common.roster.species import SPECIES, find_species
from rules.common.roster.typed import Typed
from rules.common.roster.who import TRAINER
from rules.dex import Species
from rules.dex.types import TYPES
from rules.game.play import Play
from rules.grammar.commands import Field, Given
from rules.grammar.kinds import NAME, TEXT, WEIGHT, YES_OR_NO, Kind, change, decimal, one_of, several, whole
from rules.model.measures import Weight
from rules.model.state import Combatant
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import fold

SIZES = ("mini", "tiny", "small", "medium", "large", "huge", "massive", "gigantic")
SIZE_SYNONYMS = {"gargantuan": "massive"}  # The size after Huge, as 5e calls it.
TYPE = one_of("TYPE", "a type", TYPES)
INITIATIVE = decimal(-999, 9_999)
LEVEL = Kind("N", lambda play, text: whole(1, play.game.mechanics.top_level).parse(play, text))
_SIZE = one_of("SIZE", "a size", (*SIZES, *SIZE_SYNONYMS))
_GENDER = one_of("GENDER", "a gender", ("male", "female", "none"), {"genderless": "none", "♂": "male", "♀": "female"})


def size_rank(size: str) -> int:
    """Mini is 1 and Gigantic 8."""
    return SIZES.index(SIZE_SYNONYMS.get(size, size)) + 1


def _set_name(play: Play, who: Combatant, name: str | None) -> None:
    if name is not None:
        check_nickname(play, who, name)
    elif who.is_trainer:
        raise Refusal("A trainer needs a name: type one after name=.")
    play.edit(who, nickname=name)


def _set_owner(play: Play, who: Combatant, owner: Combatant | None) -> None:
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer and can have no owner: leave out owner=.")
    if who.place == "pc" and (owner is None or owner.side != "party"):
        raise Refusal(f"{who.name} is in the PC, which is the party's: withdraw it first.")
    if owner is None:
        play.edit(who, owner=None, side="wild", place="out" if who.place == "benched" else who.place)
    elif owner.key != who.owner:
        beside_the_team = "benched" if play.table.active(owner) else "out"
        play.edit(who, owner=owner.key, side=owner.side, place="pc" if who.place == "pc" else beside_the_team)


def _take_species(play: Play, who: Combatant, species: Species | None) -> None:
    if species is None:
        raise Refusal("A Pokémon needs a species: type one after species=.")
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer and has no species: leave out species=.")
    weight = Weight(species.weight_kg, "kg") if species.weight_kg else None
    play.edit(who, species=species.name, types=species.types, weight=weight)
    for ruleset in play.game.rulesets:
        ruleset.on_species(play, who, species)


def _plain(name: str, attribute: str, help: str, kind: Kind, blank: object = None, **more: Any) -> Field:
    def apply(play: Play, who: Combatant, value: object) -> None:
        play.edit(who, **{attribute: blank if value is None else value})

    def value(who: Combatant) -> object:
        now = getattr(who, attribute)
        return None if now == blank else now

    return Field(name, help, kind, apply, is_flag=kind is YES_OR_NO, value=value, **more)


SPECIES_FIELD = Field(
    "species",
    "evolves it, or corrects its species",
    SPECIES,
    _take_species,
    individual=True,
    value=attrgetter("species"),
)
NAME_FIELD = Field("name", "a nickname", NAME, _set_name, ("nickname",), individual=True, value=attrgetter("nickname"))
MAX_HP = Field(
    "maxhp", "the most hit points that it can have", MAXIMUM, set_max_hp, late=True, value=attrgetter("max_hp")
)
HP = Field(
    "hp", "hit points: 7, or 7/20 with the maximum", Kind("N", read_hp), set_hp, late=True, value=attrgetter("hp")
)
LEVEL_FIELD = _plain("lv", "level", "its level", LEVEL, aliases=("level", "lvl"), kept=True)
FIELDS = (
    NAME_FIELD,
    LEVEL_FIELD,
    MAX_HP,
    HP,
    Field(
        "temp",
        "temporary HP; -2 lowers them",
        change(limits.HP),
        set_temp_hp,
        late=True,
        individual=True,
        value=lambda who: who.temp_hp or None,
    ),
    _plain(
        "init", "initiative", "initiative: the highest goes first", INITIATIVE, aliases=("initiative",), individual=True
    ),
    Field("owner", "the trainer whose Pokémon it is", TRAINER, _set_owner, individual=True),
    SPECIES_FIELD,
    _plain("types", "types", "such as bug,flying", several(TYPE, 3, ",/ "), (), aliases=("type",)),
    _plain("size", "size", "tiny, small, medium…", _SIZE),
    _plain("weight", "weight", "60lb or 27kg", WEIGHT),
    _plain("gender", "gender", "male, female or none", _GENDER, kept=True),
    _plain("note", "note", "for the GM's eyes", TEXT, aliases=("notes",), kept=True),
    _plain("shown", "shown", "the name that players see", NAME, kept=True),
    _plain("shiny", "shiny", "it sparkles", YES_OR_NO, False, kept=True),
    _plain("hidden", "hidden", "players do not see it", YES_OR_NO, False, kept=True),
)


def _house_fields(play: Play, species: Species) -> list[Given]:
    rule = play.table.definitions.get(f"species:{fold(species.name)}")
    lenient = Play(play.game, play.table, play.data)
    lenient.overruling = True  # They were accepted when they were defined, perhaps with other data installed.
    fields = [(play.game.fields[name], text) for name, text in (rule.fields if rule else {}).items()]
    return [Given(field, field.kind.parse(lenient, text), text) for field, text in fields]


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
    trial = Play(play.game, play.table, play.data)
    trial.edit_table(combatants={}, pc={})
    fresh = trial.put(Combatant(who.key, who.key, "wild", who.number, species.name))
    _take_species(trial, fresh, species)
    _apply_house_rule(trial, fresh, species, keeps=())
    return trial.now(fresh)


def _change_species(play: Play, who: Combatant, species: Species | None) -> Combatant:
    """Keep whatever the GM has made different from the old species. Return the row before the new house rule."""
    listed = who if who.is_trainer else as_listed(play, who)
    own = {name: getattr(who, name) for name in ("types", "size", "weight")}
    own = {name: value for name, value in own.items() if value and value != getattr(listed, name)}
    keeps = [*own, *(name for name, field in play.game.fields.items() if field.kept)]
    _take_species(play, who, species)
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
        _take_species(play, who, species.value)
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


def described(given: Sequence[Given]) -> str:
    """Return the fields of a line as a phrase."""

    def phrase(one: Given) -> str:
        if one.value is None or one.value is False:
            return f"no {one.field.name}"
        text = one.value.name if isinstance(one.value, Combatant | Species) else one.text
        return one.field.name if one.field.is_flag else f"{one.field.name} {text}"

    return ", ".join(map(phrase, given))
