"""What it takes to begin a transformation, and what that gives at once."""

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.ending import end, store
from rules.poke5e.effects.changes.hit_points import give_temp_hp
from rules.poke5e.effects.changes.items_and_uses import spend_use, uses_left
from rules.poke5e.effects.effect import Effect
from rules.poke5e.effects.registry import lasting
from rules.poke5e.effects.rule import Uses
from rules.poke5e.effects.sheets import Borne
from rules.poke5e.growth.fields.traits import ability_name
from rules.poke5e.growth.species.lineage import block_of

_ONCE_A_DAY = Uses(1, "long")


_ASPECT = lasting(
    "*.aspect",
    Effect(
        replaces_ability=True,
        lasts_past_fight=True,
        ends_when=lambda me: not me.who.has("tera"),
        on_fight_end=lambda me: end(me, say=False),
    ),
)


def _embody_aspect(play: Play, who: Combatant) -> None:
    """A species whose hidden ability is an Embody Aspect has it for as long as it has tera."""
    block = block_of(play, who.species)
    id = block.hidden_ability if block else ""
    if id and id.startswith("embody-aspect"):
        store(play, who, _ASPECT.id_from(id), Borne(by=who.key, word=id))
        play.say(f"{who.name} gains {ability_name(play, id)}.")


def tera_type(battle: Battle, who: Combatant) -> str:
    """The type that an ability has chosen for a row's tera, if one has."""
    return next((me.effect.tera_type(me) for me in active_on(battle, who) if me.effect.tera_type), "")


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
    if id == "tera":
        _embody_aspect(play, who)
    if temporary:
        give_temp_hp(battle, who, temporary)


def lose_transformed_hp(battle: Battle, old: Combatant, new: Combatant) -> None:
    """The temporary HP that a transformation gave end with it."""
    givers = ("dynamax", "mega") if battle.edition.mega_temp_hp else ("dynamax",)
    if new.temp_hp and old.has(*givers) and not new.has(*givers):
        battle.play.edit(new, temp_hp=0)
        battle.play.say(f"{new.name} loses its {new.temp_hp} temporary HP.")
