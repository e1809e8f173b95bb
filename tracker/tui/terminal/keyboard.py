"""From a terminal's bytes to keys and pastes, where Textual's parser alone would get them wrong."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual._xterm_parser import XTermParser
from textual.events import Key, Paste
from textual.message import Message

_ESC = "\x1b"
_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_ALT_KEYS = {
    "\x1b\x7f": "ctrl+w",
    "\x1b\x08": "ctrl+w",
    "\x1b[1;3D": "ctrl+left",
    "\x1b\x1b[D": "ctrl+left",
    "\x1b[1;9D": "ctrl+left",
    "\x1b[1;3C": "ctrl+right",
    "\x1b\x1b[C": "ctrl+right",
    "\x1b[1;9C": "ctrl+right",
}
_ALT_LETTERS = {"b": "ctrl+left", "f": "ctrl+right", "d": "alt+d"}
# Otherwise Esc and then a key are two keys, however close they come. Textual would run the line that Esc and Enter
# meant to cancel.
_OURS = "(" + "|".join(map(re.escape, _ALT_KEYS)) + r"|\x1b(?=[^\[O]))"
_UNFINISHED = r"\x1b(?:\[[0-9;]*)?\Z"
_SEQUENCE = r"\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]P^_][^\x07\x1b\n\r]*(?:\x07|\x1b\\)|[()].|[0-9=>])?"
# A packet of lines with an indent or a blank line among them was pasted: at the keys those would pass turns.
_PASTED_SHAPE = r"\A {2,}\S.*[\r\n]|[\r\n] {2,}\S|\S *[\r\n]{2,}[^\s<>?=]"


def _is_unbracketed_paste(packet: str) -> bool:
    has_keys = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]", packet)
    return not has_keys and re.search(_PASTED_SHAPE, packet) is not None


class Keyboard:
    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-8")(errors="ignore")
        self._parser = XTermParser()
        self._held = ""  # The end of a packet, which may yet be the start of a sequence.
        self._pasted: str | None = None  # What has come of a paste that has not ended.

    def feed(self, packet: bytes) -> Iterator[Message]:
        text, self._held = self._held + self._decoder.decode(packet), ""
        if self._pasted is None and len(text) > 4 and _is_unbracketed_paste(text):
            yield Paste(text)
            return
        while text:
            if self._pasted is None:
                typed, start, text = text.partition(_PASTE_START)
                yield from self._keys(typed, is_last=not start)
                self._pasted = "" if start else None
            else:
                self._pasted, end, text = (self._pasted + text).partition(_PASTE_END)
                if end:
                    yield Paste(re.sub(_SEQUENCE, "", self._pasted))
                    self._pasted = None

    def give_up_waiting(self) -> Iterator[Message]:
        """A lone Esc is known to be one only once nothing has followed it."""
        if self._held == _ESC:
            self._held = ""
            yield Key("escape", _ESC)
        yield from self._parser.tick()

    def _keys(self, text: str, is_last: bool) -> Iterator[Message]:
        if _ESC not in text:
            if text:
                yield from self._parser.feed(text)
            return
        if len(text) == 2 and text[0] == _ESC and text[1].islower():  # Alone in a packet, it is Alt and a letter.
            yield Key(_ALT_LETTERS.get(text[1], f"alt+{text[1]}"), None)
            return
        if is_last and (unfinished := re.search(_UNFINISHED, text)):
            text, self._held = text[: unfinished.start()], unfinished[0]
        for piece in filter(None, re.split(_OURS, text)):
            if piece in _ALT_KEYS:
                yield Key(_ALT_KEYS[piece], None)
                continue
            if keys := piece.removesuffix(_ESC):
                yield from self._parser.feed(keys)
            if piece.endswith(_ESC):
                yield Key("escape", _ESC)
