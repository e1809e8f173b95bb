"""The GM's side of a request: seeing it with its preview, running it, or declining it."""

from collections.abc import Sequence
from time import monotonic

from rules.common.roster.who import Rows
from rules.game.display import Due
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import capitalized, counted, listed
from saves.players.requests import Answer, Request, Requests
from tracker import running
from tracker.players.fitting import Fitted, fitted
from tracker.running import Reply
from tracker.views.public.requests import Fate, fates
from tracker.workspace import Workspace

TIME_TO_READ = 1.0  # Seconds, for a request that has taken the place of one that the GM was reading.
_FIRST = ("reaction", "roll")


def _fates(workspace: Workspace, who: Rows) -> list[Fate]:
    session, play = workspace.session, workspace.draft()
    trainers = dict.fromkeys(one.owner or one.key for one in who or session.table.party_trainers)
    return [fate for trainer in trainers for fate in fates(session, play, trainer)]


def _urgency(request: Request) -> int:
    """A reaction may do away with a roll, and a roll may hold up all else."""
    kind = request.topic.partition(" ")[0]
    return _FIRST.index(kind) if kind in _FIRST else len(_FIRST)


def waiting(workspace: Workspace, who: Rows = ()) -> list[Request]:
    """Return the requests that want an answer, in the order to answer them: all, or those of these rows' trainers."""
    return sorted((fate.request for fate in _fates(workspace, who) if fate.standing == "waiting"), key=_urgency)


def _queues(workspace: Workspace, who: Rows = ()) -> list[list[Request]]:
    """Each trainer's. Only the first of them is shown, and only that is answered."""
    queues: dict[int, list[Request]] = {}
    for request in waiting(workspace, who):
        queues.setdefault(request.trainer, []).append(request)
    return list(queues.values())


def _firsts(workspace: Workspace, who: Rows) -> list[Request]:
    return [queue[0] for queue in _queues(workspace, who)]


def _trainer(workspace: Workspace, request: Request) -> Combatant:
    return workspace.session.table.combatants[request.trainer]


def _asks_for(trainer: Combatant, fit: Fitted, line: str, preview: str) -> str:
    return ". ".join((f"{trainer.name} asks for {line}", *fit.remarks, preview))


def _due(workspace: Workspace, queue: Sequence[Request]) -> Due:
    """Its cause is the ids of them all."""
    trainer, fit = _trainer(workspace, queue[0]), fitted(workspace, queue[0])
    yes, no = propose("yes", trainer), propose("dismiss", [trainer])
    answers: tuple[Proposal, ...] = (yes, no)
    try:
        preview = ". ".join(filter(None, (capitalized(fit.barred), running.preview(workspace, fit.line).text)))
    except Refusal as refusal:
        preview = f"It would be refused. {refusal}"
        answers = (no, yes.overruling()) if " ! " in preview else (no,)
    more = f" (and {counted(len(queue) - 1, 'more request')})" if len(queue) > 1 else ""
    text = _asks_for(trainer, fit, fit.line, preview.rstrip(".")) + more
    return Due("ask", trainer, text, answers, " ".join(one.id for one in queue))


def asked(workspace: Workspace) -> list[Due]:
    """Return the requests that wait, as dues, each with its preview."""
    return [_due(workspace, queue) for queue in _queues(workspace)]


def mark_shown(workspace: Workspace, dues: Sequence[Due]) -> None:
    """Note which requests a screen is showing. From then on, `yes` runs no other."""
    before, shown = workspace.requests_shown or {}, {}
    for due in dues:
        first = due.cause.split()[0]
        id, read_by = before.get(due.key, (first, 0.0))
        shown[due.key] = (id, read_by) if id == first else (first, monotonic() + TIME_TO_READ)
    workspace.requests_shown = shown


def _need_shown(workspace: Workspace, request: Request) -> None:
    if workspace.requests_shown is None:
        return
    id, read_by = workspace.requests_shown.get(request.trainer, ("", 0.0))
    if id != request.id or monotonic() < read_by:
        name, line = _trainer(workspace, request).name, fitted(workspace, request).line
        raise Refusal(f"{name}'s request has just changed, to {line}: read it, and answer again.")


def _none_waiting(workspace: Workspace, who: Rows) -> Refusal:
    whose = f" from {who[0].name}'s player" if who else ""
    if lapsed := [fate for fate in _fates(workspace, who) if fate.standing == "lapsed"]:
        latest = max(lapsed, key=lambda fate: fate.request.occasion.steps_made)
        last = f"{_trainer(workspace, latest.request).name}'s last one lapsed, as {latest.why}"
        return Refusal(f"No request{whose} is waiting, and {last}: type the line, or have them ask again.")
    return Refusal(f"No request{whose} is waiting: players ask from their pages, which players NAME opens.")


def _the_one(workspace: Workspace, who: Rows) -> Request:
    requests = _firsts(workspace, who)
    if not requests:
        raise _none_waiting(workspace, who)
    if len(requests) > 1:
        trainers = [_trainer(workspace, request) for request in requests]
        lines = [f"yes {trainer.number}" for trainer in trainers]
        raise Refusal(f"{listed(one.name for one in trainers)} have asked: type {listed(lines, 'or')}.", lines[0])
    return requests[0]


def _line_to_run(workspace: Workspace, fit: Fitted) -> str:
    return fit.line + (" !" if workspace.overruling else "")


def preview_accepting(workspace: Workspace, who: Combatant | None = None) -> str:
    request = _the_one(workspace, [who] if who else [])
    fit = fitted(workspace, request)
    line = _line_to_run(workspace, fit)
    return _asks_for(_trainer(workspace, request), fit, line, running.preview(workspace, line).text)


def carry_out(workspace: Workspace, request: Request, line: str) -> Reply:
    """Call it with the lock held. The answer is saved first, so that a kill can never run a request twice."""
    session = workspace.session
    requests = Requests(session.folder, request.trainer)
    running.preview(workspace, line)  # Most refusals come here, before its player is told yes.
    requests.answer(request, Answer(session.table.encounter.seen_round, session.head.steps_made + 1))
    try:
        return running.run(workspace, line)
    except Refusal:
        requests.answer(request, None)
        raise


def accept(workspace: Workspace, who: Combatant | None = None) -> Reply:
    with workspace.home.locked():
        workspace.refresh()
        request = _the_one(workspace, [who] if who else [])
        _need_shown(workspace, request)
        return carry_out(workspace, request, _line_to_run(workspace, fitted(workspace, request)))


def _whose(workspace: Workspace, requests: Sequence[Request]) -> str:
    return listed(f"{_trainer(workspace, request).name}'s request" for request in requests)


def preview_declining(workspace: Workspace, who: Rows = ()) -> str:
    return f"Decline {_whose(workspace, _firsts(workspace, who))}."


def decline(workspace: Workspace, who: Rows = ()) -> Reply:
    with workspace.home.locked():
        session, requests = workspace.session, _firsts(workspace, who)
        if not requests:
            raise Refusal("That request has just been answered: there is nothing to decline.")
        for request in requests:
            Requests(session.folder, request.trainer).answer(request, Answer(session.table.encounter.seen_round))
    return Reply(f"Declined {_whose(workspace, requests)}.")
