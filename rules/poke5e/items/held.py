"""Held items that any Pokémon can use."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.model.state import Combatant
from rules.poke5e.data.lineage import can_evolve
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.damage import hurts
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN, give, place
from rules.poke5e.engine.changes.items_and_uses import has_use, use_up
from rules.poke5e.engine.changes.statuses import inflict
from rules.poke5e.engine.changes.switching import reserves
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.effect import MODIFIERS, Active, Effect
from rules.poke5e.engine.effects.figures import types_of
from rules.poke5e.engine.effects.memos import OfMove
from rules.poke5e.engine.effects.registry import item, lasting
from rules.poke5e.engine.effects.rule import Feature, Reaction, Rule, Uses
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.strike import NOBODY, Outcome, Strike, Use
from rules.poke5e.levels import proficiency
from rules.poke5e.vocabulary.consequences import switches_out
from rules.poke5e.vocabulary.effects import move_kept
from rules.poke5e.vocabulary.reactions import when

_BOOSTED = {
    "black-belt": "fighting",
    "black-glasses": "dark",
    "charcoal": "fire",
    "dragon-fang": "dragon",
    "fairy-feather": "fairy",
    "hard-stone": "rock",
    "magnet": "electric",
    "metal-coat": "steel",
    "miracle-seed": "grass",
    "mystic-water": "water",
    "never-melt-ice": "ice",
    "poison-barb": "poison",
    "sharp-beak": "flying",
    "silk-scarf": "normal",
    "silver-powder": "bug",
    "soft-sand": "ground",
    "spell-tag": "ghost",
    "twisted-spoon": "psychic",
}


def _adds_pb_once(holds: Callable[[Strike], object]) -> Effect:
    return Effect(on.attacking(lambda me, strike: strike.add_damage(me.pb, once=True) if holds(strike) else None))


def _prolongs(*weather: str) -> Effect:
    return Effect(on.summoning(lambda me, tag: 3 if tag in weather else 0))


def _boosts(type: str) -> Effect:
    return _adds_pb_once(lambda strike: strike.type == type)


for _id, _type in _BOOSTED.items():
    item(_id, _boosts(_type))
item("muscle-band", _adds_pb_once(lambda strike: strike.melee))
item("wise-glasses", _adds_pb_once(lambda strike: strike.ranged))
item("wide-lens", Effect(attack=1))
item("scope-lens razor-claw", Effect(critical_range=1))
item("quick-claw", Effect(initiative=3))
item("damp-rock", _prolongs("rain"))
item("heat-rock", _prolongs("sun"))
item("icy-rock", _prolongs("hail", "snow"))
item("smooth-rock", _prolongs("sandstorm"))


def _kings_rock(me: Active, outcome: Outcome) -> None:
    if outcome.melee_hit and max(outcome.naturals) >= 19 and not outcome.target.has("flinched"):
        inflict(me.battle, outcome.target, "flinched", me.who)


item("kings-rock razor-fang", Effect(on.striking(_kings_rock)))


def _afflicts(status: str) -> Effect:
    return Effect(on.turn_end(lambda me: me.now.has(status) or inflict(me.battle, me.who, status)))


item("flame-orb", _afflicts("burned"))
item("toxic-orb", _afflicts("badly-poisoned"))


def _only_that_move(me: Active, use: Use) -> str | None:
    return None if use.move.id == move_kept(me) else f"is kept to {move_kept(me).replace('-', ' ')} by {me.name}"


_CHOSEN = Effect(on.forbids(_only_that_move), remembers=OfMove, about="only {move}")
_LOCKED = lasting("*.locked", _CHOSEN)


def _slips_away(me: Active, strike: Strike) -> None:
    if strike.use.asked.opportunity:
        strike.disadvantage()


_LOCKED_AND_QUICK = lasting("choice-scarf", _CHOSEN.plus(on.attacked(_slips_away), speed=10))


def _locks(effect: Effect) -> Callable[[Active, Use], object]:
    return lambda me, use: give(me, me.who, effect, THROUGH_ITS_NEXT_TURN, memo=OfMove(use.move.id))


def _specs(me: Active, strike: Strike) -> None:
    strike.add_to_hit(strike.power)
    strike.add_dc(strike.power)


item("choice-band", Effect(on.attacking(lambda me, strike: strike.double_move()) | on.after_move(_locks(_LOCKED))))
item("choice-specs", Effect(on.attacking(_specs) | on.after_move(_locks(_LOCKED))))
item("choice-scarf", Effect(on.after_move(_locks(_LOCKED_AND_QUICK))))


def _only_damaging_moves(me: Active, use: Use) -> str | None:
    return None if use.damaging else f"wears {me.name}, and can use only damaging moves"


def _eviolite(me: Active, harm: Harm) -> None:
    if can_evolve(me.play, me.who):
        harm.reduce(3)


def _sash(me: Active, harm: Harm) -> None:
    if has_use(me) and (harm.target.hp or 0) >= 1:
        harm.leave_at_least(1, then=lambda: use_up(me))


def _stands_firm(me: Active, status: str, source: Combatant | None) -> bool:
    return status == "flinched" and source is not None and me.rolls(10, 20)


def _shrugs_off(me: Active, status: str, source: Combatant | None) -> None:
    """A flinch that the GM gives is rolled for afterwards, or the die would decide whether the line is refused."""
    if status == "flinched" and source is None and me.rolls(10, 20):
        drop_statuses(me.play, me.who, [status])


def _in_the_wild(me: Active) -> bool:
    return not any(who.is_trainer and who.side != me.who.side for who in me.play.table.out)


def _pops(me: Active, harm: Harm, dealt: int) -> None:
    use_up(me)
    me.play.announce("{}'s {} pops.", me.who, me.name)


item("assault-vest", Effect(on.forbids(_only_damaging_moves), ac=1))
item("eviolite", Effect(on.defending(_eviolite)))
item("focus-band", Effect(on.refuses_status(_stands_firm) | on.status(_shrugs_off)))
item("focus-sash", Feature(effect=Effect(on.defending(_sash)), uses=Uses(1, "long")))
item("air-balloon", Feature(effect=Effect(on.hurt(_pops), when=has_use, immune_to=("ground",)), uses=Uses(1, "short")))
item("smoke-ball", Feature(effect=Effect(when=_in_the_wild, tags=("escapes",)), use=Rule(aims="self", story=True)))


def _pb_of_healing(strike: Strike) -> None:
    strike.set_amount(proficiency(strike.use.level))


def _is_poison_type(use: Use) -> str | None:
    return None if "poison" in types_of(use.battle, use.user) else f"{use.user.name} is not Poison type"


def _sludge_sickens(me: Active) -> None:
    if "poison" not in types_of(me.battle, me.who):
        hurts(me, me.who, me.roll(1, 6), "poison")


_SNACK = Rule(aims="self", does="healing", dice="0", time="bonus action", plan=_pb_of_healing)
_TEN_A_DAY = Uses(10, "long")
item("leftovers", Feature(use=_SNACK, uses=_TEN_A_DAY))
item(
    "black-sludge",
    Feature(effect=Effect(on.turn_end(_sludge_sickens)), use=replace(_SNACK, needs=_is_poison_type), uses=_TEN_A_DAY),
)


def _needs_a_reserve(use: Use) -> str | None:
    return None if reserves(use.play, use.user) else f"No Pokémon could come out for {use.user.name}"


_DAMAGED_BY_AN_ATTACK = when(lambda outcome: outcome.hit and outcome.dealt)
_EJECTS = Rule(
    aims="self", time="free", reaction=_DAMAGED_BY_AN_ATTACK, needs=_needs_a_reserve, then=switches_out("user")
)
item("eject-button", Feature(use=_EJECTS, uses=Uses(1, "long")))

_COPIED = ("attack", "ac", "saves", "str", "dex", "con", "int", "wis", "cha")
_MIRRORED = lasting("mirror-herb", MODIFIERS)


def _rises_of(battle: Battle, who: Combatant) -> Counter[str]:
    """What has been added to a row's figures since it was as it is given."""
    was = {me.id: me.changes() for me in lasting_on(battle, who, as_given=True)}
    rises: Counter[str] = Counter()
    for me in lasting_on(battle, who):
        for name, value in me.changes().items():
            if name in _COPIED and value > 0:
                rises[name] += value - was.get(me.id, {}).get(name, 0)
    return +rises


