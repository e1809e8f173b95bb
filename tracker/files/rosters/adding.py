"""Turning the rows of a roster or a team into `add` and `trainer` lines."""

import re
from collections import Counter
from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.common.roster.species import find_species
from rules.dex import species as dex
from rules.game.play import Play
from rules.text import limits
from rules.text.refusal import Refusal
from rules.text.words import brief, fold, quoted
from tracker.files.lines import Doubtful, Line, Prep, Row
from tracker.files.rosters.whose import take_training, trainers_among

AFTERWARDS = ("current-hp", "status", "ball", "hit-dice", "place")  # In this order: a ball may add a hit die.
MOST_ROWS = 10_000
_PLAIN_FORMS = ("normal", "base", "standard", "default", "regular")
_NO = ("no", "n", "false", "0")


def accepts(play: Play, field: str, text: str) -> bool:
    """Whether this game has such a field, and it can hold that."""
    try:
        play.game.fields[field].kind.parse(play, text)
    except (KeyError, Refusal):
        return False
    return True


def _named_species(play: Play, name: str) -> dict[str, str]:
    """Return the cells that a name stands for, if it is like "Pidgey", "Pidgey 2" or "Sparky (Pikachu)"."""
    nicknamed = re.fullmatch(r"(.+?) ?\((.+)\)", name)
    for species in (name, re.sub(r" #?([0-9]+|[A-Z])$", "", name)):
        if find_species(play, species):
            return {"species": species, "name": ""}
    if nicknamed and find_species(play, nicknamed[2]):
        return {"species": nicknamed[2], "name": nicknamed[1]}
    return {}


def _near_miss(row: Row) -> Line | None:
    name = row.cells.get("name", "")
    found = process.extractOne(name, dex.names(), scorer=OSA.normalized_similarity, processor=fold, score_cutoff=0.82)
    if found is None:
        return None
    advice = f"did you mean {found[0]}? For a trainer of that name, add an empty Species column."
    return Line(row.where, Refusal(f"{brief(name)} is not a known species: {advice}"))


def name_the_species(play: Play, rows: Sequence[Row | Line]) -> list[Row | Line]:
    """With no column for species, a name that is a species is one, and one that nearly is must not become a human."""
    named: list[Row | Line] = []
    for row in rows:
        if isinstance(row, Line):
            named.append(row)
        elif cells := _named_species(play, row.cells.get("name", "")):
            named.append(Row(row.where, {key: cell for key, cell in (row.cells | cells).items() if cell}))
        else:
            named.append(_near_miss(row) or row)
    return named


def _count(cells: dict[str, str]) -> int:
    text = cells.get("count", "1")
    whole = re.fullmatch(r"([0-9]{1,9})([.,]00?)?", text)
    if not whole:
        raise Refusal(f"{brief(text)} is not a count: type a whole number.")
    return int(whole[1])


def _add(cells: dict[str, str], typed: dict[str, str]) -> tuple[str, dict[str, str]]:
    fields = {key: cell for key, cell in cells.items() if key not in ("species", "count", "trainer")}
    if owner := cells.get("owner") or cells.get("trainer") or typed.get("owner"):
        fields["owner"] = owner
        fields.pop("foe", None)  # Its trainer's side is its own.
    if "lv" in typed:
        fields["lv"] = typed["lv"]
    return f"add {_count(cells)} {quoted(cells['species'])}", fields


def _trainer(cells: dict[str, str]) -> tuple[str, dict[str, str]]:
    names = list(dict.fromkeys(cells[key] for key in ("name", "trainer") if key in cells))
    if not names:
        raise Refusal("This row has no species and no name: give one, or empty the row.")
    if len(names) > 1:
        raise Refusal(f"{brief(names[0])} has a trainer and no species: give its species.")
    if _count(cells) != 1:
        raise Refusal(f"{brief(names[0])} has a count and no species: give its species.")
    fields = {key: cell for key, cell in cells.items() if key not in ("name", "trainer", "count")}
    return f"trainer {quoted(names[0])}", fields


