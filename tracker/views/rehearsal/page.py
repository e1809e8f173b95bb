"""A report laid out. The party always has its lines, and the rest takes as much room as that leaves."""

from itertools import zip_longest

from rules.tactics.danger import LEAST_HP_LOST, LEAST_LOST, Danger, danger_of
from rules.tactics.report import Report
from rules.tactics.sides import sides
from rules.tactics.summary import Summary
from rules.text.words import capitalized
from tracker.views.bars import DANGER_TONES
from tracker.views.public.big_letters import big_letters
from tracker.views.rehearsal import wording
from tracker.views.rehearsal.charts import rounds_chart, rounds_in_a_line, scale, share_bar
from tracker.views.rehearsal.party import ROOM_FOR_THREATS, party_lines
from tracker.views.text import Line, Span, blank_lines, cut, dotted, gap, padded, separated, width_of, wrapped

_WIDEST, _SIDE_BY_SIDE = 124, 70  # Columns.
_LABEL, _FIGURE = 9, 9
_CHART = 5  # Lines.
_WIN_SCALE: list[tuple[float, Danger | None]] = [
    (0, "deadly"),
    (1 - LEAST_LOST["deadly"], "high"),
    (1 - LEAST_LOST["high"], None),
]
_HP_SCALE: list[tuple[float, Danger | None]] = [(0, "low"), *((at, name) for name, at in LEAST_HP_LOST.items())]


def caption(report: Report) -> Line:
    table = report.play.table
    others, party = (len(side.able) for side in sides(table))
    since = f"from round {table.encounter.round}" if table.encounter.round else ""
    parts = (wording.runs_made(report), since, f"{party} against {others}", f"seed={report.seed}")
    tones = ("" if report.state == "done" else "warn", "dim", "dim", "dim")
    rest = ([Span(part, tone)] for part, tone in zip(parts, tones, strict=True) if part)
    return dotted([[Span(table.encounter.name, "name")], *rest])


def _sentences(report: Report, summary: Summary, lead: Line) -> list[Line]:
    doubt = wording.doubt(report, summary)
    return [[*lead, Span(f" {doubt}", "dim")] if doubt else lead, *([Span(one)] for one in wording.warnings(report))]


def _headline(report: Report, summary: Summary) -> list[Line]:
    """Return its sentences, the first with the danger before it."""
    danger = Span(f"{summary.danger.upper()}: ", f"{DANGER_TONES[summary.danger]} strong")
    return _sentences(report, summary, [danger, Span(f"{wording.verdict(summary)}.", "name")])


def _in_a_line(sentences: list[Line], width: int) -> Line:
    while len(sentences) > 1 and width_of(separated(sentences, gap(1))) > width:
        sentences = sentences[:-1]
    return cut(separated(sentences, gap(1)), width)


def _beside(left: list[Line], right: list[Line], at: int) -> list[Line]:
    return [[*padded(one, at), *other] for one, other in zip_longest(left, right, fillvalue=Line())]


def _banner(report: Report, summary: Summary, width: int) -> list[Line]:
    """The danger in big letters, with the sentences beside it."""
    word = [[Span(line, DANGER_TONES[summary.danger])] for line in big_letters(summary.danger) or ()]
    at = width_of(word[0]) + 3
    lead = [Span(f"{capitalized(wording.verdict(summary))}.", "name")]
    lines = [line for one in _sentences(report, summary, lead) for line in wrapped(one, width - at)]
    return _beside(word, [[], *lines] if len(lines) < len(word) else lines, at)


def _labelled(label: str, line: Line) -> Line:
    return [Span(label.ljust(_LABEL), "key"), *line]


