"""Running a trusted player's request at once. Whatever is in any doubt is left to wait for the GM."""

from contextlib import suppress
from functools import partial

from rules.common.party.trust import is_trusted
from rules.common.turns.unspent import takes_what_is_unspent
from rules.game.play import Play
from rules.text.refusal import Refusal
from saves.players.requests import Request
from tracker import running
from tracker.players.answering import carry_out, waiting
from tracker.players.fitting import fitted
from tracker.workspace import Workspace


def _try(workspace: Workspace, play: Play, line: str) -> None:
    running.perform(workspace, play, running.parse(workspace, play, line))


def _is_in_its_turn(workspace: Workspace, request: Request, line: str) -> bool:
    play = workspace.draft(dice=True)
    actor = play.table.combatants[request.occasion.actor]
    with running.refusing(workspace.home, line):
        return takes_what_is_unspent(play, actor, partial(_try, workspace, play, line))


def run_if_trusted(workspace: Workspace, request: Request, takes_a_turn: bool) -> None:
    """A refusal is not passed on, since its words are for the GM."""
    if not is_trusted(workspace.session.table.combatants[request.trainer]):
        return
    with suppress(Refusal), workspace.home.locked():
        workspace.refresh()
        trainer = workspace.session.table.get(request.trainer)
        if not (trainer and is_trusted(trainer) and request in waiting(workspace, [trainer])):
            return
        line = fitted(workspace, request).line
        if not takes_a_turn or _is_in_its_turn(workspace, request, line):
            carry_out(workspace, request, line)
