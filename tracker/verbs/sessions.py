"""Starting, opening and leaving sessions."""

import re
from functools import partial

from rules import catalog
from rules.grammar.commands import command, optional, required
from rules.grammar.kinds import LONG_NAME, NAME, Choice, Kind
from rules.text.refusal import Refusal
from rules.text.words import choose
from saves.library import listings
from saves.session import Session
from tracker.running import Reply
from tracker.verbs.demo import TIPS, open_demo
from tracker.views.gm import where_play_stopped
from tracker.views.sessions import sessions_page
from tracker.workspace import Workspace

_NO_GAME = "quote a name that has spaces, or type encounter NAME for a new fight with this party"
_GAME = Kind(
    "|".join(catalog.GAMES),
    lambda play, text: choose(text, {id: id for id in catalog.GAMES}, "a game", _NO_GAME),
    lambda play: (Choice(id, title) for id, (title, _) in catalog.GAMES.items()),
)


_FIGHT_WORDS = ("fight", "encounter", "battle", "combat", "round", "turn", "scene")


def _refuse_a_fight(name: str) -> None:
    """`new fight` would open an empty campaign, in which the party seems lost."""
    if re.sub(r"[\s\d_#-]+$", "", name.casefold()).removesuffix("s") in _FIGHT_WORDS:
        instead = "end starts the next fight with this party, and encounter NAME parks this one"
        raise Refusal(f"new starts a separate, empty campaign: {instead}; or add ! to overrule.", "encounter ")


def _enter(workspace: Workspace, session: Session) -> Reply:
    workspace.switch_to(session)
    workspace.home.remember(session.name)
    return Reply(where_play_stopped(workspace.draft(), session), {"session": session.name, "rules": workspace.game.id})


@command("new", "Start a session", "new Johto pte", required("name", NAME), optional("game", _GAME), reach="session")
def new(workspace: Workspace, name: str, game: str = catalog.DEFAULT) -> Reply:
    if not workspace.overruling:
        _refuse_a_fight(name)
    return _enter(workspace, workspace.home.create(name, game))


@command("open", "Open another session, or list them", "open", optional("name", LONG_NAME), reach="session")
def open_(workspace: Workspace, name: str | None = None) -> Reply:
    if name is None:
        found = list(listings(workspace.home))
        return Reply(
            result={"sessions": [one.name for one in found]}, page=partial(sessions_page, found, workspace.home.last())
        )
    return _enter(workspace, workspace.home.open(workspace.home.find(name, by_prefix=True)))


@command("demo", "Open a sample fight, in a session of its own", "demo", reach="session")
def demo(workspace: Workspace) -> Reply:
    as_made = open_demo(workspace)
    return Reply(
        TIPS if as_made else where_play_stopped(workspace.draft(), workspace.session),
        {"session": workspace.session.name},
    )


@command("save", "Nothing to do: every line is saved as you enter it", "save", reach="screen")
def save(workspace: Workspace) -> Reply:
    return Reply(f"Every line is already saved, in {workspace.session.folder}.")


@command("quit", "Leave; everything is already saved", "quit", aliases=("q", "exit"), reach="session")
def quit_(workspace: Workspace) -> Reply:
    return Reply("Everything is saved.", quit=True)
