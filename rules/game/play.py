"""What every rule works on: a draft that knows its game."""

from rules.engine.draft import Draft
from rules.game.ruleset import Game

Play = Draft[Game]
