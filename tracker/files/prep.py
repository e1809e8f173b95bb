"""Reading a prep file: lines of the language, or a CSV roster turned into such lines."""

import io
from pathlib import Path

from charset_normalizer import from_bytes

from rules.game.ruleset import Game
from rules.text import limits
from rules.text.refusal import Refusal
from saves.files import read_at_most
from tracker.files.roster import Prep, looks_like_roster, roster_lines

# What editors and spreadsheets save. Among every encoding there is, a short file is often taken for an exotic one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def read_text(path: Path) -> str:
    text = from_bytes(read_at_most(path, limits.PREP_FILE_MB), cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text):
        raise Refusal(f"{path.name} is not a text file: save it as CSV or plain text, and load that.")
    return str(text)


def prep_lines(game: Game, path: Path, text: str) -> Prep:
    if path.suffix.lower() in (".csv", ".tsv") or looks_like_roster(game, text):
        return roster_lines(game, text)
    return Prep(list(enumerate(io.StringIO(text, newline=None), 1)))
