"""What a form offers, in short; and a request carried through to `yes`."""

import re

from tracker import running
from tracker.players.answering import waiting
from tracker.players.fitting import fitted


def dice_in(form):
    return [" ".join(filter(None, (roll.name, roll.dice, roll.edge))) for roll in form.rolls]


def offered(pick):
    """Those that are not folded away."""
    return [one.label for one in pick.options if not one.group]


def chosen(pick):
    return [one.label for one in pick.options if one.is_chosen]


def granted(player, line):
    """Return the GM's reply to `yes`, having checked that the line needed no fitting, and that all its dice count."""
    player.ask(line)
    workspace = player.gm.workspace
    (request,) = waiting(workspace)
    fit, play = fitted(workspace, request), workspace.draft(dice=True)
    assert not fit.remarks, line
    if given := re.findall(r"(?:roll|aim|dice|damage)=([\d,]+)", line):
        running.perform(workspace, play, running.parse(workspace, play, fit.line))
        kept = {str(face) for faces in play.dice.kept.values() for face in faces}
        assert not any(play.dice.streams.values()), line
        assert request.verb != "use" or set(",".join(given).split(",")) <= kept, line
    return player.gm("yes")


def tried(player, line, *labels):
    """Fill in a button's form. Return its bar; or else have it granted, and take that back."""
    line = player.filled_in(line, *labels)
    if barred := player.form(line).barred:
        return barred
    granted(player, line)
    player.gm("undo")
    return ""
