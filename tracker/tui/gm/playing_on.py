"""The key for `auto`. It may also end a player's roll in place of Enter, so that a round takes one press of it."""

from rules.engine.draft import Missing
from rules.tactics.auto import for_an_answer
from rules.text.refusal import Refusal
from tracker.tui.gm.controller import Controller


def _play(controller: Controller) -> None:
    """Only a refusal for want of figures leaves a line in the prompt, to be tried again once they are given."""
    outcome = controller.attempt("auto")
    if isinstance(outcome.reply, Refusal) and not isinstance(outcome.reply, Missing):
        controller.prompt.clear()
        controller.tell(str(outcome.reply), "bad")
    else:
        controller.show(outcome)


def _roll_and_play(controller: Controller) -> None:
    """It goes no further while the party owes another, or has a reaction or a faint to answer."""
    before = controller.snapshot.play.table
    controller.run_prompt()
    snapshot = controller.snapshot
    if controller.prompt.refusal or not snapshot.is_for_auto or snapshot.holding_up_auto:
        return
    if not for_an_answer(snapshot.play, before):
        _play(controller)
        controller.steps_told = 2 if controller.reply.logged else 1


def press(controller: Controller) -> None:
    if "auto" not in controller.snapshot.play.game.verbs:
        controller.tell("This game has no auto: Tab lists all that can be done.", "dim")
    elif controller.holds_a_roll and not controller.prompt.refusal:
        _roll_and_play(controller)
    else:
        _play(controller)
