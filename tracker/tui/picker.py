"""The list to pick from: the verbs, and then each of a verb's arguments."""

from msgspec import Struct

from rules.text.refusal import Refusal
from tracker.running import Reply
from tracker.tui.outlook import Outlook
from tracker.views.text import Line, Span, cells, padded, rule

RUN = "\n"  # The action of the item that runs the line as it stands.
_MOST = 10


class Item(Struct, frozen=True):
    label: str
    help: str
    action: str


def items(outlook: Outlook) -> list[Item]:
    """Return the choices. First comes running the line if it is ready, or else whatever would mend it."""
    ready = not outlook.completion.of_verb and outlook.word_is_whole and isinstance(outlook.preview, Reply)
    choices = [Item(one.word, one.help, outlook.taking(one)) for one in outlook.completion.choices]
    if not outlook.word and isinstance(refusal := outlook.preview, Refusal) and (fix := refusal.fix):
        wanted = [item for item in choices if fix.endswith(f" {item.label}")] or [Item(fix, "first", fix)]
        choices = wanted + [item for item in choices if item not in wanted]
    return [Item("Enter", "run it as it stands", RUN)] * ready + choices


def picker_lines(found: list[Item], chosen: int, width: int, height: int) -> list[Line]:
    room = max(1, min(_MOST, height - 1))
    top = max(0, min(chosen - room // 2, len(found) - room))
    shown = found[top : top + room]
    size = min(max((cells(item.label) for item in shown), default=0) + 2, width * 2 // 3)
    title = f"Pick: {chosen + 1} of {len(found)}" if found else "Nothing to pick: type it"
    return [
        rule([Span(title, "strong"), Span(" · ↑↓ Enter, or type to filter" * bool(found), "dim")], width),
        *(
            [
                *padded([Span(f" {item.label} ", "selected" if index == chosen else "command", item.action)], size),
                Span(f" {item.help}", "" if index == chosen else "dim", item.action),
            ]
            for index, item in enumerate(shown, top)
        ),
    ]
