"""What the shell commands share: their options, and completing a session's name."""

from pathlib import Path

import click
from click.shell_completion import CompletionItem
from msgspec import Struct

from saves.home import Home

PATH = click.Path(path_type=Path, readable=False)


class Options(Struct):
    home: Home
    session: str | None


def session_names(context: click.Context, _: object, typed: str) -> list[CompletionItem]:
    names = Home(context.find_root().params.get("home")).folders()
    return [CompletionItem(name) for name in names if name.lower().startswith(typed.lower())]


SESSION = click.argument("name", shell_complete=session_names)
