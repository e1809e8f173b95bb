"""What the table itself shows of a combatant: statuses, team, bag and secrets."""

from collections.abc import Iterator, Sequence

from rules.common.catching import odds
from rules.common.catching.balls import ball_name
from rules.common.health.stages import SHORT
from rules.common.health.statuses import status_kinds, terms, title
from rules.common.party.bag import contents
from rules.game.display import Cell, Column, HelpTopic, Note
from rules.game.play import Play
from rules.model.state import Combatant, Status
from rules.text.words import signed


def _status_cell(play: Play, status: Status, timed: bool) -> Cell:
    kind = play.game.statuses.get(status.id)
    name = kind.short if kind and kind.short and not status.tier else title(play, status)
    if not (timed and status.rounds):
        return Cell(name, "status")
    return Cell(f"{name} ({status.rounds})" if status.tier else f"{name} {status.rounds}", "status")


def _seen_cells(play: Play, who: Combatant, timed: bool = False) -> list[Cell]:
    cells = [Cell("fainted", "bad")] * who.fainted + [Cell("fled", "dim")] * (who.place == "fled")
    statuses = (_status_cell(play, status, timed or who.side == "party") for status in who.statuses)
    cells += sorted(statuses, key=lambda cell: not cell.text.isupper())  # Short forms first: a narrow row keeps most.
    return cells + [Cell(SHORT[stat] + signed(n), "good" if n > 0 else "warn") for stat, n in who.stages.items()]


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    secrets = [Cell("hidden", "dim")] * (not play.table.is_seen(who))
    secrets += [Cell("disguised", "dim")] if who.shown else []
    return _seen_cells(play, who, True) + secrets


STATUS = Column("Status", "status", _cells, _seen_cells)


def tags(play: Play, who: Combatant) -> Iterator[str]:
    owner = play.table.get(who.owner)
    yield from [f"shown as {who.seen_name}"] * bool(who.shown)
    yield from filter(None, (who.nickname and who.species, "shiny" * who.shiny, owner and f"{owner.name}'s"))
    yield from filter(None, (who.ball and ball_name(who.ball), who.is_trainer and f"{who.side} trainer"))
    yield from {"benched": ["benched"], "pc": ["in the PC"]}.get(who.place, ())


def _member(who: Combatant) -> str:
    hp = f" {who.hp}/{who.max_hp}" if who.max_hp else ""
    return f"{who.number} {who.name}{hp}{' fainted' * who.fainted}"


def belongings(play: Play, who: Combatant) -> Iterator[Note]:
    if who.is_trainer and (bench := [one for one in play.table.team(who) if one.place == "benched"]):
        yield Note("Benched", tuple(f"send {one.number}" for one in bench), labels=tuple(map(_member, bench)))
    if who.bag:
        yield Note("Bag: " + ", ".join(contents(play, who)))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    yield from odds.notes(play, who)
    for status in who.statuses:
        kind = play.game.statuses.get(status.id)
        name = title(play, status)
        reminder = f": {kind.reminder}" if kind and kind.reminder else ""
        yield Note(f"{name[0].upper()}{name[1:]}{terms(play, status)}{reminder}", tone="status")
    yield from belongings(play, who)
    if who.note:
        yield Note(f"Note: {who.note}")


def _for_the_moment(play: Play, who: Combatant) -> Iterator[str]:
    others = [one for one in play.table.combatants.values() if one.side != "party"]
    standing = [one for one in others if one.place == "out" and not one.fainted]
    if not play.game.mechanics.capture:  # A game with no turns to start and nothing to throw.
        return
    if not standing:
        yield "end" if others or play.encounter.round else "add "
    elif not play.encounter.round:
        yield from [f"init {who.number} "] * (who.initiative is None and who.owner is None) + ["next"]
    if who.side == "party" and not who.fainted and any(one.side == "wild" for one in standing):
        yield "ball "


def suggests(play: Play, who: Combatant) -> Iterator[str]:
    """Yield the lines most likely to be wanted for this row now. One that ends in a space wants more."""
    n = who.number
    if who.place == "out" and who.side == "wild" and not who.fainted:
        yield f"ball {n} " if play.game.mechanics.capture else f"befriend {n}"
    yield from _for_the_moment(play, who)
    if who.place != "out":
        yield f"send {n}"
    elif who.fainted:
        team = play.table.team(owner) if (owner := play.table.get(who.owner)) else []
        yield from (f"send {one.number}" for one in team if one.place == "benched" and not one.fainted)
        yield f"revive {n}"
    else:
        yield from [f"reveal {n}"] * who.hidden
        yield from [f"hit {n} "] * bool(who.max_hp) + [f"heal {n} "] * (who.hp != who.max_hp)
        yield from [f"cure {n} "] if who.statuses else [f"status {n} "] * bool(who.max_hp)
        yield from [f"add pikachu owner={n}"] * (who.is_trainer and not play.table.team(who))


def _status_rows(play: Play) -> Iterator[Sequence[str]]:
    yield "Status", "Lasts", "Immune", "Notes"
    for kind in status_kinds(play).values():
        tiers = kind.tier_names
        notes = [kind.reminder, f"{kind.tick} damage a turn" * bool(kind.tick)]
        notes += ["tiers 1-4" * (tiers is not None), *(f"{name} is {tier}" for name, tier in (tiers or {}).items())]
        lasts = f"{kind.rounds} rd" if kind.rounds else "the fight" * kind.volatile
        yield kind.id, lasts, ", ".join(kind.immune), "; ".join(filter(None, notes))


STATUSES = HelpTopic("statuses", "Statuses", _status_rows)
