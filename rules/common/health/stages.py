"""Combat Stages. Each game says which stats have them, and what a stage is worth."""

from collections.abc import Sequence

from rules.common.roster.who import Rows, subject
from rules.game.play import Play
from rules.grammar.commands import command, required
from rules.grammar.kinds import STEP, Choice, Kind
from rules.text.words import choose, signed

SHORT = {"attack": "Atk", "defense": "Def", "special-attack": "SpA", "special-defense": "SpD", "speed": "Spe"}
_ALIASES = {"atk": "attack", "spa": "special-attack", "spatk": "special-attack", "spdef": "special-defense"}


def held(stages: int) -> int:
    return max(-2, min(stages, 4))


def _stat(play: Play, text: str) -> str:
    aliases = {alias: stat for alias, stat in _ALIASES.items() if stat in play.game.stats}
    return choose(text, {stat: stat for stat in play.game.stats} | aliases, "a stat with stages in this game")


def _span(play: Play, words: Sequence[str]) -> int:
    return 2 if len(words) > 1 and words[1][:1].isalpha() else 1


@command(
    "stage",
    "Move a Combat Stage, between -2 and +4",
    "stage 2 speed +1",
    subject(),
    required("stat", Kind("STAT", _stat, lambda play: map(Choice, play.game.stats), _span)),
    required("steps", STEP),
)
def stage(play: Play, who: Rows, stat: str, steps: int) -> None:
    for one in who:
        now = held(one.stages.get(stat, 0) + steps)
        one = play.edit(one, stages={name: value for name, value in {**one.stages, stat: now}.items() if value})
        play.announce("{}'s {} is at stage {}.", one, stat.replace("-", " ").title(), signed(now))
