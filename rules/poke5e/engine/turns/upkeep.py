"""Making what a status rolls or costs at each end of a turn."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.common.dues import mark, marked
from rules.engine.draft import Missing
from rules.game.display import Due
from rules.grammar.proposals import Blank, Proposal, mending, propose
from rules.model.log import public, public_if_party
from rules.model.state import Combatant, Mark
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.casting import begin_cast, roll_cast
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.census import is_present
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.secrets import roll_as_known
from rules.poke5e.engine.effects.sheets import TurnEnd
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.upkeep import Upkeep
from rules.text.words import signed


def upkeeps(battle: Battle, who: Combatant) -> list[tuple[Active, Upkeep]]:
    return [(me, upkeep) for me, upkeep in on.upkeep.answers(active_on(battle, who)) if upkeep] if who.statuses else []


def resolve(me: Active, upkeep: Upkeep, face: int, working: str, known: str) -> bool:
    """Do what a status roll has decided, and return whether it went the row's way. `known` is for its player."""
    who, result = me.who, next(result for result in upkeep.results if face <= result.top)
    if not me.play.terse:
        players = public_if_party(who, "{} rolls {} and {}.", known, result.text) or public("{} {}.", who, result.text)
        me.play.say(f"{who.name} is {me.id} and rolls {working}: it {result.text}.", players)
    result.then()
    return result.good


def resolve_faces(me: Active, upkeep: Upkeep, faces: Sequence[int]) -> bool:
    assert upkeep.check
    reading = upkeep.check.reading(faces)
    return resolve(me, upkeep, upkeep.check.kept(faces), reading, reading)


def roll_upkeep(
    me: Active, upkeep: Upkeep, name: str, real: Sequence[int] | None, finished: int | None = None
) -> tuple[list[int], bool]:
    """Return its faces, and whether it went the row's way. Only a save can have a `finished` total."""
    assert upkeep.check
    faces = me.play.make(name, upkeep.check, me.who, real) if finished is None else []
    if upkeep.test is None:
        return faces, resolve_faces(me, upkeep, faces)
    test, bonus = replace(upkeep.test, name=name), upkeep.bonus
    rolled = roll_cast(me.battle, begin_cast(me.battle, test, upkeep.check.needs + bonus), finished)
    added = rolled.total - rolled.natural
    working = test.check.reading(rolled.faces) + (f" {signed(added)}" if added else "") if faces else rolled.working
    if test.passes:
        upkeep = replace(upkeep, results=tuple(one for one in upkeep.results if one.good))
    known = "" if me.play.terse else roll_as_known(test, rolled)
    return rolled.faces, resolve(me, upkeep, rolled.total - bonus, working, known)


def _make(me: Active, upkeep: Upkeep) -> None:
    if upkeep.check is None:
        upkeep.results[0].then()
        return
    play = me.play
    name = play.dice.new_name(f"{me.id} {me.who.key}")
    real = play.dice.take("roll", 1) if len(play.dice.left("roll")) == 1 else None
    roll_upkeep(me, upkeep, name, real)


def keep_up(battle: Battle, who: Combatant, at: TurnEnd) -> None:
    """Apply what can be applied. What a player rolls, or what lacks a number, becomes a due."""
    play, owed = battle.play, []
    for id in [me.id for me, upkeep in upkeeps(battle, play.now(who)) if upkeep.at == at]:
        for me, upkeep in upkeeps(battle, play.now(who)):  # One may have ended, or changed, the next.
            if me.id != id or me.who.fainted:
                continue
            if upkeep.lacks or (play.waits_for(who) and upkeep.check):
                owed.append(id)
            else:
                _make(me, upkeep)
    if owed:
        mark(play, Mark("check", who.key, tuple(owed)))


def pending(battle: Battle, who: Combatant) -> list[tuple[Active, Upkeep]]:
    ids = [id for one, bearer in marked(battle.play, "check") if bearer.key == who.key for id in one.about]
    return [(me, upkeep) for me, upkeep in upkeeps(battle, who) if me.id in ids] if ids and is_present(who) else []


def owed_roll(who: Combatant) -> Proposal:
    """The line that makes whatever roll a row owes."""
    return propose("check", who, None, Blank("roll"))


def upkeep_dues(battle: Battle) -> Iterator[Due]:
    for _, who in marked(battle.play, "check"):
        for me, upkeep in pending(battle, who)[:1]:
            state, refusal = f"is {me.name}", upkeep.lacks
            if refusal:
                lack, line = "a DC", propose("status", [who], me.id, dc=Blank())
                if isinstance(refusal, Missing):
                    lack, line = ", ".join(name for _, name in refusal.gaps), mending(refusal)
                yield Due("check", who, f"{who.name} {state}, and its upkeep needs {lack}", (line,))
            else:
                told = f"{who.seen_name} {state}: roll a d{upkeep.check.sides}" if upkeep.check else ""
                text = f"{who.name} {state} ({upkeep})"
                yield Due("check", who, text, (owed_roll(who),), public=told, compels=upkeep.at != "end")
