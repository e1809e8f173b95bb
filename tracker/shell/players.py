"""`tallgrass players`."""

import click

from rules import catalog
from rules.game.play import Play
from tracker.shell import screens
from tracker.shell.output import print_json
from tracker.views.public import players_json


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print it once, as JSON.")
@click.pass_context
def players(context: click.Context, as_json: bool) -> None:
    """Show the players' screen, live and read-only."""
    if not as_json:
        context.exit(screens.players_screen(context.obj.home, context.obj.session))
    session = screens.watched_session(context.obj.home, context.obj.session)
    print_json(players_json(Play(catalog.game(session.table.rules), session.table), session))
