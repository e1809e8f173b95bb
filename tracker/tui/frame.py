"""The GM's whole screen as lines: the body, and under it the prompt with its hints."""

from typing import NamedTuple

from rules.game.ruleset import Game
from rules.text.refusal import Refusal
from tracker.language.completion import suggestions
from tracker.running import refusing
from tracker.tui import picker
from tracker.tui.controller import Controller
from tracker.tui.outlook import offer
from tracker.views.detail import commands
from tracker.views.log import readable_steps
from tracker.views.text import Line, Span, cut, rule, width_of, wrapped


class _Item(NamedTuple):
    key: str
    does: str
    action: str
    spare: int = 0  # How readily a narrow screen gives it up.


_PAGE_FOOTER = (
    _Item("Enter", "close", picker.RUN),
    _Item("↑↓ PgUp PgDn", "scroll", "", 1),
    _Item("type", "to search", ""),
)
_ROOMY = 16  # Lines. A shorter screen does without the footer.


def _fight_footer(game: Game) -> list[_Item]:
    return [
        _Item("Space", "next", " "),
        _Item("<", "undo", "<"),
        _Item(">", "redo", ">", 3),
        _Item("↑↓", "select", "", 4),
        *(_Item(key, verb, f"{verb} " if key.isalpha() else key[0], 1) for key, verb in game.shortcuts),
        _Item("a", "add", "add ", 2),
        _Item("?", "help", "?"),
        _Item("q", "quit", "quit", 1),
    ]


def _footer(controller: Controller, width: int) -> Line:
    items = list(_PAGE_FOOTER) if controller.pager else _fight_footer(controller.workspace.game)
    while sum(len(item.key) + len(item.does) + 3 for item in items) - 2 > width:
        items.remove(max(reversed(items), key=lambda item: item.spare))
    pairs = ((Span(f"  {item.key}", "", item.action), Span(f" {item.does}", "dim", item.action)) for item in items)
    first, *rest = (span for pair in pairs for span in pair)
    return [Span(first.text.lstrip(), "", first.action), *rest]


def _banner(controller: Controller) -> Line:
    """A catch is the event of the evening, and gets the line over the prompt until the next thing happens."""
    step = next(readable_steps(controller.workspace.session), None) if controller.reply.logged else None
    for entry in step.entries if step else ():
        if entry.topic == "catch":
            words = "".join(part if isinstance(part, str) else part.name for part in entry.public) or entry.text
            return [Span(f" ★ {words} ★ ", "good strong selected")]
    return []


class Frame:
    """Draws a controller. The body is drawn again only when it has changed, so a typed key costs only the prompt."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._drawn_for: tuple[int, ...] = ()
        self._body: list[Line] = []
        self._suggested: Line = []

    def _refresh(self, width: int, height: int) -> None:
        controller, workspace = self._controller, self._controller.workspace
        if self._drawn_for != (controller.revision, width, height):
            self._drawn_for, play = (controller.revision, width, height), workspace.draft()
            controller.body.news = controller.reply.logged
            try:
                with refusing(workspace.home, "drawing the screen"):
                    self._body = [
                        cut(line, width) for line in controller.body.lines(play, workspace.session, width, height)
                    ]
                    lines = list(dict.fromkeys(suggestions(play, play.selected)))
            except Refusal as fault:  # The prompt still works, so undo can take back whatever cannot be drawn.
                self._body, lines = wrapped([Span(str(fault), "bad")], width), ["undo"]
            self._suggested = [Span("Try: ", "dim"), *commands(lines, " · ")] if lines else []
            while width_of(self._suggested) > width - 2 and len(self._suggested) > 2:
                del self._suggested[-2:]

    def _message(self, width: int) -> list[Line]:
        """What the last line said, unless the log shows all of it; else what might be typed next."""
        controller = self._controller
        if controller.message.text and not controller.body.news_fits:
            return wrapped([controller.message], width)
        return [[] if controller.pager else self._suggested]

    def _under_prompt(self, width: int, height: int) -> list[Line]:
        prompt = self._controller.prompt
        if prompt.refusal:
            return wrapped([Span(str(prompt.refusal), "bad"), *offer(prompt.refusal)], width)[: max(2, height - 4)]
        if prompt.editor.text.strip():
            return prompt.outlook.hint(width, prompt.picked is None, bool(self._controller.pager))
        lines, most = self._message(width), max(3, height // 6)
        if len(lines) <= most:
            return lines
        more = [Span(" more: ", "dim"), Span("log", "command", "log")] * self._controller.reply.logged
        return [*lines[: most - 1], [*cut([*lines[most - 1], Span(" …")], width - width_of(more)), *more]]

    def _over_prompt(self, width: int) -> Line:
        prompt = self._controller.prompt
        if prompt.is_empty:
            return rule(_banner(self._controller), width)
        usage = prompt.outlook.completion.usage
        return rule([Span(usage, "dim")] if usage else [], width)

    def _bottom(self, width: int, height: int) -> list[Line]:
        """While a line is being typed, its hint takes the footer's place."""
        controller, prompt, roomy = self._controller, self._controller.prompt, height >= _ROOMY
        hint = [[Span("  "), *line] if line else [] for line in self._under_prompt(width - 2, height)]
        if not (roomy or hint[-1] or len(hint) == 1):
            hint.pop()
        footer = [_footer(controller, width)] * (roomy and (len(hint) < 2 or not prompt.editor.text))
        return [self._over_prompt(width), [Span("> ", "accent"), *prompt.editor.line(width - 2)], *hint, *footer]

    def lines(self, width: int, height: int) -> list[Line]:
        controller, prompt = self._controller, self._controller.prompt
        width, usual = max(width - 2, 12), max(2, height - 3 - (height >= _ROOMY))
        self._refresh(width, usual)
        bottom = self._bottom(width, height)
        if height - len(bottom) < usual:
            self._refresh(width, max(2, height - len(bottom)))
        if prompt.picked is not None:
            bottom[:0] = picker.picker_lines(picker.items(prompt.outlook), prompt.picked, width, usual * 2 // 3)
        top, room = self._body, max(0, height - len(bottom))
        if controller.pager:
            controller.page_height = max(1, room - 2)
            top = controller.pager.lines("" if prompt.editor.selected else prompt.editor.text, width, room)
        return [*top[:room], *[[]] * (room - len(top)), *(cut(line, width) for line in bottom)][-height:]
