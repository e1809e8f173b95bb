"""The GM's screen: its panes, and the room that each has."""

from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.events import ScreenResume
from textual.screen import Screen
from textual.widget import Widget

from tracker.tui.gm.arrangement import Arrangement, Board
from tracker.tui.gm.controller import Controller
from tracker.tui.live import LiveApp
from tracker.tui.widgets.card import CardPane, TargetPane
from tracker.tui.widgets.dues import DuesPane
from tracker.tui.widgets.gm_pane import GmPane
from tracker.tui.widgets.hint import HintPane
from tracker.tui.widgets.log import LogPane
from tracker.tui.widgets.moves import MovesPane
from tracker.tui.widgets.roster import RosterPane

if TYPE_CHECKING:
    from tracker.tui.widgets.form import FormPane

_TALLEST_PICKER = 18


class GmScreen(Screen[None], inherit_css=False):
    AUTO_FOCUS = "PromptInput"
    offers_moves = False  # The start does not wait for tactics.

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.hint, self.dues = HintPane(controller), DuesPane(controller)
        self.roster, self.moves, self.log_pane = RosterPane(controller), MovesPane(controller), LogPane(controller)
        self.card, self.target = CardPane(controller), TargetPane(controller)
        # What lies over the board is made when it is first wanted, so that the start pays nothing for it.
        self.page: GmPane | None = None
        self.listing: GmPane | None = None
        self.picker: GmPane | None = None
        self.form: FormPane | None = None
        self._placed: dict[Widget, tuple[int, int, int]] = {}

    def compose(self) -> ComposeResult:
        self._arrange()
        yield from (self.hint, self._controller.prompt.editor, self.dues)
        yield from (self.roster, self.moves, self.log_pane, self.target, self.card)

    def on_screen_resume(self, event: ScreenResume) -> None:
        event.refresh_styles = False  # It is the only screen, and has only just been styled.

    async def mount_overlays(self) -> None:
        controller = self._controller
        if controller.reading and not self.page:
            from tracker.tui.widgets.page import PagePane

            self.page = PagePane(controller)
            await self.mount(self.page, before=self.hint)
        if controller.browsing and not self.listing:
            from tracker.tui.widgets.listing import ListingPane

            self.listing = ListingPane(controller)
            await self.mount(self.listing, before=self.hint)
        if controller.prompt.shows_list and not self.picker:
            from tracker.tui.widgets.picker import PickerPane

            self.picker = PickerPane(controller)
            await self.mount(self.picker)
        if self.form and self.form.form is not controller.form:
            form, self.form = self.form, None
            self.set_focus(controller.prompt.editor)
            self._placed.pop(form, None)
            await form.remove()
        if controller.form and not self.form:
            from tracker.tui.widgets.form import FormPane

            self.form = FormPane(controller, controller.form)
            await self.mount(self.form)
            self.form.go_to(next((at for at, blank in enumerate(controller.form.blanks) if not blank.value), 0))

    def _place(self, pane: Widget | None, height: int, width: int = 0, top: int = 0) -> bool:
        """Give a pane its size, and return whether that is a change."""
        if pane is None or self._placed.get(pane) == (height, width, top):
            return False
        self._placed[pane] = height, width, top
        pane.display = height > 0
        pane.styles.height, pane.styles.width, pane.styles.offset = height, width or None, (0, top)
        return True

    def _note_log_room(self, board: Board, plan: Arrangement) -> None:
        width = plan.log_width or board.roster_width
        self.hint.log_room = width - board.border_columns, max(0, plan.log - board.border_lines)

    def _usual_plan(self, height: int) -> tuple[Board, Arrangement]:
        snapshot = self._controller.snapshot
        board = Board(self.app.size.width, height, snapshot.has_moves, snapshot.play.game.has_turns)
        return board, board.arrange(self.roster.lines_wanted(board)) if snapshot.rows else board.welcome()

    def _plan(self, room: int) -> tuple[Board, Arrangement, int]:
        """Share some lines between the board and the hint. A long result grows the log, or failing that the hint."""
        width, height = self.app.size
        hint = 1 if height < 16 else 2 if height < 30 else 3
        board, plan = self._usual_plan(room - hint)
        self._note_log_room(board, plan)
        if lines := self.hint.long_result(board.roster_width - board.border_columns):
            plan = board.for_news(plan, lines, self.hint.has_turns_to_tell)
            self._note_log_room(board, plan)
        if (wanted := min(len(self.hint.lines(width - 2)), height // 2)) > hint:
            hint = wanted
            board, plan = self._usual_plan(room - hint)
        return board, plan, hint

    def _arrange(self) -> bool:
        """Share out the room, and return whether anything has moved."""
        controller, (width, height) = self._controller, self.app.size
        dues = min(self.dues.lines_wanted(width - 2), height // 2)
        board, plan, hint = self._plan(height - 1 - dues)
        self.hint.suggests = bool(controller.snapshot.rows) and (controller.snapshot.has_moves or not plan.moves)
        self.card.has_target_beside = plan.target_width > 0
        classes = {f"-{name}" for name in plan.name.split()}
        is_rearranged = classes != self.classes
        if is_rearranged:
            self.set_classes(classes)
        picker = min(_TALLEST_PICKER, board.height * 2 // 3 + 1) if controller.prompt.shows_list else 0
        if controller.prompt.listed:
            picker = min(picker, len(controller.prompt.listed) + 2)
        form = min(board.height, len(self.form.form.blanks) + 2) if self.form else 0
        moved = (
            self._place(self.hint, hint),
            self._place(self.dues, dues),
            self._place(self.roster, plan.roster),
            self._place(self.moves, plan.moves),
            self._place(self.log_pane, plan.log, plan.log_width),
            self._place(self.card, plan.card, plan.card_width),
            self._place(self.target, board.height if plan.target_width else 0, plan.target_width),
            self._place(self.page, board.height if controller.reading else 0),
            self._place(self.listing, board.height if controller.browsing else 0),
            self._place(self.picker, picker, top=board.height - picker),
            self._place(self.form, form, top=board.height - form),
        )
        return is_rearranged or any(moved)

    def _lay_out_now(self) -> None:
        """Textual's own layout comes later, and draws every pane before it sends any. A due would wait 5 ms for it."""
        self._clear_arrangement_cache()
        self._compositor.reflow(self, self.outer_size)

    def show(self) -> None:
        """Bring the panes up to date. What a line did is sent before the cards and the odds are worked out."""
        app, controller = cast(LiveApp, self.app), self._controller
        if self._arrange():
            self._lay_out_now()
        is_bare = not (controller.reading or controller.browsing or controller.prompt.shows_list or self.form)
        self.hint.update(directly=True)
        if self.picker:
            self.picker.update(directly=True)
        for page in filter(None, (self.page, self.listing)):
            page.update(directly=not controller.prompt.shows_list)
        for pane in (self.roster, self.log_pane, self.dues):
            pane.update(is_bare)
        app.send_frame()
        controller.prompt.editor.paint()
        if self.offers_moves:
            controller.snapshot.choose()
        for slower in (self.roster, self.moves, self.card, self.target):
            slower.update(is_bare)
        self.hint.stand_in_for_card(self.hint.suggests and not self.card.display, app.size.width)
        app.send_frame()
