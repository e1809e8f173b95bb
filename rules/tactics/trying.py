"""Trying a line on the real table, where no sketch could say what it would do."""

from rules.common.playing import perform
from rules.game.play import Play
from rules.game.prospects import Steady
from rules.grammar.proposals import Proposal, call_for
from rules.text.refusal import Refusal


def tried(play: Play, line: Proposal) -> Play | None:
    """Return the draft of a line whose own dice fall in the middle, unless it is refused."""
    trial = play.another(Steady())
    trial.terse = True
    try:
        perform(trial, call_for(trial, line))
    except Refusal:
        return None
    return trial
