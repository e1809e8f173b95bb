"""Cutting a line into words."""

import re

from msgspec import Struct

from rules.text.refusal import Refusal

# An apostrophe opens a quote only at the start of a word or a value. Inside double quotes, "" is one quote.
_QUOTED = r""""(?:[^"]|"")*"|“[^”]*”|(?<![^\s=])(?:'.*?'|‘.*?’)(?!\S)"""
_WORD = re.compile(rf"""(?:{_QUOTED}|[^\s"“])+|(["“])""")
_KEY = re.compile(r"""([^\s="“]*)=""")
_DASHES = str.maketrans("−–", "--")


class Word(Struct, frozen=True):
    text: str
    start: int
    key: str | None = None  # What stood before an equals sign.
    quoted: bool = False


def _unquoted(match: re.Match[str]) -> str:
    return match[0][1:-1].replace('""', '"') if match[0][0] == '"' else match[0][1:-1]


def split(line: str, start: int = 0) -> list[Word]:
    words = []
    for match in _WORD.finditer(line, start):
        if match[1]:
            raise Refusal('A quote is not closed: end it with another ".')
        key = _KEY.match(match[0])
        value = match[0][key.end() :] if key else match[0]
        text, quotes = re.subn(_QUOTED, _unquoted, value)
        words.append(Word(text if quotes else text.translate(_DASHES), match.start(), key and key[1], bool(quotes)))
    return words
