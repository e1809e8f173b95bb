"""`tallgrass players`."""

import sys
from contextlib import suppress
from pathlib import Path

import click

from rules.text.refusal import Refusal
from saves.players.links import TABLE, LinkStore, read_links
from tracker.shell import screens
from tracker.shell.options import PATH, Options
from tracker.shell.output import print_json
from tracker.views.public.table import players_json
from tracker.workspace import Workspace


def _workspace(options: Options) -> Workspace:
    workspace = Workspace(options.home)
    workspace.switch_to(screens.watched_session(options.home, options.session))
    return workspace


def _print_links(table: str, trainers: dict[str, str], ways_in: list[str], as_json: bool) -> None:
    if as_json:
        print_json({"table": table, "trainers": trainers})
    else:
        print("\n".join(f"{name}: {link}" for name, link in (("The table", table), *trainers.items())), flush=True)
    print("\n".join([*ways_in, "Ctrl+C stops it."]), file=sys.stderr if as_json else sys.stdout, flush=True)


def _serve(workspace: Workspace, host: str | None, port: int | None, as_json: bool) -> None:
    from tracker.web import address, presence
    from tracker.web.server import serve

    session = workspace.session
    store, trainers = LinkStore(workspace.home, session), session.table.party_trainers
    with address.listen(host or address.LOOPBACK, port, read_links(session.folder).port) as listener:
        store.served_at(*listener.getsockname()[:2])
        links = store.give([TABLE, *(who.key for who in trainers)])
        presence.claim(session.folder)
        own = {who.name: address.link(links, who.key) for who in trainers}
        _print_links(address.link(links, TABLE), own, address.ways_in(links, f"--host {address.EVERYWHERE}"), as_json)
        with suppress(KeyboardInterrupt):  # That is how it is meant to end.
            serve(workspace, listener)
    if not session.folder.is_dir():
        raise Refusal(f"Session {session.name} has been renamed or deleted, so its page has stopped: start it again.")


def _authorized_line(workspace: Workspace, key_file: Path) -> str:
    from tracker.players.ssh_key import authorized_line, public_key

    program = Path(sys.argv[0]).absolute()
    return authorized_line(program, workspace.home.path, workspace.session.name, public_key(key_file))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print it once, as JSON. With --web, print the links as JSON.")
@click.option("--web", is_flag=True, help="Serve it as a web page, with a page for each trainer.")
@click.option("--host", metavar="ADDRESS", help="With --web: listen there, not on 127.0.0.1. 0.0.0.0 lets phones in.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="With --web: not the last one. 0 picks any.")
@click.option("--ssh-key", type=PATH, metavar="FILE", help="Print the authorized_keys line for a player's public key.")
@click.pass_context
def players(
    context: click.Context, as_json: bool, web: bool, host: str | None, port: int | None, ssh_key: Path | None
) -> None:
    """Show the players' screen, live and read-only, or serve their page."""
    if not web and (host is not None or port is not None):
        raise Refusal("--host and --port are for the page: add --web.")
    if ssh_key and (web or as_json):
        raise Refusal("--ssh-key prints one line, and goes with no other option: leave the others out.")
    if web:
        _serve(_workspace(context.obj), host, port, as_json)
    elif ssh_key:
        print(_authorized_line(_workspace(context.obj), ssh_key))
    elif as_json:
        workspace = _workspace(context.obj)
        print_json(players_json(workspace.draft(), workspace.session))
    else:
        context.exit(screens.players_screen(context.obj.home, context.obj.session))
