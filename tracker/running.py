"""Running a line, or previewing it. Both go through the very same code."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from time import strftime
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import asdict

from rules import catalog
from rules.common import playing
from rules.engine.draft import FirstDie, Intent
from rules.game.display import Listing
from rules.game.play import Play
from rules.grammar.calls import Call
from rules.model.state import empty_table
from rules.tactics.ratings import Rating
from rules.text.refusal import NeedsKey, Refusal
from rules.text.words import Unknown, counted
from saves import library
from saves.disk.files import make_folder
from saves.home import Home
from saves.progress import Progress
from tracker.language.words import tidy
from tracker.rehearsing.searching import Searches, Unsearched
from tracker.views.log import told
from tracker.views.text import Page
from tracker.workspace import Workspace

if TYPE_CHECKING:
    from tracker.rehearsing.rehearsing import Rehearsing

ABANDONED_STEPS = 10


class Reply(Struct, frozen=True):
    text: str = ""
    result: dict[str, Any] | None = None
    page: Page | None = None  # Too much for a line: a screen of its own.
    listing: Listing | None = None  # That page as a list, for a screen that can browse it.
    logged: bool = False
    rolls: bool = False  # In a preview: the dice come next.
    intents: Sequence[Intent] = ()  # In a preview of several lines.
    later: Callable[[Progress], str] | None = None  # Slow work that must not hold up the table.
    rehearsing: "Rehearsing | None" = None  # For a screen to see through.
    searches: Searches | None = None  # The line has not run: a screen is to make one of these first.
    select: int | None = None
    quit: bool = False


def log_error(home: Home, doing: str, error: Exception) -> None:
    """Write an exception to the log file, and nowhere else: a traceback could show secrets."""
    with suppress(OSError):
        make_folder(home.path)
        home.error_log.touch(0o600)
        with home.error_log.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{strftime('%Y-%m-%d %H:%M:%S')} {doing!r}\n{''.join(traceback.format_exception(error))}\n")


@contextmanager
def refusing(home: Home, line: str, *expected: type[Exception]) -> Iterator[None]:
    """Let out only a `Refusal`, or what is expected. A misspelt word's refusal offers the mended line."""
    try:
        yield
    except Unknown as unknown:
        unknown.fix = unknown.mend(line) or unknown.fix
        raise
    except NeedsKey as needs:
        needs.follow(line)
        raise
    except Exception as error:
        if isinstance(error, (Refusal, *expected)):
            raise
        log_error(home, line, error)
        where = f"the details are in {home.error_log}"
        raise Refusal(f"That met a fault in Tallgrass, and nothing changed: {where}.") from error


def parse(workspace: Workspace, play: Play, line: str) -> Call:
    from tracker.language import parser  # The first frame has no line to read.

    return parser.parse(workspace.vocabulary_of(play.game), play, line)


def perform(workspace: Workspace, play: Play, call: Call) -> None:
    """Play a parsed line on a draft."""
    if call.command.reach == "file":  # Each of its lines has a draft of its own.
        call.command.run(workspace, play, **call.arguments)
    else:
        playing.perform(play, call)
    if rating := play.scratch.get(Rating):
        from rules.tactics.staging import opened

        workspace.ratings.keep(opened(play, rating.encounter).table, rating.danger)


def result_json(play: Play) -> dict[str, Any]:
    return {name: value for result in play.results for name, value in asdict(result).items()}


def _played(workspace: Workspace, searches: Searches) -> Play:
    play = searches.draft()
    perform(workspace, play, parse(workspace, play, searches.line))
    return play


def keep_abandoned(workspace: Workspace, play: Play) -> bool:
    """Copy the session if a new step is about to abandon many undone ones, and return whether it did."""
    undone = len(workspace.session.head.undone)
    if undone < ABANDONED_STEPS:
        return False
    copy = library.copy_to_trash(workspace.home, workspace.session)
    play.say(f"That abandons {counted(undone, 'undone step')}, so the session was first copied to {copy}.")
    return True