def _gauges(summary: Summary, width: int) -> tuple[Line, Line, Line, Line]:
    """Return the bar for wins and its scale, and those for HP lost. Each is coloured by the danger that it gives."""
    size = max(width - _LABEL - _FIGURE, 4)
    by_wins, by_hp = danger_of(summary.lost, 0), danger_of(0, summary.hp_lost)
    margin = Span(f" ±{max(round(100 * summary.margin), 1)}", "dim")
    wins = [*share_bar(summary.win, DANGER_TONES[by_wins], size), Span(f" {wording.share(summary.win):>4}", "name")]
    hp_lost = [*share_bar(summary.hp_lost, DANGER_TONES[by_hp], size), Span(f" {wording.share(summary.hp_lost):>4}")]
    return (
        _labelled("Wins", [*wins, margin]),
        _labelled("", scale(_WIN_SCALE, by_wins, size)),
        _labelled("HP lost", hp_lost),
        _labelled("", scale(_HP_SCALE, by_hp, size)),
    )


def _medicine(report: Report, summary: Summary, width: int) -> list[Line]:
    return wrapped(_labelled("Medicine", [Span(wording.medicine(report, summary))]), width, _LABEL)


def _figures(report: Report, summary: Summary, width: int) -> list[Line]:
    left = width * 3 // 5
    gauges = [*_gauges(summary, left), *_medicine(report, summary, left)]
    label = [*blank_lines(_CHART - 1), [Span("Rounds", "key")]]
    chart = _beside(label, rounds_chart(summary, width - left - _LABEL, _CHART), _LABEL - 2)
    return _beside(gauges, chart, left + 2)


def _few_figures(report: Report, summary: Summary, width: int) -> list[Line]:
    left = width * 11 // 20 if width >= _SIDE_BY_SIDE else width
    room = width - left - 2 if left < width else width
    wins, _, hp_lost, _ = _gauges(summary, left)
    medicine, *more = _medicine(report, summary, room)
    if more:
        in_brief = len(summary.used) > 1
        medicine = cut(_labelled("Medicine", [Span(wording.medicine(report, summary, in_brief))]), room)
    others = [_labelled("Rounds", rounds_in_a_line(summary, room - _LABEL)), medicine]
    return _beside([wins, hp_lost], others, left + 2) if left < width else [wins, hp_lost, *others]


def _top(report: Report, summary: Summary, width: int, room: int | None, has_blocks: bool) -> list[Line]:
    """Return the fullest that fits in so many lines."""
    headline, few = _headline(report, summary), _few_figures(report, summary, width)
    prose = wrapped(separated(headline, gap(1)), width)
    figures = _figures(report, summary, width) if width >= _SIDE_BY_SIDE else few
    if room is None:
        return [*prose, *wrapped(caption(report), width), [], *figures, []]
    choices = [[*prose, [], *figures, []], [*prose, [], *few, []], [*prose, *few]]
    if has_blocks and width >= _SIDE_BY_SIDE:
        grand = [*_banner(report, summary, width), [], *figures, []]
        choices = [[[], *grand], grand, *choices]
    return next((lines for lines in choices if len(lines) <= room), [_in_a_line(headline, width), *few])


def _notes(report: Report, width: int) -> list[list[Line]]:
    threats: list[Line] = []
    if not report.threats:
        threats = [[Span("No move could faint one of the party in a single use.", "dim")]]
    elif width < ROOM_FOR_THREATS or len(report.threats) > len({one.target for one in report.threats}):
        moves = ([Span(f"{move}: "), Span(odds, "dim")] for move, odds in wording.threats_by_move(report))
        threats = [[Span("All that could faint one in a single use", "key")], *moves]
    left_out = [[Span(one, "dim")] for one in (wording.NO_POSITIONS, *report.left_out)]
    return [[[Span("Left out", "key")], *left_out], threats]


def report_page(report: Report, width: int, height: int | None = None, has_blocks: bool = False) -> list[Line]:
    """With a `height` it is for a screen, which shows the `caption` itself."""
    summary, width = report.summary, min(width, _WIDEST)
    if summary is None:
        return [[Span("Playing the first run…" if report.state == "running" else "No run was finished.", "dim")]]
    party = party_lines(report, width)
    lines = [*_top(report, summary, width, height and height - len(party), has_blocks), *party]
    if len(summary.used) > 1 and _few_figures(report, summary, width)[-1] in lines:  # That may give only their sum.
        lines += [[], *_medicine(report, summary, width)]
    for note in filter(None, _notes(report, width)):
        lines += [[], *(part for line in note for part in wrapped(line, width, 2))]
    return lines
