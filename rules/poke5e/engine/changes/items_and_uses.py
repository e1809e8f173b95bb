"""Held items and limited uses, as a battle changes them."""

from collections.abc import Sequence

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine.effects.active import giving_trait
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.features import known_ability, known_item
from rules.poke5e.engine.effects.rule import Feature, Uses
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.effects.talents import Talent, has_talent, talent_called
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.sheet import Stats

PLATES = {
    "draco": "dragon",
    "dread": "dark",
    "earth": "ground",
    "fist": "fighting",
    "flame": "fire",
    "icicle": "ice",
    "insect": "bug",
    "iron": "steel",
    "meadow": "grass",
    "mind": "psychic",
    "pixie": "fairy",
    "sky": "flying",
    "splash": "water",
    "spooky": "ghost",
    "stone": "rock",
    "toxic": "poison",
    "zap": "electric",
}
DRIVES = {"burn": "fire", "chill": "ice", "douse": "water", "shock": "electric"}


def item_of(who: Combatant, ending: str = "") -> str:
    """The id of the first item that it holds, or of the first with that ending; or else ""."""
    return next((id for id in Stats.of(who).items if id.endswith(ending)), "")


def berry_of(who: Combatant) -> str:
    return item_of(who, "-berry")


def most_held(play: Play, who: Combatant) -> int:
    return 2 if has_talent(play, who, "ambidextrous") else 1


def has_room(play: Play, who: Combatant) -> bool:
    """Whether it could hold one more item."""
    return len(Stats.of(who).items) < most_held(play, who)


def set_items(play: Play, who: Combatant, ids: Sequence[str]) -> None:
    first, second, *_ = (*filter(None, ids), None, None)
    Stats.edit(play, who, item=first, second_item=second)


def hold_item(battle: Battle, who: Combatant, id: str) -> None:
    """With no room, it takes the place of the first."""
    who = battle.play.now(who)
    held = Stats.of(who).items
    set_items(battle.play, who, (*held, id) if has_room(battle.play, who) else (id, *held[1:]))


def drop_item(battle: Battle, who: Combatant, id: str) -> None:
    held = list(Stats.of(battle.play.now(who)).items)
    if id in held:
        held.remove(id)
        set_items(battle.play, who, held)


def take_item(battle: Battle, who: Combatant, id: str = "") -> str:
    """Take away an item of a row's, by default its first, unless something keeps it there. Return its id or ""."""
    who = battle.play.now(who)
    id = id or item_of(who)
    if keeper := id and giving_trait(battle, who, "keeps-item"):
        battle.play.say(f"{keeper.name} keeps {who.name}'s item with it.")
        return ""
    drop_item(battle, who, id)
    return id


def counter_of(id: str, uses: Uses) -> str:
    """The counter's name starts with the rest that clears it."""
    return f"{uses.per}:{uses.counter or id}"


def uses_left(play: Play, who: Combatant, id: str, uses: Uses) -> int:
    return uses.most(play, who) - Fighter.of(who).used.get(counter_of(id, uses), 0)


def spend_use(battle: Battle, who: Combatant, id: str, uses: Uses, count: int = 1) -> None:
    used, counter = Fighter.of(battle.play.now(who)).used, counter_of(id, uses)
    Fighter.edit(battle.play, who, used={**used, counter: used.get(counter, 0) + count})


def _uses_of(me: Active) -> Uses:
    feature: Talent | Feature | None
    if me.kind == "talent":
        feature = talent_called(me.battle.edition.year, me.id)
    else:
        feature = (known_ability if me.kind == "ability" else known_item)(me.play, me.id).feature
    assert feature
    assert feature.uses
    return feature.uses


def has_use(me: Active) -> bool:
    """Whether an ability, item or own talent with limited uses has one left. For those that act by themselves."""
    return uses_left(me.play, me.play.table.get(me.owner.key) or me.owner, me.id, _uses_of(me)) > 0


def use_up(me: Active) -> None:
    spend_use(me.battle, me.owner, me.id, _uses_of(me))


def pp_counter(move: str) -> str:
    """The name under which PP are counted for a move that is not among the row's own."""
    return f"long:pp {move}"
