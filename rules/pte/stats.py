"""Speed in PTE: initiative, Combat Stages and Evasion."""

from collections.abc import Iterator, Sequence

from rules.dice.checks import Breakdown, Term
from rules.game.display import Cell, Column, Note, for_the_party
from rules.game.play import Play
from rules.model.state import Combatant, Table
from rules.pte.sheet import Stats
from rules.text.refusal import Refusal
from rules.text.words import signed

POINTS_PER_TIER = 3


def initiative(play: Play, who: Combatant, real: Sequence[int] | None) -> tuple[float, str]:
    speed = Stats.of(who).speed
    if real:
        raise Refusal("Initiative is Speed in PTE, with no roll: leave out roll=.")
    if speed is None:
        raise play.missing([(who, "speed")])
    return float(speed), "its Speed"


def follow_speed(play: Play, before: Table, changed: Sequence[int]) -> None:
    """Keep initiative at Speed. Ruling: before stages and loads, so that lifting skips nobody's turn."""
    opened = before.encounter.key != play.encounter.key
    for who in filter(None, map(play.table.get, play.table.combatants if opened else changed)):
        speed, old = Stats.of(who).speed, before.get(who.key)
        retyped = old and Stats.of(old).speed != speed and old.initiative == who.initiative
        if speed is not None and (who.initiative is None or retyped):
            play.edit(who, initiative=float(speed))


def evasion(play: Play, who: Combatant) -> Breakdown | None:
    """Return Evasion, or None without the Speed, or the Tier that its stages need."""
    answers, speed = play.game.mechanics, Stats.of(who).speed
    stages, tier = answers.speed_stages(play, who), answers.tier(who)
    if speed is None or (stages and tier is None):
        return None
    staged = max(0, speed + stages * POINTS_PER_TIER * (tier or 0))
    label = f"from Speed {staged}{f' ({speed} at stage {signed(stages)})' if stages else ''}"
    penalty = answers.load_penalty(play, who)
    return Breakdown("Evasion", (Term(label, staged // 10), *[Term("load", penalty)] * bool(penalty)))


def _cells(play: Play, who: Combatant) -> Sequence[Cell]:
    if Stats.of(who).speed is None:
        return ()
    figure = evasion(play, who)
    return [Cell(str(figure.total)) if figure else Cell("?", "dim")]


EVASION = Column("Eva", "figure", _cells, for_the_party(_cells))


def notes(play: Play, who: Combatant) -> Iterator[Note]:
    tier = play.game.mechanics.tier(who)
    if figure := evasion(play, who):
        yield Note(str(figure))
    elif Stats.of(who).speed is not None:
        yield Note("Evasion under Speed stages needs a Tier", (f"set {who.number} tier=",))
    if who.stages and tier:
        worth = (f"{stat.title()} {signed(n * POINTS_PER_TIER * tier)}" for stat, n in who.stages.items())
        yield Note(f"Stages are worth {', '.join(worth)}")