def _in_its_form(play: Play, cells: dict[str, str], prep: Prep) -> dict[str, str]:
    """Join a Form cell to its species, as Vulpix and Alolan make Alolan Vulpix."""
    form, species = cells.get("form", ""), cells.get("species", "")
    others = {key: cell for key, cell in cells.items() if key != "form"}
    if form and species:
        for name in (f"{form} {species}", f"{species} {form}"):
            if find_species(play, name):
                return others | {"species": name}
    if form and fold(form) not in (*_PLAIN_FORMS, *map(fold, species.split())):
        prep.left_out.append(f"the form {brief(form)}")
    return others


def _line(play: Play, row: Row, typed: dict[str, str], training: Sequence[Doubtful], prep: Prep) -> Line:
    cells = {key: cell for key, cell in row.cells.items() if key not in (*AFTERWARDS, "encounter")}
    cells = _in_its_form(play, cells, prep)
    afterwards = {key: row.cells[key] for key in AFTERWARDS if key in row.cells}
    if cells.get("foe", "").lower() in _NO:
        del cells["foe"]
    if not row.is_a_pokemon:
        cells.pop("species", None)
    if "current-hp" in afterwards and "hp" not in cells and ("maxhp" in cells or "/" in afterwards["current-hp"]):
        cells["hp"] = afterwards.pop("current-hp")
    try:
        opening, fields = _add(cells, typed) if "species" in cells else _trainer(cells)
    except Refusal as refusal:
        return Line(row.where, refusal)
    if "species" not in cells and not (fields or training):
        prep.bare_trainers.append(opening.removeprefix("trainer "))
    text = " ".join([opening, *(f"{key}={quoted(cell)}" for key, cell in fields.items())])
    return Line(row.where, text, afterwards, tuple(training))


def _refuse_too_many(play: Play, rows: Sequence[Row]) -> None:
    """Say so now, and not after playing the rows that fit."""
    if len(rows) > MOST_ROWS:
        raise Refusal(f"The limit is {MOST_ROWS:,} rows in a file, and that has {len(rows):,}: split it.")
    here = (row for row in rows if fold(row.cells.get("place", "")) != "pc")
    sizes = Counter(fold(row.cells.get("encounter", play.encounter.name)) for row in here)
    if (most := max(sizes.values(), default=0)) > limits.ROWS:
        raise Refusal(
            f"The limit is {limits.ROWS} rows in an encounter, and that file has {most:,} for one: "
            "share them out with an Encounter column."
        )


def _drop_initiative_bonuses(rows: Sequence[Row], prep: Prep) -> None:
    """Beside a +2, a 0 and a -1 are bonuses too, and nobody's place in the order."""
    if any(row.cells.get("init", "").startswith("+") for row in rows):
        prep.left_out.append("initiative bonuses")
        for row in rows:
            if re.match(r"[-+]|0$", row.cells.get("init", "")):
                del row.cells["init"]


def _trainers_first(rows: Sequence[Row | Line]) -> list[Row | Line]:
    """A sorted sheet may have a trainer below their Pokémon. Such a row moves up to just above the first."""
    trainers = trainers_among([row for row in rows if isinstance(row, Row)])
    ordered: dict[int, Row | Line] = {}
    for row in rows:
        if isinstance(row, Row) and row.owner and (trainer := trainers.get(fold(row.owner))):
            ordered.setdefault(id(trainer), trainer)
        ordered.setdefault(id(row), row)
    return list(ordered.values())


def add_lines(play: Play, rows: Sequence[Row | Line], typed: dict[str, str], prep: Prep) -> None:
    """Add a line to `prep` for each row. `typed` has the `owner=` and `lv=` of the `load`."""
    sound = [row for row in rows if isinstance(row, Row)]
    _refuse_too_many(play, sound)
    _drop_initiative_bonuses(sound, prep)
    training = take_training(play, sound, typed.get("owner", ""), prep)
    first = opened = play.encounter.name
    for row in _trainers_first(rows):
        if isinstance(row, Line):
            prep.lines.append(row)
        elif row.cells:
            if (wanted := row.cells.get("encounter", first)) != opened:
                prep.lines.append(Line(row.where, f"encounter {quoted(wanted)}"))
                opened = wanted
            prep.lines.append(_line(play, row, typed, training[id(row)], prep))
    if opened != first:
        prep.lines.append(Line("The end", f"encounter {quoted(first)}"))
