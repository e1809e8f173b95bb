"""Taking a line back."""

from rules.game.play import Play
from rules.text.refusal import Refusal
from saves.format.records import Step
from saves.session import Session


def take_back(play: Play, session: Session, target: Step) -> list[int]:
    raise Refusal("That line has no record to play again from: plain undo steps back to it.")
