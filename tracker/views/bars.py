"""HP bars and clocks."""

from rules.game.display import Banner
from rules.game.ruleset import Band
from rules.tactics.danger import Danger
from tracker.views.text import Line, Span

TONES: dict[Band, str] = {"green": "good", "yellow": "warn", "red": "bad"}
DANGER_TONES: dict[Danger, str] = {"low": "good", "moderate": "warn", "high": "fire", "deadly": "bad"}
_LONGEST_CLOCK = 12  # Segments.


def bar(hp: int, maximum: int, band: Band, width: int, fainted: bool = False) -> Line:
    """Draw to half a cell. 1 HP never looks like none, a scratch like full health, or a faint like health."""
    halves = min(max(0, hp), maximum) * width * 2 // maximum
    if 0 < hp < maximum:
        halves = max(1, min(halves, width * 2 - 1))
    filled = "━" * (halves // 2) + ("╸" if halves % 2 else "")
    return [Span(filled, "dim" if fainted else TONES[band]), Span("─" * (width - len(filled)), "rule")]


def banner(one: Banner) -> Line:
    line = [Span(one.text, one.tone or "motion")]
    if 0 < one.size <= _LONGEST_CLOCK:
        line += [Span(" " + "●" * one.filled, one.tone or "warn"), Span("○" * (one.size - one.filled), "dim")]
    elif one.size:
        line.append(Span(f" {one.filled}/{one.size}", one.tone or "warn"))
    if not (one.public or one.tag):
        line.append(Span(" (hidden)", "dim"))
    return line
