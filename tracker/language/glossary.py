"""What GMs call the verbs: the groups that they are listed in, and the other words that find them."""

# For each verb, words with spaces between. A hyphen joins those of a phrase.
GROUPS = {
    "Fight": {
        "next": "turn fight battle combat encounter round skip begin pass done end-turn finish-turn",
        "auto": "automatic ai bot play-wild enemy-turn npc tactics",
        "use": "move attack ability item potion berry medicine cast drink eat",
        "hit": "damage dmg hp point attack take took lose lost deal dealt suffer",
        "heal": "hp point full fully potion health gain regain recover restore give",
        "status": "round turn condition effect give get got inflict apply make put become fall",
        "cure": "status wake antidote condition remove clear no-longer not",
        "check": "skill concentration death",
        "save": "throw saving-throw",
        "init": "order initiative",
        "faint": "die dead knock-out knocked-out defeat",
        "revive": "",
        "temp": "shield",
        "ease": "",
        "stage": "buff boost",
        "flee": "away fled run ran escape",
        "scene": "rain sun snow night weather terrain",
        "dismiss": "ignore",
        "yes": "approve accept",
        "end": "fight battle combat encounter finish stop",
    },
    "Catch": {
        "ball": "pokeball threw",
        "befriend": "tame recruit",
        "hold": "",
    },
    "Set up": {
        "add": "wild pokemon new monster enemy spawn create give get got",
        "trainer": "new character npc human player",
        "set": "rename nickname hp ac level money moves change edit gain give earn award lose spend pay",
        "find": "search species biome habitat region pokedex",
        "generate": "encounter random ambush gym",
        "rehearse": "simulate simulation danger difficulty balance deadly test-fight",
        "tune": "balance difficulty harder easier scale",
        "encounter": "fight switch",
        "hide": "secret",
        "reveal": "unhide appear",
        "remove": "",
        "load": "import roster team spreadsheet",
        "fetch": "data download",
        "define": "homebrew custom house",
    },
    "Party": {
        "send": "out in switch swap sent go",
        "recall": "back bench switch return",
        "bag": "item potion inventory give get got add buy bought find found gain lose lost sell",
        "award": "xp experience",
        "level": "up",
        "evolve": "",
        "rest": "sleep pokecenter center",
        "pc": "box deposit",
        "withdraw": "",
    },
    "Move and carry": {
        "move": "walk",
        "sprint": "",
        "mode": "swim burrow",
        "fly": "flew",
        "land": "",
        "fall": "",
        "lift": "pick-up",
        "drop": "",
        "toss": "",
    },
    "Rocket": {
        "battle": "roll",
        "action": "roll",
        "resist": "",
        "affection": "bond",
        "harm": "take took suffer",
        "debt": "",
        "score": "",
    },
    "Table": {
        "show": "everything look inspect view list info stats",
        "help": "what how explain look-up",
        "roll": "dice",
        "note": "",
        "clock": "timer countdown",
        "preview": "",
        "undo": "mistake oops back",
        "redo": "",
        "log": "history",
        "write": "sheet export print",
        "book": "homebrew export",
        "recap": "summary",
        "players": "phone tv web share",
    },
    "Session": {
        "new": "campaign",
        "open": "campaign",
        "demo": "",
        "quit": "",
    },
}
GLOSSES = {verb: words.split() for group in GROUPS.values() for verb, words in group.items()}


def stems(word: str) -> list[str]:
    """Return a word and what it may be without its ending: `uses` is `use`, and `berries` is `berry`."""
    word = word.lower()
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"))
    return [word, *(word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) > 3)]
