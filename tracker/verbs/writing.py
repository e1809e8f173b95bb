"""Taking a trainer's sheet out."""

from pathlib import Path

from rules.common.roster.who import TRAINER
from rules.grammar.commands import command, flag, required
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import clean, listed
from tracker.running import Reply
from tracker.verbs.paths import FILE, write_file
from tracker.workspace import Workspace


@command(
    "write",
    "Write a trainer's sheet as .md or .csv, which load reads back; secrets adds your notes",
    "write 1 ash.md",
    required("trainer", TRAINER),
    required("file", FILE),
    flag("secrets"),
    aliases=("sheet",),
    reach="session",
)
def write(workspace: Workspace, trainer: Combatant, file: Path, secrets: bool = False) -> Reply:
    from tracker.files.rosters.trainer_sheet import pokemon_of, sheet_text

    name, suffix = clean(str(file)), file.suffix.lower()
    if suffix not in (".md", ".csv"):
        raise Refusal(f"{name} is neither Markdown nor CSV: end its name with .md or .csv.")
    play = workspace.draft()
    secrets = secrets or trainer.side == "foe"  # Such a sheet is the GM's own.
    everyone = pokemon_of(play, trainer)
    team = [who for who in everyone if secrets or not (who.hidden or who.shown)]
    write_file(workspace, file, sheet_text(play, trainer, team, secrets, as_csv=suffix == ".csv"))

    text = f"Wrote {trainer.name} and {len(team)} Pokémon to {name}."
    withheld = [who.name for who in everyone if who not in team]
    if not secrets and any(who.note for who in (trainer, *team)):
        withheld.append("your notes")
    if withheld:
        text += f" It is for the player, so it leaves out {listed(withheld)}: add secrets to keep them."
    return Reply(text, {"file": str(file)})
