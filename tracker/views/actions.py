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
    (1, ("type", "word", "spaces", "unit")),
    (1, ("type", "word", "spaces", "uses")),
)
_COLUMNS = ("name", "type", "uses", "odds", "damage", "faints")
_WORDS_WORTH_ROOM = 20
_LEAST_WORDS = 5  # Columns.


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
    """Return what stands in columns. With no chance of a faint there is no damage, and so only words."""
    tight = "spaces" in without
    uses = action.uses.removesuffix(" PP") if "unit" in without else action.uses
    cells = {
        "name": [Span(action.name, "dim" if action.barred else f"{action.type} strong")],
        "type": [Span(action.type.title(), action.type)],
        "uses": [Span(uses.replace(" ", "") if tight else uses, "dim")],
    }
    if not action.barred:
        cells["odds"] = [Span(action.odds.replace(", ", " ") if tight else action.odds)]
    if action.faints and not action.barred:
        chance = Span(action.faints.rjust(4), "dim" if action.faints == "0%" else "bad")
        cells["damage"] = [Span(action.outcome.partition(", ")[0])]
        cells["faints"] = [Span("KO" if "word" in without else "faints ", "dim"), chance]
    return {name: cell for name, cell in cells.items() if name not in without}


def _words(action: Action) -> Span:
    """Return what follows its last column, and is the first thing to be cut."""
    if action.barred:
        return Span(action.barred, "warn")
    return Span(action.outcome.partition(", ")[2] if action.faints else action.outcome, "status")


def action_lines(actions: Sequence[Action], offered: int | None, width: int) -> list[Line]:
    words = max((len(_words(action).text) for action in actions if action.faints), default=0)
    for least_gap, without in _SPARE:
        rows = [_cells(action, without) for action in actions]
        widths = {name: size for name in _COLUMNS if (size := max(width_of(row.get(name, ())) for row in rows))}
        needed = 2 + sum(widths.values()) + least_gap * (len(widths) - 1)
        if needed + (min(words + least_gap, _WORDS_WORTH_ROOM) if "word" not in without else 0) <= width:
            break
    lines = []
    for index, (action, row) in enumerate(zip(actions, rows, strict=True)):
        line = [Span("", action=action.line), Span("▸ " if index == offered else "  ", "accent")]
        for name in (name for name in widths if name in row):
            line += [*padded(row[name], widths[name], name == "uses"), gap(least_gap)]
        line.pop()
        tail = _words(action)
        if tail.text and width - width_of(line) - least_gap >= min(len(tail.text), _LEAST_WORDS):
            line = cut([*line, gap(least_gap), tail], width)
        elif tail.text and width_of(line) + 2 <= width:  # Close up, it would read as a figure cut short.
            line.append(Span(" …", tail.tone))
        lines.append(toned(padded(line, width), "chosen") if index == offered else cut(line, width))
    return lines
