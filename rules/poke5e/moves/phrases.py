"""Reading the regular classes of move from their texts.

A sentence counts only when phrases account for every rule word in it. Any other is unread, and left to the GM.
"""

import re
from collections.abc import Callable
from typing import Any

from rules.dex.types import TYPES
from rules.poke5e.data.move_record import Move, Phrases
from rules.poke5e.moves.fingerprint import plain, rule_words, ruling_sentences, sentences
from rules.poke5e.moves.wording import plain_dice

Found = dict[str, Any]

_STATUS_WORDS = {
    "badly-poisoned": "badly poisoned",
    "poisoned": "poisoned|poisoning the target",
    "burned": "burn(?:ed|t)|causing burn|burning the target",
    "paralyzed": "paraly[sz]ed",
    "frozen": "frozen",
    "confused": "confused|confuses the target",
    "asleep": "asleep|put to sleep",
    "flinched": "flinch(?:es|ed)?",
    "prone": "prone",
}
_VERB = r"(?:(?:is|are|be|becomes?|becoming|falls?|falling|knocked|also|it|they) )*"
_ONE_STATUS = rf"{_VERB}(?:{'|'.join(_STATUS_WORDS.values())})"
_STATUS = rf"(?P<status>{_ONE_STATUS}(?: and {_ONE_STATUS})?)"
_VICTIM = r"(?:(?:the|a|that) (?:target|creature|beam)s? )?"
_TYPE = rf"(?:(?:{'|'.join(TYPES)}|typeless|stellar)(?:[- ]type)? )?"
_DAMAGE = rf"(?:(?:tak(?:es?|ing)|deal(?:s|ing)?|do(?:es|ing)?|inflict(?:s|ing)?) )?\{{dice\}} {_TYPE}damage"
_SAVE = r"(?:(?:must|to) )?(?:make|makes|succeed|pass|roll)(?: on)? an? (?:str|dex|con|int|wis|cha)(?:/\w+)* save"
_ON_HIT = r"on (?:a )?(?:successful )?(?:hit|attack)\b"
_ON_FAIL = r"on (?:a )?(?:fail|failure|failed save)"
_HALF = r"(?:or|and)? ?half(?: as much| that)?(?: damage)? on ?a? (?:successful (?:save|one)|success|save)"
_NATURAL = (
    r"(?:if|on) (?:the |a |your )?natural (?:attack )?rolls? (?:of either attack )?(?:is |of )?(?:an? )?"
    r"(?P<face>20|19(?= or 20)|[0-9]+(?= or (?:more|higher)))(?: or (?:20|more|higher))?"
)
_FACES = r"(?:natural )?(?:attack )?(?:rolls of )?(?P<face>19|[0-9]+\b(?! \w+ 20))s? (?:and|or) (?:20s?|higher|more)"
_SHARES = {"half": 2, "1/2": 2, "quarter": 4, "1/4": 4, "third": 3, "1/3": 3}
_SHARE = rf"(?:a )?(?P<share>{'|'.join(_SHARES)})(?: of)? the (?:total)? ?(?:damage)?(?: done| dealt)?"
_ROUNDED = r"(?: \(rounded down\))?"
_STRIKES_AGAIN = r"(?:(?:you (?:may )?)?(?:\w+ly )?(?:strike|hit) again|another \w+ (?:hits again|strikes the target))"
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5}
_WHEN = re.compile(r"\b(if|when|whenever|unless|until|turns?|rounds?|instead|may|while|reaction|after|next|starts?)\b")
_ON_ITS_USER = re.compile(
    r"\b(?:you|the user) (?:also )?(?:is|are|becomes?|falls?|flinch(?:es)?|takes? \{dice\})(?! then healed)"
)
_RULE_IN_AN_OPENING = re.compile(r"\b(ignor(?:es?|ing)|unique|different)\b")


def _statuses(match: re.Match[str]) -> tuple[str, ...]:
    named = match["status"].split(" and ")
    return tuple(next(id for id, words in _STATUS_WORDS.items() if re.search(words, one)) for one in named)


def _gives(key: str) -> Callable[[re.Match[str]], Found]:
    return lambda match: {key: _statuses(match)}


def _on_natural(match: re.Match[str]) -> Found:
    return {"on_natural": tuple((int(match["face"]), id) for id in _statuses(match))}


def _critical_and_status(match: re.Match[str]) -> Found:
    return {"critical_from": int(match["face"]), **_on_natural(match)}


def _attack(match: re.Match[str]) -> Found:
    return {"attacked": True, "attacks": _COUNTS.get(match["count"], 1)}


