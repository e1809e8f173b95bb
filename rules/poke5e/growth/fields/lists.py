"""A list that a field gives whole, as in `ember,growl`, or changes, as in `-growl,+ember`."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.game.play import Play
from rules.grammar.kinds import Kind, several
from rules.text.refusal import Refusal
from rules.text.words import brief

_SIGNS = ("+", "-", "−")


class ListChange(Struct, frozen=True):
    added: tuple[str, ...]
    dropped: tuple[str, ...] = ()
    relative: bool = False

    def of(self, current: Sequence[str]) -> tuple[str, ...]:
        kept = [one for one in current if one not in self.dropped] if self.relative else []
        return tuple(dict.fromkeys((*kept, *self.added)))


def list_change(kind: Kind, read_dropped: Callable[[Play, str], str] | None = None, repeats: bool = False) -> Kind:
    words = several(Kind(kind.label, lambda play, text: text), repeats=repeats)

    def parse(play: Play, text: str) -> ListChange:
        if text.lower() == "none":
            return ListChange(())
        parts: tuple[str, ...] = words.parse(play, text)
        signed = [part for part in parts if part.startswith(_SIGNS)]
        if not signed:
            return ListChange(tuple(kind.parse(play, part) for part in parts))
        if len(signed) < len(parts) or any(part in _SIGNS for part in parts):
            raise Refusal(f"{brief(text)} could be the whole list or a change to it: give each name a + or -, or none.")
        added = (kind.parse(play, part[1:].strip()) for part in parts if part[0] == "+")
        dropped = ((read_dropped or kind.parse)(play, part[1:].strip()) for part in parts if part[0] != "+")
        return ListChange(tuple(added), tuple(dropped), relative=True)

    return replace(kind, parse=parse)
