"""Whose each path, origin and feat in a roster is. A Pokémon's row may give its trainer's."""

from collections import defaultdict
from collections.abc import Sequence

from rules.common.roster.who import TRAINER
from rules.game.play import Play
from rules.text.refusal import Refusal
from rules.text.words import fold
from tracker.files.lines import Doubtful, Line, Prep, Row
from tracker.files.rosters.columns import REGION, TRAINERS_ORIGIN, is_of_training
from tracker.files.rosters.training import read_training

_FOR_ITS_TRAINER = ("path", "specializations", TRAINERS_ORIGIN)


def trainers_among(rows: Sequence[Row]) -> dict[str, Row]:
    """By folded name."""
    humans = [row for row in reversed(rows) if not row.is_a_pokemon]
    return {fold(name): row for row in humans if (name := row.cells.get("name") or row.cells.get("trainer"))}


def _join(had: list[Doubtful], more: Sequence[Doubtful], prep: Prep) -> None:
    """What was said first of a trainer stands, and saying it again on each row of the team adds nothing."""
    for key in dict.fromkeys(one.key for one in more):
        old, new = ([one for one in some if one.key == key] for some in (had, more))
        if not old:
            had += new
        else:
            prep.left_out += [str(one) for one in new if one.value not in (other.value for other in old)]


def _for_one_in_the_session(play: Play, row: Row, name: str, given: Sequence[Doubtful], prep: Prep) -> None:
    """A file adds to what the session says of a trainer, and changes none of it."""
    try:
        trainer = TRAINER.parse(play, name)
    except Refusal:
        prep.left_out += map(str, given)
        return
    had = {one.key: play.game.fields[one.key].value(trainer) for one in given}
    for one in given:
        if (ids := had[one.key]) and one.value not in (ids if isinstance(ids, tuple) else (ids,)):
            prep.left_out.append(str(one))
    if new := tuple(one for one in given if not had[one.key]):
        prep.lines.append(Line(row.where, f"set {trainer.number}", {}, new))


def _readings(play: Play, meaning: str, cell: str, prep: Prep) -> list[Doubtful]:
    found = read_training(play, meaning, cell)
    prep.left_out += [str(one) for one in found if one.value is None]
    return [one for one in found if one.value is not None]


def take_training(play: Play, rows: Sequence[Row], owner: str, prep: Prep) -> dict[int, list[Doubtful]]:
    """Take those cells out of the rows, and return what each row is to be given, by its `id`.

    Where Pokémon have a Region too, that is where they all are, and nobody's origin. `owner` is the `load`'s.
    """
    own: dict[int, list[Doubtful]] = defaultdict(list)
    passed_on: list[tuple[Row, list[Doubtful]]] = []
    is_a_place = any(REGION in row.cells for row in rows if row.is_a_pokemon)
    for row in rows:
        for meaning in sorted(filter(is_of_training, row.cells), key=lambda meaning: meaning == REGION):
            cell = row.cells.pop(meaning)
            if meaning == REGION and is_a_place:
                prep.columns_left_out.append("Region")
            elif meaning in _FOR_ITS_TRAINER and row.is_a_pokemon:
                passed_on.append((row, _readings(play, meaning, cell, prep)))
            else:
                _join(own[id(row)], _readings(play, meaning, cell, prep), prep)
        if not row.cells:
            prep.left_out += map(str, own[id(row)])
    trainers = trainers_among(rows)
    others: dict[str, tuple[Row, list[Doubtful]]] = {}
    for row, given in passed_on:
        name = row.owner or owner
        if trainer := trainers.get(fold(name)):
            _join(own[id(trainer)], given, prep)
        elif name:
            _join(others.setdefault(name.casefold(), (row, []))[1], given, prep)
        else:
            prep.left_out += map(str, given)
    for name, (row, given) in others.items():
        _for_one_in_the_session(play, row, name, given, prep)
    return own
