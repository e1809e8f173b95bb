"""A line for each of the party's Pokémon: its chance of fainting, and the worst that one move could do to it."""

from rules.dice.checks import percent
from rules.model.state import Combatant
from rules.tactics.report import Report
from tracker.views.detail import numbered_name
from tracker.views.rehearsal.charts import share_bar
from tracker.views.rehearsal.wording import WORTH_SAYING, move_of, share
from tracker.views.text import Line, Span, cut, gap, padded, trimmed, width_of

ROOM_FOR_THREATS, _ROOMY = 70, 100  # Columns.
_THREAT_BAR = 10


def _tone(chance: float) -> str:
    return "bad" if chance >= 0.5 else "warn" if chance >= 0.2 else "good"


def _column(heading: str, cells: list[Line], most: int, right: bool = False) -> list[Line]:
    cells = [[Span(heading, "key")], *cells]
    width = min(max(map(width_of, cells)), most)
    return [[*padded(cell, width, right), gap(2)] for cell in cells]


def _trainers(report: Report, rows: list[Combatant]) -> list[Line]:
    """Each is named once, beside the first of their team."""
    firsts = {who.owner: who for who in reversed(rows)}
    owners = (report.play.table.get(who.owner) if firsts[who.owner] is who else None for who in rows)
    return [[Span(owner.name, "party")] if owner else [] for owner in owners]


def _threat(report: Report, who: Combatant, with_a_bar: bool) -> Line:
    threat = next((one for one in report.threats if one.target == who.key), None)
    if threat is None:
        return []
    chance = float(threat.faint_chance)
    tone = "bad" if chance >= 0.5 else "warn" if chance >= WORTH_SAYING else "dim"
    bar = [*share_bar(chance, tone, _THREAT_BAR), gap(1)] if with_a_bar else []
    return [
        *bar,
        Span(f"{percent(threat.faint_chance):>4} ", tone),
        Span(move_of(report, threat), "dim" if tone == "dim" else ""),
    ]


def party_lines(report: Report, width: int) -> list[Line]:
    """The first is the heading."""
    rows, is_roomy = [who for who, _ in report.faints], width >= _ROOMY
    names = [[Span(numbered_name(who).rjust(len(who.name) + 3), action=f"show {who.number}")] for who in rows]
    before = [_column("Party", names, 22 if is_roomy else 16)]
    if width >= ROOM_FOR_THREATS:
        before = [_column("Party", _trainers(report, rows), 12 if is_roomy else 7), _column("", names, 22)]
    if is_roomy:
        before.append(_column("HP", [[Span(f"{who.hp}/{who.max_hp}", "dim")] for who in rows], 11, right=True))
    room = width - sum(width_of(column[0]) for column in before)
    threats: list[Line] = [[] for _ in range(len(rows) + 1)]
    if report.threats and width >= ROOM_FOR_THREATS:
        threats = _column("Could faint in one use", [_threat(report, who, is_roomy) for who in rows], room * 3 // 5)
    size = max(room - width_of(threats[0]) - 5 - bool(threats[0]), 4)
    bars = [padded([Span("Chance of fainting" if size > 13 else "Faints", "key")], size + 8)]
    for _, chance in report.faints:
        figure = Span(f" {share(chance):>4}", "" if chance else "dim")
        bars.append([*share_bar(chance, _tone(chance), size), figure, gap(3)])
    lines = ([span for cell in cells for span in cell] for cells in zip(*before, bars, threats, strict=True))
    return [cut(trimmed(line), width) for line in lines]
