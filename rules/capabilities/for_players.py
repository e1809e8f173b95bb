"""What a trainer's page has of capabilities."""

from collections.abc import Iterator

from rules.capabilities import detail
from rules.capabilities.sheet import Motion
from rules.game.forms import Fact, ForPlayers, facts_in
from rules.game.play import Play
from rules.model.state import Combatant


def _sheet(play: Play, who: Combatant) -> Iterator[Fact]:
    return facts_in(detail.notes(False, play, who), "Speed", "Load", "Flight", "Throws", "Body", "Mind")


def _in_sight(play: Play, who: Combatant) -> Iterator[Motion]:
    motion = Motion.of(who)
    yield Motion(motion.mode, motion.told_to_walk, motion.height)


FOR_PLAYERS = ForPlayers(sheet=_sheet, in_sight=_in_sight)
