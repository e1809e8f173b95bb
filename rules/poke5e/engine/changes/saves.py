"""Saves that an effect calls for. The tracker rolls a wild Pokémon's or a foe's at once; a player's is owed."""

from typing import Literal

from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.game.rolls import Edge
from rules.model.log import Public, public
from rules.model.state import Combatant, Record
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.casting import begin_cast, roll_cast
from rules.poke5e.engine.changes.concentration import end_concentration
from rules.poke5e.engine.changes.ending import end
from rules.poke5e.engine.effects.carried import as_active
from rules.poke5e.engine.effects.census import own_effects
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.figures import saving_throw
from rules.poke5e.engine.effects.secrets import is_secret, roll_as_known
from rules.poke5e.engine.effects.sheets import EffectState, Fighter
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.cast import Cast
from rules.poke5e.engine.records.d20 import Test, roll_name
from rules.poke5e.engine.records.strike import Strike
from rules.text.words import fold

EASIEST_CONCENTRATION = 10


class Owed(Record, frozen=True):
    kind: Literal["save", "concentration", "check"]  # A "check" ends an effect, and holds nothing up.
    key: int
    ability: str  # Or a skill, in a contest.
    dc: int
    name: str  # Of its cause.
    against: tuple[str, ...] = ()
    source: int | None = None
    effect: str = ""  # The effect that asks, its bearer, and how it stood.
    bearer: int | None = None
    state: EffectState = EffectState()
    roll: str = "owed"  # The name of its dice.
    is_secret: bool = False  # Its cause is a foe's ability, item or talent.
    edge: Edge = ""  # Of a strike's, which the strike may have given it.

    @property
    def is_for_a_strike(self) -> bool:
        return self.kind == "save" and not self.effect

    @property
    def token(self) -> str:
        """What a line that makes it answers."""
        return f"{self.kind} {self.effect or fold(self.name)} {self.source}"


class OwedRolls(Sheet, frozen=True):
    slot = "5e-saves"
    queue: tuple[Owed, ...] = ()


def owed_rolls(play: Play) -> tuple[Owed, ...]:
    return OwedRolls.of(play.encounter).queue


def owe(play: Play, owed: Owed) -> None:
    """Add a roll to the queue. A check that was never made gives way to the same one a turn later."""
    lapsed = (owed.kind, owed.key, owed.effect) if owed.kind == "check" else None
    kept = [one for one in owed_rolls(play) if (one.kind, one.key, one.effect) != lapsed]
    OwedRolls.edit_encounter(play, queue=(*kept, owed))


def strike_off(play: Play, owed: Owed) -> None:
    queue = list(owed_rolls(play))
    queue.remove(owed)
    OwedRolls.edit_encounter(play, queue=tuple(queue))


def roll_save(
    battle: Battle,
    test: Test,
    dc: int,
    cause: str,
    source: Combatant | None = None,
    strike: Strike | None = None,
    is_known: bool = True,
) -> int:
    """Make a save, log it, and return by how much it passed. Ruling: one that fails with no roll fails by 1."""
    cast = begin_cast(battle, test, dc, strike, source)
    dc = cast.needs or dc
    if test.passes or test.fails:
        cast.passed = bool(test.passes)
        margin, working = (0, test.passes) if test.passes else (-test.fails_by, test.fails)
    else:
        rolled = roll_cast(battle, cast)
        margin, working = rolled.total - dc, f"{rolled.total} against {dc if test.skill else f'DC {dc}'}"
    if margin < 0:
        battle.failed_saves.setdefault(test.who.key, test.name)
    say_save(battle.play, cast, margin, cause, working, is_known)
    return margin


def is_cause_known(play: Play, owed: Owed) -> bool:
    """Whether the players may be told what an owed roll is against."""
    source = play.table.get(owed.source)
    return not owed.is_secret and (not play.table.is_hidden(source) if source else owed.source is None)


def roll_owed(battle: Battle, test: Test, owed: Owed) -> int:
    play = battle.play
    is_known = not play.terse and is_cause_known(play, owed)
    return roll_save(battle, test, owed.dc, owed.name, play.table.get(owed.source), is_known=is_known)


