"""The Type Master, who brings out the best in the types that they specialize in."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.talents import Choosing, Talent, path, talents_of
from rules.poke5e.engine.records.strike import Strike


def _specialized_types(play: Play, trainer: Combatant) -> list[str]:
    return list(dict.fromkeys(one.type for one in talents_of(play, trainer).own if one.type))


def _mastered(me: Active) -> int:
    """How many of its bearer's types its trainer specializes in."""
    return len({*types_of(me.battle, me.who)} & {*_specialized_types(me.play, me.trainer)})


def _draws_power(me: Active, strike: Strike) -> None:
    if _mastered(me):
        strike.add_to_hit(2)


def _releases_power(me: Active, strike: Strike) -> None:
    if strike.use.damaging and _mastered(me):
        strike.give_stab()


path(
    "type-master",
    Talent(
        "type-master",
        "A team member's STAB is 1 higher for each of its types that the trainer specializes in.",
        team=Effect(on.basis(lambda me, strike: strike.raise_stab(_mastered(me)))),
    ),
    Talent(
        "drawing-power",
        "Those of a specialized type have +2 to hit, with any move.",
        level=5,
        team=Effect(on.attacking(_draws_power)),
    ),
    Talent(
        "storing-power",
        "Those of a specialized type resist one such type, chosen for good. A weakness to it becomes plain damage.",
        level=9,
        team=Effect(on.resists(lambda me, type: type in me.chosen and _mastered(me))),
        choice=Choosing("a specialized type", _specialized_types),
    ),
    Talent(
        "releasing-power",
        "Those of a specialized type have STAB on every damaging move.",
        level=15,
        team=Effect(on.basis(_releases_power)),
    ),
)
