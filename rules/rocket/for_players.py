"""What a trainer's page has of Rocket."""

from collections.abc import Iterator

from rules.game.forms import Fact, ForPlayers, facts_in
from rules.game.play import Play
from rules.model.state import Combatant
from rules.rocket import battle, harm
from rules.rocket.grunts import Grunt
from rules.text.words import titled


def _sheet(play: Play, who: Combatant) -> Iterator[Fact]:
    if who.is_trainer:
        yield from (Fact("Ratings", titled(name), str(dots)) for name, dots in Grunt.of(who).ratings.items())
        yield from facts_in(harm.notes(play, who), "Harm")
    yield from facts_in(battle.notes(play, who), "Bond")


FOR_PLAYERS = ForPlayers(sheet=_sheet)
