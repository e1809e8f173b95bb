"""The GM's side of a request: seeing it with its preview, running it, or declining it."""

from collections.abc import Sequence
from time import monotonic

from rules.common.roster.who import Rows, label
from rules.game.display import Due
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import listed
from saves.players.requests import Request, Requests
from tracker import running
from tracker.running import Reply
from tracker.views.public.requests import as_line, stands
from tracker.workspace import Workspace

TIME_TO_READ = 1.0  # Seconds, for a request that has taken the place of one that the GM was reading.


def waiting(workspace: Workspace, who: Rows = ()) -> list[Request]:
    """Return the requests that want an answer: all, or those of these rows' trainers."""
    table = workspace.session.table
    trainers = dict.fromkeys(one.owner or one.key for one in who or table.party_trainers)
    return [one for one in Requests(workspace.session.folder).unanswered(trainers) if stands(table, one)]


def _trainer(workspace: Workspace, request: Request) -> Combatant:
    return workspace.session.table.combatants[request.trainer]


def _line(workspace: Workspace, request: Request) -> str:
    return as_line(workspace.session.table, request, label)


def _due(workspace: Workspace, request: Request) -> Due:
    trainer, line = _trainer(workspace, request), _line(workspace, request)
    yes, no = propose("yes", trainer), propose("dismiss", [trainer])
    answers: tuple[Proposal, ...] = (yes, no)
    try:
        preview = running.preview(workspace, line).text
    except Refusal as refusal:
        preview = f"It would be refused. {refusal}"
        answers = (no, yes.overruling()) if " ! " in preview else (no,)
    return Due("ask", trainer, f"{trainer.name} asks for {line}. {preview.rstrip('.')}", answers, request.id)


def asked(workspace: Workspace) -> list[Due]:
    """Return the requests that wait, as dues, each with its preview."""
    return [_due(workspace, request) for request in waiting(workspace)]


def mark_shown(workspace: Workspace, dues: Sequence[Due]) -> None:
    """Note which requests a screen is showing. From then on, `yes` runs no other."""
    before, shown = workspace.requests_shown or {}, {}
    for due in dues:
        id, read_by = before.get(due.key, (due.cause, 0.0))
        shown[due.key] = (id, read_by) if id == due.cause else (due.cause, monotonic() + TIME_TO_READ)
    workspace.requests_shown = shown


def _need_shown(workspace: Workspace, request: Request) -> None:
    if workspace.requests_shown is None:
        return
    id, read_by = workspace.requests_shown.get(request.trainer, ("", 0.0))
    if id != request.id or monotonic() < read_by:
        name = _trainer(workspace, request).name
        raise Refusal(f"{name}'s request has just changed, to {_line(workspace, request)}: read it, and answer again.")


def _the_one(workspace: Workspace, who: Rows) -> Request:
    requests = waiting(workspace, who)
    if not requests:
        whose = f" from {who[0].name}'s player" if who else ""
        raise Refusal(f"No request{whose} is waiting: players ask from their pages, which players NAME opens.")
    if len(requests) > 1:
        trainers = [_trainer(workspace, request) for request in requests]
        lines = [f"yes {trainer.number}" for trainer in trainers]
        raise Refusal(f"{listed(one.name for one in trainers)} have asked: type {listed(lines, 'or')}.", lines[0])
    return requests[0]


def _line_to_run(workspace: Workspace, request: Request) -> str:
    return _line(workspace, request) + (" !" if workspace.overruling else "")


def preview_accepting(workspace: Workspace, who: Combatant | None = None) -> str:
    request = _the_one(workspace, [who] if who else [])
    line = _line_to_run(workspace, request)
    return f"{_trainer(workspace, request).name} asks for {line}. {running.preview(workspace, line).text}"


def accept(workspace: Workspace, who: Combatant | None = None) -> Reply:
    """The answer is saved before the line, so that a kill between the two can never run a request twice."""
    requests = Requests(workspace.session.folder)
    with workspace.home.locked():
        workspace.refresh()
        request = _the_one(workspace, [who] if who else [])
        _need_shown(workspace, request)
        line = _line_to_run(workspace, request)
        running.preview(workspace, line)  # Most refusals come here, before its player is told yes.
        requests.answer(request, accepted=True)
        try:
            return running.run(workspace, line)
        except Refusal:
            requests.reopen(request)
            raise


def _whose(workspace: Workspace, requests: Sequence[Request]) -> str:
    return listed(f"{_trainer(workspace, request).name}'s request" for request in requests)


def preview_declining(workspace: Workspace, who: Rows = ()) -> str:
    return f"Decline {_whose(workspace, waiting(workspace, who))}."


def decline(workspace: Workspace, who: Rows = ()) -> Reply:
    with workspace.home.locked():
        requests = waiting(workspace, who)
        if not requests:
            raise Refusal("That request has just been answered: there is nothing to decline.")
        for request in requests:
            Requests(workspace.session.folder).answer(request, accepted=False)
    return Reply(f"Declined {_whose(workspace, requests)}.")
