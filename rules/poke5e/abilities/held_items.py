"""Abilities about held items and berries."""

from math import ceil

from msgspec.structs import replace

from rules.game.display import Due
from rules.grammar.proposals import propose
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.abilities.vocabulary import INNATE, OWN_FORM, to_opponents, within
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.casting import begin_cast, roll_cast
from rules.poke5e.engine.changes.ending import bearing, end
from rules.poke5e.engine.changes.giving import THROUGH_ITS_NEXT_TURN, give
from rules.poke5e.engine.changes.hit_points import heals
from rules.poke5e.engine.changes.items_and_uses import (
    PLATES,
    berry_of,
    drop_item,
    has_room,
    hold_item,
    item_of,
    take_item,
)
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.features import known_item
from rules.poke5e.engine.effects.figures import ability_check, are_allies, hp_share
from rules.poke5e.engine.effects.memos import OfItem
from rules.poke5e.engine.effects.registry import ability, lasting
from rules.poke5e.engine.effects.rule import Feature, Rule, each
from rules.poke5e.engine.effects.secrets import roll_as_known
from rules.poke5e.engine.effects.sheets import Memory
from rules.poke5e.engine.planning.bars import can_use
from rules.poke5e.engine.planning.options import option_for, prepare
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.harm import Harm
from rules.poke5e.engine.records.modifiers import Cause
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import item_name
from rules.poke5e.vocabulary.eating import eat_berry, eat_own_berry
from rules.poke5e.vocabulary.reactions import when


def _is_berry(use: Use) -> bool:
    return use.move.id.endswith("-berry")


def _get(battle: Battle, who: Combatant, id: str, how: str) -> None:
    hold_item(battle, who, id)
    battle.play.say(f"{who.name} now holds {item_name(battle.play, id)}, by {how}.")


def _unnerved(me: Active, use: Use) -> str | None:
    return f"cannot eat its berry, by {me.name}" if use.kind == "item" and _is_berry(use) else None


def _must_put_it_down(me: Active) -> Due | None:
    who = me.who
    text = f"{who.name} cannot hold an item, by {me.name}"
    return Due("item", who, text, (propose("set", [who], item=""),), item_of(who)) if item_of(who) else None


UNNERVES = Effect(spreads=Effect(on.forbids_anything(_unnerved)), reaches=to_opponents)
ability("unnerve", UNNERVES)
ability("klutz", Effect(on.suppresses(lambda me, other: other.kind == "item") | on.due(_must_put_it_down)))
ability("sticky-hold", Effect(traits=("keeps-item",)))
ability("unburden", Effect(when=lambda me: not item_of(me.who), speed=10))


def _plate_type(me: Active) -> str:
    return PLATES.get(item_of(me.who, "-plate").removesuffix("-plate"), "")


ability(
    "multitype",
    Effect(on.types(lambda me, types: (_plate_type(me),)), when=_plate_type, tags=OWN_FORM, traits=("keeps-item",)),
)
ability("rks-system", Effect(tags=(INNATE,)))  # The memory discs change the type themselves.


def _is_hungry(me: Active) -> bool:
    who = me.now
    return bool(berry_of(who)) and hp_share(who) * 2 < 1 and can_use(me.battle, who, "item", berry_of(who))


def _gobbles(me: Active, harm: Harm, dealt: int) -> None:
    """It has no choice, so it spends no reaction."""
    if _is_hungry(me):
        what = option_for(me.play, "item", berry_of(me.now))
        assert what
        eat_own_berry(prepare(me.battle, me.now, what)[0])


def _must_eat(me: Active) -> Due | None:
    """Where no damage brought it so low, or it could not eat just then."""
    who, berry = me.who, berry_of(me.who)
    if not _is_hungry(me):
        return None
    return Due("berry", who, f"{who.name} must eat its berry, by {me.name}", (propose("use", who, berry),))


def _ripen(me: Active, strike: Strike) -> None:
    if _is_berry(strike.use):
        strike.potency *= 2
        if strike.does == "healing":
            strike.multiply(2)


def _ripen_in_a_move(me: Active, berry: str, use: Use) -> None:
    """A move gives a berry's plain effect, so one that restores HP or PP is given once more."""
    if use.kind in ("move", "lent") and berry in ("oran-berry", "sitrus-berry", "leppa-berry"):
        me.play.say(f"{me.who.name}'s {me.name} doubles it.")
        eat_berry(replace(use, kind="ability"), me.who, berry)


def _cheek_pouch(me: Active, berry: str, use: Use) -> None:
    heals(me, me.who, ceil((me.who.max_hp or 0) / 10))


def _regrow(me: Active) -> None:
    if has_room(me.play, me.now) and me.rolls(3, 4):
        _get(me.battle, me.who, me.recall(OfItem).item, me.name)
    end(me, say=False)


