"""The command line."""

from pathlib import Path

import click
from click.exceptions import Exit
from click.shell_completion import CompletionItem

from rules.text.refusal import Refusal
from rules.text.words import brief, clean
from saves.home import Home
from tracker.running import refusing
from tracker.shell import screens
from tracker.shell.data import data
from tracker.shell.do import do_lines, input_lines
from tracker.shell.options import PATH, Options, session_names
from tracker.shell.players import players
from tracker.shell.sessions import sessions
from tracker.verbs import own_verbs
from tracker.workspace import Workspace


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
        return super().shell_complete(ctx, incomplete) + session_names(ctx, None, incomplete)


@click.group(
    cls=CommandOrSession,
    invoke_without_command=True,
    subcommand_metavar="[SESSION | COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option("--home", type=PATH, envvar="TALLGRASS_HOME", help="Where sessions and data are kept (TALLGRASS_HOME).")
@click.option("--session", metavar="NAME", shell_complete=session_names, help="Use this session, just this once.")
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
    workspace = Workspace(options.home, own_verbs, options.session and options.home.find(options.session))
    text = "\n".join(lines).encode(errors="surrogateescape").decode(errors="replace")  # UTF-8 in any locale.
    given = text.split("\n")
    context.exit(0 if do_lines(workspace, given if lines else input_lines(), as_json, keep_going) else 1)


for _command in (players, sessions, data):
    tallgrass.add_command(_command)