def _save(workspace: Workspace, searches: Searches, play: Play) -> Reply:
    with workspace.home.locked():
        if workspace.refresh():  # Another terminal got there first, so the line is judged again.
            play = _played(workspace, searches)
        warned = keep_abandoned(workspace, play)
        workspace.session.record(searches.line, play)
    return Reply(told(play.entries, play.overruled), result_json(play), logged=not warned)


def _diverted(workspace: Workspace, call: Call) -> Call:
    other = call.command.divert and call.command.divert(workspace, **call.arguments)
    return Call(other, call.arguments) if other else call


def _read(workspace: Workspace, searches: Searches) -> tuple[Play, Call]:
    """Parse against the latest state. If the session cannot be read, a line may still open another."""
    line = searches.line
    try:
        workspace.refresh()
    except Refusal as unreadable:
        play = Play(catalog.game(catalog.DEFAULT), empty_table(catalog.DEFAULT))
        with suppress(Refusal):
            call = parse(workspace, play, line)
            if call.command.reach == "session":
                return play, call
        raise unreadable from None
    play = searches.draft()
    return play, _diverted(workspace, parse(workspace, play, line))


def _looked_at(play: Play) -> Reply:
    if listing := play.scratch.get(Listing):
        from tracker.views.listing import listing_page

        return Reply(result=result_json(play), page=partial(listing_page, listing), listing=listing)
    return Reply(told(play.entries), result_json(play))


def _run_once(workspace: Workspace, searches: Searches) -> Reply:
    play, call = _read(workspace, searches)
    if call.command.reach in ("screen", "session"):
        workspace.overruling = play.overruling
        reply: Reply = call.command.run(workspace, **call.arguments)
        return reply
    perform(workspace, play, call)
    return _looked_at(play) if call.command.reach == "view" else _save(workspace, searches, play)


def run(workspace: Workspace, line: str, searches: Searches | None = None) -> Reply:
    """Run a line, all or nothing. Whatever it changed is on disk before this returns.

    A screen is handed any search that the line needs, to make in its own time, and then to hand back.
    """
    searches = searches or Searches(workspace, tidy(line))
    with refusing(workspace.home, searches.line):
        while searches.line:
            try:
                return _run_once(workspace, searches)
            except Unsearched:
                if workspace.has_a_screen:
                    return Reply(searches=searches)
            searches.make(workspace.progress)
        return Reply()


def _played_to_the_first_die(workspace: Workspace, play: Play, call: Call) -> Reply:
    try:
        perform(workspace, play, call)
        text, stopped = told(play.entries, play.overruled), False
    except FirstDie:
        so_far = play.forecast or told(play.entries).rstrip(".!") or call.command.help
        text = f"{so_far} (overruled)." if play.overruled else f"{so_far}."
        stopped = True
    result = {key: value for key, value in result_json(play).items() if key not in ("dice", "success")}
    has_real_dice = "roll" in call.arguments or "total" in call.arguments
    return Reply(text, result, rolls=stopped and "chance" in result and not has_real_dice, intents=play.intents)


def preview(workspace: Workspace, line: str, in_full: bool = False) -> Reply:
    """Say what a line would do, with no roll and no change. A verb that reaches past the table describes itself.

    Unless it is asked for `in_full`, it does no slow work, since the GM is typing.
    """
    line = tidy(line)
    with refusing(workspace.home, line):
        if not line:
            return Reply("A comment does nothing.", {})
        play = workspace.draft()
        call = _diverted(workspace, parse(workspace, play, line))
        if call.command.previews:
            workspace.overruling, workspace.previews_in_full = play.overruling, in_full
            return Reply(call.command.previews(workspace, **call.arguments), {})
        if call.command.reach in ("screen", "session") or (call.command.reach == "file" and not in_full):
            return Reply(f"{call.command.help}.", {})
        play.in_full = in_full
        return _played_to_the_first_die(workspace, play, call)
