"""`use TRAINER ITEM WHO pick=hold`: giving a Pokémon an item from the bag to hold."""

from rules.common.party.bag import add_to_bag, item_name, take_from_bag
from rules.common.roster.who import Rows
from rules.common.turns.spent import spend
from rules.game.play import Play
from rules.model.log import public_if_party
from rules.model.state import Combatant
from rules.poke5e.engine.changes.items_and_uses import has_room, hold_item, item_of
from rules.poke5e.engine.planning.options import Option
from rules.poke5e.engine.records.battle import battle_of
from rules.text.refusal import Refusal
from rules.text.words import a

HOLD = "hold"


def works_only_held(what: Option) -> bool:
    feature = what.feature
    if feature is None or feature.manual or feature.carried:
        return False
    return not (feature.use and feature.consumed) or bool(feature.use.reaction and feature.use.reaction.before)


def give_to_hold(play: Play, trainer: Combatant, id: str, targets: Rows) -> None:
    """What it held goes into the bag. Ruling: in a fight that takes the trainer's action, as using an item does."""
    who, name = targets[0], item_name(play, id)
    if len(targets) > 1 or who.is_trainer:
        raise Refusal(f"One Pokémon holds {a(name)}: type use {trainer.number} {id} WHO pick={HOLD}.")
    if who.side != trainer.side:
        play.forbid(f"{who.name} is not on {trainer.name}'s side", "name a Pokémon that is")
    old = "" if has_room(play, who) else item_of(who)
    what = a(name) + (f" in place of its {item_name(play, old)}" if old else "")
    play.say(f"{who.name} now holds {what}.", public_if_party(who, "{} now holds {}.", what))
    take_from_bag(play, trainer, id)
    hold_item(battle_of(play), who, id)
    if old:
        add_to_bag(play, play.now(trainer), old, 1)
    if play.encounter.round:
        spend(play, trainer, "action")
