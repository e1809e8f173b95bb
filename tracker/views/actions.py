"""What a row can do with its turn, and at whom."""

from collections.abc import Sequence

from rules.common.turns import order
from rules.game.display import Action
from rules.game.play import Play
from rules.model.state import Combatant
from tracker.views.text import Line, Span, cut, gap, padded, toned, width_of

# The gap between columns, and what a narrow pane gives up, in order. A move's name keeps its type's colour.
_SPARE = (
    (2, ()),
    (2, ("type",)),
    (2, ("type", "word")),
    (1, ("type", "word")),
    (1, ("type", "word", "spaces")),
    (1, ("type", "word", "spaces", "uses")),
)


def targets(play: Play, actor: Combatant) -> list[Combatant]:
    """Return those whom a row might attack, the likeliest first.

    That is the other side's Pokémon and then its trainers, each from the one that acted last. The party's first is
    whichever was last hit, and those that it cannot see come last.
    """
    rows = order.rows(play.table)
    at = next((index for index, who in enumerate(rows) if who.key == actor.key), 0)
    in_party = actor.side == "party"
    others = [
        who
        for who in (rows[at:] + rows[:at] if in_party else (rows[at:] + rows[:at])[::-1])
        if (who.side == "party") != in_party and who.place == "out" and not who.fainted
        if who.max_hp or not who.is_trainer
    ]
    last_hit = play.encounter.last_hit
    return sorted(others, key=lambda who: (who.is_trainer, in_party and who.hidden, who.key != last_hit))


def actions_of(play: Play, actor: Combatant, target: Combatant | None) -> list[Action]:
    return [action for ruleset in play.game.rulesets for action in ruleset.actions(play, actor, target)]


def best(actions: Sequence[Action]) -> int | None:
    """Return the index of the action to offer."""
    usable = (index for index, action in enumerate(actions) if not action.barred)
    return max(usable, key=lambda index: actions[index].worth, default=None)


def _cells(action: Action, without: Sequence[str]) -> dict[str, Line]:
    faints = [Span(action.faints.rjust(4), "dim" if action.faints == "0%" else "bad")]
    cells = {
        "name": [Span(action.name, "dim" if action.barred else f"{action.type} strong")],
        "type": [Span(action.type.title(), action.type)],
        "uses": [Span(action.uses, "dim")],
        "odds": [Span(action.odds)],
        "outcome": [Span(action.outcome)],
        "faints": [Span("KO" if "word" in without else "faints ", "dim"), *faints] if action.faints else [],
    }
    if "spaces" in without:
        cells["uses"] = [Span(action.uses.replace(" ", ""), "dim")]
        cells["odds"] = [Span(action.odds.replace(", ", " "))]
    if action.barred:
        cells |= {"odds": [], "outcome": [], "faints": []}
    return {name: cell for name, cell in cells.items() if name not in without}


def action_lines(actions: Sequence[Action], offered: int | None, width: int) -> list[Line]:
    for least_gap, without in _SPARE:
        rows = [_cells(action, without) for action in actions]
        widths = {name: size for name in rows[0] if (size := max(width_of(row[name]) for row in rows))}
        words = widths.get("outcome", 0)
        # An outcome in words may run on under the chance of a faint, which it does not have.
        widths["outcome"] = max((width_of(row["outcome"]) for row in rows if row.get("faints")), default=min(words, 9))
        spare = width - 2 - sum(widths.values()) - least_gap * (len(widths) - 1)
        if spare >= 0:
            break
    between = gap(least_gap + max(0, min(1, spare // len(widths))))
    lines = []
    for index, (action, row) in enumerate(zip(actions, rows, strict=True)):
        line = [Span("", action=action.line), Span("▸ " if index == offered else "  ", "accent")]
        for name, size in widths.items():
            if action.barred and name == "odds":
                break
            runs_on = name == "outcome" and not row.get("faints")
            line += [*(row[name] if runs_on else padded(row[name], size, name == "uses")), between]
        line = [*line, Span(action.barred, "warn")] if action.barred else line
        while not line[-1].text.strip():
            line.pop()
        lines.append(toned(padded(line, width), "chosen") if index == offered else cut(line, width))
    return lines
