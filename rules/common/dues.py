"""Dues: what the rules want decided. Each is derived from the table, or from a mark that an event left."""

from collections.abc import Iterable

from rules.common.roster.who import SEVERAL, Rows
from rules.common.turns.waiting import refuse_while_waiting
from rules.engine.draft import LostItsCause
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.calls import Call
from rules.grammar.commands import command, optional
from rules.grammar.proposals import propose
from rules.model.state import Combatant, Mark
from rules.text.refusal import Refusal
from rules.text.words import counted


def _raised(play: Play) -> list[Due]:
    return [due for one in play.game.rulesets for due in (*one.fight_dues(play), *one.dues(play))]


def dues(play: Play) -> list[Due]:
    return [due for due in _raised(play) if due.token not in play.encounter.dismissed]


def fight_dues(play: Play) -> list[Due]:
    dismissed = play.encounter.dismissed
    return [due for raised in play.game.hooks.fight_dues for due in raised(play) if due.token not in dismissed]


def marked(play: Play, kind: str) -> list[tuple[Mark, Combatant]]:
    marks = play.table.encounter.marks
    return [(one, who) for one in marks if one.kind == kind and (who := play.table.get(one.key))] if marks else []


def unmark(play: Play, kind: str, who: Combatant) -> None:
    if any((one.kind, one.key) == (kind, who.key) for one in play.encounter.marks):
        play.edit_encounter(marks=tuple(one for one in play.encounter.marks if (one.kind, one.key) != (kind, who.key)))


def mark(play: Play, new: Mark) -> None:
    """Raise a due, in place of any of its kind that this combatant had."""
    unmark(play, new.kind, play.table.combatants[new.key])
    play.edit_encounter(marks=(*play.encounter.marks, new))


def forget_settled(play: Play) -> None:
    """Drop the marks and dismissals whose cause has gone, so that it counts as new if it comes back."""
    encounter = play.encounter
    if encounter.marks or encounter.dismissed:
        raised = _raised(play)
        live, tokens = {(due.kind, due.key) for due in raised}, {due.token for due in raised}
        marks = tuple(one for one in encounter.marks if (one.kind, one.key) in live)
        dismissed = tuple(token for token in encounter.dismissed if token in tokens)
        if (marks, dismissed) != (encounter.marks, encounter.dismissed):
            play.edit_encounter(marks=marks, dismissed=dismissed)


def _answered(play: Play, raised: Iterable[Due]) -> list[Due]:
    """Return the dues that a line answers, and record that. Played again, it answers those same ones or none."""
    if play.replayed and play.replayed.answers:
        then = play.replayed.answers.split()
        raised = [due for due in raised if f"{due.kind}:{due.key}" in then]
        if not raised:
            raise LostItsCause("What it answered is no longer due: dues are the lines that begin with !.")
    answered = list(raised)
    play.answers = " ".join(f"{due.kind}:{due.key}" for due in answered)
    return answered


def note_answer(play: Play, call: Call) -> None:
    """Tie a line to any due that offers it, so that it goes if the cause of that due is taken back."""
    if not play.replayed or play.replayed.answers:
        line = propose(call.command.name, call.arguments["who"])
        _answered(play, (due for due in dues(play) if line in due.lines))


@command("dismiss", "Clear dues, until their cause arises again", "dismiss", optional("who", SEVERAL))
def dismiss(play: Play, who: Rows = ()) -> None:
    keys = {one.key for one in who}
    cleared = _answered(play, (due for due in dues(play) if not who or due.key in keys))
    if not cleared:
        raise Refusal(f"Nothing is due{' for that row' if who else ''}: dues are the lines that begin with !.")
    if not play.overruling:  # A roll that holds up play is left standing, if there is anything else to clear.
        cleared = [due for due in cleared if not due.blocks] or cleared
    if any(due.blocks for due in cleared):
        refuse_while_waiting(play)
    for due in cleared:
        if due.who:
            unmark(play, due.kind, due.who)
    play.edit_encounter(dismissed=(*play.encounter.dismissed, *(due.token for due in cleared)))
    play.say(f"Dismissed {counted(len(cleared), 'due')}.")
