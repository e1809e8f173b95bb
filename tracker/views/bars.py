"""HP bars."""

from rules.game.ruleset import Band
from tracker.views.text import Line, Span

TONES: dict[Band, str] = {"green": "good", "yellow": "warn", "red": "bad"}
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(hp: int, maximum: int, band: Band, width: int) -> Line:
    """Draw to an eighth of a cell. 1 HP never looks like none, nor a scratch like full health."""
    eighths = max(0, hp) * width * 8 // maximum
    if 0 < hp < maximum:
        eighths = max(min(2, width), min(eighths, width * 8 - 1))
    filled = "█" * (eighths // 8) + _EIGHTHS[eighths % 8].strip()
    return [Span(filled[:width], TONES[band]), Span("░" * (width - len(filled)), "rule")]
