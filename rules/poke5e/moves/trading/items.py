"""Moves that pass on, throw or eat a held item."""

from functools import partial

from msgspec.structs import replace

from rules.game.display import Due
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.data.records import Described
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets, target_is, user_gets
from rules.poke5e.engine.changes.giving import THE_FIGHT
from rules.poke5e.engine.changes.hit_points import heal
from rules.poke5e.engine.changes.items_and_uses import (
    berry_of,
    drop_item,
    has_room,
    hold_item,
    item_of,
    spend_use,
    take_item,
    uses_left,
)
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.features import known_item
from rules.poke5e.engine.effects.figures import are_allies, modifier
from rules.poke5e.engine.effects.registry import declare, lent
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.growth.fields.hit_points import hit_die
from rules.poke5e.traits import held_text
from rules.poke5e.vocabulary.eating import eat_berry, eat_own_berry
from rules.poke5e.vocabulary.needs import one_other
from rules.poke5e.vocabulary.side_rolls import best_healing
from rules.text.words import fold, signed


def _say_held(outcome: Outcome, who: Combatant) -> None:
    play = outcome.use.play
    play.say(f"{who.name} now holds {held_text(play, play.now(who)) or 'nothing'}.")


def _hand_over(outcome: Outcome, for_this: str = "") -> None:
    battle, user, target = outcome.battle, outcome.user, outcome.target
    drop_item(battle, user, item_of(user))
    hold_item(battle, target, item_of(user))
    hold_item(battle, user, for_this)
    _say_held(outcome, user)
    _say_held(outcome, target)


def _swap_items(outcome: Outcome) -> None:
    target = outcome.target
    if take_item(outcome.battle, target) == item_of(target):
        _hand_over(outcome, for_this=item_of(target))


def _holds_something(use: Use) -> str | None:
    return None if item_of(use.user) else f"{use.user.name} holds nothing"


def _can_bestow(use: Use) -> str | None:
    full = None if has_room(use.play, use.target) else f"{use.target.name} already holds something"
    return one_other(use) or _holds_something(use) or full


declare("switcheroo", Rule(needs=one_other, on_failed_save=_swap_items, gist="they swap items"))
declare("trick", Rule(needs=one_other, on_hit=_swap_items, gist="they swap items"))
declare("bestow", Rule(needs=_can_bestow, on_hit=_hand_over, gist="hands over its item"))


def _price(use: Use) -> int | None:
    described = use.play.data.get("items", fold(item_of(use.user)), Described)
    return described.cost if described else None


def _has_a_price(use: Use) -> str | None:
    unpriced = f"The data has no price for what {use.user.name} holds" if _price(use) is None else None
    return _holds_something(use) or unpriced


def _weigh(strike: Strike) -> None:
    strike.set_amount((_price(strike.use) or 0) // 100)


def _lose_item(outcome: Outcome) -> None:
    drop_item(outcome.battle, outcome.user, item_of(outcome.user))
    _say_held(outcome, outcome.user)


_FLING = Rule(does="damage", needs=_has_a_price, plan=_weigh, then=_lose_item)
_FLUNG = {
    id: replace(_FLING, on_hit=target_is(status))
    for id, status in (
        ("flame-orb", "burned"),
        ("toxic-orb", "badly-poisoned"),
        ("light-ball", "paralyzed"),
        ("kings-rock", "flinched"),
        ("razor-fang", "flinched"),
        ("poison-barb", "poisoned"),
    )
}
declare("fling", replace(_FLING, instead=lambda use: _FLUNG.get(item_of(use.user))))

# Berries.

_RECYCLED_WITHIN = 5  # Rounds.


def _eat_own_berry(outcome: Outcome) -> None:
    eat_own_berry(outcome.use)


def _can_recycle(use: Use) -> str | None:
    memory = Memory.of(use.user)
    rounds = use.play.encounter.round - memory.consumed_round
    if not memory.consumed or rounds > _RECYCLED_WITHIN:
        return f"{use.user.name} has used up no held item in its last {_RECYCLED_WITHIN} turns"
    return None if rounds else f"{use.move.name} cannot be used in the round in which the item was"


def _recycle(outcome: Outcome) -> None:
    """Ruling: an item that works only at its moment comes back to be held, and any other acts at once."""
    play, user = outcome.use.play, outcome.user
    id = Memory.of(user).consumed
    Memory.tally(play, user, consumed="")
    feature = known_item(play, id).feature
    reaction = feature.use.reaction if feature and feature.use else None
    if id.endswith("-berry") and (reaction is None or reaction.anytime):
        eat_berry(outcome.use, user, id)
    elif id and has_room(play, user):
        hold_item(outcome.battle, user, id)
        _say_held(outcome, user)
    else:
        play.say(f"{user.name} has no free hand for it.")


def _berry_first(me: Active, use: Use) -> str | None:
    return "must spend its next action on its berry" if use.time == "action" else None


def _must_eat(me: Active) -> Due:
    return Due(
        "eat", me.who, f"{me.who.name} must spend its next action on its berry", (propose("use", me.who, _EATS),)
    )


_EATS = lent(
    "eat-berry",
    "The action that Teatime forces: the row eats its berry.",
    Rule(aims="self", time="action", on_hit=_eat_own_berry),
)
_AT_TEA = Effect(
    on.forbids(_berry_first) | on.due(_must_eat),
    lends=_EATS,
    ends_when=lambda me: not berry_of(me.who),
    about="its next action is use eat-berry",
)
declare(
    "recycle", Rule(aims="self", needs=_can_recycle, on_hit=_recycle, gist="the item that it last used up works again")
)
declare(
    "stuff-cheeks",
    Rule(
        aims="self",
        needs=lambda use: None if berry_of(use.user) else f"{use.user.name} holds no berry",
        on_hit=(_eat_own_berry, user_gets(Effect(ac=2, most_stacks=2))),
        gist="eats its berry, +2 AC",
    ),
)


_ONE_TEA_BREAK = Uses(1, "short")


def _had_no_tea_yet(use: Use) -> str | None:
    return (
        None
        if uses_left(use.play, use.user, use.move.id, _ONE_TEA_BREAK)
        else f"{use.user.name} has served tea in this rest"
    )


def _serve_tea(outcome: Outcome) -> None:
    battle, user = outcome.battle, outcome.user
    spend_use(battle, user, outcome.move.id, _ONE_TEA_BREAK)
    for who in [who for who in battle.play.table.combatants.values() if are_allies(who, user)]:
        if who.place not in ("out", "benched") or who.fainted or who.hp == who.max_hp:
            continue
        die = hit_die(battle.edition, who)
        if die is None:
            outcome.battle.leave(f"{who.name}'s hit die is not known: heal it by one.")
            continue
        roll = partial(battle.roll, f"tea {who.key}", 1, die, who)
        rolled, con = best_healing(battle, user, roll(), roll), modifier(battle, outcome.use.need, who, "con")
        battle.play.say(f"{who.name}'s hit die: {rolled} on 1d{die}, {signed(con)} CON.", topic="working")
        outcome.healed += heal(battle, who, rolled + con, outcome.move.name)


_TEA_BREAK = Rule(aims="field", needs=_had_no_tea_yet, then=_serve_tea, gist="a free hit die for each ally")
declare(
    "teatime",
    Rule(
        instead=lambda use: None if use.targets or use.play.encounter.round else _TEA_BREAK,
        on_failed_save=only_if(lambda outcome: berry_of(outcome.target), target_gets(_AT_TEA, THE_FIGHT)),
        then=_eat_own_berry,
        story=True,
        gist="must spend an action on its berry; its user eats its own",
    ),
)
