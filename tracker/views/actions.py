"""What a row can do with its turn, and at whom."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.common.reach import is_beneath, out_of_reach, rise
from rules.common.suggestions import actions_of
from rules.common.turns import order
from rules.dice.checks import percent
from rules.game.actions import Action, Amount
from rules.game.play import Play
from rules.model.state import Combatant
from tracker.language.known_moves import known_moves
from tracker.views.text import Line, Span, cut, gap, padded, separated, toned, width_of

# The gap between columns, and what a narrow pane gives up, in order. A move's name keeps its type's colour.
_SQUEEZES = (
    (2, ()),
    (2, ("type",)),
    (2, ("type", "word")),
    (1, ("type", "word")),
    (1, ("type", "word", "spaces")),
    (1, ("type", "word", "spaces", "unit")),
    (1, ("type", "word", "spaces", "unit", "shape")),
    (1, ("type", "word", "spaces", "shape", "uses")),
    (1, ("type", "word", "spaces", "uses", "reach")),
)
_COLUMNS = ("name", "type", "uses", "reach", "odds", "damage", "faints")
_WORDS_WORTH_ROOM = 20
_LEAST_WORDS = 5  # Columns.


def _can_be_attacked(play: Play, who: Combatant) -> bool:
    is_fighting = who.place == "out" and not who.fainted and not play.table.sits_out(who)
    return is_fighting and (bool(who.max_hp) or not who.is_trainer)


def _is_past_its_reach(play: Play, actor: Combatant, who: Combatant) -> bool:
    if not (rise(play, actor, who) or is_beneath(play, actor, who)):
        return False
    if actor.is_trainer and (capture := play.game.mechanics.capture) and (reach := capture.reach(play, actor)):
        return out_of_reach(play, actor, who, reach, None, actor.name) is not None
    own = known_moves(play, actor)
    return not any(one.target and not one.barred and one.id in own for one in actions_of(play, actor, who))


def targets(play: Play, actor: Combatant) -> list[Combatant]:
    """Return those whom a row might attack, the likeliest first.

    That is the other side's Pokémon and then its trainers. For the party they run on from the actor, starting with
    whichever was last hit and ending with the hidden. For anyone else they run back, from the one that acted last.
    Any whom none of its moves can reach, or a trainer's ball, come after the other Pokémon.
    """
    rows = order.rows(play.table)
    at = next((index for index, who in enumerate(rows) if who.key == actor.key), 0)
    in_party = actor.side == "party"
    from_the_actor = rows[at:] + rows[:at]
    if not in_party:
        from_the_actor.reverse()
    others = [who for who in from_the_actor if (who.side == "party") != in_party and _can_be_attacked(play, who)]
    last_hit = play.encounter.last_hit
    return sorted(
        others,
        key=lambda who: (
            who.is_trainer,
            in_party and who.hidden,
            _is_past_its_reach(play, actor, who),
            who.key != last_hit,
        ),
    )


class ActionCard(NamedTuple):
    """An action in words."""

    name: str
    line: str = ""
    type: str = ""
    uses: str = ""  # "14 PP"
    reach: str = ""  # "40 ft cone"
    furthest: str = ""  # "40 ft"
    odds: str = ""  # "+7, 70%"
    outcome: str = ""  # "9-23, burned on 19+"
    faints: str = ""  # "12%"
    barred: str = ""
    text: str = ""
    spends: str = ""
    id: str = ""


def _amount_text(amount: Amount) -> str:
    span = str(amount.least) if amount.least == amount.most else f"{amount.least}-{amount.most}"
    return f"heals {span}" if amount.heals else span


def card_of(action: Action) -> ActionCard:
    outlook = action.outlook()
    wording, chance = outlook.wording(), None if outlook.lands == "auto" else outlook.chance
    outcome = ", ".join(filter(None, (_amount_text(outlook.amount) if outlook.amount else "", wording.effects)))
    return ActionCard(
        name=action.name,
        line=str(action.line),
        type=outlook.type,
        uses=wording.uses,
        reach=wording.reach,
        furthest=wording.furthest or wording.reach,
        odds=f"{wording.roll}, {percent(chance)}" if wording.roll and chance is not None else wording.roll,
        outcome=f"needs {outlook.lacks[0]}=" if outlook.lacks else outcome,
        faints="" if outlook.faints is None else percent(outlook.faints),
        barred=action.barred,
        text=wording.text,
        spends=action.spends,
        id=action.id,
    )


def _cells(action: ActionCard, without: Sequence[str]) -> dict[str, Line]:
    """Return what stands in columns. With no chance of a faint there is no damage, and so only words."""
    tight = "spaces" in without
    uses = action.uses.removesuffix(" PP") if "unit" in without else action.uses
    reach = action.furthest if "shape" in without else action.reach
    cells = {
        "name": [Span(action.name, "dim" if action.barred else f"{action.type} strong")],
        "type": [Span(action.type.title(), action.type)],
        "uses": [Span(uses.replace(" ", "") if tight else uses, "dim")],
        "reach": [Span(reach.replace(" ft", "'") if tight else reach, "dim")],
    }
    if not action.barred:
        cells["odds"] = [Span(action.odds.replace(", ", " ") if tight else action.odds)]
    if action.faints and not action.barred:
        chance = Span(action.faints.rjust(4), "dim" if action.faints == "0%" else "bad")
        cells["damage"] = [Span(action.outcome.partition(", ")[0])]
        cells["faints"] = [Span("KO" if "word" in without else "faints ", "dim"), chance]
    return {name: cell for name, cell in cells.items() if name not in without}


def _words(action: ActionCard) -> Span:
    """Return what follows its last column, and is the first thing to be cut."""
    if action.barred:
        return Span(action.barred, "warn")
    return Span(action.outcome.partition(", ")[2] if action.faints else action.outcome, "status")


class _Layout(NamedTuple):
    rows: list[dict[str, Line]]  # Each action's cells, by column.
    widths: dict[str, int]
    gap: int


def _fullest_layout(actions: Sequence[ActionCard], width: int) -> _Layout:
    words = max((len(_words(action).text) for action in actions if action.faints), default=0)
    for between, without in _SQUEEZES:
        rows = [_cells(action, without) for action in actions]
        widths = {name: size for name in _COLUMNS if (size := max(width_of(row.get(name, ())) for row in rows))}
        needed = 2 + sum(widths.values()) + between * (len(widths) - 1)
        if "word" not in without:
            needed += min(words + between, _WORDS_WORTH_ROOM)
        if needed <= width:
            break
    return _Layout(rows, widths, between)


def _with_words(line: Line, words: Span, between: int, width: int) -> Line:
    if not words.text:
        return line
    if width - width_of(line) - between >= min(len(words.text), _LEAST_WORDS):
        return cut([*line, gap(between), words], width)
    if width_of(line) + 2 <= width:  # Close up, it would read as a figure cut short.
        return [*line, Span(" …", words.tone)]
    return line


def action_lines(actions: Sequence[ActionCard], offered: int | None, width: int) -> list[Line]:
    rows, widths, between = _fullest_layout(actions, width)
    lines = []
    for index, (action, row) in enumerate(zip(actions, rows, strict=True)):
        mark = Span("▸ " if index == offered else "  ", "accent")
        columns = (padded(row[name], size, right=name == "uses") for name, size in widths.items() if name in row)
        line = [Span("", action=action.line), mark, *separated(columns, gap(between))]
        line = _with_words(line, _words(action), between, width)
        lines.append(toned(padded(line, width), "chosen") if index == offered else cut(line, width))
    return lines
