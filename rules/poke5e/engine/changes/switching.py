"""Being sent out of the fight by a move, an ability or an item."""

from rules.common.party.team import send
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import store
from rules.poke5e.engine.effects.active import active_on, giving_trait
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import lasting
from rules.poke5e.engine.effects.sheets import EffectState, Memory
from rules.poke5e.engine.records.battle import Battle


def reserves(play: Play, who: Combatant) -> list[Combatant]:
    """The Pokémon that could come out in its place."""
    trainer = play.table.get(who.owner)
    return [one for one in play.table.team(trainer) if one.place == "benched" and not one.fainted] if trainer else []


def _due(me: Active) -> Due | None:
    lines = tuple(propose("send", one, for_=me.who) for one in reserves(me.play, me.who))
    return Due("switch", me.who, f"{me.name} switches {me.who.name} out", lines) if lines else None


SWITCHING = lasting("*.switch", Effect(on.due(_due), about="must switch out", traits=("freed",)))


def must_switch(battle: Battle, who: Combatant) -> bool:
    return any(me.effect is SWITCHING for me in active_on(battle, who))


def _stays(battle: Battle, who: Combatant) -> bool:
    anchor = giving_trait(battle, who, "anchored")
    if anchor:
        battle.play.say(f"{anchor.name} keeps {who.name} in the fight.")
    return anchor is not None


def held_in(battle: Battle, who: Combatant, forced: bool = False) -> Active | None:
    """The effect that keeps even a move from switching a row out: its own, or with `forced` another's."""
    effects = active_on(battle, who)
    if giving_trait(battle, who, "freed"):
        return None
    tags = {"stops-switching"} if forced else {"stops-switching", "stops-own-switching"}
    return next((me for me in effects if tags.intersection(me.effect.tags)), None)


def switch_out(battle: Battle, who: Combatant, cause: str, forced: bool = False) -> None:
    """Switch at once where one Pokémon can come out. Where there is a choice, it is due. `cause` is an id."""
    play, who = battle.play, battle.play.now(who)
    choices = reserves(play, who)
    if who.fainted or who.place != "out" or not choices or (forced and _stays(battle, who)):
        return
    if held := held_in(battle, who, forced):
        play.say(f"{held.name} keeps {who.name} from leaving.")
    elif len(choices) == 1:
        Memory.tally(play, who, let_go=True)
        send.run(play, choices[0], for_=play.now(who))
    else:
        store(play, who, SWITCHING.id_from(cause), EffectState(rounds=1, counts_at="start"))
        play.say(f"{who.name} must be switched out.")


def drive_off(battle: Battle, who: Combatant) -> None:
    play, who = battle.play, battle.play.now(who)
    if not who.fainted and who.place == "out" and not _stays(battle, who):
        Memory.tally(play, who, let_go=True)
        play.announce("{} flees.", play.edit(who, place="fled"))
