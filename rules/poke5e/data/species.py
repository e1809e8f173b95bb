"""Species records."""

import re
from collections import defaultdict
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.common.roster.fields import SIZE_SYNONYMS, SIZES
from rules.dex import Species
from rules.dex import species as dex
from rules.dex.types import TYPES
from rules.model.measures import in_feet
from rules.poke5e.data.records import Block, Habitat
from rules.poke5e.levels import SR_STEPS
from rules.poke5e.sheet import ABILITIES
from rules.text import limits
from rules.text.words import clean, fold, slug, titled

_MISSPELT_SKILLS = {"persuaion": "persuasion"}


class _Speed(Struct):
    type: str
    value: Annotated[int, Meta(ge=0, le=9_999)]


class _Sense(Struct):
    type: str


class _Habitat(Struct):
    biomes: list[str] = []
    regions: list[str] = []


class RawSpecies(Struct, rename="camel"):
    id: str
    name: Annotated[str, Meta(min_length=1, max_length=limits.NAME)]
    type: list[str]
    sr: float
    min_level: Annotated[int, Meta(ge=1, le=20)]
    ac: Annotated[int, Meta(ge=0, le=99)]
    hp: Annotated[int, Meta(ge=1, le=limits.HP)]
    hit_dice: Annotated[str, Meta(pattern="^d[1-9][0-9]?$")]
    attributes: dict[str, Annotated[int, Meta(ge=0, le=99)]]
    number: int = 0
    size: str = ""
    unofficial: bool = False
    speed: list[_Speed] = []
    senses: list[_Sense] = []
    saving_throws: list[str] = []
    skills: list[str] | None = None
    abilities: list[Any] = []
    moves: dict[str, Any] = {}
    habitat: _Habitat | None = None

    def __post_init__(self) -> None:
        if self.sr not in SR_STEPS:
            raise ValueError(f"{self.sr} is not an SR")
        if not clean(self.name).strip():
            raise ValueError("its name is empty")
        if not set(self.type) & set(TYPES):
            raise ValueError("its type is unknown")
        if not set(ABILITIES) <= set(self.attributes):
            raise ValueError("it lacks a score")


def _learnt(raw: RawSpecies) -> dict[str, int]:
    levels = {"start": 1} | {f"level{level}": level for level in range(1, 21)}
    moves: dict[str, int] = {}
    for key, level in levels.items():
        ids = raw.moves.get(key)
        if isinstance(ids, list):
            for id in ids:
                moves.setdefault(str(id), level)
    return moves


def _tm_list(raw: RawSpecies) -> list[int]:
    numbers = raw.moves.get("tm")
    return [int(one) for one in numbers if re.fullmatch("[0-9]{1,4}", str(one))] if isinstance(numbers, list) else []


def _ability_ids(raw: RawSpecies, hidden: bool) -> tuple[str, ...]:
    named = [one for one in raw.abilities if isinstance(one, dict) and one.get("id")]
    return tuple(dict.fromkeys(slug(clean(str(one["id"]))) for one in named if bool(one.get("hidden")) == hidden))


def _block(raw: RawSpecies) -> Block:
    ordinary, hidden = _ability_ids(raw, hidden=False), _ability_ids(raw, hidden=True)
    skills = (slug(clean(skill)) for skill in raw.skills or ())
    return Block(
        sr=raw.sr,
        min_level=raw.min_level,
        ac=raw.ac,
        hp=raw.hp,
        hit_die=int(raw.hit_dice[1:]),
        scores={name: raw.attributes[name] for name in ABILITIES},
        size=raw.size if raw.size in (*SIZES, *SIZE_SYNONYMS) else None,
        saves=tuple(name for name in raw.saving_throws if name in ABILITIES),
        speeds={clean(speed.type): in_feet(speed.value) for speed in raw.speed},
        abilities=" or ".join(map(titled, ordinary)),
        moves=_learnt(raw),
        ability_ids=ordinary,
        hidden_ability=hidden[0] if hidden else None,
        skills=tuple(_MISSPELT_SKILLS.get(skill, skill) for skill in skills),
        senses=tuple(slug(clean(sense.type)) for sense in raw.senses),
    )


def _in_table(raw: RawSpecies, forms: list[Species]) -> Species | None:
    """The species table's entry. Form names follow no pattern, so take the one whose words all appear."""
    words = set(re.findall("[a-z0-9]+", f"{slug(raw.id)} {slug(raw.name)}"))
    fitting = [one for one in forms if set(re.findall("[a-z0-9]+", one.form.lower())) <= words]
    by_words = max(fitting, key=lambda one: len(one.form), default=None)
    return dex.lookup(fold(raw.name)) or dex.lookup(fold(raw.id)) or by_words


def _table_by_number() -> dict[int, list[Species]]:
    by_number: dict[int, list[Species]] = defaultdict(list)
    for one in filter(None, (dex.lookup(fold(name)) for name in dex.names())):
        by_number[one.number].append(one)
    return by_number


def species_sections(records: list[RawSpecies]) -> dict[str, dict[str, Any]]:
    by_number = _table_by_number()
    species: dict[str, Species] = {}
    blocks: dict[str, Block] = {}
    stand_ins: list[tuple[Species, str]] = []
    habitats = []
    for raw in records:
        known, block, name = _in_table(raw, by_number[raw.number]), _block(raw), clean(raw.name)
        types = tuple(type for type in raw.type if type in TYPES)
        own = replace(known, types=types) if known else Species(name, raw.number, types)
        if fold(own.name) != fold(name):
            stand_ins.append((own, fold(name)))
            own = replace(own, name=name, form=own.form or "listed")
        species[fold(name)], blocks[fold(name)] = own, block
        species.setdefault(fold(raw.id), own)
        if raw.number and not raw.unofficial:
            home = raw.habitat or _Habitat()
            biomes, regions = tuple(map(slug, home.biomes)), tuple(map(clean, home.regions))
            habitats.append(Habitat(own.name, raw.sr, raw.min_level, types, biomes, regions))
    forms = {name: name for name in blocks}
    for plain, form in stand_ins:  # So that plain `giratina` finds its Altered Forme.
        if (name := fold(plain.name)) not in blocks:
            species[name], blocks[name], forms[name] = plain, blocks[form], form
    tms = {fold(clean(raw.name)): _tm_list(raw) for raw in records}
    biome_names = sorted({biome for habitat in habitats for biome in habitat.biomes})
    region_names = sorted({region for habitat in habitats for region in habitat.regions})
    count = len({fold(raw.name) for raw in records})
    return {
        "species": species,
        "blocks": blocks,
        "forms": forms,
        "tm-lists": {name: tms[form] for name, form in forms.items()} if any(tms.values()) else {},
        "habitats": {"all": habitats, "biomes": biome_names, "regions": region_names, "count": count},
    }
