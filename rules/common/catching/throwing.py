"""Throwing a ball and joining a trainer, as every game does them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from rules.common.catching.balls import BALL, ball_name, counts_balls, spend
from rules.common.catching.bars import bars, not_free, not_takeable
from rules.common.catching.forecast import ThrowForecast, aim_note, forecast, opening
from rules.common.health.hit_points import restore
from rules.common.health.statuses import drop_statuses
from rules.common.roster.naming import give_letters, shed_letter
from rules.common.roster.who import TRAINER, WILD, subject
from rules.common.turns.order import current_turn
from rules.dice.checks import as_called_out
from rules.game.capture import THROW, Attempt, Capture, Settled, Throw
from rules.game.play import Play
from rules.grammar.commands import MOD, TOTAL, Command, Param, command, flag, keyed, optional
from rules.grammar.kinds import DISTANCE, FACES
from rules.model.log import public
from rules.model.state import Combatant
from rules.text.refusal import NeedsKey, Refusal
from rules.text.words import a, listed

SHORTCUTS = (("-7", "hit"), ("b", "ball"))


class ThrowRolled(Struct, frozen=True):
    success: bool
    dice: tuple[int, ...] = ()


class _Told(Struct, frozen=True):
    working: str
    rolls: tuple[str, ...] = ()  # The thrower's own, with nothing that they were set against.


class ThrowAimed(Struct, frozen=True):
    aim: int  # The natural die.
    hit: bool


def _target(play: Play) -> Combatant:
    """The selected row if it is wild, else the only wild Pokémon, else the last one hit."""
    selected = play.table.get(play.selected)
    if selected and selected.side == "wild":
        return selected
    wild = [who for who in play.table.combatants.values() if who.side == "wild"]
    standing = [who for who in wild if who.place == "out" and not who.fainted] or wild
    likely = standing if len(standing) == 1 else [who for who in standing if who.key == play.encounter.last_hit]
    if not wild:
        raise Refusal("There is no wild Pokémon to catch: add one first.")
    if not likely:
        raise Refusal(f"There are several wild Pokémon: say which, such as ball {standing[0].number}.")
    return likely[0]


def acting_trainer(play: Play) -> Combatant | None:
    """The trainer whose turn, or whose Pokémon's turn, it is; else the party's only one."""
    turn = current_turn(play.table)
    acting = turn and (play.table.get(turn.leader.owner) or turn.leader)
    if acting and acting.is_trainer:
        return acting
    party = play.table.trainers_taking_part
    return party[0] if len(party) == 1 else None


def _catcher(play: Play, who: Combatant) -> Combatant:
    for bar in not_takeable(who):  # Before asking for a trainer, since none could do it.
        play.forbid(bar.cause, bar.instead)
    return play.implied_row("catcher", lambda: _likely_catcher(play, who))


def _likely_catcher(play: Play, who: Combatant) -> Combatant:
    party = play.table.trainers_taking_part
    by = None if who.place == "fled" and len(party) > 1 else acting_trainer(play)
    if by is None and not party and (watchers := play.table.party_trainers):
        raise NeedsKey("The whole party is watching: say who with by=.", "by", str(watchers[0].number))
    if by is None and not party:
        raise Refusal("The party has no trainer: add one first, such as trainer Ash lv=5.", "trainer ")
    if by is None:
        able = [one for one in party if one.place == "out" and not one.fainted]
        if not able:
            raise Refusal("None of the party's trainers is up and here: bring one back first, with revive or send.")
        choices = listed((one.name for one in able), "or")
        raise NeedsKey(f"It could be {choices}: say who with by=.", "by", str(able[0].number))
    return by


def _need_pokemon(who: Combatant) -> None:
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer: name a wild Pokémon.")


def join(play: Play, who: Combatant, by: Combatant, ball: str | None) -> Combatant:
    """Bench a Pokémon with its new trainer. It keeps its number, level, HP and statuses, and loses any disguise."""
    play.edit(who, side=by.side, owner=by.key, place="benched", initiative=None, ball=ball)
    if by.side == "party":
        play.edit(who, hidden=False, shown=None)
    give_letters(play)
    return play.now(who)


def make_well(play: Play, who: Combatant) -> None:
    restore(play, who, None)
    drop_statuses(play, who, [status.id for status in play.now(who).statuses])


def _decide(
    play: Play, capture: Capture, throw: Throw, attempt: Attempt, roll: Sequence[int] | None, total: int | None
) -> tuple[ThrowRolled, _Told]:
    """Return whether the ball holds."""
    needs_dice = not attempt.certain and total is None
    faces = tuple(play.make(THROW, attempt.check, throw.by, roll)) if roll or needs_dice else ()
    play.chance()
    if attempt.certain or attempt.target is None:
        return ThrowRolled(True, faces), _Told("it cannot fail")
    attempt, faces, total, secret = astuple(capture.settle(play, throw, Settled(attempt, faces, total)))
    assert attempt.target
    against = f"against {attempt.target.name} {attempt.target.total}"
    if total is not None:
        return ThrowRolled(total >= attempt.target.total, faces), _Told(f"{total} {against}", (str(total),))
    bonus, face = attempt.bonus.total if attempt.bonus else 0, attempt.check.kept(faces)
    working = f"{attempt.check.reading(faces)} {'−' if bonus < 0 else '+'} {abs(bonus)} = {face + bonus} {against}"
    if face == 20 and attempt.twenty_catches:
        working += ", a Critical Capture"
    own = as_called_out(attempt.check.reading(faces), face, face + bonus - secret)
    return ThrowRolled(attempt.check.passes(faces), faces), _Told(working, (own,))


def _aim_and_decide(
    play: Play, capture: Capture, throw: Throw, attempt: Attempt, roll: Sequence[int] | None, total: int | None
) -> tuple[ThrowRolled | None, _Told]:
    """Return what became of a ball, which is None if it missed."""
    if attempt.to_hit is None:
        return _decide(play, capture, throw, attempt, roll, total)
    if roll:  # Faces that no die has are refused, hit or miss.
        play.make(THROW, attempt.check, throw.by, roll)
    play.chance()
    natural = attempt.to_hit.natural
    if natural is None:
        (natural,) = play.faces("aim", 1, 20, throw.by, "aim")
        if natural == 20 and total is not None:  # Whoever added up that total could not know of it.
            total += attempt.to_hit.on_a_20.value
        attempt = attempt.aimed(natural)
    assert attempt.to_hit
    hits, note = bool(attempt.to_hit.odds), aim_note(attempt.to_hit)
    play.report(ThrowAimed(natural, hits))
    aim = f"{as_called_out(str(natural), natural, natural + attempt.to_hit.accuracy.total)} to hit"
    if not hits:
        return None, _Told(f"it misses ({note})", (aim,))
    rolled, told = _decide(play, capture, throw, attempt, roll, total)
    return rolled, _Told(f"it hits ({note}); {told.working}", (aim, *told.rolls))


def _need_allowed(play: Play, capture: Capture, throw: Throw) -> None:
    for bar in bars(play, capture, throw):
        play.forbid(bar.cause, bar.instead)
    need_ball(play, throw.by, throw.ball)


def need_ball(play: Play, by: Combatant, ball: str) -> None:
    if counts_balls(play, by) and not by.bag.get(ball):
        play.forbid(f"{by.name} has no {ball_name(ball)} left", f"bag {by.number} {ball} +1")


def _log_throw(play: Play, throw: Throw, told: _Told, missed: bool = False) -> None:
    name = ball_name(throw.ball)
    rolls = f": {', then '.join(told.rolls)}" if told.rolls and throw.by.side == "party" else ""
    ending = rolls + (", and misses" if missed else "")
    players = public("{} throws {} at {}{}.", throw.by, a(name), play.now(throw.who), ending)
    play.say(f"{opening(throw)}: {told.working}.", players, "ball", {name: 1})


def _catch(play: Play, capture: Capture, throw: Throw, told: _Told) -> None:
    by = throw.by
    if by.side == "party":  # First, so that players read of it by the name that they now know.
        join(play, throw.who, by, throw.ball)
    _log_throw(play, throw, told)
    play.say("Caught!", public("{} catches {}!", by, play.now(throw.who)), "catch")
    shed_letter(play, throw.who)
    capture.on_join(play, join(play, throw.who, by, throw.ball), play.now(by), throw)


def _throw(
    play: Play,
    who: Combatant | None = None,
    by: Combatant | None = None,
    roll: Sequence[int] | None = None,
    total: int | None = None,
    miss: bool = False,
    **how: Any,
) -> None:
    capture = play.game.mechanics.capture
    assert capture
    who = who or play.implied_row("target", lambda: _target(play))
    _need_pokemon(who)
    if [bool(roll), total is not None, miss].count(True) > 1:
        raise Refusal("A throw takes one of dice, total= and miss: leave out the others.")
    if miss and how.get("aim"):
        raise Refusal("A throw takes aim= or miss: leave one out.")
    by = by or _catcher(play, who)
    throw = Throw(who, by, finished=total is not None, **how)
    _need_allowed(play, capture, throw)

    if miss:
        play.report(ThrowForecast(chance=0.0))
        rolled, told = None, _Told("it misses")
    else:
        attempt = capture.attempt(play, throw)
        forecast(play, capture, throw, attempt)
        rolled, told = _aim_and_decide(play, capture, throw, attempt, roll, total)
    play.report(rolled or ThrowRolled(False))
    spend(play, by, throw.ball)
    if rolled and rolled.success:
        _catch(play, capture, throw, told)
    else:
        _log_throw(play, throw, told, missed=rolled is None)
        if rolled:
            play.say("It breaks free.", public("{} breaks free from {}.", who, by))
    capture.on_throw(play, throw)


def ball_command(capture: Capture) -> Command:
    return command(
        "ball",
        "Throw a ball: the odds show first, and real dice are welcome",
        "ball 2 poke 14",
        Param("who", WILD, "optional"),
        optional("ball", BALL),
        Param("roll", FACES, "optional", also_keyed=True),
        keyed("by", TRAINER),
        MOD,
        flag("adv"),
        flag("dis"),
        keyed("dist", DISTANCE),
        *capture.params,
        TOTAL,
        flag("miss"),
        aliases=("b", "throw", "catch", "capture"),
    )(_throw)


@command("befriend", "Let a wild Pokémon join with no ball", "befriend 2", subject(WILD), keyed("by", TRAINER))
def befriend(play: Play, who: Combatant, by: Combatant | None = None) -> None:
    _need_pokemon(who)
    by = by or _catcher(play, who)
    for bar in not_free(who, by):
        play.forbid(bar.cause, bar.instead)
    if who.place == "fled":
        play.forbid(f"{who.name} has fled")
    who = join(play, who, by, None)
    play.announce("{} joins {}!", who, by, topic="catch")
    shed_letter(play, who)
    if capture := play.game.mechanics.capture:
        capture.on_join(play, play.now(who), by, None)
