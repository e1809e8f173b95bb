"""A finished report, for scripts."""

from typing import Any

from rules.tactics.report import Report


def report_json(report: Report) -> dict[str, Any]:
    summary = report.summary
    assert summary
    return {
        **{name: getattr(summary, name) for name in ("runs", "turns", "win", "margin", "rounds", "hp_lost")},
        "faints": {str(who.number): chance for who, chance in report.faints},
        "threats": [
            {
                "who": report.row(one.who).number,
                "move": one.move,
                "target": report.row(one.target).number,
                "faint_chance": float(one.faint_chance),
            }
            for one in report.threats
        ],
        "medicine": summary.used,
        "danger": summary.danger,
        "left_out": report.left_out,
        "seed": report.seed,
    }
