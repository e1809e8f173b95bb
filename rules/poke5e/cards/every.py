"""An edition's cards, under the headings that `help rules` shows."""

from rules.game.display import Topics
from rules.poke5e.cards.actions import actions
from rules.poke5e.cards.attacking import attacking
from rules.poke5e.cards.health import health
from rules.poke5e.cards.moving import moving
from rules.poke5e.cards.party import party, tables
from rules.poke5e.cards.trainers import trainers
from rules.poke5e.cards.turns import turns
from rules.poke5e.editions import Edition


def cards(edition: Edition) -> Topics:
    return {
        "Attacking": attacking(edition),
        "Turns": turns(edition),
        "Actions": actions(edition),
        "Moving": moving(),
        "Health": health(edition),
        "The party": party(edition),
        "Trainers": trainers(edition),
        "Tables": tables(edition),
    }