def _says(**found: Any) -> Callable[[re.Match[str]], Found]:
    return lambda match: found


def _fails(on_save: str) -> Callable[[re.Match[str]], Found]:
    return lambda match: {"rolls_dice": True, "on_save": on_save, "on_failed_save": _statuses(match)}


# In order: each takes its words out of the sentence, so the longer phrases come first.
_PHRASES: list[tuple[re.Pattern[str], Callable[[re.Match[str]], Found]]] = [
    (re.compile(pattern), meaning)
    for pattern, meaning in (
        (
            rf"{_NATURAL}, the \w+ (?:scores|is treated as) a critical hit and {_VICTIM}{_STATUS}",
            _critical_and_status,
        ),
        (rf"{_NATURAL},? {_VICTIM}{_STATUS}", _on_natural),
        (
            rf"(?:this (?:attack|moves?) |^[a-z -]+? )(?:results in|scores) a critical(?: hit)? on {_FACES}",
            lambda match: {"critical_from": int(match["face"])},
        ),
        (
            rf"(?:if |any |each )?(?:a |the )?(?:creature|target)s? (?:that )?fails? (?:the |this )?(?:save )?"
            rf"by 5 or more,? {_STATUS}",
            _gives("on_bad_fail"),
        ),
        (r"^after (?:a hit|(?:successfully )?hitting (?:a|the) target), roll a d4\.", _says()),
        (
            rf"^on a (?:result of )?3 or 4, {_STRIKES_AGAIN} for (?:an additional )?(?P<dice>[0-9]+d[0-9]+) "
            rf"{_TYPE}damage\.",
            lambda match: {"chain": match["dice"]},
        ),
        (r"^repeat [a-z ]+ four times, stopping [a-z ]+ fail [a-z ]+ 3 or 4 on the d4(?: roll)?", _says()),
        (r"^continue [a-z ]+ until you fail [a-z ]+ 3 or 4 on the d4 roll, [a-z ]+ maximum of four \w+ hits", _says()),
        (r"(?:this move|it) cannot be used (?:on|in) consecutive turns", _says(recharges=True)),
        (
            rf"(?:tak(?:es?|ing)) {_SHARE}{_ROUNDED} in (?:typeless )?recoil(?: damage)?",
            lambda match: {"recoil": _SHARES[match["share"]]},
        ),
        (
            rf"{_SHARE} is (?:restored|recovered) (?:by|to) the user{_ROUNDED}",
            lambda match: {"drain": _SHARES[match["share"]]},
        ),
        (
            rf"(?:the user is then healed for|gaining) {_SHARE}{_ROUNDED}(?: in hp)?",
            lambda match: {"drain": _SHARES[match["share"]]},
        ),
        (
            r"(?:this move )?(?:is guaranteed to hit|automatically hits)(?: all creatures caught in the wave)? for",
            _says(),
        ),
        (
            r"(?:unless|except when targeting) (?:a creature )?(?:is )?(?:during|in) "
            r"the invulnerable stages? of [a-z, ]+ etc\.(?: moves)?",
            _says(),
        ),
        (r"(?:as|you can use) a bonus action|^they (?:need not|do not have to) target the same \w+", _says()),
        (r"(?:you can immediately move up to far and|you can control your shadow to)", _says()),
        (r"(?:without taking an attack|avoiding all attacks) of opportunity", _says()),
        (
            r"(?:make|roll) (?P<count>an?|two|three|four|five) (?:melee |ranged )?attacks?(?: rolls?)?",
            _attack,
        ),
        (r"(?:at|with) advantage(?=, (?:dealing|doing))", _says(advantage=True)),
        (rf"{_DAMAGE} and {_STATUS} {_ON_FAIL},? {_HALF}(?! without)", _fails("half")),
        (
            rf"{_DAMAGE} and {_STATUS} {_ON_FAIL},? (?:or|and) half as much(?: damage)? "
            r"without \w+ (?:\w+ )?\w+ on a success",
            _fails("half"),
        ),
        (rf"{_DAMAGE} (?:{_ON_FAIL}|{_ON_HIT}),? {_HALF}", _says(rolls_dice=True, on_save="half")),
        (rf"{_ON_FAIL}, {_VICTIM}{_DAMAGE},? {_HALF}", _says(rolls_dice=True, on_save="half")),
        (rf"{_DAMAGE} and {_STATUS} {_ON_FAIL}", _fails("none")),
        (rf"{_DAMAGE} {_ON_FAIL}|{_ON_FAIL}, {_VICTIM}{_DAMAGE}", _says(rolls_dice=True, on_save="none")),
        (rf"{_SAVE} or {_STATUS}", lambda match: {"saved": True, "on_failed_save": _statuses(match)}),
        (rf"{_STATUS} {_ON_FAIL}", _gives("on_failed_save")),
        (rf"{_ON_FAIL}, {_VICTIM}{_STATUS}", _gives("on_failed_save")),
        (_SAVE, _says(saved=True)),
        (rf"{_ON_HIT}, {_VICTIM}{_STATUS}", _gives("on_hit")),
        (rf"{_STATUS} (?:{_ON_HIT}|in the process)", _gives("on_hit")),
        (r"(?:on|with) each (?:successful )?hit", _says()),
        (_DAMAGE, _says(rolls_dice=True)),
        (
            r"(?:heal yourself for|the user (?:re)?gains) \{dice\} (?:hit ?points|hp)",
            _says(rolls_dice=True, heals_user=True),
        ),
        (r"(?:the target regains|heal a creature in range for) \{dice\} (?:hit ?points|hp)", _says(rolls_dice=True)),
        (_ON_HIT, _says()),
        (r"\b(?:any|all|each) (?:other )?(?:creature|target|opponent)s?\b|\bwithin melee range\b", _says()),
    )
]


