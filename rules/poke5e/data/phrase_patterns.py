"""The regular phrases of a move's text, each with what it says of the move."""

import re
from collections.abc import Callable
from typing import Any

from rules.dex.types import TYPES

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
PHRASES: list[tuple[re.Pattern[str], Callable[[re.Match[str]], Found]]] = [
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
