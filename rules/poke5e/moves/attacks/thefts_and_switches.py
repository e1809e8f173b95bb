"""Attacks that go for the target's item, or that send someone out of the fight."""

from rules.poke5e.data.move_record import Range
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import only_if, target_gets
from rules.poke5e.engine.changes.ending import bearing, end, store
from rules.poke5e.engine.changes.items_and_uses import berry_of, has_room, hold_item, item_of, take_item
from rules.poke5e.engine.changes.switching import drive_off
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.features import known_item
from rules.poke5e.engine.effects.memos import InRound, Memo, as_saved
from rules.poke5e.engine.effects.registry import declare, lasting
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import money_text
from rules.poke5e.vocabulary.consequences import switches_out
from rules.poke5e.vocabulary.eating import eat_berry
from rules.poke5e.vocabulary.escaping import escapable
from rules.poke5e.vocabulary.plans import unless_saved
from rules.poke5e.vocabulary.questions import left_on


def _name(outcome: Outcome, item: str) -> str:
    return known_item(outcome.use.play, item).name


def _takes_a_berry(outcome: Outcome) -> str:
    berry = berry_of(outcome.target)
    return berry and take_item(outcome.battle, outcome.target, berry)


def _eats_its_berry(outcome: Outcome) -> None:
    if berry := _takes_a_berry(outcome):
        eat_berry(outcome.use, outcome.user, berry)


def _burns_its_berry(outcome: Outcome) -> None:
    if berry := _takes_a_berry(outcome):
        outcome.use.play.announce("{}'s {} burns up.", outcome.target, _name(outcome, berry))


def _steals(outcome: Outcome) -> None:
    if has_room(outcome.use.play, outcome.user) and (item := take_item(outcome.battle, outcome.target)):
        hold_item(outcome.battle, outcome.user, item)
        outcome.use.play.announce("{} steals {}'s {}.", outcome.user, outcome.target, _name(outcome, item))


def _saves_only_against_a_theft(strike: Strike) -> None:
    if not has_room(strike.use.play, strike.user) or not item_of(strike.target):
        strike.save = None


declare("bug-bite pluck", Rule(on_hit=_eats_its_berry, gist="eats a held berry"))
declare("incinerate", Rule(on_hit=_burns_its_berry, gist="burns a held berry"))
declare("covet", Rule(on_hit=_steals, gist="steals an item, if its user has none"))
declare(
    "thief",
    Rule(
        plan=_saves_only_against_a_theft,
        on_hit=only_if(lambda outcome: outcome.target.fainted, _steals),  # The unconscious fail a DEX save.
        on_failed_save=_steals,
        has_side_effect=False,
        gist=unless_saved("loses its item"),
    ),
)


def _until_the_fight_ends(effect: Effect) -> Effect:
    """Even if its bearer is called back or faints."""
    return effect.plus(on.fight_end(end) | on.rest(lambda me, rest: end(me)), lasts_past_fight=True)


class _Lost(Memo, frozen=True):
    items: tuple[str, ...] = ()


def _comes_back(me: Active) -> None:
    """To its trainer's bag, if it has since come by another."""
    for item in me.recall(_Lost).items:
        name, trainer = known_item(me.play, item).name, me.play.table.get(me.who.owner)
        if trainer and not has_room(me.play, me.now):
            me.play.edit(trainer, bag={**trainer.bag, item: trainer.bag.get(item, 0) + 1})
            me.play.say(f"{me.who.name}'s {name} is back, in {trainer.name}'s bag.")
        else:
            hold_item(me.battle, me.who, item)
            me.play.say(f"{me.who.name} has its {name} back.")


_KNOCKED_OFF = lasting(
    "knock-off",
    _until_the_fight_ends(Effect(on.end(_comes_back), remembers=_Lost, about="its {items} is gone for this fight")),
)
_SHAKEN_OUT = lasting("pay-day", _until_the_fight_ends(Effect(about="has no more money to drop")))


def _knocks_off(outcome: Outcome) -> None:
    play, target = outcome.use.play, outcome.target
    if item := take_item(outcome.battle, target):
        earlier = bearing(outcome.battle, target, _KNOCKED_OFF.id)
        items = (*earlier.recall(_Lost).items, item) if earlier else (item,)
        store(play, target, _KNOCKED_OFF.id, EffectState(by=outcome.user.key, memo=as_saved(_Lost(items))))
        play.announce("{} loses its {} until the fight ends.", target, _name(outcome, item))


def _scatters_money(outcome: Outcome) -> None:
    play, target = outcome.use.play, outcome.target
    if not bearing(outcome.battle, target, _SHAKEN_OUT.id):
        store(play, target, _SHAKEN_OUT.id, EffectState(by=outcome.user.key))
        play.announce("{} drops {}, which lies there until the fight ends.", target, money_text(10 * outcome.use.level))


declare("knock-off", Rule(on_hit=_knocks_off, gist="knocks off a held item"))
declare("pay-day", Rule(on_hit=_scatters_money))


def _haunted(use: Use) -> Active | None:
    return next((me for who in use.play.table.out if (me := left_on(use, who))), None)


def _flings_the_item(use: Use) -> Rule | None:
    haunted = _haunted(use)
    if haunted is None or use.asked.pick == "anew":
        return None
    use.targets = use.targets or [haunted.who]
    time = "free" if haunted.recall(InRound).round == use.play.encounter.round else "bonus action"
    return Rule(lands="attack", save=(), range=Range("varies"), pp=0, time=time, concentration=False)


def _needs_an_item(use: Use) -> str | None:
    empty = next((who for who in use.targets if not item_of(who)), None)
    return f"{empty.name} holds no item for {use.move.name} to control" if empty else None


def _offers_the_attack(outcome: Outcome) -> None:
    user, play = outcome.user, outcome.use.play
    line = f"use {user.number} poltergeist WHO"
    if item_of(outcome.target):
        play.say(
            f"{user.name} may attack anyone within 5 ft of the item now, and on each later turn: {line}.", topic="aside"
        )


_HAUNTED = Effect(
    on.suppresses(lambda me, other: other.kind == "item"),
    about="its item does nothing",
    remembers=InRound,
    ends_when=lambda me: not item_of(me.now),
)
declare(
    "poltergeist",
    Rule(
        lands="save",
        does="",
        harms=True,
        needs=_needs_an_item,
        traits=("goes-by-secrets",),
        picks=("usual", "anew"),
        default_pick="usual",
        instead=_flings_the_item,
        on_failed_save=(target_gets(escapable(_HAUNTED, "cha")), _offers_the_attack),
    ),
)


def _scares_off_a_lesser(outcome: Outcome) -> None:
    level = outcome.target.level
    if level is not None and level < outcome.use.level:
        drive_off(outcome.battle, outcome.target)


def _needs_its_level(strike: Strike) -> None:
    if strike.use.targets and not strike.target.owner:
        strike.use.need.level(strike.target)


_SENDS_AWAY = only_if(lambda outcome: outcome.target.owner, switches_out("target"), _scares_off_a_lesser)
declare(
    "circle-throw dragon-tail",
    Rule(plan=_needs_its_level, on_hit=_SENDS_AWAY, gist="switches it out, or drives off a wild one of lower level"),
)
declare("flip-turn u-turn volt-switch", Rule(then=switches_out("user"), gist="its user switches out, if it can"))