def _rises(watcher: Combatant, outcome: Outcome) -> dict[str, int]:
    """Those of the use's user, or else of its target."""
    rows = (who for who in (outcome.strike.user, outcome.strike.target) if who.key not in (watcher.key, NOBODY.key))
    return dict(next(filter(None, (_rises_of(outcome.battle, who) for who in rows)), {}))


def _copy_the_rise(outcome: Outcome) -> None:
    if answered := outcome.use.first_answered:
        rises = _rises(outcome.user, answered)
        place(outcome.battle, outcome.user, _MIRRORED.id, EffectState(by=outcome.user.key, figures=rises))


def _needs_a_rise(use: Use) -> str | None:
    return None if use.answering else "No other Pokémon has just raised a figure"


def _share_the_herb(outcome: Outcome) -> None:
    line = f"set {outcome.user.number} moves=-OLD,+NEW"
    outcome.use.play.say(f"Over a long rest it may learn an Egg Move that another Pokémon knows: {line}.")


_SHARED = Rule(aims="self", time="free", then=_share_the_herb)
_MIRRORS = Rule(
    aims="self",
    reaction=Reaction(_rises),
    needs=_needs_a_rise,
    then=_copy_the_rise,
    instead=lambda use: None if use.answering or use.play.encounter.round else _SHARED,
)
item("mirror-herb", Feature(use=_MIRRORS, consumed=True))
item("exp-share", Effect())  # `award` shares by it.
