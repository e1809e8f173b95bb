"""The stones, crystals and gear that begin a transformation."""

from rules.dex.types import TYPES
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.statuses import inflict, note_status
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import item
from rules.poke5e.engine.effects.rule import Feature, Rule, Uses
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.items.vocabulary import for_one_that_is_up
from rules.poke5e.statuses.transformations import STELLAR, begin_transformation, tera_state, tera_type

_CRYSTALS = {
    "normalium": "normal",
    "fightinium": "fighting",
    "flyinium": "flying",
    "poisonium": "poison",
    "groundium": "ground",
    "rockium": "rock",
    "buginium": "bug",
    "ghostium": "ghost",
    "steelium": "steel",
    "firium": "fire",
    "waterium": "water",
    "grassium": "grass",
    "electrium": "electric",
    "psychium": "psychic",
    "icium": "ice",
    "dragonium": "dragon",
    "darkinium": "dark",
    "fairium": "fairy",
}
_DAILY = Uses(1, "long")


def _tera_types(use: Use) -> tuple[str, ...]:
    fixed = tera_type(use.battle, use.target)
    return (fixed,) if fixed else (*TYPES, STELLAR)


def _beginning(status: str) -> Rule:
    def needs(use: Use) -> str | None:
        edition = use.battle.edition
        if status not in edition.transformations:
            return f"The {edition.year} edition has no {status}"
        return f"{use.move.name} is for one Pokémon" if len(use.targets) > 1 else for_one_that_is_up(use)

    def begin(outcome: Outcome) -> None:
        battle, who = outcome.battle, outcome.target
        if status in battle.edition.transformations:
            type = (status == "tera" and tera_type(battle, who)) or outcome.use.asked.type
            begin_transformation(battle, who, status)
            inflict(battle, who, status)
            note_status(battle.play, who, status, tera_state(type))

    return Rule(aims="one", time="free", needs=needs, types=_tera_types if status == "tera" else (), on_hit=begin)


def _crystal(type: str) -> Feature:
    def forbids(me: Active, use: Use) -> str | None:
        mismatched = me.who.has("z-move") and use.move.type != type
        return f"holds {me.name}, so its Z-Move must be {type.title()} type" if mismatched else None

    return Feature(effect=Effect(on.forbids(forbids)), use=_beginning("z-move"), uses=_DAILY)


item("megalite-stone", Feature(use=_beginning("mega"), uses=_DAILY))
for _name, _type in _CRYSTALS.items():
    item(f"{_name}-z", _crystal(_type))
for _id, _status in (("key-stone", "mega"), ("z-ring", "z-move"), ("dynamax-band", "dynamax"), ("tera-orb", "tera")):
    item(_id, Feature(use=_beginning(_status), uses=_DAILY, carried=True))
