"""The GM's whole screen as lines: the body, and under it the prompt with its hints."""

from rules.refusal import Refusal
from tracker.language.completion import suggestions
from tracker.running import refusing
from tracker.tui import picker
from tracker.tui.controller import Controller
from tracker.tui.outlook import offer
from tracker.views.detail import commands
from tracker.views.log import readable_steps
from tracker.views.text import Line, Span, cut, rule, width_of, wrapped

# The key, what it does, what a click does, and how readily a narrow screen gives it up.
_FOOTER = (
    ("Space", "next", " ", 0),
    ("<", "undo", "<", 0),
    (">", "redo", ">", 3),
    ("↑↓", "select", "", 4),
    ("-7", "hit", "hit ", 2),
    ("b", "ball", "ball ", 1),
    ("a", "add", "add ", 2),
    ("?", "help", "?", 0),
    ("q", "quit", "quit", 1),
)
_PAGE_FOOTER = (("Enter", "close", picker.RUN, 0), ("↑↓ PgUp PgDn", "scroll", "", 1), ("type", "to search", "", 0))
_ROOMY = 16  # Lines. A shorter screen does without the footer.


def _footer(controller: Controller, width: int) -> Line:
    verbs = controller.desk.vocabulary.commands
    items = [one for one in (_PAGE_FOOTER if controller.pager else _FOOTER) if one[2][-1:] != " " or one[1] in verbs]
    while sum(len(key) + len(does) + 3 for key, does, _, _ in items) - 2 > width:
        items.remove(max(reversed(items), key=lambda item: item[3]))
    return [
        span for key, does, action, _ in items for span in (Span(key, "", action), Span(f" {does}  ", "dim", action))
    ]


def _banner(controller: Controller) -> Line:
    """A catch is the event of the evening, and gets the line over the prompt until the next thing happens."""
    step = next(readable_steps(controller.desk.session), None) if controller.reply.logged else None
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
        controller, desk = self._controller, self._controller.desk
        if self._drawn_for != (controller.revision, width, height):
            self._drawn_for, play = (controller.revision, width, height), desk.draft()
            try:
                with refusing(desk.home, "drawing the screen"):
                    self._body = controller.body.lines(play, desk.session, width, height)
                    lines = list(dict.fromkeys(suggestions(play, play.selected)))
            except Refusal as fault:  # The prompt still works, so undo can take back whatever cannot be drawn.
                self._body, lines = wrapped([Span(str(fault), "bad")], width), ["undo"]
            self._suggested = [Span("Try: ", "dim"), *commands(lines, " · ")] if lines else []
            while width_of(self._suggested) > width - 2 and len(self._suggested) > 2:
                del self._suggested[-2:]

    def _message(self, width: int) -> list[Line]:
        """What the last line said, unless the log shows all of it; else what might be typed next."""
        controller = self._controller
        log_width, log_lines = controller.body.log_size
        in_log = controller.reply.logged and len(controller.message.text) + 4 <= (log_width - 6) * log_lines
        if controller.message.text and not in_log:
            return wrapped([controller.message], width)
        return [[] if controller.pager else self._suggested]

    def _under_prompt(self, width: int, height: int) -> list[Line]:
        prompt = self._controller.prompt
        if prompt.refusal:
            return wrapped([Span(str(prompt.refusal), "bad"), *offer(prompt.refusal)], width)[: max(2, height - 4)]
        if prompt.editor.text.strip():
            return prompt.outlook.hint(width, with_choices=prompt.picked is None)
        return self._message(width)[: 2 if self._controller.reply.logged else max(2, height // 4)]

    def _over_prompt(self, width: int) -> Line:
        prompt = self._controller.prompt
        if prompt.is_empty:
            return rule(_banner(self._controller), width)
        usage = prompt.outlook.completion.usage
        return rule([Span(usage, "dim")] if usage else [], width)

    def lines(self, width: int, height: int) -> list[Line]:
        controller, prompt, roomy = self._controller, self._controller.prompt, height >= _ROOMY
        width, room = max(width - 2, 12), max(2, height - 3 - roomy)
        self._refresh(width, room)
        hint = [[Span("  "), *line] for line in self._under_prompt(width - 2, height)]
        while len(hint) > 1 and not hint[-1][1:] and not roomy:
            hint.pop()
        footer = [_footer(controller, width)] * (roomy and len(hint) < 2)
        bottom = [self._over_prompt(width), [Span("> ", "accent"), *prompt.editor.line(width - 2)], *hint, *footer]
        if prompt.picked is not None:
            bottom[:0] = picker.picker_lines(picker.items(prompt.outlook), prompt.picked, width, room * 2 // 3)
        top, room = self._body, max(0, height - len(bottom))
        if controller.pager:
            controller.page_height = max(1, room - 2)
            top = controller.pager.lines("" if prompt.editor.selected else prompt.editor.text, width, room)
        return [cut(line, width) for line in (*top[:room], *[[]] * (room - len(top)), *bottom)][-height:]
