"""Moves that pass on, throw or eat a held item, and those that pass on a status or an effect."""

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.common.party.team import send
from rules.model.state import Combatant
from rules.poke5e.data.records import Described
from rules.poke5e.effects.belongings import holds_berry, item_of, set_item, take_item
from rules.poke5e.effects.conditions import AILMENTS
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.ending import all_borne, amend, held_by, store
from rules.poke5e.effects.features import known_item
from rules.poke5e.effects.figures import are_allies
from rules.poke5e.effects.giving import THE_FIGHT
from rules.poke5e.effects.inflicting import inflict, note_status, relieve, why_not
from rules.poke5e.effects.registry import declare
from rules.poke5e.effects.rule import Rule
from rules.poke5e.effects.sheets import Battlefield, Fighter, Memory
from rules.poke5e.effects.strike import Outcome, Strike, Use
from rules.poke5e.effects.switching import reserves
from rules.poke5e.moves.consequences import only_if, target_gets, target_is, user_gets
from rules.poke5e.moves.declared.exchanges import is_outside_force
from rules.poke5e.moves.eating import eat_berry
from rules.poke5e.moves.granting import one_other
from rules.text.words import fold, slug


def _say_held(outcome: Outcome, who: Combatant) -> None:
    play, id = outcome.use.play, item_of(outcome.use.play.now(who))
    play.say(f"{who.name} now holds {known_item(play, id).name if id else 'nothing'}.")


def _swap_items(outcome: Outcome) -> None:
    battle, user, target = outcome.battle, outcome.user, outcome.target
    theirs = take_item(battle, target)
    if item_of(outcome.target):
        return
    set_item(battle, target, item_of(user))
    set_item(battle, user, theirs)
    _say_held(outcome, user)
    _say_held(outcome, target)


def _holds_something(use: Use) -> str | None:
    return None if item_of(use.user) else f"{use.user.name} holds nothing"


def _can_bestow(use: Use) -> str | None:
    full = f"{use.target.name} already holds something" if item_of(use.target) else None
    return one_other(use) or _holds_something(use) or full


declare("switcheroo", Rule(needs=one_other, on_failed_save=_swap_items))
declare("trick", Rule(needs=one_other, on_hit=_swap_items))
declare("bestow", Rule(needs=_can_bestow, on_hit=_swap_items))


def _price(use: Use) -> int | None:
    described = use.play.data.get("items", fold(item_of(use.user)), Described)
    return described.cost if described else None


def _has_a_price(use: Use) -> str | None:
    unpriced = f"The data has no price for what {use.user.name} holds" if _price(use) is None else None
    return _holds_something(use) or unpriced


