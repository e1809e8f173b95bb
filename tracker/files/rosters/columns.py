"""What a roster's headers mean, under the names that people give them."""

import re
from collections.abc import Sequence

from msgspec import Struct
from rapidfuzz.distance import OSA

from rules.game.ruleset import Game
from rules.text.refusal import Refusal
from rules.text.words import brief, fold
from tracker.files.rosters import secrecy

# The columns that are no game's field, and then other names for fields. Each is folded.
OWN = {
    "species": "pokemon pokemonspecies speciesname mon",
    "form": "forme variant regionalform",
    "count": "qty quantity howmany",
    "trainer": "trainername",
    "foe": "enemy",
    "encounter": "",
    "current-hp": "hpcurrent curhp currhp hpcur hpnow hpleft remaininghp hpremaining currenthitpoints currenthealth",
    "status": "statuses condition conditions",
    "place": "",
    "ball": "pokeball caughtin",
}
_USUAL = {
    "name": "nick character charactername pokemonname",
    "lv": "currentlevel",
    "hp": "health hitpoints",
    "maxhp": "hpmax maximumhp hpmaximum totalhp hptotal maxhealth maximumhealth maxhitpoints hitpointmaximum",
    "temp": "temphp hptemp temporaryhp temphitpoints temporaryhitpoints",
    "ac": "armorclass armourclass",
    "sr": "speciesrating",
    "xp": "exp experience experiencepoints currentxp totalxp",
    "gender": "sex",
    "weight": "weightlb weightlbs weightkg",
    "types": "typing primarytype secondarytype",
    "moves": "move moveset knownmoves",
    "item": "helditem held holding",
    "skills": "skill skillproficiencies proficientskills",
    "saves": "savingthrows savingthrow saveproficiencies",
    "hit-dice": "hitdie",
    "bag": "inventory",
    "tactics": "tactic",
    "money": "pokedollars cash",
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "wis": "wisdom",
    "cha": "charisma",
    "path": "paths trainerpath trainerspath subclass trainersubclass",
    "specializations": "specialization specialisation spec specialty specialties speciality specialities "
    "trainerspecialization trainerspecializations trainerspecialisation typespecialization typespecialty",
    "origin": "homeregion regionoforigin originregion",
    "feats": "feat pokemonfeats",
    "bond": "bondlevel bondlv bondlvl loyaltylevel",
}
REGION, TRAINERS_ORIGIN = "region", "trainer-origin"
_ORIGINS = {"region": REGION, "trainerorigin": TRAINERS_ORIGIN, "trainerregion": TRAINERS_ORIGIN}
_TRAINING = ("path", "specializations", "origin", REGION, TRAINERS_ORIGIN, "feats", "bond", "bond-later")
_TRAINING_BY_PART = ("choice", "uses")
# These may be spread over several columns.
LISTS = ("types", "moves", "skills", "saves", "bag", "status", "specializations", "feats")
_NUMBERED = re.compile(r"([a-z]+?)([0-9]{1,2})")
_MOVE_PP = re.compile(r"(?:move|pp)([0-9])(?:pp)?")
_WORDS_OF_THEIR_OWN = ("owned", "trained", "stats", "county", "mover", "special", "specials", "marked", "reveals")


class Column(Struct, frozen=True):
    header: str
    meaning: str | None  # A field, one of `OWN` or a kind of secret. None for the GM's own, and "" with no header.
    slot: int = 0  # The 2 of "Move 2" and "PP 2".
    blank: str = ""  # What an empty cell stands for.

    @property
    def is_of_secrets(self) -> bool:
        return self.meaning in secrecy.HEADERS.values()


def is_of_training(meaning: str | None) -> bool:
    """Whether `training.py` reads it."""
    return meaning in _TRAINING or (meaning or "").partition(".")[0] in _TRAINING_BY_PART


def known_headers(game: Game) -> dict[str, str]:
    known = {name: meaning for meaning, names in _USUAL.items() if meaning in game.fields for name in names.split()}
    known |= {fold(name): field.name for name, field in game.fields.items() if name not in _TRAINING_BY_PART}
    known |= _ORIGINS if "origin" in game.fields else {}
    return known | {name: meaning for meaning, names in OWN.items() for name in (fold(meaning), *names.split())}


def _column(game: Game, known: dict[str, str], header: str) -> Column:
    word, dotted = fold(header), game.fields.get(header.lower().partition(".")[0])
    if not header:
        return Column(header, "")
    if kind := secrecy.kind_of_header(word):
        return Column(header, kind)
    if dotted and dotted.dotted and header.partition(".")[2].strip():
        return Column(header, "-".join(header.lower().split()))
    if "pp" in word and "pp" in game.fields and (numbered := _MOVE_PP.fullmatch(word)):
        return Column(header, "pp", int(numbered[1]))
    if (numbered := _NUMBERED.fullmatch(word)) and known.get(numbered[1]) in LISTS:
        return Column(header, known[numbered[1]], int(numbered[2]))
    if re.search(r"[#%+±]", header) or re.search(r"\b(no|nr)\.", header.lower()):  # "Dex #" and "HP %".
        return Column(header, None)
    return Column(header, known.get(word))


def _in_context(game: Game, columns: list[Column]) -> list[Column]:
    """Some headers mean what the others beside them allow."""
    meanings = [column.meaning for column in columns]
    changes: dict[str | None, str | None] = {}
    if "int" in game.fields and "int" not in meanings and {"str", "wis", "cha"} & set(meanings):
        changes["intelligence"] = "int"
    if "current-hp" in meanings and "maxhp" not in meanings:
        changes["hp"] = "maxhp"
    placed, moves = [], 0
    for column in columns:
        meaning, slot = changes.get(column.meaning, column.meaning), column.slot
        if meaning == "moves":
            moves += 1
            slot = slot or moves
        elif meaning == "pp":  # A bare PP belongs to the move on its left.
            slot = slot or moves
            meaning = "pp" if slot else None
        placed.append(Column(column.header, meaning, slot))
    return placed


def _is_typo(word: str, of: str) -> bool:
    """One slip, where that seldom makes another word: Levle and Speices, but not Height or Side."""
    if word[:1] != of[:1] or OSA.distance(word, of) != 1 or word in _WORDS_OF_THEIR_OWN:
        return False
    return len(of) >= 5 or (len(of) >= 3 and sorted(word) == sorted(of))


def _may_repeat(meaning: str) -> bool:
    return meaning in (*LISTS, "pp", "note") or is_of_training(meaning)


def _refuse_faults(known: dict[str, str], columns: Sequence[Column]) -> None:
    meanings = [column.meaning for column in columns]
    for column in columns:
        if column.meaning is None and not re.search("[0-9#%]", column.header):
            missing = (
                name for name, meaning in known.items() if meaning not in meanings and not is_of_training(meaning)
            )
            if name := next((name for name in missing if _is_typo(fold(column.header), name)), None):
                raise Refusal(f"{brief(column.header)} is not a column that Tallgrass knows: did you mean {name}?")
        elif column.meaning and not _may_repeat(column.meaning) and meanings.count(column.meaning) > 1:
            twins = " and ".join(brief(one.header) for one in columns if one.meaning == column.meaning)
            raise Refusal(f"Two columns are {column.meaning}, {twins}: remove or rename one.")


def read_headers(game: Game, headers: Sequence[str]) -> list[Column]:
    known = known_headers(game)
    columns = _in_context(game, [_column(game, known, " ".join(header.split())) for header in headers])
    _refuse_faults(known | secrecy.HEADERS, columns)
    return columns
