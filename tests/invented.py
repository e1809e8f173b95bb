"""Invented species, moves, abilities, items and evolutions, in both shapes of the 5e data."""

import json


def _abilities(*ordinary):
    return [*({"id": id, "hidden": False} for id in ordinary), {"id": "night-owl", "hidden": True}]


def _species(name, types, moves, **figures):
    scores = {"str": 8, "dex": 16, "con": 12, "int": 6, "wis": 10, "cha": 14}
    usual = {"number": 2001, "size": "small", "sr": 0.5, "minLevel": 1, "ac": 12, "hp": 14, "hitDice": "d6"}
    usual |= {"attributes": scores, "savingThrows": ["dex"], "speed": [{"type": "flying", "value": 40}]}
    usual |= {
        "habitat": {"biomes": ["meadow"], "regions": ["Northmark", "Isle of Fog"]},
        "abilities": _abilities("soft-glow"),
        "skills": ["stealth"],
    }
    return {"id": name.lower(), "name": name, "type": types, "moves": moves, **usual, **figures}


_LINE = {"habitat": {"biomes": []}, "unofficial": True, "abilities": _abilities("gritty", "stony-stare")}
_PEBBLE = _LINE
_COBBLE = _LINE | {"sr": 3, "minLevel": 5, "ac": 14, "hp": 45, "hitDice": "d8", "size": "medium"}
_CRAG = _LINE | {"sr": 9, "minLevel": 10, "ac": 17, "hp": 110, "hitDice": "d12", "size": "large"}
_CRAG |= {"abilities": _abilities("gritty", "looming"), "savingThrows": ["str"], "skills": ["athletics"]}
SPECIES = [
    _species("Voltmoth", ["bug", "electric"], {"start": ["zap", "hum"], "level6": ["gale", "mend", "jab", "riddle"]}),
    _species("Mossback", ["grass", "water"], {"start": ["jab"]}, number=2002, sr=2, minLevel=5, hp=40, hitDice="d10"),
    _species(
        "Husk", ["ghost"], {"start": ["hum"]}, number=2003, hp=1, habitat={"biomes": ["ruin"], "regions": ["Northmark"]}
    ),
    _species("Fanmade", ["fire"], {"start": ["jab"]}, number=0, unofficial=True),
    # A line of three, unofficial so that `generate` never meets it.
    _species("Pebblit", ["rock"], {"start": ["jab"], "level2": ["hum"]}, number=2004, **_PEBBLE),
    _species("Cobblit", ["rock"], {"start": ["jab", "hum"], "level6": ["mend"]}, number=2005, **_COBBLE),
    _species("Cragmaw", ["rock", "dark"], {"start": ["jab", "hum"], "level10": ["gale"]}, number=2006, **_CRAG),
]
EVOLUTIONS = [
    {
        "id": "pebblit-to-cobblit",
        "from": "pebblit",
        "to": "cobblit",
        "conditions": [{"type": "level", "value": 5}],
        "effects": [{"type": "asi", "value": 6}],
    },
    {
        "id": "cobblit-to-cragmaw",
        "from": "cobblit",
        "to": "cragmaw",
        "conditions": [{"type": "level", "value": 10}, {"type": "item", "value": "Gloom Stone"}],
        "effects": [{"type": "asi", "value": 9}],
    },
]
ABILITIES = [
    {"id": "soft-glow", "name": "Soft Glow", "description": "It gives off a **faint**\nlight."},
    {"id": "night-owl", "name": "Night Owl", "description": "It never yawns."},
    {"id": "gritty", "name": "Gritty", "description": "It is rough to the touch."},
    {"id": "stony-stare", "name": "Stony Stare", "description": "It does not blink."},
    {"id": "looming", "name": "Looming", "description": "It casts a long shadow."},
]
ITEMS = [
    {"id": "fizz-tonic", "name": "Fizz Tonic", "type": "medicine", "cost": 150, "description": "It tickles."},
    {"id": "dew-berry", "name": "Dew Berry", "type": "berry", "cost": None, "description": "It is always wet."},
    {"id": "lucky-pin", "name": "Lucky Pin", "type": "held item", "cost": 900, "description": "It glints."},
    {"id": "gloom-stone", "name": "Gloom Stone", "type": "evolution", "cost": 3000, "description": "It is dim."},
    {"id": "tm-1", "name": "TM01 Zap", "type": "TM", "cost": 2000},
]
TMS = [{"id": 1, "move": "zap", "cost": 2000}, {"id": 24, "move": "gale", "cost": 7202}]
# The name, type, dice class with its four tiers, what the dice do, and how it lands.
_MOVES = [
    ("Zap", "electric", ("40", "1d6 1d12 2d8 4d6"), "damage", {"attack": {"scope": "ranged"}}),
    ("Jab", "normal", ("20", "1d4 2d4 1d12 4d4"), "damage", {"attack": {"scope": "melee"}}),
    ("Gale", "flying", ("80", "2d6 2d8 4d6 6d6"), "damage", {"save": {"attribute": "dex"}}),
    ("Mend", "bug", ("0", "1d4 1d6 1d8 1d10"), "healing", {"range": "self"}),
    ("Riddle", "psychic", ("custom", "Rd6 Rd6 Rd8 Rd8"), "damage", {}),
    ("Hum", "normal", None, "", {"save": {"attribute": "wis"}}),
]


def _move(name, type, dice, effect, more, current):
    move = {"id": name.lower(), "name": name, "type": type, "power": ["str", "dex"], "pp": 2, **more}
    move["description"] = f"{name} does as {name} does." if current else [f"{name} does as {name} does."]
    if dice and current:
        move["dice"] = {"class": dice[0], "modifier": "MOVE", "type": effect}
        move["dice"] |= {"tiers": dice[1].split()} if dice[0] == "custom" else {}
    elif dice:
        tiers = dict(zip(("1", "5", "10", "17"), dice[1].split(), strict=True))
        move["damage"] = {"dice": tiers, "modifier": "MOVE", "type": "healing" if effect == "healing" else [type]}
    return move


def write_data(folder, current=True):
    folder.mkdir(parents=True)
    (folder / "pokemon.json").write_text(json.dumps({"values" if current else "items": SPECIES}))
    moves = [_move(*move, current) for move in _MOVES]
    (folder / "moves.json").write_text(json.dumps({"values" if current else "moves": moves}))
    (folder / "evolutions.json").write_text(json.dumps({"values" if current else "items": EVOLUTIONS}))
    if current:  # The older shape had none of these.
        (folder / "abilities.json").write_text(json.dumps({"values": ABILITIES}))
        (folder / "items.json").write_text(json.dumps({"values": ITEMS}))
        (folder / "tms.json").write_text(json.dumps({"values": TMS}))
    return folder