def _weigh(strike: Strike) -> None:
    strike.set_amount((_price(strike.use) or 0) // 100)


def _lose_item(outcome: Outcome) -> None:
    set_item(outcome.battle, outcome.user, "")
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
    user, play = outcome.user, outcome.use.play
    if holds_berry(user):
        set_item(outcome.battle, user, "")
        Memory.edit(play, user, consumed=item_of(user), consumed_round=play.encounter.round)
        eat_berry(outcome, user, item_of(user))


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
    Memory.edit(play, user, consumed="")
    feature = known_item(play, id).feature
    reaction = feature.use.reaction if feature and feature.use else None
    if id.endswith("-berry") and (reaction is None or reaction.anytime):
        eat_berry(outcome, user, id)
    elif id and not item_of(user):
        set_item(outcome.battle, user, id)
        _say_held(outcome, user)
    else:
        play.say(f"{user.name} has no free hand for it.")


def _berry_first(me: Active, use: Use) -> str | None:
    return "must spend its next action on its berry" if use.time == "action" else None


_AT_TEA = Effect(forbids=_berry_first, ends_when=lambda me: not holds_berry(me.who), about="must eat its berry")
declare("recycle", Rule(aims="self", needs=_can_recycle, on_hit=_recycle))
declare(
    "stuff-cheeks",
    Rule(
        aims="self",
        needs=lambda use: None if holds_berry(use.user) else f"{use.user.name} holds no berry",
        on_hit=(_eat_own_berry, user_gets(Effect(ac=2, most_stacks=2))),
    ),
)
declare(
    "teatime",
    Rule(
        on_failed_save=only_if(lambda outcome: holds_berry(outcome.target), target_gets(_AT_TEA, THE_FIGHT)),
        then=_eat_own_berry,
        story=True,
    ),
)

# Statuses and effects.


def _ailments_to_shift(use: Use) -> dict[str, tuple[Combatant, str]]:
    """The user's by their own names, and an ally's after its name."""
    allies = [who for who in use.play.table.out if are_allies(who, use.user) and who.key != use.target.key]
    return {
        status.id if who.key == use.user.key else f"{slug(who.name)}-{status.id}": (who, status.id)
        for who in allies
        for status in who.statuses
        if status.id in AILMENTS
    }


def _has_an_ailment_to_shift(use: Use) -> str | None:
    return one_other(use) or (None if _ailments_to_shift(use) else f"Nobody on {use.user.name}'s side has a status")


def _shift_ailment(outcome: Outcome) -> None:
    shifted = _ailments_to_shift(outcome.use).get(outcome.use.asked.pick)
    if shifted and inflict(outcome.battle, outcome.target, shifted[1], outcome.user):
        outcome.statuses.append(shifted[1])
        relieve(outcome.battle, shifted[0], [shifted[1]])


declare(
    "psycho-shift",
    Rule(
        needs=_has_an_ailment_to_shift, picks=lambda use: list(_ailments_to_shift(use)), on_failed_save=_shift_ailment
    ),
)


def _runners(use: Use) -> dict[str, Combatant]:
    return {slug(who.name): who for who in reserves(use.play, use.user)}


def _pass_concentration(outcome: Outcome, old: Combatant, new: Combatant) -> None:
    play = outcome.use.play
    for me in held_by(outcome.battle, old):
        amend(me, by=new.key)
    summoned = {
        group: replace(one, borne=replace(one.borne, by=new.key))
        for group, one in Battlefield.of(play.encounter).summoned.items()
        if one.borne.concentration and one.borne.by == old.key
    }
    Battlefield.edit_encounter(play, summoned=Battlefield.of(play.encounter).summoned | summoned)
    Fighter.edit(play, new, concentrating=Fighter.of(old).concentrating)
    Fighter.edit(play, old, concentrating=None)


def _pass_statuses(outcome: Outcome, old: Combatant, new: Combatant) -> None:
    """Ruling: one that cannot take hold stays where it is."""
    play, notes = outcome.use.play, Fighter.of(old).statuses
    held = {me.effect.holds_status for me in all_borne(outcome.battle, old)}
    by_hand = {id for id, note in notes.items() if note.modifiers}
    for status in old.statuses:
        passes = status.id in by_hand or (
            status.id in (*AILMENTS, *held) and not why_not(outcome.battle, play.now(new), status.id, None)
        )
        if passes and not play.now(new).has(status.id):
            drop_statuses(play, old, [status.id], say=False)
            play.edit(play.now(new), statuses=(*play.now(new).statuses, status))
            if status.id in notes:
                note_status(play, new, status.id, notes[status.id])
            play.say(f"{new.name} is now {status.id.replace('-', ' ')}.")


def _pass_the_baton(outcome: Outcome) -> None:
    play, old, new = outcome.use.play, outcome.user, _runners(outcome.use).get(outcome.use.asked.pick)
    if new is None:
        return
    send.run(play, new, for_=Memory.edit(play, old, let_go=True))
    _pass_concentration(outcome, old, new)
    _pass_statuses(outcome, old, new)
    for me in all_borne(outcome.battle, old):
        if is_outside_force(me) and me.id not in ("mimic", "transform", "ruination"):  # These are in its own sheet.
            store(play, old, me.id, None)
            store(play, new, me.id, replace(me.borne, by=new.key if me.borne.by == old.key else me.borne.by))
            play.say(f"{new.name} takes on {me.name}.")
            if me.id == "substitute":
                play.edit(play.now(new), temp_hp=old.temp_hp)
                play.edit(play.now(old), temp_hp=0)


declare(
    "baton-pass",
    Rule(
        aims="self",
        needs=lambda use: None if _runners(use) else f"{use.user.name} has nobody to take its place",
        picks=lambda use: list(_runners(use)),
        then=_pass_the_baton,
    ),
)
