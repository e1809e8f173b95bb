"""Telling the rule in a text from its flavour: by its numbers and its rule words."""

import re
from functools import cache
from zlib import crc32

from rules.dex.types import TYPES
from rules.poke5e.data.move_record import Move

# A sentence with any of these holds a rule.
_PLAIN_RULE = frozenset(
    """
    dice ac dc hp pp sr d20 advantage disadvantage cannot must if unless until except instead halved
    halve halves double doubled doubles tripled quarter third prone grappled restrained blinded deafened
    charmed frightened incapacitated stunned unconscious petrified exhaustion poisoned burned burnt paralyzed
    paralysis confused frozen asleep flinch flinches flinched faint faints fainted immune immunity resistance resistant
    vulnerable vulnerability critical crit bonus modifier proficiency reaction concentration initiative str dex con int
    wis cha level turns round rounds duration stacked stack switched automatically guaranteed regains regain
    may also additionally whenever miss misses fail fails failure failed success saving points score
    scores becomes loses gains heals
    """.split()  # noqa: SIM905
)
# These are rule words too, but an opening sentence may use them for colour.
_COLOURFUL = frozenset(
    """
    damage damages damaging attack attacks hit hits save speed heal healed healing health restore restored restores
    recover recovers recovered cure cured cures poison burn burns burning paralyze paralyzes freeze freezes sleep sleeps
    confuse confuses confusion grapple restrain blind increase increases increased decrease decreases decreased reduce
    reduces reduced lower lowers lowered raise raises raised add adds gain lose become takes take ignore ignores
    switch flee flees item berry ability abilities type weather rain sunlight sandstorm hail snow terrain melee ranged
    action minute minutes hour rest short long maximum minimum max all any no not never can next once one two three four
    five more less higher above below before after start end beginning again ally allies user self yourself status
    condition conditions items held holding swap swaps swapping steal steals stolen stat stats effect effects negative
    removed removes copy copies prevent prevents unable disabled shield weak weakness types moves
    only twice triple roll rolls stab invisible recoil half turn each
    """.split()  # noqa: SIM905
) | frozenset(TYPES)
_SPELLINGS = {"strength": "str", "dexterity": "dex", "constitution": "con", "wisdom": "wis", "charisma": "cha"}


@cache
def _patterns() -> tuple[re.Pattern[str], ...]:
    return (
        re.compile(r"(?<=[.!?])\s+(?=[A-Z(])"),
        re.compile(r"\b[0-9]+[ -]?(?:ft|foot|feet)\b\.?"),
        re.compile(rf"\b({'|'.join(_SPELLINGS)}) (?=sav)"),
        re.compile(r"sav(?:e|ing throw) (?:against|vs\.?) your move dc"),
        re.compile(r"[+-]?[0-9][0-9d/%]*|[a-z][a-z0-9]*"),
    )


def sentences(text: str) -> list[str]:
    return [part for part in _patterns()[0].split(text.strip()) if part]


def plain(sentence: str) -> str:
    """Return a sentence in lower case and in one wording. Distances go, unless they are a speed's."""
    _, distance, ability, save_dc, _ = _patterns()
    text = sentence.lower().replace("’", "'").replace("can't", "cannot").replace("can not", "cannot")
    if "speed" not in text:
        text = distance.sub("far", text)
    text = save_dc.sub("save", ability.sub(lambda match: _SPELLINGS[match[1]] + " ", text))
    return " ".join(text.replace("saving throw", "save").split())


def rule_words(text: str, colourful: bool = True) -> list[str]:
    """Return the numbers and rule words of a plain text."""
    return [
        word
        for word in _patterns()[4].findall(text)
        if word in _PLAIN_RULE or (colourful and word in _COLOURFUL) or any(map(str.isdigit, word))
    ]


def _is_flavour(sentence: str) -> bool:
    text = plain(sentence)
    return not (rule_words(text, colourful=False) or re.search(r"\bsave\b|\b(melee|ranged) attack", text))


def ruling_sentences(text: str) -> list[str]:
    """Return a move's sentences, but for an opening one that is only flavour."""
    found = sentences(text)
    return found[1:] if len(found) > 1 and _is_flavour(found[0]) else found


def fingerprint(text: str, *facts: object, flavoured: bool = True) -> str:
    """Return a mark that a typo's fix or new flavour leaves alone, and that a changed rule changes."""
    kept = ruling_sentences(text) if flavoured else sentences(text)
    words = [word for sentence in kept for word in rule_words(plain(sentence))]
    return f"{crc32(' '.join((*words, *map(str, facts))).encode()):08x}"


def move_fingerprint(move: Move) -> str:
    """A move's covers its table, what it says of higher levels, its timing, and what its dice do."""
    rest = rule_words(plain(" ".join((move.higher_levels, *(cell for row in move.table[1:] for cell in row)))))
    return fingerprint(move.text, *rest, move.time, move.rounds, move.concentration, move.effect)
