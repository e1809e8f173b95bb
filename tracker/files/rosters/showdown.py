"""A team in the text that Pokémon Showdown exports, and many other tools with it."""

import re

from rules.common.roster.species import find_species
from rules.game.play import Play
from rules.text.refusal import Refusal
from rules.text.words import brief, clean, fold, listed
from tracker.files.lines import Line, Prep, Row
from tracker.files.rosters.adding import accepts
from tracker.files.spreadsheets.grid import EMPTY_MARKS

_TAKEN = {"ability": "ability", "trait": "ability", "level": "lv", "shiny": "shiny", "pokeball": "ball"}
_TAKEN |= {"item": "item", "nickname": "name", "gender": "gender"}
_TAKEN |= {"bond": "bond", "loyalty": "bond", "feats": "feats", "feat": "feats"}
_NOT_TAKEN = "EVs|IVs|Tera Type|Happiness|Friendship|Hidden Power|Dynamax Level|Gigantamax"
_DETAIL = re.compile(rf"(?i)({'|'.join(_TAKEN)}|{_NOT_TAKEN}) ?: ?(.*)")
_NATURE = re.compile(r"(?i)([a-z]+) nature(?: \(.*\))?")
_MOVE = re.compile(r"(?:[-~–•]|Move:) ?(Hidden Power|.*?)(?:(?<=Hidden Power) \w+| ?\[.*\])?")
# The newer export has "[Static] @ Oran Berry" on a line of its own, and flags with no "Yes".
_BRACKETED = re.compile(r"(?=.)(?:\[(?P<ability>.*?)\])?(?: ?@ ?(?P<item>.*))?")
_FLAG = re.compile(r"(?i)shiny|gigantamax")
_NOTHING = ("selectability", "noability", "noitem")
_WITH_LOOKS = "unown burmy shellos gastrodon deerling sawsbuck vivillon flabebe floette florges furfrou minior alcremie"
_FOR_ONE_BATTLE = ("Gmax", "Mega")
_TITLE = re.compile(r"===.*===")
_HEAD = re.compile(r"(?:(?P<name>.+) \((?P<species>[^()]{2,})\)|(?P<plain>.+?))(?: \((?P<gender>[MF])\))?")


def _tidy_lines(text: str) -> list[tuple[int, str]]:
    lines = (" ".join(clean(line).split()) for line in text.splitlines())
    kept = ((number, line) for number, line in enumerate(lines, 1) if line.strip("-") and not line.startswith("#"))
    return [(number, f"{line}: Yes" if _FLAG.fullmatch(line) else line) for number, line in kept]


def _is_detail(line: str) -> bool:
    """No line of our own looks like this: a hit written with a dash has an amount."""
    nature_or_move = re.fullmatch(r"[A-Z][a-z]+ Nature|[-~–•] ?[A-Za-z][^0-9*]*", line)
    return bool(_DETAIL.fullmatch(line) or _BRACKETED.fullmatch(line) or nature_or_move)


def is_team(text: str) -> bool:
    return any(_is_detail(line) for _, line in _tidy_lines(text[:4_000])[1:4])


def _head(line: str) -> dict[str, str]:
    who, at, item = line.rpartition(" @ ")
    match = _HEAD.fullmatch(who if at else line)
    assert match
    cells = {"species": match["species"] or match["plain"], "name": match["name"], "gender": match["gender"]}
    if at:
        cells["item"] = item
    return {key: cell for key, cell in cells.items() if cell}


def _take_detail(line: str, cells: dict[str, str], prep: Prep) -> bool:
    """Add what a line says to the Pokémon above it. Return False for a line that starts another."""
    if detail := _DETAIL.fullmatch(line):
        if _TAKEN.get(detail[1].lower()) == "feats":
            cells["feats"] = ",".join(filter(None, (cells.get("feats"), re.sub("[;/|]", ",", detail[2]))))
        elif detail[1].lower() in _TAKEN:
            cells[_TAKEN[detail[1].lower()]] = detail[2]
        else:
            prep.left_out.append(detail[1])
        if detail[1].lower() == "evs" and (nature := re.search(r"\(([A-Za-z]+)\)$", detail[2])):
            cells["nature"] = nature[1]
    elif nature := _NATURE.fullmatch(line):
        cells["nature"] = nature[1]
    elif move := _MOVE.fullmatch(line):
        cells["moves"] = "\n".join(filter(None, (cells.get("moves"), move[1])))
    elif bracketed := _BRACKETED.fullmatch(line):
        cells |= {key: cell for key, cell in bracketed.groupdict().items() if cell}
    else:
        return False
    return True


def _species(play: Play, name: str, prep: Prep) -> str:
    """A form that only looks different, or that lasts for one battle, is its plain species."""
    plain, _, form = re.sub(r"(?<=-Mega)-[XYZ]$", "", name).rpartition("-")
    is_a_look = fold(name.partition("-")[0]) in _WITH_LOOKS.split() and not find_species(play, name)
    if is_a_look:
        plain = name.partition("-")[0]
    if is_a_look or (form in _FOR_ONE_BATTLE and find_species(play, plain)):
        prep.left_out.append(f"the form of {name}")
        return plain
    return name


def _in_this_game(play: Play, row: Row, prep: Prep) -> Row:
    """The video games have much that the tabletop does not. That is left out, by name."""
    cells = row.cells | {"species": _species(play, row.cells["species"], prep)}
    for field in ("item", "ability", "nature", "moves"):
        names = [name for name in cells.pop(field, "").splitlines() if fold(name) not in _NOTHING]
        taken = [name for name in names if accepts(play, field, name)]
        prep.left_out += [f"the {field.removesuffix('s')} {name}" for name in names if name not in taken]
        cells[field] = ",".join(taken)
    for field in ("feats", "bond"):
        if cells.get(field, "").lower() in (*EMPTY_MARKS, "none"):
            del cells[field]
        elif field in cells and field not in play.game.fields:
            prep.left_out.append(f"the {field} {cells.pop(field)}")
    return Row(row.where, {key: cell for key, cell in cells.items() if cell})


def _refuse_levels(play: Play, rows: list[Row]) -> None:
    """Showdown leaves out the level when it is 100."""
    odd = [row for row in rows if not accepts(play, "lv", row.cells.get("lv", ""))]
    if odd:
        each = listed(f"{brief(row.cells['species'])} ({row.where.lower()})" for row in odd)
        verb = "have" if len(odd) > 1 else "has"
        raise Refusal(f"{each} {verb} no level from 1 to 20: add lv= to the load, such as lv=5, for the whole team.")


def team_rows(play: Play, text: str, has_level: bool, prep: Prep) -> list[Row | Line]:
    """`has_level` says that the `load` gave one, which stands for the team's own."""
    lines = _tidy_lines(text)
    if sum(bool(_TITLE.fullmatch(line)) for _, line in lines) > 1:
        raise Refusal("That is a Showdown backup of several teams: export one team, and load that.")
    rows: list[Row] = []
    for number, line in lines:
        if not _TITLE.fullmatch(line) and not (rows and _take_detail(line, rows[-1].cells, prep)):
            rows.append(Row(f"Line {number}", _head(line)))
    if not has_level:  # A stray line is refused later, as no species, which says more.
        _refuse_levels(play, [row for row in rows if len(row.cells) > 1 or find_species(play, row.cells["species"])])
    return [_in_this_game(play, row, prep) for row in rows]
