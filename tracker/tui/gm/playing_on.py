"""The key for `auto`. It may also end a player's roll in place of Enter, so that a round takes one press of it."""

from rules.engine.draft import Missing
from rules.text.refusal import Refusal
from tracker.tui.gm.controller import Controller
from tracker.tui.gm.offers import settling


def holds_a_roll(controller: Controller) -> bool:
    """Whether the prompt has a roll for which `auto` waits, and ends where a full stop can mean nothing else."""
    editor = controller.prompt.editor
    text = editor.value
    if editor.cursor_position < len(text) or not (text[-1:].isdigit() or text.endswith(" ")):
        return False
    lines = (settling(due).action.strip() for due in controller.snapshot.holding_up_auto)
    return any(f"{text} ".startswith(f"{line} ") for line in lines)


def play(controller: Controller) -> None:
    """Only a refusal for want of figures leaves a line in the prompt, to be tried again once they are given."""
    outcome = controller.attempt("auto")
    if isinstance(outcome.reply, Refusal) and not isinstance(outcome.reply, Missing):
        controller.prompt.clear()
        controller.tell(str(outcome.reply), "bad")
    else:
        controller.show(outcome)


def roll_and_play(controller: Controller) -> None:
    """It goes no further while the party owes another, or has a reaction or a faint to answer."""
    from rules.tactics.auto import for_an_answer

    before = controller.snapshot.play.table
    controller.run_prompt()
    snapshot = controller.snapshot
    if controller.prompt.refusal or not snapshot.is_for_auto or snapshot.holding_up_auto:
        return
    if not for_an_answer(snapshot.play, before):
        play(controller)
        controller.steps_told = 2 if controller.reply.logged else 1
