"""The Standard Action and the Shift Action of each turn."""

from collections.abc import Iterator, Sequence

from rules.common.turns.spent import spend
from rules.game.play import Play
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant, Table
from rules.pte.injuries import offer_toll


def take_action(play: Play, who: Combatant, name: str) -> None:
    spend(play, who, name)
    if name == "Standard":
        offer_toll(play, play.now(who), "a Standard Action")


def charge_for_switching(play: Play, before: Table, changed: Sequence[int]) -> None:
    """Recalling and sending out take the trainer's Shift Action."""
    if not play.encounter.round or before.encounter.key != play.encounter.key:
        return
    for old, new in play.changed_rows(before, changed):
        if old.owner != new.owner:
            continue
        if {old.place, new.place} == {"out", "benched"} and (trainer := play.table.get(new.owner)):
            take_action(play, trainer, "Shift")


def suggests(play: Play, who: Combatant) -> Iterator[Proposal]:
    """Yield the switches that a trainer could make with their Shift Action."""
    if not who.is_trainer or who.fainted or who.place != "out":
        return
    active = play.table.active(who)
    for one in play.table.team(who):
        if one.place == "benched" and not one.fainted:
            yield propose("send", one, for_=active)
    if active:
        yield propose("recall", [active])
