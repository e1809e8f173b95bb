"""What GMs call the verbs: the groups that they are listed in, and the other words that find them."""

from msgspec import Struct


class Gloss(Struct, frozen=True):
    """Each field is words with spaces between. A hyphen joins those of a phrase."""

    means: str = ""  # Words that stand for the verb in a plain line: `pidgey takes 5`.
    adds: str = ""  # The same, but the number goes on top of what there is: `give ash 3 potions`.
    subtracts: str = ""  # Or comes off it: `ash spends 200 money`.
    nouns: str = ""  # Words that say nothing new after it: `deal 5 damage`.
    finds: str = ""  # Words that only find it.
    by_who: bool = False  # Its WHO does it, and never has it done to them: `pidgey flees ash` is not `flee ash`.
    opponent: str = ""  # The key for the one whom it is done against: `ekans battles growlithe`.

    def sign_of(self, word: str) -> str | None:
        """Return the sign that a word gives the verb's number, or None if it does not stand for the verb."""
        ways = (("", self.means), ("+", self.adds), ("-", self.subtracts))
        return next((sign for sign, words in ways if word in words.split()), None)


_FIGHT = "fight battle combat encounter"
GROUPS: dict[str, dict[str, Gloss]] = {
    "Fight": {
        "next": Gloss("begin pass done end-turn finish-turn", nouns=f"turn {_FIGHT}", finds="round skip"),
        "use": Gloss("cast drink eat", nouns="move", finds="attack ability item potion berry medicine", by_who=True),
        "hit": Gloss("take took lose lost deal dealt suffer", nouns="damage dmg hp point", finds="attack"),
        "heal": Gloss("gain regain recover restore give", nouns="hp point full fully", finds="potion health"),
        "status": Gloss(
            "give get got inflict apply make put become fall", nouns="round turn", finds="condition effect"
        ),
        "cure": Gloss("remove clear no-longer not", nouns="status", finds="wake antidote condition"),
        "check": Gloss(nouns="skill", finds="concentration death", by_who=True),
        "save": Gloss("saving-throw", nouns="throw", by_who=True),
        "init": Gloss("initiative", finds="order"),
        "faint": Gloss("die dead knock-out knocked-out defeat"),
        "revive": Gloss(),
        "temp": Gloss(finds="shield"),
        "ease": Gloss(),
        "stage": Gloss(finds="buff boost"),
        "flee": Gloss("fled run ran escape", nouns="away", by_who=True),
        "scene": Gloss("weather terrain", finds="rain sun snow night"),
        "dismiss": Gloss(finds="ignore"),
        "yes": Gloss(finds="approve accept"),
        "end": Gloss("finish stop", nouns=_FIGHT),
    },
    "Catch": {
        "ball": Gloss("threw", finds="pokeball"),
        "befriend": Gloss(finds="tame recruit"),
        "hold": Gloss(by_who=True),
    },
    "Set up": {
        "add": Gloss("spawn create give get got", nouns="wild pokemon new", finds="monster enemy"),
        "trainer": Gloss("player", nouns="new", finds="character npc human"),
        "set": Gloss(
            "change edit",
            adds="gain give get got earn award",
            subtracts="lose spend pay",
            finds="rename nickname hp ac level money moves",
        ),
        "generate": Gloss(nouns="encounter", finds="random"),
        "encounter": Gloss(finds="fight switch"),
        "hide": Gloss(finds="secret"),
        "reveal": Gloss("unhide appear"),
        "remove": Gloss(),
        "load": Gloss(finds="import roster team spreadsheet"),
        "fetch": Gloss("download", nouns="data"),
        "define": Gloss(finds="homebrew custom house"),
    },
    "Party": {
        "send": Gloss("sent go", nouns="out in", finds="switch swap"),
        "recall": Gloss("return", nouns="back", finds="bench switch"),
        "bag": Gloss(
            adds="give get got add buy bought find found gain",
            subtracts="lose lost sell",
            finds="item potion inventory",
        ),
        "award": Gloss(nouns="xp", finds="experience"),
        "level": Gloss(nouns="up"),
        "evolve": Gloss(),
        "rest": Gloss(finds="sleep pokecenter center"),
        "pc": Gloss("deposit", finds="box"),
        "withdraw": Gloss(),
    },
    "Move and carry": {
        "move": Gloss("walk", by_who=True),
        "sprint": Gloss(by_who=True),
        "mode": Gloss(finds="swim burrow", by_who=True),
        "fly": Gloss("flew", by_who=True),
        "land": Gloss(by_who=True),
        "fall": Gloss(by_who=True),
        "lift": Gloss("pick-up", by_who=True),
        "drop": Gloss(),
        "toss": Gloss(by_who=True),
    },
    "Rocket": {
        "battle": Gloss(nouns="roll", by_who=True, opponent="vs"),
        "action": Gloss(nouns="roll", by_who=True),
        "resist": Gloss(by_who=True),
        "affection": Gloss(finds="bond"),
        "harm": Gloss(adds="take took suffer"),
        "debt": Gloss(),
        "score": Gloss(),
    },
    "Table": {
        "show": Gloss("look inspect view list info stats", nouns="everything"),
        "help": Gloss("what how explain look-up"),
        "roll": Gloss(finds="dice"),
        "note": Gloss(),
        "clock": Gloss(finds="timer countdown"),
        "preview": Gloss(),
        "undo": Gloss(finds="mistake oops back"),
        "redo": Gloss(),
        "log": Gloss(finds="history"),
        "write": Gloss(finds="sheet export print"),
        "book": Gloss(finds="homebrew export"),
        "recap": Gloss(finds="summary"),
        "players": Gloss(finds="phone tv web share"),
    },
    "Session": {"new": Gloss(finds="campaign"), "open": Gloss(finds="campaign"), "demo": Gloss(), "quit": Gloss()},
}
GLOSSES = {verb: gloss for group in GROUPS.values() for verb, gloss in group.items()}


def gloss_of(name: str) -> Gloss:
    return GLOSSES.get(name.split()[0], Gloss())


def stems(word: str) -> list[str]:
    """Return a word and what it may be without its ending: `uses` is `use`, and `berries` is `berry`."""
    word = word.lower()
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("d", ""), ("ed", ""), ("ied", "y"))
    return [word, *(word.removesuffix(old) + new for old, new in endings if word.endswith(old) and len(word) > 3)]
