"""Who can be attacked."""

from msgspec.structs import replace

from rules.common.roster.who import SEVERAL, Rows
from rules.game.play import Play
from rules.grammar.kinds import Group
from rules.model.state import Combatant


def out_of_the_fight(who: Combatant) -> str:
    """Return why it is, or nothing."""
    if who.fainted:
        return f"{who.name} has fainted"
    return "" if who.place == "out" else f"{who.name} is not out"


def need_standing(play: Play, target: Combatant) -> None:
    if cause := out_of_the_fight(target):
        play.forbid(cause, "name another target")


def _targets(play: Play, text: str) -> Rows:
    """A word for many, such as `wild`, means those of them who are still up."""
    rows: Rows = SEVERAL.parse(play, text)
    if isinstance(rows, Group):
        return Group.of(rows.word, [who for who in rows if not who.fainted] or rows)
    return rows


TARGETS = replace(SEVERAL, parse=_targets)
