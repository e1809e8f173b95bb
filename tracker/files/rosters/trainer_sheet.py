"""A trainer and their Pokémon as cells, in the words that `load` reads back."""

from collections.abc import Sequence

from rules.game.play import Play
from rules.model.measures import Weight
from rules.model.state import WATCHING, Combatant, Status
from tracker.files.rosters.markdown_sheet import markdown_text
from tracker.files.spreadsheets.grid import csv_text

SECRET_FIELDS = ("note", "shown", "hidden")
_NOT_WRITTEN = ("name", "species", "owner", "init")  # The first three come first, and the last is one fight's.
_LABELS = {"lv": "Level", "maxhp": "Max HP", "temp": "Temp HP", "bag": "Bag", "sky": "Sky", "shown": "Shown As"}
_PLACES = ("out", "benched", "pc")


def _label(name: str) -> str:
    usual = name.upper() if len(name) <= 3 else name.replace("-", " ").title()
    return _LABELS.get(name, usual)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, Weight):
        return f"{value.amount:.12g}{value.unit}"
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, tuple):
        return ", ".join(value)
    return "" if value is None else str(value) or "none"


def _no_date(text: str) -> str:
    """A spreadsheet would make a date of 3/22."""
    return text.replace("/", " of ")


def _status(status: Status) -> str:
    figures = {"rounds": status.rounds, "tier": status.tier, "tick": status.tick, "dc": status.dc}
    return " ".join([status.id, *(f"{key}={figure}" for key, figure in figures.items() if figure is not None)])


def _place(who: Combatant) -> str:
    return who.place if who.place in _PLACES else "benched"


def _cells(play: Play, who: Combatant, trainer: Combatant, secrets: bool) -> dict[str, str]:
    cells = {
        "Name": who.nickname or "",
        "Species": who.species or "",
        "Trainer": "" if who is trainer else trainer.name,
    }
    for field in (field for name, field in play.game.fields.items() if name == field.name):
        if field.name in _NOT_WRITTEN or (field.name in SECRET_FIELDS and not secrets):
            continue
        value = field.worked_out(play, who) if field.worked_out else field.value(who)
        if isinstance(value, dict):
            cells |= {f"{_label(field.name)}.{part}": _no_date(_text(one)) for part, one in value.items()}
        else:
            cells[_label(field.name)] = _text(value)
    statuses = [_status(status) for status in who.statuses if status.until is None and status.id != WATCHING]
    return cells | {
        "Status": ", ".join([*statuses, "fainted"] if who.fainted else statuses),
        "Ball": who.ball or "",
        "Place": "" if who is trainer else _place(who),
        "Foe": _text(who is trainer and who.side == "foe"),
    }


def pokemon_of(play: Play, trainer: Combatant) -> list[Combatant]:
    """Those that are out, then the bench, then the PC."""
    stored = [who for who in play.table.pc.values() if who.owner == trainer.key]
    return sorted([*play.table.team(trainer), *stored], key=lambda who: (_PLACES.index(_place(who)), who.arrival))


def sheet_text(play: Play, trainer: Combatant, team: Sequence[Combatant], secrets: bool, as_csv: bool) -> str:
    everyone = [trainer, *team]
    rows = [_cells(play, who, trainer, secrets) for who in everyone]
    if as_csv:
        used = dict.fromkeys(label for row in rows for label in row)
        labels = [label for label in used if label == "Species" or any(row.get(label) for row in rows)]
        return csv_text([labels, *([row.get(label, "") for label in labels] for row in rows)])
    filled = ({label: cell for label, cell in row.items() if cell} for row in rows)
    return markdown_text(zip((who.name for who in everyone), filled, strict=True))
