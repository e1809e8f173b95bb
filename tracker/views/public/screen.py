"""The parts of the players' screen, drawn from a `PlayerView` and nothing else."""

from collections.abc import Sequence

from tracker.views.bars import TONES, banner, bar
from tracker.views.log import TOPIC_TONES
from tracker.views.public.big_letters import big_letters
from tracker.views.public.rows_view import SeenRow
from tracker.views.public.view import BANDS, PlayerView
from tracker.views.roster import TURN_MARK, keeping_letter
from tracker.views.text import Line, Span, blank_lines, cut, dotted, gap, joined, padded, toned, width_of, wrapped

_SOLID = str.maketrans("━╸─", "█▌░")
_BIG = 50  # Columns for one side, from which bars are as thick as a line.


def title(view: PlayerView) -> Line:
    round = [Span(f"Round {view.round}", "accent strong")] if view.round else []
    return dotted([[Span(view.session, "name")], round])


def _centred(line: Line, width: int) -> Line:
    return [gap(max(0, width - width_of(line)) // 2), *line]


def _acting(view: PlayerView) -> list[SeenRow]:
    """Return the row whose turn it is, and those that share it."""
    acting: list[SeenRow] = []
    for row in view.rows:
        if row.turn or (acting and row.follows):
            acting.append(row)
        elif acting:
            break
    return acting


def _headline(text: str, width: int, height: int) -> list[Line]:
    for scale in (2, 1):
        if (lines := big_letters(text, scale)) and len(lines[0]) <= width and len(lines) <= height:
            return [[Span(line, "accent")] for line in lines]
    return []


def turn_lines(view: PlayerView, width: int, height: int, may_be_big: bool = True) -> list[Line]:
    """Whose turn it is and who is next, and what holds for the whole table."""
    is_free_play = view.log or not view.has_turns
    now = [] if view.round else [Span("Anyone may act" if is_free_play else "The fight has not begun", "dim")]
    if view.turn:
        partners = "".join(f" and {row.name}" for row in _acting(view)[1:2] if not row.fainted)
        now = [Span(f" {TURN_MARK} {view.turn}{partners} to act ", "name turn")]
    elif view.result:
        now = dotted([[Span(view.result.headline, "name")], *([Span(gain, "good")] for gain in view.result.gains)])
    following = [Span("Next: ", "dim"), Span(view.next, "name")] if view.next else []
    scene = [Span(", ".join(view.scene), "motion")] if view.scene else []
    turns, table = dotted([now, following]), dotted([scene, *map(banner, view.banners)])
    both = dotted([turns, table])
    sentences = [both] if width_of(both) <= width else [turns, table]
    lines = [line for words in sentences if words for line in wrapped(words, width)]
    headline = view.result.headline.rstrip("!") if view.result else view.turn
    if headline and may_be_big and (big := _headline(headline, width, height - len(lines))):
        if len(big) + len(lines) < height:
            big.append([])
        lines = big + lines
    return blank_lines((height - len(lines)) // 2) + [_centred(line, width) for line in lines]


def _figures(row: SeenRow) -> Line:
    """The party's exact HP. For anyone else, a word."""
    if (own := row.figures) and own.hp is not None and own.max_hp:
        hp = f"{own.hp}/{own.max_hp}" + (f"+{own.temp_hp}" if own.temp_hp else "")
        return [Span(hp, "dim" if row.fainted else "strong")]
    return [] if row.band is None or row.fainted else [Span(BANDS[row.band][1], TONES[row.band])]


def _widest_figures(rows: Sequence[SeenRow]) -> int:
    return max((width_of(_figures(row)) for row in rows), default=0)


def _bar(row: SeenRow, width: int) -> Line:
    """Outside the party it is one of three fixed bars."""
    if row.band is None:
        return []
    if (own := row.figures) and own.hp is not None and own.max_hp:
        return bar(own.hp, own.max_hp, row.band, width, row.fainted)
    return bar(0 if row.fainted else BANDS[row.band][0], 3, row.band, width)


def _name(row: SeenRow, is_acting: bool) -> Line:
    line = [Span(f"{TURN_MARK} " if row.turn else "  ", "name")]
    if row.follows:
        line.append(Span("└ ", "dim"))
    if is_acting:
        return [*line, Span(row.name, "name")]
    return [*line, Span(row.name, "dim" if row.fainted or row.sits_out or row.place != "out" else f"{row.side} strong")]


def _effects(view: PlayerView, row: SeenRow, in_full: bool = False) -> Line:
    spans = [Span(cell.text, cell.tone) for cell in view.marks(row, in_full)]
    if row.place == "benched" and row.figures:
        spans.insert(0, Span(f"with {row.figures.owner}", "dim"))
    return joined(spans)


def _stats(view: PlayerView, row: SeenRow) -> Line:
    level = [Span(f"Lv {row.figures.lv}", "dim")] if row.figures and row.figures.lv else []
    columns = zip(view.columns, row.cells, strict=True)
    figures = ((column.title, cells[0]) for column, cells in columns if cells and column.role == "figure")
    own = [Span(f"{title} {cell.text}", "dim") for title, cell in figures if not cell.label]
    return joined([*level, *own], "  ")


def _solid(line: Line) -> Line:
    return [Span(span.text.translate(_SOLID), span.tone) for span in line]


def _in_two_lines(view: PlayerView, row: SeenRow, name: Line, width: int, figures: int, solid: bool) -> list[Line]:
    first = [*name, gap(2), *_effects(view, row, in_full=True)]
    if width_of(first) > width:
        first = [*name, gap(2), *_effects(view, row)]
    if width_of(first) + width_of(stats := _stats(view, row)) + 2 <= width:
        first = [*padded(first, width - width_of(stats)), *stats]
    if row.band is None:
        return [cut(first, width)]
    health = _bar(row, width - figures - 3)
    return [cut(first, width), [gap(2), *(_solid(health) if solid else health), gap(1), *_figures(row)]]


def _spacing(view: PlayerView, height: int) -> int:
    """Blank lines between rows read better from afar. Two need room on both sides."""
    party = sum(row.side == "party" for row in view.rows)
    return 2 if 4 * max(party, len(view.rows) - party) - 2 <= height else 1


def _in_one_line_each(view: PlayerView, rows: Sequence[SeenRow], names: list[Line], width: int) -> list[Line]:
    name_size = min(max(map(width_of, names), default=0), width * 2 // 5)
    figures = _widest_figures(rows)
    in_full = all(width_of(_effects(view, row, in_full=True)) <= width - name_size - figures - 15 for row in rows)
    effects = max((width_of(_effects(view, row, in_full)) for row in rows), default=0)
    bar_size = max(3, min(18, width - name_size - figures - effects - 3) // 3 * 3)  # Whole thirds.
    lines = []
    for row, name in zip(rows, names, strict=True):
        label = padded(keeping_letter(name, name_size), name_size)
        health = padded([*_bar(row, bar_size), gap(1), *_figures(row)], bar_size + 1 + figures)
        lines.append(cut([*label, gap(1), *health, gap(1), *_effects(view, row, in_full)], width))
    return lines


def _in_view(rows: Sequence[SeenRow], height: int) -> Sequence[SeenRow]:
    """Return as many rows as there are lines, from just above the one whose turn it is."""
    marked = next((index for index, row in enumerate(rows) if row.turn), 0)
    top = max(0, min(marked - 1 if height > 2 else marked, len(rows) - height))
    return rows[top : top + height]


def side_lines(view: PlayerView, rows: Sequence[SeenRow], width: int, height: int) -> tuple[list[Line], int]:
    """Return the lines of one side, as large as they can be, and how many rows there was no room for."""
    shown, acting = _in_view(rows, height), {id(row) for row in _acting(view)}  # Two rows may look alike.
    names = [_name(row, id(row) in acting) for row in shown]
    tall = sum(1 if row.band is None else 2 for row in shown)
    spacing = _spacing(view, height) if tall + len(shown) - 1 <= height else 0
    if tall <= height:
        figures, solid = _widest_figures(shown), width >= _BIG and spacing > 0
        drawn = [_in_two_lines(view, row, name, width, figures, solid) for row, name in zip(shown, names, strict=True)]
    else:
        drawn = [[line] for line in _in_one_line_each(view, shown, names, width)]
    lines: list[Line] = []
    for row, own in zip(shown, drawn, strict=True):
        lines += [toned(padded(line, width), "turn") for line in own] if id(row) in acting else own
        lines += blank_lines(spacing)
    return lines, len(rows) - len(shown)


def news_lines(view: PlayerView, width: int, height: int) -> list[Line]:
    """What has just happened, the latest last."""
    lines: list[Line] = []
    news = [told for told in view.log if told.topic != "turn"]
    for told in reversed(news):
        if len(lines) >= height:
            break
        tone = TOPIC_TONES.get(told.topic, "" if lines else "name")
        own = wrapped([Span("  " if lines else "▌ ", "accent"), Span(told.text, tone)], width, 2)
        lines[:0] = own if lines else own[:height]
    return lines[-height:]
