"""What the table itself shows of a combatant: statuses, team, bag and secrets."""

from collections.abc import Iterator, Sequence

from rules.common.catching import odds
from rules.common.catching.balls import ball_name
from rules.common.health.stages import SHORT
from rules.common.health.statuses import TOP_TIER, status_kinds, terms, title
from rules.common.party.bag import contents
from rules.common.party.trust import is_trusted
from rules.common.suggestions import bringing_back
from rules.game.display import Cell, Column, Note
from rules.game.play import Play
from rules.game.ruleset import StatusKind
from rules.model.state import WATCHING, Combatant, Status
from rules.text.words import capitalized, signed


def _status_cell(play: Play, status: Status, timed: bool) -> Cell:
    if status.id == WATCHING:
        return Cell(WATCHING, "dim")
    kind = play.game.statuses.get(status.id)
    name = kind.short if kind and kind.short and not status.tier else title(play, status)
    if not (timed and status.rounds):
        return Cell(name, "status")
    return Cell(f"{name} ({status.rounds})" if status.tier else f"{name} {status.rounds}", "status")


def _seen_cells(play: Play, who: Combatant, timed: bool = False) -> list[Cell]:
    cells = [Cell("fainted", "bad")] if who.fainted else []
    if who.place == "fled":
        cells.append(Cell("fled", "dim"))
    statuses = (_status_cell(play, status, timed or who.side == "party") for status in who.statuses)
    cells += sorted(statuses, key=lambda cell: not cell.text.isupper())  # Short forms first: a narrow row keeps most.
    return cells + [Cell(SHORT[stat] + signed(n), "good" if n > 0 else "warn") for stat, n in who.stages.items()]


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    cells = _seen_cells(play, who, True) if who.statuses or who.stages or who.fainted or who.place == "fled" else []
    if not play.table.is_seen(who):
        cells.append(Cell("hidden", "dim"))
    if who.shown:
        cells.append(Cell("disguised", "dim"))
    if is_trusted(who):
        cells.append(Cell("trusted", "good"))
    return cells


STATUS = Column("Status", "status", _cells, _seen_cells)


def tags(play: Play, who: Combatant) -> Iterator[str]:
    if who.shown:
        yield f"shown as {who.seen_name}"
    if who.nickname and who.species:
        yield who.species
    if who.shiny:
        yield "shiny"
    if owner := play.table.get(who.owner):
        yield f"{owner.name}'s"
        if play.table.sits_out(who):
            yield WATCHING
    if who.ball:
        yield ball_name(who.ball)
    if who.is_trainer:
        yield f"{who.side} trainer"
    if is_trusted(who):
        yield "trusted"
    if who.place == "benched":
        yield "benched"
    elif who.place == "pc":
        yield "in the PC"


def _member(who: Combatant) -> str:
    hp = f" {who.hp}/{who.max_hp}" if who.max_hp else ""
    return f"{who.number} {who.name}{hp}{' fainted' if who.fainted else ''}"


def belongings(play: Play, who: Combatant) -> Iterator[Note]:
    if who.is_trainer and (bench := [one for one in play.table.team(who) if one.place == "benched"]):
        lines = tuple(map(bringing_back, bench))
        yield Note("", lines, labels=tuple(map(_member, bench)), section="Bench")
    if who.bag:
        yield Note(", ".join(contents(play, who)), section="Bag")


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    yield from odds.notes(play, who)
    for status in who.statuses:
        kind = play.game.statuses.get(status.id)
        name = title(play, status)
        reminder = f": {kind.reminder}" if kind and kind.reminder else ""
        yield Note(f"{capitalized(name)}{terms(play, status)}{reminder}", tone="status", section="Effects")
    yield from belongings(play, who)
    if who.note:
        yield Note(who.note, section="Note")


def _usual_length(kind: StatusKind) -> str:
    if kind.rounds:
        return f"{kind.rounds} rd"
    return "the fight" if kind.volatile else ""


def status_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Status", "Lasts", "Immune", "Notes"
    for kind in status_kinds(play).values():
        tiers = kind.tier_names
        notes = [kind.reminder, f"{kind.tick} damage a turn" if kind.tick else ""]
        if tiers is not None:
            notes += [f"tiers 1-{kind.levels or TOP_TIER}", *(f"{name} is {tier}" for name, tier in tiers.items())]
        yield kind.id, _usual_length(kind), ", ".join(kind.immune), "; ".join(filter(None, notes))
