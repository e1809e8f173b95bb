"""`tallgrass sessions`."""

from functools import partial
from pathlib import Path
from time import localtime, strftime

import click

from rules.text.refusal import Refusal
from rules.text.words import clean, listed
from saves import library
from saves.disk.files import disk_faults, write_atomically
from saves.home import Home, folder_name
from tracker.shell.options import PATH, SESSION, Options, session_names
from tracker.shell.output import page_text, progress_line
from tracker.views.sessions import sessions_page


def _missing_history(lost: int) -> str:
    advice = "put its history file back from a backup or a sync tool, or play on without it"
    return f"Step {lost:,} is missing, so undo, the log and the recap stop there: {advice}."


@click.group(invoke_without_command=True)
@click.pass_context
def sessions(context: click.Context) -> None:
    """List the sessions, or manage them."""
    home: Home = context.obj.home
    if context.invoked_subcommand is None:
        print(page_text(partial(sessions_page, list(library.listings(home)), home.last())))


@sessions.command()
@SESSION
@click.argument("new_name")
@click.pass_obj
def rename(options: Options, name: str, new_name: str) -> None:
    """Rename a session."""
    library.rename(options.home, name, new_name)
    print(f"It is now {new_name}.")


@sessions.command()
@SESSION
@click.argument("new_name")
@click.pass_obj
def copy(options: Options, name: str, new_name: str) -> None:
    """Copy a session, history included."""
    with progress_line() as progress:
        library.copy(options.home, name, new_name, progress)
    print(f"Copied to {new_name}.")


@sessions.command()
@SESSION
@click.pass_obj
def delete(options: Options, name: str) -> None:
    """Move a session to the trash folder."""
    folder = library.delete(options.home, name)
    print(f"Moved to {folder}. To bring it back, give that to tallgrass sessions import.")


@sessions.command()
@SESSION
@click.argument("file", type=PATH, required=False)
@click.pass_obj
def export(options: Options, name: str, file: Path | None) -> None:
    """Write a session, history included, to one new file."""
    from saves import exchange, recovery

    file = file or Path(f"{folder_name(options.home.find(name))}.tallgrass")
    with disk_faults(f"{clean(str(file))} cannot be written", "name another file"), progress_line() as progress:
        if file.exists():
            raise Refusal(f"{clean(str(file))} already exists: name another file.")
        write_atomically(file, exchange.export(options.home, name, progress))
    print(f"Exported to {clean(str(file))}.")
    if lost := recovery.lost_through(options.home.open(name)):
        print(_missing_history(lost))


@sessions.command("import")
@click.argument("file", type=PATH)
@click.argument("name", required=False)
@click.pass_obj
def import_session(options: Options, file: Path, name: str | None) -> None:
    """Make a session from an exported file, or from a folder in the trash."""
    from saves import exchange

    with progress_line() as progress:
        name = exchange.import_(options.home, file, name, progress)
    print(f"Imported as {name}.")


@sessions.command()
@click.argument("name", required=False, shell_complete=session_names)
@click.pass_obj
def recover(options: Options, name: str | None) -> None:
    """Bring back the newest good state of a damaged session."""
    from saves import recovery

    name = options.home.find(name or options.session or options.home.last() or "")
    with progress_line() as progress:
        found = recovery.recover(options.home, name, progress)
    if found.restored:
        when = strftime("%Y-%m-%d %H:%M:%S", localtime(found.restored.saved))
        print(f"{name} is back as it was saved at {when}.")
    if found.set_aside:
        print(f"Set aside as damaged: {listed(found.set_aside)}.")
    if found.lost_through:
        print(_missing_history(found.lost_through))
    if not (found.restored or found.set_aside or found.lost_through):
        print(f"{name} is not damaged, so nothing was changed.")
    if found.strays:
        print(f"Not part of the session, and left alone: {clean(listed(found.strays))}.")
