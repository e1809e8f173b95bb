"""What an evolution asks for, and whether a Pokémon meets it."""

from rules.game.play import Play
from rules.grammar.proposals import Proposal, propose
from rules.model.state import Combatant
from rules.poke5e.data.lineage import evolutions_of
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.records import Condition, Evolution
from rules.poke5e.engine.effects.bond import bond_of, has_typed_bond
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.sheet import Stats
from rules.text.words import a, fold, slug

EMPTY_BALL = "poke"  # For the one that an evolution leaves behind.


def wording(play: Play, condition: Condition) -> str:
    value = str(condition.value)
    wordings = {
        "level": f"level {value}",
        "item": a(value),
        "move": f"the move {move_name(play, value)}",
        "move-type": a(f"{value.title()} move"),
        "gender": f"to be {value}",
        "loyalty": f"loyalty +{value}",
        "time": f"the {value}",
        "or": f"or {value}",
    }
    return wordings.get(condition.kind, value)


def items_of(evolution: Evolution) -> list[str]:
    """The folded names of the items that it takes."""
    return [fold(str(condition.value)) for condition in evolution.conditions if condition.kind == "item"]


def in_bag(play: Play, who: Combatant, item: str) -> str | None:
    """The key under which its trainer has at least one of an item."""
    trainer = play.table.get(who.owner)
    return next((id for id, left in trainer.bag.items() if left and fold(id) == fold(item)), None) if trainer else None


def _is_met(play: Play, who: Combatant, condition: Condition) -> bool | None:
    """None for what the tracker cannot know."""
    stats, value = Stats.of(who), condition.value
    match condition.kind:
        case "level" if isinstance(value, int):
            return (who.level or 1) >= value
        case "item":
            return bool(in_bag(play, who, str(value))) or fold(str(value)) in map(fold, stats.items)
        case "move":
            return fold(str(value)) in map(fold, stats.pp)
        case "move-type":
            return any(move.type == value for id in stats.pp if (move := move_of(play, id)))
        case "loyalty" if isinstance(value, int) and has_typed_bond(who):
            return bond_of(who) >= value
        case "gender" if who.gender:
            return who.gender == value
    return None


def unmet(play: Play, who: Combatant, evolution: Evolution) -> list[Condition]:
    return [condition for condition in evolution.conditions if _is_met(play, who, condition) is False]


def reminders(play: Play, who: Combatant, evolution: Evolution) -> list[str]:
    unknown = (one for one in evolution.conditions if one.kind != "or" and _is_met(play, who, one) is None)
    return [wording(play, one) for one in unknown]


def other_ways(play: Play, evolution: Evolution) -> list[str]:
    """What may stand in for its conditions, at the GM's word."""
    return [wording(play, one) for one in evolution.conditions if one.kind == "or"]


def outcome(evolution: Evolution) -> str:
    return f"{evolution.beside} and {a(evolution.to)}" if evolution.beside else evolution.to


def is_held_back(who: Combatant) -> bool:
    return "eviolite" in Stats.of(who).items


def ready_for(play: Play, who: Combatant) -> list[Evolution]:
    """Its official evolutions whose conditions it meets, as far as the tracker knows."""
    if is_held_back(who):
        return []
    trainer = play.table.get(who.owner)
    has_ball = not trainer or trainer.bag.get(EMPTY_BALL) != 0
    official = (one for one in evolutions_of(play, who.species) if one.official and (has_ball or not one.beside))
    return [one for one in official if not unmet(play, who, one)]


def evolve_line(who: Combatant, evolution: Evolution) -> Proposal:
    return propose("evolve", who, slug(evolution.to))