def _read_sentence(sentence: str) -> tuple[list[Found], bool]:
    """Return what the phrases in a sentence say, and whether they account for all of it."""
    rest, found = plain(sentence), []
    if _ON_ITS_USER.search(rest):  # Every phrase for damage or a status is about the target.
        return [], False
    for pattern, meaning in _PHRASES:
        if match := pattern.search(rest):
            found.append(meaning(match))
            rest = f"{rest[: match.start()]} {rest[match.end() :]}"
    return found, not rule_words(rest)


def _sure_parts(sentence: str, found: list[Found]) -> list[Found]:
    """Of a sentence that is not all understood: its roll and its plain damage, if it sets no time or condition."""
    if _WHEN.search(plain(sentence)) or _ON_ITS_USER.search(plain(sentence)):
        return []
    sure = ("attacked", "attacks", "saved", "rolls_dice", "on_save")
    parts = [{key: value for key, value in one.items() if key in sure} for one in found]
    return [*parts, {"rolls_dice": True}] if "{dice}" in sentence else parts


def _merged(parts: list[Found]) -> Found:
    whole: Found = {}
    for part in parts:
        for key, value in part.items():
            whole[key] = whole.get(key, ()) + value if isinstance(value, tuple) else value
    return whole


def _lands(move: Move, found: Found, trusts_fields: bool) -> str:
    """The fields can mislead where a text sets a time or a condition, so then only its own words count."""
    if found.get("attacked") or (move.attack and trusts_fields and not found.get("saved")):
        return "attack"
    return "save" if move.save and (found.get("saved") or trusts_fields) else "auto"


def read_phrases(move: Move) -> Phrases:
    parts: list[Found] = []
    ruling = ruling_sentences(move.text)
    unread = [one for one in sentences(move.text) if one not in ruling and _RULE_IN_AN_OPENING.search(one)]
    for sentence in ruling:
        found, whole = _read_sentence(sentence)
        parts += found if whole else _sure_parts(sentence, found)
        if not whole:
            unread.append(sentence)
    said = _merged(parts)
    silent = not unread and "{dice}" not in move.text  # A text that leaves the roll and the dice to the fields.
    timeless = move.time != "reaction" and move.reach != "self" and not any(_WHEN.search(plain(one)) for one in unread)
    lands = _lands(move, said, silent or timeless)
    lacks_its_roll = lands == "auto" and (move.attack or move.save or said.get("attacked") or said.get("saved"))
    said["rolls_dice"] = (
        move.effect in ("damage", "healing") and (silent or said.get("rolls_dice", False)) and not lacks_its_roll
    )
    if not unread and (lacks_its_roll or (said.get("saved") and not move.save)):
        unread.append(move.text)
    if "{dice}" in move.text and not (move.effect and all(map(plain_dice, move.dice))):
        said["rolls_dice"] = False
        unread = unread or [sentence for sentence in sentences(move.text) if "{dice}" in sentence]
    if move.rounds or move.concentration or move.time == "reaction" or move.table or move.higher_levels:
        unread = unread or [move.text or "Its timing."]
    if move.power is None or move.type not in (*TYPES, "typeless") or not all(map(plain_dice, move.dice)):
        said["rolls_dice"] = False
        unread = unread or [move.text or "Its dice."]
    known = {key: value for key, value in said.items() if key not in ("attacked", "saved")}
    return Phrases(lands, **known, unread=tuple(unread))
