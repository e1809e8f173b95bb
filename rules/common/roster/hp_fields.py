"""Reading and setting HP, its maximum and temporary HP."""

from rules.game.play import Play
from rules.grammar.kinds import Change, whole
from rules.model.state import Combatant
from rules.text import limits
from rules.text.refusal import Refusal

_CURRENT, MAXIMUM = whole(-limits.HP, limits.HP), whole(1, limits.HP)


def read_hp(play: Play, text: str) -> tuple[int, int | None]:
    if text.startswith("+"):
        raise Refusal("hp= sets the HP and does not add to it: leave out the +, or use heal.")
    current, slash, maximum = (part.strip() for part in text.partition("/"))
    return _CURRENT.parse(play, current), MAXIMUM.parse(play, maximum) if slash else None


def set_hp(play: Play, who: Combatant, value: tuple[int, int | None] | None) -> None:
    if value is None:
        play.edit(who, hp=None, max_hp=None, max_hp_typed=False)
        return
    current, maximum = value
    if maximum is not None or who.max_hp is None:
        maximum = current if maximum is None else maximum
        if maximum < 1:
            raise Refusal(f"The maximum HP must be at least 1: type both, such as hp={current}/20.")
        who = play.edit(who, max_hp=maximum, max_hp_typed=True)
    floor, cap = play.game.mechanics.hp_floor, play.game.mechanics.hp_cap(who) or 0
    if floor is not None and current < floor:
        raise Refusal(f"HP stops at {floor} in this game: type {floor} or more, or use hit for damage.")
    if current > (cap if maximum is None else maximum):
        raised = f", or hp={current}/{current} to raise the maximum" if cap == who.max_hp else ""
        raise Refusal(f"{who.name} can have at most {maximum or cap} HP: type less{raised}.")
    play.edit(who, hp=min(current, cap), fainted=current <= 0)


def set_max_hp(play: Play, who: Combatant, maximum: int | None) -> None:
    hp = None if maximum is None else min(maximum, maximum if who.hp is None else who.hp)
    who = play.edit(who, hp=hp, max_hp=maximum, max_hp_typed=maximum is not None)
    play.edit(who, hp=hp and min(hp, play.game.mechanics.hp_cap(who) or hp))


def set_temp_hp(play: Play, who: Combatant, value: Change | None) -> None:
    temp_hp = min(max(value.of(who.temp_hp), 0), limits.HP) if value else 0
    if temp_hp and who.hp is None:
        raise play.missing([(who, "hp")])
    play.edit(who, temp_hp=temp_hp)
