"""The lines that the app offers, and whether one runs once its blanks are filled."""

import re
from random import Random

from rules.common.dues import dues
from rules.game.play import Play
from rules.text.refusal import Refusal
from tracker.language.completion import complete, suggestions
from tracker.language.parser import parse
from tracker.running import perform

_BLANK = re.compile(r"\b[A-Z]{3,}\b|\bN\b|(?<==)(?= |$)|(?<= )$")
_VALUES = ("3", "10", "1", "14,9", "small", "good", "bug", "pidgey", "+1", "Bo")


def on_screen(play):
    """Yield (where, the selected row, the line) for all that can be clicked."""
    yield from ((f"due {due.kind}", None, line) for due in dues(play) for line in due.lines)
    for who in play.table.combatants.values():
        yield from (("suggestion", who.key, line) for line in suggestions(play, who.key))
        target = next((other for other in play.table.out if other.side != who.side and not other.fainted), None)
        for ruleset in play.game.rulesets:
            yield from (("card", who.key, line) for note in ruleset.notes(play, who) for line in note.lines)
            actions = ruleset.actions(play, who, target)
            yield from (("action", who.key, action.line) for action in actions if not action.barred)


def _draft(workspace, selected):
    return Play(workspace.game, workspace.session.table, workspace.data, Random(0), selected)


def refusal_of(workspace, line, selected=None):
    """Play a line on a draft that is thrown away."""
    play = _draft(workspace, selected)
    try:
        call = parse(workspace.vocabulary, play, line.strip())
        if call.command.reach in ("table", "view"):
            perform(workspace, play, call)
    except Refusal as refusal:
        return refusal
    return None


def _fillings(workspace, line, selected, depth):
    blank = _BLANK.search(line)
    if blank is None or not blank[0]:
        yield line
    if blank is None or not depth:
        return
    start, end = line[: blank.start()], line[blank.end() :]
    choices = complete(workspace.vocabulary, _draft(workspace, selected), start).choices
    for word in (*[choice.word for choice in choices][:12], *_VALUES):
        filled = start + word + end
        if start.endswith(" ") and not end and not word.endswith("="):
            filled += " "
        yield from _fillings(workspace, filled, selected, depth - 1)


def _all_fields_filled(line):
    return [re.sub(r"=(?= |$)", f"={value}", line) for value in _VALUES]


def why_it_never_runs(workspace, line, selected=None):
    """Return None if some way of filling a line's blanks runs, else the first refusal met."""
    if line.count("= ") > 1:
        line = re.sub(r"\b(types|size|maneuver)=(?= |$)", lambda key: key[0] + _WORDS[key[1]], line)
    tries = [*_all_fields_filled(line)] if "= " in line else []
    refusals = []
    for depth in (1, 2, 3):
        for filled in (*tries, *_fillings(workspace, line, selected, depth)):
            refusals.append(refusal_of(workspace, filled, selected))
            if refusals[-1] is None:
                return None
            if len(refusals) > 200:
                return refusals[0]
    return refusals[0]


_WORDS = {"types": "bug", "size": "small", "maneuver": "good"}