def _save_for_players(play: Play, cast: Cast, verdict: str, cause: str) -> Public:
    """`cause` is empty where they may not know it. A player hears their own roll even if its source is unseen."""
    who, source = cast.test.who, cast.source
    roll = f": {roll_as_known(cast.test, cast.rolled)}" if cast.rolled and who.side == "party" else ""
    if source and source.key != who.key and (play.table.is_seen(source) or not roll):
        return public("{} {} against {}{}.", who, verdict, source, (cause and f"'s {cause}") + roll)
    return public("{} {}.", who, verdict + (cause and f" against {cause}") + roll)


def say_save(play: Play, cast: Cast, margin: int, cause: str, working: str = "", is_known: bool = True) -> None:
    if play.terse:
        return
    test, source = cast.test, cast.source
    if cast.rolled:
        play.say(f"{roll_name(test.rolled)}: {cast.rolled.working}.", topic="working")
    is_known = is_known and not (source and play.table.is_hidden(source))
    wins, loses = ("holds out", "loses") if test.skill else ("saves", "fails its save")
    who, verdict = test.who, wins if margin >= 0 else loses
    players = _save_for_players(play, cast, verdict, cause if is_known else "")
    play.say(f"{who.name} {verdict} against {cause}{working and f' ({working})'}.", players)


def _asker(battle: Battle, owed: Owed) -> Active | None:
    bearer = battle.play.table.get(owed.bearer)
    if bearer is None:
        return None
    own = next((one for one in own_effects(battle, bearer) if one.id == owed.effect), None)
    return own or as_active(battle, bearer, owed.effect, owed.state)


def conclude(battle: Battle, who: Combatant, owed: Owed, margin: int) -> None:
    """Do what an effect's save, or a concentration save, has decided."""
    if owed.kind == "concentration":
        if margin < 0:
            end_concentration(battle, who)
    elif me := _asker(battle, owed):
        if owed.kind == "check":
            if margin >= 0:
                end(me)
        else:
            on.save.fire([me], battle.play.now(who), margin)


def _call_for(battle: Battle, who: Combatant, owed: Owed, stream: str) -> None:
    who, need = battle.play.now(who), Needs(battle.play)
    if who.fainted:
        return
    name = battle.play.dice.new_name(f"save {who.key} {owed.name}")
    test = saving_throw(battle, need, who, owed.ability, owed.against, name)
    if not (test.passes or test.fails or battle.has_d20(name)):
        if battle.play.waits_for(who) or need.gaps:
            owe(battle.play, replace(owed, roll=name))
            return
        if faces := battle.play.dice.take(stream, test.check.count):
            test.take_real(battle.play, faces)
    conclude(battle, who, owed, roll_owed(battle, test, owed))


def ask_save(me: Active, who: Combatant, ability: str, dc: int, against: tuple[str, ...] = ()) -> None:
    """Have a row save against an effect. Its `on.save` is called when it has, which may be in a later line."""
    source = me.state.by if me.kind == "move" else me.owner.key
    owed = Owed(
        "save", who.key, ability, dc, me.name, against, source, me.id, me.owner.key, me.state, is_secret=is_secret(me)
    )
    _call_for(me.battle, who, owed, "theirs" if me.play.dice.left("theirs") else "roll")


def repeat_save(me: Active, ability: str) -> None:
    against = (me.effect.holds_status,) if me.effect.holds_status else ()
    owed = Owed(
        "check", me.who.key, ability, me.state.dc, me.name, against, None, me.id, me.who.key, is_secret=is_secret(me)
    )
    _call_for(me.battle, me.who, owed, "roll")


def strain_concentration(battle: Battle, who: Combatant, damage: int) -> None:
    if damage and Fighter.of(battle.play.now(who)).concentrating:
        dc = min(max(EASIEST_CONCENTRATION, damage // 2), battle.edition.hardest_concentration)
        _call_for(
            battle, who, Owed("concentration", who.key, "con", dc, "losing concentration", ("concentration",)), "dice"
        )


def drop_saves(play: Play) -> None:
    queue = owed_rolls(play)
    for owed in queue:
        if owed.kind == "save" and (who := play.table.get(owed.key)):
            play.say(f"{who.name}'s save against {owed.name} is dropped, with whatever waited on it.")
    OwedRolls.edit_encounter(play, queue=tuple(owed for owed in queue if owed.kind != "save"))
