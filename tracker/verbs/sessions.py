"""Starting, opening and leaving sessions."""

from functools import partial

from rules import catalog
from rules.commands import command, optional, required
from rules.kinds import LONG_NAME, NAME, Choice, Kind
from rules.words import choose
from saves.library import listings
from tracker.desk import Desk
from tracker.running import Reply
from tracker.verbs.demo import TIPS, open_demo
from tracker.views.gm import where_play_stopped
from tracker.views.sessions import sessions_page

_GAME = Kind(
    "|".join(catalog.GAMES),
    lambda play, text: choose(text, {id: id for id in catalog.GAMES}, "a game", "quote a name that has spaces"),
    lambda play: (Choice(id, title) for id, (title, _) in catalog.GAMES.items()),
)


@command("new", "Start a session", "new Johto pte", required("name", NAME), optional("game", _GAME), reach="session")
def new(desk: Desk, name: str, game: str = catalog.DEFAULT) -> Reply:
    desk.switch_to(desk.home.create(name, game))
    desk.home.remember(name)
    return Reply(where_play_stopped(desk.draft(), desk.session), {"session": name, "rules": game})


@command("open", "Open another session, or list them", "open", optional("name", LONG_NAME), reach="session")
def open_(desk: Desk, name: str | None = None) -> Reply:
    if name is None:
        found = list(listings(desk.home))
        return Reply(
            result={"sessions": [one.name for one in found]}, page=partial(sessions_page, found, desk.home.last())
        )
    desk.switch_to(desk.home.open(desk.home.find(name, by_prefix=True)))
    desk.home.remember(desk.session.name)
    return Reply(where_play_stopped(desk.draft(), desk.session), {"session": desk.session.name, "rules": desk.game.id})


@command("demo", "Open a sample fight, in a session of its own", "demo", reach="session")
def demo(desk: Desk) -> Reply:
    as_made = open_demo(desk)
    return Reply(TIPS if as_made else where_play_stopped(desk.draft(), desk.session), {"session": desk.session.name})


@command("save", "Nothing to do: every line is saved as you enter it", "save", reach="screen")
def save(desk: Desk) -> Reply:
    return Reply(f"Every line is already saved, in {desk.session.folder}.")


@command("quit", "Leave; everything is already saved", "quit", aliases=("q", "exit"), reach="session")
def quit_(desk: Desk) -> Reply:
    return Reply("Everything is saved.", quit=True)
