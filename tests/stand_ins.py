"""Invented 5e data under which every declaration fires, for play where the real data is absent.

A move's shape comes from its declaration, and its figures from dice seeded by its id. None is the published move's.
Abilities and items need no record: with no text to be stale against, their declarations stand.
"""

import json
from random import Random

from msgspec.structs import replace

from rules.dex.types import TYPES
from rules.poke5e.engine.effects.registry import FINGERPRINTS, MOVES
from rules.text.words import fold
from saves import installed_data

EDITIONS = ("2024", "2018")
SCORES = ("str", "dex", "con", "int", "wis", "cha")
_DICE = ("1d4 1d6 2d4 2d6", "1d6 1d8 2d6 3d6", "2d4 3d4 4d4 5d4")

# What no declaration says of its move.
_HEALS = "floral-healing heal-order heal-pulse jungle-healing life-dew milk-drink moonlight morning-sun recover roost"
_HEALS += " shore-up slack-off synthesis"
_HARMLESS = "explosion fissure guillotine horn-drill sheer-cold sing"
_TABLES = {"nature-power": {"headers": ["Place", "Move"], "rows": [["Attic", "Tackle"], ["Cellar", "Ember"]]}}

# With no declaration, so that their texts are read. The real data has moves of these names too.
_PLAIN = {
    "tackle": ("normal", "Make a melee attack for {dice} damage."),
    "ember": ("fire", "Make a ranged attack for {dice} damage. On a natural 12 or more, the target is burned."),
    "water-gun": ("water", "Make two ranged attacks for {dice} damage."),
    "spark": ("electric", "Make a melee attack for {dice} damage. On a hit, the target is paralyzed."),
    "poison-sting": ("poison", "Make a melee attack for {dice} damage. On a hit, the target is poisoned."),
    "gust": ("flying", "Each creature must make a {save}. On a fail, {dice} damage, half on a success."),
    "confuse-ray": ("ghost", "A target must make a {save} or be confused."),
    "bite": ("dark", "Make a melee attack for {dice} damage. On a natural 12 or more, the target flinches."),
}
PLAIN_MOVES = tuple(_PLAIN)

# Whom some abilities and items are for, by a part of their ids; and the other forms that those change into.
_SPECIES_FOR = {
    "-plate": "arceus",
    "deep-sea": "clamperl",
    "griseous": "giratina-altered-forme",
    "meloetta": "meloetta-pirouette",
    "light-ball": "pikachu",
    "thick-club": "cubone",
    "gracidea": "shaymin-land",
    "tera-shift": "terapagos",
}
_FORMS = "giratina-origin-forme meloetta-aria shaymin-sky terapagos-terastal zygarde-50-forme zygarde-complete-forme"


def species_for(id):
    return next((species for part, species in _SPECIES_FOR.items() if part in id), None)


def _move(id, rng, **shape):
    dice = {"tiers": rng.choice(_DICE).split(), "modifier": "MOVE", "type": shape.pop("does", "damage")}
    usual = {"type": rng.choice(TYPES), "pp": rng.randint(4, 9), "power": rng.sample(SCORES, 2), "dice": dice}
    return {"id": id, "name": id.replace("-", " ").title(), **usual, **shape}


def _landing(rule, rng):
    """An attack or a save, or both where a hit calls for the save."""
    scope = rule.scope or rng.choice(("melee", "ranged"))
    attack = {"attack": {"scope": scope}, "range": "melee" if scope == "melee" else "25 ft"}
    save = {"save": {"attribute": rng.choice(SCORES)}}
    asks_a_save = rule.on_failed_save or rule.on_bad_fail or rule.on_passed_save or rule.others == "save"
    must_attack = rule.lands == "attack" or rule.on_natural or rule.on_miss or rule.critical_from < 20
    if rule.lands == "save" or (asks_a_save and not must_attack):
        return save | ({"shape": {"type": "cone", "value": 25}} if rng.random() < 0.3 else {})
    if rule.lands == "auto" or rule.aims not in (None, "named"):
        return {}
    return attack | (save if asks_a_save else {})


def _declared_move(id, rule, rng):
    shape = _landing(rule, rng)
    if rule.does == "healing" or id in _HEALS.split():
        shape = {"does": "healing"}
    elif id in _HARMLESS.split():
        shape = {"does": ""}
    elif rule.reaction and rule.reaction.before and not rule.does:
        shape["does"] = "reduction"
    shape["time"] = (
        "reaction" if rule.reaction or rule.answers_switch else rng.choice(("action",) * 9 + ("bonus action",))
    )
    held = bool(rule.charge) or (not rule.reaction and rng.random() < 0.2)
    shape["duration"] = {"value": rng.randint(2, 4), "unit": "round", "concentration": held}
    return _move(id, rng, **shape, table=_TABLES.get(id))


def _plain_moves(rng):
    for id, (type, text) in _PLAIN.items():
        scope = "melee" if "melee" in text else "ranged"
        landing = {"save": {"attribute": rng.choice(SCORES)}} if "{save}" in text else {"attack": {"scope": scope}}
        yield _move(id, rng, type=type, description=text, **landing, **({} if "{dice}" in text else {"dice": None}))


def _species(id, types, rng):
    figures = {"sr": rng.choice((0.5, 2, 6)), "minLevel": 1, "ac": rng.randint(10, 14), "hp": rng.randint(20, 40)}
    figures |= {"hitDice": "d8", "attributes": {score: rng.randint(9, 18) for score in SCORES}}
    figures |= {"size": rng.choice(("tiny", "small", "medium", "large", "huge")), "savingThrows": [rng.choice(SCORES)]}
    speeds = [
        {"type": mode, "value": rng.choice((15, 25, 35))} for mode in ("walking", rng.choice(("flying", "swimming")))
    ]
    return {"id": id, "name": id.title(), "type": types, "speed": speeds, "moves": {"start": ["tackle"]}, **figures}


def _every_species(rng):
    yield from (_species(f"{type}ling", [type], rng) for type in TYPES)
    yield from (_species(id, rng.sample(TYPES, 2), rng) for id in (*_SPECIES_FOR.values(), *_FORMS.split()))


def _fingerprints(edition):
    """For each move that is declared for an edition, the mark of a text that its declaration serves."""
    rows = [line.split("\t") for line in FINGERPRINTS.read_text(encoding="utf-8").splitlines()]
    marks = {(id, year): marks.split()[0] for kind, id, year, marks in rows if kind == "moves"}
    return {id: marks.get((id, edition), mark) for (id, year), mark in marks.items() if year in ("", edition)}


def install(home, fixed=None):
    """`fixed` has any fields, by move, that a test must be able to count on."""
    for edition in EDITIONS:
        rules = {id: rule for id in MOVES.ids() if (rule := MOVES.for_edition(id, edition))}
        moves = [_declared_move(id, rule, Random(id + edition)) for id, rule in rules.items()]
        moves = [move | (fixed or {}).get(move["id"], {}) for move in moves]
        records = {"moves": [*moves, *_plain_moves(Random(edition))], "species": [*_every_species(Random(edition))]}
        files = [installed_data.DataFile(kind, kind, json.dumps(some).encode()) for kind, some in records.items()]
        installation = installed_data.prepare(home, edition, files)
        assert not installation.reading.skipped
        read, marks = installation.reading.sections["moves"], _fingerprints(edition)
        read |= {fold(id): replace(read[fold(id)], fingerprint=marks[fold(id)]) for id in rules}
        installed_data.install(home, installation)
