"""What a line says of the fight that it has sized."""

from typing import Any

from msgspec import Struct

from rules.game.play import Play
from rules.tactics.danger import DANGERS, Danger
from rules.tactics.ratings import Rating
from rules.tactics.rehearsal import MOST_ROUNDS
from rules.tactics.sizing.judging import drags
from rules.tactics.sizing.search import Trial
from rules.tactics.summary import Summary


class Rated(Struct, frozen=True):
    danger: Danger | None  # None where nothing could be rehearsed.


def in_words(summary: Summary) -> str:
    stalls = f" ({summary.unfinished:.0%} were not over in {MOST_ROUNDS} rounds)" if drags(summary) else ""
    won = f"the party won {summary.wins} of {summary.runs} runs{stalls}"
    return f"{won}, and lost {summary.hp_lost:.0%} of its HP on average"


def recorded(play: Play, trial: Trial[Any] | None, encounter: str, asked: Danger) -> tuple[Danger | None, str]:
    """Return the danger and what showed it. A line that is played again has those that it had."""
    found = (trial.summary.danger, in_words(trial.summary)) if trial else ("", "")
    name, words = play.draw("danger", lambda _: found)
    danger = next((one for one in DANGERS if one == name), None)
    if trial:
        play.scratch[Rating] = Rating(encounter, trial.summary.danger, asked)
    play.report(Rated(danger))
    return danger, words
