"""What it takes to begin a transformation, and what that gives at once."""

from rules.engine.needs import Needs
from rules.model.state import Combatant
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.belongings import spend_use, uses_left
from rules.poke5e.effects.hurting import give_temp_hp
from rules.poke5e.effects.rule import Uses

_ONCE_A_DAY = Uses(1, "long")


def begin_transformation(battle: Battle, who: Combatant, id: str) -> None:
    play, edition, need = battle.play, battle.edition, Needs(battle.play)
    if uses_left(who, id, _ONCE_A_DAY) < 1:
        play.forbid(f"{who.name} has already used {id} since its last long rest")
    spend_use(battle, who, id, _ONCE_A_DAY)
    temporary = 0
    if id == "dynamax":
        temporary = need.hp(who)[0]
    elif id == "mega" and edition.mega_temp_hp:
        temporary = edition.mega_temp_hp * need.level(who)
    need.met()
    if temporary:
        give_temp_hp(battle, who, temporary)


def lose_transformed_hp(battle: Battle, old: Combatant, new: Combatant) -> None:
    """The temporary HP that a transformation gave end with it."""
    givers = ("dynamax", "mega") if battle.edition.mega_temp_hp else ("dynamax",)
    if new.temp_hp and old.has(*givers) and not new.has(*givers):
        battle.play.edit(new, temp_hp=0)
        battle.play.say(f"{new.name} loses its {new.temp_hp} temporary HP.")
