"""A check that a Pokémon with a poor bond is ordered to make. A line says that it is by giving that d20 in `dice=`."""

from collections.abc import Iterable
from fractions import Fraction

from rules.game.play import Play
from rules.model.log import public
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.resolving.obeying import follows


def _dice_of(test: Test) -> str:
    return f"obedience {test.who.key}"


def sort_out_orders(play: Play, tests: Iterable[Test]) -> None:
    """Leave an `obedience` only on the tests that the line has a d20 for. The others remind the GM."""
    faces = 0 if play.replayed else len(play.dice.left("dice"))  # Played again, those are a later line's.
    for test in tests:
        if test.obedience is None or battle_of(play).has_d20(_dice_of(test)):
            continue
        if faces:
            faces -= 1
        else:
            test.remarks.append(f"If that was an order, undo and add its d20 as dice=. {test.obedience.warning}.")
            test.obedience = None


def odds_of(test: Test, dc: int) -> Fraction:
    obedience = test.obedience
    if obedience is None:
        return test.odds(dc)
    return obedience.odds * test.odds(dc) + (obedience.goes_ahead - obedience.odds) * test.odds(dc, hampered=True)


def is_attempted(play: Play, test: Test) -> bool:
    """Roll for the order, if there was one. One that hesitates still makes its check."""
    obedience, who = test.obedience, test.who
    if obedience is None or follows(play, who, obedience, play.faces(_dice_of(test), 1, 20, who, "dice")[0]):
        return True
    if obedience.otherwise == "hesitates":
        test.hesitate()
        test.modifiers.finish_phase()
        return True
    play.say(f"{who.name} disobeys, and makes no check.", public("{} disobeys.", who))
    return False
