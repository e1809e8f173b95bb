"""The command line."""

from functools import partial
from pathlib import Path
from time import localtime, strftime

import click
from click.exceptions import Exit
from click.shell_completion import CompletionItem
from msgspec import Struct

from rules import catalog
from rules.catalog import DATA
from rules.game.play import Play
from rules.text.refusal import Refusal
from rules.text.words import brief, clean, listed
from saves import library
from saves.files import disk_faults, write_atomically
from saves.home import Home, folder_name
from tracker.files import data as game_data
from tracker.running import refusing
from tracker.shell import screens
from tracker.shell.do import do_lines, input_lines
from tracker.shell.output import page_text, print_json, progress_line
from tracker.verbs import VERBS
from tracker.views.public import players_json
from tracker.views.sessions import sessions_page
from tracker.workspace import Workspace

PATH = click.Path(path_type=Path, readable=False)


class Options(Struct):
    home: Home
    session: str | None


def _session_names(context: click.Context, _: object, typed: str) -> list[CompletionItem]:
    names = Home(context.find_root().params.get("home")).folders()
    return [CompletionItem(name) for name in names if name.lower().startswith(typed.lower())]


SESSION = click.argument("name", shell_complete=_session_names)
EDITION = click.option("--edition", type=click.Choice(DATA.editions), help="The edition that the data is for.")


class CommandOrSession(click.Group):
    """A first word that is no command is the name of a session to resume."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        return super().resolve_command(ctx, args) if args[0] in self.commands else ("SESSION", resume, args)

    def invoke(self, ctx: click.Context) -> object:
        with refusing(Home(ctx.params["home"]), "a shell command", click.ClickException, Exit, BrokenPipeError):
            return super().invoke(ctx)

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        return super().shell_complete(ctx, incomplete) + _session_names(ctx, None, incomplete)


@click.group(
    cls=CommandOrSession,
    invoke_without_command=True,
    subcommand_metavar="[SESSION | COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--home", type=PATH, envvar="TALLGRASS_HOME", help="Where sessions and data are kept (TALLGRASS_HOME).")
@click.option("--session", metavar="NAME", shell_complete=_session_names, help="Use this session, just this once.")
@click.version_option(package_name="tallgrass")
@click.pass_context
def tallgrass(context: click.Context, home: Path | None, session: str | None) -> None:
    """A combat tracker for Pokémon tabletop games. With no command, it resumes SESSION or the last one used."""
    context.obj = Options(Home(home), session)
    if context.invoked_subcommand is None:
        context.exit(screens.gm_screen(context.obj.home, session))


@click.command()
@click.argument("name", nargs=-1)
@click.pass_context
def resume(context: click.Context, name: tuple[str, ...]) -> None:
    """Resume a session."""
    context.exit(screens.gm_screen(context.obj.home, " ".join(name), remember=True))


@tallgrass.command()
@click.pass_context
def demo(context: click.Context) -> None:
    """Open a sample fight."""
    context.exit(screens.gm_screen(context.obj.home, demo=True))


@tallgrass.command()
@click.option("--json", "as_json", is_flag=True, help="Print it once, as JSON.")
@click.pass_context
def players(context: click.Context, as_json: bool) -> None:
    """Show the players' screen, live and read-only."""
    if not as_json:
        context.exit(screens.players_screen(context.obj.home, context.obj.session))
    session = screens.watched_session(context.obj.home, context.obj.session)
    print_json(players_json(Play(catalog.game(session.table.rules), session.table), session))


@tallgrass.command(context_settings={"ignore_unknown_options": True})  # So that `-7` is a line.
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each line.")
@click.option("--keep-going", is_flag=True, help="Go on after a refusal.")
@click.argument("lines", nargs=-1, metavar="[LINE]...")
@click.pass_context
def do(context: click.Context, as_json: bool, keep_going: bool, lines: tuple[str, ...]) -> None:
    """Run lines, from the arguments or standard input. Exit 1 if any was refused."""
    options: Options = context.obj
    if stray := next((line for line in lines if line.startswith("--")), None):
        raise Refusal(f"do has no option {brief(clean(stray))}: --home and --session go before do.")
    workspace = Workspace(options.home, VERBS, options.session and options.home.find(options.session))
    given = (line for argument in lines for line in argument.split("\n"))
    context.exit(0 if do_lines(workspace, given if lines else input_lines(), as_json, keep_going) else 1)


@tallgrass.group(invoke_without_command=True)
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
    library.copy(options.home, name, new_name)
    print(f"Copied to {new_name}.")


@sessions.command()
@SESSION
@click.pass_obj
def delete(options: Options, name: str) -> None:
    """Move a session to the trash folder."""
    print(f"Moved to {library.delete(options.home, name)}. To bring it back, give that to tallgrass sessions import.")


@sessions.command()
@SESSION
@click.argument("file", type=PATH, required=False)
@click.pass_obj
def export(options: Options, name: str, file: Path | None) -> None:
    """Write a session, history included, to one new file."""
    from saves import exchange

    content = exchange.export(options.home, name)
    file = file or Path(f"{folder_name(options.home.find(name))}.tallgrass")
    with disk_faults(f"{clean(str(file))} cannot be written", "name another file"):
        if file.exists():
            raise Refusal(f"{clean(str(file))} already exists: name another file.")
        write_atomically(file, content)
    print(f"Exported to {clean(str(file))}.")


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
@click.argument("name", required=False, shell_complete=_session_names)
@click.pass_obj
def recover(options: Options, name: str | None) -> None:
    """Bring back the newest good state of a damaged session."""
    from saves import recovery

    name = options.home.find(name or options.session or options.home.last() or "")
    head, set_aside = recovery.recover(options.home, name)
    if head:
        print(f"{name} is back as it was saved at {strftime('%Y-%m-%d %H:%M:%S', localtime(head.saved))}.")
    if set_aside:
        print(f"Set aside as damaged: {listed(set_aside)}. Undo and the log stop at any history that was in there.")
    if not (head or set_aside):
        print(f"{name} is not damaged, so nothing was changed.")


@tallgrass.group(invoke_without_command=True)
@click.pass_context
def data(context: click.Context) -> None:
    """Say what Pokémon 5e data is installed, or install it."""
    if context.invoked_subcommand is None:
        print("\n".join(game_data.installed(context.obj.home)) or f"No {DATA.title}: tallgrass data fetch gets it.")


@data.command()
@click.option("--url", metavar="BASE", help=f"Instead of {DATA.url}.")
@EDITION
@click.pass_obj
def fetch(options: Options, url: str | None, edition: str | None) -> None:
    """Download the data: the 2024 edition's, unless --edition says otherwise."""
    with progress_line() as progress:
        done = game_data.fetch_data(options.home, edition or DATA.editions[0], url, progress)
    print(done)


@data.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH)
@EDITION
@click.pass_obj
def import_data(options: Options, paths: tuple[Path, ...], edition: str | None) -> None:
    """Install the data from JSON files or folders. With no edition it serves both."""
    print(game_data.import_data(options.home, paths, edition))
