"""A player's side of a request: making it, and withdrawing it. Every refusal here may be shown to any player."""

import secrets

from msgspec.structs import replace

from rules.text.refusal import Refusal
from saves.players.requests import Request, Requests
from tracker.players.filling_in import request_words, sentence
from tracker.players.reading import read
from tracker.players.trusting import run_if_trusted
from tracker.views.public.lapsing import occasion_of
from tracker.views.public.requests import fates, handle_of
from tracker.workspace import Workspace

MOST_WAITING = 8


def ask(workspace: Workspace, trainer: int, line: str, ticket: str = "") -> None:
    """Those that are over give way to it, and so does one that waits for the same thing."""
    session, play = workspace.session, workspace.draft()
    earlier = fates(session, play, trainer)
    if ticket and any(one.request.ticket == ticket for one in earlier):
        return
    reading = read(play, trainer, line)
    form, words = reading.form, request_words(reading)
    kept = [one.request for one in earlier if one.standing == "waiting" and one.request.topic != form.topic]
    if len(kept) >= MOST_WAITING:
        raise Refusal(f"The limit is {MOST_WAITING} waiting requests: withdraw one, or wait for the GM.")
    told = form.title.rstrip(":"), sentence(reading), form.topic, occasion_of(session, play, form)
    request = Request(secrets.token_hex(8), trainer, words, *told, tuple(form.rolls), ticket)
    Requests(session.folder, trainer).write([*kept, request])
    if form.is_routine:
        run_if_trusted(workspace, request, takes_a_turn=bool(form.timing))


def withdraw(workspace: Workspace, trainer: int, which: str = "") -> None:
    """With no handle, it is the latest that waits. By its handle, one that came to nothing can be put away too."""
    every = fates(workspace.session, workspace.draft(), trainer)
    if which:
        meant = [one for one in every if handle_of(one.request) == which and one.standing != "accepted"]
    else:
        meant = [one for one in every if one.standing == "waiting"]
    if not meant:
        raise Refusal("No such request is waiting: the GM may have just answered it.")
    requests = [replace(one.request, is_withdrawn=True) if one is meant[-1] else one.request for one in every]
    Requests(workspace.session.folder, trainer).write(requests)
