"""`tallgrass data`."""

from pathlib import Path

import click

from rules.catalog import DATA
from tracker.files.data import installing, status
from tracker.shell.options import PATH, Options
from tracker.shell.output import print_json, progress_line

EDITION = click.option("--edition", type=click.Choice(DATA.editions), help="The edition that the data is for.")


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="List the moves, abilities and items by how much is applied.")
@click.pass_context
def data(context: click.Context, as_json: bool) -> None:
    """Say what Pokémon 5e data is installed, or install it."""
    if context.invoked_subcommand is not None:
        return
    if as_json:
        print_json(status.coverage(context.obj.home))
    else:
        print("\n".join(status.status(context.obj.home)) or f"No {DATA.title}: tallgrass data fetch gets it.")


@data.command()
@click.option("--url", metavar="BASE", help=f"Instead of {DATA.url}.")
@EDITION
@click.pass_obj
def fetch(options: Options, url: str | None, edition: str | None) -> None:
    """Download the data: the 2024 edition's, unless --edition says otherwise."""
    with progress_line() as progress:
        done = installing.fetch_data(options.home, edition or DATA.editions[0], url, progress)
    print(done)


@data.command("import")
@click.argument("paths", nargs=-1, required=True, type=PATH)
@EDITION
@click.pass_obj
def import_data(options: Options, paths: tuple[Path, ...], edition: str | None) -> None:
    """Install the data from JSON files or folders. With no edition it serves both."""
    with progress_line() as progress:
        progress(f"Reading the {DATA.title}")
        done = installing.import_data(options.home, paths, edition)
    print(done)
