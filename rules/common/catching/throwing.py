"""Throwing a ball and joining a trainer, as every game does them."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.common.catching.balls import BALL, ball_name, counts_balls, spend
from rules.common.roster.naming import give_letters
from rules.common.roster.who import TRAINER, WILD, subject
from rules.common.turns.order import current_turn
from rules.dice.checks import percent
from rules.game.capture import Attempt, Bar, Capture, Throw
from rules.game.play import Play
from rules.grammar.commands import MOD, TOTAL, Command, Param, command, flag, keyed, optional
from rules.grammar.kinds import FACES, distance
from rules.model.log import public
from rules.model.state import Combatant
from rules.text.refusal import Refusal
from rules.text.words import a, listed, signed

SHORTCUTS = (("-7", "hit"), ("b", "ball"))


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
    party = play.table.party_trainers
    return party[0] if len(party) == 1 else None


def _catcher(play: Play, who: Combatant, verb: str) -> Combatant:
    party = play.table.party_trainers
    by = None if who.place == "fled" and len(party) > 1 else acting_trainer(play)
    if by is None and not party:
        raise Refusal("The party has no trainer: add one first, such as trainer Ash lv=5.", "trainer ")
    if by is None:
        raise Refusal(f"It could be {listed((one.name for one in party), 'or')}: say who with by=.", f"{verb} by=")
    return by


def _not_free(who: Combatant, by: Combatant) -> Iterator[Bar]:
    if who.owner is not None:
        yield Bar("owned", f"{who.name} already has a trainer")
    if who.fainted:
        yield Bar("fainted", f"{who.name} has fainted and cannot be caught", f"revive {who.number}")
    if by.fainted:
        yield Bar(f"{by.name} is down", f"{by.name} has fainted", "name another trainer with by=")
    if by.place == "fled":
        yield Bar(f"{by.name} fled", f"{by.name} has fled", "name another trainer with by=")


def bars(play: Play, capture: Capture, throw: Throw) -> Iterator[Bar]:
    """Yield each rule that forbids a throw, but for an empty bag."""
    who, by = throw.who, throw.by
    yield from _not_free(who, by)
    if who.place == "fled" and throw.ball not in capture.chases_fled:
        yield Bar("fled", f"{who.name} has fled", listed(f"throw {a(ball_name(b))}" for b in capture.chases_fled))
    if reason := play.game.mechanics.cannot_act(play, by):
        yield Bar("no action", f"{by.name} has no Standard Action {reason}")
    yield from capture.bars(play, throw)


def _need_pokemon(who: Combatant) -> None:
    if who.is_trainer:
        raise Refusal(f"{who.name} is a trainer: name a wild Pokémon.")


def join(play: Play, who: Combatant, by: Combatant, ball: str | None) -> Combatant:
    """Bench a Pokémon with its new trainer. It keeps its number, level, HP and statuses, and loses any disguise."""
    changes = {"side": by.side, "owner": by.key, "place": "benched", "initiative": None, "ball": ball}
    play.edit(who, **changes, **({"hidden": False, "shown": None} if by.side == "party" else {}))
    give_letters(play)
    return play.now(who)


def dice_note(attempt: Attempt) -> str:
    """Return "advantage (paralyzed)", or nothing for a plain roll."""
    if attempt.advantage and attempt.disadvantage:
        return f"advantage ({listed(attempt.advantage)}) cancelled ({listed(attempt.disadvantage)})"
    if attempt.advantage or attempt.disadvantage:
        return f"{'dis' * bool(attempt.disadvantage)}advantage ({listed(attempt.advantage + attempt.disadvantage)})"
    return ""


def _forecast(opening: str, attempt: Attempt) -> str:
    if attempt.certain or attempt.target is None:
        return f"{opening}: it cannot fail"
    figures = [f"{attempt.target.name} {attempt.target.total}"]
    if attempt.bonus and attempt.odds is not None:
        figures += [percent(attempt.odds), f"d20{signed(attempt.bonus.total)}", dice_note(attempt)]
    return f"{opening}: {', '.join(filter(None, figures))}{''.join(f'. {remark}' for remark in attempt.remarks)}"


def _decide(play: Play, attempt: Attempt, roll: Sequence[int] | None, total: int | None) -> tuple[bool, str]:
    """Return whether the ball holds, and the working."""
    faces = play.make(attempt.check, roll) if roll or not (attempt.certain or total is not None) else []
    play.chance()
    play.result["dice"] = faces
    if attempt.certain or attempt.target is None:
        return True, "it cannot fail"
    against = f"against {attempt.target.name} {attempt.target.total}"
    if total is not None:
        return total >= attempt.target.total, f"{total} {against}"
    bonus, face = attempt.bonus.total if attempt.bonus else 0, attempt.check.kept(faces)
    working = f"{attempt.check.reading(faces)} {'−' if bonus < 0 else '+'} {abs(bonus)} = {face + bonus} {against}"
    return attempt.check.passes(faces), working + ", a Critical Capture" * (face == 20 and attempt.twenty_catches)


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
    who = who or _target(play)
    _need_pokemon(who)
    if sum((bool(roll), total is not None, miss)) > 1:
        raise Refusal("A throw takes one of dice, total= and miss: leave out the others.")
    by = by or _catcher(play, who, f"ball {who.number} {how.get('ball', 'poke')}")
    throw = Throw(who, by, finished=total is not None, **how)
    name = ball_name(throw.ball)
    for bar in bars(play, capture, throw):
        play.forbid(bar.cause, bar.instead)
    if counts_balls(play, by) and not by.bag.get(throw.ball):
        play.forbid(f"{by.name} has no {name} left", f"bag {by.number} {throw.ball} +1")

    opening = f"{by.name} throws {a(name)} at {who.name}"
    if miss:
        caught, working = False, "it misses"
        play.result |= {"chance": 0.0, "dice": []}
    else:
        attempt = capture.attempt(play, throw)
        play.forecast = _forecast(opening, attempt)
        play.result |= {
            "target": attempt.target and attempt.target.total,
            "terms": attempt.target and attempt.target.terms,
            "bonus": attempt.bonus and attempt.bonus.total,
            "chance": None if attempt.odds is None else float(attempt.odds),
        }
        caught, working = _decide(play, attempt, roll, total)
    play.result["success"] = caught
    spend(play, by, throw.ball)
    capture.on_throw(play, throw)
    if caught and by.side == "party":
        who = join(play, who, by, throw.ball)
    play.say(f"{opening}: {working}.", public("{} throws {} at {}.", by, a(name), who), "ball", {name: 1})
    if caught:
        play.say("Caught!", public("{} catches {}!", by, who), "catch")
        capture.on_join(play, join(play, who, by, throw.ball), play.now(by), throw)
    elif not miss:
        play.say("It breaks free.", public("{} breaks free from {}.", who, by))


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
        keyed("dist", distance(capture.distance_unit)),
        *capture.params,
        TOTAL,
        flag("miss"),
        aliases=("b", "throw", "catch", "capture"),
    )(_throw)


@command("befriend", "Let a wild Pokémon join with no ball", "befriend 2", subject(WILD), keyed("by", TRAINER))
def befriend(play: Play, who: Combatant, by: Combatant | None = None) -> None:
    _need_pokemon(who)
    by = by or _catcher(play, who, f"befriend {who.number}")
    for bar in _not_free(who, by):
        play.forbid(bar.cause, bar.instead)
    if who.place == "fled":
        play.forbid(f"{who.name} has fled")
    who = join(play, who, by, None)
    play.announce("{} joins {}!", who, by, topic="catch")
    if capture := play.game.mechanics.capture:
        capture.on_join(play, who, by, None)
