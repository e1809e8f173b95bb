"""What each key and click does on the GM's screen."""

from typing import TYPE_CHECKING

from tracker.running import Reply
from tracker.tui.gm.controller import Controller
from tracker.tui.gm.forms import form_for
from tracker.tui.gm.offers import AUTO_KEY, FORM, KEY, ROW, RUN

if TYPE_CHECKING:
    from tracker.tui.gm.browsing import Browsing

_INSTANT = {" ": "next", "<": "undo", ">": "redo", "?": "help"}  # On an empty prompt.
_WORKING = "="
_STEPS = {"up": -1, "down": 1, "left": -1, "right": 1, "pageup": -1, "pagedown": 1}
_PICKER_PAGE = 8
_ANYWHERE = ("ctrl+q", "ctrl+y")


class Keys:
    def __init__(self, controller: Controller) -> None:
        self._controller, self._prompt, self._runner = controller, controller.prompt, controller.runner
        self.page_height = self.log_height = 10

    def press(self, key: str, typed: str | None = None) -> None:
        """`key` is Textual's name for it, and `typed` its character if it is one that prints."""
        prompt = self._prompt
        if (browsing := self._controller.browsing) and key not in _ANYWHERE:
            self._browse(browsing, key, typed)
        elif typed:
            self._type(typed)
        elif key in ("enter", "ctrl+j"):  # An Enter typed before start-up arrives as a line feed.
            self._enter()
        elif key in ("up", "down"):
            self.scroll(_STEPS[key])
        elif key in ("pageup", "pagedown"):
            self._page(_STEPS[key])
        elif key in ("left", "right") and (prompt.is_offered or not prompt.editor.value):
            self.aim(_STEPS[key])
        elif key in ("ctrl+c", "escape"):
            self._escape()
        elif key == "ctrl+q":
            self._controller.reply = Reply(quit=True)
        elif key == "tab":
            self._tab()
        elif key == "shift+tab" and prompt.picked is not None:
            prompt.move_pick(-1)
        elif key == "ctrl+p":
            prompt.open_picker()
        elif key == "ctrl+y":
            self._controller.accept_request()
        elif key == "ctrl+r":
            prompt.recall()
        else:
            prompt.edit(key)

    def click(self, action: str) -> None:
        """A click on what is already in the prompt runs it."""
        if action.startswith(KEY):
            key = action.removeprefix(KEY)
            if len(key) == 1:
                self._prompt.clear()
            self.press(key, key if len(key) == 1 else None)
        elif browsing := self._controller.browsing:
            self._click_in(browsing, action)
        elif action and action == self._prompt.editor.value and not action.endswith(" "):
            self._controller.run_prompt()
        elif self._prompt.listed and action:
            self._controller.take(action)
        elif action and any(action == one.line for one in self._controller.snapshot.actions):
            self._prompt.offer(action)
        elif action:
            self._controller.take(action)

    def _click_in(self, browsing: "Browsing", action: str) -> None:
        """One click reads a row, and a second takes it."""
        if action == f"{ROW}{browsing.at}":
            self.press("enter")
        elif action.startswith(ROW):
            browsing.go_to(int(action.removeprefix(ROW)))
        elif action:
            self._controller.take(action)

    def _browse(self, browsing: "Browsing", key: str, typed: str | None) -> None:
        """What is typed narrows the list. If that leaves nothing, Enter runs it as a line."""
        controller, prompt = self._controller, self._prompt
        if typed:
            prompt.type(typed)
        elif key in ("enter", "ctrl+j", "tab") and browsing.chosen:
            controller.take(browsing.chosen.line)
        elif key in ("enter", "ctrl+j"):
            controller.run_prompt()
        elif key in ("left", "right"):
            browsing.turn_page(_STEPS[key])
        elif key in _STEPS:
            self.scroll(_STEPS[key] * (_PICKER_PAGE if key.startswith("page") else 1))
        elif key in ("ctrl+c", "escape"):
            controller.browsing = browsing if prompt.editor.value else None
            prompt.clear()
        else:
            prompt.edit(key)

    def _type(self, typed: str) -> None:
        controller, prompt = self._controller, self._prompt
        if prompt.continues(typed):
            return
        starts_a_line = (prompt.is_empty or (typed == " " and prompt.just_continued)) and prompt.picked is None
        if typed == AUTO_KEY and (starts_a_line or prompt.listed or controller.holds_a_roll):
            from tracker.tui.gm.playing_on import press  # The first frame has no need of it.

            press(controller)
        elif starts_a_line and typed == "?" and controller.reading:
            controller.reading = None
        elif starts_a_line and typed == " " and not controller.snapshot.has_turns:
            controller.tell("This game has no turns: Tab lists all that can be done.", "dim")
        elif starts_a_line and typed in _INSTANT:
            controller.run_instantly(_INSTANT[typed])
        elif starts_a_line and typed == _WORKING:
            controller.shows_working = not controller.shows_working
        else:
            prompt.type(typed)

    def _enter(self) -> None:
        controller, prompt = self._controller, self._prompt
        if prompt.picked is not None and (action := prompt.highlighted()) != RUN:
            self._take(action)
        elif prompt.editor.value.strip():
            controller.run_prompt()
        elif controller.reading or prompt.editor.value:
            prompt.clear()
            controller.reading = None
        else:
            self._offer()

    def _offer(self) -> None:
        controller, snapshot = self._controller, self._controller.snapshot
        snapshot.choose()
        if offer := controller.offered():
            if offer.action.startswith(FORM) or form_for(snapshot.play, offer.action):
                controller.take(offer.action)
            else:
                self._prompt.offer(offer.action)
        elif snapshot.has_moves:
            cause = "Its action is spent" if snapshot.has_acted else snapshot.why_none
            controller.tell(f"{cause}: Space passes the turn, and Tab lists the rest.", "dim")

    def _take(self, action: str) -> None:
        if action.startswith(KEY):
            self.click(action)
        else:
            self._controller.take(action)

    def _tab(self) -> None:
        prompt = self._prompt
        if prompt.picked is None:
            before = prompt.editor.value
            prompt.tab()
            if prompt.editor.value != before and not prompt.editor.value.startswith(before):
                self._controller.open_form_for_blanks()
        elif (action := prompt.highlighted()) == RUN:
            prompt.move_pick(1)
        else:
            self._take(action)

    def _escape(self) -> None:
        controller, prompt = self._controller, self._prompt
        if controller.rehearsal and not prompt.editor.value and prompt.picked is None:
            controller.stop_rehearsal()
        elif controller.awaited and not (prompt.editor.value or prompt.picked is not None or controller.reading):
            controller.stop_searching()
        elif not prompt.editor.value and prompt.picked is None:
            controller.tell("" if controller.reading else "Ctrl+Q quits. Everything is saved.", "dim")
            controller.reading = None
        else:
            controller.tell()
        prompt.clear()

    def aim(self, steps: int = 0, number: str = "") -> None:
        """Change the target, by steps or to a row. A move that is being offered goes with it."""
        controller = self._controller
        move = controller.offered_action() if self._prompt.is_offered else None
        self._runner.move_aim(steps)
        for who in controller.snapshot.rows:
            if str(who.number) == number:
                self._runner.aim_at(who)
        if move is not None:
            controller.snapshot.choose()
            actions = controller.snapshot.actions  # A trainer's feature may not be among them for this target.
            self._prompt.offer(actions[min(move, len(actions) - 1)].line)

    def _move_offer(self, move: int, steps: int) -> None:
        actions = self._controller.snapshot.actions
        ring = [index for index, action in enumerate(actions) if index == move or not action.barred]
        self._prompt.offer(actions[ring[(ring.index(move) + steps) % len(ring)]].line)

    def scroll(self, steps: int) -> None:
        """Move in whatever is in front: a list, a page, the moves, the first steps, or else the roster."""
        controller, prompt = self._controller, self._prompt
        if controller.browsing:
            controller.browsing.go_to(controller.browsing.at + steps)
        elif prompt.shows_list:
            prompt.move_pick(steps)
        elif controller.reading:
            controller.reading.scroll(steps)
        elif prompt.is_offered and (move := controller.offered_action()) is not None:
            self._move_offer(move, steps)
        elif not controller.snapshot.rows:
            controller.welcome_choice += steps
            prompt.clear()
        else:
            self._runner.move_selection(steps)
            controller.tell()

    def scroll_log(self, lines: int) -> None:
        self._controller.log_scrolled = max(0, self._controller.log_scrolled - lines)

    def _page(self, steps: int) -> None:
        if self._prompt.shows_list:
            self._prompt.move_pick(steps * _PICKER_PAGE)
        elif self._controller.reading:
            self._controller.reading.scroll(steps * max(1, self.page_height - 1))
        else:
            self.scroll_log(steps * max(1, self.log_height - 1))
