"""A move's own dice, where they are not rolled for a strike: later, each turn, or for something else."""

from collections.abc import Callable

from rules.game.rolls import Roll, a_sum
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.wording import count_and_sides
from rules.poke5e.engine.effects.active import giving_trait
from rules.poke5e.engine.effects.effect import Active, tier
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Strike, Use
from rules.poke5e.vocabulary.consequences import moves_dice
from rules.text.refusal import Refusal

_ASIDE = "dice aside"


def dice_of(use: Use) -> tuple[int, int]:
    return count_and_sides(use.move.dice[tier(use.level)])


def its_sum(name: str, dice: Callable[[Use], tuple[int, int]] = dice_of) -> Callable[[Use], list[Roll]]:
    """For `rolls`: the dice that `roll_aside` will take."""
    return lambda use: [a_sum(name, [dice(use)])]


def span_of(strike: Strike) -> str:
    """Return the range of the move's dice, with MOVE if it adds that."""
    count, sides = dice_of(strike.use)
    power = strike.power if "MOVE" in strike.move.modifier else 0
    return f"{max(count + power, 0)}-{max(count * sides + power, 0)}"


def with_span(words: str) -> Callable[[Strike], str]:
    """For `gist`: `{}` takes that range."""
    return lambda strike: words.format(span_of(strike))


def take_real_sum(battle: Battle, name: str, count: int, sides: int) -> None:
    for total in battle.play.dice.take("damage", 1):
        if not count <= total <= count * sides:
            raise Refusal(f"{count}d{sides} cannot make {total}: damage= is the sum of the dice alone.")
        battle.kept[name] = (total,)


def keep_real_sum(use: Use, dice: tuple[int, int] | None = None) -> None:
    """Take `damage=` for `roll_aside`, which may come in a later line, after a player's save."""
    if _ASIDE not in use.battle.kept:
        take_real_sum(use.battle, _ASIDE, *(dice or dice_of(use)))


def roll_aside(use: Use, dice: tuple[int, int] | None = None) -> int:
    """Return the sum of these dice, or else the move's own, which is the first of `damage=` if there is one."""
    battle, (count, sides) = use.battle, dice or dice_of(use)
    keep_real_sum(use, dice)
    total = (
        battle.kept[_ASIDE][0] if _ASIDE in battle.kept else sum(use.play.faces(_ASIDE, count, sides, use.user, "dice"))
    )
    use.play.say(f"{use.move.name}: {total} on {count}d{sides}.", topic="working")
    return total


def works_on(use: Use, face: int, least: int) -> None:
    """Make a use fail unless its d20 shows enough."""
    roll = f"{face} on a d20, needing {least}"
    use.play.say(f"{use.move.name}: {roll}.", public_if_party(use.user, "{} rolls {}.", roll), "working")
    if face < least:
        use.failed = f"a d20 shows {face}, and it needs {least}"


def roll_again(me: Active) -> int:
    """Return a new roll of the dice of the move that gave an effect, with MOVE if it adds that."""
    (count, sides), move = moves_dice(me), move_of(me.play, me.origin)
    rolled, power = me.roll(count, sides), me.state.power if move and "MOVE" in move.modifier else 0
    me.play.say(f"{me.name}: {rolled} on {count}d{sides}{f' {power:+} MOVE' if power else ''}.", topic="working")
    return rolled + power


def best_healing(battle: Battle, healer: Combatant | None, first: int, again: Callable[[], int]) -> int:
    """Return a roll of healing, or a second that is higher, where an effect has its healer roll twice."""
    cause = healer and giving_trait(battle, healer, "heals-twice")
    if not cause:
        return first
    second = again()
    battle.play.say(f"{cause.name} keeps the higher of {first} and {second}.", topic="working")
    return max(first, second)


def has_a_real_sum(use: Use) -> bool:
    return _ASIDE in use.battle.kept or bool(use.play.dice.left("damage"))
