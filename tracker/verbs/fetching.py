"""`fetch`: downloading the game's data."""

from functools import partial

from rules.catalog import DATA
from rules.grammar.commands import command, keyed
from rules.grammar.kinds import TEXT
from tracker.running import Reply
from tracker.workspace import Workspace


@command("fetch", f"Download the {DATA.title} from {DATA.url}, once", "fetch", keyed("url", TEXT), reach="session")
def fetch(workspace: Workspace, url: str | None = None) -> Reply:
    from tracker.files.data.installing import fetch_data

    return Reply(
        f"Fetching the {DATA.title}.",
        later=partial(fetch_data, workspace.home, workspace.game.edition or DATA.editions[0], url),
    )