_SOWN = lasting(
    "harvest", Effect(on.turn_end(_regrow), remembers=OfItem, about="may regain its {item} as its turn ends")
)
ability("gluttony", Effect(on.hurt(_gobbles) | on.due(_must_eat)))
ability("ripen", Effect(on.treated(_ripen) | on.berry(_ripen_in_a_move)))
ability("cheek-pouch", Effect(on.berry(_cheek_pouch)))
ability("harvest", Effect(on.berry(lambda me, berry, use: give(me, me.who, _SOWN, memo=OfItem(berry)))))

_CUD = lasting("cud-chew", Effect(remembers=OfItem, about="use cud-chew eats its {item} again"))


def _swallow(outcome: Outcome) -> None:
    if cud := bearing(outcome.battle, outcome.user, _CUD.id):
        end(cud, say=False)


def _chew_again(use: Use) -> Rule | None:
    cud = bearing(use.battle, use.user, _CUD.id)
    berry = known_item(use.play, cud.recall(OfItem).item).feature if cud and not cud.state.fresh else None
    return replace(berry.use, reaction=None, then=(*each(berry.use.then), _swallow)) if berry and berry.use else None


def _keep_cud(me: Active, berry: str, use: Use) -> None:
    if use.move.id != me.id:
        give(me, me.who, _CUD, THROUGH_ITS_NEXT_TURN, memo=OfItem(berry))


ability(
    "cud-chew",
    Feature(
        effect=Effect(on.berry(_keep_cud)),
        use=Rule(aims="self", instead=_chew_again, needs=lambda use: f"{use.user.name} ate no berry on its last turn"),
    ),
)


def _pickup(me: Active, use: Use) -> None:
    finder = me.play.now(me.owner)
    if use.kind == "item" and use.move.id not in Stats.of(me.now).items and has_room(me.play, finder):
        _get(me.battle, finder, use.move.id, me.name)


def _magician(me: Active, outcome: Outcome) -> None:
    if outcome.melee_hit and has_room(me.play, me.now) and (id := take_item(me.battle, outcome.target)):
        _get(me.battle, me.who, id, me.name)


def _cannot_steal(use: Use) -> str | None:
    if not has_room(use.play, use.user):
        return f"{use.user.name} already holds an item"
    return None if item_of(use.target) else f"{use.target.name} holds nothing"


def _pick_the_pocket(outcome: Outcome) -> None:
    battle, need, thief, mark = outcome.battle, outcome.use.need, outcome.user, outcome.target
    test, attempt = ability_check(battle, need, thief, "sleight-of-hand"), f"pickpocket {mark.key}"
    passive, tried = 10 + ability_check(battle, need, mark, "perception").bonus, Memory.of(thief).tried
    need.met()
    if attempt in tried:
        test.modifiers.add("test", "disadvantage", by=Cause("own", "pickpocket", "having tried before"))
        test.modifiers.finish_phase()
    if faces := battle.play.dice.take("roll", test.check.count):
        test.take_real(battle.play, faces)
    rolled = roll_cast(battle, begin_cast(battle, test, None))
    Memory.tally(battle.play, thief, tried={**tried, attempt: 1})
    battle.play.say(
        f"{thief.name}'s Sleight of Hand: {rolled.working}, against a passive Perception of {passive}.",
        public_if_party(thief, "{}'s Sleight of Hand: {}.", roll_as_known(test, rolled)),
    )
    if rolled.total >= passive and (id := take_item(battle, mark)):
        _get(battle, thief, id, outcome.move.name)


def _needs_an_ally(use: Use) -> str | None:
    fits = len(use.targets) == 1 and are_allies(use.user, use.target) and use.target.key != use.user.key
    return None if fits and not use.target.is_trainer else f"{use.move.name} needs one allied Pokémon to be named"


def _swap_items(outcome: Outcome) -> None:
    user, ally = outcome.user, outcome.target
    for who, id in ((user, item_of(ally)), (ally, item_of(user))):
        drop_item(outcome.battle, who, item_of(who))
        if id:
            _get(outcome.battle, who, id, outcome.move.name)


ability("pickup", Effect(spreads=Effect(on.after_item(_pickup)), reaches=to_opponents))
ability("magician", Effect(on.striking(_magician)))
ability(
    "pickpocket",
    Feature(use=Rule(reaction=when(lambda outcome: outcome.melee_hit), needs=_cannot_steal, on_hit=_pick_the_pocket)),
)
ability("symbiosis", Feature(use=Rule(range=within(15), needs=_needs_an_ally, on_hit=_swap_items)))


def _gather_honey(me: Active) -> None:
    trainer = me.play.table.get(me.who.owner)
    if trainer and is_present(me.who) and me.rolls(20 - me.pb, 20):
        me.play.edit(trainer, bag={**trainer.bag, "honey": trainer.bag.get("honey", 0) + 1})
        me.play.announce("{} gathers Honey for {}.", me.who, trainer)


ability("honey-gather", Effect(on.fight_end(_gather_honey)))
