"""The keys that matter now, in as much of a line as there is."""

from typing import NamedTuple

from tracker.tui.gm.controller import Controller
from tracker.tui.gm.offers import AUTO_KEY, KEY, RUN
from tracker.views.text import Line, Span, gap, separated


class KeyHint(NamedTuple):
    name: str
    does: str
    action: str = ""
    spare: int = 0  # How readily a narrow screen gives it up.


_PAGE_KEYS = (
    KeyHint("Esc", "close", f"{KEY}escape"),
    KeyHint("↑↓ PgUp PgDn", "scroll", spare=1),
    KeyHint("type", "to search"),
)
_LIST_KEYS = (
    KeyHint("↑↓", "choose"),
    KeyHint("Enter", "add", RUN),
    KeyHint("←→", "read", f"{KEY}right", spare=2),
    KeyHint("type", "to search", spare=1),
    KeyHint("Esc", "close", f"{KEY}escape"),
)
_PICKER_KEYS = (KeyHint("↑↓", "choose"), KeyHint("Enter", "take", RUN), KeyHint("type", "to find", spare=1))
_PLAN_KEYS = (KeyHint("↑↓", "choose"), KeyHint("Enter", "edit it", RUN), KeyHint(AUTO_KEY, "auto", KEY + AUTO_KEY))
_FORM_KEYS = (
    KeyHint("Enter", "next, then done", RUN),
    KeyHint("↑↓", "move", spare=1),
    KeyHint("Tab", "complete", spare=2),
)
_MOVE_KEYS = (KeyHint("↑↓", "move", f"{KEY}down", spare=1), KeyHint("←→", "target", f"{KEY}right", spare=1))
_DO_IT = KeyHint("Enter", "do it", RUN)
_ADD_TO_IT = KeyHint("Space", "add to it", spare=2)
_STOP = KeyHint("Esc", "stop rehearsing", f"{KEY}escape")
_CANCEL = KeyHint("Esc", "cancel", f"{KEY}escape")


def _enter_does(controller: Controller) -> str:
    if controller.snapshot.holding_up_auto or any(due.blocks for due in controller.snapshot.dues):
        return "roll"
    if controller.steps():
        return "go on"
    if not controller.snapshot.play.game.has_turns:
        return "suggest" if controller.offered() else ""
    if not controller.snapshot.has_moves:
        return ""
    if not controller.snapshot.play.encounter.round:
        return "start"
    return "move" if controller.snapshot.actor_has_moves else ""


def _fight_keys(controller: Controller) -> tuple[KeyHint, ...]:
    shortcuts = controller.snapshot.play.game.shortcuts
    can_play = controller.snapshot.is_for_auto and not controller.snapshot.holding_up_auto
    keys = (
        KeyHint(AUTO_KEY, "auto" if can_play else "", KEY + AUTO_KEY),
        KeyHint("Space", "next" if controller.snapshot.has_turns else "", f"{KEY} "),
        KeyHint("Enter", _enter_does(controller), RUN, spare=1),
        KeyHint("<", "undo", f"{KEY}<"),
        KeyHint(">", "redo", f"{KEY}>", spare=4),
        KeyHint("↑↓", "select", spare=5),
        *(KeyHint(key, verb, f"{verb} " if key.isalpha() else key[0], spare=3) for key, verb in shortcuts),
        KeyHint("Tab", "all verbs", f"{KEY}ctrl+p", spare=1),
        KeyHint("?", "help", f"{KEY}?"),
        KeyHint("^T", "theme", f"{KEY}ctrl+t", spare=6),
        KeyHint("^Q", "quit", "quit", spare=2),
    )
    return tuple([key for key in keys if key.does])


def keys_now(controller: Controller) -> tuple[KeyHint, ...]:
    if controller.form:
        return (*_FORM_KEYS, _CANCEL)
    if controller.browsing and controller.browsing.chosen:
        return _LIST_KEYS
    if controller.prompt.listed:
        return (*_PLAN_KEYS, _CANCEL)
    if controller.holds_a_roll:
        return _DO_IT, KeyHint(AUTO_KEY, "do it, and play on"), _CANCEL
    if controller.prompt.picked is not None:
        return (*_PICKER_KEYS, _CANCEL)
    if controller.prompt.is_offered:
        if controller.offered_action() is None:
            return _DO_IT, _ADD_TO_IT, _CANCEL
        return _DO_IT, *_MOVE_KEYS, _ADD_TO_IT, _CANCEL
    if controller.reading:
        close, scroll, search = _PAGE_KEYS
        first = _STOP if controller.rehearsal else close
        return (first, scroll, search) if controller.reading.is_prose else (first, scroll)
    return (_STOP, *_fight_keys(controller)) if controller.rehearsal or controller.awaited else _fight_keys(controller)


def footer(every: tuple[KeyHint, ...], width: int) -> Line:
    keys = list(every)
    while len(keys) > 1 and sum(len(key.name) + len(key.does) + 3 for key in keys) - 2 > width:
        keys.remove(max(reversed(keys), key=lambda key: key.spare))
    hints = ([Span(key.name, "key", key.action), Span(f" {key.does}", "dim", key.action)] for key in keys)
    return separated(hints, gap(2))
